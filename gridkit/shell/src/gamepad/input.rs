//! The connected gamepads, read as one and each by itself.

use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use gridkit::Dir;

/// How far a stick must go to point somewhere, and how far it must stay.
const PUSHED: f32 = 0.55;
const RELEASED: f32 = 0.35;
/// Less than this of the right stick is drift.
const DEAD_ZONE: f32 = 0.25;
/// Seconds until a held direction repeats, and between its repeats.
const REPEAT_AFTER: f32 = 0.35;
const REPEAT_EVERY: f32 = 0.11;

const DIRECTIONS: [(Dir, GamepadButton, Vec2); 4] = [
    (Dir::North, GamepadButton::DPadUp, Vec2::Y),
    (Dir::East, GamepadButton::DPadRight, Vec2::X),
    (Dir::South, GamepadButton::DPadDown, Vec2::NEG_Y),
    (Dir::West, GamepadButton::DPadLeft, Vec2::NEG_X),
];

/// What the player does on any gamepad. It is nothing while another window has the focus.
#[derive(Resource, Default)]
pub struct GamepadInput {
    direction: Option<Dir>,
    repeats_at: f32,
    each: Vec<PadState>,
    /// The direction, in the frames in which it is pressed or repeats.
    pub(super) step: Option<Dir>,
    pub(super) just_pressed: Vec<GamepadButton>,
    pub(super) held: Vec<GamepadButton>,
    pub(super) right_stick: Vec2,
    pub(crate) is_connected: bool,
    /// Whether it was touched more recently than the keyboard and the mouse.
    pub(super) is_in_use: bool,
}

/// What is done on one gamepad, for a game with several players at one computer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PadState {
    /// The gamepad.
    pub pad: Entity,
    /// Where its D-pad or left stick is held.
    pub direction: Option<Dir>,
    /// The buttons that went down in this frame.
    pub just_pressed: Vec<GamepadButton>,
}

impl GamepadInput {
    /// Each connected gamepad, in the order in which they were first seen.
    pub fn each(&self) -> &[PadState] {
        &self.each
    }

    /// Where the D-pad or the left stick is held.
    pub fn direction(&self) -> Option<Dir> {
        self.direction
    }

    pub(crate) fn is_touched(&self) -> bool {
        self.direction.is_some() || !self.held.is_empty() || self.right_stick != Vec2::ZERO
    }
}

pub(super) fn read_gamepads(
    (pads, window, time): (Query<(Entity, &Gamepad)>, Single<&Window>, Res<Time<Real>>),
    mut keys: MessageReader<KeyboardInput>,
    (mut clicks, mut moves): (MessageReader<MouseButtonInput>, MessageReader<CursorMoved>),
    mut input: ResMut<GamepadInput>,
) {
    let (input, now) = (&mut *input, time.elapsed_secs());
    input.is_connected = !pads.is_empty();
    input.each.retain(|state| pads.contains(state.pad));
    for (entity, pad) in pads {
        let index = input.each.iter().position(|state| state.pad == entity).unwrap_or_else(|| {
            input.each.push(PadState { pad: entity, direction: None, just_pressed: Vec::new() });
            input.each.len() - 1
        });
        let state = &mut input.each[index];
        state.just_pressed = pad.get_just_pressed().copied().filter(|_| window.focused).collect();
        let held: Vec<GamepadButton> = pad.get_pressed().copied().collect();
        let pointed = pad_direction(&state.just_pressed, state.direction)
            .or(pad_direction(&held, state.direction));
        state.direction = pointed
            .or(stick_direction(pad.left_stick(), state.direction))
            .filter(|_| window.focused);
    }
    let pads = || pads.iter().map(|pad| pad.1).filter(|_| window.focused);
    input.just_pressed = pads().flat_map(Gamepad::get_just_pressed).copied().collect();
    // A tap may begin and end within one frame.
    input.held =
        pads().flat_map(Gamepad::get_pressed).chain(&input.just_pressed).copied().collect();
    let sticks = pads().map(Gamepad::right_stick).filter(|stick| stick.length() > DEAD_ZONE);
    input.right_stick = sticks.sum::<Vec2>().clamp_length_max(1.0);

    let tapped = pad_direction(&input.just_pressed, input.direction);
    let by_stick = || pads().find_map(|pad| stick_direction(pad.left_stick(), input.direction));
    let direction = tapped.or(pad_direction(&input.held, input.direction)).or_else(by_stick);
    let is_new = tapped.is_some() || direction != input.direction;
    input.step = direction.filter(|_| is_new || now >= input.repeats_at);
    if input.step.is_some() {
        input.repeats_at = now + if is_new { REPEAT_AFTER } else { REPEAT_EVERY };
    }
    input.direction = direction;

    let others = keys.read().count() + clicks.read().count() + moves.read().count();
    input.is_in_use = input.is_touched() || (input.is_in_use && input.is_connected && others == 0);
}

/// Of two directions that are down, the one that is `held` already.
fn pad_direction(buttons: &[GamepadButton], held: Option<Dir>) -> Option<Dir> {
    let down = || DIRECTIONS.iter().filter(|way| buttons.contains(&way.1)).map(|way| way.0);
    down().find(|&dir| Some(dir) == held).or_else(|| down().next())
}

/// The direction that is `held` has an advantage, so that a stick near a diagonal does not flicker.
fn stick_direction(stick: Vec2, held: Option<Dir>) -> Option<Dir> {
    let push = |&(dir, _, axis): &(Dir, GamepadButton, Vec2)| {
        (dir, stick.dot(axis) + if Some(dir) == held { PUSHED - RELEASED } else { 0.0 })
    };
    let furthest = DIRECTIONS.iter().map(push).max_by(|one, other| one.1.total_cmp(&other.1));
    furthest.filter(|found| found.1 > PUSHED).map(|found| found.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_ignores_drift_and_keeps_its_direction_near_a_diagonal() {
        let mut held = None;
        let path = [(0.3, 0.1), (0.7, 0.1), (0.65, 0.75), (0.4, 0.9), (0.0, 0.4), (0.0, 0.2)];
        let seen = path.map(|(x, y)| {
            held = stick_direction(Vec2::new(x, y), held);
            held
        });
        let (east, north) = (Some(Dir::East), Some(Dir::North));
        assert_eq!(seen, [None, east, east, north, north, None]);
    }
}
