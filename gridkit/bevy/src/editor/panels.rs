//! The editor's screen: the bar, the tools and brushes, and the check.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, RichText};
use gridkit::text::Severity;

use super::canvas::{self, Hand};
use super::dialogs::{Dialog, Errand};
use super::tools::Tool;
use super::work::Work;
use super::{Form, TRY, Trial, TryOut, Workshop, settings};
use crate::BoardView;
use crate::shell::Page;
use crate::ui::{self, Gui, KeyButton};

pub fn show(
    mut gui: Gui,
    mut commands: Commands,
    (mut work, workshop): (ResMut<Work>, Res<Workshop>),
    (mut board, mut page): (ResMut<BoardView>, ResMut<NextState<Page>>),
    mut hand: Local<Hand>,
) {
    let (work, form, mut screen) = (&mut *work, &*workshop.1, gui.screen());
    hand.cancel_on_escape(&screen);
    let frame = ui::panel().inner_margin(10);
    egui::Panel::top("bar").frame(frame).resizable(false).show(&mut screen, |ui| {
        ui.horizontal(|ui| {
            if KeyButton::new("Back", Key::Escape).show(ui) {
                page.set(Page::Game);
            }
            show_errands(ui, work, form);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let obstacle = match &work.checked {
                    Some(checked) if checked.verdict.report.has_errors() => {
                        Some("Mend the errors first")
                    }
                    Some(checked) if checked.of == work.draft => None,
                    _ => Some("The level is being checked"),
                };
                if KeyButton::new("Play", TRY)
                    .primary(true)
                    .min_size(120.0, 34.0)
                    .unless(obstacle)
                    .show(ui)
                {
                    commands.write_message(TryOut {
                        name: work.draft.name.clone(),
                        source: work.draft.source(form),
                    });
                    commands.insert_resource(Trial(false));
                    page.set(Page::Game);
                }
                if KeyButton::new("Help", Key::F1).show(ui) {
                    work.dialog = Some(Dialog::Help);
                }
                let place = hand.cursor.map(|pos| format!("Row {}, column {}", pos.row, pos.col));
                ui.colored_label(ui::MUTED, place.unwrap_or_default());
            });
        });
    });
    egui::Panel::left("tools")
        .frame(frame)
        .resizable(false)
        .exact_size(204.0)
        .show(&mut screen, |ui| show_tools(ui, work, form));
    egui::Panel::right("level").frame(frame).resizable(false).exact_size(300.0).show(
        &mut screen,
        |ui| {
            let (rect, _) = ui
                .allocate_exact_size(egui::vec2(ui.available_width(), 104.0), egui::Sense::hover());
            ui.painter().rect_filled(rect, 8, ui::INK);
            show_verdict(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(8.0))),
                work,
            );
            egui::ScrollArea::vertical()
                .id_salt("settings")
                .auto_shrink(false)
                .show(ui, |ui| settings::show(ui, work, form));
        },
    );
    canvas::show(&mut screen, &mut board, work, &mut hand, form);
}

fn show_errands(ui: &mut egui::Ui, work: &mut Work, form: &Form) {
    let (is_covered, is_typing) = (work.dialog.is_some(), ui::is_typing(ui.ctx()));
    let with = |ui: &egui::Ui, modifiers, key| {
        // A text field has its own undo.
        let is_free = !is_covered && (!is_typing || key == Key::S);
        is_free && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    let redoes = with(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    let button = |ui: &mut egui::Ui, label, key, obstacle: Option<&str>| {
        KeyButton::new(label, key).unless(obstacle).show(ui)
            || (obstacle.is_none() && with(ui, Modifiers::COMMAND, key))
    };
    let save = if work.is_clean() { "Save" } else { "Save •" };
    for (label, key, errand, obstacle) in [
        ("New", Key::N, Errand::New, None),
        ("Open", Key::O, Errand::Open, None),
        (save, Key::S, Errand::Save, work.path(form).err()),
    ] {
        if button(ui, label, key, obstacle) {
            work.dialog = Some(Dialog::Asked(errand));
        }
    }
    ui.add_space(12.0);
    for (label, key, back) in [("Undo", Key::Z, true), ("Redo", Key::Y, false)] {
        if button(ui, label, key, (!work.can_step(back)).then_some("There is nothing to go to"))
            || (redoes && !back)
        {
            work.step(back);
        }
    }
}

fn show_tools(ui: &mut egui::Ui, work: &mut Work, form: &Form) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (label, key, tool) in [
        ("Paint", Key::P, Tool::Paint),
        ("Line", Key::L, Tool::Line),
        ("Rectangle", Key::R, Tool::Rectangle),
        ("Outline", Key::U, Tool::Frame),
        ("Fill", Key::F, Tool::Fill),
    ] {
        if KeyButton::new(label, key)
            .primary(work.tool == tool)
            .min_size(ui.available_width(), 30.0)
            .show(ui)
        {
            work.tool = tool;
        }
    }
    ui.add_space(8.0);
    let steps = ui::pressed(ui, Key::B);
    work.brush = (work.brush + usize::from(steps)) % form.brushes.len().max(1);
    egui::ScrollArea::vertical().id_salt("brushes").auto_shrink(false).show(ui, |ui| {
        for (index, brush) in form.brushes.iter().enumerate() {
            let key = ui::DIGITS.get(index);
            let row = ui::list_row(ui, 38.0, index == work.brush, |ui| {
                let (rect, _) =
                    ui.allocate_exact_size(egui::Vec2::splat(26.0), egui::Sense::hover());
                for layer in &brush.art {
                    ui::paint(ui.painter(), layer, rect, egui::Color32::WHITE);
                }
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if let Some(key) = key {
                        ui::keycap(ui, key.name());
                    }
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(egui::Label::new(&brush.name).truncate())
                    });
                });
            });
            if steps && index == work.brush {
                row.scroll_to_me(None);
            }
            if row.clicked() || key.is_some_and(|&key| ui::pressed(ui, key)) {
                work.brush = index;
            }
        }
    });
}

fn show_verdict(ui: &mut egui::Ui, work: &Work) {
    let Some(verdict) = work.checked.as_ref().map(|checked| &checked.verdict) else {
        return drop(ui.colored_label(ui::MUTED, "Checking…"));
    };
    egui::ScrollArea::vertical().id_salt("verdict").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut line = |icon: &str, text: RichText| {
            let row = ui.horizontal_top(|ui| {
                ui.add(ui::picture(ui.ctx(), icon, [18.0; 2]));
                ui.add(egui::Label::new(text.small()).wrap())
            });
            row.inner
        };
        for fault in verdict.report.faults().iter().take(20) {
            let (icon, colour) = if fault.severity() == Severity::Error {
                ("icons/cross", ui::DANGER)
            } else {
                ("icons/bulb", ui::TEXT)
            };
            let label = line(icon, RichText::new(ui::sentence(fault.message())).color(colour));
            fault.help().map(|help| label.on_hover_text(ui::sentence(help)));
        }
        if !verdict.report.has_errors() {
            line("icons/check", RichText::new(&verdict.summary).color(ui::GOOD));
        }
    });
}
