//! A versus match: its rounds, purses and verdict.

use std::cmp::Ordering;
use std::sync::Arc;

use gridkit::{Facts, Phrase, PlayerName, Simulation, Tick, phrase};
use serde::{Deserialize, Serialize};

use super::strength::Strength;
use crate::game::require;
use crate::terms::VersusTerms;
use crate::{Command, Difficulty, Event, Game, Level, Refusal, Side, TICKS_PER_SECOND, share};

/// One of a match's two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "neither has an advantage")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    /// Both.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other one.
    pub fn rival(self) -> Self {
        Self::ALL[1 - self.index()]
    }

    /// Whose keep it is in which this seat plays `side`.
    pub fn keep_for(self, side: Side) -> Self {
        if side == Side::Defender { self } else { self.rival() }
    }
}

/// A seat's command. [`Command::Release`] says that it is ready, and [`Command::GiveUp`] resigns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(pub Seat, pub Command);

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// This seat broke the other's gate.
    Breach(Seat),
    /// This seat's gate was the sounder after the last round.
    Outlasted(Seat),
    /// This seat's rival resigned or left.
    Resigned(Seat),
    /// Both gates fell at once, or were as sound as each other after the last round.
    Draw,
}

impl Verdict {
    /// Who won.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Breach(seat) | Self::Outlasted(seat) | Self::Resigned(seat) => Some(seat),
            Self::Draw => None,
        }
    }
}

/// Something that happened in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VersusEvent {
    /// At this seat's keep.
    Siege(Seat, Event),
    /// The planning of this round has begun, and incomes are paid.
    Planning(u8),
    /// Both armies are on their way.
    Battle,
    /// The match is over.
    Ended(Verdict),
}

/// One match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Versus {
    terms: VersusTerms,
    /// By the seat that defends each. A purse is the budget of its own keep, and the gold of the other.
    keeps: [Game; 2],
    incomes: [u32; 2],
    round: u8,
    now: Tick,
    /// When the planning ends. There is none in a battle.
    deadline: Option<Tick>,
    ready: [bool; 2],
    verdict: Option<Verdict>,
    /// What the players are called. No rule reads this.
    pub names: [String; 2],
}

impl Versus {
    /// A match at the planning of its first round. The map's `money` is each purse, and its `income`
    /// each income.
    pub fn new(map: &Level, terms: VersusTerms) -> Self {
        let level =
            Arc::new(Level { budget: map.money, income: 0, refund_percent: 0, ..map.clone() });
        let keep = Game::open(level, Difficulty::Hard, map.seed, Side::Attacker).undecided();
        let mut versus = Self {
            terms,
            keeps: [keep.clone(), keep],
            incomes: [map.income; 2],
            round: 0,
            now: Tick(0),
            deadline: None,
            ready: [false; 2],
            verdict: None,
            names: Default::default(),
        };
        versus.begin_planning();
        versus
    }

    /// Its terms.
    pub fn terms(&self) -> VersusTerms {
        self.terms
    }

    /// The siege that a seat defends.
    pub fn keep(&self, seat: Seat) -> &Game {
        &self.keeps[seat.index()]
    }

    /// A seat's gold.
    pub fn purse(&self, seat: Seat) -> u32 {
        self.keep(seat).budget
    }

    /// What a seat is paid after each round.
    pub fn income(&self, seat: Seat) -> u32 {
        self.incomes[seat.index()]
    }

    /// What the attackers that a seat has queued will add to its income.
    pub fn queued_income(&self, seat: Seat) -> u32 {
        let target = self.keep(seat.rival());
        let queued = target.waves().iter().flatten().filter(|_| self.deadline.is_some());
        queued.fold(0, |sum: u32, &kind| sum.saturating_add(target.level().attackers[kind].income))
    }

    /// From 1.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// How much more health attackers have in this round than their types.
    pub fn extra_health_percent(&self) -> u32 {
        self.keeps[0].extra_health_percent
    }

    /// The time left to plan, unless a battle is on or the match is over.
    pub fn time_left(&self) -> Option<Tick> {
        self.deadline.filter(|_| self.verdict.is_none()).map(|deadline| deadline - self.now)
    }

