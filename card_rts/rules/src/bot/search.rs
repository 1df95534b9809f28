//! Looking ahead: a portfolio search. Each of a few plans is played forward on a copy of the
//! match, against a plain opponent, and the move of the plan that ends best is made.
//!
//! Its work is bounded by the number of plans and the bot's `foresight`, and never by a clock.

use super::evaluation::forecast;
use super::{Bot, Move, scaled};
use crate::catalog::{Strength, Style};
use crate::{Match, Seat, TICKS_A_SECOND, UNIT};

/// The weights of attack, economy, defence and Power that do best against the plain bots. A bot that looks
/// ahead moves its style two thirds of the way to them.
const STRONG_STYLE: [i64; 4] = [65, 165, 45, 85];
/// Each plan's weights, in percent of those: carry on, attack, and go for Power. The first wins a tie.
const PLANS: [[i64; 4]; 3] = [[100, 100, 100, 100], [250, 60, 100, 70], [30, 100, 100, 200]];
/// The most seconds of production that a town is credited with at the end of a plan.
const HORIZON: i64 = 300;
/// What stores count for then, in percent of their worth: Power, and any other.
const POWER_WEIGHT: i64 = 150;
const STORE_WEIGHT: i64 = 55;
/// Seconds between the looks of each side on the copy.
const THINK: u32 = 3;
/// More than any town is worth.
const WIN: i64 = 1 << 56;

impl Bot {
    pub(super) fn search(&self, game: &Match, seat: Seat) -> Option<Move> {
        let plans = PLANS.map(|weights| self.plan(weights));
        let moves = plans.each_ref().map(|plan| plan.judge(game, seat));
        if moves.iter().all(|other| *other == moves[0]) {
            return moves[0];
        }
        let mut start = game.seen_by(seat);
        start.is_rough = true;
        let rival = self.likely_rival(&start, seat.other());
        let mut best = (i64::MIN, None);
        for (plan, first) in plans.iter().zip(moves) {
            let value =
                play_out(start.clone(), seat, first, [plan, &rival], self.strength.foresight);
            best = if value > best.0 { (value, first) } else { best };
        }
        best.1
    }

    fn plan(&self, weights: [i64; 4]) -> Self {
        let own = [self.style.attack, self.style.economy, self.style.defence, self.style.power];
        let [attack, economy, defence, power] = std::array::from_fn(|index| {
            (own[index] + 2 * STRONG_STYLE[index]) * weights[index] / 300
        });
        let style = Style { attack, economy, defence, power, ..self.style.clone() };
        Self { strength: Strength { error: 0, alert: 100, ..self.strength.clone() }, style }
    }

    /// An opponent who attacks as readily as this one has so far.
    fn likely_rival(&self, game: &Match, rival: Seat) -> Self {
        let (side, catalog) = (game.side(rival), game.catalog());
        let plays = |attacks: bool| {
            side.cards
                .iter()
                .filter(|&&id| catalog[id].strike.is_some() == attacks)
                .map(|id| side.uses[id.0].0)
                .sum::<i64>()
        };
        let attack = (40 + 600 * (plays(true) + 1) / (plays(false) + 10)).min(170);
        Self {
            style: Style { attack, economy: 115, defence: 100, power: 100, ..self.style.clone() },
            strength: Strength { error: 0, alert: 100, foresight: 0, ..self.strength.clone() },
        }
    }
}

/// How the match stands for `seat` after its move and so many seconds of both bots' play.
fn play_out(
    mut game: Match,
    seat: Seat,
    first: Option<Move>,
    [own, rival]: [&Bot; 2],
    foresight: u32,
) -> i64 {
    let (mut events, mut next) = (Vec::new(), first.map(|first| (seat, first)));
    for second in 1..=foresight {
        if let Some((seat, Move { card, target })) = next {
            game.play(seat, card, target, &mut events);
        }
        events.clear();
        game.advance(10, &mut events);
        if let Some(outcome) = game.outcome() {
            let haste = WIN - i64::from(second);
            return outcome.winner.map_or(0, |winner| if winner == seat { haste } else { -haste });
        }
        next = match second % THINK {
            0 => own.judge(&game, seat).map(|chosen| (seat, chosen)),
            1 => rival.judge(&game, seat.other()).map(|chosen| (seat.other(), chosen)),
            _ => None,
        };
    }
    // Attacks that are paid for still land.
    while game.outcome().is_none()
        && game.sides.iter().any(|side| {
            side.incoming.iter().any(|attack| attack.lands.0 < game.now.0 + 20 * TICKS_A_SECOND)
        })
    {
        game.advance(10, &mut events);
    }
    match game.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) => {
            if winner == seat {
                WIN / 2
            } else {
                -WIN / 2
            }
        }
        None => town_worth(&game, seat) - town_worth(&game, seat.other()),
    }
}

/// Its stores, and what it will make while there is time to use it.
fn town_worth(game: &Match, seat: Seat) -> i64 {
    let (catalog, holdings) = (game.catalog(), game.side(seat).holdings());
    let (flow, power) = (forecast(catalog, holdings), &catalog[catalog.power]);
    let held = Seat::BOTH.map(|seat| game.side(seat).holdings().amount(catalog.power));
    let nearness = held.map(|held| {
        scaled(held - power.start, 100, power.max - power.start).max(scaled(
            power.start - held,
            100,
            power.start,
        ))
    });
    let left = (game.deadline() - game.now)
        .0
        .cast_signed()
        .min(HORIZON * 10 * (110 - nearness[0].max(nearness[1])) / 110);
    let resources =
        catalog.all_goods().take_while(|good| good.1.is_resource()).map(|(id, good)| {
            let made = scaled(flow.rate(id), left, 1);
            let worth = scaled(
                scaled(
                    holdings.parts(id),
                    if id == catalog.power { 100 } else { STORE_WEIGHT },
                    100,
                ) + made,
                good.worth(),
                UNIT / 100,
            );
            if id == catalog.power { scaled(worth, POWER_WEIGHT, 100) } else { worth }
        });
    let goals = catalog.terms.goals.iter().map(|&(good, amount)| {
        scaled(power.max * power.worth() * 100, holdings.amount(good), amount)
    });
    resources.chain(goals).sum()
}
