//! The notifications, attacks and chat of the match so far.

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use crate::window::source::{Battle, Session};
use crate::window::{chat, style};

pub fn show(mut gui: Gui, session: If<Res<Session>>) -> bool {
    let in_room = session.room().is_some();
    ui::dialog(&gui.ctx(), phrase!("card-journal"), if in_room { 820.0 } else { 480.0 }, |ui| {
        ui.columns(1 + usize::from(in_room), |columns| {
            let notifications =
                session.battle.as_ref().map_or(&[][..], |battle| &battle.notifications);
            if let Some(battle) = &session.battle {
                last_attacks(&mut columns[0], battle);
            }
            ui::caption(&mut columns[0], phrase!("card-notifications"));
            egui::ScrollArea::vertical().max_height(250.0).auto_shrink(false).show(
                &mut columns[0],
                |ui| {
                    if notifications.is_empty() {
                        ui.colored_label(MUTED, tr!(ui, "card-no-news"));
                    }
                    for notification in notifications.iter().rev() {
                        let info = session
                            .battle
                            .as_ref()
                            .map_or(notification, |battle| battle.notification(notification));
                        let row = egui::Frame::new().fill(RAISED).corner_radius(8).inner_margin(6);
                        row.show(ui, |ui| style::notice(ui, info, RichText::new(&info.name), 34.0));
                    }
                },
            );
            if let Some(ui) = columns.get_mut(1) {
                ui::caption(ui, phrase!("card-chat"));
                chat::history(ui, &session, 340.0);
            }
        });
        ui::close_button(ui, Key::N)
    })
}

fn last_attacks(ui: &mut egui::Ui, battle: &Battle) {
    for (number, landing) in
        battle.game.landed.iter().rev().filter(|landing| landing.at_you).take(3).enumerate()
    {
        if number == 0 {
            ui::caption(ui, phrase!("card-last-attacks"));
        }
        ui.horizontal_wrapped(|ui| {
            ui::figure(ui, &landing.art, &landing.name, phrase!("card-the-attack"));
            for change in &landing.changes {
                style::show_change(ui, battle, change);
            }
            style::show_lasting_harm(ui, landing.lasts);
            let blocked = format!("{}%", landing.blocked);
            ui::figure(ui, "icons/shield", blocked, phrase!("card-did-block"));
        });
    }
}
