//! A game through all its rounds: seats, readiness, the tally.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_time::Time;
use gridkit::text::name_key;
use gridkit::{PlayerId, PlayerName, Rng};
use gridkit_host::Archive;

use super::host::{CheckedPlan, Host, Round};
use crate::protocol::{
    Cup, Denial, GameId, GameSummary, Member, Name, Notice, Phase, Presence, RoomInfo,
};
/// Players and spectators.
const MAX_MEMBERS: usize = 32;

#[derive(Component)]
pub(super) struct Room<G: Host> {
    info: RoomInfo<G>,
    /// A copy of `info` that is replaced when that changes, so that each client's is compared by its address.
    published: Arc<RoomInfo<G>>,
    prepared: G::Prepared,
    round: Option<G::Round>,
    /// The round is over, and its wins and points are given.
    is_credited: bool,
    rng: Rng,
    /// This frame's notices, each with its one recipient if it is private.
    notices: Vec<(Notice<G>, Option<PlayerId>)>,
    archive: Option<Archive>,
    /// A round of a cup has ended, and the next one is yet to be prepared.
    needs_next_plan: bool,
}

pub(super) fn advance_rooms<G: Host>(mut rooms: Query<&mut Room<G>>, time: Res<Time>) {
    for mut room in &mut rooms {
        if let Some(round) = &mut room.round {
            round.advance(time.delta());
        }
        room.collect_news();
        room.seat_the_queue();
        room.start_if_ready();
    }
}

pub(super) fn close_empty_rooms<G: Host>(mut commands: Commands, rooms: Query<(Entity, &Room<G>)>) {
    for (entity, room) in rooms.iter().filter(|(_, room)| room.is_empty()) {
        tracing::info!("game {} is closed", room.info.id);
        commands.entity(entity).despawn();
    }
}

impl<G: Host> Room<G> {
    pub fn new(
        id: GameId,
        owner: PlayerId,
        CheckedPlan { plan, terms, prepared }: CheckedPlan<G>,
        seed: u64,
        archive: Option<Archive>,
    ) -> Self {
        let info = RoomInfo {
            id,
            owner,
            members: Vec::new(),
            round: 0,
            playing: None,
            plan,
            terms,
            cup: None,
        };
        let mut room = Self {
            published: Arc::new(info.clone()),
            info,
            prepared,
            round: None,
            is_credited: false,
            rng: Rng::new(seed),
            notices: Vec::new(),
            archive,
            needs_next_plan: false,
        };
        room.reset_cup();
        room
    }

    pub fn publish(&mut self) {
        if *self.published != self.info {
            self.published = Arc::new(self.info.clone());
        }
    }

    pub fn published(&self) -> &Arc<RoomInfo<G>> {
        &self.published
    }

    pub fn info(&self) -> &RoomInfo<G> {
        &self.info
    }

    pub fn round(&self) -> Option<&G::Round> {
        self.round.as_ref()
    }

    pub fn has_enough_players(&self) -> bool {
        self.info.members.iter().filter(|member| member.seat.is_some()).count() >= G::MIN_PLAYERS
    }

    /// Whether only bots are left.
    pub fn is_empty(&self) -> bool {
        self.info.members.iter().all(|member| member.bot.is_some())
    }

    pub fn summary(&self) -> GameSummary<G> {
        let info = &self.info;
        GameSummary {
            id: info.id,
            listing: G::listing(info),
            phase: self.phase(),
            players: G::SEATS
                .iter()
                .filter_map(|&seat| Some((seat, info.seated(seat)?.name.clone())))
                .collect(),
            has_seat: self.seat_for_a_person().is_some(),
            spectators: info.members.iter().filter(|member| member.seat.is_none()).count(),
        }
    }

