//! The campaigns: their mazes, and the player's medals and best times.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::{MazeSummary, ServerContent};
use maze_rules::{Campaign, Library, Maze, Medal};

use crate::window::preview::Picture;
use crate::window::records::Records;
use crate::window::screen::Screen;
use crate::window::source::{PlayerRequest, Session};
use crate::window::style;

pub fn plugin(app: &mut App) {
    app.init_resource::<Picker>()
        .add_systems(OnEnter(Screen::Campaign), |mut picker: ResMut<Picker>| picker.selected = None)
        .add_screen(Screen::Campaign, show_campaign);
}

#[derive(Resource, Default)]
struct Picker {
    campaign: usize,
    /// `None` stands for the first maze that is not finished.
    selected: Option<usize>,
    picture: Option<(Arc<Maze>, u64, Picture)>,
}

fn mazes_of<'a>(library: &'a Library, campaign: &Campaign) -> Vec<&'a Arc<Maze>> {
    campaign.mazes.iter().filter_map(|name| library.maze(name)).collect()
}

fn show_campaign(
    mut gui: Gui,
    mut commands: Commands,
    (content, records, art): (Res<LoadedContent<ServerContent>>, Res<UserData<Records>>, Res<Art>),
    (mut picker, session): (ResMut<Picker>, Option<Res<Session>>),
) {
    let (library, Picker { campaign: chosen, selected, picture }) =
        (content.library(), &mut *picker);
    let campaigns = library.campaigns();
    let Some(campaign) = campaigns.get(*chosen % campaigns.len().max(1)) else {
        return commands.set_state(Screen::Title);
    };
    let mazes = mazes_of(library, campaign);
    let summaries: Vec<MazeSummary> = mazes.iter().map(|maze| (&***maze).into()).collect();
    let mut index =
        selected.or(summaries.iter().position(|maze| records.best(maze).is_none())).unwrap_or(0);
    let mut is_switched = false;
    ui::page(&mut gui.screen(), 980.0, |ui| {
        let (mut starts, mut opens_lobby) = (false, false);
        ui::footer(ui, "campaign", |ui| {
            let problem = session.as_ref().map(|_| phrase!("maze-starting"));
            let is_for_team = summaries.get(index).is_some_and(|maze| maze.team.is_some());
            let start =
                if is_for_team { phrase!("maze-start-with-bots") } else { phrase!("lobby-start") };
            starts =
                KeyButton::large(start, Key::Enter).primary(true).unless(problem.clone()).show(ui);
            opens_lobby =
                KeyButton::large(phrase!("maze-with-friends"), Key::M).unless(problem).show(ui);
            let next = &campaigns[(*chosen + 1) % campaigns.len()];
            is_switched = campaigns.len() > 1
                && KeyButton::large(Phrase::content(&next.title), Key::N).show(ui);
            if KeyButton::back().show(ui) {
                commands.set_state(Screen::Title);
            }
        });
        ui::list_column(ui, 330.0, |ui| {
            ui::one_line(ui, RichText::new(ui.tr_content(&campaign.title)).heading());
            let done = summaries.iter().filter(|maze| records.best(maze).is_some()).count();
            let progress = tr!(ui, "maze-campaign-progress", done = done, count = summaries.len());
            ui.colored_label(MUTED, progress).on_hover_text(ui.tr_content(&campaign.about));
            starts |= ui::list(ui, &mut index, summaries.len(), 33.0, |ui, row| {
                show_row(ui, row, &summaries[row], &records);
            });
        });
        let Some((maze, summary)) = mazes.get(index).zip(summaries.get(index)) else { return };
        describe(ui, summary, &records);
        picture
            .take_if(|(shown, version, _)| !Arc::ptr_eq(shown, maze) || *version != art.version());
        let (.., picture) = picture.get_or_insert_with(|| {
            (Arc::clone(maze), art.version(), Picture::new((&***maze).into()))
        });
        picture.paint(ui, ui.available_rect_before_wrap());
        if (starts || opens_lobby) && session.is_none() {
            commands.write_message(PlayerRequest::PlayAlone {
                plan: content.plan_for(maze),
                at_once: starts,
            });
        }
    });
    (*chosen, *selected) = if is_switched { (*chosen + 1, None) } else { (*chosen, Some(index)) };
}

fn show_row(ui: &mut egui::Ui, index: usize, maze: &MazeSummary, records: &Records) {
    ui::from_the_right(ui, |ui| {
        if let Some(best) = records.best(maze) {
            ui::icon(ui, records.medal(maze).map_or("icons/check", style::medal), 22.0);
            ui.label(ui::small(style::exact_clock(best.time)));
        }
        let name = format!("{}. {}", index + 1, ui.tr(&maze.title));
        ui::from_the_left(ui, |ui| ui::one_line(ui, name));
    });
}

fn describe(ui: &mut egui::Ui, maze: &MazeSummary, records: &Records) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui::one_line(ui, RichText::new(ui.tr(&maze.title)).heading());
    ui.colored_label(MUTED, ui.tr(&maze.about));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for (medal, par) in Medal::ALL.into_iter().filter_map(|medal| Some((medal, maze.par?))) {
            ui::figure(
                ui,
                style::medal(medal),
                style::clock(medal.limit(par)),
                style::medal_name(medal),
            );
        }
        if let Some(best) = records.best(maze) {
            ui::figure(ui, "icons/star", style::exact_clock(best.time), phrase!("maze-best-time"));
        }
        if let Some(team) = maze.team {
            ui::figure(ui, "icons/players", team, phrase!("maze-team-size"));
        }
    });
}
