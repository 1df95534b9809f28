//! One race on the server: a game, its bots and its clock.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use gridkit::replay::{Recorder, Recording};
use gridkit::{Simulation, Tick, phrase};
use gridkit_host::Archive;
use gridkit_net::{Member, Protocol, Round, Score};
use maze_rules::{
    Action, Bots, Command, Effect, Event, Game, Label, MatchStart, Maze, Name, News, Outcome,
    PlayerId, Refusal, Setup, TICKS_PER_SECOND, View, ViewChange,
};

use crate::protocol::{MazeDenial, MazeRace};

const COUNTDOWN: Tick = Tick(3 * TICKS_PER_SECOND as u64);

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);

pub struct Race {
    game: Game,
    bots: Bots,
    /// Time that has passed but does not yet make a tick.
    owed: Duration,
    /// Changes whenever anything but the clock does.
    revision: u64,
    news: Vec<(News, Option<PlayerId>)>,
    maze: Arc<Maze>,
    seed: u64,
    /// Everyone who has played in it.
    names: BTreeMap<PlayerId, Name>,
    recorder: Recorder<Game>,
}

impl Race {
    pub fn new(maze: Arc<Maze>, setup: Setup, seed: u64) -> Self {
        Self {
            game: Game::new(&maze, setup, seed),
            bots: Bots::default(),
            owed: Duration::ZERO,
            revision: 0,
            news: Vec::new(),
            maze,
            seed,
            names: BTreeMap::new(),
            recorder: Recorder::new(),
        }
    }

    pub fn is_running_in_fog(&self) -> bool {
        !self.is_over() && self.game.setup().rules.fog_radius.is_some()
    }

    /// The whole of a race that has just ended.
    fn take_recording(&mut self) -> Option<Recording<Game>> {
        let result = match self.game.progress().outcome? {
            Outcome::Won(id) => phrase!("maze-replay-won", player = self.names.get(&id)?),
            Outcome::AllDead => phrase!("maze-replay-lost"),
            Outcome::Escaped => phrase!("maze-replay-escaped"),
            Outcome::Stopped => phrase!("maze-replay-stopped"),
        };
        let names = self.names.iter().map(|(&id, name)| (id, name.to_string())).collect();
        let opening = MatchStart::new(&self.maze, self.game.setup().clone(), self.seed, names);
        let (recorder, title) = (std::mem::take(&mut self.recorder), &self.maze.title);
        let recording =
            recorder.finish(opening, &self.game, title, &MazeRace::in_english(&result))?;
        Some(recording.with_phrases((&Label::from_stored(title)).into(), result))
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let events = self.game.apply(&command)?;
        self.recorder.note(&self.game, command);
        self.note(&events);
        Ok(())
    }

    fn play_bots(&mut self) {
        while let Some((id, actions)) = self.bots.think(self.game.now(), |id| self.game.view(id)) {
            for action in actions {
                // A refusal changes nothing, and the bot thinks again.
                let _ = self.apply(Command::Act(id, action));
            }
        }
    }

    fn note(&mut self, events: &[Event]) {
        self.revision += u64::from(!events.is_empty());
        self.news.extend(events.iter().filter_map(News::of));
    }
}

/// The rules refuse what means nothing for a spectator, or after the end.
impl Round<MazeRace> for Race {
    /// A revision, and the view that it gave.
    type Sent = (u64, View);

    fn join(&mut self, member: &Member<MazeRace>, seed: u64) -> Result<(), MazeDenial> {
        self.apply(Command::Join(member.id, member.seat.ok_or(Refusal::NotPlaying)?))?;
        self.names.insert(member.id, member.name.clone());
        if let Some(skill) = member.bot {
            self.bots.add(member.id, skill, seed);
        }
        Ok(())
    }

    fn start(&mut self, at_once: bool) {
        let _ = self.apply(Command::Start(if at_once { Tick(0) } else { COUNTDOWN }));
    }

    fn leave(&mut self, id: PlayerId) {
        let _ = self.apply(Command::Leave(id));
    }

    fn set_away(&mut self, id: PlayerId, is_away: bool) {
        let _ = self.apply(if is_away { Command::Disconnect(id) } else { Command::Reconnect(id) });
    }

    fn act(&mut self, id: PlayerId, action: Action) -> Result<Effect, MazeDenial> {
        let effect = self.game.check(id, action)?;
        self.apply(Command::Act(id, action))?;
        Ok(effect)
    }

    fn stop(&mut self, _: PlayerId) -> Result<(), MazeDenial> {
        Ok(self.apply(Command::End)?)
    }

    fn advance(&mut self, elapsed: Duration) {
        self.owed += elapsed;
        while let Some(rest) = self.owed.checked_sub(TICK) {
            self.owed = rest;
            if !self.is_over() {
                let events = self.game.tick();
                self.note(&events);
                self.play_bots();
            }
        }
    }

    fn is_over(&self) -> bool {
        self.game.progress().outcome.is_some()
    }

    fn is_playing(&self, id: PlayerId) -> bool {
        self.game.player(id).is_some()
    }

    fn score(&self, id: PlayerId) -> Score {
        let view = self.game.view(id);
        let has_escaped = view.progress.outcome == Some(Outcome::Escaped);
        let place =
            view.player(id).and_then(|seen| view.place(&seen.player).or(has_escaped.then_some(0)));
        let points = place.and_then(|place| view.setup.rules.points.get(usize::from(place)));
        Score { has_won: place == Some(0), points: points.map_or(0, |&points| points.into()) }
    }

    fn counts(&self) -> bool {
        self.game.progress().outcome != Some(Outcome::Stopped)
    }

    fn record(&mut self, archive: &Archive) {
        if let Some(recording) = self.take_recording() {
            archive.record(recording);
        }
    }

    fn take_news(&mut self) -> Vec<(News, Option<PlayerId>)> {
        std::mem::take(&mut self.news)
    }

    fn view(&self, viewer: PlayerId) -> (View, Self::Sent) {
        let view = self.game.view(viewer);
        (view.clone(), (self.revision, view))
    }

    fn change(&self, viewer: PlayerId, (revision, old): &mut Self::Sent) -> Option<ViewChange> {
        if std::mem::replace(revision, self.revision) == self.revision {
            return None;
        }
        let view = self.game.view(viewer);
        let change = old.change_to(&view);
        *old = view;
        change
    }
}
