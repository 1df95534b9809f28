//! The keys, for the help and for the settings.

use gridkit_shell::prelude::*;

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::ArrowUp, "Walk up"),
    (Key::ArrowLeft, "Walk left"),
    (Key::ArrowDown, "Walk down"),
    (Key::ArrowRight, "Walk right"),
    (Key::Space, "Step"),
    (Key::G, "Go until blocked"),
    (Key::X, "Stop"),
    (Key::Q, "Turn left"),
    (Key::E, "Turn right"),
    (Key::T, "Take a key"),
    (Key::O, "Open a gate"),
    (Key::K, "Count keys"),
    (Key::C, "Chat"),
    (Key::R, "Rematch"),
    (Key::N, "Next maze"),
    (Key::M, "Lobby"),
    (Key::J, "Take or leave a seat"),
];

pub fn show(ui: &mut egui::Ui) {
    ui.label(
        "Be first to the glowing doorway. Any key opens any gate, once. A guard kills at a touch, \
             and marks in red the tile that it steps on next.",
    );
    ui.columns(2, |columns| {
        ui::caption(&mut columns[0], "Moving");
        let moving = [
            ("↑ ← ↓ →", "Walk, take keys, open gates"),
            ("W A S D", "The same"),
            ("Space", "step: one tile forward"),
            ("G", "go: walk until blocked"),
            ("X", "stop"),
            ("Q E", "left, right: turn"),
            ("T", "take the key ahead"),
            ("O", "open the gate ahead"),
            ("K", "keys: count them"),
        ];
        ui::key_help(&mut columns[0], "moving", &moving);
        ui::caption(&mut columns[1], "Everything else");
        let other = [
            ("Enter", "Type a command; ↑ recalls one"),
            ("C", "Chat"),
            ("+ −", "Zoom; so does the wheel"),
            ("0", "Undo zooming and dragging"),
            ("R", "Vote for a rematch"),
            ("N", "Next maze, after the end"),
            ("M", "Back to the lobby, after the end"),
            ("J", "Take a seat, or give it up"),
            ("F10", "Settings"),
            ("Esc", "Go back"),
        ];
        ui::key_help(&mut columns[1], "other", &other);
    });
}
