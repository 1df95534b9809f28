//! The suite's look in egui: palette, fonts, widgets and dialogs.
//!
//! Interface systems go in [`EguiPrimaryContextPass`] and take a [`Gui`].

mod bindings;
mod dialog;
mod files;
mod keys;
mod layout;
mod page;
mod pictures;
mod theme;
mod transcript;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPreUpdateSet, PrimaryEguiContext, egui};

pub use bevy_egui::EguiPrimaryContextPass;
pub(crate) use bindings::Bindings;
pub use bindings::{key_name, usual_key};
pub use dialog::{Choice, alert, confirm, dialog, key_help};
pub use files::FileBrowser;
pub use keys::{DIGITS, is_typing, keyboard_is_taken, pressed, was_entered};
pub use page::{
    empty_list, footer, list, list_column, list_row, page, select, title_page, two_lines,
};
pub use pictures::{grid_texture, paint, picture};
pub use theme::{
    DANGER, EDGE, GOOD, INK, MUTED, PANEL, RAISED, TEXT, accent, bold, card, panel, to_bevy,
};
pub use widgets::{
    KeyButton, ago, caption, clock, figure, focus_and_select, keycap, outlined_text,
    pointer_tooltip, sentence,
};

use crate::Art;

pub(crate) fn plugin(app: &mut App, accent: egui::Color32) {
    let dress = move |mut contexts: Query<&mut EguiContext, Added<EguiContext>>| {
        for mut context in &mut contexts {
            theme::install(context.get_mut(), accent);
            keys::install(context.get_mut());
            bindings::install(context.get_mut());
            transcript::install(context.get_mut());
        }
    };
    app.add_systems(
        PreUpdate,
        (dress, show_art, layout::read_legends.after(InputSystems))
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::BeginPass),
    )
    // Or a new glyph or picture would be missing from its first frame.
    .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
    .add_systems(Update, exit_on_close.run_if(not(resource_exists::<ConfirmsClosing>)));
}

fn show_art(mut contexts: Query<&mut EguiContext>, art: Res<Art>) {
    for mut context in &mut contexts {
        pictures::install(context.get_mut(), art.pictures());
    }
}

#[derive(Resource)]
struct ConfirmsClosing;

/// Leaves it to the app to answer [`WindowCloseRequested`], so that it can ask first.
pub fn confirm_closing(app: &mut App) {
    app.insert_resource(ConfirmsClosing);
}

fn exit_on_close(
    mut requests: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().next().is_some() {
        exit.write(AppExit::Success);
    }
}

/// The window's egui context. A system that takes it is skipped while there is none.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
}

impl Gui<'_, '_> {
    /// The context, for dialogs and input.
    pub fn ctx(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// A `Ui` over the whole window, for panels. Make one in a pass.
    pub fn screen(&mut self) -> egui::Ui {
        let ctx = self.ctx();
        let whole = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(ctx.viewport_rect());
        egui::Ui::new(ctx, "screen".into(), whole)
    }
}
