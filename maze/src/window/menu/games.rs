//! The games on a server.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use gridkit_shell::prelude::*;
use maze_net::{GameSummary, Phase, Plan, Request};
use maze_rules::Refusal;

use crate::window::preview::{self, Previews};
use crate::window::screen::Screen;
use crate::window::source::{PlayerRequest, SessionHandle};
use crate::window::style;

pub fn plugin(app: &mut App) {
    let refresh = |mut session: SessionHandle| session.fetch(Request::Games);
    let is_due = on_real_timer(Duration::from_millis(500));
    app.add_systems(OnEnter(Screen::Games), refresh)
        .add_systems(Update, refresh.run_if(in_state(Screen::Games).and_then(is_due)))
        .add_screen(Screen::Games, show_games);
}

fn show_games(
    mut gui: Gui,
    mut session: SessionHandle,
    mut previews: ResMut<Previews>,
    mut selected: Local<usize>,
) {
    let games = session.games.clone();
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading(tr!(ui, "maze-games"));
        let place = session.lan_address.as_ref().map_or_else(
            || tr!(ui, "maze-games-on", address = &session.address),
            |at| tr!(ui, "maze-games-on-own", address = at),
        );
        ui.colored_label(MUTED, place);
        let list = games.as_deref().unwrap_or_default();
        ui::footer(ui, "games", |ui| {
            actions(ui, &mut session, list.get(*selected));
            if KeyButton::back().show(ui) {
                session.request(PlayerRequest::Disconnect);
            }
        });
        if list.is_empty() {
            let text = if games.is_some() {
                phrase!("maze-games-empty")
            } else {
                phrase!("maze-games-asking")
            };
            return ui::empty_list(ui, "icons/flag", text);
        }
        let row =
            |ui: &mut egui::Ui, index| describe(ui, &mut session, &mut previews, &list[index]);
        if ui::list(ui, &mut selected, list.len(), 76.0, row) {
            session.send(Request::Join(list[*selected].id));
        }
    });
}

fn actions(ui: &mut egui::Ui, session: &mut SessionHandle, chosen: Option<&GameSummary>) {
    let entering = |request: &Request| {
        matches!(request, Request::Join(_) | Request::Watch(_) | Request::Create { .. })
    };
    let busy = session.awaits(entering).then(|| phrase!("maze-games-busy"));
    let no_game = busy.clone().or(chosen.is_none().then(|| phrase!("maze-games-none")));
    let full = chosen.filter(|game| !game.has_seat).map(|_| Refusal::Full.into());
    let button = |label, key| KeyButton::new(label, key).min_size(140.0, 40.0);

    let join = button(phrase!("maze-games-join"), Key::Enter)
        .primary(chosen.is_some())
        .unless(no_game.clone().or(full))
        .show(ui);
    let watch = button(phrase!("maze-games-watch"), Key::W).unless(no_game).show(ui);
    if let Some(game) = chosen.filter(|_| join || watch) {
        session.send(if join { Request::Join(game.id) } else { Request::Watch(game.id) });
    }
    if button(phrase!("maze-games-new"), Key::N).primary(chosen.is_none()).unless(busy).show(ui)
        && let Some(maze) = session.catalog.mazes.first()
    {
        let plan = Plan::offered(maze, &session.catalog.rule_sets);
        session.send(Request::Create { plan, at_once: false });
    }
}

fn describe(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    previews: &mut Previews,
    game: &GameSummary,
) {
    let rules = session.catalog.rule_sets.iter().find(|rules| rules.name == game.rules);
    let (rules, is_open) = rules.map_or((game.rules.clone(), false), |rules| {
        (ui.tr_content(&rules.title), rules.fog_radius.is_none())
    });
    let rect = ui::reserve(ui, 84.0, 64.0);
    preview::paint(ui, session, previews, is_open.then_some(&game.choice), rect);

    let players = Phrase::join(", ", game.players.iter().map(|player| &player.1));
    let phase = match game.phase {
        _ if !game.has_seat => tr!(ui, "maze-games-full", players = players),
        Phase::Waiting => tr!(ui, "maze-games-waiting", players = players),
        Phase::Running => tr!(ui, "maze-games-running", players = players),
        Phase::Over => tr!(ui, "maze-games-over", players = players),
    };
    ui::from_the_right(ui, |ui| {
        ui.add_space(6.0);
        for (seat, _) in game.players.iter().rev() {
            ui::icon(ui, &style::emblem(*seat), 26.0);
        }
        ui::two_lines(ui, format!("{}  ·  {rules}", ui.tr(&game.title)), phase);
    });
}
