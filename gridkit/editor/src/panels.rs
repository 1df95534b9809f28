//! The editor's screen: the bar, the tools and brushes, and the check.

use bevy::prelude::*;
use gridkit::text::Severity;
use gridkit_shell::egui::Modifiers;
use gridkit_shell::prelude::*;

use crate::canvas::{self, Cursor};
use crate::dialogs::Dialog;
use crate::document::Document;
use crate::tools::Tool;
use crate::trial::{TRY, Trial, TryOut};
use crate::{EditorConfig, Form, settings};

pub fn show(
    mut gui: Gui,
    mut commands: Commands,
    (mut document, config): (ResMut<Document>, Res<EditorConfig>),
    (mut board, mut page): (ResMut<BoardView>, ResMut<NextState<Page>>),
    (mut dialog, modals): (ResMut<NextState<Dialog>>, Res<gridkit_shell::ModalCount>),
    mut cursor: Local<Cursor>,
) {
    let (document, form, mut screen) = (&mut *document, &*config.form, gui.screen());
    cursor.cancel_on_escape(&screen);
    let frame = ui::panel().inner_margin(10);
    egui::Panel::top("bar").frame(frame).resizable(false).show(&mut screen, |ui| {
        ui.horizontal(|ui| {
            if KeyButton::new(phrase!("shell-back"), Key::Escape).show(ui) {
                page.set(Page::Game);
            }
            show_file_buttons(ui, document, form, &mut dialog, modals.is_any_open());
            ui::from_the_right(ui, |ui| {
                let obstacle = match &document.checked {
                    Some(checked) if checked.verdict.report.has_errors() => {
                        Some(phrase!("editor-mend-first"))
                    }
                    Some(checked) if checked.of == document.draft => None,
                    _ => Some(phrase!("editor-being-checked")),
                };
                if KeyButton::new(phrase!("editor-play"), TRY)
                    .primary(true)
                    .min_size(120.0, 34.0)
                    .unless(obstacle)
                    .show(ui)
                {
                    commands.write_message(TryOut {
                        name: document.draft.name.clone(),
                        source: document.draft.source(form),
                    });
                    commands.insert_resource(Trial::default());
                    page.set(Page::Game);
                }
                if KeyButton::new(phrase!("shell-help"), Key::F1).show(ui) {
                    dialog.set(Dialog::Help);
                }
                let place =
                    cursor.tile.map(|pos| tr!(ui, "editor-place", row = pos.row, column = pos.col));
                ui::one_line(ui, RichText::new(place.unwrap_or_default()).color(MUTED));
            });
        });
    });
    ui::fixed(egui::Panel::left("tools"), frame, 204.0)
        .show(&mut screen, |ui| show_tools(ui, document, form));
    ui::fixed(egui::Panel::right("level"), frame, 300.0).show(&mut screen, |ui| {
        let (rect, _) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), 104.0), Sense::hover());
        ui.painter().rect_filled(rect, 8, INK);
        show_verdict(&mut ui::within(ui, rect.shrink(8.0)), document);
        egui::ScrollArea::vertical()
            .id_salt("settings")
            .auto_shrink(false)
            .show(ui, |ui| settings::show(ui, document, form));
    });
    canvas::show(&mut screen, &mut board, document, &mut cursor, form);
}

fn show_file_buttons(
    ui: &mut egui::Ui,
    document: &mut Document,
    form: &Form,
    next: &mut NextState<Dialog>,
    is_covered: bool,
) {
    let is_typing = ui::is_typing(ui.ctx());
    let with = |ui: &egui::Ui, modifiers, key| {
        // A text field has its own undo.
        let is_free = !is_covered && (!is_typing || key == Key::S);
        is_free && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    let redoes = with(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    let button = |ui: &mut egui::Ui, label, key, obstacle: Option<Phrase>| {
        KeyButton::new(label, key).unless(obstacle.as_ref()).show(ui)
            || (obstacle.is_none() && with(ui, Modifiers::COMMAND, key))
    };
    let save =
        if document.is_clean() { phrase!("editor-save") } else { phrase!("editor-save-changes") };
    for (label, key, dialog, obstacle) in [
        (phrase!("editor-new"), Key::N, Dialog::New, None),
        (phrase!("shell-open"), Key::O, Dialog::Open, None),
        (save, Key::S, Dialog::Save, document.path(form).err()),
    ] {
        if button(ui, label, key, obstacle) {
            next.set(dialog);
        }
    }
    ui.add_space(12.0);
    for (label, key, back) in
        [(phrase!("editor-undo"), Key::Z, true), (phrase!("editor-redo"), Key::Y, false)]
    {
        if button(ui, label, key, (!document.can_step(back)).then_some(phrase!("editor-no-step")))
            || (redoes && !back)
        {
            document.step(back);
        }
    }
}

fn show_tools(ui: &mut egui::Ui, document: &mut Document, form: &Form) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (label, key, tool) in [
        (phrase!("editor-paint"), Key::P, Tool::Paint),
        (phrase!("editor-line"), Key::L, Tool::Line),
        (phrase!("editor-rectangle"), Key::R, Tool::Rectangle),
        (phrase!("editor-outline"), Key::U, Tool::Frame),
        (phrase!("editor-fill"), Key::F, Tool::Fill),
    ] {
        if KeyButton::new(label, key)
            .primary(document.tool == tool)
            .min_size(ui.available_width(), 30.0)
            .show(ui)
        {
            document.tool = tool;
        }
    }
    ui.add_space(8.0);
    let steps = ui::pressed(ui, Key::B);
    document.brush = (document.brush + usize::from(steps)) % form.brushes.len().max(1);
    egui::ScrollArea::vertical().id_salt("brushes").auto_shrink(false).show(ui, |ui| {
        for (index, brush) in form.brushes.iter().enumerate() {
            let key = ui::DIGITS.get(index);
            let row = ui::list_row(ui, 38.0, index == document.brush, |ui| {
                let rect = ui::reserve(ui, 26.0, 26.0);
                for layer in &brush.art {
                    ui::paint(ui.painter(), layer, rect, Color32::WHITE);
                }
                ui::from_the_right(ui, |ui| {
                    if let Some(key) = key {
                        ui::keycap(ui, key.name());
                    }
                    ui::from_the_left(ui, |ui| ui::one_line(ui, ui.tr(&brush.name)));
                });
            });
            if steps && index == document.brush {
                row.scroll_to_me(None);
            }
            if row.clicked() || key.is_some_and(|&key| ui::pressed(ui, key)) {
                document.brush = index;
            }
        }
    });
}

fn show_verdict(ui: &mut egui::Ui, document: &Document) {
    let Some(verdict) = document.checked.as_ref().map(|checked| &checked.verdict) else {
        return drop(ui.colored_label(MUTED, tr!(ui, "editor-checking")));
    };
    egui::ScrollArea::vertical().id_salt("verdict").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let summary = ui.tr(&verdict.summary);
        let mut line = |icon: &str, text: RichText| {
            let row = ui.horizontal_top(|ui| {
                ui::icon(ui, icon, 18.0);
                ui::wrapped(ui, text.small())
            });
            row.inner
        };
        for fault in verdict.report.faults().iter().take(20) {
            let (icon, colour) = if fault.severity() == Severity::Error {
                ("icons/cross", DANGER)
            } else {
                ("icons/bulb", TEXT)
            };
            let label = line(icon, RichText::new(ui::sentence(fault.message())).color(colour));
            fault.help().map(|help| label.on_hover_text(ui::sentence(help)));
        }
        if !verdict.report.has_errors() {
            line("icons/check", RichText::new(summary).color(GOOD));
        }
    });
}
