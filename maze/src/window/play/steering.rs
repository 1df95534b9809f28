//! Walking with the arrow keys, WASD or a gamepad, by taps or by holding one down.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use gridkit::{Dir, Tick};
use gridkit_shell::GamepadInput;
use gridkit_shell::prelude::*;
use maze_net::Status;
use maze_rules::{Action, Refusal};

use crate::window::source::{PlayerRequest, Session, SessionHandle};

/// Seconds that a key is down before it repeats, so that a tap is one step at any delay.
const REPEAT_AFTER: f32 = 0.2;
/// A repeat is sent this long before the delay is over: early enough to keep the pace, and late
/// enough that letting go does not leave a step waiting.
const LEAD: Tick = Tick(7);

fn direction(ctx: &egui::Context, press: &KeyboardInput) -> Option<Dir> {
    match ui::usual_key(ctx, press)? {
        Key::ArrowUp | Key::W => Some(Dir::North),
        Key::ArrowRight | Key::D => Some(Dir::East),
        Key::ArrowDown | Key::S => Some(Dir::South),
        Key::ArrowLeft | Key::A => Some(Dir::West),
        _ => None,
    }
}

/// The direction keys that are down, oldest first, each with when it went down. A gamepad's
/// direction has no key code.
#[derive(Default)]
pub struct Held(Vec<(Option<KeyCode>, f32, Dir)>);

pub fn steer(
    mut gui: Gui,
    mut presses: MessageReader<KeyboardInput>,
    (keys, pad): (Res<ButtonInput<KeyCode>>, Res<GamepadInput>),
    mut session: SessionHandle,
    time: Res<Time<Real>>,
    mut held: Local<Held>,
) {
    let now = time.elapsed_secs();
    // Without a connection, moves would pile up and all run at once when it comes back.
    if ui::keyboard_is_taken(&gui.ctx()) || session.client.status() != &Status::Online {
        presses.clear();
        return held.0.clear();
    }
    let can_act = matches!(session.check(Action::Stop), Some(Ok(_)));
    let by_key = presses.read().filter(|press| press.state.is_pressed() && !press.repeat);
    let by_key =
        by_key.filter_map(|press| Some((Some(press.key_code), direction(&gui.ctx(), press)?)));
    let is_new = |dir: &Dir| !held.0.iter().any(|down| (down.0, down.2) == (None, *dir));
    let by_pad = pad.direction().filter(is_new).map(|dir| (None, dir));
    for (key, dir) in by_key.chain(by_pad) {
        held.0.retain(|down| down.0 != key);
        held.0.push((key, now, dir));
        if can_act {
            session.request(PlayerRequest::Walk(dir));
        }
    }
    held.0.retain(|down| down.0.map_or(pad.direction().is_some(), |key| keys.pressed(key)));
    if !can_act || held.0.last().is_none_or(|down| now < down.1 + REPEAT_AFTER) {
        return;
    }
    // With two keys down, the older one carries on along a wall until the newer finds an opening.
    let open = held.0.iter().rev().map(|down| down.2).find(|&dir| is_open(&session, dir));
    if let Some(dir) = open.filter(|_| is_due(&session)) {
        session.request(PlayerRequest::Walk(dir));
    }
}

fn is_due(session: &Session) -> bool {
    session.client.view().zip(session.me()).is_some_and(|(view, me)| {
        session.unanswered_actions().next().is_none()
            && me.player.held.is_none()
            && view.now + LEAD >= me.player.ready_at
    })
}

/// Whether a repeat in `dir` would do something, rather than fill the log with refusals.
fn is_open(session: &Session, dir: Dir) -> bool {
    session
        .client
        .view()
        .zip(session.client.id())
        .is_some_and(|(view, id)| matches!(view.check_step(id, dir), Ok(_) | Err(Refusal::Key)))
}
