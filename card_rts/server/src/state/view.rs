//! A match as one of its players, or a spectator, may see it.
#![expect(clippy::cast_precision_loss, reason = "amounts and ticks are far below 2^52")]

use std::collections::BTreeMap;

use card_rts_api as api;
use card_rts_rules::catalog::Kind;
use card_rts_rules::{
    Attack, CardId, Catalog, Ending, Event, Forecast, GoodId, Match, Mode, Outcome, Phase, Seat,
    TICKS_A_SECOND, UNIT,
};
use gridkit::{Phrase, Pos, Simulation, Tick, phrase};
use gridkit_host::Translator;

use super::{LiveMatch, ServerState};
use crate::content::{self, blocks, changes};
use crate::language::coded;

pub(super) fn in_seconds(ticks: Tick) -> f64 {
    ticks.0 as f64 / TICKS_A_SECOND as f64
}

/// Rounded down to a thousandth.
fn exact(parts: i64) -> f64 {
    (parts * 1000 / UNIT) as f64 / 1000.0
}

fn tile(pos: Pos) -> [i32; 2] {
    [pos.row, pos.col]
}

impl ServerState {
    /// With no `viewer`, as a spectator sees it.
    pub(super) fn match_view(
        &self,
        live: &LiveMatch,
        viewer: Option<Seat>,
        language: &Translator,
    ) -> api::Match {
        let (mut view, seat) = (live.view(viewer, language), viewer.unwrap_or(Seat::First));
        if viewer.is_none() {
            live.retell(
                &mut view,
                &live.players.each_ref().map(|player| self.name_of(&player.occupant)),
                language,
            );
        }
        for (side, seat) in [(&mut view.you, seat), (&mut view.opponent, seat.other())] {
            side.name = language.format(&self.name_of(&live.player(seat).occupant));
            side.forfeits_in = self.forfeits_in(live, seat);
        }
        let medals = live
            .player(seat)
            .occupant
            .user()
            .filter(|_| viewer.is_some())
            .into_iter()
            .flat_map(|user| &self.users[&user].medals);
        view.earned = medals
            .filter(|medal| medal.0 == live.id)
            .map(|medal| content::medal(&medal.1, language))
            .collect();
        view
    }
}

impl LiveMatch {
    /// All but what is known of the players outside this match.
    pub fn view(&self, viewer: Option<Seat>, language: &Translator) -> api::Match {
        let (live, game, catalog, seat) =
            (self, &self.game, self.game.catalog(), viewer.unwrap_or(Seat::First));
        let cards = if viewer.is_some() { game.cards(seat) } else { &[] };
        let forecast = |seat| game.side(seat).holdings().forecast(catalog);
        let own = forecast(seat);
        let landed = live.landings.iter().filter_map(|(number, event)| {
            let Event::Landed { target, card, blocked, changes: made } = event else { return None };
            let info = &catalog[*card].info;
            Some(api::Landing {
                number: *number,
                name: language.content(&info.name).to_owned(),
                art: info.art.clone(),
                at_you: *target == seat,
                blocked: *blocked,
                changes: changes(catalog, made.iter().copied()),
                lasts: harm_lasts(catalog, *card).filter(|_| *blocked < 100),
            })
        });
        api::Match {
            id: live.id.0,
            status: match (live.result, live.paused) {
                (Some(_), _) => api::Status::Finished,
                (None, true) => api::Status::Paused,
                (None, false) => api::Status::Running,
            },
            mode: match game.mode() {
                Mode::Duel => api::Mode::Duel,
                Mode::Tutorial => api::Mode::Tutorial,
                Mode::Sandbox => api::Mode::Sandbox,
            },
            room: live.room.map(|room| room.0),
            catalog: live.content.id().to_owned(),
            rated: live.rated,
            seconds: in_seconds(game.clock()),
            time_limit: in_seconds(game.deadline() - game.now() + game.clock()),
            setup: content::setup(game.setup()),
            draft: game.draft().map(|draft| api::Draft {
                pool: draft
                    .pool
                    .iter()
                    .map(|&card| api::PoolCard {
                        id: catalog[card].info.id.clone(),
                        yours: draft
                            .picks
                            .iter()
                            .find(|pick| pick.1 == card)
                            .map(|pick| pick.0 == seat),
                    })
                    .collect(),
                your_turn: draft.turn() == seat,
                seconds_left: in_seconds(draft.turn_ends - game.now()),
                picks_left: draft.length - draft.picks.len(),
            }),
            power_max: catalog[catalog.power].max,
            goals: changes(catalog, catalog.terms.goals.iter().copied()),
            aim: language.format(&catalog.aim_text()),
            cup: live.is_in_cup,
            watched: viewer.is_none(),
            you: self.side_view(seat, viewer, &own, language),
            opponent: self.side_view(seat.other(), viewer, &forecast(seat.other()), language),
            cards: cards.iter().map(|&card| offer(live, seat, card, &own, language)).collect(),
            landed: landed.collect(),
            lesson: game.lesson().map(|(index, lesson)| api::Lesson {
                number: index + 1,
                of: catalog.lessons.len(),
                text: language.content(&lesson.text).to_owned(),
                card: lesson.play.map(|card| catalog[card].info.id.clone()),
            }),
            earned: Vec::new(),
            result: live.result.map(|outcome| verdict(live, seat, outcome, language)),
        }
    }

