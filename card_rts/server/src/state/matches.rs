//! Starting matches, playing them, and keeping their time.

use std::collections::BTreeSet;
use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Bot, Command, Mode, Refusal, Seat, Setup, TICKS_A_SECOND, seconds};
use gridkit::{Rng, Simulation, Tick, phrase};
use gridkit_host::Translator;

use super::{LiveMatch, MatchId, Occupant, RoomId, ServerState, UserId};
use crate::error::{Answer, ApiError};

const MAX_REQUEST_ID: usize = 128;

impl ServerState {
    /// The user's running match, or else their last, and their seat in it.
    pub(super) fn match_of(&self, user: UserId) -> Option<(&LiveMatch, Seat)> {
        let live = self.matches.get(&self.users[&user].latest?)?;
        Some((live, live.people().find(|person| person.1 == user)?.0))
    }

    pub(super) fn match_mut(&mut self, id: MatchId) -> &mut LiveMatch {
        self.matches.get_mut(&id).expect("a match that is being played is in memory")
    }

    fn require_match(&self, user: UserId) -> Answer<(&LiveMatch, Seat)> {
        let none = || ApiError::not_found("no_match", phrase!("card-server-no-match"));
        self.match_of(user).ok_or_else(|| self.notice_for(user).unwrap_or_else(none))
    }

    /// What a user is told of a match that could not be resumed, until they begin another.
    pub(super) fn notice_for(&self, user: UserId) -> Option<ApiError> {
        let message = phrase!("card-server-not-resumed", number = self.users[&user].unresumed?.0);
        Some(ApiError::not_found("match_not_resumed", message))
    }

    /// Lets a player go on without a running match that cannot be read.
    pub fn set_aside(&mut self, id: MatchId, user: UserId) {
        let Some(player) = self.users.get_mut(&user).filter(|player| player.latest == Some(id))
        else {
            return;
        };
        (player.latest, player.unresumed) = (None, Some(id));
        // Or the next match would start unasked.
        if let Some(room) = player.room {
            self.change_seats(room, |room| {
                room.seats
                    .iter_mut()
                    .filter(|seat| seat.0.user() == Some(user))
                    .for_each(|seat| seat.1 = false);
            });
        }
    }

    pub(super) fn is_playing(&self, user: UserId) -> bool {
        self.match_of(user).is_some_and(|(live, _)| live.result.is_none())
    }

    pub(super) fn require_no_match(&self, user: UserId) -> Answer<()> {
        if self.is_playing(user) {
            Err(ApiError::conflict("in_match", phrase!("card-server-in-match")))
        } else {
            Ok(())
        }
    }

    /// The user's last match, if it has to be read from the database.
    pub fn forgotten_match(&self, user: UserId) -> Option<MatchId> {
        self.users[&user].latest.filter(|id| !self.matches.contains_key(id))
    }

    /// Takes in a match from the database.
    pub fn resume(&mut self, live: LiveMatch) {
        if let Some(room) =
            live.room.and_then(|room| self.rooms.get_mut(&room)).filter(|_| live.result.is_none())
        {
            (room.running, room.last_match) = (Some(live.id), Some(live.id));
            // Its bot may be of content that the server no longer has.
            room.seats =
                live.players.iter().map(|player| (player.occupant.clone(), true)).collect();
        }
        let (id, people) = (live.id, live.result.is_none().then(|| live.people()));
        self.insert_match(live);
        // The holdings tables may be behind the plays.
        if let Some(people) = people {
            people.for_each(|(_, user)| self.journal.holdings_cleared(user));
            self.store_match(id);
        }
    }

    /// Drops finished matches whose players have gone. They are read again if asked for.
    pub(super) fn forget_old_matches(&mut self) {
        let is_about = |user: UserId| self.now - self.users[&user].seen < seconds(60);
        self.matches.retain(|_, live| {
            live.result.is_none() || live.people().any(|(_, user)| is_about(user))
        });
        let in_use: BTreeSet<&str> = self.matches.values().map(|live| live.content.id()).collect();
        self.contents.retain(|id, _| in_use.contains(id.as_str()));
    }

    pub(super) fn next_seed(&self) -> u64 {
        Rng::new(self.seed.wrapping_add(self.last_match.0.cast_unsigned())).seed()
    }

