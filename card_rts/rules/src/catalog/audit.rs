//! Mistakes of meaning, in content that loads.

use gridkit::content::Content;
use gridkit::text::{Fault, Report, Span};

use super::{Card, Catalog, DisplayInfo, FOLDER, GoodId};
use crate::Condition;

/// Says where an entry's field was written.
struct Places<'a>(&'a Content);

impl Places<'_> {
    fn error(&self, file: &str, id: &str, field: &str, message: String) -> Fault {
        let path = format!("{FOLDER}/{file}.ron");
        match self.0.place_of(&path, id, field) {
            Some(place) => place.char_at(0).error(message),
            None => Fault::in_file(&path, message),
        }
    }

    /// Where a mod changes or removes something by which the game itself gives a good.
    fn changed_source(&self, good: &str) -> Option<Span> {
        let own = Content::new(self.0.layers().first().cloned());
        let fields = [("cards", "own"), ("buildings", "rates")];
        let gives = fields.into_iter().flat_map(|(file, field)| {
            let path = format!("{FOLDER}/{file}.ron");
            let entries = own.table(&path, &mut Report::new()).into_iter();
            entries.filter_map(move |(id, mut record)| {
                record
                    .map::<i64>(field)
                    .iter()
                    .any(|pair| pair.0 == good && pair.1 > 0)
                    .then(|| (path.clone(), id, field))
            })
        });
        let limits = ["max", "income", "start"]
            .map(|field| (format!("{FOLDER}/resources.ron"), good.to_owned(), field));
        let mut places = gives.chain(limits).filter_map(|(path, id, field)| {
            self.0.place_of(&path, &id, field).or_else(|| self.0.removals(FOLDER).remove(&id))
        });
        places.find(|place| !self.0.is_own_file(place.file()))
    }
}

impl Catalog {
    /// Reports missing pictures and cards that can never be played, as errors; and resources that
    /// nothing produces, triggers that cannot fire and trades that pay in a circle, as warnings.
    /// `content` is what this was loaded from.
    pub fn audit(
        &self,
        content: &Content,
        has_picture: impl Fn(&str) -> bool,
        report: &mut Report,
    ) {
        let (places, most) = (Places(content), self.most_held());
        for (file, id, field, picture) in self.pictures().filter(|picture| !has_picture(picture.3))
        {
            let (folder, name) = match picture.split_once('/') {
                Some(("icons", name)) => ("common/icons".to_owned(), name),
                _ => (format!("{FOLDER}/art"), picture.strip_prefix("art/").unwrap_or(picture)),
            };
            if let Some(help) = content.advice_on_picture(&folder, name) {
                report.push(
                    places
                        .error(
                            file,
                            id,
                            field,
                            format!("there is no picture `{picture}` for `{id}`"),
                        )
                        .with_help(help),
                );
            }
        }
        self.report_unplayable(&places, &most, report);
        for (id, good) in
            self.all_goods().filter(|good| good.1.is_resource() && good.0 != self.power)
        {
            if most[id.0] == good.start && good.start < good.max {
                report.push(
                    places
                        .error(
                            "resources",
                            &good.info.id,
                            "",
                            format!("nothing produces `{}`", good.info.id),
                        )
                        .into_warning(),
                );
            }
        }
        let is_modded =
            content.layers().iter().skip(1).any(|layer| layer.files_in(FOLDER).next().is_some());
        let achievements =
            self.achievements.iter().map(|of| ("achievements", &of.info.id, &of.when));
        for (file, id, when) in achievements
            .chain(self.notifications.iter().map(|of| ("notifications", &of.info.id, &of.when)))
        {
            if let Some(reason) = self.why_never(when, &most) {
                let fault =
                    places.error(file, id, "when", format!("`{id}` can never fire: {reason}"));
                // A mod that changes the rules need not keep the game's own within reach.
                if !(is_modded && content.is_own_file(fault.file())) {
                    report.push(fault.into_warning());
                }
            }
        }
        if let Some((cards, good)) = self.paying_loop() {
            let message = format!(
                "at their first prices, `{}` make `{}` out of nothing",
                cards.join("`, `"),
                self[good].info.id
            );
            report.push(places.error("cards", cards[0], "own", message).into_warning());
        }
    }

    /// If a mod has made the game's own cards unplayable, that is one fault, at the mod's line.
    fn report_unplayable(&self, places: &Places, most: &[i64], report: &mut Report) {
        let mut own = Vec::new();
        for (card, (field, good, need)) in self
            .cards
            .iter()
            .filter(|card| !card.optional)
            .filter_map(|card| Some((card, first_obstacle(card, most)?)))
        {
            let (id, name, most) = (&card.info.id, &self[good].info.id, most[good.0]);
            let fault = places.error("cards", id, field, format!("`{id}` can never be played: it needs {need} `{name}`, and a town has at most {most}"));
            if places.0.is_own_file(fault.file()) {
                own.push((id.as_str(), name.as_str(), fault));
            } else {
                report.push(fault);
            }
        }
        let cause = own.iter().find_map(|&(_, good, _)| Some((good, places.changed_source(good)?)));
        let Some((good, place)) = cause else {
            return own.into_iter().for_each(|card| report.push(card.2));
        };
        let cards: Vec<&str> = own.iter().map(|card| card.0).collect();
        let fault = place.error(format!(
            "with this, a town never has enough `{good}`, so `{}` can never be played",
            cards.join("`, `")
        ));
        report.push(fault.with_help(if place.text().starts_with('{') { "a map replaces the whole of the old one: to change one amount, write `Merge({\"gold\": -5})`" } else { "remove or change those cards too" }));
    }

