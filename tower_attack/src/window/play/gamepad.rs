//! What a gamepad's buttons do in a siege.

use bevy::prelude::GamepadButton::{LeftTrigger, North, RightTrigger, South, West};
use gridkit_shell::prelude::*;

use super::hud::Hud;

const PLANNING: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (West, Key::Backspace, "tower-sell"),
        (North, Key::Space, "tower-release"),
        (LeftTrigger, Key::T, "tower-hint"),
        (RightTrigger, Key::E, "tower-next-entrance"),
    ],
};

const RELEASED: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (West, Key::V, "tower-pad-ranges"),
        (North, Key::Space, "tower-pause"),
        (LeftTrigger, Key::O, "tower-slower"),
        (RightTrigger, Key::P, "tower-faster"),
    ],
};

const AIMING: PadKeys = PadKeys {
    arrows: Some("tower-pad-aim"),
    buttons: &[(South, Key::Enter, "tower-pad-use"), (North, Key::Space, "tower-pause")],
};

pub fn keys(hud: &Hud) -> PadKeys {
    match hud.selected.aiming {
        Some(_) => AIMING,
        None if hud.game.is_running() => RELEASED,
        None => PLANNING,
    }
}
