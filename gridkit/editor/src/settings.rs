//! The level's name, size and other fields.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gridkit::Size;
use gridkit_shell::prelude::*;

use crate::document::Document;
use crate::draft::Draft;
use crate::{Field, Form, Input};

pub fn show(ui: &mut egui::Ui, document: &mut Document, form: &Form) {
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 5.0);
    ui.spacing_mut().button_padding.y = 3.0;
    ui.horizontal(|ui| {
        ui.label(tr!(ui, "editor-file")).on_hover_text(tr!(ui, "editor-file-about"));
        ui::keycap(ui, "T");
        let mut field = egui::TextEdit::singleline(&mut document.draft.name)
            .char_limit(40)
            .desired_width(f32::INFINITY)
            .show(ui);
        if ui::pressed(ui, Key::T) {
            ui::focus_and_select(&mut field);
        }
    });
    let (mut rows, mut cols) = (document.draft.map.size().rows(), document.draft.map.size().cols());
    let mut is_resized = false;
    let (least, most) = form.sides.clone().into_inner();
    row(
        ui,
        phrase!("editor-size"),
        phrase!("editor-size-about", least = least, most = most),
        |ui| {
            two(ui, [&mut rows, &mut cols], |ui, side| {
                let value = egui::DragValue::new(side).range(form.sides.clone()).speed(0.1);
                is_resized |= ui
                    .add(value.update_while_editing(false).clamp_existing_to_range(false))
                    .changed();
            });
        },
    );
    if let Some(size) = Size::new(rows.into(), cols.into()).ok().filter(|_| is_resized) {
        // From before the gesture, so that a drag that goes too far and back loses nothing.
        let resized = document.settled.resized(size, form.wall);
        (document.draft.map, document.draft.pieces) = (resized.map, resized.pieces);
    }
    for field in &form.fields {
        if let Some(value) = show_field(ui, &document.draft, field) {
            document.draft.set(field.name, value);
        }
    }
    document.draft.fields.retain(|(name, _)| {
        let mut stays = true;
        let is_drawn = form.arrow_fields().any(|field| field.0 == name);
        if name != "version" && !is_drawn && form.fields.iter().all(|field| field.name != name) {
            row(ui, name, phrase!("editor-unknown-field"), |ui| {
                stays = !ui.button(tr!(ui, "editor-remove")).clicked();
            });
        }
        stays
    });
}

/// A label, and its widgets from the right.
fn row(
    ui: &mut egui::Ui,
    label: impl Into<Phrase>,
    about: impl Into<Phrase>,
    widgets: impl FnOnce(&mut egui::Ui),
) {
    ui.horizontal(|ui| {
        ui.label(ui.tr(label)).on_hover_text(ui.tr(about));
        ui::from_the_right(ui, widgets);
    });
}

/// Two widgets at the end of a [`row`], in the order in which Tab should visit them.
fn two<T>(ui: &mut egui::Ui, values: [T; 2], mut widget: impl FnMut(&mut egui::Ui, T)) {
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    ui.allocate_ui_with_layout(egui::vec2(116.0, ui.available_height()), layout, |ui| {
        ui.spacing_mut().interact_size.x = 54.0;
        for value in values {
            widget(ui, value);
        }
    });
}

fn number(ui: &mut egui::Ui, value: &mut u64, range: RangeInclusive<u64>) -> bool {
    ui.add(egui::DragValue::new(value).range(range).speed(0.2).clamp_existing_to_range(false))
        .changed()
}

