//! The rules in short, and the keys, for the help and for the settings.

use gridkit_shell::prelude::*;

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::Q, "Top row, 1st card"),
    (Key::W, "Top row, 2nd card"),
    (Key::E, "Top row, 3rd card"),
    (Key::R, "Top row, 4th card"),
    (Key::T, "Top row, 5th card"),
    (Key::Y, "Top row, 6th card"),
    (Key::A, "Bottom row, 1st card"),
    (Key::S, "Bottom row, 2nd card"),
    (Key::D, "Bottom row, 3rd card"),
    (Key::F, "Bottom row, 4th card"),
    (Key::G, "Bottom row, 5th card"),
    (Key::H, "Bottom row, 6th card"),
    (Key::Num1, "1st group"),
    (Key::Num2, "2nd group"),
    (Key::Num3, "3rd group"),
    (Key::Num4, "4th group"),
    (Key::Num5, "5th group"),
    (Key::Space, "The best defence"),
    (Key::N, "Notifications"),
    (Key::P, "Pause"),
];

pub fn show(ui: &mut egui::Ui) {
    ui.columns_const(|[rules, keys]| {
        for (art, heading, text) in [
            ("art/power", "Power wins", "Fill your bar, or empty your rival's. If time runs out, more Power wins, then more buildings, then more resources."),
            ("art/farm", "Buildings work in chains", "Each makes and uses resources every minute. One that lacks an input stops, and shows what it lacks."),
            ("art/group_trade", "Cards get dearer", "Each play raises a card's price, and starts its cooldown. Point at anything to read what it does."),
            ("art/group_attack", "Attacks take time", "You see them coming. A defence of the right kind must be up when one lands."),
        ] {
            rules.horizontal_top(|ui| {
                ui::icon(ui, art, 44.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui::caption(ui, heading);
                    ui::wrapped(ui, text);
                });
            });
            rules.add_space(4.0);
        }
        let rows = [
            ("1 2 3 4 5", "Choose a group; again, its next page"),
            ("← →", "The previous group, the next"),
("Q W E R T Y", "Play a card of the top row"),
            ("A S D F G H", "Play a card of the bottom row"),
            ("Space", "Play the best defence at hand"),
            ("Enter", "Chat, in a room"),
            ("N", "Notifications and chat so far"),
            ("P", "Pause, against a bot"),
            ("+ - 0", "Zoom in, out, and back"),
            ("Esc", "Resign, leave, or go back"),
            ("F1 F10", "This help, the settings"),
        ];
        ui::key_help(keys, "keys", &rows);
    });
}
