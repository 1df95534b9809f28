//! Choosing a replay.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::tr;
use crate::ui::Translate;
use bevy::prelude::*;
use bevy_egui::egui::Key;
use gridkit::replay::{Playback, Recording, Replayable};
use gridkit::save::{self, SaveError};
use gridkit::{Phrase, phrase};
use gridkit_host::Archive;

use super::viewer::{Viewer, clock};
use crate::flow::Rules;
use crate::ui::{self, Gui, KeyButton};
use crate::{GameContext, Page, ShellApp, Toasts};

const DOT: &str = "  ·  ";

pub(super) fn plugin<G: Rules>(app: &mut App) {
    let mut kinds = app.world_mut().get_resource_or_init::<Kinds>();
    kinds.0.push(Kind { describe: describe::<G>, open: open::<G> });
    if kinds.0.len() > 1 {
        return;
    }
    let context = app.world().resource::<GameContext>();
    let report =
        |replays: Res<Replays>, mut toasts: ResMut<Toasts>| toasts.extend(replays.take_problem());
    app.insert_resource(Replays(context.common.archive(context.game.id)))
        .add_systems(Update, report)
        .add_systems(OnEnter(Page::Replays), refresh)
        .add_screen(Page::Replays, show);
}

/// Where the game's replays are stored.
#[derive(Resource, Deref)]
pub struct Replays(Archive);

struct Entry {
    path: PathBuf,
    written: SystemTime,
    /// Its title and a line about it, once it has been in view.
    words: Option<(Phrase, Phrase)>,
}

#[derive(Resource)]
struct Entries(Vec<Entry>);

fn refresh(mut commands: Commands, replays: Res<Replays>) {
    let entry = |(path, written)| Entry { path, written, words: None };
    commands.insert_resource(Entries(replays.0.list().into_iter().map(entry).collect()));
}

/// How to read the replays of one kind of match.
struct Kind {
    describe: fn(&Path) -> Result<(Phrase, Phrase), SaveError>,
    open: fn(&Path, &mut Commands) -> Result<(), Phrase>,
}

#[derive(Resource, Default)]
struct Kinds(Vec<Kind>);

impl Kinds {
    /// The kind of a file, or else the first, which then says what is wrong with it.
    fn of(&self, path: &Path) -> &Kind {
        let is_its =
            |kind: &&Kind| !matches!((kind.describe)(path), Err(SaveError::WrongKind { .. }));
        self.0[1..].iter().find(is_its).unwrap_or(&self.0[0])
    }

    fn describe(&self, path: &Path) -> (Phrase, Phrase) {
        let name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.0
            .iter()
            .find_map(|kind| (kind.describe)(path).ok())
            .unwrap_or_else(|| (name().into(), phrase!("replays-unreadable")))
    }
}

fn describe<G: Replayable>(path: &Path) -> Result<(Phrase, Phrase), SaveError> {
    let recording = save::read::<Recording<G>>(path)?;
    let ([title, result], length) = (recording.phrases(), clock::<G>(recording.end()));
    Ok((title, Phrase::join(DOT, [result, phrase!("replays-length", time = length)])))
}

fn open<G: Rules>(path: &Path, commands: &mut Commands) -> Result<(), Phrase> {
    let playback = Playback::<G>::new(save::read(path)?)
        .map_err(|error| phrase!("replays-not-playable", cause = error))?;
    Viewer::open(playback, commands);
    Ok(())
}

fn show(
    mut gui: Gui,
    mut commands: Commands,
    (replays, kinds, mut entries): (Res<Replays>, Res<Kinds>, If<ResMut<Entries>>),
    (mut page, mut toasts): (ResMut<NextState<Page>>, ResMut<Toasts>),
    mut selected: Local<usize>,
) {
    let (archive, Entries(entries)) = (&replays.0, &mut **entries);
    ui::page(&mut gui.screen(), 800.0, |ui| {
        ui.heading(tr!(ui, "shell-replays"));
        let room = Archive::MAX_RECENT_BYTES >> 20;
        ui.colored_label(ui::MUTED, tr!(ui, "replays-room", size = room));
        let (mut watches, none) = (false, entries.is_empty().then_some(phrase!("replays-none")));
        ui::footer(ui, "replays", |ui| {
            let button = |label, key| KeyButton::large(label, key).unless(none.as_ref());
            watches = button(phrase!("replays-watch"), Key::Enter).primary(true).show(ui);
            let is_kept = entries.get(*selected).is_some_and(|entry| archive.is_kept(&entry.path));
            let (keeps, copies) = (
                button(
                    if is_kept { phrase!("replays-stop-keeping") } else { phrase!("replays-keep") },
                    Key::K,
                )
                .show(ui),
                button(phrase!("replays-copy-path"), Key::C).show(ui),
            );
            if let Some(entry) = entries.get_mut(*selected) {
                match keeps.then(|| archive.keep(&entry.path, !is_kept)) {
                    Some(Ok(path)) => entry.path = path,
                    Some(Err(error)) => toasts.push(phrase!("replays-not-moved", cause = error)),
                    None if copies => {
                        ui.ctx().copy_text(entry.path.display().to_string());
                        toasts.push(phrase!("shell-copied"));
                    }
                    None => {}
                }
            }
            ui::back_button(ui, &mut page, Page::Game);
        });
        if entries.is_empty() {
            return ui::empty_list(ui, "icons/eye", phrase!("replays-empty"));
        }
        watches |= ui::list(ui, &mut selected, entries.len(), 54.0, |ui, index| {
            let Entry { path, written, words } = &mut entries[index];
            let (title, about) = words.get_or_insert_with(|| kinds.describe(path));
            ui::icon(ui, if archive.is_kept(path) { "icons/star" } else { "icons/eye" }, 34.0);
            let kept = archive.is_kept(path).then(|| phrase!("replays-kept"));
            let details =
                Phrase::join(DOT, [about.clone(), ui::ago(*written)].into_iter().chain(kept));
            ui::two_lines(ui, ui.tr(&*title), ui.tr(details));
        });
        let path = &entries[*selected].path;
        match watches.then(|| (kinds.of(path).open)(path, &mut commands)) {
            Some(Ok(())) => page.set(Page::Game),
            Some(Err(failure)) => toasts.push(failure),
            None => {}
        }
    });
}