/// Returns the field's new value in RON, if it has changed.
fn show_field(
    ui: &mut egui::Ui,
    draft: &Draft,
    Field { name, label, about, input }: &Field,
) -> Option<String> {
    let (label, about) = (&ui.tr(Phrase::key(label)), &ui.tr(Phrase::key(about)));
    let mut changed = None;
    match input {
        Input::Text(most) => {
            let mut text: String = draft.get(name).unwrap_or_default();
            row(ui, label, about, |ui| {
                let field = egui::TextEdit::singleline(&mut text)
                    .char_limit(*most)
                    .desired_width(f32::INFINITY);
                changed = ui.add(field).changed().then(|| format!("{text:?}"));
            });
        }
        Input::Number(range, usual) => {
            let mut value = draft.get(name).unwrap_or(*usual);
            row(ui, label, about, |ui| {
                changed = number(ui, &mut value, range.clone()).then(|| value.to_string());
            });
        }
        Input::Flag => {
            let mut value = draft.get(name).unwrap_or(false);
            let square = |ui: &mut egui::Ui| {
                // The theme's corners would make it a radio button.
                let widgets = &mut ui.visuals_mut().widgets;
                for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                    state.corner_radius = 2.into();
                }
                ui.checkbox(&mut value, label).on_hover_text(about).changed()
            };
            changed = ui.scope(square).inner.then(|| value.to_string());
        }
        Input::Pair(range) => {
            let (mut low, mut high) = draft.get(name).unwrap_or((*range.start(), *range.start()));
            row(ui, label, about, |ui| {
                let mut is_changed = false;
                two(ui, [&mut low, &mut high], |ui, value| {
                    is_changed |= number(ui, value, range.clone());
                });
                changed = is_changed.then(|| format!("({low}, {})", high.max(low)));
            });
        }
        Input::Tagged(tags, range) => {
            let (mut tag, rest) = draft
                .text_of(name)
                .and_then(|text| text.split_once('('))
                .unwrap_or((tags.first()?.0, ""));
            let mut value = rest.trim_end_matches(')').trim().parse().unwrap_or(*range.start());
            row(ui, label, about, |ui| {
                let mut is_changed = number(ui, &mut value, range.clone());
                for &(choice, key) in tags.iter().rev() {
                    is_changed |=
                        ui.selectable_value(&mut tag, choice, ui.tr(Phrase::key(key))).changed();
                }
                changed = is_changed.then(|| format!("{tag}({value})"));
            });
        }
        Input::Choice(choices) => {
            let chosen = draft.get(name).or(choices.first().map(|choice| choice[0].clone()));
            ui.label(label).on_hover_text(about);
            // The one that is switched on comes last.
            changed = show_subset(ui, Vec::from_iter(chosen), choices)
                .and_then(|mut ids| ids.pop())
                .map(|id| format!("{id:?}"));
        }
        Input::Subset(choices) => {
            ui.label(label).on_hover_text(about);
            let chosen = draft
                .get(name)
                .unwrap_or_else(|| choices.iter().map(|choice| choice[0].clone()).collect());
            changed = show_subset(ui, chosen, choices).map(|chosen| format!("{chosen:?}"));
        }
        Input::Counts(choices) => {
            let mut counts: BTreeMap<String, u64> = draft.get(name).unwrap_or_default();
            for [id, called, _] in choices {
                let mut is_changed = false;
                row(ui, format!("{label}: {}", ui.tr_content(called)), about, |ui| {
                    is_changed = number(ui, counts.entry(id.clone()).or_default(), 0..=255);
                });
                counts.retain(|_, count| *count > 0);
                changed = changed.or(is_changed.then(|| format!("{counts:?}")));
            }
        }
    }
    changed
}

/// Pictures to switch on and off. Returns the ids that are on, if they have changed.
fn show_subset(
    ui: &mut egui::Ui,
    mut chosen: Vec<String>,
    choices: &[[String; 3]],
) -> Option<Vec<String>> {
    let is_known = |id: &String| choices.iter().any(|choice| choice[0] == *id);
    let others = chosen
        .iter()
        .filter(|id| !is_known(id))
        .map(|id| [id.clone(), id.clone(), "icons/scroll".to_owned()]);
    let mut switched = None;
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
            (egui::vec2(3.0, 3.0), egui::vec2(2.0, 2.0));
        for [id, name, art] in choices.iter().cloned().chain(others) {
            let is_on = chosen.contains(&id);
            let picture = ui::picture(ui.ctx(), &art, [30.0; 2]).tint(if is_on {
                Color32::WHITE
            } else {
                Color32::from_white_alpha(120)
            });
            let name = ui.tr_content(&name);
            if ui.add(egui::Button::image(picture).selected(is_on)).on_hover_text(name).clicked() {
                switched = Some(id);
            }
        }
    });
    let id = switched?;
    match chosen.iter().position(|other| *other == id) {
        Some(index) => drop(chosen.remove(index)),
        None => chosen.push(id),
    }
    Some(chosen)
}
