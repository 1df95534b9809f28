//! Achievements and notifications.

use gridkit::content::Record;
use serde::{Deserialize, Serialize};

use super::fields::{self, DisplayInfo, Reader, ids};
use super::{Good, GoodId, Strength};
use crate::Condition;

/// How much an achievement is to be proud of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "metals")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// What the API and the database call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

/// Earned once, and kept across matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Achievement {
    /// Its id, name and picture, and how to earn it.
    pub info: DisplayInfo,
    /// Its rank.
    pub medal: Medal,
    /// It is earned when all of these hold at once.
    pub when: Vec<Condition>,
}

/// Sent once a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Notification {
    /// Its id, heading, text and picture.
    pub info: DisplayInfo,
    /// It is sent when all of these hold at once.
    pub when: Vec<Condition>,
}

pub(super) fn achievements(
    reader: &mut Reader,
    goods: &[Good],
    strengths: &[Strength],
) -> Vec<Achievement> {
    reader.entries("achievements.ron", |id, record| {
        let info = fields::info(id, record, None);
        let medal = record.optional("medal").unwrap_or(Medal::Bronze);
        Some(Achievement { info, medal, when: conditions(record, goods, Some(strengths))? })
    })
}

pub(super) fn notifications(reader: &mut Reader, goods: &[Good]) -> Vec<Notification> {
    reader.entries("notifications.ron", |id, record| {
        let info = fields::info(id, record, None);
        Some(Notification { info, when: conditions(record, goods, None)? })
    })
}

/// Conditions on results are allowed only if `strengths` is given.
pub(super) fn conditions(
    record: &mut Record,
    goods: &[Good],
    strengths: Option<&[Strength]>,
) -> Option<Vec<Condition>> {
    let written = record.list::<Condition<String>>("when")?;
    if written.is_empty() {
        record.refuse("when", "`when` needs at least one condition");
    }
    let mut conditions = Vec::new();
    for (condition, place) in written {
        match (&condition, strengths) {
            (_, None) if condition.is_about_the_result() => {
                record.push(place.error("only an achievement can depend on a match's result"));
            }
            (Condition::AgainstBot(id), Some(strengths)) => {
                fields::find(record, &place, "strength", id, strengths.iter().map(|of| &*of.id));
            }
            _ => {}
        }
        conditions.extend(condition.resolve(|id| {
            let known = ids(goods, |good| &good.info);
            fields::find(record, &place, "resource, building or upgrade", &id, known).map(GoodId)
        }));
    }
    Some(conditions)
}
