//! The players, with their medals, record and rating.

use bevy::prelude::*;
use card_rts_api::{Achievement, LEADERBOARD_PAGE, Player};
use gridkit_shell::prelude::*;

use super::widgets::halves;
use crate::window::screen::Screen;
use crate::window::source::{Request, Session};
use crate::window::style::{self, SIDES};

pub fn plugin(app: &mut App) {
    let fetch = |mut requests: MessageWriter<Request>| {
        _ = requests.write_batch([Request::Leaderboard(0), Request::Account]);
    };
    app.add_systems(OnEnter(Screen::Achievements), fetch)
        .add_screen(Screen::Achievements, show_achievements);
}

fn show_achievements(
    mut gui: Gui,
    session: If<Res<Session>>,
    (mut requests, mut next): (MessageWriter<Request>, ResMut<NextState<Screen>>),
    mut selected: Local<usize>,
) {
    ui::page(&mut gui.screen(), 960.0, |ui| {
        ui.heading(tr!(ui, "card-achievements"));
        ui::footer(ui, "achievements", |ui| {
            ui::back_button(ui, &mut next, Screen::lobby(&session));
            if KeyButton::new(phrase!("card-history"), Key::H).min_size(0.0, 40.0).show(ui) {
                next.set(Screen::History);
            }
            let known = session.leaderboard.as_ref().map_or(0, Vec::len);
            let may_have_more = known > 0 && known.is_multiple_of(LEADERBOARD_PAGE);
            if may_have_more
                && KeyButton::new(phrase!("card-more-players"), Key::M).min_size(0.0, 40.0).show(ui)
            {
                requests.write(Request::Leaderboard(known));
            }
            ui.colored_label(MUTED, tr!(ui, "card-medal-advice"));
        });
        let Some((players, catalog)) = session.leaderboard.as_ref().zip(session.catalog.as_ref())
        else {
            return match session.outage.as_ref() {
                Some(outage) => ui::problem(ui, outage),
                None => ui::waiting(ui, phrase!("card-records-waiting")),
            };
        };
        // The player's own line follows, if it is further down.
        let own = session.account.as_ref().map(|account| &account.player);
        let players: Vec<_> =
            players.iter().chain(own.filter(|own| own.rank > players.len())).collect();
        let [list, medals] = &mut halves(ui);
        ui::list(list, &mut selected, players.len(), 54.0, |ui, index| {
            show_player(ui, players[index], &session.name);
        });
        if let Some(player) = players.get(*selected) {
            show_medals(medals, player, &catalog.achievements);
        }
    });
}

fn show_player(ui: &mut egui::Ui, player: &Player, own_name: &str) {
    ui.add_sized(
        [30.0, 30.0],
        egui::Label::new(ui::strong(player.rank.to_string(), 19.0).color(MUTED)),
    );
    ui::from_the_right(ui, |ui| {
        for (metal, meaning) in [
            ("bronze", phrase!("card-medals-bronze")),
            ("silver", phrase!("card-medals-silver")),
            ("gold", phrase!("card-medals-gold")),
        ] {
            let count = player.medals.iter().filter(|medal| medal.medal == metal).count();
            ui::figure(ui, &format!("art/medal_{metal}"), count, meaning);
        }
        let name = RichText::new(&player.name).color(if player.name == own_name {
            SIDES[0]
        } else {
            TEXT
        });
        let Player { rating, wins, losses, draws, .. } = *player;
        let record =
            tr!(ui, "card-record", rating = rating, wins = wins, losses = losses, draws = draws);
        ui::two_lines(ui, name, record);
    });
}

fn show_medals(ui: &mut egui::Ui, player: &Player, known: &[Achievement]) {
    let unearned: Vec<_> = known
        .iter()
        .filter(|known| player.medals.iter().all(|medal| medal.info.id != known.info.id))
        .collect();
    let Player { name, achievements, .. } = player;
    let total = achievements + unearned.len();
    ui::caption(
        ui,
        phrase!("card-medals-earned", player = name, count = *achievements, total = total),
    );
    egui::ScrollArea::vertical().id_salt("medals").auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for medal in &player.medals {
                // The catalogue follows a change of language, and the records do not.
                let current = known.iter().find(|known| known.info.id == medal.info.id);
                style::medal(ui, current.unwrap_or(medal), 62.0, true);
            }
            for medal in unearned {
                style::medal(ui, medal, 62.0, false);
            }
        });
    });
}