    pub(super) fn bot(&self, choice: &api::BotChoice) -> Answer<Occupant> {
        let catalog = &self.content.catalog;
        let any_style = &catalog.styles[Rng::new(!self.next_seed()).below(catalog.styles.len())].id;
        let bot = Bot::new(
            catalog,
            choice.strength.as_ref().unwrap_or(&catalog.strengths[0].id),
            choice.style.as_ref().unwrap_or(any_style),
        );
        bot.map(Occupant::Bot)
            .ok_or_else(|| ApiError::invalid("unknown_bot", phrase!("card-server-unknown-bot")))
    }

    /// A bot as the present content has it, or that content's first if it no longer does.
    pub(super) fn reloaded(&self, occupant: &Occupant) -> Occupant {
        let Some(bot) = occupant.bot() else { return occupant.clone() };
        let same = api::BotChoice {
            strength: Some(bot.strength().id.clone()),
            style: Some(bot.style().id.clone()),
        };
        let any = api::BotChoice { strength: None, style: None };
        self.bot(&same).or_else(|_| self.bot(&any)).expect("a catalogue has a strength and a style")
    }

    pub(super) fn checked_setup(&self, api::Setup { preset, draft }: api::Setup) -> Answer<Setup> {
        if preset.as_ref().is_some_and(|id| self.content.catalog.preset(id).is_none()) {
            return Err(ApiError::invalid("unknown_preset", phrase!("card-server-unknown-preset")));
        }
        Ok(Setup { preset, draft })
    }

    pub fn start_solo(
        &mut self,
        user: UserId,
        solo: api::Solo,
        language: &Translator,
    ) -> Answer<api::Match> {
        self.require_no_match(user)?;
        let (mode, choice) = match solo.mode {
            None | Some(api::Mode::Duel) => (Mode::Duel, solo.bot),
            Some(api::Mode::Sandbox) => (Mode::Sandbox, solo.bot),
            Some(api::Mode::Tutorial) => {
                (Mode::Tutorial, api::BotChoice { strength: None, ..solo.bot })
            }
        };
        let (bot, setup) = (self.bot(&choice)?, self.checked_setup(solo.setup)?);
        self.unseat(user);
        self.start_match(None, (mode, setup), [Occupant::Person(user), bot]);
        self.current_match(user, language)
    }

    pub(super) fn start_match(
        &mut self,
        room: Option<RoomId>,
        terms: (Mode, Setup),
        occupants: [Occupant; 2],
    ) -> MatchId {
        let seed = self.next_seed();
        self.last_match.0 += 1;
        let id = self.last_match;
        let live = LiveMatch::new(id, room, Arc::clone(&self.content), terms, seed, occupants);
        self.journal.match_begun(&live, seed);
        for (_, user) in live.people() {
            // A wait for an opponent does not count towards a forfeit.
            self.user_mut(user).seen = self.now;
            self.user_mut(user).unresumed = None;
            self.stop_watching(user);
            let last =
                self.user_mut(user).latest.replace(id).and_then(|last| self.matches.get(&last));
            if let Some(last) = last
                .filter(|last| {
                    last.people().all(|(_, user)| self.users[&user].latest != Some(last.id))
                })
                .map(|last| last.id)
            {
                self.matches.remove(&last);
            }
        }
        self.insert_match(live);
        self.store_match(id);
        self.follow_up(id);
        id
    }

    pub fn current_match(&self, user: UserId, language: &Translator) -> Answer<api::Match> {
        self.require_match(user).map(|(live, seat)| self.match_view(live, Some(seat), language))
    }

    pub fn play(
        &mut self,
        user: UserId,
        play: api::Play,
        language: &Translator,
    ) -> Answer<api::Match> {
        if !(1..=MAX_REQUEST_ID).contains(&play.request_id.chars().count())
            || play.request_id.contains(char::is_control)
        {
            return Err(ApiError::invalid(
                "invalid_request_id",
                phrase!("card-server-request-id-length", limit = MAX_REQUEST_ID),
            ));
        }
        let (live, seat) = self.require_match(user)?;
        if !live.player(seat).requests.contains(&play.request_id) {
            if live.paused {
                return Err(ApiError::conflict("paused", phrase!("card-server-paused")));
            }
            let id = live.id;
            let command = match play.target {
                Some(target) => Command::Aim(seat, play.card, target),
                None => Command::Play(seat, play.card),
            };
            self.command(id, &command, Some(&play.request_id))?;
            self.store_match(id);
        }
        self.current_match(user, language)
    }

