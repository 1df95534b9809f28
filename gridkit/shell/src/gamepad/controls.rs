//! What each button does: it presses a key, moves the pointer, or clicks.

use bevy::input::gamepad::GamepadButton::{
    self, East, LeftTrigger, LeftTrigger2, North, RightTrigger, RightTrigger2, Select, South,
    Start, West,
};
use bevy::prelude::{Real, Res, ResMut, Resource, Time};
use bevy_egui::egui::{self, Event, Key, Modifiers, Pos2};
use gridkit::Dir;

use super::input::GamepadInput;
use super::keyboard::Keyboard;
use super::selection::Selection;
use crate::ui::{self, Gui, PadEvents, PadKeys, PadRequests, PadStatus};

/// Points a second, with the right stick pushed all the way.
const POINTER_SPEED: f32 = 900.0;

const MENU_BUTTONS: &[(GamepadButton, Key, &str)] = &[
    (Start, Key::Enter, "pad-confirm"),
    (North, Key::F10, "shell-settings"),
    (Select, Key::F1, "shell-help"),
];
const TYPING_BUTTONS: &[(GamepadButton, Key, &str)] =
    &[(West, Key::Backspace, "pad-delete"), (Start, Key::Enter, "pad-done")];

#[derive(Clone, Copy, Default)]
pub enum Mode {
    #[default]
    Menu,
    Play(PadKeys),
    /// A text field has the focus.
    Typing,
}

impl Mode {
    pub fn buttons(self) -> &'static [(GamepadButton, Key, &'static str)] {
        match self {
            Self::Menu => MENU_BUTTONS,
            Self::Play(keys) => keys.buttons,
            Self::Typing => TYPING_BUTTONS,
        }
    }

    /// Whether the D-pad moves from widget to widget.
    pub fn selects(self) -> bool {
        matches!(self, Self::Menu | Self::Play(PadKeys { arrows: None, .. }))
    }
}

#[derive(Resource, Default)]
pub struct Controls {
    pub mode: Mode,
    pub selection: Selection,
    pub keyboard: Keyboard,
    /// Where the right stick has taken the pointer. Without this, it is on the selected widget.
    pub free_pointer: Option<Pos2>,
    /// Where egui was last told that the pointer is.
    pointer: Option<Pos2>,
    /// Where the pointer's button went down, while it is down.
    pressed_at: Option<Pos2>,
    hides_tooltips: bool,
    events: Vec<Event>,
}

pub fn send_events(
    mut gui: Gui,
    (input, time): (Res<GamepadInput>, Res<Time<Real>>),
    mut controls: ResMut<Controls>,
) {
    let (ctx, controls) = (gui.ctx(), &mut *controls);
    let (requests, was_in_use) = (PadRequests::take(&ctx), PadStatus::of(&ctx).is_in_use);
    controls.mode = match requests.keys {
        _ if ctx.text_edit_focused() => Mode::Typing,
        Some(keys) if ctx.memory(|memory| memory.top_modal_layer().is_none()) => Mode::Play(keys),
        _ => Mode::Menu,
    };
    let GamepadInput { is_connected, is_in_use, .. } = *input;
    PadStatus { is_connected, is_in_use, buttons: controls.mode.buttons() }.store(&ctx);
    if is_in_use {
        controls.selection.update(&ctx, &requests);
        // The first touch only shows what is selected.
        let step = input.step.filter(|_| was_in_use || !controls.mode.selects());
        controls.move_pointer(&input, ctx.viewport_rect(), time.delta_secs());
        if let Some(dir) = step {
            controls.step(dir);
        }
        controls.place_pointer();
        input.just_pressed.iter().for_each(|&button| controls.press(button));
    } else {
        (controls.selection, controls.pointer, controls.free_pointer) = Default::default();
    }
    controls.release_pointer(&input);
    controls.hide_tooltips(&ctx, &input);
    let events = std::mem::take(&mut controls.events);
    ctx.with_plugin(|queue: &mut PadEvents| queue.0.extend(events));
}

