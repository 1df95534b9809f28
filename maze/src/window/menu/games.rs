//! The games on a server.

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Key, RichText};
use gridkit_bevy::ui::{self, Gui, KeyButton, MUTED};
use maze_net::{GameSummary, Phase, Plan, Request};
use maze_rules::Refusal;

use crate::window::home::Home;
use crate::window::session::Session;
use crate::window::{look, preview};
use gridkit_bevy::ui::{empty_list, footer, list_row, page, select, two_lines};

/// Seconds between two requests for the list.
const REFRESH: f32 = 0.5;

#[derive(Default)]
pub struct ListState {
    selected: usize,
    refresh_at: f32,
}

pub fn show_games(
    mut gui: Gui,
    mut commands: Commands,
    mut session: If<ResMut<Session>>,
    home: Res<Home>,
    time: Res<Time<Real>>,
    mut state: Local<ListState>,
) {
    if time.elapsed_secs() >= state.refresh_at {
        state.refresh_at = time.elapsed_secs() + REFRESH;
        session.fetch(Request::Games);
    }
    let games = session.games.clone();
    page(&mut gui.screen(), 760.0, |ui| {
        ui.heading("Games");
        let place = home.shared_address(&session).map_or_else(
            || format!("On {}", session.address),
            |at| format!("On your server, at {at}"),
        );
        ui.label(RichText::new(place).color(MUTED));
        let list = games.as_deref().unwrap_or_default();
        let moved = select(ui, &mut state.selected, list.len());
        footer(ui, "games", |ui| {
            actions(ui, &mut session, list.get(state.selected));
            if KeyButton::new("Back", Key::Escape).min_size(110.0, 40.0).show(ui) {
                commands.remove_resource::<Session>();
            }
        });
        if list.is_empty() {
            let text = if games.is_some() {
                "There are no games here yet.\nMake one, and others can join it."
            } else {
                "Asking the server…"
            };
            return empty_list(ui, "icons/flag", text);
        }
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, game) in list.iter().enumerate() {
                let row = list_row(ui, 76.0, index == state.selected, |ui| {
                    describe(ui, &mut session, game);
                });
                if moved && index == state.selected {
                    row.scroll_to_me(None);
                }
                if row.double_clicked() {
                    session.send(Request::Join(game.id));
                } else if row.clicked() {
                    state.selected = index;
                }
            }
        });
    });
}

fn actions(ui: &mut egui::Ui, session: &mut Session, chosen: Option<&GameSummary>) {
    let entering = |request: &Request| {
        matches!(request, Request::Join(_) | Request::Watch(_) | Request::Create { .. })
    };
    let busy = session.awaits(entering).then(|| "Waiting for the server".to_owned());
    let no_game = busy.clone().or(chosen.is_none().then(|| "There is no game yet".to_owned()));
    let full = chosen.filter(|game| !game.has_seat).map(|_| Refusal::Full.to_string());
    let button = |label, key| KeyButton::new(label, key).min_size(140.0, 40.0);

    let join = button("Join game", Key::Enter)
        .primary(chosen.is_some())
        .unless(no_game.clone().or(full))
        .show(ui);
    let watch = button("Watch", Key::W).unless(no_game).show(ui);
    if let Some(game) = chosen.filter(|_| join || watch) {
        session.send(if join { Request::Join(game.id) } else { Request::Watch(game.id) });
    }
    if button("New game", Key::N).primary(chosen.is_none()).unless(busy).show(ui)
        && let Some((maze, rules)) =
            session.catalog.mazes.first().zip(session.catalog.rule_sets.first())
    {
        let plan = Plan { rules: rules.name.clone(), ..Plan::for_maze(&maze.name) };
        session.send(Request::Create { plan, at_once: false });
    }
}

fn describe(ui: &mut egui::Ui, session: &mut Session, game: &GameSummary) {
    let rules = session.catalog.rule_sets.iter().find(|rules| rules.name == game.rules);
    let (rules, is_open) = rules.map_or((game.rules.clone(), false), |rules| {
        (rules.title.clone(), rules.fog_radius.is_none())
    });
    let (rect, _) = ui.allocate_exact_size(egui::vec2(84.0, 64.0), egui::Sense::hover());
    preview::paint(ui, session, is_open.then_some(&game.choice), rect);

    let phase = match game.phase {
        _ if !game.has_seat => "Full",
        Phase::Waiting => "Waiting for players",
        Phase::Running => "Under way",
        Phase::Over => "Between rounds",
    };
    let names: Vec<&str> = game.players.iter().map(|player| player.1.as_str()).collect();
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.add_space(6.0);
        for (seat, _) in game.players.iter().rev() {
            ui.add(ui::picture(ui.ctx(), &look::emblem(*seat), [26.0; 2]));
        }
        two_lines(
            ui,
            RichText::new(format!("{}  ·  {rules}", game.title)),
            &format!("{phase}: {}", names.join(", ")),
        );
    });
}