    /// Picking a card that is the user's already changes nothing, so a pick may be sent again.
    pub fn pick(
        &mut self,
        user: UserId,
        card: String,
        language: &Translator,
    ) -> Answer<api::Match> {
        let (live, seat) = self.require_match(user)?;
        let is_own = |id| live.game.cards(seat).contains(&id) && !live.game.offered().contains(&id);
        if !live.content.catalog.card(&card).is_some_and(is_own) {
            if live.paused {
                return Err(ApiError::conflict("paused", phrase!("card-server-paused")));
            }
            let id = live.id;
            self.command(id, &Command::Pick(seat, card), None)?;
            self.store_match(id);
        }
        self.current_match(user, language)
    }

    pub fn resign(&mut self, user: UserId, language: &Translator) -> Answer<api::Match> {
        let (live, seat) = self.require_match(user)?;
        self.command(live.id, &Command::Resign(seat), None)?;
        self.current_match(user, language)
    }

    /// Ends the owner's match against a bot, if there is one, so that it counts for nothing.
    pub fn call_off(&mut self) -> Answer<()> {
        let is_solo = |live: &&LiveMatch| live.result.is_none() && live.lone_person().is_some();
        let live =
            self.owner.and_then(|owner| self.match_of(owner)).map(|found| found.0).filter(is_solo);
        live.map(|live| live.id)
            .map_or(Ok(()), |id| Ok(self.command(id, &Command::Abandon, None)?))
    }

    pub fn pause(
        &mut self,
        user: UserId,
        paused: bool,
        language: &Translator,
    ) -> Answer<api::Match> {
        let (live, _) = self.require_match(user)?;
        if live.result.is_some() {
            return Err(Refusal::Over.into());
        }
        if live.lone_person().is_none() {
            return Err(ApiError::conflict("not_solo", phrase!("card-server-not-solo")));
        }
        self.set_paused(live.id, paused);
        self.current_match(user, language)
    }

    pub(super) fn set_paused(&mut self, id: MatchId, paused: bool) {
        self.match_mut(id).paused = paused;
        self.journal.paused(id, paused);
        self.store_match(id);
    }

    pub(super) fn command(
        &mut self,
        id: MatchId,
        command: &Command,
        request_id: Option<&str>,
    ) -> Result<(), Refusal> {
        let live = self.match_mut(id);
        if live.result.is_some() {
            return Err(Refusal::Over);
        }
        live.apply(command, request_id)?;
        self.journal.play(&self.matches[&id], command, request_id);
        self.follow_up(id);
        Ok(())
    }

    pub(super) fn advance_matches(&mut self) {
        for id in self.running_matches() {
            let live = self.match_mut(id);
            if !live.paused {
                live.run_until(live.game.now() + Tick(1));
                self.follow_up(id);
                for seat in Seat::BOTH {
                    self.move_bot(id, seat);
                }
            }
            // Matches take turns, so that no commit has the holdings of them all.
            if (self.now.0 + id.0.cast_unsigned()).is_multiple_of(TICKS_A_SECOND)
                && !self.matches[&id].paused
            {
                self.store_match(id);
            }
            self.judge_absence(id, None);
        }
    }

    /// Notes a match's clock and holdings, and has streams show it.
    pub(super) fn store_match(&mut self, id: MatchId) {
        let Some(live) = self.matches.get_mut(&id) else { return };
        self.journal.progress(live);
        self.stale.extend(
            live.room
                .and_then(|room| self.rooms.get(&room))
                .into_iter()
                .flat_map(|room| &room.spectators),
        );
        live.version += 1;
        for (seat, user) in live.people() {
            let (holdings, stored) =
                (live.game.side(seat).holdings(), &mut live.players[seat.index()].stored);
            self.journal.holdings(user, &live.content.catalog, holdings, stored.as_ref());
            *stored = Some(holdings.clone());
            self.stale.insert(user);
        }
    }

    pub fn store_all_matches(&mut self) {
        for id in self.running_matches() {
            self.store_match(id);
        }
    }

    fn running_matches(&self) -> Vec<MatchId> {
        self.matches.values().filter(|live| live.result.is_none()).map(|live| live.id).collect()
    }
}
