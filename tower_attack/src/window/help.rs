//! The keys, for the help and for the settings.

use gridkit_shell::prelude::*;

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::Space, "Release, or pause"),
    (Key::A, "Buy the 1st type"),
    (Key::S, "Buy the 2nd type"),
    (Key::D, "Buy the 3rd type"),
    (Key::F, "Buy the 4th type"),
    (Key::G, "Buy the 5th type"),
    (Key::H, "Buy the 6th type"),
    (Key::J, "Buy the 7th type"),
    (Key::K, "Buy the 8th type"),
    (Key::L, "Buy the 9th type"),
    (Key::N, "Buy the 10th type"),
    (Key::B, "Buy the 11th type"),
    (Key::Backspace, "Sell"),
    (Key::E, "Next entrance"),
    (Key::Z, "1st ability"),
    (Key::X, "2nd ability"),
    (Key::C, "3rd ability"),
    (Key::O, "Slower"),
    (Key::P, "Faster"),
    (Key::T, "Hint"),
    (Key::V, "Show ranges"),
    (Key::I, "Details"),
    (Key::W, "Save"),
    (Key::R, "Retry"),
    (Key::U, "Give up"),
    (Key::Q, "Save and quit"),
];

pub fn show(ui: &mut egui::Ui) {
    ui.label("Buy attackers and release them. The defender builds again after each release. The more gold you keep, the more stars you earn.");
    ui.columns(2, |columns| {
        ui::caption(&mut columns[0], "Before a release");
        let before = [
            ("1 … 9", "Pick the entrance (E: the next)"),
            ("A S D …", "Buy the type with that key"),
            ("↑ ↓ Enter", "Look at a type's route; buy it"),
            ("← →", "Pick a place in the wave"),
            (", .", "Move it forward, or back"),
            ("⌫", "Sell it, for the full price"),
            ("T", "A hint; again to follow it"),
            ("V", "Show every tower's range"),
            ("I", "The type and the last release, in full"),
            ("Space", "Release all waves"),
        ];
        ui::key_help(&mut columns[0], "before", &before);
        ui::caption(&mut columns[1], "During it, and at any time");
        let during = [
            ("Z X C", "Aim an ability: click, or arrows and Enter"),
            ("Space", "Pause; abilities still work"),
            ("O P", "Slower, faster"),
            ("+ − 0", "Zoom, and undo that"),
            ("W", "Save"),
            ("R", "Retry"),
            ("U", "Give up"),
            ("Esc F10", "Menu, settings"),
            ("Q", "Save and quit"),
        ];
        ui::key_help(&mut columns[1], "during", &during);
    });
}
