//! Loading content again and again, without ever losing the last that was good.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridkit::content::{Bundle, Content};
use gridkit::text::{Report, Severity};

use crate::{CommonArgs, Failure, GameInfo, Mod, print_report, print_warning};

/// What one reading of the content gave.
#[non_exhaustive]
pub struct Loaded<T> {
    /// What to play with from now on. `None` if that is what it was.
    pub value: Option<T>,
    /// What is in use: where a file is broken, its last good version.
    pub content: Content,
    /// All that is wrong with the files as they are now.
    pub report: Report,
    /// Every mod, on or off, in the order in which they apply.
    pub mods: Vec<Mod>,
}

impl<T> Loaded<T> {
    /// Says on standard error what a later reading found, as a server does.
    pub fn log(&self) {
        print_report(&self.report);
        if self.report.has_errors() {
            print_warning("files with errors keep their last good content");
        }
        if self.value.is_some() {
            tracing::info!("the content has changed: new matches use it");
        }
    }
}

type Load<T> = Box<dyn Fn(&Content, &mut Report) -> Option<T> + Send>;
/// Files and messages.
type Errors = BTreeSet<(String, String)>;

/// Reads a game's content, and turns it into what the game plays with.
pub struct Loader<T> {
    game: GameInfo,
    common: CommonArgs,
    load: Load<T>,
    /// A folder of loose files, and the folder of the content that they count as being in.
    extra: Option<(PathBuf, &'static str)>,
    /// The content in use, and the errors that it was taken with.
    good: Option<(Content, Errors)>,
    /// What the last reading found on disk.
    last: Option<Found>,
}

/// The files as they are, and why some could not be read.
#[derive(Clone, PartialEq)]
struct Found {
    mods: Vec<Mod>,
    layers: Vec<Bundle>,
    report: Report,
}

fn errors(report: &Report) -> Errors {
    let errors = report.faults().iter().filter(|fault| fault.severity() == Severity::Error);
    errors.map(|fault| (fault.file().to_owned(), fault.message().to_owned())).collect()
}

impl<T> Loader<T> {
    /// `load` reports what is faulty, and gives `None` if that leaves no game.
    ///
    /// # Errors
    /// If a `--mod` is not a folder.
    pub fn new(
        game: GameInfo,
        common: &CommonArgs,
        load: impl Fn(&Content, &mut Report) -> Option<T> + Send + 'static,
    ) -> Result<Self, Failure> {
        common.require_mods()?;
        Ok(Self {
            game,
            common: common.clone(),
            load: Box::new(load),
            extra: None,
            good: None,
            last: None,
        })
    }

    /// Also reads the files in `folder`, as a last mod that has them in its folder `place`.
    pub fn with_files(self, folder: Option<&Path>, place: &'static str) -> Self {
        Self { extra: folder.map(|folder| (folder.to_owned(), place)), ..self }
    }

    /// Reads the files as they are now.
    ///
    /// The first reading takes whatever is sound. Later, a file that brings new errors is used in its
    /// last good version. If that version does not fit the other files, no change is taken at all.
    pub fn read(&mut self) -> Loaded<T> {
        self.take(self.find())
    }

    pub(crate) fn read_if_changed(&mut self) -> Option<Loaded<T>> {
        Some(self.find())
            .filter(|found| self.last.as_ref() != Some(found))
            .map(|found| self.take(found))
    }

    fn take(&mut self, found: Found) -> Loaded<T> {
        let Found { mods, layers, mut report } = self.last.insert(found).clone();
        let (found, mut faults) = (Content::new(layers), Report::new());
        let value = (self.load)(&found, &mut faults);
        let found_errors = errors(&faults);
        report.append(faults);

        let (value, content, errors) = match self.good.take() {
            None => (value, found, found_errors),
            Some((_, known)) if value.is_some() && found_errors.is_subset(&known) => {
                (value, found, found_errors)
            }
            Some((good, known)) => {
                let broken = found_errors.difference(&known).map(|error| error.0.as_str());
                let (mended, mut faults) = (mend(&found, &good, &broken.collect()), Report::new());
                match (self.load)(&mended, &mut faults)
                    .filter(|_| errors(&faults).is_subset(&known))
                {
                    Some(value) => (
                        (mended.layers() != good.layers()).then_some(value),
                        mended,
                        errors(&faults),
                    ),
                    None => (None, good, known),
                }
            }
        };
        self.good = Some((content.clone(), errors));
        Loaded { value, content, report, mods }
    }

