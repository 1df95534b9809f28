//! The creator's choices: rules, cup, placement, contact, delay and guards.

use std::ops::RangeInclusive;

use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, Plan, RoomInfo};
use maze_rules::{CLASSIC_SIDES, Contact, MAX_GUARDS, Spawn, seconds, ticks};

use crate::window::source::Session;

/// Of the buttons, and of the sliders' labels.
const LABEL_WIDTH: f32 = 184.0;

/// The numbers of mazes that a cup can be given.
const CUPS: [u8; 4] = [0, 3, 5, 8];

/// The slider that is being dragged, and its value. The server hears of it when the drag ends.
#[derive(Default)]
pub struct Dragged(Option<(Quantity, f64)>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quantity {
    Delay,
    Guards,
    Rows,
    Columns,
}

impl Quantity {
    fn label(self, value: f64) -> Phrase {
        match self {
            Self::Delay => {
                // In two parts, so that each language writes its own decimal mark.
                let hundredths = (value * 100.0).round() as u64;
                phrase!(
                    "maze-terms-delay",
                    whole = hundredths / 100,
                    fraction = format!("{:02}", hundredths % 100)
                )
            }
            Self::Guards => phrase!("maze-terms-guards", count = value),
            Self::Rows => phrase!("maze-terms-rows", count = value),
            Self::Columns => phrase!("maze-terms-columns", count = value),
        }
    }
}

pub fn show(
    ui: &mut egui::Ui,
    session: &Session,
    room: &RoomInfo,
    plan: &mut Plan,
    dragged: &mut Dragged,
    seed: impl Fn() -> u64,
) {
    let locked = session.not_owner();
    ui.spacing_mut().item_spacing.y = 4.0;
    let sets = &session.catalog.rule_sets;
    let rules = sets
        .iter()
        .find(|rules| rules.name.eq_ignore_ascii_case(&plan.rules))
        .unwrap_or(&room.terms.setup.rules);
    let mut choice = |label: Phrase, key, about: Phrase| {
        let row = ui.horizontal(|ui| {
            let clicked = KeyButton::new(label, key)
                .min_size(LABEL_WIDTH, 28.0)
                .unless(locked.as_ref())
                .show(ui);
            ui::wrapped(ui, ui::small(ui.tr(about)));
            clicked
        });
        row.inner
    };
    let label = phrase!("maze-terms-rules", title = Phrase::content(&rules.title));
    if choice(label, Key::U, Phrase::content(&rules.about)) && !sets.is_empty() {
        plan.rules.clone_from(&next(sets, rules).name);
        plan.options.delay = None;
        if let MazeChoice::Generated { furnished, .. } = &mut plan.maze {
            *furnished = !next(sets, rules).command_bar;
        }
    }
    let [label, about] = match room.cup.filter(|cup| cup.played > 0) {
        _ if plan.cup < 2 => [phrase!("maze-cup-off"), phrase!("maze-cup-off-about")],
        Some(cup) => [
            phrase!("maze-cup", count = plan.cup),
            phrase!("maze-cup-played", played = cup.played, count = cup.length),
        ],
        None => [phrase!("maze-cup", count = plan.cup), phrase!("maze-cup-about")],
    };
    if choice(label, Key::K, about) {
        plan.cup = *next(&CUPS, &plan.cup);
    }
    let options = &mut plan.options;
    let [label, about] = describe_spawn(options.spawn);
    if choice(label, Key::S, about) {
        options.spawn = *next(&Spawn::ALL, &options.spawn);
    }
    let [label, about] = describe_contact(options.contact);
    if !rules.coop && choice(label, Key::O, about) {
        options.contact = *next(&Contact::ALL, &options.contact);
    }
    if let MazeChoice::Generated { seed: old, .. } = &mut plan.maze
        && choice(
            phrase!("maze-terms-another"),
            Key::A,
            phrase!("maze-terms-seed", seed = old.to_string()),
        )
    {
        *old = old.wrapping_add(1 + seed() % 999_999) % 1_000_000;
    }

    let mut sliders = Sliders { ui, dragged, locked: locked.as_ref() };
    let delay = seconds(options.delay.unwrap_or(rules.default_delay));
    let range = seconds(rules.min_delay)..=seconds(rules.max_delay);
    if let Some(delay) =
        sliders.show(Quantity::Delay, "icons/clock", delay, range, [Key::D, Key::F])
    {
        options.delay = Some(ticks(delay).clamp(rules.min_delay, rules.max_delay));
    }
    let guards = options.guards.unwrap_or(room.terms.setup.guards.into()).into();
    if let Some(guards) = sliders.show(
        Quantity::Guards,
        "icons/guard",
        guards,
        0.0..=MAX_GUARDS.into(),
        [Key::G, Key::H],
    ) {
        options.guards = Some(guards as u32);
    }
    if let MazeChoice::Generated { rows, cols, .. } = &mut plan.maze {
        let range = f64::from(*CLASSIC_SIDES.start())..=f64::from(*CLASSIC_SIDES.end());
        for (quantity, side, keys) in
            [(Quantity::Rows, rows, [Key::Q, Key::W]), (Quantity::Columns, cols, [Key::T, Key::Y])]
        {
            *side = sliders
                .show(quantity, "icons/grid", (*side).into(), range.clone(), keys)
                .map_or(*side, |value| value as u16);
        }
    }
}

fn next<'a, T: PartialEq>(all: &'a [T], current: &T) -> &'a T {
    &all[all.iter().position(|one| one == current).map_or(0, |index| (index + 1) % all.len())]
}

