//! The game's window. Only commands and ticks change the game; views read it.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod dialogs;
mod facts;
mod home;
mod menu;
mod play;
mod siege;
mod stage;

use std::path::Path;

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_bevy::egui::Color32;
use gridkit_bevy::ui::EguiPrimaryContextPass;
use gridkit_bevy::{Art, Framing};
use gridkit_host::{CommonArgs, Failure};
use tower_attack_rules::Catalog;

use home::Home;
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
    Art::load(content, &["common/icons", "tower_attack/art"], report)
}

pub fn run(play: Option<&Path>, common: CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("error");
    let mut report = Report::new();
    let content = common.content(&mut report)?;
    let (catalog, art) = (Catalog::load(&content, &mut report), load_art(&content, &mut report));
    gridkit_host::print_report(&report);
    let mut home = Home::new(common, catalog.ok_or_else(Failure::reported)?, &report);
    if let Some(name) = play {
        let opened = crate::files::open_by_name(name, &home.catalog, &home.common);
        home.take_up(opened);
    }

    let mut app = gridkit_bevy::window("Tower Attack", ACCENT, art)?;
    app.insert_resource(home)
        .init_state::<Screen>()
        .configure_sets(EguiPrimaryContextPass, (Interface::Dialogs, Interface::Screen).chain())
        .add_systems(PreUpdate, (open_dropped_files, begin_sieges).chain())
        .add_systems(Update, set_pace.run_if(state_changed::<Screen>))
        .add_systems(
            Update,
            (siege::advance, stage::systems())
                .chain()
                .before(Framing)
                .run_if(in_state(Screen::Play)),
        )
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Siege>();
        })
        .add_plugins((dialogs::plugin, menu::plugin, play::plugin));
    app.run();
    Ok(())
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut home: ResMut<Home>,
    siege: Option<Res<Siege>>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && siege.as_ref().is_none_or(|siege| home.autosave(&siege.game))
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
        commands.insert_resource(Siege::new(game, *count));
        (*next).set_if_neq(Screen::Play);
    }
}

fn set_pace(screen: Res<State<Screen>>, mut settings: ResMut<WinitSettings>) {
    *settings = gridkit_bevy::pace(*screen.get() == Screen::Play);
}
