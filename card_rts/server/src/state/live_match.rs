//! One match, with what the server keeps beside its rules.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use card_rts_rules::{
    Command, Ending, Event, Holdings, Match, Mode, Outcome, Refusal, Seat, Setup, seconds,
};
use gridkit::replay::Recorder;
use gridkit::{Simulation, Tick};

use super::{MatchId, Occupant, RoomId, UserId};
use crate::content::ContentVersion;

const KEPT_LANDINGS: usize = 6;
const SAMPLE_SECONDS: u32 = 5;
/// Only a tutorial that is left open gets this far.
const MAX_SAMPLES: usize = 2000;
/// A match that is given up sooner counts for nothing.
const MIN_SECONDS: u32 = 60;

#[expect(clippy::struct_excessive_bools, reason = "any of them may hold with any other")]
pub(crate) struct LiveMatch {
    pub id: MatchId,
    pub room: Option<RoomId>,
    pub content: Arc<ContentVersion>,
    pub game: Match,
    pub players: [Player; 2],
    pub rated: bool,
    /// Whether mods have changed its rules.
    pub modded: bool,
    pub paused: bool,
    /// Others wait for its result, so it is never paused.
    pub(super) is_in_cup: bool,
    /// Set when the outcome has been entered in the players' records.
    pub result: Option<Outcome>,
    /// How many have been carried out.
    pub commands: u64,
    /// Counts the changes that streams should show.
    pub(super) version: u64,
    /// The latest [`Event::Landed`]s, numbered.
    pub(super) landings: VecDeque<(u64, Event)>,
    pub(super) history: Vec<Sample>,
    /// Each [`Event::Landed`], with when it came and its target's Power afterwards.
    pub marks: Vec<(Tick, i64, Event)>,
    pub recorder: Recorder<Match>,
}

pub(crate) struct Player {
    pub occupant: Occupant,
    /// Before and after.
    pub rating: Option<[i64; 2]>,
    /// Those that have fired, by their place in the catalogue, and whether each has been read.
    pub notifications: Vec<(usize, bool)>,
    has_played: bool,
    /// A bot's look ahead, while it goes on.
    pub(super) search: Option<tokio::sync::oneshot::Receiver<Option<Command>>>,
    /// The ids of the plays that were carried out.
    pub(super) requests: HashSet<String>,
    /// What the holdings tables show.
    pub(super) stored: Option<Holdings>,
}

/// By seat.
pub(super) struct Sample {
    pub tick: Tick,
    pub power: [i64; 2],
    pub buildings: [i64; 2],
    /// The worth of all that is made but Power, in hundredths a minute.
    pub economy: [i64; 2],
}

impl LiveMatch {
    /// Whether it is a match against a bot that was abandoned, which only its host can do.
    pub fn is_called_off(&self) -> bool {
        self.result == Some(Outcome { winner: None, ending: Ending::Forfeit })
            && self.lone_person().is_some()
    }

    /// Whether it was given up before it had become a real match.
    pub fn is_cut_short(&self) -> bool {
        let is_given_up =
            |outcome: Outcome| matches!(outcome.ending, Ending::Resigned | Ending::Forfeit);
        let is_real = self.game.clock() >= seconds(MIN_SECONDS)
            && self.players.iter().all(|player| player.has_played);
        self.is_called_off() || (self.result.is_some_and(is_given_up) && !is_real)
    }

    /// Whether its result enters the players' records. Giving up a tutorial is no defeat.
    pub fn counts(&self) -> bool {
        match self.game.mode() {
            Mode::Duel => !self.is_cut_short(),
            Mode::Tutorial => {
                self.result.is_some_and(|outcome| outcome.winner == Some(Seat::First))
            }
            Mode::Sandbox => false,
        }
    }

    /// The person, in a match against a bot that waits for them.
    pub fn lone_person(&self) -> Option<UserId> {
        let [first, second] = Seat::BOTH.map(|seat| self.player(seat).occupant.user());
        first.xor(second).filter(|_| !self.is_in_cup)
    }

    pub fn new(
        id: MatchId,
        room: Option<RoomId>,
        content: Arc<ContentVersion>,
        (mode, setup): (Mode, Setup),
        seed: u64,
        occupants: [Occupant; 2],
    ) -> Self {
        let mut live = Self {
            id,
            room,
            game: Match::with_setup(Arc::clone(&content.catalog), mode, seed, setup),
            rated: !content.modded && occupants.iter().all(|occupant| occupant.user().is_some()),
            modded: content.modded,
            content,
            players: occupants.map(|occupant| Player {
                occupant,
                rating: None,
                notifications: vec![],
                has_played: false,
                search: None,
                requests: HashSet::new(),
                stored: None,
            }),
            paused: false,
            is_in_cup: false,
            marks: Vec::new(),
            result: None,
            commands: 0,
            version: 0,
            landings: VecDeque::new(),
            history: vec![],
            recorder: Recorder::new(),
        };
        live.sample();
        live
    }

    pub fn forget_landings(&mut self) {
        self.landings.clear();
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, UserId)> + use<> {
        Seat::BOTH
            .map(|seat| Some((seat, self.player(seat).occupant.user()?)))
            .into_iter()
            .flatten()
    }

    pub fn apply(&mut self, command: &Command, request_id: Option<&str>) -> Result<(), Refusal> {
        let events = self.game.apply(command)?;
        if let Command::Play(seat, _) | Command::Aim(seat, ..) = command {
            let player = &mut self.players[seat.index()];
            player.has_played = true;
            player.requests.extend(request_id.map(str::to_owned));
        }
        self.commands += 1;
        self.recorder.note(&self.game, command.clone());
        self.note(events);
        Ok(())
    }

    /// Ticks until `tick`, or the end. Bots do not play: their plays are commands like any other.
    pub fn run_until(&mut self, tick: Tick) {
        while self.game.now() < tick && self.game.outcome().is_none() {
            let events = self.game.tick();
            if self.game.clock().0.is_multiple_of(seconds(SAMPLE_SECONDS).0)
                && self.game.clock() > Tick(0)
                && self.history.len() < MAX_SAMPLES
            {
                self.sample();
            }
            self.note(events);
        }
    }

    pub fn note(&mut self, events: Vec<Event>) {
        for event in events {
            self.version += 1;
            match event {
                Event::Landed { target, .. } => {
                    if self.marks.len() < MAX_SAMPLES {
                        self.marks.push((
                            self.game.clock(),
                            self.game.side(target).holdings().parts(self.content.catalog.power),
                            event.clone(),
                        ));
                    }
                    let number = self.landings.back().map_or(0, |last| last.0) + 1;
                    if self.landings.len() == KEPT_LANDINGS {
                        self.landings.pop_front();
                    }
                    self.landings.push_back((number, event));
                }
                Event::Ended(_) => self.sample(),
                Event::Played(..) | Event::Picked(..) => {}
            }
        }
    }

    fn sample(&mut self) {
        let (catalog, holdings) =
            (&self.content.catalog, Seat::BOTH.map(|seat| self.game.side(seat).holdings()));
        self.history.push(Sample {
            tick: self.game.clock(),
            economy: holdings.map(|holdings| {
                let forecast = holdings.forecast(catalog);
                catalog
                    .all_goods()
                    .filter(|good| good.0 != catalog.power)
                    .map(|(id, good)| forecast.rate(id).saturating_mul(good.worth()))
                    .fold(0, i64::saturating_add)
            }),
            power: holdings.map(|holdings| holdings.parts(catalog.power)),
            buildings: holdings.map(|holdings| holdings.buildings(catalog)),
        });
    }
}
