//! The open level: its history, its check, and its copies on disk.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use bevy::prelude::*;
use gridkit::Pos;
use gridkit::save::{self, SaveError, Stored};
use gridkit::text::{Report, Source};
use gridkit_shell::prelude::*;
use serde::{Deserialize, Serialize};

use crate::draft::Draft;
use crate::tools::Tool;
use crate::{CheckResult, EditorConfig, Form};

const MAX_UNDOS: usize = 200;

#[derive(Resource)]
pub struct Document {
    pub draft: Draft,
    /// The draft after the last whole gesture.
    pub settled: Draft,
    undos: VecDeque<Draft>,
    redos: Vec<Draft>,
    /// The draft as it was opened or saved.
    pub clean: Draft,
    pub tool: Tool,
    pub brush: usize,
    /// The latest check that has finished, and the one that runs.
    pub checked: Option<Checked>,
    checking: Option<JoinHandle<Checked>>,
    /// Where the draft is kept between runs, unless a file is there that must not be replaced.
    draft_file: Option<PathBuf>,
}

pub struct Checked {
    pub of: Draft,
    pub verdict: CheckResult,
    pub faulty_tiles: Vec<Pos>,
}

/// The data directory's `GAME/draft.ron`.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    name: String,
    level: String,
    /// The same two, as they were when it was opened or last saved.
    clean_name: String,
    clean: String,
}

impl Stored for StoredDraft {
    const KIND: &str = "editor draft";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

impl Document {
    fn new(draft: Draft, clean: Draft, draft_file: Option<PathBuf>) -> Self {
        Self {
            settled: draft.clone(),
            clean,
            draft,
            undos: VecDeque::new(),
            redos: Vec::new(),
            tool: Tool::default(),
            brush: 0,
            checked: None,
            checking: None,
            draft_file,
        }
    }

    pub fn is_clean(&self) -> bool {
        self.clean == self.draft
    }

