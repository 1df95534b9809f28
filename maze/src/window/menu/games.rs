//! The games on a server.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use gridkit_lobby::{GameList, GamesChoice};
use gridkit_shell::prelude::*;
use maze_net::{GameSummary, Plan, Request};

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
    let list = GameList::new(
        &session,
        session.games.clone(),
        &session.address,
        session.lan_address.as_deref(),
    );
    match list.show(&mut gui.screen(), &mut selected, |ui, game| {
        describe(ui, &mut session, &mut previews, game);
    }) {
        Some(GamesChoice::Enter(request)) => session.send(request),
        Some(GamesChoice::New) => {
            if let Some(maze) = session.catalog.mazes.first() {
                let plan = Plan::offered(maze, &session.catalog.rule_sets);
                session.send(Request::Create { plan, at_once: false });
            }
        }
        Some(GamesChoice::Back) => session.request(PlayerRequest::Disconnect),
        None => {}
    }
}

fn describe(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    previews: &mut Previews,
    game: &GameSummary,
) {
    let rules = session.catalog.rule_sets.iter().find(|rules| rules.name == game.listing.rules);
    let (rules, is_open) = rules.map_or((game.listing.rules.clone(), false), |rules| {
        (ui.tr_content(&rules.title), rules.fog_radius.is_none())
    });
    let rect = ui::reserve(ui, 84.0, 64.0);
    preview::paint(ui, session, previews, is_open.then_some(&game.listing.choice), rect);

    let phase = ui.tr(gridkit_lobby::game_state(game));
    ui::from_the_right(ui, |ui| {
        ui.add_space(6.0);
        for (seat, _) in game.players.iter().rev() {
            ui::icon(ui, &style::emblem(*seat), 26.0);
        }
        ui::two_lines(ui, format!("{}  ·  {rules}", ui.tr(&game.listing.title)), phase);
    });
}
