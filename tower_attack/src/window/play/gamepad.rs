//! What a gamepad's buttons do in a siege.

use bevy::prelude::GamepadButton::{LeftTrigger, North, RightTrigger, South, West};
use gridkit_shell::prelude::*;

use tower_attack_rules::Side;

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

const BUILDING: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (West, Key::V, "tower-pad-ranges"),
        (North, Key::Space, "tower-done"),
        (LeftTrigger, Key::T, "tower-hint"),
    ],
};

const VERSUS: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (West, Key::Backspace, "tower-sell"),
        (North, Key::Space, "lobby-ready"),
        (LeftTrigger, Key::W, "tower-pad-switch"),
        (RightTrigger, Key::E, "tower-next-entrance"),
    ],
};

const PLACING: PadKeys =
    PadKeys { arrows: Some("tower-pad-aim"), buttons: &[(South, Key::Enter, "tower-pad-use")] };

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
        Some((tool, _)) if tool.builds() || hud.shown.versus().is_some() => PLACING,
        Some(_) => AIMING,
        None if hud.shown.versus().is_some() => VERSUS,
        None if hud.game.is_running() => RELEASED,
        None if hud.selected.side == Side::Defender => BUILDING,
        None => PLANNING,
    }
}