    pub fn notices_for(&self, id: PlayerId) -> impl Iterator<Item = &Notice<G>> {
        self.notices
            .iter()
            .filter(move |(_, to)| to.is_none_or(|to| to == id))
            .map(|(notice, _)| notice)
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// Lets a person in, to play or else to watch.
    pub fn enter(&mut self, id: PlayerId, name: &str, to_play: bool) -> Result<(), Denial<G>> {
        if self.info.member(id).is_some() {
            return Err(Denial::AlreadyThere);
        } else if self.info.members.len() >= MAX_MEMBERS {
            return Err(Denial::Crowded);
        }
        let seat = to_play.then(|| self.seat_for_a_person().ok_or(Denial::Full)).transpose()?;
        self.admit(id, &PlayerName::Person(name.to_owned()), seat, None)
    }

    pub fn add_bot(
        &mut self,
        by: PlayerId,
        id: PlayerId,
        skill: G::Skill,
    ) -> Result<(), Denial<G>> {
        self.require_owner(by)?;
        self.admit(
            id,
            &PlayerName::Bot(skill, None),
            Some(self.free_seat().ok_or(Denial::Full)?),
            Some(skill),
        )
    }

    pub fn remove_bot(&mut self, by: PlayerId, id: PlayerId) -> Result<(), Denial<G>> {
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
            self.tell_round(|round| round.leave(id));
        }
        self.edit(id, |member| (member.seat, member.queued, member.ready) = (None, false, false));
        self.seat_the_queue();
    }

    pub fn set_away(&mut self, id: PlayerId, away: bool) {
        if self.info.member(id).is_some_and(|member| member.away != away) {
            self.edit(id, |member| member.away = away);
            self.announce(id, if away { Presence::Disconnected } else { Presence::Reconnected });
            self.tell_round(|round| round.set_away(id, away));
        }
    }

    pub fn set_ready(&mut self, id: PlayerId, ready: bool) -> Result<(), Denial<G>> {
        self.info.voters().find(|member| member.id == id).ok_or(Denial::NoVote)?;
        self.edit(id, |member| member.ready = ready);
        self.start_if_ready();
        Ok(())
    }

    pub fn configure(&mut self, CheckedPlan { plan, terms, prepared }: CheckedPlan<G>) {
        if plan != self.info.plan {
            // Nobody has agreed to the new terms yet.
            self.info.members.iter_mut().for_each(|member| member.ready = false);
        }
        let is_another_cup = G::cup_length(&plan) != G::cup_length(&self.info.plan);
        (self.info.plan, self.info.terms, self.prepared) = (plan, terms, prepared);
        if is_another_cup {
            self.reset_cup();
        }
    }

    pub fn reload(&mut self, content: &G::Content) {
        if let Some(plan) = G::reload(content, self.info.plan.clone(), &self.prepared) {
            self.configure(plan);
        }
    }

    pub fn advance_cup(&mut self, content: &G::Content) {
        if std::mem::take(&mut self.needs_next_plan)
            && let Ok(plan) = G::prepare(content, G::next_plan(content, self.info.plan.clone()))
        {
            self.configure(plan);
        }
    }

    pub fn say(&mut self, id: PlayerId, text: String) {
        self.notices.push((Notice::Chat(id, text), None));
    }

    pub fn act(&mut self, id: PlayerId, action: G::Action) -> Result<G::Effect, Denial<G>> {
        let effect =
            self.round.as_mut().ok_or(Denial::NotStarted)?.act(id, action).map_err(Denial::Game)?;
        self.collect_news();
        Ok(effect)
    }

    pub fn end_round(&mut self, by: PlayerId) -> Result<(), Denial<G>> {
        self.require_owner(by)?;
        self.round.as_mut().ok_or(Denial::NotStarted)?.stop(by).map_err(Denial::Game)?;
        self.collect_news();
        Ok(())
    }

    pub fn restart(&mut self, by: PlayerId) -> Result<(), Denial<G>> {
        self.require_owner(by)?;
        if let Some(denial) = G::refusal_to_restart() {
            return Err(Denial::Game(denial));
        } else if !self.has_enough_players() {
            return Err(Denial::TooFew);
        }
        self.start_round(false);
        Ok(())
    }

    pub fn require_owner(&self, id: PlayerId) -> Result<(), Denial<G>> {
        if id == self.info.owner { Ok(()) } else { Err(Denial::NotOwner) }
    }

    pub fn start_round(&mut self, at_once: bool) {
        if self.info.cup.is_some_and(Cup::is_over) {
            self.reset_cup();
        }
        // Between rounds a bot gives way to a person.
        self.round = None;
        self.seat_the_queue();
        self.round = Some(G::begin(&self.prepared, &self.info.terms, self.rng.seed()));
        (self.info.round, self.is_credited) = (self.info.round + 1, false);
        self.info.playing = Some(G::listing(&self.info));
        let seated: Vec<_> =
            G::SEATS.iter().filter_map(|&seat| self.info.seated(seat).cloned()).collect();
        for member in seated {
            // Those for whom the round has no place watch it.
            let _ = self.put_on_board(&member);
        }
        self.info.members.iter_mut().for_each(|member| member.ready = false);
        self.tell_round(|round| round.start(at_once));
    }

