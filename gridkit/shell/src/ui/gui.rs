//! Getting at egui from a system.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext, egui};

use super::pad_keys::PadStatus;
use super::theme::panel;

/// So many points along the bottom of the window are the shell's, and not the screen's.
#[derive(Resource)]
pub(crate) struct BottomBar(pub f32);

/// The window's egui context. A system that takes it is skipped while there is none.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    bar: Option<Res<'w, BottomBar>>,
}

impl Gui<'_, '_> {
    /// The context, for dialogs and input.
    pub fn ctx(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// A `Ui` over the window, for panels. Make one in a pass.
    pub fn screen(&mut self) -> egui::Ui {
        self.root("screen", self.bar.as_ref().map_or(0.0, |bar| bar.0))
    }

    pub(crate) fn bottom_bar(&mut self, row: impl FnOnce(&mut egui::Ui)) {
        let bar = egui::Panel::bottom("bar").exact_size(self.bar.as_ref().map_or(0.0, |bar| bar.0));
        let frame = panel().inner_margin(egui::Margin::symmetric(10, 6));
        bar.frame(frame)
            .resizable(false)
            .show(&mut self.root("bottom", 0.0), |ui| ui.horizontal(row));
    }

    fn root(&mut self, id: &'static str, bottom_margin: f32) -> egui::Ui {
        let (ctx, root) =
            (self.ctx(), egui::UiBuilder::new().layer_id(egui::LayerId::background()));
        let area = ctx.viewport_rect();
        let bottom_margin = bottom_margin + PadStatus::of(&ctx).hint_bar_height();
        egui::Ui::new(ctx, id.into(), root.max_rect(area.with_max_y(area.bottom() - bottom_margin)))
    }
}
