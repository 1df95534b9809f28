//! One match on the server: its rules, its bots and its clock.

use std::thread::JoinHandle;
use std::time::Duration;

use gridkit::replay::{MAX_COMMANDS, Recorder};
use gridkit::{Phrase, PlayerId, Rng, Simulation, Tick};
use gridkit_host::Archive;
use gridkit_net::{Member, Protocol, Round, Score};
use tower_attack_rules::versus::{Bot, Order, Seat, Style, Verdict, Versus, VersusEvent};
use tower_attack_rules::{Command, Refusal, TICKS_PER_SECOND};

use crate::protocol::{Change, News, Step, TowerVersus, VersusDenial, View};

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// A seat that gives more orders than this resigns, so that nobody can fill the server's memory.
const MAX_ORDERS: usize = MAX_COMMANDS / 20;

struct Player {
    id: PlayerId,
    is_away: bool,
    orders: usize,
    bot: Option<Bot>,
    /// The last round that the bot began to plan, and that plan while it is being made.
    planning: (u8, Option<JoinHandle<Vec<Command>>>),
}

pub struct Match {
    start: Versus,
    versus: Versus,
    players: [Option<Player>; 2],
    /// All that has happened, each with the tick after which it did.
    log: Vec<(Tick, Step)>,
    /// Time that has passed but does not yet make a tick.
    owed: Duration,
    news: Vec<(News, Option<PlayerId>)>,
}

impl Match {
    pub fn new(versus: Versus) -> Self {
        Self {
            start: versus.clone(),
            versus,
            players: [None, None],
            log: Vec::new(),
            owed: Duration::ZERO,
            news: Vec::new(),
        }
    }

    fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|seat| self.players[seat.index()].as_ref().is_some_and(|player| player.id == id))
    }

    fn is_halted(&self) -> bool {
        !self.is_over() && self.players.iter().flatten().any(|player| player.is_away)
    }

    fn apply(&mut self, order: Order) -> Result<(), Refusal> {
        let events = self.versus.apply(&order)?;
        self.log.push((self.versus.now(), Step::Order(order)));
        self.note(&events);
        Ok(())
    }

    fn note(&mut self, events: &[VersusEvent]) {
        let news = events.iter().filter_map(|event| match *event {
            VersusEvent::Siege(..) => None,
            VersusEvent::Planning(round) => Some(News::Planning(round)),
            VersusEvent::Battle => Some(News::Battle),
            VersusEvent::Ended(verdict) => Some(News::Ended(verdict)),
        });
        self.news.extend(news.map(|news| (news, None)));
    }

    /// A bot plans on a thread of its own, so that no other match waits for it.
    fn bots_orders(&mut self, seat: Seat) -> Vec<Command> {
        let Some(Player { bot: Some(bot), planning: (round, plan), .. }) =
            &mut self.players[seat.index()]
        else {
            return Vec::new();
        };
        if self.versus.time_left().is_none() {
            return bot.react(&self.versus, seat).into_iter().collect();
        }
        if std::mem::replace(round, self.versus.round()) != self.versus.round() {
            let (bot, seen) = (*bot, self.versus.seen_by(Some(seat)));
            *plan = Some(std::thread::spawn(move || bot.plan(&seen, seat)));
        }
        let finished = plan.take_if(|plan| plan.is_finished());
        finished.map_or(Vec::new(), |plan| {
            plan.join().unwrap_or_default().into_iter().chain([Command::Release]).collect()
        })
    }

    fn tick(&mut self) {
        for seat in Seat::ALL {
            for command in self.bots_orders(seat) {
                // A refusal changes nothing.
                let _ = self.apply(Order(seat, command));
            }
        }
        if self.versus.is_battle_due() {
            self.log.extend(
                Seat::ALL
                    .map(|seat| (self.versus.now(), Step::Reveal(seat, self.versus.queue(seat)))),
            );
        }
        let events = self.versus.tick();
        self.note(&events);
    }
}

impl Round<TowerVersus> for Match {
    /// How much of the log, up to which tick, and whether time stood still.
    type Sent = (usize, Tick, bool);

