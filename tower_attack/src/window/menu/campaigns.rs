//! Choosing among the game's campaigns and those of mods.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Campaign, Catalog};

use crate::progress::Progress;
use crate::window::progress::ChosenCampaign;
use crate::window::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Campaigns, show_campaigns);
}

fn show_campaigns(
    mut gui: Gui,
    (catalog, progress): (Res<LoadedContent<Catalog>>, Res<UserData<Progress>>),
    mut chosen: ResMut<ChosenCampaign>,
    mut next: ResMut<NextState<Screen>>,
) {
    let campaigns = catalog.campaigns();
    let mut selected = chosen.0.min(campaigns.len().saturating_sub(1));
    let won = |campaign: &Campaign| {
        campaign.levels.iter().filter(|level| progress.has_won(level)).count()
    };
    ui::page(&mut gui.screen(), 980.0, |ui| {
        let mut opens = false;
        ui::footer(ui, "campaigns", |ui| {
            opens = KeyButton::large(phrase!("tower-choose-campaign"), Key::Enter)
                .primary(true)
                .show(ui);
            ui::back_button(ui, &mut next, Screen::Title);
        });
        ui::list_column(ui, 340.0, |ui| {
            ui.heading(tr!(ui, "tower-campaigns"));
            opens |= ui::list(ui, &mut selected, campaigns.len(), 52.0, |ui, index| {
                let (campaign, all) = (&campaigns[index], campaigns[index].levels.len());
                ui::icon(
                    ui,
                    if won(campaign) == all { "icons/trophy" } else { "icons/flag" },
                    26.0,
                );
                let state = tr!(ui, "tower-campaign-progress", won = won(campaign), all = all);
                ui::two_lines(ui, ui.tr_content(&campaign.title), state);
            });
        });
        let Some(campaign) = campaigns.get(selected) else { return };
        chosen.0 = selected;
        ui.heading(ui.tr_content(&campaign.title));
        ui.colored_label(ui::MUTED, ui.tr_content(&campaign.about));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (number, level) in (1..).zip(&campaign.levels) {
                ui.horizontal(|ui| {
                    crate::window::describe::stars(
                        ui,
                        progress.best(level).map_or(0, |best| best.0),
                        18.0,
                    );
                    ui::one_line(ui, format!("{number}. {}", ui.tr(level.shown_title())));
                });
            }
        });
        if opens {
            next.set(Screen::Campaign);
        }
    });
}