    /// Opens another level. Undo brings the last one back.
    pub fn open(&mut self, draft: Draft) {
        (self.clean, self.draft) = (draft.clone(), draft);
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
    pub fn path(&self, form: &Form) -> Result<PathBuf, Phrase> {
        gridkit_host::file_name(self.draft.name.trim(), "ron")
            .map(|name| Path::new(form.folder).join(name))
    }
}

/// A level in any of the game's formats.
pub fn read(
    name: &str,
    source: &Source,
    EditorConfig { kind, form }: &EditorConfig,
) -> Result<Draft, Report> {
    Draft::parse(name, source, form).or_else(|fault| {
        let text = kind
            .convert(name, source)
            .map_err(|report| if report.is_empty() { fault.into() } else { report })?;
        Ok(Draft::parse(name, &Source::new(name, &text), form)?)
    })
}

/// A name for a level that the player's own mod does not have yet.
pub fn free_name(config: &EditorConfig, context: &GameContext) -> String {
    let folder = context.common.own_mod().join(config.form.folder);
    let mut names = (1..10_000).map(|number| format!("my-level-{number}"));
    names.find(|name| !folder.join(format!("{name}.ron")).exists()).unwrap_or_default()
}

/// Opens the draft that was left, in this run or the last.
pub fn resume(
    mut commands: Commands,
    document: Option<Res<Document>>,
    (config, context): (Res<EditorConfig>, Res<GameContext>),
    (mut toasts, mut page): (ResMut<Toasts>, ResMut<NextState<Page>>),
) {
    if document.is_some() {
        return;
    }
    let name = if context.copy == 1 {
        "draft.ron".to_owned()
    } else {
        format!("draft-{}.ron", context.copy)
    };
    let path = context.common.data_dir().join(context.game.id).join(name);
    let parse =
        |name: &str, text: &str| Draft::parse(name, &Source::new("draft", text), &config.form);
    let kept = save::read::<StoredDraft>(&path).and_then(|kept| {
        Ok((parse(&kept.name, &kept.level)?, parse(&kept.clean_name, &kept.clean)?))
    });
    let is_unreadable = kept.as_ref().is_err_and(|error| !matches!(error, SaveError::Missing(_)));
    if is_unreadable {
        toasts.push(phrase!("editor-draft-unreadable", path = path.display()));
    }
    let blank = || {
        read(&free_name(&config, &context), &Source::new("new.ron", &config.form.blank), &config)
    };
    match kept.or_else(|_| blank().map(|draft| (draft.clone(), draft))) {
        Ok((draft, clean)) => {
            commands.insert_resource(Document::new(draft, clean, (!is_unreadable).then_some(path)));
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
    mut document: ResMut<Document>,
    config: Res<EditorConfig>,
    mut toasts: ResMut<Toasts>,
    mut stored: Local<Option<(Draft, bool)>>,
) {
    let ctx = gui.ctx();
    if ctx.input(|input| input.pointer.any_down()) {
        return;
    } else if !ui::is_typing(&ctx) {
        document.settle();
    }
    let is_saved = document.is_clean();
    if let Some(path) = &document.draft_file
        && stored.as_ref().is_none_or(|stored| (&stored.0, stored.1) != (&document.draft, is_saved))
    {
        *stored = Some((document.draft.clone(), is_saved));
        let kept = StoredDraft {
            name: document.draft.name.clone(),
            level: document.draft.write(&config.form),
            clean_name: document.clean.name.clone(),
            clean: document.clean.write(&config.form),
        };
        toasts.extend(
            save::write(path, &kept)
                .err()
                .map(|error| phrase!("editor-draft-not-kept", cause = error)),
        );
    }
}

/// Keeps one check running for as long as the last is out of date.
pub fn check(mut document: ResMut<Document>, config: Res<EditorConfig>) {
    if let Some(Ok(checked)) =
        document.checking.take_if(|thread| thread.is_finished()).map(JoinHandle::join)
    {
        document.checked = Some(checked);
    }
    let is_stale = document.checked.as_ref().is_none_or(|checked| checked.of != document.draft);
    if config.is_changed() || (is_stale && document.checking.is_none()) {
        let (of, EditorConfig { kind, form }) = (document.draft.clone(), config.clone());
        document.checking = Some(std::thread::spawn(move || {
            let source = of.source(&form);
            let verdict = kind.check(&of.name, &source);
            let faulty_tiles =
                of.tiles_of(verdict.report.faults().iter().take(200), &source, &form);
            Checked { of, verdict, faulty_tiles }
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draft::tests::{draft, form};

    #[test]
    fn undo_and_redo_go_by_gestures_and_a_new_one_ends_the_redos() {
        let mut document = Document::new(draft(r#"(map: ["."])"#), draft(r#"(map: ["."])"#), None);
        let gesture = |document: &mut Document, glyphs: &str| {
            glyphs.chars().for_each(|glyph| document.draft.map[Pos::default()] = glyph);
            document.settle();
        };
        let step = |document: &mut Document, back| {
            document.step(back);
            document.draft.map[Pos::default()]
        };
        gesture(&mut document, "ab");
        gesture(&mut document, "c");
        assert_eq!(
            [true, true, true, false].map(|back| step(&mut document, back)),
            ['b', '.', '.', 'b']
        );
        gesture(&mut document, "d");
        assert_eq!([false, true, true].map(|back| step(&mut document, back)), ['d', 'b', '.']);
        assert!(document.is_clean());
    }

    #[test]
    fn a_name_stays_inside_the_mod() {
        let mut document = Document::new(draft(r#"(map: ["."])"#), draft(r#"(map: ["."])"#), None);
        for (name, is_allowed) in
            [("Bludiště 2", true), ("../x", false), (" ", false), ("a/b", false)]
        {
            document.draft.name = name.to_owned();
            assert_eq!(document.path(&form()).is_ok(), is_allowed, "{name}");
        }
    }

    #[test]
    fn a_draft_of_version_1_opens() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/v1/draft.ron");
        let kept: StoredDraft = save::read(path.as_ref()).unwrap();
        assert!(
            kept.clean != kept.level && kept.name == "my-level-1" && kept.level.contains("map: [")
        );
    }
}
