//! The settings that all games share, and their dialog.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use bevy_egui::egui::{self, Key, RichText};
use gridkit::save::SaveError;
use gridkit::text::plain_line;
use gridkit_host::{CommonArgs, Remembered, Settings};

use super::{Activity, Identity, Overlays, Page, Toasts};
use crate::ui::{self, Bindings, EguiPrimaryContextPass, Gui, KeyButton};
use crate::window::LEAST_SIZE;
use crate::{Ambient, Sound, sound};

pub(super) const KEY: Key = Key::F10;
/// The longest name that every game's server takes.
const MAX_NAME_CHARS: usize = 16;
/// In percent.
const SCALES: [u16; 7] = [80, 100, 125, 150, 200, 250, 300];
/// Every screen is laid out to fit this many points.
const LEAST_ROOM: Vec2 = Vec2::new(1024.0, 640.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (show, apply).chain().in_set(Overlays));
}

/// The [`Settings`] in the data directory. Clones share them.
#[derive(Resource, Clone)]
pub struct Preferences(Arc<Mutex<Remembered<Settings>>>);

impl Preferences {
    pub(super) fn load(common: &CommonArgs) -> (Self, Option<SaveError>) {
        let (settings, problem) = Remembered::load(common.data_dir().join("settings.ron"));
        (Self(Arc::new(Mutex::new(settings))), problem)
    }

    fn lock(&self) -> MutexGuard<'_, Remembered<Settings>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The settings as they are now.
    pub fn get(&self) -> Settings {
        self.lock().get().clone()
    }

    /// Changes and stores them.
    ///
    /// # Errors
    /// If they cannot be stored. The change still holds for this run.
    pub fn update(&self, change: impl FnOnce(&mut Settings)) -> Result<(), SaveError> {
        self.lock().update(change)
    }
}

/// The dialog that F10 opens over any screen.
#[derive(Resource)]
pub struct SettingsDialog {
    keys: &'static [(Key, &'static str)],
    is_open: bool,
    /// The name as it is being typed.
    name: Option<String>,
    /// The usual key whose replacement is the next to be pressed.
    binding: Option<Key>,
}

impl SettingsDialog {
    pub(super) fn new(keys: &'static [(Key, &'static str)]) -> Self {
        Self { keys, is_open: false, name: None, binding: None }
    }

    /// Opens it.
    pub fn open(&mut self) {
        *self = Self { is_open: true, ..Self::new(self.keys) };
    }

    /// Whether it covers the game, which should then wait if it can.
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}

fn apply(
    mut gui: Gui,
    preferences: Res<Preferences>,
    identity: Res<Identity>,
    mut window: Single<&mut Window>,
    mut ambient: ResMut<Ambient>,
    (activity, page, dialog): (Res<Activity>, Res<State<Page>>, Res<SettingsDialog>),
) {
    let (ctx, settings) = (gui.ctx(), preferences.get());
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    ctx.set_zoom_factor(zoom(settings.scale, window.size()));
    if std::mem::replace(&mut ambient.is_reduced, settings.reduced_motion)
        != settings.reduced_motion
    {
        let usual = egui::Style::default().animation_time;
        ctx.global_style_mut(|style| {
            style.animation_time = if settings.reduced_motion { 0.0 } else { usual }
        });
    }
    // Menus and the editor keep their usual keys, or walking on W A S D would turn them upside down.
    let own = bindings(&settings, &identity);
    let is_in_play = *activity == Activity::Playing && !dialog.is_open;
    if is_in_play { own.clone() } else { Bindings::default() }.apply(&ctx);
    if *page.get() == Page::Game { own } else { Bindings::default() }.show_in_help(&ctx);
}

fn bindings(settings: &Settings, identity: &Identity) -> Bindings {
    settings.keys.get(identity.id).map(Bindings::parse).unwrap_or_default()
}

/// The scale that is asked for, or as much of it as the window has room for.
fn zoom(percent: u16, window: Vec2) -> f32 {
    (f32::from(percent.max(SCALES[0])) / 100.0)
        .min((window.max(LEAST_SIZE) / LEAST_ROOM).min_element())
}

fn show(
    mut gui: Gui,
    mut dialog: ResMut<SettingsDialog>,
    preferences: Res<Preferences>,
    identity: Res<Identity>,
    mut toasts: ResMut<Toasts>,
) {
    let (ctx, before) = (gui.ctx(), preferences.get());
    let (mut settings, takes) = (before.clone(), |key| {
        ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
    });
    settings.full_screen ^= takes(Key::F11);
    if takes(KEY) {
        *dialog = SettingsDialog { is_open: !dialog.is_open, ..SettingsDialog::new(dialog.keys) };
    }
    if dialog.is_open {
        let mut bindings = bindings(&before, &identity);
        take_binding(&ctx, &mut dialog.binding, &mut bindings);
        dialog.is_open = ui::dialog(&ctx, "Settings", 820.0, |ui| {
            ui.columns_const(|[general, keys]| {
                show_general(
                    general,
                    &mut settings,
                    dialog.name.get_or_insert_with(|| before.name.clone()),
                );
                show_keys(keys, &mut dialog, &mut bindings, identity.title);
            });
            !KeyButton::new("Close", Key::Escape).primary(true).show(ui)
        });
        if bindings != self::bindings(&before, &identity) {
            settings.keys.insert(identity.id.to_owned(), bindings.names());
        }
    }
    if settings != before {
        // Only what changed here, since another game's window may have changed the rest.
        let stored = preferences.update(|stored| {
            macro_rules! take {
                ($($field:ident),*) => { $(if settings.$field != before.$field { stored.$field = settings.$field; })* };
            }
            take!(name, volume, scale, full_screen, reduced_motion);
            stored.keys.extend(settings.keys.remove_entry(identity.id));
        });
        toasts.extend(stored.err().map(|error| format!("The settings are not saved: {error}")));
    }
}

