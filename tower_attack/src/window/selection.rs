//! What the player has picked or is aiming, and the last thing that they were told.

use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::flow::{Answer, GameEvent};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Event, Forecast, Game};

/// Seconds for which a message is shown.
const MESSAGE_TIME: f32 = 4.0;

pub fn plugin(app: &mut App) {
    let is_not_aiming = |selection: Res<Selection>| selection.aiming.is_none();
    let systems = (follow_the_game, forecast).chain().run_if(resource_exists::<Current<Game>>);
    app.init_resource::<Selection>()
        .init_resource::<Advice>()
        .add_observer(reset)
        .add_systems(Update, systems)
        .configure_sets(FixedUpdate, SourceSystems.run_if(is_not_aiming));
}

#[derive(Resource, Default)]
pub struct Selection {
    pub wave: usize,
    pub kind: usize,
    /// A place in the wave. With none, orders are about the last.
    pub slot: Option<usize>,
    /// The ability being aimed, and the tile.
    pub aiming: Option<(usize, Pos)>,
    pub shows_ranges: bool,
}

#[derive(Resource, Default)]
pub struct Advice {
    /// The autopilot's orders, while they are on offer.
    pub hint: Option<Vec<Command>>,
    /// Words under the board, and the seconds that they have left.
    pub message: Option<(Phrase, f32)>,
    /// What awaits the selected type in the selected wave, between releases.
    pub forecast: Option<Forecast>,
    /// The wave, type and release that the forecast is for.
    forecast_for: Option<(usize, usize, u32)>,
}

impl Advice {
    pub fn say(&mut self, text: impl Into<Phrase>) {
        self.message = Some((text.into(), MESSAGE_TIME));
    }
}

fn reset(
    _: On<MatchBegan>,
    mut commands: Commands,
    game: Res<Current<Game>>,
    mut speed: ResMut<PlaySpeed>,
) {
    commands.insert_resource(Selection::default());
    commands.insert_resource(Advice::default());
    // A save in mid-release waits for its player.
    speed.is_paused |= game.takes_requests() && game.is_running();
}

fn follow_the_game(
    (mut answers, mut events): (MessageReader<Answer<Game>>, MessageReader<GameEvent<Game>>),
    (mut selection, mut advice): (ResMut<Selection>, ResMut<Advice>),
    mut speed: ResMut<PlaySpeed>,
    time: Res<Time>,
) {
    advice.message.take_if(|message| {
        message.1 -= time.delta_secs();
        message.1 <= 0.0
    });
    for answer in answers.read() {
        (advice.hint, advice.message) = (None, None);
        match *answer {
            Answer::Applied(Command::Enlist { wave, kind }, _) => {
                (selection.wave, selection.kind, selection.slot) = (wave, kind, None);
            }
            Answer::Applied(Command::Reorder { to, .. }, _) => selection.slot = Some(to),
            Answer::Applied(Command::Use { .. }, _) => selection.aiming = None,
            Answer::Applied(Command::Release, _) => speed.is_paused = false,
            Answer::Applied(..) => {}
            Answer::Refused(refusal) => advice.say(refusal),
        }
    }
    if events.read().any(|event| matches!(event.0, Event::ReleaseOver | Event::Ended(_))) {
        (selection.slot, selection.aiming) = (None, None);
    }
}

fn forecast(game: Res<Current<Game>>, selection: Res<Selection>, mut advice: ResMut<Advice>) {
    let is_planning = !game.is_running() && game.outcome().is_none();
    let wanted = is_planning.then_some((selection.wave, selection.kind, game.releases()));
    if std::mem::replace(&mut advice.forecast_for, wanted) != wanted {
        advice.forecast = wanted.and_then(|(wave, kind, _)| game.forecast(wave, kind));
    }
}