    fn join(&mut self, member: &Member<TowerVersus>, seed: u64) -> Result<(), VersusDenial> {
        let seat = member
            .seat
            .filter(|seat| self.players[seat.index()].is_none())
            .ok_or(VersusDenial::NotPlaying)?;
        let style = Style::ALL[Rng::new(seed).below(Style::ALL.len())];
        let bot = member.bot.map(|strength| Bot { strength, style, seed });
        self.players[seat.index()] =
            Some(Player { id: member.id, is_away: false, orders: 0, bot, planning: (0, None) });
        for versus in [&mut self.start, &mut self.versus] {
            versus.names[seat.index()] = member.name.to_string();
        }
        Ok(())
    }

    fn start(&mut self, _: bool) {
        self.news.push((News::Planning(self.versus.round()), None));
    }

    fn leave(&mut self, id: PlayerId) {
        // That means nothing for a spectator, or after the end.
        let _ = self.stop(id);
    }

    fn set_away(&mut self, id: PlayerId, is_away: bool) {
        self.players
            .iter_mut()
            .flatten()
            .filter(|player| player.id == id)
            .for_each(|player| player.is_away = is_away);
    }

    fn act(&mut self, id: PlayerId, command: Command) -> Result<(), VersusDenial> {
        let seat = self.seat_of(id).ok_or(VersusDenial::NotPlaying)?;
        self.apply(Order(seat, command)).map_err(VersusDenial::Rules)?;
        let orders = self.players[seat.index()].as_mut().map_or(0, |player| {
            player.orders += 1;
            player.orders
        });
        if orders > MAX_ORDERS {
            self.leave(id);
        }
        Ok(())
    }

    /// The owner gives up.
    fn stop(&mut self, owner: PlayerId) -> Result<(), VersusDenial> {
        let seat = self.seat_of(owner).ok_or(VersusDenial::NotPlaying)?;
        self.apply(Order(seat, Command::GiveUp)).map_err(VersusDenial::Rules)
    }

    fn advance(&mut self, elapsed: Duration) {
        self.owed += elapsed;
        while let Some(rest) = self.owed.checked_sub(TICK) {
            self.owed = rest;
            if !self.is_over() && !self.is_halted() {
                self.tick();
            }
        }
    }

    fn is_over(&self) -> bool {
        self.versus.verdict().is_some()
    }

    fn is_playing(&self, id: PlayerId) -> bool {
        self.seat_of(id).is_some()
    }

    fn score(&self, id: PlayerId) -> Score {
        let winner = self.versus.verdict().and_then(Verdict::winner);
        Score { has_won: winner.is_some() && winner == self.seat_of(id), points: 0 }
    }

    fn record(&mut self, archive: &Archive) {
        let mut recorder = Recorder::new();
        for (tick, step) in &self.log {
            if let Step::Order(order) = step {
                recorder.note_at(*tick, order.clone());
            }
        }
        let (title, result) = (
            &self.versus.keep(Seat::First).level().title,
            self.versus.result().unwrap_or_default(),
        );
        if let Some(recording) = recorder.finish(
            self.start.clone(),
            &self.versus,
            title,
            &TowerVersus::in_english(&result),
        ) {
            archive.record(recording.with_phrases(Phrase::content(title), result));
        }
    }

    fn take_news(&mut self) -> Vec<(News, Option<PlayerId>)> {
        std::mem::take(&mut self.news)
    }

    fn view(&self, viewer: PlayerId) -> (View, Self::Sent) {
        let players = self.players.each_ref().map(|player| player.as_ref().map(|player| player.id));
        let view = View {
            versus: self.versus.seen_by(self.seat_of(viewer)),
            players,
            is_halted: self.is_halted(),
            events: Vec::new(),
        };
        (view, (self.log.len(), self.versus.now(), self.is_halted()))
    }

    fn change(&self, viewer: PlayerId, sent: &mut Self::Sent) -> Option<Change> {
        let (own, now, is_halted) = (self.seat_of(viewer), self.versus.now(), self.is_halted());
        let before = std::mem::replace(sent, (self.log.len(), now, is_halted));
        let steps: Vec<_> =
            self.log[before.0..].iter().filter(|(_, step)| step.is_for(own)).cloned().collect();
        (!steps.is_empty() || (before.1, before.2) != (now, is_halted)).then_some(Change {
            steps,
            now,
            is_halted,
        })
    }
}
