//! A game through all its rounds: seats, readiness, the tally.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_time::Time;
use gridkit::replay::Recording;
use gridkit::text::name_key;
use gridkit::{Rng, Tick};
use maze_rules::{
    Action, Command, Effect, Game, Maze, Name, News, PlayerId, Refusal, Seat, Setup, Skill,
    TICKS_PER_SECOND,
};

use super::ServerState;
use super::round::Round;
use crate::protocol::{
    Cup, Denial, GameId, GameSummary, Member, Notice, Phase, Plan, Presence, RoomInfo,
};

const COUNTDOWN: Tick = Tick(3 * TICKS_PER_SECOND as u64);
/// Four seats, and spectators.
const MAX_MEMBERS: usize = 32;

/// A plan that has been checked against the library.
pub(super) struct CheckedPlan {
    pub plan: Plan,
    pub maze: Arc<Maze>,
    pub setup: Setup,
}

#[derive(Component)]
pub(super) struct Room {
    info: RoomInfo,
    maze: Arc<Maze>,
    round: Option<Round>,
    rng: Rng,
    /// This frame's notices, each with its one recipient if it is private.
    notices: Vec<(Notice, Option<PlayerId>)>,
    /// The races that have ended in this frame.
    recordings: Vec<Recording<Game>>,
    /// A round of a cup has ended, and the next maze is yet to be loaded.
    pub needs_next_maze: bool,
}

pub(super) fn advance_rooms(mut rooms: Query<&mut Room>, time: Res<Time>) {
    for mut room in &mut rooms {
        if let Some(round) = &mut room.round {
            round.advance(time.delta());
        }
        room.collect_news();
        room.seat_the_queue();
        room.start_if_ready();
    }
}

pub(super) fn archive_rounds(mut rooms: Query<&mut Room>, server_state: Res<ServerState>) {
    for recording in rooms.iter_mut().flat_map(|mut room| std::mem::take(&mut room.recordings)) {
        if let Some(archive) = &server_state.archive {
            archive.record(recording);
        }
    }
}

pub(super) fn close_empty_rooms(mut commands: Commands, rooms: Query<(Entity, &Room)>) {
    for (entity, room) in rooms.iter().filter(|(_, room)| room.is_empty()) {
        tracing::info!("game {} is closed", room.info.id);
        commands.entity(entity).despawn();
    }
}

impl Room {
    pub fn new(
        id: GameId,
        owner: PlayerId,
        CheckedPlan { plan, maze, setup }: CheckedPlan,
        seed: u64,
    ) -> Self {
        let mut info = RoomInfo {
            id,
            owner,
            members: Vec::new(),
            round: 0,
            playing: None,
            plan,
            maze: (&*maze).into(),
            setup,
            cup: None,
        };
        info.reset_cup();
        Self {
            info,
            maze,
            round: None,
            rng: Rng::new(seed),
            notices: Vec::new(),
            recordings: Vec::new(),
            needs_next_maze: false,
        }
    }

    pub fn info(&self) -> &RoomInfo {
        &self.info
    }

    /// The maze of the next round.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Whether only bots are left.
    pub fn is_empty(&self) -> bool {
        self.info.members.iter().all(|member| member.bot.is_some())
    }

    /// Whether the next round, or the one being played, has fog.
    pub fn hides_mazes(&self) -> bool {
        let running =
            self.round.iter().filter(|round| !round.is_over()).map(|round| round.game().setup());
        running.chain([&self.info.setup]).any(|setup| setup.rules.fog_radius.is_some())
    }

    pub fn summary(&self) -> GameSummary {
        let info = &self.info;
        GameSummary {
            id: info.id,
            maze: info.maze.name.clone(),
            choice: info.plan.maze.clone(),
            title: info.maze.title.clone(),
            rules: info.setup.rules.name.clone(),
            phase: self.phase(),
            players: Seat::ALL
                .into_iter()
                .filter_map(|seat| Some((seat, info.seated(seat)?.name.clone())))
                .collect(),
            has_seat: self.seat_for_a_person().is_some(),
            spectators: info.members.iter().filter(|member| member.seat.is_none()).count(),
        }
    }

