//! The settings that all games share, and their dialog.

use crate::tr;
use crate::ui::Translate;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use bevy_egui::egui::{self, Key};
use gridkit::{Phrase, phrase};
use gridkit_bevy::DecorationClock;
use gridkit_host::Settings;

use crate::ui::{self, Bindings, EguiPrimaryContextPass, Gui, KeyButton};
use crate::window::LEAST_SIZE;
use crate::{Activity, GameContext, Interface, Language, OpenDialog, Page, ShellApp, UserData};

const WIDTH: f32 = 370.0;
/// In percent.
const SCALES: [u16; 7] = [80, 100, 125, 150, 200, 250, 300];
/// Every screen is laid out to fit this many points.
const LEAST_ROOM: Vec2 = Vec2::new(1024.0, 640.0);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(UserData::<Settings>::plugin("settings.ron"))
        .add_systems(EguiPrimaryContextPass, apply.in_set(Interface::Overlays))
        .add_dialog(OpenDialog::Settings, show);
}

fn apply(
    mut gui: Gui,
    mut settings: ResMut<UserData<Settings>>,
    context: Res<GameContext>,
    mut window: Single<&mut Window>,
    mut ambient: ResMut<DecorationClock>,
    (activity, page, dialog): (Res<Activity>, Res<State<Page>>, Res<State<OpenDialog>>),
) {
    let ctx = gui.ctx();
    if ui::take_key(&ctx, Key::F11) {
        settings.update(|settings| settings.full_screen ^= true);
    }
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
    let own = bindings(&settings, &context);
    let is_in_play = *activity == Activity::Playing && *dialog != OpenDialog::Settings;
    if is_in_play { own.clone() } else { Bindings::default() }.apply(&ctx);
    if *page.get() == Page::Game { own } else { Bindings::default() }.show_in_help(&ctx);
}

fn bindings(settings: &Settings, context: &GameContext) -> Bindings {
    settings.keys.get(context.game.id).map(Bindings::parse).unwrap_or_default()
}

/// The scale that is asked for, or as much of it as the window has room for.
fn zoom(percent: u16, window: Vec2) -> f32 {
    (f32::from(percent.max(SCALES[0])) / 100.0)
        .min((window.max(LEAST_SIZE) / LEAST_ROOM).min_element())
}

/// `awaited` is the usual key whose replacement is the next to be pressed.
fn show(
    mut gui: Gui,
    mut stored: ResMut<UserData<Settings>>,
    context: Res<GameContext>,
    mut language: ResMut<Language>,
    mut awaited: Local<Option<Key>>,
) -> bool {
    let (ctx, before, mut settings) = (gui.ctx(), stored.clone(), stored.clone());
    let mut bindings = bindings(&before, &context);
    take_binding(&ctx, &mut awaited, &mut bindings);
    let is_closed = ui::dialog(&ctx, phrase!("shell-settings"), 820.0, |ui| {
        ui.columns_const(|[general, keys]| {
            show_general(general, &mut settings);
            if let Some(chosen) = choose_language(general, &language, &settings) {
                (settings.language, language.given) = (chosen, None);
            }
            show_keys(keys, &mut awaited, &mut bindings, &context);
        });
        ui::close_button(ui, Key::F10)
    });
    awaited.take_if(|_| is_closed);
    if bindings != self::bindings(&before, &context) {
        stored
            .update(|stored| _ = stored.keys.insert(context.game.id.to_owned(), bindings.names()));
    }
    // Only what changed here, since another game's window may have changed the rest.
    macro_rules! store {
        ($($field:ident),*) => { $(if settings.$field != before.$field { stored.update(|stored| stored.$field .clone_from(&settings.$field)); })* };
    }
    store!(name, language, volume, scale, full_screen, reduced_motion);
    is_closed
}

