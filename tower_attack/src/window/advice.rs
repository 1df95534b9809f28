//! What the game tells the player: the last refusal, the hint, and what their plans would come to.

use std::collections::VecDeque;

use bevy::prelude::*;
use gridkit::{Pos, Simulation, Tick};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Autopilot, Command, Forecast, Game, Refusal, Side, Tally};

use super::selection::{Selection, follow_the_game};
use super::shown::{Match, Replies, Shown};
use crate::tool::Tool;

/// Seconds for which a message is shown.
const MESSAGE_TIME: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_observer(|_: On<MatchBegan>, mut advice: ResMut<Advice>| *advice = Advice::default())
        .add_systems(Update, (take_replies, look_ahead).chain().after(follow_the_game))
        .add_systems(FixedUpdate, prompt.before(SourceSystems));
}

#[derive(Resource, Default)]
pub struct Advice {
    /// The computer's orders for the player, while they are on offer.
    pub hint: Option<Vec<Command>>,
    /// Words under the board, and the seconds that they have left.
    pub message: Option<(Phrase, f32)>,
    /// What awaits the selected type in the selected wave, between releases.
    pub forecast: Option<Forecast>,
    /// How the queued waves would fare.
    pub release: Option<Tally>,
    /// The routes after what the defender is placing, or why it cannot go there.
    pub placement: Option<Result<Vec<Vec<Pos>>, Refusal>>,
    /// What those three were worked out for.
    basis: Option<Basis>,
    /// The release that was last hinted at, and its waves.
    hinted: Option<(u32, Vec<VecDeque<usize>>)>,
    /// The player sends the hint's army, whose plan counts on abilities at certain ticks.
    is_guided: bool,
    prompted_at: Option<Tick>,
}

/// All that the forecasts depend on, within one match.
#[derive(PartialEq)]
struct Basis {
    choice: (Side, usize, usize, Option<(Tool, Pos)>),
    waves: Vec<VecDeque<usize>>,
    /// Each tower's tile, type and rank.
    towers: Vec<(Pos, usize, u8)>,
    walls: Vec<Pos>,
    releases: u32,
    budget: u32,
}

impl Advice {
    pub fn say(&mut self, text: impl Into<Phrase>) {
        self.message = Some((text.into(), MESSAGE_TIME));
    }

    /// Offers these orders, which lack the one that ends the player's turn.
    pub fn offer(&mut self, game: &Game, orders: Vec<Command>) {
        let mut after = game.clone();
        for order in &orders {
            _ = after.apply(order);
        }
        (self.hint, self.hinted) = (Some(orders), Some((game.releases(), after.waves().to_vec())));
    }
}

fn take_replies(shown: Shown, mut replies: Replies, mut advice: ResMut<Advice>, time: Res<Time>) {
    advice.message.take_if(|message| {
        message.1 -= time.delta_secs();
        message.1 <= 0.0
    });
    for reply in shown.get().map(|shown| replies.read(shown)).unwrap_or_default() {
        (advice.hint, advice.message) = (None, None);
        if let Err(refusal) = reply {
            advice.say(refusal);
        }
    }
}

fn look_ahead(shown: Shown, selection: Res<Selection>, mut advice: ResMut<Advice>) {
    let Some(planned) =
        shown.get().filter(|it| !it.is_running() && !it.is_over() && shown.takes_requests())
    else {
        (advice.basis, advice.forecast, advice.release, advice.placement) =
            (None, None, None, None);
        return;
    };
    let (game, attacks) = (planned.siege(selection.side).game, selection.side == Side::Attacker);
    advice.is_guided = attacks
        && advice
            .hinted
            .as_ref()
            .is_some_and(|(releases, waves)| *releases == game.releases() && waves == game.waves());
    let basis = Basis {
        choice: (selection.side, selection.wave, selection.kind, selection.aiming),
        waves: game.waves().to_vec(),
        towers: game.towers().iter().map(|(_, pos, tower)| (pos, tower.kind, tower.rank)).collect(),
        walls: game.walls().keys().copied().collect(),
        releases: game.releases(),
        budget: game.budget(),
    };
    if advice.basis.as_ref() != Some(&basis) {
        advice.forecast = attacks.then(|| game.forecast(selection.wave, selection.kind)).flatten();
        advice.release = attacks.then(|| game.forecast_release()).flatten();
        advice.placement = selection.aiming.map(|(tool, at)| game.routes_after(&tool.command(at)));
        advice.basis = Some(basis);
    }
}

/// Aims each ability of the hint's plan at its tick. Aiming stops time until the player answers.
fn prompt(shown: Shown, mut advice: ResMut<Advice>, mut selection: ResMut<Selection>) {
    if let Some(Match::Siege(game)) = shown.get()
        && advice.is_guided
        && advice.prompted_at.replace(game.now()) != Some(game.now())
        && let Some(aim) = Autopilot::react(game).as_ref().and_then(Tool::of_ability)
    {
        (selection.aiming, selection.is_prompted) = (Some(aim), true);
    }
}
