//! The last thing that was refused, for whichever screen shows it.

use std::time::Instant;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use super::screen::{Dialog, Screen};
use super::source::GameEvent;

pub fn plugin(app: &mut App) {
    let forget = |mut last: ResMut<LastRefusal>| last.0 = None;
    let has_moved_on = state_changed::<Screen>.or_eager(state_changed::<Dialog>);
    app.init_resource::<LastRefusal>()
        .add_systems(Update, (forget.run_if(has_moved_on), note_refusals).chain());
}

#[derive(Resource, Default)]
pub struct LastRefusal(Option<(Phrase, Instant)>);

impl LastRefusal {
    /// Its words, if it came in the last so many seconds.
    pub fn within(&self, seconds: f32) -> Option<&Phrase> {
        self.0.as_ref().filter(|last| last.1.elapsed().as_secs_f32() < seconds).map(|last| &last.0)
    }

    /// Shows it, if there is one on this screen.
    pub fn show(&self, ui: &mut egui::Ui) -> bool {
        self.0.as_ref().map(|last| ui::problem(ui, &last.0)).is_some()
    }
}

fn note_refusals(mut events: MessageReader<GameEvent>, mut last: ResMut<LastRefusal>) {
    for event in events.read() {
        if let GameEvent::Refused(words) = event {
            last.0 = Some((words.clone(), Instant::now()));
        }
    }
}
