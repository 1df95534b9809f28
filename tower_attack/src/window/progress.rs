//! What the player has won.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gridkit::content::fold_name;
use gridkit::save::Stored;
use gridkit_shell::flow::GameEvent;
use gridkit_shell::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tower_attack_rules::{Campaign, Catalog, Difficulty, Event, Game, Level, Outcome};

pub fn plugin(app: &mut App) {
    app.add_plugins(UserData::<Progress>::plugin("tower_attack/progress.ron"))
        .init_resource::<ChosenCampaign>()
        .add_systems(Update, record_wins.run_if(resource_exists::<InCampaign>));
}

/// The place of the campaign that the player last chose.
#[derive(Resource, Default)]
pub struct ChosenCampaign(pub usize);

impl ChosenCampaign {
    /// It is the first if the content has lost it since.
    pub fn of<'a>(&self, catalog: &'a Catalog) -> Option<&'a Campaign> {
        catalog.campaigns().get(self.0).or(catalog.campaigns().first())
    }

    /// The levels after one: in this campaign, or else in the first that has it.
    pub fn after<'a>(&self, catalog: &'a Catalog, level: &Level) -> Option<&'a [Arc<Level>]> {
        self.of(catalog).into_iter().chain(catalog.campaigns()).find_map(|campaign| {
            let index = campaign.levels.iter().position(|other| other.name == level.name)?;
            Some(&campaign.levels[index + 1..])
        })
    }
}

/// The siege began as a level of the campaign, so that a win counts.
#[derive(Resource)]
pub struct InCampaign;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub difficulty: Difficulty,
    /// The best stars and the best score of each level that has been won, on each difficulty.
    best: BTreeMap<String, BTreeMap<Difficulty, (u8, u64)>>,
}

impl Stored for Progress {
    const KIND: &str = "tower attack progress";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

impl Progress {
    pub fn best(&self, level: &Level) -> Option<(u8, u64)> {
        self.wins(level).filter_map(|wins| wins.get(&self.difficulty).copied()).max()
    }

    pub fn has_won(&self, level: &Level) -> bool {
        self.wins(level).next().is_some()
    }

    /// A name that was stored on macOS may have its accents in another form.
    fn wins(&self, level: &Level) -> impl Iterator<Item = &BTreeMap<Difficulty, (u8, u64)>> {
        let is_same = |name: &String| {
            *name == level.name || (!name.is_ascii() && fold_name(name) == fold_name(&level.name))
        };
        self.best.iter().filter(move |wins| is_same(wins.0)).map(|wins| wins.1)
    }
}

fn record_wins(
    mut events: MessageReader<GameEvent<Game>>,
    game: Res<Current<Game>>,
    mut progress: ResMut<UserData<Progress>>,
) {
    if events.read().any(|event| event.0 == Event::Ended(Outcome::Won)) {
        progress.update(|progress| {
            let of_level = progress.best.entry(game.level().name.clone()).or_default();
            let best = of_level.entry(game.difficulty()).or_default();
            *best = (best.0.max(game.stars()), best.1.max(game.score()));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_of_version_1_opens() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/v1/progress.ron");
        let progress: Progress = gridkit::save::read(path.as_ref()).unwrap();
        assert_eq!(progress.best["01-outpost"][&Difficulty::Normal].0, 3);
    }
}