    pub fn notices_for(&self, id: PlayerId) -> impl Iterator<Item = &Notice> {
        self.notices
            .iter()
            .filter(move |(_, to)| to.is_none_or(|to| to == id))
            .map(|(notice, _)| notice)
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// Lets a person in, to play or else to watch.
    pub fn enter(&mut self, id: PlayerId, name: &str, to_play: bool) -> Result<(), Denial> {
        if self.info.member(id).is_some() {
            return Err(Denial::AlreadyThere);
        } else if self.info.members.len() >= MAX_MEMBERS {
            return Err(Denial::Crowded);
        }
        let seat = to_play.then(|| self.seat_for_a_person().ok_or(Refusal::Full)).transpose()?;
        self.admit(id, &Name::Person(name.to_owned()), seat, None)
    }

    pub fn add_bot(&mut self, by: PlayerId, id: PlayerId, skill: Skill) -> Result<(), Denial> {
        self.require_owner(by)?;
        self.admit(
            id,
            &Name::Bot(skill, None),
            Some(self.free_seat().ok_or(Refusal::Full)?),
            Some(skill),
        )
    }

    pub fn remove_bot(&mut self, by: PlayerId, id: PlayerId) -> Result<(), Denial> {
        self.require_owner(by)?;
        self.info.member(id).and_then(|member| member.bot).ok_or(Denial::NoSuchBot)?;
        self.leave(id);
        Ok(())
    }

    pub fn leave(&mut self, id: PlayerId) {
        self.remove(id);
        self.seat_the_queue();
        if self.info.owner == id {
            let people = self.info.members.iter().filter(|member| member.bot.is_none());
            if let Some(heir) = people.min_by_key(|member| (member.seat.is_none(), member.away)) {
                self.info.owner = heir.id;
                self.announce(self.info.owner, Presence::InCharge);
            }
        }
    }

    /// Takes a seat, or a place in the queue for one.
    pub fn sit(&mut self, id: PlayerId) {
        self.edit(id, |member| member.queued = member.seat.is_none());
        self.seat_the_queue();
    }

    pub fn stand(&mut self, id: PlayerId) {
        if self.info.member(id).is_some_and(|member| member.seat.is_some()) {
            self.announce(id, Presence::Watching);
            self.tell_game(Command::Leave(id));
        }
        self.edit(id, |member| (member.seat, member.queued, member.ready) = (None, false, false));
        self.seat_the_queue();
    }

    pub fn set_away(&mut self, id: PlayerId, away: bool) {
        if self.info.member(id).is_some_and(|member| member.away != away) {
            self.edit(id, |member| member.away = away);
            self.announce(id, if away { Presence::Disconnected } else { Presence::Reconnected });
            self.tell_game(if away { Command::Disconnect(id) } else { Command::Reconnect(id) });
        }
    }

    pub fn set_ready(&mut self, id: PlayerId, ready: bool) -> Result<(), Denial> {
        self.info.voters().find(|member| member.id == id).ok_or(Denial::NoVote)?;
        self.edit(id, |member| member.ready = ready);
        self.start_if_ready();
        Ok(())
    }

    pub fn configure(&mut self, CheckedPlan { plan, maze, setup }: CheckedPlan) {
        if plan != self.info.plan {
            // Nobody has agreed to the new terms yet.
            self.info.members.iter_mut().for_each(|member| member.ready = false);
        }
        let is_another_cup = plan.cup != self.info.plan.cup;
        (self.info.plan, self.info.maze, self.info.setup) = (plan, (&*maze).into(), setup);
        if is_another_cup {
            self.info.reset_cup();
        }
        self.maze = maze;
    }

    pub fn say(&mut self, id: PlayerId, text: String) {
        self.notices.push((Notice::Chat(id, text), None));
    }

    pub fn act(&mut self, id: PlayerId, action: Action) -> Result<Effect, Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::NotStarted)?;
        let effect = round.game().check(id, action)?;
        round.apply(Command::Act(id, action))?;
        self.collect_news();
        Ok(effect)
    }

    pub fn end_round(&mut self, by: PlayerId) -> Result<(), Denial> {
        self.require_owner(by)?;
        self.round.as_mut().ok_or(Refusal::NotStarted)?.apply(Command::End)?;
        self.collect_news();
        Ok(())
    }

    pub fn restart(&mut self, by: PlayerId) -> Result<(), Denial> {
        self.require_owner(by)?;
        self.info.members.iter().find(|member| member.seat.is_some()).ok_or(Refusal::NotPlaying)?;
        self.start_round(COUNTDOWN);
        Ok(())
    }

    pub fn require_owner(&self, id: PlayerId) -> Result<(), Denial> {
        if id == self.info.owner { Ok(()) } else { Err(Denial::NotOwner) }
    }

    pub fn start_round(&mut self, countdown: Tick) {
        if self.info.cup.is_some_and(Cup::is_over) {
            self.info.reset_cup();
        }
        // Between rounds a bot gives way to a person.
        self.round = None;
        self.seat_the_queue();
        self.round =
            Some(Round::new(Arc::clone(&self.maze), self.info.setup.clone(), self.rng.seed()));
        self.info.round += 1;
        self.info.playing = Some(self.info.maze.title.clone());
        for member in Seat::ALL.map(|seat| self.info.seated(seat).cloned()).into_iter().flatten() {
            // Only a maze with fewer floor tiles than players refuses; those left over watch.
            let _ = self.put_on_board(&member);
        }
        self.info.members.iter_mut().for_each(|member| member.ready = false);
        self.tell_game(Command::Start(countdown));
    }

    fn start_if_ready(&mut self) {
        let has_players = self.info.members.iter().any(|member| member.seat.is_some());
        // A round is not thrown away under someone whose line has dropped.
        let is_racing = |member: &Member| {
            let game = self.round.as_ref().filter(|round| !round.is_over()).map(Round::game);
            game.and_then(|game| game.player(member.id)).is_some()
        };
        let waits = self.info.members.iter().any(|member| member.away && is_racing(member));
        if has_players
            && !waits
            && !self.needs_next_maze
            && self.info.voters().next().is_some()
            && self.info.voters().all(|member| member.ready)
        {
            self.start_round(COUNTDOWN);
        }
    }

    fn phase(&self) -> Phase {
        match &self.round {
            None => Phase::Waiting,
            Some(round) if round.is_over() => Phase::Over,
            Some(_) => Phase::Running,
        }
    }

    fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.info.seated(seat).is_none())
    }

    /// A free seat or, between rounds, a bot's.
    fn seat_for_a_person(&self) -> Option<Seat> {
        let bots = || self.info.members.iter().rev().find(|member| member.bot.is_some())?.seat;
        self.free_seat().or_else(|| bots().filter(|_| self.phase() != Phase::Running))
    }

    fn admit(
        &mut self,
        id: PlayerId,
        name: &Name,
        seat: Option<Seat>,
        bot: Option<Skill>,
    ) -> Result<(), Denial> {
        let key = |name: &Name| name_key(&name.to_string());
        let is_free =
            |name: &Name| self.info.members.iter().all(|member| key(&member.name) != key(name));
        let numbered = (2..=MAX_MEMBERS + 1).map(|number| name.numbered(number));
        let name = [name.clone()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_else(|| name.clone());
        let member = Member {
            id,
            name,
            seat,
            bot,
            ready: false,
            queued: false,
            away: false,
            wins: 0,
            points: 0,
        };
        self.put_on_board(&member)?;
        self.vacate(seat);
        self.info.members.push(member);
        self.announce(id, if seat.is_some() { Presence::Joined } else { Presence::Watching });
        Ok(())
    }

    fn seat_the_queue(&mut self) {
        while let Some(seat) = self.seat_for_a_person()
            && let Some(member) = self.info.members.iter().find(|member| member.queued)
        {
            let seated = Member { seat: Some(seat), queued: false, ..member.clone() };
            self.vacate(Some(seat));
            // Whoever has had their life in this round keeps the seat for the next.
            let _ = self.put_on_board(&seated);
            self.edit(seated.id, |member| (member.seat, member.queued) = (Some(seat), false));
            self.announce(seated.id, Presence::Joined);
        }
    }

    /// Puts a seated member into the running round, if there is one.
    fn put_on_board(&mut self, member: &Member) -> Result<(), Refusal> {
        let (Some(round), Some(seat)) =
            (self.round.as_mut().filter(|round| !round.is_over()), member.seat)
        else {
            return Ok(());
        };
        round.join(member.id, &member.name, seat)?;
        if let Some(skill) = member.bot {
            round.add_bot(member.id, skill, self.rng.seed());
        }
        if member.away {
            round.apply(Command::Disconnect(member.id))?;
        }
        Ok(())
    }

    /// Sends away the bot in a seat that a person is taking.
    fn vacate(&mut self, seat: Option<Seat>) {
        if let Some(bot) = seat.and_then(|seat| self.info.seated(seat)) {
            self.remove(bot.id);
        }
    }

    fn remove(&mut self, id: PlayerId) {
        self.announce(id, Presence::Left);
        self.tell_game(Command::Leave(id));
        self.info.members.retain(|member| member.id != id);
    }

    /// Passes on a command that means nothing for a spectator, or after the end.
    fn tell_game(&mut self, command: Command) {
        if let Some(round) = &mut self.round {
            let _ = round.apply(command);
        }
        self.collect_news();
    }

    fn collect_news(&mut self) {
        for (news, to) in self.round.as_mut().map(Round::take_news).unwrap_or_default() {
            if let (News::Ended(outcome), Some(round)) = (news, &mut self.round) {
                self.recordings.extend(round.take_recording(outcome));
                self.needs_next_maze = self.info.credit(&round.game().view(self.info.owner));
            }
            self.notices.push((Notice::News(news), to));
        }
    }

    fn announce(&mut self, id: PlayerId, presence: Presence) {
        if let Some(member) = self.info.member(id) {
            self.notices.push((Notice::Presence(id, member.name.clone(), presence), None));
        }
    }

    fn edit(&mut self, id: PlayerId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.info.members.iter_mut().find(|member| member.id == id) {
            change(member);
        }
    }
}
