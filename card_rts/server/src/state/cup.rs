//! The server's cup: entering it, leaving it, and how it is shown and stored.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use card_rts_api as api;
use card_rts_rules::cup::{Format, Schedule};
use card_rts_rules::{Outcome, Setup};
use gridkit::{Tick, phrase};
use gridkit_host::Translator;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::{MatchId, Occupant, ServerState, UserId};
use crate::content;
use crate::error::{Answer, ApiError};

/// It is stored whole, as JSON, in the commit of each change. New fields need defaults.
#[derive(Serialize, Deserialize)]
pub(super) struct Cup {
    #[serde(skip)]
    id: i64,
    pub schedule: Schedule,
    pub setup: Setup,
    /// The bots'.
    strength: Option<String>,
    /// People in the order of entering, and once it has begun, the bots.
    pub entrants: Vec<Entrant>,
    /// The match of each pairing that is being played, by the pairing's place.
    pub matches: BTreeMap<usize, MatchId>,
    /// The same for two bots. After a restart they play again.
    #[serde(skip)]
    pub simulations: BTreeMap<usize, oneshot::Receiver<Outcome>>,
    /// When the last result came, or the server started.
    #[serde(skip)]
    pub last_result: Tick,
    /// Whether a pairing has had to be played again.
    #[serde(skip)]
    pub has_had_a_draw: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entrant {
    /// `None` for a bot.
    pub user: Option<UserId>,
    pub has_left: bool,
}

impl Cup {
    /// The people who are still in it.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.entrants.iter().filter(|entrant| !entrant.has_left).filter_map(|entrant| entrant.user)
    }

    pub fn stage(&self) -> api::Stage {
        match self.schedule.round() {
            0 => api::Stage::Waiting,
            _ if self.schedule.is_over() => api::Stage::Finished,
            _ => api::Stage::Running,
        }
    }

    /// Before the start the seat is free again.
    pub fn remove(&mut self, user: UserId) {
        let has_begun = self.stage() != api::Stage::Waiting;
        self.entrants.retain_mut(|entrant| {
            entrant.has_left |= entrant.user == Some(user);
            has_begun || !entrant.has_left
        });
    }
}

fn no_cup() -> ApiError {
    ApiError::not_found("no_cup", phrase!("card-server-no-cup"))
}

fn has_begun() -> ApiError {
    ApiError::conflict("cup_begun", phrase!("card-server-cup-begun"))
}

impl ServerState {
    /// One that everybody left before its start is as good as none.
    fn current_cup(&self) -> Answer<&Cup> {
        self.cup.as_ref().filter(|cup| !cup.entrants.is_empty()).ok_or_else(no_cup)
    }

    /// Changes the cup, stores it, and has every stream show it.
    pub(super) fn change_cup(&mut self, change: impl FnOnce(&mut Cup)) {
        let Some(cup) = &mut self.cup else { return };
        change(cup);
        self.journal.cup(cup.id, &serde_json::to_string(cup).expect("its keys are numbers"));
        self.cup_version += 1;
        self.stale.extend(&self.listeners);
    }

    /// Takes in the stored cup, after the users and the matches. A damaged one stays in the database as it is.
    pub fn resume_cup(&mut self, id: i64, text: &str) {
        self.last_cup = id;
        let is_sound = |cup: &Cup| {
            let (schedule, count) = (&cup.schedule, cup.entrants.len());
            api::CUP_PLAYERS.contains(&schedule.entrants())
                && (count == schedule.entrants()
                    || count < schedule.entrants() && schedule.round() == 0)
                && schedule
                    .pairings()
                    .iter()
                    .flat_map(|pairing| pairing.entrants.into_iter().chain(pairing.winner))
                    .all(|entrant| entrant < count)
                && cup.matches.keys().all(|&place| place < schedule.pairings().len())
                && cup
                    .entrants
                    .iter()
                    .filter_map(|entrant| entrant.user)
                    .all(|user| self.users.contains_key(&user))
        };
        let Some(mut cup) = serde_json::from_str(text).ok().filter(is_sound) else {
            return tracing::error!(
                "cup {id} cannot be resumed, and stays in the database as it is"
            );
        };
        // A match that could not be resumed is played again.
        cup.matches
            .retain(|_, id| self.matches.get_mut(id).map(|live| live.is_in_cup = true).is_some());
        for room in cup.matches.values().filter_map(|id| self.matches[id].room) {
            self.rooms.entry(room).and_modify(|room| room.cup_round = Some(cup.schedule.round()));
        }
        (self.cup, self.cup_version) = (Some(Cup { id, ..cup }), 1);
    }