    /// Whether a seat has finished planning.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.ready[seat.index()]
    }

    /// Whether the next tick begins a battle.
    pub fn is_battle_due(&self) -> bool {
        self.time_left().is_some_and(|left| left <= Tick(1) || self.ready == [true; 2])
    }

    /// How it ended.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// What a seat's player is called, for any language.
    pub fn name(&self, seat: Seat) -> Phrase {
        (&PlayerName::<Strength>::from_stored(&self.names[seat.index()])).into()
    }

    /// How it ended, as a sentence.
    pub fn result(&self) -> Option<Phrase> {
        let names = |seat: Seat| (self.name(seat), self.name(seat.rival()));
        let verdict = self.verdict?;
        let (winner, loser) = names(verdict.winner().unwrap_or(Seat::First));
        Some(match verdict {
            Verdict::Breach(_) => phrase!("tower-verdict-breach", winner = winner, loser = loser),
            Verdict::Outlasted(_) => {
                phrase!("tower-verdict-outlasted", winner = winner, loser = loser)
            }
            Verdict::Resigned(_) => {
                phrase!("tower-verdict-resigned", winner = winner, loser = loser)
            }
            Verdict::Draw => phrase!("tower-verdict-draw", one = winner, other = loser),
        })
    }

    /// The match as a seat may know it, or a spectator: others seem to have queued nobody, and to
    /// have kept the gold.
    pub fn seen_by(&self, viewer: Option<Seat>) -> Self {
        let mut seen = self.clone();
        for seat in
            Seat::ALL.into_iter().filter(|&seat| Some(seat) != viewer && self.deadline.is_some())
        {
            let target = seen.keep(seat.rival()).without_queue();
            let purse = target.money;
            seen.keeps[seat.rival().index()] = target;
            seen.set_purse(seat, purse);
        }
        seen
    }

    /// Carries out on a view of the match what `seat` had queued unseen, just before the battle.
    pub fn reveal(&mut self, seat: Seat, waves: &[Vec<usize>]) {
        let is_ready = std::mem::take(&mut self.ready[seat.index()]);
        for order in crate::game::enlistment(&waves.to_vec()) {
            // A view is as good as its source.
            let _ = self.apply(&Order(seat, order));
        }
        self.ready[seat.index()] = is_ready;
    }

    /// What `seat` has queued: the types in each wave, front first.
    pub fn queue(&self, seat: Seat) -> Vec<Vec<usize>> {
        self.keep(seat.rival()).army()
    }

    /// Whether an order would be carried out.
    ///
    /// # Errors
    /// The reason for which it would be refused.
    pub fn check(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        require(self.verdict.is_none(), Refusal::Over)?;
        match command {
            Command::GiveUp | Command::Surrender => return Ok(()),
            Command::EndTurn(_) => return Err(Refusal::Unknown),
            Command::Use { .. } | Command::Counter { .. } | Command::Waypoint(_) => {}
            _ if self.deadline.is_none() => return Err(Refusal::Running),
            Command::Recall => return require(self.is_ready(seat), Refusal::NotReady),
            _ if self.is_ready(seat) => return Err(Refusal::Ready),
            Command::Release => return Ok(()),
            _ => {}
        }
        self.keep(seat.keep_for(command.side())).check(command)
    }

    fn set_purse(&mut self, seat: Seat, gold: u32) {
        self.keeps[seat.index()].budget = gold;
        self.keeps[seat.rival().index()].money = gold;
    }

    /// Passes on what happened at a keep, and pays its defender for the kills.
    fn report(&mut self, seat: Seat, happened: Vec<Event>, events: &mut Vec<VersusEvent>) {
        for event in happened {
            if let Event::Died { kind, .. } = event {
                let of = &self.keep(seat).level().attackers[kind];
                // One that splits is worth the same in all.
                let bodies = of.split().map_or(1, |split| 1 + u32::from(split.0));
                let bounty = share(of.price, self.terms.bounty_percent.into()) / bodies;
                self.set_purse(seat, self.purse(seat).saturating_add(bounty));
            }
            events.push(VersusEvent::Siege(seat, event));
        }
    }

    fn begin_planning(&mut self) {
        self.round = self.round.saturating_add(1);
        self.deadline = Some(
            self.now + Tick(u64::from(self.terms.planning_seconds) * u64::from(TICKS_PER_SECOND)),
        );
        self.ready = [false; 2];
    }

    fn begin_battle(&mut self, events: &mut Vec<VersusEvent>) {
        for seat in Seat::ALL {
            self.incomes[seat.index()] = self.income(seat).saturating_add(self.queued_income(seat));
        }
        let purses = Seat::ALL.map(|seat| self.purse(seat));
        for keep in &mut self.keeps {
            keep.obey(&Command::EndTurn(None));
            keep.obey(&Command::Release);
        }
        for seat in Seat::ALL {
            self.set_purse(seat, purses[seat.index()]);
        }
        self.deadline = None;
        events.push(VersusEvent::Battle);
    }

    fn fight(&mut self, events: &mut Vec<VersusEvent>) {
        for seat in Seat::ALL {
            let (keep, mut happened) = (&mut self.keeps[seat.index()], Vec::new());
            if keep.is_running() {
                keep.step(&mut happened);
            }
            self.report(seat, happened, events);
        }
        let [first, second] = self.keeps.each_ref().map(Game::remaining);
        let leader = match first.cmp(&second) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        let is_quiet = !self.keeps.iter().any(Game::is_running);
        if first.min(second) == 0 {
            self.end(leader.map_or(Verdict::Draw, Verdict::Breach), events);
        } else if is_quiet && self.round >= self.terms.rounds {
            self.end(leader.map_or(Verdict::Draw, Verdict::Outlasted), events);
        } else if is_quiet {
            for seat in Seat::ALL {
                let keep = &mut self.keeps[seat.index()];
                keep.regroup();
                let health = share(
                    keep.extra_health_percent.saturating_add(100),
                    100 + u32::from(self.terms.growth_percent),
                );
                keep.extra_health_percent = health - 100;
                self.set_purse(seat, self.purse(seat).saturating_add(self.income(seat)));
            }
            self.begin_planning();
            events.push(VersusEvent::Planning(self.round));
        }
    }

    fn end(&mut self, verdict: Verdict, events: &mut Vec<VersusEvent>) {
        self.verdict = Some(verdict);
        events.push(VersusEvent::Ended(verdict));
    }
}

