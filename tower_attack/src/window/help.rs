//! The keys, for the help and for the settings.

use gridkit_shell::prelude::*;

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::Space, "tower-key-release"),
    (Key::A, "tower-key-buy-first"),
    (Key::S, "tower-key-buy-second"),
    (Key::D, "tower-key-buy-third"),
    (Key::F, "tower-key-buy-fourth"),
    (Key::G, "tower-key-buy-fifth"),
    (Key::H, "tower-key-buy-sixth"),
    (Key::J, "tower-key-buy-seventh"),
    (Key::K, "tower-key-buy-eighth"),
    (Key::L, "tower-key-buy-ninth"),
    (Key::N, "tower-key-buy-tenth"),
    (Key::B, "tower-key-buy-eleventh"),
    (Key::Y, "tower-repeat"),
    (Key::Backspace, "tower-sell"),
    (Key::E, "tower-next-entrance"),
    (Key::Z, "tower-key-first-ability"),
    (Key::X, "tower-key-second-ability"),
    (Key::C, "tower-key-third-ability"),
    (Key::O, "tower-slower"),
    (Key::P, "tower-faster"),
    (Key::T, "tower-hint"),
    (Key::V, "tower-key-ranges"),
    (Key::I, "tower-details"),
    (Key::W, "tower-save"),
    (Key::R, "tower-retry"),
    (Key::U, "tower-give-up"),
    (Key::Q, "tower-save-and-quit"),
];

pub fn show(ui: &mut egui::Ui) {
    ui.label(tr!(ui, "tower-help"));
    ui.columns(2, |columns| {
        ui::caption(&mut columns[0], phrase!("tower-help-before"));
        let before = [
            ("1 … 9", "tower-help-entrance"),
            ("A S D …", "tower-help-buy"),
            ("↑ ↓ Enter", "tower-help-look"),
            ("← →", "tower-help-place"),
            (", .", "tower-help-move"),
            ("⌫", "tower-help-sell"),
            ("Y", "tower-help-repeat"),
            ("T", "tower-help-hint"),
            ("V", "tower-help-ranges"),
            ("I", "tower-help-details"),
            ("Space", "tower-help-release"),
        ];
        ui::key_help(&mut columns[0], "before", &before);
        ui::caption(&mut columns[1], phrase!("tower-help-during"));
        let during = [
            ("Z X C", "tower-help-ability"),
            ("G", "tower-help-waypoint"),
            ("Space", "tower-help-pause"),
            ("O P", "tower-help-speed"),
            ("+ − 0", "tower-help-zoom"),
            ("W R U", "tower-help-save"),
            ("Esc F10 Q", "tower-help-menu"),
        ];
        ui::key_help(&mut columns[1], "during", &during);
        ui::caption(&mut columns[1], phrase!("tower-help-defending"));
        let defending = [
            ("A S D …", "tower-help-tower"),
            ("Z X C", "tower-help-tools"),
            ("W T", "tower-help-versus"),
        ];
        ui::key_help(&mut columns[1], "defending", &defending);
    });
}
