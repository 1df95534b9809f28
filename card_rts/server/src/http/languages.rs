//! The language of each answer, and the language files for the pages.

use std::convert::Infallible;

use axum::Json;
use axum::extract::{FromRequestParts, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use card_rts_api::{LanguageFiles, LanguageName};
use gridkit_host::Translator;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::db_writer::WriterHandle;
use crate::error::ApiError;
use crate::language::WantedLanguages;

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new().routes(routes!(languages))
}

/// The language of a request.
#[derive(Clone)]
pub(super) struct Language {
    pub wanted: WantedLanguages,
    pub chosen: Translator,
}

#[derive(Deserialize)]
struct LanguageQuery {
    lang: String,
}

impl Language {
    /// Chooses once for a request, so that a reload cannot part its words from its headers.
    pub fn of(parts: &mut Parts, writer: &WriterHandle) -> Self {
        let choose = || {
            let query = Query::<LanguageQuery>::try_from_uri(&parts.uri).ok();
            let headers = parts.headers.get_all(header::ACCEPT_LANGUAGE).iter();
            let values = query.iter().map(|query| query.lang.as_str());
            let wanted =
                WantedLanguages::parse(values.chain(headers.flat_map(HeaderValue::to_str)));
            Self { chosen: wanted.choose(&writer.languages()), wanted }
        };
        let language = parts.extensions.get().cloned().unwrap_or_else(choose);
        parts.extensions.get_or_insert(language).clone()
    }
}

impl FromRequestParts<WriterHandle> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        writer: &WriterHandle,
    ) -> Result<Self, Infallible> {
        Ok(Self::of(parts, writer))
    }
}

/// Gives a refusal its body, and says which language an answer with text is in.
pub(super) async fn translate(language: Language, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    if let Some(error) = response.extensions_mut().remove::<ApiError>() {
        let (mut parts, _) = response.into_parts();
        parts.headers.remove(header::CONTENT_LENGTH);
        response = (parts, Json(error.into_problem(&language.chosen))).into_response();
    }
    let headers = response.headers_mut();
    let has_text = |kind: &HeaderValue| kind == "application/json" || kind == "text/event-stream";
    if headers.get(header::CONTENT_TYPE).is_some_and(has_text)
        && let Ok(code) = HeaderValue::from_str(language.chosen.code())
    {
        headers.entry(header::CONTENT_LANGUAGE).or_insert(code);
        headers.append(header::VARY, HeaderValue::from_static("Accept-Language"));
    }
    response
}

/// The server's languages, and the files of the one asked for
#[utoipa::path(get, path = "/api/languages", security(()), responses(
    (status = 200, body = LanguageFiles, description = "The files, with those of the server's mods"),
    (status = 304, description = "They are as `If-None-Match` says"),
))]
async fn languages(
    State(writer): State<WriterHandle>,
    Language { chosen, .. }: Language,
    headers: HeaderMap,
) -> Response {
    let languages = writer.languages();
    let sources = |language: &Translator| language.sources().map(str::to_owned).collect();
    let name = |language: &Translator| LanguageName {
        code: language.code().to_owned(),
        name: language.name(),
    };
    let files = LanguageFiles {
        language: chosen.code().to_owned(),
        available: languages.all().map(name).collect(),
        sources: sources(&chosen),
        fallback: sources(languages.english()),
    };
    let json = serde_json::to_vec(&files).expect("it has only strings");
    super::pages::cacheable(json.into(), "languages.json", "default-src 'none'", &headers)
}
