//! `GAME replay`.

use std::path::{Path, PathBuf};

use gridkit::replay::{Playback, Recording, Replayable};
use gridkit::save::SaveError;
use gridkit::{Tick, save};
use serde_json::json;

use crate::{Failure, print_line};

/// The arguments of every game's `replay` subcommand.
#[derive(Clone, Debug, clap::Args)]
pub struct ReplayArgs {
    /// Recordings, as in the data directory's GAME/replays
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object a file
    #[arg(long)]
    json: bool,
}

/// Reads a recording, ready to play.
///
/// # Errors
/// If the file cannot be read, or is not a recording that this release can play.
pub fn open_replay<G: Replayable>(path: &Path) -> Result<Playback<G>, Failure> {
    Playback::new(save::read(path)?)
        .map_err(|error| Failure::new(format!("cannot replay {}: {error}", path.display())))
}

impl ReplayArgs {
    /// Plays each file to its end, and says whether that is the state that was recorded.
    ///
    /// # Errors
    /// If any is not, or cannot be played.
    pub fn run<G: Replayable>(&self) -> Result<(), Failure> {
        self.each(|path| self.play::<G>(path))
    }

    /// The same for a game with a second kind of match, `H`.
    ///
    /// # Errors
    /// If any file does not verify, or cannot be played.
    pub fn run_either<G: Replayable, H: Replayable>(&self) -> Result<(), Failure> {
        self.each(|path| match save::read::<Recording<G>>(path) {
            Err(SaveError::WrongKind { found, .. }) if found == H::KIND => self.play::<H>(path),
            _ => self.play::<G>(path),
        })
    }

    fn each(&self, play: impl Fn(&Path) -> Result<bool, Failure>) -> Result<(), Failure> {
        let mut verified = true;
        for path in &self.files {
            verified &= play(path)?;
        }
        if verified { Ok(()) } else { Err(Failure::reported()) }
    }

    fn play<G: Replayable>(&self, path: &Path) -> Result<bool, Failure> {
        let failure = match open_replay::<G>(path) {
            Ok(playback) => return self.verify(path, playback),
            Err(failure) => failure,
        };
        if self.json {
            print_line(
                json!({ "file": path.display().to_string(), "verified": false, "error": failure.to_string() }),
            )?;
        }
        failure.print();
        Ok(false)
    }

    fn verify<G: Replayable>(
        &self,
        path: &Path,
        mut playback: Playback<G>,
    ) -> Result<bool, Failure> {
        playback.seek(Tick(u64::MAX));
        let (file, verified, recording) =
            (path.display(), playback.is_verified(), playback.recording());
        let (title, result) = (recording.title(), recording.result());
        if self.json {
            print_line(json!({
                "file": file.to_string(), "verified": verified, "title": title, "result": result,
                "ticks": recording.end().0, "commands": recording.commands().len(),
            }))?;
        } else if verified {
            print_line(format!("{file}: verified. {title}: {result}"))?;
        } else {
            let tick = playback.game().now().0;
            print_line(format!(
                "{file}: not verified: by tick {tick} it differs from what was recorded"
            ))?;
        }
        Ok(verified)
    }
}
