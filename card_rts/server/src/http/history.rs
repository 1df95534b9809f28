//! A user's finished matches, and their replays.

use axum::Json;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use card_rts_api::{PastMatch, Problem};
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{LoggedIn, Parameters};
use crate::db_writer::WriterHandle;
use crate::error::Answer;
use crate::state::MatchId;
use crate::store::{Lookup, Records};

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new().routes(routes!(history)).routes(routes!(replay))
}

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    offset: u32,
}

/// Your finished matches, 100 at a time
#[utoipa::path(get, path = "/api/history", params(("offset" = Option<u32>, Query, description = "How many to skip")), responses(
    (status = 200, body = Vec<PastMatch>, description = "Newest first"),
))]
async fn history(
    login: LoggedIn,
    Parameters(Page { offset }): Parameters<Page>,
) -> Answer<Records> {
    login.look_up(|language| Lookup::Page(offset, language)).await
}

/// The replay of a finished match that you played
#[utoipa::path(get, path = "/api/history/{id}/replay", params(("id" = i64, Path, description = "The match")), responses(
    (status = 200, body = String, content_type = "text/plain", description = "A file for `card_rts replay`, or for the game's replays folder"),
    (status = 404, body = Problem, description = "`no_such_match`"),
))]
async fn replay(login: LoggedIn, id: Result<Path<i64>, PathRejection>) -> Answer<Records> {
    // No match has the number 0.
    login.look_up(|_| Lookup::Replay(MatchId(id.map_or(0, |id| id.0)))).await
}

impl IntoResponse for Records {
    fn into_response(self) -> Response {
        match self {
            Self::Page(matches) => Json(matches).into_response(),
            Self::Replay(text) => {
                ([(header::CONTENT_DISPOSITION, "attachment; filename=\"match.replay\"")], text)
                    .into_response()
            }
        }
    }
}
