//! From the Linux kernel's codes to Bevy's buttons and axes.

use std::collections::HashMap;

use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::{Entity, GamepadAxis, GamepadButton};
use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode};

/// Their drivers name the four face buttons by place, as the kernel's documentation asks. The others
/// follow the Xbox driver, which has the left and the top one the other way round.
const SONY_AND_NINTENDO: [u16; 2] = [0x054c, 0x057e];

/// How one device reports.
pub struct Layout {
    pub vendor: u16,
    /// Each axis's least and greatest value.
    pub ranges: HashMap<Axis, (i32, i32)>,
}

impl Layout {
    pub fn translate(&self, pad: Entity, event: InputEvent) -> Vec<RawGamepadEvent> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                let value = f32::from(value != 0);
                self.button(code).map(|it| pressed(pad, it, value)).into_iter().collect()
            }
            EventSummary::AbsoluteAxis(_, code, value) => self.axis(pad, code, value),
            _ => Vec::new(),
        }
    }

    fn button(&self, code: KeyCode) -> Option<GamepadButton> {
        let is_by_place = SONY_AND_NINTENDO.contains(&self.vendor);
        Some(match (code, is_by_place) {
            (KeyCode::BTN_SOUTH, _) => GamepadButton::South,
            (KeyCode::BTN_EAST, _) => GamepadButton::East,
            (KeyCode::BTN_NORTH, true) | (KeyCode::BTN_WEST, false) => GamepadButton::North,
            (KeyCode::BTN_WEST, true) | (KeyCode::BTN_NORTH, false) => GamepadButton::West,
            (KeyCode::BTN_TL, _) => GamepadButton::LeftTrigger,
            (KeyCode::BTN_TR, _) => GamepadButton::RightTrigger,
            (KeyCode::BTN_TL2, _) => GamepadButton::LeftTrigger2,
            (KeyCode::BTN_TR2, _) => GamepadButton::RightTrigger2,
            (KeyCode::BTN_SELECT | KeyCode::KEY_BACK, _) => GamepadButton::Select,
            (KeyCode::BTN_START, _) => GamepadButton::Start,
            (KeyCode::BTN_MODE, _) => GamepadButton::Mode,
            (KeyCode::BTN_THUMBL, _) => GamepadButton::LeftThumb,
            (KeyCode::BTN_THUMBR, _) => GamepadButton::RightThumb,
            (KeyCode::BTN_DPAD_UP, _) => GamepadButton::DPadUp,
            (KeyCode::BTN_DPAD_DOWN, _) => GamepadButton::DPadDown,
            (KeyCode::BTN_DPAD_LEFT, _) => GamepadButton::DPadLeft,
            (KeyCode::BTN_DPAD_RIGHT, _) => GamepadButton::DPadRight,
            _ => return None,
        })
    }

    fn axis(&self, pad: Entity, code: Axis, value: i32) -> Vec<RawGamepadEvent> {
        let Some(&(least, most)) = self.ranges.get(&code).filter(|range| range.0 < range.1) else {
            return Vec::new();
        };
        let share = ((value as f32 - least as f32) / (most as f32 - least as f32)).clamp(0.0, 1.0);
        let stick = |axis, sign: f32| {
            vec![RawGamepadAxisChangedEvent::new(pad, axis, (share * 2.0 - 1.0) * sign).into()]
        };
        let hat = |back, on| {
            vec![
                pressed(pad, back, f32::from(share < 0.25)),
                pressed(pad, on, f32::from(share > 0.75)),
            ]
        };
        // Over Bluetooth, many pads have their right stick where others have their triggers.
        let z_is_a_stick = !self.ranges.contains_key(&Axis::ABS_RX);
        // The kernel's y points down, and Bevy's up.
        match (code, z_is_a_stick) {
            (Axis::ABS_X, _) => stick(GamepadAxis::LeftStickX, 1.0),
            (Axis::ABS_Y, _) => stick(GamepadAxis::LeftStickY, -1.0),
            (Axis::ABS_RX, _) | (Axis::ABS_Z, true) => stick(GamepadAxis::RightStickX, 1.0),
            (Axis::ABS_RY, _) | (Axis::ABS_RZ, true) => stick(GamepadAxis::RightStickY, -1.0),
            (Axis::ABS_Z | Axis::ABS_BRAKE, _) => {
                vec![pressed(pad, GamepadButton::LeftTrigger2, share)]
            }
            (Axis::ABS_RZ | Axis::ABS_GAS, _) => {
                vec![pressed(pad, GamepadButton::RightTrigger2, share)]
            }
            (Axis::ABS_HAT0X, _) => hat(GamepadButton::DPadLeft, GamepadButton::DPadRight),
            (Axis::ABS_HAT0Y, _) => hat(GamepadButton::DPadUp, GamepadButton::DPadDown),
            _ => Vec::new(),
        }
    }
}

fn pressed(pad: Entity, button: GamepadButton, value: f32) -> RawGamepadEvent {
    RawGamepadButtonChangedEvent::new(pad, button, value).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: u16 = 1;
    const ABS: u16 = 3;

    fn read(layout: &Layout, kind: u16, code: u16, value: i32) -> String {
        let events = layout.translate(Entity::PLACEHOLDER, InputEvent::new(kind, code, value));
        let words = events.into_iter().map(|event| match event {
            RawGamepadEvent::Button(it) => format!("{:?} {}", it.button, it.value),
            RawGamepadEvent::Axis(it) => format!("{:?} {}", it.axis, it.value),
            RawGamepadEvent::Connection(_) => unreachable!(),
        });
        words.collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn buttons_go_by_their_place_and_axes_by_their_range() {
        let (stick, byte) = ((-32768, 32767), (0, 255));
        let axes = [(1, stick), (2, byte), (3, stick), (17, (-1, 1)), (5, (0, 0))];
        let xbox = Layout { vendor: 0x045e, ranges: axes.map(|it| (Axis(it.0), it.1)).into() };
        let sony = Layout { vendor: 0x054c, ranges: HashMap::new() };
        let bluetooth =
            Layout { vendor: 0x045e, ranges: [(Axis(2), byte), (Axis(10), byte)].into() };
        for (layout, kind, code, value, meant) in [
            (&xbox, KEY, 0x130, 1, "South 1"),
            (&xbox, KEY, 0x133, 1, "West 1"),
            (&sony, KEY, 0x133, 0, "North 0"),
            (&xbox, KEY, 30, 1, ""),
            (&xbox, ABS, 1, -32768, "LeftStickY 1"),
            (&xbox, ABS, 1, i32::MAX, "LeftStickY -1"),
            (&xbox, ABS, 2, 255, "LeftTrigger2 1"),
            (&xbox, ABS, 17, -1, "DPadUp 1, DPadDown 0"),
            (&xbox, ABS, 17, 0, "DPadUp 0, DPadDown 0"),
            (&xbox, ABS, 5, 7, ""),
            (&bluetooth, ABS, 2, 0, "RightStickX -1"),
            (&bluetooth, ABS, 10, 0, "LeftTrigger2 0"),
        ] {
            assert_eq!(read(layout, kind, code, value), meant);
        }
    }
}
