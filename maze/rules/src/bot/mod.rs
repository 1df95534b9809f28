//! Computer players. They see a [`View`], fog included, and answer with a player's own actions.

mod dodge;
mod target;

use gridkit::path::DistanceField;
use gridkit::{Dir, Pos, Rng, Tick};
use serde::{Deserialize, Serialize};

use crate::check::KnownState;
use crate::{Action, PlayerId, Tile, View};
use target::Targets;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// Fetches whichever key is nearest, dawdles, and notices guards late.
    Easy,
    /// Takes the shortest way at full pace, and thinks ahead about guards.
    Strong,
}

impl Skill {
    /// Both strengths.
    pub const ALL: [Self; 2] = [Self::Easy, Self::Strong];

    /// The word that is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Strong => "strong",
        }
    }
}

/// One computer player in one game.
#[derive(Clone, Debug)]
pub struct Bot {
    id: PlayerId,
    skill: Skill,
    rng: Rng,
    targets: Targets,
    wakes_at: Tick,
    /// The present goal, the nearest that the bot has been to it, and the turns since then.
    striving: (Pos, u32, u32),
}

impl Bot {
    /// A bot that plays as `id`.
    pub fn new(id: PlayerId, skill: Skill, seed: u64) -> Self {
        let striving = (Pos::default(), u32::MAX, 0);
        Self {
            id,
            skill,
            rng: Rng::new(seed),
            targets: Targets::default(),
            wakes_at: Tick(0),
            striving,
        }
    }

    /// Whether [`Bot::think`] may have anything to say at `now`.
    pub fn is_due(&self, now: Tick) -> bool {
        now >= self.wakes_at
    }

    /// The actions to apply now, in order.
    pub fn think(&mut self, view: &View) -> Vec<Action> {
        // Acting just after the guards do leaves the longest time in which their moves are known.
        let (start, delay) =
            (view.progress.starts_at.unwrap_or_default(), view.setup.delay.0.max(1));
        self.wakes_at = if view.now < start {
            start
        } else {
            start + Tick(((view.now - start).0 / delay + 1) * delay)
        };
        let Some((pos, me)) = view.find(self.id) else { return Vec::new() };
        if view.check(self.id, Action::Stop).is_err() || view.now < me.ready_at {
            return Vec::new();
        }
        let threatened = view.guards.iter().any(|seen| seen.pos.manhattan(pos) <= 2);
        if self.skill == Skill::Easy && !threatened && self.rng.percent(25) {
            return Vec::new();
        }

        let goal = self.targets.next(view, pos, me.keys, self.skill);
        let face = |dir: Dir, then: Action| [Action::turns(me.facing, dir), &[then]].concat();
        let use_up = |dir: Dir| match view.tile(pos.step(dir)) {
            Tile::Key => Some(face(dir, Action::Take)),
            Tile::Gate if me.keys > 0 => Some(face(dir, Action::Open)),
            _ => None,
        };
        let field = DistanceField::new(view.tiles.size(), [goal], |pos| {
            pos == goal || view.tile(pos).is_free()
        });
        let key_in_the_way =
            field.downhill(pos).filter(|&dir| view.tile(pos.step(dir)) == Tile::Key);
        if let Some(actions) = pos.dir_to(goal).or(key_in_the_way).and_then(use_up) {
            // That takes no time, so there is still a step to decide on.
            self.wakes_at = view.now;
            return actions;
        }

        let foresight = if self.skill == Skill::Strong { 12 } else { 3 };
        let impatience = self.impatience(goal, field.get(pos).unwrap_or(u32::MAX));
        dodge::best_move(view, self.id, pos, &field, foresight, impatience)
            .map_or_else(Vec::new, |dir| face(dir, Action::Step))
    }

    /// For how many turns the bot has got no nearer to its goal.
    fn impatience(&mut self, goal: Pos, distance: u32) -> u32 {
        let (old_goal, nearest, turns) = self.striving;
        let advanced = goal != old_goal || distance < nearest;
        self.striving =
            if advanced { (goal, distance, 0) } else { (goal, nearest, turns.saturating_add(1)) };
        self.striving.2
    }
}
