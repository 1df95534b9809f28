//! What several menus show.

use card_rts_api::Named;
use gridkit_shell::prelude::*;

use crate::window::memory::Memory;

/// The rest of a page as two columns, which end above its footer.
pub fn halves(ui: &mut egui::Ui) -> [egui::Ui; 2] {
    let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.5);
    let halves = [("left", left), ("right", right.with_min_x(right.left() + 20.0))];
    halves.map(|(id, rect)| ui.new_child(egui::UiBuilder::new().id_salt(id).max_rect(rect)))
}

/// For wherever a password is typed.
pub fn warn_if_unencrypted(ui: &mut egui::Ui, url: &str) {
    if url.starts_with("http:") {
        let warning = tr!(ui, "card-unencrypted");
        ui::wrapped(ui, RichText::new(warning).color(MUTED));
    }
}

/// Two rows of choices, each of which a key steps through.
pub fn choose_bot(
    ui: &mut egui::Ui,
    memory: &mut UserData<Memory>,
    strengths: &[Named],
    styles: &[Named],
) {
    let mut bot = memory.bot(strengths, styles);
    bot.strength = bot.strength.or_else(|| strengths.first().map(|weakest| weakest.id.clone()));
    let pair = |choice: &Named| (Some(choice.id.clone()), choice.name.clone());
    let any = std::iter::once((None, tr!(ui, "card-bot-any-style")));
    let rows = [
        (
            tr!(ui, "card-bot-strength"),
            Key::S,
            &mut bot.strength,
            strengths.iter().map(pair).collect::<Vec<_>>(),
        ),
        (
            tr!(ui, "card-bot-style"),
            Key::Y,
            &mut bot.style,
            any.chain(styles.iter().map(pair)).collect(),
        ),
    ];
    let mut changed = false;
    for (label, key, chosen, choices) in rows {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 8.0;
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
        memory.update(|memory| (memory.strength, memory.style) = (bot.strength, bot.style));
    }
}