    /// Words a view's result for someone who did not play. A draw is told alike to all.
    pub fn retell(&self, view: &mut api::Match, names: &[Phrase; 2], language: &Translator) {
        let (catalog, Some(verdict)) = (self.game.catalog(), &mut view.result) else { return };
        verdict.rating = None;
        if let Some(phrase) = self.result.and_then(|outcome| {
            super::endings::tell(outcome, names, catalog.good_name(catalog.power))
        }) {
            (verdict.text, verdict.phrase) = (language.format(&phrase), coded(phrase, language));
        }
    }

    fn side_view(
        &self,
        seat: Seat,
        viewer: Option<Seat>,
        forecast: &Forecast,
        language: &Translator,
    ) -> api::Side {
        let (game, catalog, occupant) =
            (&self.game, self.game.catalog(), &self.player(seat).occupant);
        let (side, holdings) = (game.side(seat), game.side(seat).holdings());
        let id = |good: GoodId| catalog[good].info.id.clone();
        let of_kind = |wanted: fn(&Kind) -> bool| {
            catalog.all_goods().filter(move |good| wanted(&good.1.kind)).map(|good| good.0)
        };
        let resources = || of_kind(|kind| matches!(kind, Kind::Resource { .. }));
        let buildings = || of_kind(|kind| matches!(kind, Kind::Building { .. }));
        let amounts = |goods: &mut dyn Iterator<Item = GoodId>| -> BTreeMap<_, _> {
            goods.map(|good| (id(good), holdings.amount(good))).collect()
        };
        let effects = side.effects().iter().map(|effect| api::Effect {
            card: catalog[effect.card].info.id.clone(),
            kind: match effect.phase {
                Phase::Own => "own",
                Phase::Inflicted { .. } => "inflicted",
                Phase::Due => "due",
            }
            .to_owned(),
            seconds: in_seconds(effect.until - game.now()),
        });
        let defences = side
            .wards()
            .iter()
            .filter(|ward| viewer == Some(seat) || !catalog[ward.card].is_trap())
            .map(|ward| api::Defence {
                name: language.content(&catalog[ward.card].info.name).to_owned(),
                art: catalog[ward.card].info.art.clone(),
                blocks: blocks(catalog, catalog[ward.card].defence.as_ref()),
                seconds: in_seconds(ward.until - game.now()),
            });
        api::Side {
            name: String::new(),
            bot: occupant.user().is_none(),
            forfeits_in: None,
            resources: amounts(&mut resources()),
            buildings: amounts(&mut buildings()),
            upgrades: amounts(&mut of_kind(|kind| matches!(kind, Kind::Upgrade { .. }))),
            exact: resources().map(|good| (id(good), exact(holdings.parts(good)))).collect(),
            rates: resources().map(|good| (id(good), forecast.rate(good) as f64 / 100.0)).collect(),
            output: buildings()
                .filter(|&good| holdings.output(good) != 100)
                .map(|good| (id(good), holdings.output(good)))
                .collect(),
            idle: forecast
                .idle()
                .map(|(building, count, lacks)| api::Idle {
                    building: id(building),
                    count,
                    lacks: id(lacks),
                })
                .collect(),
            town: side
                .town()
                .buildings()
                .map(|(entity, pos, kind)| api::Building {
                    id: entity.into(),
                    building: id(kind),
                    tile: tile(pos),
                })
                .collect(),
            defences: defences.collect(),
            effects: effects.collect(),
            incoming: side
                .incoming()
                .iter()
                .map(|incoming| attack(game, seat, viewer, incoming, language))
                .collect(),
        }
    }
}

fn harm_lasts(catalog: &Catalog, card: CardId) -> Option<u32> {
    catalog[card].harms_for_a_time().then_some(catalog[card].lasts)
}

