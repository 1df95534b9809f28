//! The level in hand: its history, its check, and its copies on disk.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use bevy::prelude::*;
use gridkit::Pos;
use gridkit::save::{self, SaveError, Stored};
use gridkit::text::{Report, Source};
use serde::{Deserialize, Serialize};

use super::dialogs::Dialog;
use super::draft::Draft;
use super::tools::Tool;
use super::{Form, Trial, Verdict, Workshop};
use crate::shell::{Identity, Page, Toasts};
use crate::ui::{self, Gui};

const MAX_UNDOS: usize = 200;

#[derive(Resource)]
pub struct Work {
    pub draft: Draft,
    /// The draft after the last whole gesture.
    pub settled: Draft,
    undos: VecDeque<Draft>,
    redos: Vec<Draft>,
    /// The draft as it was opened or saved.
    pub clean: Draft,
    pub tool: Tool,
    pub brush: usize,
    pub dialog: Option<Dialog>,
    /// The latest check that has finished, and the one that runs.
    pub checked: Option<Checked>,
    checking: Option<JoinHandle<Checked>>,
    /// Where the draft is kept between runs, unless a file is there that must not be replaced.
    desk: Option<PathBuf>,
}

pub struct Checked {
    pub of: Draft,
    pub verdict: Verdict,
    pub faulty_tiles: Vec<Pos>,
}

/// The data directory's `GAME/draft.ron`.
#[derive(Serialize, Deserialize)]
struct Kept {
    name: String,
    level: String,
    /// The same two, as they were when it was opened or last saved.
    clean_name: String,
    clean: String,
}

impl Stored for Kept {
    const KIND: &str = "editor draft";
    const VERSION: u32 = 1;
}

impl Work {
    fn new(draft: Draft, clean: Draft, desk: Option<PathBuf>) -> Self {
        Self {
            settled: draft.clone(),
            clean,
            draft,
            undos: VecDeque::new(),
            redos: Vec::new(),
            tool: Tool::default(),
            brush: 0,
            dialog: None,
            checked: None,
            checking: None,
            desk,
        }
    }

    pub fn is_clean(&self) -> bool {
        self.clean == self.draft
    }

    /// Puts another level in hand. Undo brings the last one back.
    pub fn open(&mut self, draft: Draft) {
        (self.clean, self.draft, self.dialog) = (draft.clone(), draft, None);
    }

    pub fn can_step(&self, back: bool) -> bool {
        !if back { self.undos.is_empty() } else { self.redos.is_empty() }
    }

    /// Undoes a gesture, or does it again.
    pub fn step(&mut self, back: bool) {
        self.settle();
        let Some(other) = (if back { self.undos.pop_back() } else { self.redos.pop() }) else {
            return;
        };
        self.draft = other.clone();
        let left = std::mem::replace(&mut self.settled, other);
        if back {
            self.redos.push(left);
        } else {
            self.undos.push_back(left);
        }
    }

    fn settle(&mut self) {
        if self.draft != self.settled {
            self.undos.push_back(std::mem::replace(&mut self.settled, self.draft.clone()));
            self.undos.drain(..self.undos.len().saturating_sub(MAX_UNDOS));
            self.redos.clear();
        }
    }

    /// Where in a mod the level goes, or why it cannot be called what it is.
    pub fn path(&self, form: &Form) -> Result<PathBuf, &'static str> {
        gridkit_host::file_name(self.draft.name.trim(), "ron")
            .map(|name| Path::new(form.folder).join(name))
    }
}

/// A level in any of the game's formats.
pub fn read(name: &str, source: &Source, Workshop(kind, form): &Workshop) -> Result<Draft, Report> {
    Draft::parse(name, source, form).or_else(|fault| {
        let text = kind
            .convert(name, source)
            .map_err(|report| if report.is_empty() { fault.into() } else { report })?;
        Ok(Draft::parse(name, &Source::new(name, &text), form)?)
    })
}

/// A new level, under a name that the player's own mod does not have yet.
pub fn blank(workshop: &Workshop, identity: &Identity) -> Result<Draft, Report> {
    let folder = identity.common.own_mod().join(workshop.1.folder);
    let mut names = (1..10_000).map(|number| format!("my-level-{number}"));
    let name = names.find(|name| !folder.join(format!("{name}.ron")).exists()).unwrap_or_default();
    read(&name, &Source::new("new.ron", &workshop.1.blank), workshop)
}

