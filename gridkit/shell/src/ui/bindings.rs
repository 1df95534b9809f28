//! The player's own keys. Presses are translated as they come in, so that code only ever names a
//! key's usual place.

use std::collections::BTreeMap;

use bevy::input::keyboard::KeyboardInput;
use bevy_egui::egui::{self, Event, Key};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use super::keys::is_typing;
use super::layout::{legend, place};
use super::pad_keys::PadStatus;

/// For each usual key, the one that is pressed in its place. No key serves two, and none is lost.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bindings(BTreeMap<Key, Key>);

impl Bindings {
    /// From the names in the settings. Those that are not keys are ignored.
    pub fn parse(names: &BTreeMap<String, String>) -> Self {
        let mut bindings = Self::default();
        for (usual, own) in
            names.iter().filter_map(|(usual, own)| Key::from_name(usual).zip(Key::from_name(own)))
        {
            bindings.bind(usual, own);
        }
        bindings
    }

    pub fn names(&self) -> BTreeMap<String, String> {
        self.0.iter().map(|(usual, own)| (usual.name().to_owned(), own.name().to_owned())).collect()
    }

    /// Whether it may change places. The others work dialogs and text fields.
    pub fn is_free(key: Key) -> bool {
        let name = key.name();
        let is_function = name.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
        let is_modifier =
            ["Shift", "Control", "Alt", "Super"].iter().any(|modifier| name.starts_with(modifier));
        !(is_function || is_modifier || matches!(key, Key::Escape | Key::Enter | Key::Tab))
    }

    /// Makes `own` do what `usual` does. What `own` did until now moves to the key that is freed.
    pub fn bind(&mut self, usual: Key, own: Key) {
        if Self::is_free(usual) && Self::is_free(own) {
            let (displaced, freed) = (self.usual(own), self.own(usual));
            self.0.extend([(displaced, freed), (usual, own)]);
            self.0.retain(|usual, own| usual != own);
        }
    }

    fn own(&self, usual: Key) -> Key {
        self.0.get(&usual).copied().unwrap_or(usual)
    }

    fn usual(&self, own: Key) -> Key {
        self.0.iter().find(|pair| *pair.1 == own).map_or(own, |pair| *pair.0)
    }

    /// What is on the key that the player presses for `usual`.
    pub fn name(&self, ctx: &egui::Context, usual: Key) -> String {
        let own = self.own(usual);
        let short = SHORT_NAMES.iter().find(|short| short.0 == own).map(|short| short.1);
        match legend(ctx, own) {
            // Zooming in and out are shown as a pair, and `=` shares its key with `+`.
            Some('=') if own == Key::Equals => "+".to_owned(),
            Some('-') => "−".to_owned(),
            None => short.unwrap_or(own.symbol_or_name()).to_owned(),
            Some(printed) => printed.to_string(),
        }
    }

    /// Makes these the ones that a list of keys shows, even while they do not apply.
    pub fn show_in_help(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp("keys in help".into(), self));
    }

    /// Runs `body` with the keys that a list of keys shows.
    pub fn in_help(ui: &mut egui::Ui, body: impl FnOnce(&mut egui::Ui)) {
        let (ctx, applied) = (ui.ctx().clone(), Self::of(ui.ctx()));
        ctx.data(|data| data.get_temp::<Self>("keys in help".into()))
            .unwrap_or_default()
            .apply(&ctx);
        let pad = PadStatus::of(&ctx);
        PadStatus { is_in_use: false, ..pad }.store(&ctx);
        body(ui);
        pad.store(&ctx);
        applied.apply(&ctx);
    }

    fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    pub fn apply(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }
}

/// What a key that the player pressed stands for, for code that reads Bevy's input itself.
pub fn usual_key(ctx: &egui::Context, press: &KeyboardInput) -> Option<Key> {
    let physical = bevy_to_egui_physical_key(&press.key_code);
    let typed = bevy_to_egui_key(&press.logical_key).or(physical)?;
    Some(Bindings::of(ctx).usual(place(typed, physical)))
}

const SHORT_NAMES: [(Key, &str); 7] = [
    (Key::Equals, "+"),
    (Key::Escape, "Esc"),
    (Key::Backspace, "⌫"),
    (Key::ArrowUp, "↑"),
    (Key::ArrowDown, "↓"),
    (Key::ArrowLeft, "←"),
    (Key::ArrowRight, "→"),
];

/// What is on the key, or on the gamepad's button, that the player presses for `usual`.
pub fn key_name(ctx: &egui::Context, usual: Key) -> String {
    let button = PadStatus::of(ctx).name_for(usual);
    button.map_or_else(|| Bindings::of(ctx).name(ctx, usual), str::to_owned)
}

pub(super) fn key_named(name: &str) -> Option<Key> {
    SHORT_NAMES.iter().find(|short| short.1 == name).map(|short| short.0).or(Key::from_name(name))
}

pub(super) fn install(ctx: &egui::Context) {
    ctx.add_plugin(Translator);
}

struct Translator;

impl egui::Plugin for Translator {
    fn debug_name(&self) -> &'static str {
        "key bindings"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        let (bindings, is_typing) = (Bindings::of(ctx), is_typing(ctx));
        for mut event in std::mem::take(&mut input.events) {
            let as_it_came = event.clone();
            if let Event::Key { key, physical_key, pressed, modifiers, .. } = &mut event
                && let usual = bindings.usual(place(*key, *physical_key))
                && usual != *key
            {
                // Typing may have begun or ended since it went down, so both of its selves go up.
                input.events.extend((!*pressed).then_some(as_it_came));
                // Ctrl+Z is wherever Z is printed.
                if !(*pressed && (is_typing || modifiers.command)) {
                    *key = usual;
                }
            }
            input.events.push(event);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_change_places_and_none_is_lost() {
        let mut bindings = Bindings::default();
        for (usual, own) in
            [(Key::A, Key::B), (Key::B, Key::C), (Key::D, Key::Escape), (Key::F1, Key::D)]
        {
            bindings.bind(usual, own);
        }
        let own = [Key::A, Key::B, Key::C, Key::D].map(|usual| bindings.own(usual));
        assert_eq!(own, [Key::B, Key::C, Key::A, Key::D]);
        assert_eq!(Bindings::parse(&bindings.names()), bindings);
    }
}