    /// Every picture that an entry of `content` names or may take by its id, as `art/NAME` or `icons/NAME`.
    pub fn named_pictures(content: &Content) -> Vec<String> {
        let tables = content
            .files_in(FOLDER)
            .into_iter()
            .map(|file| format!("{FOLDER}/{}.ron", file.stem()));
        let entries = tables.flat_map(|path| content.table(&path, &mut Report::new()));
        entries
            .flat_map(|(id, mut record)| {
                ["art", "marcher"].map(|field| {
                    super::fields::picture(
                        &mut record,
                        field,
                        if field == "art" { &id } else { "" },
                    )
                })
            })
            .collect()
    }

    /// Each picture's file, entry, field and name.
    fn pictures(&self) -> impl Iterator<Item = (&'static str, &str, &'static str, &str)> {
        let file = |good: &super::Good| {
            if good.is_resource() {
                "resources"
            } else if good.is_building() {
                "buildings"
            } else {
                "upgrades"
            }
        };
        // A card that shows what it gives has no picture of its own to mend.
        let has_own = |info: &DisplayInfo| self.goods.iter().all(|good| good.info.art != info.art);
        let infos = (self.goods.iter().map(move |of| (file(of), &of.info)))
            .chain(self.groups.iter().map(|of| ("groups", &of.info)))
            .chain(self.attack_kinds.iter().map(|of| ("attack_kinds", &of.info)))
            .chain(self.cards.iter().map(|of| ("cards", &of.info)).filter(move |of| has_own(of.1)))
            .chain(self.achievements.iter().map(|of| ("achievements", &of.info)))
            .chain(self.notifications.iter().map(|of| ("notifications", &of.info)));
        let marchers = self
            .attack_kinds
            .iter()
            .map(|of| ("attack_kinds", &*of.info.id, "marcher", &*of.marcher));
        infos.map(|(file, info)| (file, &*info.id, "art", &*info.art)).chain(marchers)
    }

    /// For each good, no less than the most that a town can come to hold.
    fn most_held(&self) -> Vec<i64> {
        let mut most: Vec<i64> = self
            .goods
            .iter()
            .map(|good| if good.income() > 0 { good.max } else { good.start })
            .collect();
        loop {
            let buildings = self.all_goods().filter(|(id, good)| {
                most[id.0] > 0 && good.rates().iter().all(|rate| rate.1 > 0 || most[rate.0.0] > 0)
            });
            let cards = self.cards.iter().filter(|card| first_obstacle(card, &most).is_none());
            let plunder = cards
                .clone()
                .filter(|card| card.strike.is_some_and(|strike| strike.plunder))
                .flat_map(|card| &card.opponent);
            let taken = plunder.filter(|loss| self[loss.0].is_resource() && most[loss.0.0] > 0);
            let gains = buildings
                .flat_map(|building| building.1.rates())
                .chain(cards.flat_map(|card| card.own_changes().chain(&card.opponent)))
                .filter(|gain| gain.1 > 0);
            let growing: Vec<GoodId> = gains
                .chain(taken)
                .map(|gain| gain.0)
                .filter(|&good| most[good.0] < self[good].max)
                .collect();
            if growing.is_empty() {
                return most;
            }
            for good in growing {
                most[good.0] = self[good].max;
            }
        }
    }

    fn why_never(&self, conditions: &[Condition], most: &[i64]) -> Option<String> {
        use Condition::{AtLeast, AtMost, Drawn, EndedBy, Lost, RivalAtLeast, RivalAtMost, Won};
        let can_fall = |good: GoodId| {
            let changes = self.cards.iter().flat_map(|card| {
                card.own_changes().chain(&card.opponent).chain(&card.rival_influence.flows)
            });
            changes
                .chain(self.goods.iter().flat_map(super::Good::rates))
                .any(|change| change.0 == good && change.1 < 0)
                || (self[good].is_building()
                    && self.cards.iter().any(|card| card.demolish || card.targeting.is_some()))
        };
        let alone = conditions.iter().find_map(|condition| match *condition {
            AtLeast(good, amount) | RivalAtLeast(good, amount)
                if i64::from(amount) > most[good.0] =>
            {
                Some(format!("a town has at most {} `{}`", most[good.0], self[good].info.id))
            }
            AtMost(good, amount) | RivalAtMost(good, amount)
                if i64::from(amount) < self[good].start && !can_fall(good) =>
            {
                Some(format!("nothing lowers `{}`", self[good].info.id))
            }
            _ => None,
        });
        let clash = |one: &Condition, other: &Condition| match (one, other) {
            (AtLeast(good, least), AtMost(same, most))
            | (RivalAtLeast(good, least), RivalAtMost(same, most)) => good == same && least > most,
            (EndedBy(one), EndedBy(other)) => one != other,
            (Won, Lost | Drawn)
            | (Lost, Drawn)
            | (Condition::AgainstPerson, Condition::AgainstBot(_)) => true,
            _ => false,
        };
        alone.or_else(|| {
            conditions
                .iter()
                .any(|one| conditions.iter().any(|other| clash(one, other)))
                .then(|| "two of its conditions rule each other out".to_owned())
        })
    }
}

/// A requirement or cost beyond `most`: its field, its good and its amount.
fn first_obstacle(card: &Card, most: &[i64]) -> Option<(&'static str, GoodId, i64)> {
    let costs = card.own.iter().map(|&(good, change)| ("own", good, -change));
    card.requires
        .iter()
        .map(|&(good, need)| ("requires", good, need))
        .chain(costs)
        .find(|need| need.2 > most[need.1.0])
}