/// Takes up the draft that was left, in this run or the last.
pub fn resume(
    mut commands: Commands,
    work: Option<Res<Work>>,
    (workshop, identity): (Res<Workshop>, Res<Identity>),
    (mut toasts, mut page): (ResMut<Toasts>, ResMut<NextState<Page>>),
) {
    commands.remove_resource::<Trial>();
    if work.is_some() {
        return;
    }
    let name = if identity.copy == 1 {
        "draft.ron".to_owned()
    } else {
        format!("draft-{}.ron", identity.copy)
    };
    let path = identity.common.data_dir().join(identity.id).join(name);
    let parse =
        |name: &str, text: &str| Draft::parse(name, &Source::new("draft", text), &workshop.1);
    let kept = save::read::<Kept>(&path).and_then(|kept| {
        Ok((parse(&kept.name, &kept.level)?, parse(&kept.clean_name, &kept.clean)?))
    });
    let is_unreadable = kept.as_ref().is_err_and(|error| !matches!(error, SaveError::Missing(_)));
    if is_unreadable {
        toasts.push(format!(
            "{} cannot be read. Until you move it away, only what you save is kept",
            path.display()
        ));
    }
    match kept.or_else(|_| blank(&workshop, &identity).map(|draft| (draft.clone(), draft))) {
        Ok((draft, clean)) => {
            commands.insert_resource(Work::new(draft, clean, (!is_unreadable).then_some(path)));
        }
        Err(report) => {
            toasts.push(report);
            page.set(Page::Game);
        }
    }
}

/// Makes a finished gesture one step of undo, and keeps the draft on disk.
pub fn commit(
    mut gui: Gui,
    mut work: ResMut<Work>,
    workshop: Res<Workshop>,
    mut toasts: ResMut<Toasts>,
    mut stored: Local<Option<(Draft, bool)>>,
) {
    let ctx = gui.ctx();
    if ctx.input(|input| input.pointer.any_down()) {
        return;
    } else if !ui::is_typing(&ctx) {
        work.settle();
    }
    let is_saved = work.is_clean();
    if let Some(path) = &work.desk
        && stored.as_ref().is_none_or(|stored| (&stored.0, stored.1) != (&work.draft, is_saved))
    {
        *stored = Some((work.draft.clone(), is_saved));
        let kept = Kept {
            name: work.draft.name.clone(),
            level: work.draft.write(&workshop.1),
            clean_name: work.clean.name.clone(),
            clean: work.clean.write(&workshop.1),
        };
        toasts.extend(
            save::write(path, &kept).err().map(|error| format!("The draft is not kept: {error}")),
        );
    }
}

/// Keeps one check running for as long as the last is out of date.
pub fn check(mut work: ResMut<Work>, workshop: Res<Workshop>) {
    if let Some(Ok(checked)) =
        work.checking.take_if(|thread| thread.is_finished()).map(JoinHandle::join)
    {
        work.checked = Some(checked);
    }
    let is_stale = work.checked.as_ref().is_none_or(|checked| checked.of != work.draft);
    if workshop.is_changed() || (is_stale && work.checking.is_none()) {
        let (of, Workshop(kind, form)) = (work.draft.clone(), workshop.clone());
        work.checking = Some(std::thread::spawn(move || {
            let source = of.source(&form);
            let verdict = kind.check(&of.name, &source);
            let faulty_tiles = verdict
                .report
                .faults()
                .iter()
                .take(200)
                .filter_map(|fault| of.tile_of(fault, source.text()))
                .collect();
            Checked { of, verdict, faulty_tiles }
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::super::draft::tests::{draft, form};
    use super::*;

    #[test]
    fn undo_and_redo_go_by_gestures_and_a_new_one_ends_the_redos() {
        let mut work = Work::new(draft(r#"(map: ["."])"#), draft(r#"(map: ["."])"#), None);
        let gesture = |work: &mut Work, glyphs: &str| {
            glyphs.chars().for_each(|glyph| work.draft.map[Pos::default()] = glyph);
            work.settle();
        };
        let step = |work: &mut Work, back| {
            work.step(back);
            work.draft.map[Pos::default()]
        };
        gesture(&mut work, "ab");
        gesture(&mut work, "c");
        assert_eq!(
            [true, true, true, false].map(|back| step(&mut work, back)),
            ['b', '.', '.', 'b']
        );
        gesture(&mut work, "d");
        assert_eq!([false, true, true].map(|back| step(&mut work, back)), ['d', 'b', '.']);
        assert!(work.is_clean());
    }

    #[test]
    fn a_name_stays_inside_the_mod() {
        let mut work = Work::new(draft(r#"(map: ["."])"#), draft(r#"(map: ["."])"#), None);
        for (name, is_allowed) in
            [("Bludiště 2", true), ("../x", false), (" ", false), ("a/b", false)]
        {
            work.draft.name = name.to_owned();
            assert_eq!(work.path(&form()).is_ok(), is_allowed, "{name}");
        }
    }

    #[test]
    fn a_draft_of_version_1_opens() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/v1/draft.ron");
        let kept: Kept = save::read(path.as_ref()).unwrap();
        assert!(
            kept.clean != kept.level && kept.name == "my-level-1" && kept.level.contains("map: [")
        );
    }
}
