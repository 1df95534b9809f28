//! Keeping the catalogue's tables in step with the content.

use card_rts_rules::catalog::{DisplayInfo, Kind};
use card_rts_rules::{Catalog, Condition, Good, GoodId};
use gridkit::Phrase;

use super::Journal;
use super::run;
use crate::content::ContentVersion;
use crate::language::english;

const RETIRE_ALL: &str = "
    UPDATE resource SET retired = 1;
    UPDATE building SET retired = 1;
    UPDATE building_resource SET retired = 1;
    UPDATE upgrade SET retired = 1;
    UPDATE upgrade_building SET retired = 1;
    UPDATE card_group SET retired = 1;
    UPDATE card SET retired = 1;
    UPDATE card_impact SET retired = 1;
    UPDATE achievement SET retired = 1;
    UPDATE trigger_achievement SET retired = 1;
    UPDATE notification SET retired = 1;
    UPDATE trigger_notification SET retired = 1;";

impl Journal {
    /// Stores a content version's files, and makes the catalogue's tables show it. No row is deleted, so
    /// what users earned under other content keeps its meaning.
    pub fn content(&mut self, content: &ContentVersion) {
        run!(self, "INSERT OR IGNORE INTO content VALUES (?)", content.id());
        // The same rules may have been read from other files before.
        run!(self, "DELETE FROM content_file WHERE content_id = ?", content.id());
        for (layer, path, bytes) in content.files() {
            let layer = i64::try_from(layer).unwrap_or(i64::MAX);
            run!(
                self,
                "INSERT INTO content_file VALUES (?, ?, ?, ?)",
                content.id(),
                layer,
                path,
                bytes
            );
        }
        run!(self, RETIRE_ALL);
        self.goods(&content.catalog);
        self.cards(&content.catalog);
        self.triggers(&content.catalog);
    }

    fn goods(&mut self, catalog: &Catalog) {
        for good in &catalog.goods {
            let DisplayInfo { id, name, .. } = &good.info;
            match &good.kind {
                Kind::Resource { income, .. } => run!(
                    self,
                    "REPLACE INTO resource VALUES (?, ?, ?, ?, ?, 0)",
                    id,
                    name,
                    good.start,
                    good.max,
                    income
                ),
                Kind::Building { .. } => {
                    run!(self, "REPLACE INTO building VALUES (?, ?, ?, 0)", id, name, good.start);
                }
                Kind::Upgrade { .. } => {
                    run!(self, "REPLACE INTO upgrade VALUES (?, ?, ?, 0)", id, name, good.start);
                }
            }
            for &(resource, rate) in good.rates() {
                run!(
                    self,
                    "REPLACE INTO building_resource VALUES (?, ?, ?, 0)",
                    id,
                    &catalog[resource].info.id,
                    rate
                );
            }
            for &(building, percent) in good.boosts() {
                run!(
                    self,
                    "REPLACE INTO upgrade_building VALUES (?, ?, ?, 0)",
                    id,
                    &catalog[building].info.id,
                    percent
                );
            }
        }
    }

    fn cards(&mut self, catalog: &Catalog) {
        for group in &catalog.groups {
            run!(
                self,
                "REPLACE INTO card_group VALUES (?, ?, 0)",
                &group.info.id,
                &group.info.name
            );
        }
        for (index, card) in catalog.all_cards() {
            let (id, group, text) = (
                &card.info.id,
                &catalog.groups[card.group].info.id,
                english(Phrase::join(" ", catalog.card_text(index))),
            );
            run!(
                self,
                "REPLACE INTO card VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
                id,
                &card.info.name,
                group,
                card.core,
                card.cooldown,
                card.rise,
                text
            );
            for (role, amounts) in
                [("requires", &card.requires), ("own", &card.own), ("opponent", &card.opponent)]
            {
                for &(good, amount) in amounts {
                    run!(
                        self,
                        "REPLACE INTO card_impact VALUES (?, ?, ?, ?, ?, 0)",
                        id,
                        role,
                        &catalog[good].info.id,
                        kind(&catalog[good]),
                        amount
                    );
                }
            }
        }
    }

    fn triggers(&mut self, catalog: &Catalog) {
        for achievement in &catalog.achievements {
            let DisplayInfo { id, name, about, art, .. } = &achievement.info;
            run!(
                self,
                "REPLACE INTO achievement VALUES (?, ?, ?, ?, ?, 0)",
                id,
                name,
                about,
                art,
                achievement.medal.id()
            );
            self.conditions(
                "REPLACE INTO trigger_achievement VALUES (?, ?, ?, ?, ?, 0)",
                catalog,
                id,
                &achievement.when,
            );
        }
        for notification in &catalog.notifications {
            let DisplayInfo { id, name, about, .. } = &notification.info;
            run!(self, "REPLACE INTO notification VALUES (?, ?, ?, 0)", id, name, about);
            self.conditions(
                "REPLACE INTO trigger_notification VALUES (?, ?, ?, ?, ?, 0)",
                catalog,
                id,
                &notification.when,
            );
        }
    }

    fn conditions(&mut self, sql: &'static str, catalog: &Catalog, id: &str, all: &[Condition]) {
        for (place, condition) in (0_i64..).zip(all) {
            let threshold = |test, good: GoodId, amount| {
                (test, Some(catalog[good].info.id.as_str()), Some(amount))
            };
            let (test, subject, amount) = match *condition {
                Condition::AtLeast(good, amount) => threshold("at_least", good, amount),
                Condition::AtMost(good, amount) => threshold("at_most", good, amount),
                Condition::RivalAtLeast(good, amount) => threshold("rival_at_least", good, amount),
                Condition::RivalAtMost(good, amount) => threshold("rival_at_most", good, amount),
                Condition::Within(seconds) => ("within", None, Some(seconds)),
                Condition::After(seconds) => ("after", None, Some(seconds)),
                Condition::Ahead(good) => ("ahead", Some(catalog[good].info.id.as_str()), None),
                Condition::Behind(good) => ("behind", Some(catalog[good].info.id.as_str()), None),
                Condition::UnderAttack => ("under_attack", None, None),
                Condition::Won => ("won", None, None),
                Condition::Lost => ("lost", None, None),
                Condition::Drawn => ("drawn", None, None),
                Condition::EndedBy(ending) => ("ended_by", Some(ending.id()), None),
                Condition::AgainstPerson => ("against_person", None, None),
                Condition::AgainstBot(ref strength) => {
                    ("against_bot", Some(strength.as_str()), None)
                }
                Condition::Wins(count) => ("wins", None, Some(count)),
                Condition::Matches(count) => ("matches", None, Some(count)),
            };
            run!(self, sql, id, place, test, subject, amount);
        }
    }
}

fn kind(good: &Good) -> &'static str {
    match good.kind {
        Kind::Resource { .. } => "resource",
        Kind::Building { .. } => "building",
        Kind::Upgrade { .. } => "upgrade",
    }
}
