//! The players, with their medals, record and rating.

use bevy::prelude::*;
use card_rts_api::{Achievement, LEADERBOARD_PAGE, Player};
use gridkit_bevy::egui;
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};

use crate::window::look::{self, SIDES};
use crate::window::session::Session;
use crate::window::{Interface, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Achievements), |session: If<Res<Session>>| {
        session.fetch_leaderboard(0);
        session.fetch_account();
    })
    .add_systems(
        EguiPrimaryContextPass,
        show_achievements.run_if(in_state(Screen::Achievements)).in_set(Interface::Screen),
    );
}

fn show_achievements(
    mut gui: Gui,
    session: If<Res<Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut selected: Local<usize>,
) {
    ui::page(&mut gui.screen(), 960.0, |ui| {
        ui.heading("Achievements");
        ui::footer(ui, "achievements", |ui| {
            if super::back_button(ui) {
                next.set(session.lobby());
            }
            let known = session.leaderboard.as_ref().map_or(0, Vec::len);
            let may_have_more = known > 0 && known.is_multiple_of(LEADERBOARD_PAGE);
            if may_have_more
                && KeyButton::new("More players", egui::Key::M).min_size(0.0, 40.0).show(ui)
            {
                session.fetch_leaderboard(known);
            }
            ui.colored_label(ui::MUTED, "Point at a medal to see what earns it.");
        });
        let Some((players, catalog)) = session.leaderboard.as_ref().zip(session.catalog.as_ref())
        else {
            return match session.outage.as_ref() {
                Some(outage) => super::problem(ui, outage),
                None => super::waiting(ui, "Asking for the records…"),
            };
        };
        // The player's own line follows, if it is further down.
        let own = session.account.as_ref().map(|account| &account.player);
        let players: Vec<_> =
            players.iter().chain(own.filter(|own| own.rank > players.len())).collect();
        let [list, medals] = &mut super::halves(ui);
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
        egui::Label::new(
            egui::RichText::new(player.rank.to_string()).font(ui::bold(19.0)).color(ui::MUTED),
        ),
    );
    super::from_the_right(ui, |ui| {
        for metal in ["bronze", "silver", "gold"] {
            let count = player.medals.iter().filter(|medal| medal.medal == metal).count();
            ui::figure(ui, &format!("art/medal_{metal}"), count, &format!("Medals of {metal}"));
        }
        let name = egui::RichText::new(&player.name).color(if player.name == own_name {
            SIDES[0]
        } else {
            ui::TEXT
        });
        ui::two_lines(
            ui,
            name,
            &format!(
                "Rating {} · won {}, lost {}, drew {}",
                player.rating, player.wins, player.losses, player.draws
            ),
        );
    });
}

fn show_medals(ui: &mut egui::Ui, player: &Player, known: &[Achievement]) {
    let unearned: Vec<_> = known
        .iter()
        .filter(|known| player.medals.iter().all(|medal| medal.look.id != known.look.id))
        .collect();
    ui::caption(
        ui,
        &format!(
            "{}: {} of {}",
            player.name,
            player.achievements,
            player.achievements + unearned.len()
        ),
    );
    egui::ScrollArea::vertical().id_salt("medals").auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            player.medals.iter().for_each(|medal| look::medal(ui, medal, 62.0, true));
            for medal in unearned {
                look::medal(ui, medal, 62.0, false);
            }
        });
    });
}