fn show_general(ui: &mut egui::Ui, settings: &mut Settings) {
    ui::caption(ui, phrase!("settings-general"));
    if let Some(name) = ui.horizontal(|ui| ui::name_field(ui, &settings.name, 66.0)).inner {
        settings.name = name;
    }
    ui.horizontal(|ui| {
        ui.set_height(34.0);
        ui.label(tr!(ui, "settings-volume"));
        (ui.spacing_mut().slider_width, ui.spacing_mut().item_spacing.x) = (124.0, 6.0);
        let before = settings.volume;
        let step = |ui: &mut egui::Ui, label, key| {
            u8::from(KeyButton::new(label, key).min_size(0.0, 28.0).show(ui)) * 10
        };
        let less = step(ui, "−", Key::ArrowLeft);
        ui.add(egui::Slider::new(&mut settings.volume, 0..=100).step_by(5.0).suffix("%"));
        let more = step(ui, "+", Key::ArrowRight);
        settings.volume = settings.volume.saturating_add(more).saturating_sub(less).min(100);
        if settings.volume != before {
            ui::play_sound(ui.ctx(), "coin");
        }
    });

    let button = |ui: &mut egui::Ui, label: Phrase, key| {
        KeyButton::new(label, key).min_size(WIDTH, 36.0).show(ui)
    };
    if button(ui, phrase!("settings-scale", percent = settings.scale), Key::I) {
        settings.scale =
            SCALES.into_iter().find(|&scale| scale > settings.scale).unwrap_or(SCALES[0]);
    }
    let window = ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor();
    let shown = (zoom(settings.scale, Vec2::new(window.x, window.y)) * 100.0).round() as u16;
    let room = (shown < settings.scale).then(|| tr!(ui, "settings-room", percent = shown));
    ui.label(ui::small(room.as_deref().unwrap_or(" ")));
    for (label, key, value) in [
        (phrase!("settings-full-screen"), Key::F11, &mut settings.full_screen),
        (phrase!("settings-reduced-motion"), Key::M, &mut settings.reduced_motion),
    ] {
        let state = if *value { phrase!("settings-on") } else { phrase!("settings-off") };
        *value ^= button(ui, Phrase::join(": ", [label, state]), key);
    }
}

/// A button that steps from the system's language through all the others. Returns a new setting.
#[expect(clippy::option_option, reason = "the setting is itself optional")]
fn choose_language(
    ui: &mut egui::Ui,
    language: &Language,
    settings: &Settings,
) -> Option<Option<String>> {
    let chosen = language.chosen(settings);
    let label = match chosen {
        Some(chosen) => phrase!("settings-language", name = chosen.name()),
        None => phrase!("settings-system-language", name = language.name()),
    };
    let passed = language.all.all().position(|other| Some(other) == chosen).map_or(0, |at| at + 1);
    let next = || language.all.all().nth(passed).map(|next| next.code().to_owned());
    KeyButton::new(label, Key::L).min_size(WIDTH, 36.0).show(ui).then(next)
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

fn show_keys(
    ui: &mut egui::Ui,
    awaited: &mut Option<Key>,
    bindings: &mut Bindings,
    game: &GameContext,
) {
    ui::caption(ui, phrase!("settings-keys", game = game.title));
    egui::ScrollArea::vertical()
        .max_height(270.0)
        .min_scrolled_height(270.0)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for &(key, meaning) in game.keys {
                let is_awaited = *awaited == Some(key);
                let name = if is_awaited {
                    tr!(ui, "settings-press-a-key")
                } else {
                    bindings.name(ui.ctx(), key)
                };
                let button = egui::Button::new(ui.tr(Phrase::key(meaning)))
                    .right_text(ui::strong(name, 15.0).color(ui::accent(ui.ctx())));
                let response =
                    ui.add_sized([ui.available_width(), 28.0], button.selected(is_awaited));
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    *awaited = Some(key);
                }
            }
        });
    ui.horizontal(|ui| {
        let problem =
            (*bindings == Bindings::default()).then_some(phrase!("settings-no-key-changed"));
        if KeyButton::new(phrase!("settings-usual-keys"), Key::U).unless(problem).show(ui) {
            *bindings = Bindings::default();
        }
        ui::wrapped(ui, ui::small(tr!(ui, "settings-swapped")));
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