/// The button's label, and the words beside it.
fn describe_spawn(spawn: Spawn) -> [Phrase; 2] {
    match spawn {
        Spawn::Marked => [phrase!("maze-spawn-marked"), phrase!("maze-spawn-marked-about")],
        Spawn::Fair => [phrase!("maze-spawn-fair"), phrase!("maze-spawn-fair-about")],
        Spawn::Random => [phrase!("maze-spawn-random"), phrase!("maze-spawn-random-about")],
        Spawn::First => [phrase!("maze-spawn-first"), phrase!("maze-spawn-first-about")],
    }
}

/// The button's label, and the words beside it.
fn describe_contact(contact: Contact) -> [Phrase; 2] {
    match contact {
        Contact::Swap => [phrase!("maze-contact-swap"), phrase!("maze-contact-swap-about")],
        Contact::Kill => [phrase!("maze-contact-kill"), phrase!("maze-contact-kill-about")],
    }
}

struct Sliders<'a> {
    ui: &'a mut egui::Ui,
    dragged: &'a mut Dragged,
    locked: Option<&'a Phrase>,
}

impl Sliders<'_> {
    /// A slider with a key for each way. Returns its new value once that is settled.
    fn show(
        &mut self,
        quantity: Quantity,
        icon: &str,
        current: f64,
        range: RangeInclusive<f64>,
        keys: [Key; 2],
    ) -> Option<f64> {
        let is_time = quantity == Quantity::Delay;
        let step = if is_time { 0.05 } else { 1.0 };
        let mut value =
            self.dragged.0.filter(|held| held.0 == quantity).map_or(current, |held| held.1);
        let row = self.ui.horizontal(|ui| {
            let rect = ui::reserve(ui, LABEL_WIDTH, 26.0);
            let mut name = ui::within(ui, rect);
            name.add(ui::picture(ui.ctx(), icon, [20.0; 2]));
            name.label(ui.tr(quantity.label(value)));
            let nudge = |ui: &mut egui::Ui, label, key| {
                f64::from(
                    KeyButton::new(label, key).min_size(48.0, 26.0).unless(self.locked).show(ui),
                )
            };
            let less = nudge(ui, "−", keys[0]);
            ui.spacing_mut().slider_width = (ui.available_width() - 58.0).min(300.0);
            let slider = egui::Slider::new(&mut value, range.clone())
                .step_by(step)
                .logarithmic(is_time)
                .show_value(false);
            let response =
                ui.add_enabled(self.locked.is_none(), slider.clamping(egui::SliderClamping::Edits));
            let more = nudge(ui, "+", keys[1]);
            (
                response
                    .on_disabled_hover_text(self.locked.map(|why| ui.tr(why)).unwrap_or_default()),
                more - less,
            )
        });
        let (slider, nudge) = row.inner;
        if slider.is_pointer_button_down_on() {
            self.dragged.0 = Some((quantity, value));
            return None;
        }
        self.dragged.0.take_if(|held| held.0 == quantity);

        let value = (value + nudge * step).clamp(*range.start(), *range.end());
        ((value - current).abs() > step / 10.0).then_some(value)
    }
}
