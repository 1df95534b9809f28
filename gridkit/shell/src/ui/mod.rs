//! The suite's look in egui: palette, fonts, widgets and dialogs.
//!
//! Interface systems go in [`EguiPrimaryContextPass`] and take a [`Gui`].

mod bindings;
mod board;
mod chat;
mod dialog;
mod fields;
mod files;
mod gui;
mod keys;
mod layout;
mod minimap;
mod pad_keys;
mod page;
mod pictures;
mod theme;
mod transcript;
mod translate;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub use bevy_egui::EguiPrimaryContextPass;
pub(crate) use bindings::Bindings;
pub use bindings::{key_name, usual_key};
pub use board::BoardUi;
pub use chat::{ChatLine, chat_log};
pub use dialog::{Choice, alert, close_button, confirm, dialog, key_help, yes_or_no};
pub use fields::{focus_and_select, labelled_field, name_field, only_field, was_entered};
pub use files::FileBrowser;
pub(crate) use gui::BottomBar;
pub use gui::Gui;
pub use keys::{ARROWS, DIGITS, is_typing, keyboard_is_taken, pressed, take_key};
pub(crate) use layout::read_legends;
pub use minimap::Minimap;
pub(crate) use pad_keys::{PadEvents, PadRequests, PadStatus, button_name};
pub use pad_keys::{PadKeys, select_first, uses_gamepad};
pub(crate) use page::title_picture;
pub use page::{
    back_button, empty_list, fixed, footer, list, list_column, list_row, page, select, two_lines,
};
pub use pictures::{grid_texture, paint, paint_icon, picture, square};
pub(crate) use theme::delay_tooltips;
pub use theme::{
    DANGER, EDGE, GOOD, INK, LABEL, MUTED, PANEL, RAISED, TEXT, accent, bold, card, panel, to_bevy,
};
pub use transcript::transcript;
pub use translate::Translate;
pub(crate) use widgets::cap_size;
pub use widgets::{
    KeyButton, ago, banner, caption, clock, figure, from_the_left, from_the_right, icon, keycap,
    one_line, outlined_text, paint_arrow, paint_keycap, play_sound, pointer_tooltip, problem,
    reserve, sentence, small, strong, waiting, within, wrapped,
};

use gridkit_bevy::DecorationClock;

use crate::Art;

pub(crate) fn plugin(app: &mut App, accent: egui::Color32) {
    let set_up = move |mut contexts: Query<&mut EguiContext, Added<EguiContext>>| {
        for mut context in &mut contexts {
            theme::install(context.get_mut(), accent);
            keys::install(context.get_mut());
            bindings::install(context.get_mut());
            context.get_mut().add_plugin(PadEvents::default());
            transcript::install(context.get_mut());
        }
    };
    app.init_resource::<ChatLine>()
        .add_systems(
            PreUpdate,
            (set_up, show_art)
                .after(EguiPreUpdateSet::InitContexts)
                .before(EguiPreUpdateSet::BeginPass),
        )
        // Or a new glyph or picture would be missing from its first frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn show_art(mut contexts: Query<&mut EguiContext>, art: Res<Art>, ambient: Res<DecorationClock>) {
    for mut context in &mut contexts {
        pictures::install(context.get_mut(), art.pictures());
        context.get_mut().data_mut(|data| data.insert_temp(egui::Id::NULL, *ambient));
    }
}

/// The clock of decorative motion, for interface code.
pub fn decoration_clock(ctx: &egui::Context) -> DecorationClock {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}
