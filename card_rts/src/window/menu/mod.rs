//! The screens outside a match.

mod account;
mod achievements;
mod invitation;
mod login;
mod rooms;
mod servers;
mod solo;
mod title;

use bevy::prelude::*;
use card_rts_api::{BotChoice, Named};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, Choice, KeyButton};

use super::home::Home;

pub use solo::solo;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        solo::plugin,
        servers::plugin,
        login::plugin,
        rooms::plugin,
        account::plugin,
        achievements::plugin,
    ));
}

fn back_button(ui: &mut egui::Ui) -> bool {
    KeyButton::new("Back", Key::Escape).min_size(110.0, 40.0).show(ui)
}

/// Lays out the rest of a row from its right end.
fn from_the_right(ui: &mut egui::Ui, body: impl FnOnce(&mut egui::Ui)) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), body);
}

/// The rest of a page as two columns, which end above its footer.
fn halves(ui: &mut egui::Ui) -> [egui::Ui; 2] {
    let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.5);
    let halves = [("left", left), ("right", right.with_min_x(right.left() + 20.0))];
    halves.map(|(id, rect)| ui.new_child(egui::UiBuilder::new().id_salt(id).max_rect(rect)))
}

fn waiting(ui: &mut egui::Ui, words: &str) {
    ui.horizontal(|ui| {
        ui.spinner();
        ui.colored_label(ui::MUTED, words);
    });
}

fn problem(ui: &mut egui::Ui, words: &str) {
    ui.add(egui::Label::new(egui::RichText::new(ui::sentence(words)).color(ui::DANGER)).wrap());
}

/// A dialog's one text field, which keeps the focus. Enter is yes, and Esc is no.
fn only_field(ui: &mut egui::Ui, field: egui::TextEdit) -> Option<Choice> {
    let mut field = field.desired_width(f32::INFINITY).margin(8.0).show(ui);
    let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
    let answer = ui::was_entered(&field.response)
        .then_some(Choice::Yes)
        .or(is_escaped.then_some(Choice::No));
    if !field.response.has_focus() && answer.is_none() {
        ui::focus_and_select(&mut field);
    }
    answer
}

fn yes_or_cancel(ui: &mut egui::Ui, yes: &str) -> Option<Choice> {
    let buttons = ui.horizontal(|ui| {
        let yes = KeyButton::new(yes, Key::Enter).primary(true).show(ui).then_some(Choice::Yes);
        yes.or(KeyButton::new("Cancel", Key::Escape).show(ui).then_some(Choice::No))
    });
    buttons.inner
}

/// For wherever a password is typed.
fn warn_if_unencrypted(ui: &mut egui::Ui, url: &str) {
    if url.starts_with("http:") {
        let warning = "This connection is not encrypted, so others on the network can read your password. Use one that you use nowhere else.";
        ui.add(egui::Label::new(egui::RichText::new(warning).color(ui::MUTED)).wrap());
    }
}

/// The remembered bot, as far as these choices have it.
fn chosen_bot(home: &Home, strengths: &[Named], styles: &[Named]) -> BotChoice {
    let known = |id: &Option<String>, choices: &[Named]| {
        id.clone().filter(|id| choices.iter().any(|choice| choice.id == *id))
    };
    BotChoice {
        strength: known(&home.memory().strength, strengths),
        style: known(&home.memory().style, styles),
    }
}

/// Two rows of choices, each of which a key steps through.
fn choose_bot(ui: &mut egui::Ui, home: &mut Home, strengths: &[Named], styles: &[Named]) {
    let mut bot = chosen_bot(home, strengths, styles);
    bot.strength = bot.strength.or_else(|| strengths.first().map(|weakest| weakest.id.clone()));
    let pair = |choice: &Named| (Some(choice.id.clone()), choice.name.clone());
    let any = std::iter::once((None, "Any".to_owned()));
    let rows = [
        ("Strength", Key::S, &mut bot.strength, strengths.iter().map(pair).collect::<Vec<_>>()),
        ("Style", Key::Y, &mut bot.style, any.chain(styles.iter().map(pair)).collect()),
    ];
    let mut changed = false;
    for (label, key, chosen, choices) in rows {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.add_sized([70.0, 30.0], egui::Label::new(label));
            ui::keycap(ui, key.name());
            let place = choices.iter().position(|choice| choice.0 == *chosen).unwrap_or(0);
            let mut picked =
                ui::pressed(ui, key).then(|| choices.get(place + 1).or(choices.first())).flatten();
            for choice in &choices {
                if ui.add(egui::Button::new(&choice.1).selected(choice.0 == *chosen)).clicked() {
                    picked = Some(choice);
                }
            }
            if let Some(picked) = picked {
                (*chosen, changed) = (picked.0.clone(), true);
            }
        });
    }
    if changed {
        home.remember(|memory| (memory.strength, memory.style) = (bot.strength, bot.style));
    }
}
