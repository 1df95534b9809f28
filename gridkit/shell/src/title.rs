//! The frame of a title screen.

use crate::ui::Translate;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Key};
use gridkit::{Phrase, phrase};

use crate::ui::{self, Gui, KeyButton};
use crate::{Activity, OpenDialog, Page};

const WIDTH: f32 = 320.0;

/// While this is there, the title screen has a button that leads to [`Page::Editor`].
#[derive(Resource)]
pub struct HasEditor;

/// Draws the pictures `art/title` and `art/logo`, and the buttons that every game has.
#[derive(SystemParam)]
pub struct TitleScreen<'w, 's> {
    gui: Gui<'w, 's>,
    activity: Res<'w, Activity>,
    editor: Option<Res<'w, HasEditor>>,
    page: ResMut<'w, NextState<Page>>,
    dialog: ResMut<'w, NextState<OpenDialog>>,
}

impl TitleScreen<'_, '_> {
    /// A button as wide as the menu.
    pub fn button(label: impl Into<Phrase>, key: Key) -> KeyButton {
        KeyButton::new(label, key).min_size(WIDTH, 46.0)
    }

    /// Shows the screen, with the game's own part of the menu under a line of text.
    pub fn show(&mut self, tagline: impl Into<Phrase>, menu: impl FnOnce(&mut egui::Ui)) {
        let mut screen = self.gui.screen();
        ui::title_picture(&screen, Color32::WHITE);
        let whole = screen.max_rect();
        let centre = egui::pos2((whole.width() * 0.19).max(WIDTH / 2.0 + 28.0), whole.center().y);
        let column = egui::Rect::from_center_size(centre, egui::vec2(WIDTH, 500.0));
        screen.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            ui.add(ui::picture(ui.ctx(), "art/logo", [WIDTH, WIDTH / 3.0]));
            ui.vertical_centered(|ui| ui.colored_label(ui::MUTED, ui.tr(tagline)));
            ui.add_space(10.0);
            menu(ui);
            ui.horizontal(|ui| {
                for (label, key, dialog) in [
                    (phrase!("shell-help"), Key::F1, OpenDialog::Help),
                    (phrase!("shell-quit"), Key::Q, OpenDialog::Quit),
                ] {
                    if KeyButton::new(label, key).min_size(WIDTH / 2.0 - 4.0, 38.0).show(ui) {
                        self.dialog.set(dialog);
                    }
                }
            });
        });
        if *self.activity == Activity::Title {
            let offset = [-16.0, whole.bottom() - screen.ctx().viewport_rect().bottom() - 16.0];
            let corner = egui::Area::new("pages".into()).anchor(egui::Align2::RIGHT_BOTTOM, offset);
            corner.order(egui::Order::Background).fade_in(false).show(screen.ctx(), |ui| {
                ui::card().inner_margin(8).show(ui, |ui| ui.horizontal(|ui| self.show_pages(ui)));
            });
        }
    }

    fn show_pages(&mut self, ui: &mut egui::Ui) {
        let editor =
            self.editor.is_some().then_some((phrase!("shell-editor"), Key::E, Page::Editor));
        let others = [
            (phrase!("shell-replays"), Key::R, Page::Replays),
            (phrase!("shell-mods"), Key::D, Page::Mods),
        ];
        for (label, key, page) in editor.into_iter().chain(others) {
            if KeyButton::new(label, key).show(ui) {
                self.page.set(page);
            }
        }
        if KeyButton::new(phrase!("shell-settings"), Key::F10).show(ui) {
            self.dialog.set(OpenDialog::Settings);
        }
    }
}
