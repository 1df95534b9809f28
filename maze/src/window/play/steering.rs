//! Walking with keys or a gamepad, by taps or by holding one down; and a racer's two other keys.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use gridkit::{Dir, Tick};
use gridkit_shell::GamepadInput;
use gridkit_shell::prelude::*;
use maze_net::Status;
use maze_rules::{Action, Effect, Refusal, RuleSet};

use crate::window::devices::{Devices, Input, PAD_BUTTONS};
use crate::window::source::{LocalPlayer, PlayerRequest, Session};

/// Seconds that a key is down before it repeats, so that a tap is one step at any delay.
const REPEAT_AFTER: f32 = 0.2;
/// A repeat is sent this long before the delay is over: early enough to keep the pace, and late
/// enough that letting go does not leave a step waiting.
const LEAD: Tick = Tick(7);

/// What the primary and the secondary key do under a rule set. If neither does anything, the keys
/// are those of the eight commands.
pub fn racer_actions(rules: &RuleSet) -> [Option<Action>; 2] {
    match rules {
        RuleSet { command_bar: true, .. } => [None, None],
        RuleSet { coop: true, .. } => [Some(Action::Give), Some(Action::Ping(None))],
        _ => [
            (!rules.pickups.is_empty()).then_some(Action::Use),
            (rules.checkpoints && rules.respawn_after.is_some()).then_some(Action::Retreat),
        ],
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(KeyCode),
    Pad(Entity),
}

/// A direction that is held down.
pub struct Held {
    player: usize,
    source: Source,
    dir: Dir,
    since: f32,
}

pub fn steer(
    mut gui: Gui,
    mut presses: MessageReader<KeyboardInput>,
    (keys, pads, devices): (Res<ButtonInput<KeyCode>>, Res<GamepadInput>, Res<Devices>),
    (session, mut requests): (If<Res<Session>>, MessageWriter<PlayerRequest>),
    time: Res<Time<Real>>,
    mut held: Local<Vec<Held>>,
) {
    // Without a connection, moves would pile up and all run at once when it comes back.
    let view = session.view().filter(|_| session.client.status() == &Status::Online);
    let Some(view) =
        view.filter(|view| !ui::keyboard_is_taken(&gui.ctx()) && view.progress.outcome.is_none())
    else {
        presses.clear();
        return held.clear();
    };
    let (now, locals): (_, Vec<&LocalPlayer>) = (time.elapsed_secs(), session.locals().collect());
    let mut inputs = Vec::new();
    for press in presses.read().filter(|press| press.state.is_pressed() && !press.repeat) {
        let input = ui::usual_key(&gui.ctx(), press).and_then(|key| devices.key(key, locals.len()));
        inputs.extend(input.map(|(player, input)| (player, Source::Key(press.key_code), input)));
    }
    for state in pads.each() {
        let (Some(player), source) =
            (devices.owner(state.pad, locals.len()), Source::Pad(state.pad))
        else {
            continue;
        };
        let is_new = |dir: &Dir| !held.iter().any(|down| (down.source, down.dir) == (source, *dir));
        let buttons = PAD_BUTTONS
            .iter()
            .filter(|button| state.just_pressed.contains(&button.0))
            .map(|button| button.1);
        inputs.extend(
            state
                .direction
                .filter(is_new)
                .map(Input::Walk)
                .into_iter()
                .chain(buttons)
                .map(|input| (player, source, input)),
        );
    }

    let can_act = |player: usize| matches!(locals[player].check(Action::Stop), Some(Ok(_)));
    let [primary, secondary] = racer_actions(&view.setup.rules);
    for (player, source, input) in inputs {
        let action = match input {
            Input::Primary => primary,
            Input::Secondary => secondary,
            Input::Walk(dir) => {
                held.retain(|down| down.source != source);
                held.push(Held { player, source, dir, since: now });
                requests.write_batch(can_act(player).then_some(PlayerRequest::Walk(player, dir)));
                None
            }
        };
        requests.write_batch(
            action
                .filter(|_| locals[player].me().is_some())
                .map(|action| PlayerRequest::Act(player, action)),
        );
    }
    held.retain(|down| match down.source {
        Source::Key(key) => keys.pressed(key),
        Source::Pad(pad) => {
            pads.each().iter().any(|state| state.pad == pad && state.direction.is_some())
        }
    });
    for (player, local) in
        locals.iter().enumerate().filter(|&(player, local)| can_act(player) && is_due(local))
    {
        let own = || held.iter().rev().filter(|down| down.player == player);
        if own().next().is_some_and(|latest| now >= latest.since + REPEAT_AFTER) {
            // With two keys down, the older one carries on along a wall until the newer finds an opening.
            let open = own().map(|down| down.dir).find(|&dir| is_open(local, dir));
            requests.write_batch(open.map(|dir| PlayerRequest::Walk(player, dir)));
        }
    }
}

fn is_due(local: &LocalPlayer) -> bool {
    local.client.view().zip(local.me()).is_some_and(|(view, me)| {
        local.unanswered_actions().next().is_none()
            && me.player.held.is_none()
            && view.now + LEAD >= me.player.ready_at
    })
}

/// Whether a repeat in `dir` would do something, rather than fill the log with refusals or pull a
/// lever back and forth.
fn is_open(local: &LocalPlayer, dir: Dir) -> bool {
    local.client.view().zip(local.client.id()).is_some_and(|(view, id)| {
        match view.check_step(id, dir) {
            Ok(Effect::Pull(_)) => false,
            verdict => matches!(verdict, Ok(_) | Err(Refusal::Key)),
        }
    })
}
