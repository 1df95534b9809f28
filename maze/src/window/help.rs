//! The keys, for the help and for the settings.

use gridkit_shell::prelude::*;

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::ArrowUp, "maze-walk-up"),
    (Key::ArrowLeft, "maze-walk-left"),
    (Key::ArrowDown, "maze-walk-down"),
    (Key::ArrowRight, "maze-walk-right"),
    (Key::Space, "maze-keys-step"),
    (Key::G, "maze-keys-go"),
    (Key::X, "maze-stop"),
    (Key::Q, "maze-keys-left"),
    (Key::E, "maze-keys-right"),
    (Key::T, "maze-keys-take"),
    (Key::O, "maze-keys-open"),
    (Key::K, "maze-keys-count"),
    (Key::Period, "maze-keys-right-use"),
    (Key::Backspace, "maze-keys-right-retreat"),
    (Key::C, "maze-chat"),
    (Key::R, "lobby-rematch"),
    (Key::N, "maze-next-maze"),
    (Key::M, "maze-lobby"),
    (Key::J, "maze-keys-seat"),
];

pub fn show(ui: &mut egui::Ui) {
    ui.label(tr!(ui, "maze-help"));
    ui.columns(2, |columns| {
        ui::caption(&mut columns[0], phrase!("maze-help-moving"));
        let moving = [
            ("↑ ← ↓ →", "maze-help-walk"),
            ("Space .", "maze-help-use"),
            ("G ⌫", "maze-help-retreat"),
        ];
        ui::key_help(&mut columns[0], "moving", &moving);
        ui::caption(&mut columns[0], phrase!("maze-help-commands"));
        let commands = [
            ("Space", "maze-help-step"),
            ("G", "maze-help-go"),
            ("X", "maze-help-stop"),
            ("Q E", "maze-help-turn"),
            ("T", "maze-help-take"),
            ("O", "maze-help-open"),
            ("K", "maze-help-keys"),
        ];
        ui::key_help(&mut columns[0], "commands", &commands);
        ui::caption(&mut columns[1], phrase!("maze-help-other"));
        let other = [
            ("Enter", "maze-help-type"),
            ("C", "maze-help-chat"),
            ("+ −", "maze-help-zoom"),
            ("0", "maze-help-reset"),
            ("F2 F3", "maze-help-restart"),
            ("R", "maze-help-rematch"),
            ("N", "maze-help-next"),
            ("M", "maze-help-lobby"),
            ("J", "maze-help-seat"),
            ("F10", "shell-settings"),
            ("Esc", "maze-help-back"),
        ];
        ui::key_help(&mut columns[1], "other", &other);
    });
}
