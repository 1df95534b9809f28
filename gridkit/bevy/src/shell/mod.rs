//! What surrounds every game: its content and the reloading of it, the Mods screen, settings, sound.
//!
//! [`Shell::open`] makes the app. The game puts its interface in [`GameInterface`], keeps
//! [`Activity`] up to date, and takes new content from [`Reloaded`].

mod library;
mod mods;
mod notices;
mod pace;
mod settings;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::{self, Key};
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::{CommonArgs, Failure};

pub(crate) use library::Library;
pub use library::{Reloaded, Reloading};
pub(crate) use notices::offer;
pub use notices::{Toasts, offer_restart};
pub use pace::Activity;
pub use settings::{Preferences, SettingsDialog};

use crate::sound::Sounds;
use crate::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};
use crate::{Art, editor};

/// What a game tells the shell. `T` is its content, ready to play with.
pub struct Shell<T> {
    id: &'static str,
    title: &'static str,
    accent: egui::Color32,
    load: Load<T>,
    keys: &'static [(Key, &'static str)],
    files: (Option<PathBuf>, &'static str),
}

/// Reports what is faulty, and gives `None` if that leaves no game.
pub type Load<T> = fn(&Content, &Art, &mut Report) -> Option<T>;

/// Whose screen is shown. On leaving [`Page::Game`], a game ends whatever it was playing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    /// One of the game's own.
    #[default]
    Game,
    /// The list of mods.
    Mods,
    /// The list of replays.
    Replays,
    /// The level editor.
    Editor,
}

/// The game's interface systems. They run on [`Page::Game`], after the shell's dialogs.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameInterface;

/// What is drawn over any page, and takes keys first.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Overlays;

/// Which game this is, and where its player's files are.
#[derive(Resource)]
pub(crate) struct Identity {
    pub id: &'static str,
    pub title: &'static str,
    pub common: CommonArgs,
    /// 1, unless other windows of this game use the same data directory.
    pub copy: u32,
    _lock: Option<std::fs::File>,
}

/// Loads a game's pictures, and checks the sounds.
pub fn load_art(content: &Content, game: &str, report: &mut Report) -> Art {
    load_media(content, game, report).0
}

fn load_media(content: &Content, game: &str, report: &mut Report) -> (Art, Sounds) {
    (Art::load_game(content, game, report), Sounds::load(content, report))
}

impl<T: Send + Sync + 'static> Shell<T> {
    /// `id` names the game's folder, in the content and in the data directory.
    pub fn new(
        id: &'static str,
        title: &'static str,
        accent: egui::Color32,
        load: Load<T>,
    ) -> Self {
        Self { id, title, accent, load, keys: &[], files: (None, "") }
    }

    /// The keys that the settings offer to change, each with what it does.
    pub fn with_keys(self, keys: &'static [(Key, &'static str)]) -> Self {
        Self { keys, ..self }
    }

    /// Also reads the files in `folder`, as if a last mod had them in its folder `place`.
    pub fn with_files(self, folder: Option<PathBuf>, place: &'static str) -> Self {
        Self { files: (folder, place), ..self }
    }

    /// Loads the content and opens the window. If mods leave no game, it starts without them.
    ///
    /// # Errors
    /// If a `--mod` is not a folder, or there is no display.
    pub fn open(self, common: &CommonArgs) -> Result<(App, T), Failure> {
        let (mut app, content) = library::open(&self, common)?;
        let (copy, lock) = claim(&common.data_dir().join(self.id));
        let mut toasts = Toasts::default();
        if copy > 1 {
            toasts.push(format!(
                "{} is open already. Both windows share saves and settings.",
                self.title
            ));
        }
        let (preferences, problem) = Preferences::load(common);
        toasts.extend(problem.map(|problem| {
            let problem = problem.to_string();
            format!(
                "The settings are left as they are, and the defaults are used: {}",
                problem.lines().next().unwrap_or_default()
            )
        }));
        app.insert_resource(Identity {
            id: self.id,
            title: self.title,
            common: common.clone(),
            copy,
            _lock: lock,
        })
        .insert_resource(toasts)
        .insert_resource(preferences)
        .insert_resource(SettingsDialog::new(self.keys))
        .init_state::<Page>()
        .configure_sets(
            EguiPrimaryContextPass,
            GameInterface.after(Overlays).run_if(in_state(Page::Game)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_doors
                .after(GameInterface)
                .run_if(in_state(Page::Game).and_then(resource_equals(Activity::Title))),
        )
        .add_systems(Update, pass_on_closing)
        .add_plugins((
            mods::plugin,
            notices::plugin,
            pace::plugin,
            settings::plugin,
            crate::sound::plugin,
        ));
        Ok((app, content))
    }
}

/// The lowest number that no other window has, and the lock that keeps it.
fn claim(folder: &std::path::Path) -> (u32, Option<std::fs::File>) {
    // A folder that cannot be written is reported when something is to be stored in it.
    let _ = std::fs::create_dir_all(folder);
    let mut number = 1;
    loop {
        let Ok(file) = std::fs::File::create(folder.join(format!(".window-{number}.lock"))) else {
            return (number, None);
        };
        match file.try_lock() {
            Err(std::fs::TryLockError::WouldBlock) => number += 1,
            _ => return (number, Some(file)),
        }
    }
}

/// A game's dialogs do not run on the shell's pages, and it may want to ask before it closes.
fn pass_on_closing(
    mut commands: Commands,
    mut requests: MessageReader<WindowCloseRequested>,
    (page, mut next): (Res<State<Page>>, ResMut<NextState<Page>>),
    mut held: Local<Option<WindowCloseRequested>>,
) {
    let request = requests.read().last().cloned();
    if *page.get() != Page::Game {
        *held = request.or(held.take());
        if held.is_some() {
            next.set(Page::Game);
        }
    } else if let Some(request) = held.take() {
        commands.write_message(request);
    }
}

/// The title screen's ways to the shell's pages.
fn show_doors(
    mut gui: Gui,
    mut page: ResMut<NextState<Page>>,
    mut settings: ResMut<SettingsDialog>,
    workshop: Option<Res<editor::Workshop>>,
) {
    let area = egui::Area::new("doors".into()).anchor(egui::Align2::RIGHT_BOTTOM, [-16.0, -16.0]);
    area.order(egui::Order::Background).fade_in(false).show(&gui.ctx(), |ui| {
        ui::card().inner_margin(8).show(ui, |ui| {
            ui.horizontal(|ui| {
                let editor = workshop.map(|_| ("Editor", Key::E, Page::Editor));
                let others = [("Replays", Key::R, Page::Replays), ("Mods", Key::D, Page::Mods)];
                for (label, key, door) in editor.into_iter().chain(others) {
                    if KeyButton::new(label, key).show(ui) {
                        page.set(door);
                    }
                }
                if KeyButton::new("Settings", settings::KEY).show(ui) {
                    settings.open();
                }
            });
        });
    });
}

/// The button that leaves one of the shell's pages.
pub(crate) fn back_button(ui: &mut egui::Ui, page: &mut NextState<Page>) {
    if KeyButton::new("Back", Key::Escape).min_size(110.0, 40.0).show(ui) {
        page.set(Page::Game);
    }
}