impl Controls {
    fn move_pointer(&mut self, input: &GamepadInput, screen: egui::Rect, seconds: f32) {
        let stick = egui::vec2(input.right_stick.x, -input.right_stick.y);
        if stick != egui::Vec2::ZERO && !matches!(self.mode, Mode::Typing) {
            // The square gives fine control near the middle.
            let moved = stick * stick.length() * POINTER_SPEED * seconds.min(0.1);
            let place = screen.clamp(self.pointer.unwrap_or(screen.center()) + moved);
            self.selection.point_at(place);
            self.free_pointer = Some(place);
        }
    }

    fn step(&mut self, dir: Dir) {
        self.free_pointer = None;

        if matches!(self.mode, Mode::Typing) {
            self.keyboard.step(dir);
        } else if !self.mode.selects() {
            ui::ARROWS.iter().filter(|arrow| arrow.1 == dir).for_each(|arrow| self.tap(arrow.0));
        } else if let Some(delta) = self.selection.step(dir).filter(|it| *it != egui::Vec2::ZERO) {
            let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
            self.events.push(Event::MouseWheel { unit, delta, phase, modifiers: Modifiers::NONE });
        }
    }

    fn place_pointer(&mut self) {
        // It stays in the list while the selected row is scrolled into sight.
        let selected = self.selection.visible_rect().map(|rect| rect.center()).or(self.pointer);
        let place = self.free_pointer.or(selected.filter(|_| self.mode.selects()));
        if std::mem::replace(&mut self.pointer, place) != place {
            self.events.push(place.map_or(Event::PointerGone, Event::PointerMoved));
        }
    }

    fn press(&mut self, button: GamepadButton) {
        let key = self.mode.buttons().iter().find(|known| known.0 == button).map(|known| known.1);
        match (button, self.mode) {
            (South, Mode::Typing) => self.events.push(Event::Text(self.keyboard.selected())),
            (North, Mode::Typing) => self.events.push(Event::Text(" ".to_owned())),
            (LeftTrigger, Mode::Typing) => self.keyboard.is_shifted ^= true,
            (RightTrigger, Mode::Typing) => self.keyboard.turn_page(),
            (South | RightTrigger2, _) if self.free_pointer.is_some() => self.press_pointer(),
            (South, mode) if mode.selects() && self.selection.visible_rect().is_some() => {
                self.press_pointer();
            }
            (East, _) | (Start, Mode::Play(_)) => self.tap(Key::Escape),
            (Select, Mode::Play(_)) => self.tap(Key::F1),
            _ => key.into_iter().for_each(|key| self.tap(key)),
        }
    }

    fn tap(&mut self, key: Key) {
        let modifiers = Modifiers::NONE;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.events.extend([true, false].map(event));
    }

    fn press_pointer(&mut self) {
        self.pressed_at = self.pointer;
        self.events.extend(self.pointer.map(|place| pointer_button(place, true)));
    }

    /// A selected widget is clicked at once. The free pointer drags while the button is held.
    fn release_pointer(&mut self, input: &GamepadInput) {
        let is_held = [South, RightTrigger2].iter().any(|button| input.held.contains(button));
        let drags = is_held && self.free_pointer.is_some();
        if let Some(began) = self.pressed_at.take_if(|_| !drags) {
            self.events.push(pointer_button(self.pointer.unwrap_or(began), false));
        }
    }

    /// In play the pointer always rests on something, whose tooltip would cover the board.
    fn hide_tooltips(&mut self, ctx: &egui::Context, input: &GamepadInput) {
        let hides = input.is_in_use
            && matches!(self.mode, Mode::Play(_))
            && self.free_pointer.is_none()
            && !input.held.contains(&LeftTrigger2);
        if std::mem::replace(&mut self.hides_tooltips, hides) != hides {
            ui::delay_tooltips(ctx, hides);
        }
    }
}

fn pointer_button(pos: Pos2, pressed: bool) -> Event {
    let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
    Event::PointerButton { pos, button, pressed, modifiers }
}
