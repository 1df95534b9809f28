//! What a screen says about the gamepad, and what its widgets need to know of it.

use bevy::input::gamepad::GamepadButton;
use bevy_egui::egui::{self, Id, Key};

/// What a gamepad does on a screen of play. On other screens and in dialogs, it selects widgets and
/// clicks them.
#[derive(Clone, Copy, Debug)]
pub struct PadKeys {
    /// If set, the D-pad and the left stick press the arrow keys, and this message says what for. If not,
    /// they select widgets, and A clicks.
    pub arrows: Option<&'static str>,
    /// The key that a button presses, and the message that says what that does.
    /// B and Start always press Esc.
    pub buttons: &'static [(GamepadButton, Key, &'static str)],
}

impl PadKeys {
    /// Makes them apply for the next frame. A screen calls this each time that it is shown.
    pub fn apply(self, ctx: &egui::Context) {
        PadRequests::change(ctx, |requests| requests.keys = Some(self));
    }
}

/// Makes a gamepad select this widget when its screen opens, or when it takes this part from another.
pub fn select_first(widget: &egui::Response) {
    PadRequests::change(&widget.ctx, |requests| requests.first = Some(widget.id));
}

/// Whether the player touched a gamepad more recently than the keyboard and the mouse.
pub fn uses_gamepad(ctx: &egui::Context) -> bool {
    PadStatus::of(ctx).is_in_use
}

/// What the screen asked for in the last frame.
#[derive(Clone, Default)]
pub(crate) struct PadRequests {
    pub keys: Option<PadKeys>,
    pub first: Option<Id>,
    /// The primary buttons, of the screen and of a dialog over it.
    pub primary: Vec<Id>,
}

impl PadRequests {
    /// Without a gamepad nothing may take them, so they are not kept.
    pub fn change(ctx: &egui::Context, change: impl FnOnce(&mut Self)) {
        if PadStatus::of(ctx).is_connected {
            ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)));
        }
    }

    pub fn take(ctx: &egui::Context) -> Self {
        ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PadStatus {
    pub is_connected: bool,
    /// Whether it was touched more recently than the keyboard and the mouse.
    pub is_in_use: bool,
    /// The buttons that press keys now.
    pub buttons: &'static [(GamepadButton, Key, &'static str)],
}

impl PadStatus {
    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn store(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// The points along the bottom of the window that list the buttons.
    pub fn hint_bar_height(self) -> f32 {
        if self.is_in_use { 28.0 } else { 0.0 }
    }

    /// The name of the button that presses `key`, while the gamepad is in use.
    pub fn name_for(self, key: Key) -> Option<&'static str> {
        let own = self.buttons.iter().find(|button| button.1 == key).map(|button| button.0);
        let button = (key == Key::Escape).then_some(GamepadButton::East).or(own);
        button.filter(|_| self.is_in_use).map(button_name)
    }
}

/// As on an Xbox pad. The brackets tell them from keys, in a sentence too.
pub(crate) fn button_name(button: GamepadButton) -> &'static str {
    match button {
        GamepadButton::South => "(A)",
        GamepadButton::East => "(B)",
        GamepadButton::West => "(X)",
        GamepadButton::North => "(Y)",
        GamepadButton::LeftTrigger => "(LB)",
        GamepadButton::RightTrigger => "(RB)",
        GamepadButton::LeftTrigger2 => "(LT)",
        GamepadButton::RightTrigger2 => "(RT)",
        GamepadButton::LeftThumb => "(LS)",
        GamepadButton::RightThumb => "(RS)",
        GamepadButton::Select => "(View)",
        GamepadButton::Start => "(Start)",
        _ => "(?)",
    }
}

/// The events that a gamepad stands for. They join egui's input after the player's key bindings.
#[derive(Default)]
pub(crate) struct PadEvents(pub Vec<egui::Event>);

impl egui::Plugin for PadEvents {
    fn debug_name(&self) -> &'static str {
        "gamepad"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.append(&mut self.0);
    }
}
