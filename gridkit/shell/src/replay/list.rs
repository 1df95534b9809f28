//! Choosing a replay.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bevy::prelude::*;
use bevy_egui::egui::Key;
use gridkit::replay::{Recording, Replayable};
use gridkit::save;
use gridkit_host::{Archive, open_replay};

use super::viewer::{Viewer, clock};
use crate::flow::Rules;
use crate::ui::{self, Gui, KeyButton};
use crate::{GameContext, Page, ShellApp, Toasts};

pub(super) fn plugin<G: Rules>(app: &mut App) {
    let context = app.world().resource::<GameContext>();
    let report =
        |replays: Res<Replays>, mut toasts: ResMut<Toasts>| toasts.extend(replays.take_problem());
    app.insert_resource(Replays(context.common.archive(context.game.id)))
        .add_systems(Update, report)
        .add_systems(OnEnter(Page::Replays), refresh)
        .add_screen(Page::Replays, show::<G>);
}

/// Where the game's replays are stored.
#[derive(Resource, Deref)]
pub struct Replays(Archive);

struct Entry {
    path: PathBuf,
    written: SystemTime,
    /// Its title and a line about it, once it has been in view.
    words: Option<(String, String)>,
}

#[derive(Resource)]
struct Entries(Vec<Entry>);

fn refresh(mut commands: Commands, replays: Res<Replays>) {
    let entry = |(path, written)| Entry { path, written, words: None };
    commands.insert_resource(Entries(replays.0.list().into_iter().map(entry).collect()));
}

fn describe<G: Replayable>(path: &Path) -> (String, String) {
    match save::read::<Recording<G>>(path) {
        Ok(recording) => (
            recording.title().to_owned(),
            format!("{}  ·  {} long", recording.result(), clock::<G>(recording.end())),
        ),
        Err(_) => (
            path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            "Cannot be read".to_owned(),
        ),
    }
}

fn show<G: Rules>(
    mut gui: Gui,
    mut commands: Commands,
    (replays, mut entries): (Res<Replays>, If<ResMut<Entries>>),
    (mut page, mut toasts): (ResMut<NextState<Page>>, ResMut<Toasts>),
    mut selected: Local<usize>,
) {
    let (archive, Entries(entries)) = (&replays.0, &mut **entries);
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading("Replays");
        let room = Archive::MAX_RECENT_BYTES >> 20;
        ui.colored_label(
            ui::MUTED,
            format!("Beyond {room} MiB, the oldest are deleted. Those that you keep are not."),
        );
        let (mut watches, none) = (false, entries.is_empty().then_some("There is no replay yet"));
        ui::footer(ui, "replays", |ui| {
            let button = |label, key| KeyButton::large(label, key).unless(none);
            watches = button("Watch", Key::Enter).primary(true).show(ui);
            let is_kept = entries.get(*selected).is_some_and(|entry| archive.is_kept(&entry.path));
            let (keeps, copies) = (
                button(if is_kept { "Stop keeping" } else { "Keep" }, Key::K).show(ui),
                button("Copy the file's path", Key::C).show(ui),
            );
            if let Some(entry) = entries.get_mut(*selected) {
                match keeps.then(|| archive.keep(&entry.path, !is_kept)) {
                    Some(Ok(path)) => entry.path = path,
                    Some(Err(error)) => toasts.push(format!("The replay cannot be moved: {error}")),
                    None if copies => {
                        ui.ctx().copy_text(entry.path.display().to_string());
                        toasts.push("Copied");
                    }
                    None => {}
                }
            }
            ui::back_button(ui, &mut page, Page::Game);
        });
        if entries.is_empty() {
            return ui::empty_list(
                ui,
                "icons/eye",
                "There is no replay yet.\nEvery match that this computer runs to its end is recorded.",
            );
        }
        watches |= ui::list(ui, &mut selected, entries.len(), 54.0, |ui, index| {
            let Entry { path, written, words } = &mut entries[index];
            let (title, about) = words.get_or_insert_with(|| describe::<G>(path));
            ui::icon(ui, if archive.is_kept(path) { "icons/star" } else { "icons/eye" }, 34.0);
            let kept = if archive.is_kept(path) { "  ·  kept" } else { "" };
            ui::two_lines(ui, &*title, format!("{about}  ·  {}{kept}", ui::ago(*written)));
        });
        match watches.then(|| open_replay::<G>(&entries[*selected].path)) {
            Some(Ok(playback)) => {
                Viewer::open(playback, &mut commands);
                page.set(Page::Game);
            }
            Some(Err(failure)) => toasts.push(failure),
            None => {}
        }
    });
}
