//! The sound effects, as WAV files for the pages.

use std::io::Cursor;
use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use card_rts_api::Problem;
use gridkit::phrase;
use gridkit_host::Sounds;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::db_writer::WriterHandle;
use crate::error::{Answer, ApiError};

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new().routes(routes!(sound))
}

/// A sound effect, as WAV
#[utoipa::path(
    get, path = "/api/sounds/{file}", security(()),
    params(("file" = String, Path, description = "An id of `common/sounds.ron`, with `.wav`")),
    responses(
        (status = 200, description = "The sound"),
        (status = 404, body = Problem, description = "`no_such_sound`"),
    )
)]
async fn sound(
    State(writer): State<WriterHandle>,
    path: Result<Path<String>, PathRejection>,
    headers: HeaderMap,
) -> Answer<Response> {
    let missing = || ApiError::not_found("no_such_sound", phrase!("card-server-no-such-sound"));
    let Path(file) = path.map_err(|_| missing())?;
    let id = file.strip_suffix(".wav").ok_or_else(missing)?.to_owned();
    let content = writer.ask(None, |state, _| Ok(Arc::clone(&state.content))).await?;
    let encoded = tokio::task::spawn_blocking(move || wav(&content.sound(&id)?).ok()).await;
    let bytes = encoded.ok().flatten().ok_or_else(missing)?;
    Ok(super::pages::cacheable(bytes.into(), &file, "default-src 'none'", &headers))
}

fn wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let (mut file, sample_format) = (Cursor::new(Vec::new()), hound::SampleFormat::Int);
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: Sounds::RATE,
        bits_per_sample: 16,
        sample_format,
    };
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    for sample in samples {
        #[expect(clippy::cast_possible_truncation, reason = "a sample is from -1 to 1")]
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
