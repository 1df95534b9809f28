//! The subcommands that every game has, and the mods that they and the window write.

use std::path::{Path, PathBuf};

use gridkit::replay::Replayable;
use gridkit::save::{self, SaveError};

use crate::lang::library_files;
use gridkit::content::Content;
use gridkit::text::Report;

use crate::check::check_mod;
use crate::mod_files::{MANIFEST, read_files};
use crate::{Check, Finding, is_zip, mod_archive};
use crate::{CommonArgs, Failure, GameInfo, ReplayArgs, print_line};

/// The mod that the level editor saves into.
const OWN_MOD: &str = "my_levels";

/// The subcommands that every game has. Flatten this into its own.
#[derive(Clone, Debug, clap::Subcommand)]
#[non_exhaustive]
pub enum CommonCommand {
    /// Play recorded matches without a window, and verify them
    Replay(ReplayArgs),
    /// Write a small mod that works, to start from
    NewMod {
        /// A folder that is empty, or not there yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Check a mod, and zip it to share as one file
    Pack {
        /// The mod's folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// A .zip that does not exist yet
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
    /// Write out the built-in content, to read or to copy from
    ExportAssets {
        /// A folder that is empty, or not there yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl CommonCommand {
    /// Carries it out for a game whose rules are `G`. `extra_assets` gives more files for
    /// `export-assets` to write, by their paths.
    ///
    /// # Errors
    /// If a replay does not verify, a mod has errors, or a folder has something in it or cannot be written.
    pub fn run<G: Replayable>(
        &self,
        info: &GameInfo,
        check: &impl Check,
        extra_assets: impl FnOnce() -> Vec<(String, Vec<u8>)>,
    ) -> Result<(), Failure> {
        let game = info.id;
        match self {
            Self::Pack { folder, output } => pack(folder, output, info, check),
            Self::Replay(args) => args.run::<G>(),
            Self::NewMod { folder } => {
                write_example(info, folder)?;
                let shown = folder.display();
                print_line(format!("Wrote a mod to {shown}. Its {MANIFEST} says what is in it."))?;
                // Cargo sets this for what it runs.
                let is_checkout = std::env::var_os("CARGO_MANIFEST_DIR").is_some();
                let run =
                    if is_checkout { format!("cargo run -p {game} --") } else { game.to_owned() };
                print_line(format!("Check it:  {run} check \"{shown}\""))?;
                print_line(format!("Play it:   {run} --mod \"{shown}\""))?;
                print_line("Leave the game open: it shows each file as you save it.")
            }
            Self::ExportAssets { folder } => {
                let is_ours = |path: &str| {
                    path.split('/').next().is_some_and(|top| [game, "common"].contains(&top))
                };
                let built_in = (info.built_in)();
                let files = library_files()
                    .iter()
                    .chain(built_in.iter())
                    .map(|(path, file)| (path, file.bytes()));
                let extra = extra_assets();
                let extra = extra.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]));
                let count = write(folder, files.filter(|file| is_ours(file.0)).chain(extra))?;
                print_line(format!("Wrote {count} files to {}.", folder.display()))
            }
        }
    }
}

impl CommonArgs {
    /// Writes the game's example mod into a new folder among the installed mods, and returns it.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn install_example_mod(&self, info: &GameInfo) -> Result<PathBuf, Failure> {
        let game = info.id;
        let (mut folder, mut number) = (self.mods_dir().join(format!("my_{game}_mod")), 1);
        while folder.exists() {
            number += 1;
            folder.set_file_name(format!("my_{game}_mod_{number}"));
        }
        write_example(info, &folder).map(|()| folder)
    }

    /// The installed mod that is the player's own. It may not exist yet.
    pub fn own_mod(&self) -> PathBuf {
        self.mods_dir().join(OWN_MOD)
    }

    /// Writes a file at `path` within [`CommonArgs::own_mod`], and turns that mod on.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn write_to_own_mod(&self, path: &Path, text: &str) -> Result<(), SaveError> {
        let write = |path: PathBuf, text: &str| {
            save::write_text(&path, text).map_err(|source| SaveError::Write { path, source })
        };
        let manifest = self.own_mod().join(MANIFEST);
        if !manifest.exists() {
            let about = "Drawn in the level editor.";
            write(
                manifest,
                &format!(
                    "(\n    version: 1,\n    name: \"My levels\",\n    about: \"{about}\",\n)\n"
                ),
            )?;
        }
        write(self.own_mod().join(path), text)?;
        self.switch_mod(&self.own_mod(), true)
    }
}

fn pack(folder: &Path, output: &Path, game: &GameInfo, check: &impl Check) -> Result<(), Failure> {
    let shown = output.display();
    if !folder.is_dir() {
        return Err(Failure::new(format!("{} is not a folder", folder.display())));
    } else if !is_zip(output) {
        return Err(Failure::new(format!(
            "{shown} cannot be a mod: give a name that ends in .zip"
        )));
    } else if output.exists() {
        return Err(Failure::new(format!("{shown} exists already, and was left as it is")));
    }
    let mut report = Report::new();
    let files = read_files(folder, &(game.built_in)(), &mut report);
    let findings = check_mod(folder, game, &ModsOnly(check));
    let has_errors =
        report.has_errors() || findings.iter().any(|finding| finding.report.has_errors());
    findings.into_iter().try_for_each(|finding| finding.print(false))?;
    if has_errors {
        return Err(Failure::new("the mod has errors, so nothing was packed"));
    }
    let written = mod_archive::pack(&files).and_then(|bytes| save::write_bytes(output, &bytes));
    written.map_err(|error| Failure::new(format!("cannot write {shown}: {error}")))?;
    print_line(format!("Wrote {} files to {shown}.", files.iter().count()))
}

/// A game's check, for which a folder of loose levels is no mod.
struct ModsOnly<'a, C>(&'a C);

impl<C: Check> Check for ModsOnly<'_, C> {
    fn content(
        &self,
        name: &str,
        content: &Content,
        is_a_mod: bool,
        report: Report,
    ) -> Vec<Finding> {
        self.0.content(name, content, is_a_mod, report)
    }
}

fn write_example(game: &GameInfo, folder: &Path) -> Result<(), Failure> {
    let (built_in, example) = ((game.built_in)(), format!("example_mods/{}/", game.id));
    let files = built_in
        .iter()
        .filter_map(|(path, file)| Some((path.strip_prefix(&example)?, file.bytes())));
    write(folder, files).map(drop)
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
