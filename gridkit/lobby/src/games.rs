//! The games on a server.

use gridkit_net::{Denial, GameSummary, Link, Phase, Protocol, Request};
use gridkit_shell::prelude::*;

/// What the player did in a [`GameList`].
pub enum GamesChoice<G: Protocol> {
    /// Asked to join a game, or to watch it.
    Enter(Request<G>),
    /// Asked for a new game.
    New,
    /// Left the server.
    Back,
}

/// The screen that lists a server's games.
pub struct GameList<G: Protocol> {
    games: Option<Vec<GameSummary<G>>>,
    place: Phrase,
    is_entering: bool,
}

impl<G: Protocol> GameList<G> {
    /// `games` is `None` until the server has sent them. `lan_address` is that of one's own server.
    pub fn new(
        link: &Link<G>,
        games: Option<Vec<GameSummary<G>>>,
        address: &str,
        lan_address: Option<&str>,
    ) -> Self {
        let place = lan_address.map_or_else(
            || phrase!("lobby-games-on", address = address),
            |own| phrase!("lobby-games-on-own", address = own),
        );
        let is_entering = link.awaits(|request| {
            matches!(request, Request::Join(_) | Request::Watch(_) | Request::Create { .. })
        });
        Self { games, place, is_entering }
    }

    /// Shows it. `row` fills a game's line, which is 76 points high.
    pub fn show(
        &self,
        screen: &mut egui::Ui,
        selected: &mut usize,
        mut row: impl FnMut(&mut egui::Ui, &GameSummary<G>),
    ) -> Option<GamesChoice<G>> {
        let (list, mut choice) = (self.games.as_deref().unwrap_or_default(), None);
        ui::page(screen, 760.0, |ui| {
            ui.heading(tr!(ui, "lobby-games"));
            ui.colored_label(MUTED, ui.tr(&self.place));
            ui::footer(ui, "games", |ui| choice = self.buttons(ui, list.get(*selected)));
            if list.is_empty() {
                let text = if self.games.is_some() {
                    phrase!("lobby-games-empty")
                } else {
                    phrase!("lobby-games-asking")
                };
                ui::empty_list(ui, "icons/flag", text);
            } else if ui::list(ui, selected, list.len(), 76.0, |ui, index| row(ui, &list[index])) {
                choice = Some(GamesChoice::Enter(Request::Join(list[*selected].id)));
            }
        });
        choice
    }

    fn buttons(
        &self,
        ui: &mut egui::Ui,
        chosen: Option<&GameSummary<G>>,
    ) -> Option<GamesChoice<G>> {
        let busy = self.is_entering.then(|| phrase!("lobby-games-busy"));
        let no_game = busy.clone().or(chosen.is_none().then(|| phrase!("lobby-games-none")));
        let full = chosen.filter(|game| !game.has_seat).map(|_| Phrase::from(&Denial::<G>::Full));
        let button = |label, key| KeyButton::new(label, key).min_size(140.0, 40.0);
        let joins = button(phrase!("lobby-games-join"), Key::Enter)
            .primary(chosen.is_some())
            .unless(no_game.clone().or(full))
            .show(ui);
        let watches = button(phrase!("lobby-games-watch"), Key::W).unless(no_game).show(ui);
        let creates = button(phrase!("lobby-games-new"), Key::N)
            .primary(chosen.is_none())
            .unless(busy)
            .show(ui);
        let leaves = KeyButton::back().show(ui);
        match chosen {
            Some(game) if joins => Some(GamesChoice::Enter(Request::Join(game.id))),
            Some(game) if watches => Some(GamesChoice::Enter(Request::Watch(game.id))),
            _ if creates => Some(GamesChoice::New),
            _ => leaves.then_some(GamesChoice::Back),
        }
    }
}

/// Where a game stands, and who plays in it.
pub fn game_state<G: Protocol>(game: &GameSummary<G>) -> Phrase {
    let players = Phrase::join(", ", game.players.iter().map(|player| &player.1));
    match game.phase {
        _ if !game.has_seat => phrase!("lobby-games-full", players = players),
        Phase::Waiting => phrase!("lobby-games-waiting", players = players),
        Phase::Running => phrase!("lobby-games-running", players = players),
        Phase::Over => phrase!("lobby-games-over", players = players),
    }
}