fn attack(
    game: &Match,
    target: Seat,
    viewer: Option<Seat>,
    attack: &Attack,
    language: &Translator,
) -> api::Attack {
    let (catalog, card) = (game.catalog(), &game.catalog()[attack.card]);
    let blocked = game.blocked_as_seen(target, attack.strike.kind, attack.lands, viewer);
    let loss =
        card.opponent.iter().find(|change| change.0 == catalog.power).map_or(0, |change| -change.1);
    let left = exact(game.side(target).holdings().parts(catalog.power))
        - (loss * (100 - blocked)) as f64 / 100.0;
    api::Attack {
        id: attack.number,
        name: language.content(&card.info.name).to_owned(),
        art: card.info.art.clone(),
        kind: catalog.attack_kinds[attack.strike.kind].info.id.clone(),
        delay: attack.strike.delay.into(),
        lands_in: in_seconds(attack.lands - game.now()),
        changes: changes(catalog, card.harm(attack.target)),
        lasts: harm_lasts(catalog, attack.card),
        blocked,
        fatal: loss > 0 && left < 1.0,
        way_out: attack.way_out.iter().copied().map(tile).collect(),
        way_in: attack.way_in.iter().copied().map(tile).collect(),
    }
}

fn offer(
    live: &LiveMatch,
    seat: Seat,
    id: CardId,
    forecast: &Forecast,
    language: &Translator,
) -> api::Offer {
    let (game, catalog) = (&live.game, &live.content.catalog);
    let (card, standing) = (&catalog[id], game.standing(seat, id, forecast));
    let refusal = game.check(seat, id).err().map(Phrase::from);
    let reason = refusal.or_else(|| live.paused.then(|| phrase!("card-server-paused")));
    let missing = standing.lacks.iter().map(|lack| api::Missing {
        id: catalog[lack.good].info.id.clone(),
        need: lack.need,
        have: lack.have,
    });
    api::Offer {
        id: card.info.id.clone(),
        name: language.content(&card.info.name).to_owned(),
        group: catalog.groups[card.group].info.id.clone(),
        playable: reason.is_none(),
        reason: reason.as_ref().map(|reason| language.format(reason)),
        phrase: reason.and_then(|reason| coded(reason, language)),
        cost: changes(catalog, game.cost(seat, id)),
        missing: missing.collect(),
        cooldown: in_seconds(standing.cooldown),
        ready_in: standing.ready_in.filter(|_| game.draft().is_none()).map(in_seconds),
        targets: game.targets(seat, id).map(|good| catalog[good].info.id.clone()).collect(),
        demolishes: card
            .demolish
            .then(|| game.to_demolish(seat))
            .flatten()
            .map(|good| catalog[good].info.id.clone()),
    }
}

fn verdict(
    live: &LiveMatch,
    seat: Seat,
    Outcome { winner, ending }: Outcome,
    language: &Translator,
) -> api::MatchResult {
    use api::Outcome::{Drawn, Lost, Won};
    let outcome = winner.map_or(Drawn, |winner| if winner == seat { Won } else { Lost });
    let power = live.content.catalog.good_name(live.content.catalog.power);
    let phrase = match (ending, outcome) {
        (Ending::PowerMax, Won) => phrase!("card-server-won-power-max", power = power),
        (Ending::PowerMax, Lost) => phrase!("card-server-lost-power-max", power = power),
        (Ending::PowerZero, Won) => phrase!("card-server-won-power-zero", power = power),
        (Ending::PowerZero, Lost) => phrase!("card-server-lost-power-zero", power = power),
        (Ending::Goal, Won) => phrase!("card-server-won-goal"),
        (Ending::Goal, Lost) => phrase!("card-server-lost-goal"),
        (Ending::TimeLimit, Won) => phrase!("card-server-won-on-time", power = power),
        (Ending::TimeLimit, Lost) => phrase!("card-server-lost-on-time", power = power),
        (Ending::Resigned, Won) => phrase!("card-server-won-resigned"),
        (Ending::Resigned, Lost) => phrase!("card-server-lost-resigned"),
        (Ending::Forfeit, Won) => phrase!("card-server-won-forfeit"),
        (Ending::Forfeit, Lost) => phrase!("card-server-lost-forfeit"),
        (Ending::Forfeit, Drawn) => phrase!("card-server-drawn-forfeit"),
        (_, Drawn) => phrase!("card-server-drawn-level", power = power),
    };
    let order = [seat.index(), seat.other().index()];
    let history = live.history.iter().map(|sample| api::Sample {
        seconds: in_seconds(sample.tick),
        power: order.map(|index| exact(sample.power[index])),
        buildings: order.map(|index| sample.buildings[index]),
        economy: order.map(|index| (sample.economy[index] / 1000) as f64),
    });
    let attacks = live.marks.iter().filter_map(|(tick, power, event)| {
        let &Event::Landed { target, card, blocked, .. } = event else { return None };
        let name = language.content(&live.content.catalog[card].info.name).to_owned();
        Some(api::Mark {
            seconds: in_seconds(*tick),
            name,
            at_you: target == seat,
            blocked,
            power: exact(*power),
        })
    });
    api::MatchResult {
        outcome,
        ending: ending.id().to_owned(),
        text: language.format(&phrase),
        phrase: coded(phrase, language),
        counted: live.counts() || live.player(seat).rating.is_some(),
        rating: live.player(seat).rating,
        history: history.collect(),
        attacks: attacks.collect(),
    }
}
