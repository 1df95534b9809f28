//! Which keys and which gamepad each player at this computer has.

use bevy::prelude::*;
use gridkit::Dir;
use gridkit_shell::GamepadInput;
use gridkit_shell::prelude::*;
use maze_rules::MAX_PLAYERS;

use super::screen::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<Devices>().add_systems(Update, list_gamepads);
}

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Walk(Dir),
    /// Uses a pick-up, or in co-op hands over a key.
    Primary,
    /// Goes back to the checkpoint, or in co-op pings.
    Secondary,
}

/// One half of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyGroup {
    /// In the order of [`Dir::ALL`].
    pub walk: [Key; 4],
    pub primary: Key,
    pub secondary: Key,
}

pub const LEFT: KeyGroup =
    KeyGroup { walk: [Key::W, Key::D, Key::S, Key::A], primary: Key::Space, secondary: Key::G };
pub const RIGHT: KeyGroup = KeyGroup {
    walk: [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft],
    primary: Key::Period,
    secondary: Key::Backspace,
};

/// A gamepad's two buttons, and what is printed on them.
pub const PAD_BUTTONS: [(GamepadButton, Input, &str); 2] =
    [(GamepadButton::South, Input::Primary, "(A)"), (GamepadButton::West, Input::Secondary, "(X)")];

impl KeyGroup {
    fn input(self, key: Key) -> Option<Input> {
        let walk = self.walk.into_iter().zip(Dir::ALL.map(Input::Walk));
        let mut all =
            walk.chain([(self.primary, Input::Primary), (self.secondary, Input::Secondary)]);
        all.find(|pair| pair.0 == key).map(|pair| pair.1)
    }
}

/// What one player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    pub keys: &'static [KeyGroup],
    /// A place among the gamepads.
    pub pad: Option<usize>,
}

/// The gamepads, in their order. One that drops out in a round keeps its place for the next that is
/// plugged in, so that nobody else's controls change.
#[derive(Resource, Default)]
pub struct Devices {
    pads: Vec<Entity>,
}

impl Devices {
    /// How many can play: two on the keyboard, and one on each gamepad.
    pub fn capacity(&self) -> usize {
        (2 + self.pads.len()).min(MAX_PLAYERS)
    }

    /// The controls of one of so many `players`.
    pub fn controls(&self, index: usize, players: usize) -> Controls {
        assign(index, players, self.pads.len())
    }

    /// Whose key this is, and what it asks for.
    pub fn key(&self, key: Key, players: usize) -> Option<(usize, Input)> {
        (0..players).find_map(|index| {
            Some((
                index,
                self.controls(index, players).keys.iter().find_map(|group| group.input(key))?,
            ))
        })
    }

    /// Whose gamepad this is. A player who is alone has all of them.
    pub fn owner(&self, pad: Entity, players: usize) -> Option<usize> {
        let place = self.pads.iter().position(|&known| known == pad);
        (0..players).find(|&index| {
            players == 1 || place.is_some() && self.controls(index, players).pad == place
        })
    }
}

/// Gamepads are given out first, and the keyboard is split only if they are too few.
fn assign(index: usize, players: usize, pads: usize) -> Controls {
    let on_keys = players.saturating_sub(pads).min(2);
    let keys: &[KeyGroup] = match (index, on_keys) {
        (0, 2) => &[LEFT],
        (1, 2) => &[RIGHT],
        (0, _) => &[LEFT, RIGHT],
        _ => &[],
    };
    Controls { keys, pad: index.checked_sub(on_keys).filter(|&pad| pad < pads) }
}

fn list_gamepads(
    input: Res<GamepadInput>,
    screen: Option<Res<State<Screen>>>,
    mut devices: ResMut<Devices>,
) {
    let is_connected = |pad: &Entity| input.each().iter().any(|state| state.pad == *pad);
    if screen.is_none_or(|screen| *screen != Screen::Play) {
        devices.pads.retain(is_connected);
    }
    for state in input.each() {
        match devices.pads.iter().position(|pad| !is_connected(pad)) {
            _ if devices.pads.contains(&state.pad) => {}
            Some(free) => devices.pads[free] = state.pad,
            None => devices.pads.push(state.pad),
        }
    }
}

impl Controls {
    /// What it is called in the lobby.
    pub fn name(self, ctx: &egui::Context) -> Phrase {
        match (self.keys, self.pad) {
            (_, Some(pad)) => phrase!("maze-gamepad", number = pad + 1),
            ([half], None) => half.walk_keys(ctx).into(),
            ([], None) => phrase!("maze-no-controls"),
            (_, None) => phrase!("maze-keyboard"),
        }
    }
}

impl KeyGroup {
    /// What is printed on its four walking keys, in the usual order of WASD.
    pub fn walk_keys(self, ctx: &egui::Context) -> String {
        [0, 3, 2, 1].map(|index| ui::key_name(ctx, self.walk[index])).concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_player_has_controls_of_their_own_if_there_are_enough() {
        for (players, pads) in (1..=4).flat_map(|players| (0..=4).map(move |pads| (players, pads)))
        {
            let all: Vec<Controls> =
                (0..players).map(|index| assign(index, players, pads)).collect();
            let idle = all.iter().filter(|one| one.keys.is_empty() && one.pad.is_none()).count();
            assert_eq!(idle, players.saturating_sub(2 + pads), "{players} with {pads}");
            assert_eq!(all.iter().flat_map(|one| one.keys).collect::<Vec<_>>(), [&LEFT, &RIGHT]);
            let given: Vec<usize> = all.iter().filter_map(|one| one.pad).collect();
            assert_eq!(given, (0..given.len()).collect::<Vec<_>>());
        }
    }
}
