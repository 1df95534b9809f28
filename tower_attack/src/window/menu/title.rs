//! The first screen.

use std::path::PathBuf;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Campaign, Catalog};

use crate::progress::Progress;
use crate::saves::SaveFolder;
use crate::window::progress::ChosenCampaign;
use crate::window::screen::Screen;
use crate::window::start::SiegeRequest;

pub fn plugin(app: &mut App) {
    let find_latest = |mut commands: Commands, saves: Res<SaveFolder>| {
        commands.insert_resource(LatestSave(saves.latest()));
    };
    app.add_systems(OnEnter(Screen::Title), find_latest).add_screen(Screen::Title, show_title);
}

/// The save that "Continue" opens.
#[derive(Resource)]
struct LatestSave(Option<PathBuf>);

fn show_title(
    mut title: TitleScreen,
    (latest, catalog): (Res<LatestSave>, Res<LoadedContent<Catalog>>),
    (progress, mut chosen): (Res<UserData<Progress>>, ResMut<ChosenCampaign>),
    mut requests: MessageWriter<SiegeRequest>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (button, has_save) =
        (|label, key| TitleScreen::button(label, key).min_size(320.0, 44.0), latest.0.is_some());
    title.show(phrase!("tower-tagline"), |ui| {
        // Enter is always the obvious thing to do.
        let [continue_key, campaign_key] =
            if has_save { [Key::Enter, Key::C] } else { [Key::O, Key::Enter] };
        let obstacle = (!has_save).then_some(phrase!("tower-no-save"));
        if button(phrase!("tower-continue"), continue_key)
            .primary(has_save)
            .unless(obstacle)
            .show(ui)
        {
            requests.write_batch(latest.0.clone().map(SiegeRequest::Open));
        }
        if button(phrase!("tower-campaign"), campaign_key).primary(!has_save).show(ui)
            || ui::pressed(ui, Key::C)
        {
            let campaigns = catalog.campaigns();
            if campaigns.len() > super::OWN_CAMPAIGNS {
                next.set(Screen::Campaigns);
            } else {
                let is_open = |campaign: &Campaign| {
                    campaign.levels.iter().any(|level| !progress.has_won(level))
                };
                chosen.0 = campaigns.iter().position(is_open).unwrap_or(chosen.0);
                next.set(Screen::Campaign);
            }
        }
        for (label, key, screen) in [
            (phrase!("tower-versus-mode"), Key::V, Screen::Versus),
            (phrase!("tower-new-game"), Key::N, Screen::NewGame),
            (phrase!("tower-load"), Key::L, Screen::Load),
        ] {
            if button(label, key).show(ui) {
                next.set(screen);
            }
        }
    });
}