    fn start_if_ready(&mut self) {
        // A round is not thrown away under someone whose line has dropped.
        let running = self.round.as_ref().filter(|round| !round.is_over());
        let waits =
            self.info.members.iter().any(|member| {
                member.away && running.is_some_and(|round| round.is_playing(member.id))
            });
        if self.has_enough_players()
            && !waits
            && !self.needs_next_plan
            && self.info.voters().next().is_some()
            && self.info.voters().all(|member| member.ready)
        {
            self.start_round(false);
        }
    }

    fn phase(&self) -> Phase {
        match &self.round {
            None => Phase::Waiting,
            Some(round) if round.is_over() => Phase::Over,
            Some(_) => Phase::Running,
        }
    }

    fn free_seat(&self) -> Option<G::Seat> {
        G::SEATS.iter().copied().find(|&seat| self.info.seated(seat).is_none())
    }

    /// A free seat or, between rounds, a bot's.
    fn seat_for_a_person(&self) -> Option<G::Seat> {
        let bots = || self.info.members.iter().rev().find(|member| member.bot.is_some())?.seat;
        self.free_seat().or_else(|| bots().filter(|_| self.phase() != Phase::Running))
    }

    fn admit(
        &mut self,
        id: PlayerId,
        name: &Name<G>,
        seat: Option<G::Seat>,
        bot: Option<G::Skill>,
    ) -> Result<(), Denial<G>> {
        let key = |name: &Name<G>| name_key(&name.to_string());
        let is_free =
            |name: &Name<G>| self.info.members.iter().all(|member| key(&member.name) != key(name));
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
        self.put_on_board(&member).map_err(Denial::Game)?;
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
    fn put_on_board(&mut self, member: &Member<G>) -> Result<(), G::Denial> {
        let round = self.round.as_mut().filter(|round| !round.is_over() && member.seat.is_some());
        let Some(round) = round else { return Ok(()) };
        round.join(member, self.rng.seed())?;
        if member.away {
            round.set_away(member.id, true);
        }
        Ok(())
    }

    /// Sends away the bot in a seat that a person is taking.
    fn vacate(&mut self, seat: Option<G::Seat>) {
        if let Some(bot) = seat.and_then(|seat| self.info.seated(seat)) {
            self.remove(bot.id);
        }
    }

    fn remove(&mut self, id: PlayerId) {
        self.announce(id, Presence::Left);
        self.tell_round(|round| round.leave(id));
        self.info.members.retain(|member| member.id != id);
    }

    fn tell_round(&mut self, tell: impl FnOnce(&mut G::Round)) {
        self.round.as_mut().map(tell);
        self.collect_news();
    }

    fn collect_news(&mut self) {
        let Some(round) = &mut self.round else { return };
        self.notices
            .extend(round.take_news().into_iter().map(|(news, to)| (Notice::News(news), to)));
        if !round.is_over() || std::mem::replace(&mut self.is_credited, true) {
            return;
        }
        if let Some(archive) = &self.archive {
            round.record(archive);
        }
        let cup = self.info.cup.as_mut().filter(|cup| !cup.is_over() && round.counts());
        for member in &mut self.info.members {
            let score = round.score(member.id);
            member.wins += u32::from(score.has_won);
            member.points += if cup.is_some() { score.points } else { 0 };
        }
        self.needs_next_plan = cup.is_some_and(|cup| {
            cup.played += 1;
            !cup.is_over()
        });
    }

    /// Begins the cup that the plan asks for, from no points; or gives up the one that it does not.
    fn reset_cup(&mut self) {
        let length = G::cup_length(&self.info.plan);
        self.info.cup = (length > 1).then_some(Cup { played: 0, length });
        self.info.members.iter_mut().for_each(|member| member.points = 0);
    }

    fn announce(&mut self, id: PlayerId, presence: Presence) {
        if let Some(member) = self.info.member(id) {
            self.notices.push((Notice::Presence(id, member.name.clone(), presence), None));
        }
    }

    fn edit(&mut self, id: PlayerId, change: impl FnOnce(&mut Member<G>)) {
        if let Some(member) = self.info.members.iter_mut().find(|member| member.id == id) {
            change(member);
        }
    }
}
