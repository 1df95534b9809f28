//! The game's window. Only commands and ticks change the game; views read it.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod autosave;
mod dialogs;
mod editor;
mod facts;
mod home;
mod menu;
mod play;
mod renewal;
mod siege;
mod sounds;
mod stage;

use std::path::Path;

use bevy::prelude::*;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_bevy::egui::Color32;
use gridkit_bevy::replay::{Advancing, Viewer};
use gridkit_bevy::shell::{self, Activity, GameInterface, Page, Reloading, Shell};
use gridkit_bevy::ui::EguiPrimaryContextPass;
use gridkit_bevy::{Art, Framing};
use gridkit_host::{CommonArgs, Failure};
use tower_attack_rules::{Catalog, Game, Level};

use autosave::Autosaver;
use home::{Home, Origin};
use siege::Siege;

const ACCENT: Color32 = Color32::from_rgb(0xff, 0x9a, 0x4d);
const GOLD: Color32 = Color32::from_rgb(0xf5, 0xc8, 0x42);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Campaign,
    NewGame,
    Files,
    Load,
    Play,
}

/// The order of the interface: dialogs are over everything, and take keys first.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Interface {
    Dialogs,
    Screen,
}

pub fn load_art(content: &Content, report: &mut Report) -> Art {
    shell::load_art(content, crate::GAME, report)
}

pub fn run(play: Option<&Path>, common: CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("error");
    let load = |content: &Content, art: &Art, report: &mut Report| {
        let catalog = Catalog::load(content, report)?;
        // A missing picture shows in magenta, and is no reason to keep the last content.
        let mut missing = Report::new();
        catalog.check_pictures(content, |stem| art.has(&format!("art/{stem}")), &mut missing);
        report.append(missing.into_warnings());
        Some(catalog)
    };
    let (mut app, catalog) = Shell::new(crate::GAME, "Tower Attack", ACCENT, load)
        .with_keys(play::KEYS)
        .open(&common)?;
    gridkit_bevy::editor::install(&mut app, editor::workshop(&catalog));
    let mut home = Home::new(common, catalog, gridkit_bevy::replay::install::<Game>(&mut app));
    if let Some(name) = play {
        let opened = crate::files::open_by_name(name, &home.catalog, &home.common);
        home.take_up(opened, name);
    }

    let takers = (
        renewal::take_content,
        renewal::watch_file,
        open_dropped_files.run_if(in_state(Page::Game)),
        editor::try_out,
        follow_replay,
        begin_sieges,
    );
    app.insert_resource(home)
        .init_state::<Screen>()
        .configure_sets(
            EguiPrimaryContextPass,
            (Interface::Dialogs, Interface::Screen).chain().in_set(GameInterface),
        )
        .add_systems(PreUpdate, takers.chain().after(Reloading).after(Advancing))
        .add_systems(Update, note_activity)
        .add_systems(OnExit(Page::Game), |mut next: ResMut<NextState<Screen>>| {
            next.set(Screen::Title);
        })
        .add_systems(
            Update,
            (siege::advance, sounds::listen, stage::systems())
                .chain()
                .before(Framing)
                .run_if(in_state(Screen::Play)),
        )
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Siege>();
        })
        .add_plugins((dialogs::plugin, menu::plugin, play::plugin));
    gridkit_bevy::run(app)
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut home: ResMut<Home>,
    (mut siege, viewer): (Option<ResMut<Siege>>, Option<Res<Viewer<Game>>>),
) {
    for drop in drops.read().filter(|_| viewer.is_none()) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && siege.as_mut().is_none_or(|siege| home.autosave(siege))
        {
            home.open(path_buf);
        }
    }
}

fn begin_sieges(
    mut commands: Commands,
    mut home: ResMut<Home>,
    mut next: ResMut<NextState<Screen>>,
    mut count: Local<u32>,
) {
    if let Some(game) = home.upcoming.take() {
        *count += 1;
        let newest = renewal::newest(&home, game.level()).ok().flatten();
        let is_kept = matches!(home.origin, Origin::Content | Origin::File(_));
        let mut siege =
            Siege::new(game, *count, is_kept.then(|| Autosaver::new(home.saves.clone())));
        siege.renew(newest);
        // A save counts though its level has changed since, as a running siege does.
        let is_this = |level: &std::sync::Arc<Level>| match home.origin {
            Origin::Content => level.name == siege.game.level().name,
            Origin::File(_) => level == siege.game.level(),
            Origin::Editor | Origin::Replay => false,
        };
        siege.is_in_campaign = home.catalog.campaign().iter().any(is_this);
        commands.insert_resource(siege);
        (*next).set_if_neq(Screen::Play);
    }
}

/// Shows the replay that is being watched as a siege that takes no orders.
fn follow_replay(
    mut viewer: If<ResMut<Viewer<Game>>>,
    siege: Option<ResMut<Siege>>,
    mut home: ResMut<Home>,
    mut cuts: Local<u32>,
) {
    let is_cut = std::mem::replace(&mut *cuts, viewer.cuts()) != viewer.cuts();
    let Some(mut siege) = siege.filter(|_| !is_cut) else {
        (home.upcoming, home.origin) = (Some(viewer.game().clone()), Origin::Replay);
        return;
    };
    siege.events = viewer.take_events();
    siege.speed = siege::SPEEDS.iter().position(|&speed| speed == viewer.rate()).unwrap_or(0);
    siege.paused = false;
    siege.game.clone_from(viewer.game());
}

fn note_activity(screen: Res<State<Screen>>, mut activity: ResMut<Activity>) {
    activity.set_if_neq(match screen.get() {
        Screen::Play => Activity::Playing,
        Screen::Title => Activity::Title,
        _ => Activity::Menu,
    });
}
