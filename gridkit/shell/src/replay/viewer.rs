//! Playing, pausing and seeking one replay.

use std::time::{Duration, Instant};

use crate::tr;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use gridkit::Tick;
use gridkit::phrase;
use gridkit::replay::{Playback, Recording, Replayable};

use crate::flow::{Current, GameEvent, PlaySpeed, Rules, SourceSystems};
use crate::systems::remove;
use crate::ui::{self, BottomBar, EguiPrimaryContextPass, Gui, KeyButton};
use crate::{Interface, Page};

/// Seconds that an arrow key jumps.
const JUMP: u64 = 5;
/// A long seek takes this much of each frame.
const SEEK_TIME: Duration = Duration::from_millis(40);

pub(super) fn plugin<G: Rules>(app: &mut App) {
    let is_open = resource_exists::<Viewer<G>>;
    app.add_systems(PreUpdate, seek::<G>.in_set(SourceSystems).run_if(is_open))
        .add_systems(FixedUpdate, step::<G>.in_set(SourceSystems).run_if(is_open))
        .add_systems(
            OnExit(Page::Game),
            (remove::<Viewer<G>>, remove::<Current<G>>, remove::<BottomBar>),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_controls::<G>.after(Interface::Dialogs).before(Interface::Screen).run_if(is_open),
        );
}

/// The replay that is being watched.
#[derive(Resource)]
pub struct Viewer<G: Rules> {
    playback: Playback<G>,
    sought: Option<Tick>,
}

impl<G: Rules> Viewer<G> {
    pub(super) fn open(playback: Playback<G>, commands: &mut Commands) {
        commands.insert_resource(Self { sought: Some(playback.first_tick()), playback });
        commands.insert_resource(PlaySpeed::default());
        commands.insert_resource(BottomBar(48.0));
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording<G> {
        self.playback.recording()
    }

    /// Whether it has reached its end.
    pub fn is_over(&self) -> bool {
        self.playback.is_over()
    }
}

fn seek<G: Rules>(mut commands: Commands, mut viewer: ResMut<Viewer<G>>) {
    let (Viewer { playback, sought }, began) = (&mut *viewer, Instant::now());
    let Some(tick) = *sought else { return };
    while sought.is_some() && began.elapsed() < SEEK_TIME {
        playback.seek(tick.min(playback.game().now() + Tick(50)));
        sought.take_if(|_| playback.game().now() >= tick || playback.is_over());
    }
    commands.queue(Current::replace(playback.game().clone(), false));
}

fn step<G: Rules>(
    mut viewer: ResMut<Viewer<G>>,
    mut current: If<ResMut<Current<G>>>,
    mut events: MessageWriter<GameEvent<G>>,
) {
    if viewer.sought.is_none() && !viewer.is_over() {
        events.write_batch(viewer.playback.step().into_iter().map(GameEvent));
        current.game.clone_from(viewer.playback.game());
    }
}

fn show_controls<G: Rules>(
    mut gui: Gui,
    mut viewer: ResMut<Viewer<G>>,
    (mut speed, mut page): (ResMut<PlaySpeed>, ResMut<NextState<Page>>),
) {
    let Viewer { playback, sought } = &mut *viewer;
    let (first, end, is_over) =
        (playback.first_tick(), playback.recording().end(), playback.is_over());
    let (before, jump) =
        (sought.unwrap_or(playback.game().now()), Tick(JUMP * u64::from(G::TICKS_PER_SECOND)));
    let mut now = before;
    gui.bottom_bar(|ui| {
        let label = if speed.is_paused { phrase!("viewer-play") } else { phrase!("viewer-pause") };
        let button =
            KeyButton::new(if is_over { phrase!("viewer-again") } else { label }, Key::Space);
        if button.primary(true).min_size(128.0, 34.0).show(ui) {
            (speed.is_paused, *sought) = (!speed.is_paused && !is_over, is_over.then_some(first));
        }
        if KeyButton::new(phrase!("viewer-speed", rate = speed.rate()), Key::S)
            .min_size(124.0, 34.0)
            .show(ui)
        {
            speed.step = (speed.step + 1) % (PlaySpeed::FASTEST + 1);
        }
        ui::from_the_right(ui, |ui| {
            if KeyButton::new(phrase!("viewer-leave"), Key::Escape).show(ui) {
                page.set(Page::Replays);
            }
            if is_over && !playback.is_verified() {
                ui.colored_label(ui::DANGER, tr!(ui, "viewer-differs"));
            }
            let time = format!("{} / {}", clock::<G>(now), clock::<G>(end));
            ui.add_sized([104.0, 34.0], egui::Label::new(time));
            if KeyButton::new(phrase!("viewer-forward", seconds = JUMP), Key::ArrowRight).show(ui) {
                now = (now + jump).min(end);
            }
            ui.spacing_mut().slider_width = ui.available_width() - 100.0;
            let slider = egui::Slider::new(&mut now.0, first.0..=end.0.max(first.0));
            ui.add(slider.show_value(false).smart_aim(false));
            if KeyButton::new(phrase!("viewer-back", seconds = JUMP), Key::ArrowLeft).show(ui) {
                now = (now - jump).max(first);
            }
        });
    });
    if now != before {
        *sought = Some(now);
    }
}

/// Minutes and seconds.
pub(super) fn clock<G: Replayable>(ticks: Tick) -> String {
    ui::clock(ticks.0 / u64::from(G::TICKS_PER_SECOND))
}
