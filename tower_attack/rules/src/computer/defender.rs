//! The computer as the defender.

use std::sync::Arc;

use super::{counters, coverage, expert};
use crate::{Command, Difficulty, Game, Level, Side};

/// Builds by itself, and gives hints. It keeps no state: the same game always gets the same orders.
#[derive(Clone, Copy, Debug)]
pub struct Defender(pub Difficulty);

impl Defender {
    /// The orders for the defender's turn, ending in [`Command::EndTurn`]; none at any other time.
    /// They do not depend on what the attacker has queued.
    pub fn plan(self, game: &Game) -> Vec<Command> {
        if !game.is_defenders_turn() {
            return Vec::new();
        }
        let mut trial = game.without_queue();
        trial.difficulty = self.0;
        let mut orders = match self.0 {
            Difficulty::Expert => expert::plan(&mut trial, expert::WORK),
            _ => coverage::spend(&mut trial),
        };
        orders.push(Command::EndTurn(Some(trial.rng)));
        orders
    }

    /// Plays the defender's turn at the game's difficulty, if it is due. Returns the orders it gave.
    pub fn take_turn(game: &mut Game) -> Vec<Command> {
        let mut orders = Self(game.difficulty()).plan(game);
        orders.retain(|order| game.try_to(order));
        orders
    }

    /// One of the defender's abilities that is worth using now.
    pub fn suggest_ability(game: &Game) -> Option<Command> {
        let charges = game.charges_of(Side::Defender);
        let usable = (0..charges.len()).filter(|&ability| charges[ability] > 0);
        let mut orders = usable.filter_map(|ability| {
            Some(Command::Counter { ability, at: counters::aim(game, ability)? })
        });
        orders.find(|order| game.check(order).is_ok())
    }
}

impl Game {
    /// A game in which the computer has built, and the player may release.
    pub fn new(level: Arc<Level>, difficulty: Difficulty, seed: u64) -> Self {
        let mut game = Self::open(level, difficulty, seed, Side::Attacker);
        Defender::take_turn(&mut game);
        game
    }
}