    fn find(&self) -> Found {
        let mut report = Report::new();
        let mods = self.common.all_mods(&mut report);
        let mut layers = self.game.content_with(&mods, &mut report).layers().to_vec();
        layers.extend(self.extra.as_ref().map(|(folder, place)| {
            let loose = Bundle::read_files(folder, &mut report);
            let mut layer = Bundle::new(loose.name());
            loose.iter().for_each(|(path, file)| layer.set(&format!("{place}/{path}"), Some(file)));
            layer
        }));
        Found { mods, layers, report }
    }

    /// The mods, and the folders that a reading would look into and that are there.
    pub(crate) fn sources(&self) -> (Vec<Mod>, Vec<PathBuf>) {
        let mods = self.common.all_mods(&mut Report::new());
        let on = mods
            .iter()
            .filter(|one| one.is_on && one.folder.is_dir())
            .map(|one| one.folder.clone());
        let extra = self.extra.as_ref().map(|extra| extra.0.clone());
        let folders = (self.game.source_folder)().into_iter().chain(on).chain(extra);
        let folders = folders.filter_map(|folder| folder.canonicalize().ok()).collect();
        (mods, folders)
    }
}

/// `found`, with the files called `broken` as they are in `good`.
fn mend(found: &Content, good: &Content, broken: &BTreeSet<&str>) -> Content {
    Content::new(found.layers().iter().map(|layer| {
        let before = good.layers().iter().find(|before| before.name() == layer.name());
        let mut mended = layer.clone();
        for (path, _) in layer.iter().filter(|(_, file)| broken.contains(file.name())) {
            mended.set(path, before.and_then(|before| before.file(path)));
        }
        mended
    }))
}

#[cfg(test)]
pub(crate) mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Cli {
        #[command(flatten)]
        common: CommonArgs,
    }

    /// A data directory, and a game whose content is the numbers in its `game/levels/*.n`, which
    /// may add up to 100.
    pub struct Fixture(pub tempfile::TempDir, pub CommonArgs);

    impl Fixture {
        pub fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let common =
                Cli::parse_from(["", "--data-dir", folder.path().to_str().unwrap()]).common;
            Self(folder, common)
        }

        pub fn path(&self, of_mod: &str, name: &str) -> PathBuf {
            self.0.path().join(format!("mods/{of_mod}/game/levels/{name}.n"))
        }

        /// By renaming, as many editors do.
        pub fn save(&self, of_mod: &str, name: &str, text: &str) {
            gridkit::save::write_text(&self.path(of_mod, name), text).unwrap();
        }

        pub fn loader(&self) -> Loader<Vec<u32>> {
            let load = |content: &Content, report: &mut Report| {
                let files = content.files_in("game/levels").into_iter();
                let files = files.filter(|file| gridkit::text::has_extension(file.name(), "n"));
                let numbers =
                    files.filter_map(|file| report.keep(file.source().unwrap().span().parse_ron()));
                Some(numbers.collect::<Vec<u32>>())
                    .filter(|numbers| numbers.iter().sum::<u32>() <= 100)
            };
            let game = GameInfo {
                id: "game",
                suite: "games",
                built_in: || Bundle::new("base"),
                source_folder: || None,
            };
            Loader::new(game, &self.1, load).unwrap()
        }
    }

    #[test]
    fn a_broken_file_keeps_its_last_good_content_while_others_change() {
        let fixture = Fixture::new();
        for (name, text) in [("a", "1"), ("b", "2"), ("c", "broken from the start")] {
            fixture.save("m", name, text);
        }
        let mut reader = fixture.loader();
        let mut reading = || {
            let loaded = reader.read();
            (loaded.value, loaded.report.faults().len())
        };
        assert_eq!(reading(), (Some(vec![1, 2]), 1));
        fixture.save("m", "a", "");
        assert_eq!(reading(), (None, 2));
        fixture.save("m", "b", "3");
        assert_eq!(reading(), (Some(vec![1, 3]), 2));
        fixture.save("m", "b", "300");
        assert_eq!(reading(), (None, 2));
        for (name, text) in [("a", "4"), ("b", "5"), ("c", "6")] {
            fixture.save("m", name, text);
        }
        assert_eq!(reading(), (Some(vec![4, 5, 6]), 0));
    }

    #[test]
    fn mods_stack_by_name_and_one_that_is_off_stays_off() {
        let fixture = Fixture::new();
        fixture.save("B", "x", "2");
        fixture.save("a", "x", "1");
        assert_eq!(fixture.loader().read().value, Some(vec![2]));
        fixture.1.switch_mod(&fixture.1.mods_dir().join("B"), false).unwrap();
        let loaded = fixture.loader().read();
        let mods: Vec<_> = loaded.mods.iter().map(|one| (one.name.as_str(), one.is_on)).collect();
        assert_eq!((loaded.value, mods), (Some(vec![1]), vec![("a", true), ("B", false)]));
    }
}
