//! The creator's choices: rules, placement, contact, delay and guards.

use std::ops::RangeInclusive;

use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, Plan, RoomInfo};
use maze_rules::{Contact, MAX_GUARDS, SIDES, Spawn, seconds, ticks};

use crate::window::source::Session;

/// The slider that is being dragged, and its value. The server hears of it when the drag ends.
#[derive(Default)]
pub struct Dragged(Option<(&'static str, f64)>);

pub fn show(
    ui: &mut egui::Ui,
    session: &Session,
    room: &RoomInfo,
    plan: &mut Plan,
    dragged: &mut Dragged,
    seed: impl Fn() -> u64,
) {
    let locked = session.not_owner();
    ui.spacing_mut().item_spacing.y = 5.0;
    let sets = &session.catalog.rule_sets;
    let rules = sets
        .iter()
        .find(|rules| rules.name.eq_ignore_ascii_case(&plan.rules))
        .unwrap_or(&room.setup.rules);
    let mut choice = |label: String, key, about: &str| {
        let row = ui.horizontal(|ui| {
            let clicked =
                KeyButton::new(&label, key).min_size(184.0, 30.0).unless(locked.as_ref()).show(ui);
            ui::wrapped(ui, ui::small(about));
            clicked
        });
        row.inner
    };
    if choice(format!("Rules: {}", rules.title), Key::U, &rules.about) && !sets.is_empty() {
        plan.rules.clone_from(&next(sets, rules).name);
        plan.options.delay = None;
    }
    let options = &mut plan.options;
    if choice(format!("Starts: {}", options.spawn.word()), Key::S, about_spawn(options.spawn)) {
        options.spawn = *next(&Spawn::ALL, &options.spawn);
    }
    let about_contact = match options.contact {
        Contact::Swap => "Step at a player to slip past.",
        Contact::Kill => "Step at a player to kill them.",
    };
    if choice(format!("Contact: {}", options.contact.word()), Key::O, about_contact) {
        options.contact = *next(&Contact::ALL, &options.contact);
    }
    if let MazeChoice::Generated { seed: old, .. } = &mut plan.maze
        && choice("Another maze".to_owned(), Key::A, &format!("This one is seed {old}."))
    {
        *old = old.wrapping_add(1 + seed() % 999_999) % 1_000_000;
    }

    let mut sliders = Sliders { ui, dragged, locked: locked.as_deref() };
    let delay = seconds(options.delay.unwrap_or(rules.default_delay));
    let range = seconds(rules.min_delay)..=seconds(rules.max_delay);
    if let Some(delay) = sliders.show("Delay", "icons/clock", delay, range, [Key::D, Key::F]) {
        options.delay = Some(ticks(delay).clamp(rules.min_delay, rules.max_delay));
    }
    let guards = options.guards.unwrap_or(room.setup.guards.into()).into();
    if let Some(guards) =
        sliders.show("Guards", "icons/guard", guards, 0.0..=MAX_GUARDS.into(), [Key::G, Key::H])
    {
        options.guards = Some(guards as u32);
    }
    if let MazeChoice::Generated { rows, cols, .. } = &mut plan.maze {
        let range = f64::from(*SIDES.start())..=f64::from(*SIDES.end());
        for (label, side, keys) in
            [("Rows", rows, [Key::Q, Key::W]), ("Columns", cols, [Key::T, Key::Y])]
        {
            *side = sliders
                .show(label, "icons/grid", (*side).into(), range.clone(), keys)
                .map_or(*side, |value| value as u16);
        }
    }
}

fn next<'a, T: PartialEq>(all: &'a [T], current: &T) -> &'a T {
    &all[all.iter().position(|one| one == current).map_or(0, |index| (index + 1) % all.len())]
}

fn about_spawn(spawn: Spawn) -> &'static str {
    match spawn {
        Spawn::Marked => "On the maze's own starts.",
        Spawn::Fair => "Equally far from winning.",
        Spawn::Random => "Anywhere far from winning.",
        Spawn::First => "In a row from the top left.",
    }
}

struct Sliders<'a> {
    ui: &'a mut egui::Ui,
    dragged: &'a mut Dragged,
    locked: Option<&'a str>,
}

impl Sliders<'_> {
    /// A slider with a key for each way. Returns its new value once that is settled.
    fn show(
        &mut self,
        label: &'static str,
        icon: &str,
        current: f64,
        range: RangeInclusive<f64>,
        keys: [Key; 2],
    ) -> Option<f64> {
        let is_time = label == "Delay";
        let step = if is_time { 0.05 } else { 1.0 };
        let mut value =
            self.dragged.0.filter(|held| held.0 == label).map_or(current, |held| held.1);
        let row = self.ui.horizontal(|ui| {
            let rect = ui::reserve(ui, 184.0, 26.0);
            let mut name = ui::within(ui, rect);
            name.add(ui::picture(ui.ctx(), icon, [20.0; 2]));
            name.label(if is_time {
                format!("{label}: {value:.2} s a step")
            } else {
                format!("{label}: {value}")
            });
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
            (response.on_disabled_hover_text(self.locked.unwrap_or_default()), more - less)
        });
        let (slider, nudge) = row.inner;
        if slider.is_pointer_button_down_on() {
            self.dragged.0 = Some((label, value));
            return None;
        }
        self.dragged.0.take_if(|held| held.0 == label);

        let value = (value + nudge * step).clamp(*range.start(), *range.end());
        ((value - current).abs() > step / 10.0).then_some(value)
    }
}
