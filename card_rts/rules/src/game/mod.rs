//! A match, and how commands and ticks change it.

pub(crate) mod attack;
pub(crate) mod effects;
mod ending;
pub(crate) mod facts;

use std::sync::Arc;

use gridkit::{Facts, Simulation, Tick};
use serde::{Deserialize, Serialize};

use crate::{
    ActiveDefence, Attack, CardId, Catalog, Command, Draft, Effect, Ending, Event, GoodId,
    Holdings, Outcome, Phase, Refusal, Seat, Town, UNIT, offer, seconds,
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

/// A draft's pool has this percentage of the cards that a shared draw has.
const POOL_PERCENT: usize = 130;

/// What a match's creator chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The id of one of the catalogue's presets. With none, or an unknown one, the usual terms hold.
    pub preset: Option<String>,
    /// The players pick their cards, and do not share a draw.
    pub draft: bool,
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
    pub(crate) effects: Vec<Effect>,
    /// The cards that both have, and its own picks.
    pub(crate) cards: Vec<CardId>,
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

    /// What cards still do in it, or will do.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// Its defences that are up, hidden traps among them.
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
    pub(crate) setup: Setup,
    pub(crate) draft: Option<Draft>,
    /// When the draft ended.
    pub(crate) began: Tick,
    /// It is a bot's copy, which nobody looks at.
    pub(crate) is_rough: bool,
    outcome: Option<Outcome>,
}

impl Match {
    /// A match at its start. The seed picks the cards that it offers.
    pub fn new(catalog: Arc<Catalog>, mode: Mode, seed: u64) -> Self {
        Self::with_setup(catalog, mode, seed, Setup::default())
    }

