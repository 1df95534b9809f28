//! Who a key press is for.

use std::sync::Arc;

use bevy_egui::egui::{self, Key, Ui};
use gridkit::Dir;

/// The keys 1 to 9, for choosing from a row of things.
pub const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// The arrow keys, and their directions on a board.
pub const ARROWS: [(Key, Dir); 4] = [
    (Key::ArrowUp, Dir::North),
    (Key::ArrowRight, Dir::East),
    (Key::ArrowDown, Dir::South),
    (Key::ArrowLeft, Dir::West),
];

fn typing_id() -> egui::Id {
    egui::Id::new("was typing")
}

/// Esc and Enter take the focus from a text field before a shortcut can ask, so it is noted here.
pub(super) fn install(ctx: &egui::Context) {
    let note = |ui: &mut Ui| {
        let typing = ui.ctx().text_edit_focused();
        ui.data_mut(|data| data.insert_temp(typing_id(), typing));
    };
    ctx.on_end_pass("note typing", Arc::new(note));
    ctx.add_plugin(LastModifiers::default());
}

/// `bevy_egui` reports the modifiers as changed in every frame, and egui answers any event by asking
/// for another frame. This drops the repeats, or a still screen would never rest.
#[derive(Default)]
struct LastModifiers(egui::Modifiers);

impl egui::Plugin for LastModifiers {
    fn debug_name(&self) -> &'static str {
        "last modifiers"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut self.0, now) != now,
            _ => true,
        });
    }
}

/// Whether keys belong to a text field.
pub fn is_typing(ctx: &egui::Context) -> bool {
    ctx.text_edit_focused() || ctx.data(|data| data.get_temp(typing_id())).unwrap_or(false)
}

/// Whether keys belong to a text field or a dialog, rather than to the game.
pub fn keyboard_is_taken(ctx: &egui::Context) -> bool {
    is_typing(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Takes a fresh press of `key`, unless it is meant for a text field or for a dialog over `ui`.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    let is_covered = ui.memory(|memory| !memory.is_above_modal_layer(ui.layer_id()));
    // A button that has the focus takes Enter and Space itself.
    let is_for_the_focus =
        ui.memory(|memory| memory.focused().is_some()) && matches!(key, Key::Enter | Key::Space);
    let is_typed = is_typing(ui.ctx()) && !matches!(key, Key::F1 | Key::F5 | Key::F8);
    if is_covered || is_typed || is_for_the_focus {
        return false;
    }
    if matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
        && ui.input(|input| input.key_pressed(key))
    {
        // Otherwise egui would also move the focus, perhaps into a text field.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    ui.input_mut(|input| {
        let is_press = |event: &egui::Event| {
            matches!(event, egui::Event::Key { key: found, pressed: true, repeat: false, modifiers, .. }
                if *found == key && !modifiers.command && !modifiers.alt)
        };
        let index = input.events.iter().position(is_press);
        index.map(|index| input.events.remove(index)).is_some()
    })
}

/// Takes a press of `key`, whatever has the keyboard.
pub fn take_key(ctx: &egui::Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}
