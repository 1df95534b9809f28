//! Keeping the catalogue's tables in step with the content.

use card_rts_rules::catalog::{Kind, Look};
use card_rts_rules::{Catalog, Condition, Good, GoodId};
use serde_json::{Value, json};

use super::Journal;
use crate::edition::Edition;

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
    /// Stores an edition's files, and makes the catalogue's tables show it. No row is deleted, so
    /// what users earned under other content keeps its meaning.
    pub fn edition(&mut self, edition: &Edition) {
        self.run("INSERT OR IGNORE INTO content VALUES (?)", json!([edition.id()]));
        // The same rules may have been read from other files before.
        self.run("DELETE FROM content_file WHERE content_id = ?", json!([edition.id()]));
        for (layer, path, bytes) in edition.files() {
            self.run_with_bytes(
                "INSERT INTO content_file VALUES (?, ?, ?, ?)",
                json!([edition.id(), layer, path]),
                Some(bytes),
            );
        }
        self.run(RETIRE_ALL, json!([]));
        self.goods(&edition.catalog);
        self.cards(&edition.catalog);
        self.triggers(&edition.catalog);
    }

    fn goods(&mut self, catalog: &Catalog) {
        for good in &catalog.goods {
            let Look { id, name, .. } = &good.look;
            match &good.kind {
                Kind::Resource { income, .. } => self.run(
                    "REPLACE INTO resource VALUES (?, ?, ?, ?, ?, 0)",
                    json!([id, name, good.start, good.max, income]),
                ),
                Kind::Building { .. } => self.run(
                    "REPLACE INTO building VALUES (?, ?, ?, 0)",
                    json!([id, name, good.start]),
                ),
                Kind::Upgrade { .. } => self
                    .run("REPLACE INTO upgrade VALUES (?, ?, ?, 0)", json!([id, name, good.start])),
            }
            for &(resource, rate) in good.rates() {
                self.run(
                    "REPLACE INTO building_resource VALUES (?, ?, ?, 0)",
                    json!([id, catalog[resource].look.id, rate]),
                );
            }
            for &(building, percent) in good.boosts() {
                self.run(
                    "REPLACE INTO upgrade_building VALUES (?, ?, ?, 0)",
                    json!([id, catalog[building].look.id, percent]),
                );
            }
        }
    }

    fn cards(&mut self, catalog: &Catalog) {
        for group in &catalog.groups {
            self.run(
                "REPLACE INTO card_group VALUES (?, ?, 0)",
                json!([group.look.id, group.look.name]),
            );
        }
        for (index, card) in catalog.all_cards() {
            let (id, group, text) = (
                &card.look.id,
                &catalog.groups[card.group].look.id,
                catalog.card_text(index).join(" "),
            );
            self.run(
                "REPLACE INTO card VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
                json!([id, card.look.name, group, card.core, card.cooldown, card.rise, text]),
            );
            for (role, amounts) in
                [("requires", &card.requires), ("own", &card.own), ("opponent", &card.opponent)]
            {
                for &(good, amount) in amounts {
                    self.run(
                        "REPLACE INTO card_impact VALUES (?, ?, ?, ?, ?, 0)",
                        json!([id, role, catalog[good].look.id, kind(&catalog[good]), amount]),
                    );
                }
            }
        }
    }

    fn triggers(&mut self, catalog: &Catalog) {
        for achievement in &catalog.achievements {
            let Look { id, name, about, art, .. } = &achievement.look;
            self.run(
                "REPLACE INTO achievement VALUES (?, ?, ?, ?, ?, 0)",
                json!([id, name, about, art, achievement.medal.id()]),
            );
            for row in conditions(catalog, id, &achievement.when) {
                self.run("REPLACE INTO trigger_achievement VALUES (?, ?, ?, ?, ?, 0)", row);
            }
        }
        for notification in &catalog.notifications {
            let Look { id, name, about, .. } = &notification.look;
            self.run("REPLACE INTO notification VALUES (?, ?, ?, 0)", json!([id, name, about]));
            for row in conditions(catalog, id, &notification.when) {
                self.run("REPLACE INTO trigger_notification VALUES (?, ?, ?, ?, ?, 0)", row);
            }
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

fn conditions(catalog: &Catalog, id: &str, conditions: &[Condition]) -> Vec<Value> {
    let rows = conditions.iter().enumerate().map(|(place, condition)| {
        let threshold =
            |test, good: GoodId, amount| (test, Some(catalog[good].look.id.as_str()), Some(amount));
        let (test, subject, amount) = match *condition {
            Condition::AtLeast(good, amount) => threshold("at_least", good, amount),
            Condition::AtMost(good, amount) => threshold("at_most", good, amount),
            Condition::RivalAtLeast(good, amount) => threshold("rival_at_least", good, amount),
            Condition::RivalAtMost(good, amount) => threshold("rival_at_most", good, amount),
            Condition::Within(seconds) => ("within", None, Some(seconds)),
            Condition::Won => ("won", None, None),
            Condition::Lost => ("lost", None, None),
            Condition::Drawn => ("drawn", None, None),
            Condition::EndedBy(ending) => ("ended_by", Some(ending.id()), None),
            Condition::AgainstPerson => ("against_person", None, None),
            Condition::AgainstBot(ref strength) => ("against_bot", Some(strength.as_str()), None),
            Condition::Wins(count) => ("wins", None, Some(count)),
            Condition::Matches(count) => ("matches", None, Some(count)),
        };
        json!([id, place, test, subject, amount])
    });
    rows.collect()
}
