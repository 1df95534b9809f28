//! What several menus show.

use card_rts_api::{Named, Preset, Setup};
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
    let strengths: Vec<_> = strengths.iter().map(pair).collect();
    if let Some(strength) =
        choose(ui, phrase!("card-bot-strength"), Key::S, &bot.strength, &strengths)
    {
        memory.update(|memory| memory.strength = strength);
    }
    if !styles.is_empty()
        && let Some(style) = choose(
            ui,
            phrase!("card-bot-style"),
            Key::Y,
            &bot.style,
            &any.chain(styles.iter().map(pair)).collect::<Vec<_>>(),
        )
    {
        memory.update(|memory| memory.style = style);
    }
}

/// The preset, and whether there is a draft. Their keys work while a name is typed.
pub fn choose_setup(ui: &mut egui::Ui, memory: &mut UserData<Memory>, presets: &[Preset]) {
    let setup = memory.setup(presets);
    let choices: Vec<_> =
        presets.iter().map(|preset| (Some(preset.id.clone()), preset.name.clone())).collect();
    if choices.len() > 1
        && let Some(preset) = choose(ui, phrase!("card-preset"), Key::F2, &setup.preset, &choices)
    {
        memory.update(|memory| memory.preset = preset);
    }
    let choices = [(false, tr!(ui, "card-shared-draw")), (true, tr!(ui, "card-draft"))];
    if let Some(draft) = choose(ui, phrase!("card-cards"), Key::F3, &setup.draft, &choices) {
        memory.update(|memory| memory.draft = draft);
    }
    let about = presets.iter().find(|preset| Some(&preset.id) == setup.preset.as_ref());
    ui::wrapped(ui, ui::small(about.map_or("", |preset| &preset.about)));
}

/// What sets a kind of match apart from the first preset with a shared draw.
pub fn describe_setup(setup: &Setup, presets: &[Preset]) -> impl Iterator<Item = Phrase> + use<> {
    let preset = presets.iter().skip(1).find(|preset| Some(&preset.id) == setup.preset.as_ref());
    preset
        .map(|preset| Phrase::from(&preset.name))
        .into_iter()
        .chain(setup.draft.then(|| phrase!("card-draft")))
}

/// A row of choices, which a key steps through. Returns the one that has just been picked.
pub fn choose<T: Clone + PartialEq>(
    ui: &mut egui::Ui,
    label: Phrase,
    key: Key,
    chosen: &T,
    choices: &[(T, String)],
) -> Option<T> {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.add_sized([70.0, 30.0], egui::Label::new(ui.tr(label)));
        ui::keycap(ui, key.name());
        let is_pressed = if matches!(key, Key::F2 | Key::F3) {
            ui::take_key(ui.ctx(), key)
        } else {
            ui::pressed(ui, key)
        };
        let place = choices.iter().position(|choice| choice.0 == *chosen).unwrap_or(0);
        let mut picked = is_pressed.then(|| choices.get(place + 1).or(choices.first())).flatten();
        for choice in choices {
            if ui.add(egui::Button::new(&choice.1).selected(choice.0 == *chosen)).clicked() {
                picked = Some(choice);
            }
        }
        picked.map(|picked| picked.0.clone())
    });
    row.inner
}