    pub fn open_cup(
        &mut self,
        user: UserId,
        wanted: api::NewCup,
        language: &Translator,
    ) -> Answer<api::Cup> {
        if !api::CUP_PLAYERS.contains(&wanted.players) {
            let message = phrase!(
                "card-server-cup-size",
                least = *api::CUP_PLAYERS.start(),
                most = *api::CUP_PLAYERS.end()
            );
            return Err(ApiError::invalid("invalid_players", message));
        }
        self.bot(&api::BotChoice { strength: wanted.strength.clone(), style: None })?;
        let setup = self.checked_setup(wanted.setup)?;
        if self
            .current_cup()
            .is_ok_and(|cup| cup.stage() != api::Stage::Finished && cup.people().next().is_some())
        {
            return Err(ApiError::conflict("cup_exists", phrase!("card-server-cup-exists")));
        }
        let format = if wanted.format == api::CupFormat::Knockout {
            Format::Knockout
        } else {
            Format::RoundRobin
        };
        self.last_cup += 1;
        let (matches, simulations) = Default::default();
        self.cup = Some(Cup {
            id: self.last_cup,
            schedule: Schedule::new(format, wanted.players),
            setup,
            strength: wanted.strength,
            entrants: Vec::new(),
            matches,
            simulations,
            last_result: self.now,
            has_had_a_draw: false,
        });
        self.change_cup(|cup| cup.entrants.push(Entrant { user: Some(user), has_left: false }));
        self.cup_view(language)
    }

    pub fn join_cup(&mut self, user: UserId, language: &Translator) -> Answer<api::Cup> {
        let cup = self.current_cup()?;
        match cup.entrants.iter().position(|entrant| entrant.user == Some(user)) {
            Some(place) if cup.entrants[place].has_left => {
                self.change_cup(|cup| cup.entrants[place].has_left = false);
            }
            Some(_) => {}
            None if cup.stage() != api::Stage::Waiting => return Err(has_begun()),
            None if cup.entrants.len() >= cup.schedule.entrants() => {
                return Err(ApiError::conflict("cup_full", phrase!("card-server-cup-full")));
            }
            None => self
                .change_cup(|cup| cup.entrants.push(Entrant { user: Some(user), has_left: false })),
        }
        self.cup_view(language)
    }

    /// Leaving twice is no fault.
    pub fn leave_cup(&mut self, user: UserId, language: &Translator) -> Answer<()> {
        let cup = self.current_cup()?;
        if cup.stage() != api::Stage::Finished && cup.people().any(|other| other == user) {
            if self.match_of(user).is_some_and(|(live, _)| live.is_in_cup && live.result.is_none())
            {
                self.resign(user, language)?;
            }
            self.change_cup(|cup| cup.remove(user));
        }
        Ok(())
    }

    pub fn start_cup(&mut self, user: UserId, language: &Translator) -> Answer<api::Cup> {
        let cup = self.current_cup()?;
        if cup.stage() != api::Stage::Waiting {
            return Err(has_begun());
        } else if cup.people().next() != Some(user) {
            return Err(ApiError::new(
                StatusCode::FORBIDDEN,
                "not_owner",
                phrase!("card-server-cup-not-owner"),
            ));
        }
        let now = self.now;
        self.change_cup(|cup| {
            cup.entrants
                .resize_with(cup.schedule.entrants(), || Entrant { user: None, has_left: false });
            cup.schedule.begin_round();
            cup.last_result = now;
        });
        self.cup_view(language)
    }

    /// Bots take the styles in turn. If the content has lost their strength, they have its weakest.
    pub(super) fn cup_occupant(&self, cup: &Cup, entrant: usize) -> Occupant {
        cup.entrants[entrant].user.map_or_else(
            || {
                let styles = &self.content.catalog.styles;
                let bot = |strength| {
                    self.bot(&api::BotChoice {
                        strength,
                        style: Some(styles[entrant % styles.len()].id.clone()),
                    })
                };
                bot(cup.strength.clone())
                    .or_else(|_| bot(None))
                    .expect("a catalogue has a strength")
            },
            Occupant::Person,
        )
    }

    pub fn cup_view(&self, language: &Translator) -> Answer<api::Cup> {
        let cup = self.current_cup()?;
        let name = |entrant: usize| {
            let name = language.format(&self.name_of(&self.cup_occupant(cup, entrant)));
            let number =
                cup.entrants[..=entrant].iter().filter(|other| other.user.is_none()).count();
            if cup.entrants[entrant].user.is_some() { name } else { format!("{name} {number}") }
        };
        let table = cup.schedule.table().into_iter().filter_map(|line| {
            let (entrant, [wins, draws, losses]) = (cup.entrants.get(line.entrant)?, line.record);
            Some(api::Entrant {
                name: name(line.entrant),
                bot: entrant.user.is_none(),
                left: entrant.has_left,
                wins,
                draws,
                losses,
                points: line.points,
            })
        });
        let pairings = cup.schedule.pairings().iter().enumerate().map(|(place, pairing)| {
            let live = cup.matches.get(&place).and_then(|id| self.matches.get(id));
            let stage = if pairing.is_done {
                api::Stage::Finished
            } else if live.is_some() {
                api::Stage::Running
            } else {
                api::Stage::Waiting
            };
            api::Pairing {
                round: pairing.round,
                players: pairing.entrants.map(name),
                stage,
                room: live.and_then(|live| live.room).map(|room| room.0),
                winner: pairing.winner.map(name),
            }
        });
        Ok(api::Cup {
            id: cup.id,
            format: if cup.schedule.format() == Format::Knockout {
                api::CupFormat::Knockout
            } else {
                api::CupFormat::RoundRobin
            },
            stage: cup.stage(),
            players: cup.schedule.entrants(),
            setup: content::setup(&cup.setup),
            owner: cup.people().next().map(|user| self.users[&user].name.clone()),
            round: cup.schedule.round(),
            rounds: cup.schedule.rounds(),
            table: table.collect(),
            pairings: pairings.collect(),
        })
    }
}
