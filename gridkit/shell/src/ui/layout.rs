//! The keyboard's layout. Code names a key by its place on a US keyboard, and the screen shows what
//! is printed there on the player's.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{self, Key};
use bevy_egui::helpers::bevy_to_egui_physical_key;

use super::gui::Gui;

/// The keys that differ by layout, row by row, each row with the scan code of its first. The digits
/// are printed on their keys everywhere, even where they need Shift.
const ROWS: [(&str, u8); 4] =
    [("-=", 12), ("QWERTYUIOP[]", 16), ("ASDFGHJKL;'`", 30), ("\\ZXCVBNM,./", 43)];

fn places() -> impl Iterator<Item = (Key, u8)> {
    let keys = ROWS.into_iter().flat_map(|(row, first)| row.chars().zip(first..));
    keys.filter_map(|(glyph, code)| Some((Key::from_name(&glyph.to_string())?, code)))
}

/// The key that a press stands for: its place if it types a character, and else what it is.
pub(super) fn place(typed: Key, physical: Option<Key>) -> Key {
    let is_character = |key: Key| {
        let is_arrow =
            matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        !is_arrow && key.symbol_or_name().chars().count() == 1 || key == Key::Quote
    };
    // Zooming is on the keys that show + and −, unless those are in a digit's or a letter's place.
    let is_sign = matches!(typed, Key::Plus | Key::Minus | Key::Equals);
    let is_alphanumeric = |key: Key| key.name().len() == 1;
    physical
        .filter(|&key| is_character(typed) && (!is_sign || is_alphanumeric(key)))
        .unwrap_or(typed)
}

/// What is printed at each place, as far as that is known.
#[derive(Clone, Default)]
struct Legends(Arc<BTreeMap<Key, char>>);

impl Legends {
    fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    fn note(&mut self, place: Key, typed: char) {
        // Keyboards for other alphabets have the Latin letters too, and those are the ones shown.
        if typed < '\u{250}' && !typed.is_control() && places().any(|known| known.0 == place) {
            let mut capitals = typed.to_uppercase();
            let capital = capitals.next().filter(|_| capitals.next().is_none());
            Arc::make_mut(&mut self.0).insert(place, capital.unwrap_or(typed));
        }
    }
}

pub(super) fn legend(ctx: &egui::Context, place: Key) -> Option<char> {
    let legends = Legends::of(ctx).0;
    let signs: &[char] = match place {
        Key::Equals => &['+', '='],
        Key::Minus => &['-'],
        _ => &[],
    };
    let sign = signs.iter().find(|sign| legends.values().any(|printed| printed == *sign));
    sign.or(legends.get(&place)).copied()
}

/// Asks the system at the start and whenever the window comes back, and learns from each press.
pub(crate) fn read_legends(
    mut gui: Gui,
    mut focus: MessageReader<WindowFocused>,
    mut presses: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<Logical>>,
    mut has_asked: Local<bool>,
) {
    let ctx = gui.ctx();
    let mut legends = Legends::of(&ctx);
    if focus.read().any(|event| event.focused) | !std::mem::replace(&mut *has_asked, true) {
        for (place, typed) in ask_the_system().unwrap_or_default() {
            legends.note(place, typed);
        }
    }
    let modifiers =
        [Logical::Shift, Logical::Control, Logical::Alt, Logical::AltGraph, Logical::Super];
    let is_plain = !keys.any_pressed(modifiers.clone()) && !keys.any_just_released(modifiers);
    for press in presses.read().filter(|press| is_plain && press.state.is_pressed()) {
        if let (Some(place), Logical::Character(text)) =
            (bevy_to_egui_physical_key(&press.key_code), &press.logical_key)
            && let Ok(typed) = text.parse()
        {
            legends.note(place, typed);
        }
    }
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, legends));
}

/// From the X server, which Wayland desktops have too.
#[cfg(target_os = "linux")]
fn ask_the_system() -> Option<Vec<(Key, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;
    // X's key codes are the scan codes plus 8.
    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection.get_keyboard_mapping(8, 64).ok()?.reply().ok()?;
    let typed = |code: u8| {
        // The first 256 symbols are Latin-1. Others are learnt when they are pressed.
        let symbol = map.keysyms.get(usize::from(code) * usize::from(map.keysyms_per_keycode))?;
        u8::try_from(*symbol).ok().map(char::from)
    };
    Some(places().filter_map(|(place, code)| Some((place, typed(code)?))).collect())
}

#[cfg(windows)]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on other systems")]
fn ask_the_system() -> Option<Vec<(Key, char)>> {
    let typed = |code| winsafe::GetKeyNameText(code, false, false).ok()?.parse().ok();
    Some(places().filter_map(|(place, code)| Some((place, typed(code)?))).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn ask_the_system() -> Option<Vec<(Key, char)>> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_types_goes_by_its_place_and_any_other_by_what_it_does() {
        // French Q, French 4, Czech 1, Caps Lock as Esc, the keypad without Num Lock, German + and −.
        let presses = [
            (Key::Q, Key::A),
            (Key::Quote, Key::Num4),
            (Key::Plus, Key::Num1),
            (Key::Escape, Key::F20),
            (Key::ArrowUp, Key::Num8),
            (Key::Plus, Key::CloseBracket),
            (Key::Minus, Key::Slash),
        ];
        assert_eq!(
            presses.map(|(typed, physical)| place(typed, Some(physical))),
            [Key::A, Key::Num4, Key::Num1, Key::Escape, Key::ArrowUp, Key::Plus, Key::Minus]
        );
    }

    #[test]
    fn latin_legends_are_shown_and_digits_and_other_alphabets_keep_their_us_names() {
        let mut legends = Legends::default();
        for (place, typed) in [(Key::W, 'z'), (Key::Minus, 'ß'), (Key::Num2, 'é'), (Key::A, 'ф')]
        {
            legends.note(place, typed);
        }
        assert_eq!(*legends.0, BTreeMap::from([(Key::W, 'Z'), (Key::Minus, 'ß')]));
        assert_eq!(places().count(), 37);
    }
}
