//! A match, and how commands and ticks change it.

pub(crate) mod attack;
mod ending;
pub(crate) mod facts;

use std::sync::Arc;

use gridkit::{Facts, Simulation, Tick};
use serde::{Deserialize, Serialize};

use crate::{
    ActiveDefence, Attack, CardId, Catalog, Command, Ending, Event, Holdings, Outcome, Refusal,
    Seat, Town, UNIT, offer, seconds,
};

/// What kind of match it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// The game itself.
    Duel,
    /// The first seat is led through the lessons.
    Tutorial,
    /// Every card is offered, and the first seat pays no resources.
    Sandbox,
}

impl Mode {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Duel, Self::Tutorial, Self::Sandbox];

    /// What the database calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Duel => "duel",
            Self::Tutorial => "tutorial",
            Self::Sandbox => "sandbox",
        }
    }
}

/// One player's part of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub(crate) holdings: Holdings,
    pub(crate) town: Town,
    /// By card: how often it has been played, and when it is ready again.
    pub(crate) uses: Vec<(i64, Tick)>,
    pub(crate) wards: Vec<ActiveDefence>,
    pub(crate) incoming: Vec<Attack>,
}

impl Side {
    /// Its resources, buildings and upgrades.
    pub fn holdings(&self) -> &Holdings {
        &self.holdings
    }

    /// Where its buildings stand.
    pub fn town(&self) -> &Town {
        &self.town
    }

    /// Its defences that are up.
    pub fn wards(&self) -> &[ActiveDefence] {
        &self.wards
    }

    /// The attacks on their way to it, oldest first.
    pub fn incoming(&self) -> &[Attack] {
        &self.incoming
    }
}

/// A duel of two towns.
#[derive(Clone, Debug)]
pub struct Match {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) mode: Mode,
    pub(crate) seed: u64,
    pub(crate) now: Tick,
    pub(crate) deadline: Tick,
    pub(crate) offered: Vec<CardId>,
    pub(crate) sides: [Side; 2],
    pub(crate) attacks_launched: u64,
    pub(crate) lesson: Option<usize>,
    outcome: Option<Outcome>,
}

impl Match {
    /// A match at its start. The seed picks the cards that it offers.
    pub fn new(catalog: Arc<Catalog>, mode: Mode, seed: u64) -> Self {
        let mut side = Side {
            holdings: Holdings::new(&catalog),
            town: Town::default(),
            uses: vec![(0, Tick(0)); catalog.cards.len()],
            wards: vec![],
            incoming: vec![],
        };
        side.town.settle(&catalog, &side.holdings);
        let is_taught = mode == Mode::Tutorial && !catalog.lessons.is_empty();
        let offered = match mode {
            Mode::Sandbox => (0..catalog.cards.len()).map(CardId).collect(),
            _ if is_taught => vec![],
            _ => offer::draw(&catalog, seed),
        };
        let mut game = Self {
            deadline: seconds(catalog.terms.time_limit),
            catalog,
            mode,
            seed,
            now: Tick(0),
            offered,
            sides: [side.clone(), side],
            attacks_launched: 0,
            lesson: None,
            outcome: None,
        };
        if is_taught {
            game.begin_lesson(0, &mut vec![]);
        }
        game
    }

    /// The content that it is played with.
    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    /// What kind of match it is.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// When the tie-breaks decide.
    pub fn deadline(&self) -> Tick {
        self.deadline
    }

    /// The cards that both players may use. A lesson adds its own at the end, so none ever moves.
    pub fn offered(&self) -> &[CardId] {
        &self.offered
    }

    /// One player's part.
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn side_mut(&mut self, seat: Seat) -> &mut Side {
        &mut self.sides[seat.index()]
    }

    /// Plays a card that [`Match::check`] allows.
    fn play(&mut self, seat: Seat, id: CardId, events: &mut Vec<Event>) {
        let catalog = Arc::clone(&self.catalog);
        let cost: Vec<_> = self.cost(seat, id).collect();
        let ready = self.now + seconds(catalog[id].cooldown);
        let side = self.side_mut(seat);
        for (good, amount) in cost {
            side.holdings.change(&catalog, good, -amount * UNIT);
        }
        side.uses[id.0] = (side.uses[id.0].0 + 1, ready);
        self.take_effect(seat, id, events);
        if seat == Seat::First {
            self.learn(id, events);
        }
    }

    /// All that a card does, but for its cost.
    pub(crate) fn take_effect(&mut self, seat: Seat, id: CardId, events: &mut Vec<Event>) {
        let (catalog, now) = (Arc::clone(&self.catalog), self.now);
        let card = &catalog[id];
        let demolished = card.demolish.then(|| self.to_demolish(seat)).flatten();
        let side = self.side_mut(seat);
        let gains = card.own.iter().copied().filter(|change| change.1 > 0);
        for (good, amount) in demolished.map(|good| (good, -1)).into_iter().chain(gains) {
            side.holdings.change(&catalog, good, amount * UNIT);
        }
        side.town.settle(&catalog, &side.holdings);
        if let Some(defence) = &card.defence {
            side.wards.retain(|ward| ward.card != id);
            side.wards.push(ActiveDefence { card: id, until: now + seconds(defence.lasts) });
        }
        events.push(Event::Played(seat, id));
        match card.strike {
            Some(strike) => self.launch(seat.other(), id, strike),
            None if card.opponent.is_empty() => {}
            None => drop(self.hit(seat.other(), card, 0)),
        }
    }

    fn end(&mut self, outcome: Option<Outcome>, events: &mut Vec<Event>) {
        self.outcome = outcome;
        events.extend(outcome.map(Event::Ended));
    }
}

impl Simulation for Match {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn now(&self) -> Tick {
        self.now
    }

    fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let mut events = Vec::new();
        let outcome = match *command {
            Command::Play(seat, ref card) => {
                let id = self.catalog.card(card).ok_or(Refusal::UnknownCard)?;
                self.check(seat, id)?;
                self.play(seat, id, &mut events);
                self.verdict()
            }
            Command::Resign(seat) => {
                Some(Outcome { winner: Some(seat.other()), ending: Ending::Resigned })
            }
            Command::Forfeit(seat) => {
                Some(Outcome { winner: Some(seat.other()), ending: Ending::Forfeit })
            }
            Command::Abandon => Some(Outcome { winner: None, ending: Ending::Forfeit }),
        };
        self.end(outcome, &mut events);
        Ok(events)
    }

    fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.outcome.is_some() {
            return events;
        }
        self.now += Tick(1);
        self.wait_for_the_pupil();
        for side in &mut self.sides {
            side.holdings.produce(&self.catalog);
        }
        self.land_attacks(&mut events);
        self.end(self.verdict(), &mut events);
        events
    }

    fn facts(&self, facts: &mut Facts) {
        crate::game::facts::list(self, facts);
    }
}