impl Simulation for Versus {
    type Command = Order;
    type Event = VersusEvent;
    type Refusal = Refusal;

    fn now(&self) -> Tick {
        self.now
    }

    fn apply(&mut self, &Order(seat, ref command): &Order) -> Result<Vec<VersusEvent>, Refusal> {
        self.check(seat, command)?;
        let mut events = Vec::new();
        match command {
            Command::GiveUp | Command::Surrender => {
                self.end(Verdict::Resigned(seat.rival()), &mut events);
            }
            Command::Release | Command::Recall => {
                self.ready[seat.index()] = *command == Command::Release;
            }
            _ => {
                let owner = seat.keep_for(command.side());
                let keep = &mut self.keeps[owner.index()];
                let happened = keep.obey(command);
                let purse = if owner == seat { keep.budget } else { keep.money };
                self.set_purse(seat, purse);
                self.report(owner, happened, &mut events);
            }
        }
        Ok(events)
    }

    fn tick(&mut self) -> Vec<VersusEvent> {
        let mut events = Vec::new();
        if self.verdict.is_none() {
            let is_due = self.is_battle_due();
            self.now += Tick(1);
            if is_due {
                self.begin_battle(&mut events);
            } else if self.deadline.is_none() {
                self.fight(&mut events);
            }
        }
        events
    }

    fn facts(&self, facts: &mut Facts) {
        let VersusTerms { planning_seconds, rounds, growth_percent, bounty_percent } = self.terms;
        facts.add("terms", (planning_seconds, rounds, growth_percent, bounty_percent));
        facts.add("rounds", (self.round, self.now, self.deadline, self.ready, self.verdict));
        facts.add("incomes", self.incomes);
        let keep = |keep: &Game| {
            let towers = keep.towers().map(|tower| (tower.kind, tower.rank, tower.health));
            let attackers: Vec<_> = keep
                .attackers()
                .iter()
                .map(|one| (one.id, one.kind, one.pos, one.health))
                .collect();
            let walls: Vec<_> =
                keep.walls().iter().map(|(pos, wall)| (*pos, wall.health)).collect();
            let charges =
                [Side::Attacker, Side::Defender].map(|side| keep.charges_of(side).to_vec());
            (
                (keep.now(), keep.budget, keep.money, keep.remaining()),
                keep.army(),
                towers,
                attackers,
                walls,
                charges,
            )
        };
        facts.add("keeps", self.keeps.each_ref().map(keep));
    }
}
