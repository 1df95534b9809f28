//! Mod folders: reading one, and writing one to start from.

use std::path::{Path, PathBuf};

use gridkit::content::{Bundle, Record};
use gridkit::text::Report;

use crate::{Failure, print_line};

/// The file in which a mod says what it is. A mod works without one.
const MANIFEST: &str = "mod.ron";

/// Reads a mod's folder, and checks its manifest. What cannot be read is reported and left out.
pub fn read_mod(folder: &Path, report: &mut Report) -> Bundle {
    let bundle = Bundle::read(folder, report);
    let manifest =
        bundle.file(MANIFEST).map(|file| Record::parse_versioned(&file.source()?.span(), 1));
    if let Some(mut manifest) = manifest.and_then(|manifest| report.keep(manifest)) {
        manifest.required::<String>("name");
        manifest.optional::<String>("about");
        report.append(manifest.finish());
    }
    bundle
}

/// The subcommands that every game has for modders. Flatten this into its own.
#[derive(Clone, Debug, clap::Subcommand)]
#[non_exhaustive]
pub enum ModCommand {
    /// Write a small mod that works, to start from
    NewMod {
        /// A folder that is empty, or not there yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write out the built-in content, to read or to copy from
    ExportAssets {
        /// A folder that is empty, or not there yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl ModCommand {
    /// Carries it out for the game whose binary and content folder are called `game`.
    ///
    /// # Errors
    /// If the folder has something in it, or cannot be written.
    pub fn run(&self, game: &str) -> Result<(), Failure> {
        let files = gridkit_assets::files();
        let files = files.iter().map(|(path, bytes)| (path.as_str(), *bytes));
        match self {
            Self::NewMod { folder } => {
                let example = format!("example_mods/{game}/");
                write(
                    folder,
                    files.filter_map(|(path, bytes)| Some((path.strip_prefix(&example)?, bytes))),
                )?;
                let shown = folder.display();
                print_line(format!("Wrote a mod to {shown}. Its {MANIFEST} says what is in it."))?;
                print_line(format!(
                    "Check it:  {game} check \"{shown}\"\nPlay it:   {game} --mod \"{shown}\""
                ))
            }
            Self::ExportAssets { folder } => {
                let is_ours = |path: &str| {
                    path.split('/').next().is_some_and(|top| [game, "common"].contains(&top))
                };
                let count = write(folder, files.filter(|file| is_ours(file.0)))?;
                print_line(format!("Wrote {count} files to {}.", folder.display()))
            }
        }
    }
}

/// Returns how many files there were. Nobody's work is ever written over.
fn write<'a>(
    folder: &Path,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Result<usize, Failure> {
    let failed = |error: std::io::Error| {
        Failure::new(format!("cannot write to {}: {error}", folder.display()))
    };
    std::fs::create_dir_all(folder).map_err(failed)?;
    if std::fs::read_dir(folder).map_err(failed)?.next().is_some() {
        return Err(Failure::new(format!(
            "{} is not empty: choose a new folder",
            folder.display()
        )));
    }
    let mut count = 0;
    for (path, bytes) in files {
        let path = folder.join(path);
        std::fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| std::fs::write(&path, bytes))
            .map_err(failed)?;
        count += 1;
    }
    Ok(count)
}
