//! What a gamepad's buttons do in a siege.

use bevy::prelude::GamepadButton::{LeftTrigger, North, RightTrigger, South, West};
use gridkit_shell::prelude::*;

use super::hud::Hud;

const PLANNING: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (West, Key::Backspace, "Sell"),
        (North, Key::Space, "Release"),
        (LeftTrigger, Key::T, "Hint"),
        (RightTrigger, Key::E, "Next entrance"),
    ],
};

const RELEASED: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (West, Key::V, "Ranges"),
        (North, Key::Space, "Pause"),
        (LeftTrigger, Key::O, "Slower"),
        (RightTrigger, Key::P, "Faster"),
    ],
};

const AIMING: PadKeys = PadKeys {
    arrows: Some("Aim"),
    buttons: &[(South, Key::Enter, "Use it here"), (North, Key::Space, "Pause")],
};

pub fn keys(hud: &Hud) -> PadKeys {
    match hud.selected.aiming {
        Some(_) => AIMING,
        None if hud.game.is_running() => RELEASED,
        None => PLANNING,
    }
}