    /// The same with a preset or a draft. A tutorial has neither, and a sandbox no draft.
    pub fn with_setup(catalog: Arc<Catalog>, mode: Mode, seed: u64, setup: Setup) -> Self {
        let preset = setup
            .preset
            .as_deref()
            .and_then(|id| catalog.preset(id))
            .filter(|_| mode != Mode::Tutorial);
        let setup = Setup {
            preset: preset.map(|preset| preset.id.clone()),
            draft: setup.draft && mode == Mode::Duel,
        };
        let catalog = preset.map(|preset| Arc::new(catalog.with_preset(preset))).unwrap_or(catalog);
        let mut side = Side {
            holdings: Holdings::new(&catalog),
            town: Town::default(),
            uses: vec![(0, Tick(0)); catalog.cards.len()],
            wards: vec![],
            incoming: vec![],
            effects: vec![],
            cards: vec![],
        };
        side.town.settle(&catalog, &side.holdings);
        let is_taught = mode == Mode::Tutorial && !catalog.lessons.is_empty();
        let offered = match mode {
            Mode::Sandbox => (0..catalog.cards.len()).map(CardId).collect(),
            _ if is_taught => vec![],
            _ => offer::draw(&catalog, seed, if setup.draft { POOL_PERCENT } else { 100 }),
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
            setup,
            draft: None,
            began: Tick(0),
            is_rough: false,
            outcome: None,
        };
        if game.setup.draft {
            game.begin_draft();
        }
        game.sides.iter_mut().for_each(|side| side.cards.clone_from(&game.offered));
        if is_taught {
            game.begin_lesson(0, &mut vec![]);
        }
        game.add_up_influence();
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

    /// Those, and a player's own picks.
    pub fn cards(&self, seat: Seat) -> &[CardId] {
        &self.side(seat).cards
    }

    /// Its preset, and whether it has a draft.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether a preset has changed what towns start with, or what wins.
    pub fn is_off_the_usual_terms(&self) -> bool {
        let preset = self.setup.preset.as_deref().and_then(|id| self.catalog.preset(id));
        preset.is_some_and(|preset| {
            !(preset.start.is_empty() && preset.max.is_empty() && preset.goals.is_empty())
        })
    }

    /// The time since the towns began to work, which is after any draft.
    pub fn clock(&self) -> Tick {
        self.now - self.began
    }

    /// The match as a player knows it: the opponent seems to have set no trap.
    pub fn seen_by(&self, seat: Seat) -> Self {
        let (mut seen, catalog) = (self.clone(), &*self.catalog);
        let rival = seen.side_mut(seat.other());
        rival.wards.retain(|ward| !catalog[ward.card].is_trap());
        catalog
            .all_cards()
            .filter(|card| card.1.is_trap())
            .for_each(|(id, _)| rival.uses[id.0] = (0, Tick(0)));
        seen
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
    pub(crate) fn play(
        &mut self,
        seat: Seat,
        id: CardId,
        target: Option<GoodId>,
        events: &mut Vec<Event>,
    ) {
        let catalog = Arc::clone(&self.catalog);
        let cost: Vec<_> = self.cost(seat, id).collect();
        let ready = self.now + seconds(catalog[id].cooldown);
        let side = self.side_mut(seat);
        for (good, amount) in cost {
            side.holdings.change(&catalog, good, -amount * UNIT);
        }
        side.uses[id.0] = (side.uses[id.0].0 + 1, ready);
        self.take_effect(seat, id, target, events);
        if seat == Seat::First {
            self.learn(id, events);
        }
    }

    /// All that a card does, but for its cost.
    pub(crate) fn take_effect(
        &mut self,
        seat: Seat,
        id: CardId,
        target: Option<GoodId>,
        events: &mut Vec<Event>,
    ) {
        let (catalog, now) = (Arc::clone(&self.catalog), self.now);
        let card = &catalog[id];
        let demolished = card.demolish.then(|| self.to_demolish(seat)).flatten();
        let gains: Vec<_> = self.gains(seat, id).collect();
        let side = self.side_mut(seat);
        for (good, amount) in demolished.map(|good| (good, -1)).into_iter().chain(gains) {
            side.holdings.change(&catalog, good, amount * UNIT);
        }
        side.town.settle(&catalog, &side.holdings);
        if let Some(defence) = &card.defence {
            side.wards.retain(|ward| ward.card != id);
            side.wards.push(ActiveDefence { card: id, until: now + seconds(defence.lasts) });
        }
        if !card.own_influence.is_empty() {
            self.begin_effect(seat, id, Phase::Own, card.lasts);
        }
        if let Some(later) = &card.later {
            self.begin_effect(seat, id, Phase::Due, later.after);
        }
        events.push(Event::Played(seat, id));
        match card.strike {
            Some(strike) => self.launch(
                seat.other(),
                id,
                strike,
                target.or_else(|| self.usual_target(seat, id)),
            ),
            None if card.opponent.is_empty() => {}
            None => drop(self.hit(seat.other(), card.harm(None), 0, false)),
        }
        self.add_up_influence();
    }

    /// Lets so many ticks pass as one.
    pub(crate) fn advance(&mut self, ticks: u8, events: &mut Vec<Event>) {
        self.now += Tick(ticks.into());
        if self.draft.is_some() {
            return self.wait_for_the_pick(events);
        }
        self.wait_for_the_pupil();
        for side in &mut self.sides {
            side.holdings.produce(&self.catalog, ticks.into());
        }
        if self.end_effects() | self.land_attacks(events) {
            self.add_up_influence();
        }
        self.end(self.verdict(), events);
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
                self.play(seat, id, None, &mut events);
                self.verdict()
            }
            Command::Aim(seat, ref card, ref target) => {
                let id = self.catalog.card(card).ok_or(Refusal::UnknownCard)?;
                self.check(seat, id)?;
                let target = self
                    .targets(seat, id)
                    .find(|&good| self.catalog[good].info.id == *target)
                    .ok_or(Refusal::NoTarget)?;
                self.play(seat, id, Some(target), &mut events);
                self.verdict()
            }
            Command::Pick(seat, ref card) => {
                self.pick(seat, self.catalog.card(card).ok_or(Refusal::UnknownCard)?, &mut events)?;
                None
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
        if self.outcome.is_none() {
            self.advance(1, &mut events);
        }
        events
    }

    fn facts(&self, facts: &mut Facts) {
        crate::game::facts::list(self, facts);
    }
}
