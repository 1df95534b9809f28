//! A match as one of its players may see it.
#![expect(clippy::cast_precision_loss, reason = "amounts and ticks are far below 2^52")]

use std::collections::BTreeMap;

use card_rts_api as api;
use card_rts_rules::catalog::Kind;
use card_rts_rules::{
    Attack, CardId, Ending, Event, Forecast, GoodId, Match, Mode, Outcome, Seat, TICKS_A_SECOND,
    UNIT,
};
use gridkit::{Phrase, Pos, Simulation, Tick, phrase};
use gridkit_host::Translator;

use super::{LiveMatch, ServerState};
use crate::content::{self, blocks, changes};
use crate::language::coded;

fn in_seconds(ticks: Tick) -> f64 {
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
    pub(super) fn match_view(
        &self,
        live: &LiveMatch,
        seat: Seat,
        language: &Translator,
    ) -> api::Match {
        let mut view = live.view(seat, language);
        for (side, seat) in [(&mut view.you, seat), (&mut view.opponent, seat.other())] {
            side.name = language.format(&self.name_of(&live.player(seat).occupant));
            side.forfeits_in = self.forfeits_in(live, seat);
        }
        let medals = live
            .player(seat)
            .occupant
            .user()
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
    pub fn view(&self, seat: Seat, language: &Translator) -> api::Match {
        let (live, game, catalog) = (self, &self.game, &self.content.catalog);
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
            seconds: in_seconds(game.now()),
            time_limit: in_seconds(game.deadline()),
            you: self.side_view(seat, &own, language),
            opponent: self.side_view(seat.other(), &forecast(seat.other()), language),
            cards: game
                .offered()
                .iter()
                .map(|&card| offer(live, seat, card, &own, language))
                .collect(),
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

    fn side_view(&self, seat: Seat, forecast: &Forecast, language: &Translator) -> api::Side {
        let (game, catalog, occupant) =
            (&self.game, &self.content.catalog, &self.player(seat).occupant);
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
        let defences = side.wards().iter().map(|ward| api::Defence {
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
            incoming: side
                .incoming()
                .iter()
                .map(|incoming| attack(game, seat, incoming, language))
                .collect(),
        }
    }
}

fn attack(game: &Match, target: Seat, attack: &Attack, language: &Translator) -> api::Attack {
    let (catalog, card) = (game.catalog(), &game.catalog()[attack.card]);
    let blocked = game.blocked(target, attack.strike.kind, attack.lands);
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
        changes: changes(catalog, card.opponent.iter().copied()),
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
        ready_in: standing.ready_in.map(in_seconds),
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
    });
    api::MatchResult {
        outcome,
        ending: ending.id().to_owned(),
        text: language.format(&phrase),
        phrase: coded(phrase, language),
        counted: live.counts() || live.player(seat).rating.is_some(),
        rating: live.player(seat).rating,
        history: history.collect(),
    }
}
