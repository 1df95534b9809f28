//! The notifications, attacks and chat of the match so far.

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use crate::window::source::{Battle, Session};
use crate::window::{chat, style};

pub fn show(mut gui: Gui, session: If<Res<Session>>) -> bool {
    let in_room = session.room().is_some();
    ui::dialog(&gui.ctx(), "This match so far", if in_room { 820.0 } else { 480.0 }, |ui| {
        ui.columns(1 + usize::from(in_room), |columns| {
            let notifications =
                session.battle.as_ref().map_or(&[][..], |battle| &battle.notifications);
            if let Some(battle) = &session.battle {
                last_attacks(&mut columns[0], battle);
            }
            ui::caption(&mut columns[0], "Notifications");
            egui::ScrollArea::vertical().max_height(250.0).auto_shrink(false).show(
                &mut columns[0],
                |ui| {
                    if notifications.is_empty() {
                        ui.colored_label(MUTED, "There is no news yet.");
                    }
                    for notification in notifications.iter().rev() {
                        ui::list_row(ui, 48.0, false, |ui| {
                            ui::icon(ui, &notification.art, 34.0);
                            ui::two_lines(ui, &notification.name, &notification.about);
                        });
                    }
                },
            );
            if let Some(ui) = columns.get_mut(1) {
                ui::caption(ui, "Chat");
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
            ui::caption(ui, "The last attacks on you");
        }
        ui.horizontal(|ui| {
            ui::figure(ui, &landing.art, &landing.name, "The attack");
            for change in &landing.changes {
                style::show_change(ui, battle, change);
            }
            let blocked = format!("{}%", landing.blocked);
            ui::figure(ui, "icons/shield", blocked, "What your defences took off it");
        });
    }
}
