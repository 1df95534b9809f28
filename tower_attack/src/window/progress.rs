//! The player's way through the campaigns.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit_shell::flow::GameEvent;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Campaign, Catalog, Event, Game, Level};

use crate::progress::{FILE, Progress};

pub fn plugin(app: &mut App) {
    app.add_plugins(UserData::<Progress>::plugin(FILE))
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

/// The siege began as a level of the content, so that its result counts.
#[derive(Resource)]
pub struct InCampaign;

fn record_wins(
    mut events: MessageReader<GameEvent<Game>>,
    game: Res<Current<Game>>,
    mut progress: ResMut<UserData<Progress>>,
) {
    if events.read().any(|event| matches!(event.0, Event::Ended(_))) {
        progress.update(|progress| progress.note(&game));
    }
}
