//! Lists of mazes that are played in order, and the medals for them.

use gridkit::Tick;
use gridkit::content::{Content, Record, fold_name};
use gridkit::text::{Report, did_you_mean};

use crate::{RuleSet, fields};

/// One entry of `assets/maze/campaigns.ron`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    /// What players call it.
    pub title: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// The rule set that it is played by.
    pub rules: String,
    /// The names of its mazes, in order.
    pub mazes: Vec<String>,
}

impl Campaign {
    pub(crate) fn load_all(
        content: &Content,
        rule_sets: &[RuleSet],
        report: &mut Report,
    ) -> Vec<Self> {
        const FILE: &str = "maze/campaigns.ron";
        if content.file(FILE).is_none() {
            return Vec::new();
        }
        let files = content.files_in("maze/mazes");
        let known: Vec<String> = files.iter().map(|file| fold_name(file.stem())).collect();
        let is_ours = |record: &Record| {
            let ours = content.layers().first().and_then(|layer| layer.file(FILE));
            ours.is_some_and(|file| file.name() == record.span("rules").file())
        };
        content.entries(FILE, report, |id, record| {
            let (title, about) = fields::labels(record, "title", id);
            let rules = record.optional::<String>("rules");
            // A mod that removes a rule set need not know of our campaigns.
            if let Some(id) = rules.as_ref().filter(|_| !is_ours(record)) {
                fields::find(
                    record,
                    "rules",
                    "rule set",
                    id,
                    rule_sets.iter().map(|rules| &*rules.name),
                );
            }
            let mut mazes = Vec::new();
            for (written, place) in record.list::<String>("mazes")? {
                let name = fold_name(&written);
                if !known.contains(&name) {
                    let help = did_you_mean(&name, known.iter().map(String::as_str));
                    record
                        .push(place.error(format!("there is no maze `{written}`")).with_help(help));
                } else if mazes.contains(&name) {
                    record.push(place.error(format!("`{written}` is listed twice")));
                }
                mazes.push(name);
            }
            Some(Self {
                title,
                about,
                rules: rules.unwrap_or_else(|| RuleSet::OFFERED.to_owned()),
                mazes,
            })
        })
    }
}

/// What a time earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// From the best down.
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// The longest time that earns it in a maze with this par.
    pub fn limit(self, par: Tick) -> Tick {
        let halves = match self {
            Self::Gold => 2,
            Self::Silver => 3,
            Self::Bronze => 5,
        };
        Tick(par.0.saturating_mul(halves) / 2)
    }

    /// The best one that `time` earns.
    pub fn earned(time: Tick, par: Tick) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| time <= medal.limit(par))
    }
}
