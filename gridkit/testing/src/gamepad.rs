//! A gamepad whose events a test writes, as a driver would.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;

use crate::TestApp;

const BUTTONS: [(&str, GamepadButton); 13] = [
    ("A", GamepadButton::South),
    ("B", GamepadButton::East),
    ("X", GamepadButton::West),
    ("Y", GamepadButton::North),
    ("LB", GamepadButton::LeftTrigger),
    ("RB", GamepadButton::RightTrigger),
    ("LT", GamepadButton::LeftTrigger2),
    ("View", GamepadButton::Select),
    ("Start", GamepadButton::Start),
    ("Up", GamepadButton::DPadUp),
    ("Down", GamepadButton::DPadDown),
    ("Left", GamepadButton::DPadLeft),
    ("Right", GamepadButton::DPadRight),
];

/// A gamepad that is plugged into a [`TestApp`]. Its buttons have an Xbox pad's names, and `Up`,
/// `Down`, `Left` and `Right`.
#[derive(Clone, Copy)]
pub struct TestGamepad(Entity);

impl TestGamepad {
    /// Connects a new one.
    pub fn plug_in(app: &mut TestApp) -> Self {
        let pad = Self(app.world_mut().spawn_empty().id());
        let name = "Test pad".to_owned();
        let connected = GamepadConnection::Connected { name, vendor_id: None, product_id: None };
        app.send(GamepadConnectionEvent::new(pad.0, connected));
        pad
    }

    /// Disconnects it.
    pub fn unplug(self, app: &mut TestApp) {
        app.send(GamepadConnectionEvent::new(self.0, GamepadConnection::Disconnected));
    }

    /// Presses buttons one after the other. Their names have spaces between.
    pub fn press(self, app: &mut TestApp, buttons: &str) {
        for name in buttons.split(' ') {
            self.hold(app, name, true);
            self.hold(app, name, false);
        }
    }

    /// Holds a button down, or lets it go.
    pub fn hold(self, app: &mut TestApp, name: &str, is_down: bool) {
        let button = BUTTONS.iter().find(|button| button.0 == name).expect(name).1;
        let change = RawGamepadButtonChangedEvent::new(self.0, button, f32::from(is_down));
        app.send(RawGamepadEvent::from(change));
    }

    /// Moves a stick along an axis, to a place from -1 to 1.
    pub fn push(self, app: &mut TestApp, axis: GamepadAxis, place: f32) {
        app.send(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(self.0, axis, place)));
    }
}