fn show_general(ui: &mut egui::Ui, settings: &mut Settings, name: &mut String) {
    const WIDTH: f32 = 370.0;
    ui::caption(ui, "For all three games");
    ui.horizontal(|ui| {
        ui.set_height(34.0);
        ui.label("Your name");
        let field = egui::TextEdit::singleline(name)
            .char_limit(MAX_NAME_CHARS)
            .margin(egui::vec2(8.0, 6.0));
        let mut field = field.desired_width(250.0).show(ui);
        ui::keycap(ui, "N");
        if ui::pressed(ui, Key::N) {
            ui::focus_and_select(&mut field);
        }
        if let Some(name) = plain_line(name).filter(|_| field.response.changed()) {
            settings.name = name;
        }
    });
    ui.horizontal(|ui| {
        ui.set_height(34.0);
        ui.label("Volume");
        ui.spacing_mut().slider_width = 185.0;
        let before = settings.volume;
        ui.add(egui::Slider::new(&mut settings.volume, 0..=100).step_by(5.0).suffix("%"));
        for key in ["←", "→"] {
            ui::keycap(ui, key);
        }
        let [less, more] =
            [Key::ArrowLeft, Key::ArrowRight].map(|key| u8::from(ui::pressed(ui, key)) * 10);
        settings.volume = settings.volume.saturating_add(more).saturating_sub(less).min(100);
        if settings.volume != before {
            Sound("coin").play(ui.ctx());
        }
    });
    let note = |ui: &mut egui::Ui, text: &str| {
        drop(ui.label(RichText::new(text).small().color(ui::MUTED)));
    };
    if !sound::IS_BUILT_IN {
        note(ui, "This build is silent: build with --features sound.");
    }
    let button = |ui: &mut egui::Ui, label: &str, key| {
        KeyButton::new(label, key).min_size(WIDTH, 36.0).show(ui)
    };
    if button(ui, &format!("Interface scale: {}%", settings.scale), Key::I) {
        settings.scale =
            SCALES.into_iter().find(|&scale| scale > settings.scale).unwrap_or(SCALES[0]);
    }
    let window = ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor();
    let shown = (zoom(settings.scale, Vec2::new(window.x, window.y)) * 100.0).round() as u16;
    note(
        ui,
        &if shown < settings.scale {
            format!("The window has room for {shown}%.")
        } else {
            " ".to_owned()
        },
    );
    for (label, key, value) in [
        ("Full screen", Key::F11, &mut settings.full_screen),
        ("Reduced motion", Key::M, &mut settings.reduced_motion),
    ] {
        *value ^= button(ui, &format!("{label}: {}", if *value { "on" } else { "off" }), key);
    }
}

/// While a key is awaited, no other part of the interface gets one.
fn take_binding(ctx: &egui::Context, awaited: &mut Option<Key>, bindings: &mut Bindings) {
    let Some(usual) = *awaited else { return };
    for event in ctx.input_mut(|input| {
        input
            .events
            .extract_if(.., |event| matches!(event, egui::Event::Key { .. }))
            .collect::<Vec<_>>()
    }) {
        if let egui::Event::Key { key, pressed: true, repeat: false, .. } = event
            && (key == Key::Escape || Bindings::is_free(key))
        {
            bindings.bind(usual, key);
            ctx.memory_mut(egui::Memory::stop_text_input);
            return *awaited = None;
        }
    }
}

fn show_keys(ui: &mut egui::Ui, dialog: &mut SettingsDialog, bindings: &mut Bindings, game: &str) {
    ui::caption(ui, &format!("Keys while you play {game}"));
    egui::ScrollArea::vertical()
        .max_height(270.0)
        .min_scrolled_height(270.0)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for &(key, meaning) in dialog.keys {
                let is_awaited = dialog.binding == Some(key);
                let name = if is_awaited {
                    "Press a key…".to_owned()
                } else {
                    bindings.name(ui.ctx(), key)
                };
                let button = egui::Button::new(meaning).right_text(
                    RichText::new(name).font(ui::bold(15.0)).color(ui::accent(ui.ctx())),
                );
                let response =
                    ui.add_sized([ui.available_width(), 28.0], button.selected(is_awaited));
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    dialog.binding = Some(key);
                }
            }
        });
    ui.horizontal(|ui| {
        let problem = (*bindings == Bindings::default()).then_some("No key has been changed");
        if KeyButton::new("Usual keys", Key::U).unless(problem).show(ui) {
            *bindings = Bindings::default();
        }
        ui.label(RichText::new("A key in use changes places.").small().color(ui::MUTED));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_never_outgrows_the_window() {
        let percent = |scale, width, height| (zoom(scale, Vec2::new(width, height)) * 100.0) as u16;
        assert_eq!(
            [percent(200, 3840.0, 2160.0), percent(200, 1280.0, 720.0), percent(0, 1024.0, 640.0)],
            [200, 112, 80]
        );
        // 1366×768 at 125%, less a task bar; and a minimised window.
        assert_eq!([percent(100, 1093.0, 544.0), percent(100, 0.0, 0.0)], [85, 75]);
    }
}
