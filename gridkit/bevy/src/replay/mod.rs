//! The list of a game's replays, and the viewer that plays one.
//!
//! While there is a [`Viewer`], the game shows [`Viewer::game`] on its usual board and calls
//! [`Viewer::show`] for the controls.

mod list;
mod viewer;

use bevy::prelude::*;
use gridkit::replay::Replayable;
use gridkit_host::Archive;

pub use viewer::{SPEEDS, Viewer};

use crate::shell::{Identity, Overlays, Page, SettingsDialog, Toasts};
use crate::ui::EguiPrimaryContextPass;

/// Moves the viewer on, in `PreUpdate`. Read it after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advancing;

#[derive(Resource)]
struct Replays(Archive);

/// Gives the app of a [`Shell`](crate::shell::Shell) its replays, and returns where to record.
pub fn install<G: Replayable<Event: Send + Sync>>(app: &mut App) -> Archive {
    let identity = app.world().resource::<Identity>();
    let archive = identity.common.archive(identity.id);
    app.insert_resource(Replays(archive.clone()))
        .add_systems(PreUpdate, (advance::<G>, report_problems).in_set(Advancing))
        .add_systems(OnEnter(Page::Replays), list::refresh)
        .add_systems(
            EguiPrimaryContextPass,
            list::show::<G>.after(Overlays).run_if(in_state(Page::Replays)),
        );
    archive
}

fn advance<G: Replayable<Event: Send + Sync>>(
    mut commands: Commands,
    mut viewer: If<ResMut<Viewer<G>>>,
    mut page: ResMut<NextState<Page>>,
    (time, settings): (Res<Time>, Res<SettingsDialog>),
) {
    if viewer.is_closed {
        commands.remove_resource::<Viewer<G>>();
        page.set(Page::Replays);
    } else {
        viewer.advance(if settings.is_open() { 0.0 } else { time.delta_secs() });
    }
}

fn report_problems(replays: Res<Replays>, mut toasts: ResMut<Toasts>) {
    toasts.extend(replays.0.take_problem());
}

/// Minutes and seconds.
fn clock<G: Replayable>(ticks: gridkit::Tick) -> String {
    crate::ui::clock(ticks.0 / u64::from(G::TICKS_PER_SECOND))
}
