//! Choosing a level: in the campaign's order, or freely.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit::Grid;
use gridkit_bevy::egui::{self, Key, RichText, TextureHandle};
use gridkit_bevy::ui::{self, Gui, KeyButton, MUTED, figure, footer};
use tower_attack_rules::{Difficulty, Level};

use super::back_button;
use crate::window::dialogs::Desk;
use crate::window::home::Home;
use crate::window::{Screen, facts, stage};

const SEEDS: u64 = 100_000;

#[derive(Resource)]
pub struct Picker {
    /// The campaign's levels, after a skirmish if the choice is free.
    levels: Vec<Arc<Level>>,
    selected: usize,
    preview: Option<(String, TextureHandle)>,
}

pub fn pick_first_unwon(mut commands: Commands, home: Res<Home>) {
    let levels = home.catalog.campaign().to_vec();
    let selected = levels.iter().position(|level| !home.progress().has_won(level)).unwrap_or(0);
    commands.insert_resource(Picker { levels, selected, preview: None });
}

pub fn pick_skirmish(mut commands: Commands, home: Res<Home>) {
    let skirmish = Arc::new(home.catalog.skirmish(home.common.seed() % SEEDS));
    commands.insert_resource(Picker {
        levels: [&[skirmish], home.catalog.campaign()].concat(),
        selected: 0,
        preview: None,
    });
}

/// Lists the levels of new content. It selects one that has just come, and else keeps the choice.
pub fn renew_levels(mut picker: If<ResMut<Picker>>, home: Res<Home>, screen: Res<State<Screen>>) {
    let Picker { levels, selected, preview } = &mut **picker;
    let is_new = |level: &&Arc<Level>| levels.iter().all(|old| old.name != level.name);
    let chosen = home
        .catalog
        .campaign()
        .iter()
        .find(is_new)
        .or(levels.get(*selected))
        .map(|level| level.name.clone());
    let skirmish = levels
        .first()
        .filter(|_| *screen.get() == Screen::NewGame)
        .map(|old| Arc::new(home.catalog.skirmish(old.seed)));
    *levels = skirmish.into_iter().chain(home.catalog.campaign().iter().cloned()).collect();
    (*selected, *preview) =
        (levels.iter().position(|level| Some(&level.name) == chosen.as_ref()).unwrap_or(0), None);
}

pub fn show_levels(
    mut gui: Gui,
    mut desk: Desk,
    mut picker: If<ResMut<Picker>>,
    screen: Res<State<Screen>>,
) {
    let (Picker { levels, selected, preview }, is_free) =
        (&mut **picker, *screen.get() == Screen::NewGame);
    let progress = desk.home.progress().clone();
    let lock = |levels: &[Arc<Level>], index: usize| {
        let before = levels.get(index.checked_sub(1)?).filter(|before| {
            !is_free && !progress.has_won(before) && !progress.has_won(&levels[index])
        })?;
        Some(format!("Win {} first", before.title))
    };
    ui::page(&mut gui.screen(), 980.0, |ui| {
        let mut starts = false;
        footer(ui, "levels", |ui| {
            let problem = if levels.is_empty() {
                Some("There are no levels".to_owned())
            } else {
                lock(levels, *selected)
            };
            starts = KeyButton::new("Attack", Key::Enter)
                .primary(true)
                .min_size(150.0, 40.0)
                .unless(problem)
                .show(ui);
            difficulty_button(ui, &mut desk.home);
            if is_free && KeyButton::new("Another map", Key::A).min_size(150.0, 40.0).show(ui) {
                (levels[0], *selected) =
                    (Arc::new(desk.home.catalog.skirmish((levels[0].seed + 1) % SEEDS)), 0);
            }
            if is_free && KeyButton::new("Open a file", Key::O).min_size(150.0, 40.0).show(ui) {
                desk.next.set(Screen::Files);
            }
            back_button(ui, &mut desk, Screen::Title);
        });
        ui::list_column(ui, 300.0, |ui| {
            ui.heading(if is_free { "New game" } else { "Campaign" });
            starts |= ui::list(ui, selected, levels.len(), 31.0, |ui, index| {
                let (level, locked) = (&levels[index], lock(levels, index).is_some());
                let number = index + usize::from(!is_free);
                let name = if number == 0 {
                    level.title.clone()
                } else {
                    format!("{number}. {}", level.title)
                };
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    match (locked, number) {
                        (true, _) => {
                            drop(ui.add(ui::picture(ui.ctx(), "icons/lock", [18.0; 2])));
                        }
                        (_, 0) => drop(ui.add(ui::picture(ui.ctx(), "icons/dice", [18.0; 2]))),
                        _ => facts::stars(ui, progress.best(level).map_or(0, |best| best.0), 18.0),
                    }
                    let name = RichText::new(name).color(if locked { MUTED } else { ui::TEXT });
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(egui::Label::new(name).truncate())
                    });
                });
            });
        });
        let Some(level) = levels.get(*selected) else { return };
        describe(ui, level, progress.best(level).map(|best| best.1), preview);
        if starts && lock(levels, *selected).is_none() {
            desk.home.start(Arc::clone(level));
        }
    });
}

pub fn difficulty_button(ui: &mut egui::Ui, home: &mut Home) {
    let current = home.progress().difficulty;
    let (next, about) = match current {
        Difficulty::Easy => (Difficulty::Normal, "Builds at random."),
        Difficulty::Normal => (Difficulty::Hard, "Covers your routes."),
        Difficulty::Hard => {
            (Difficulty::Easy, "Covers and lengthens your routes, and answers your last army.")
        }
    };
    let button = ui.scope(|ui| {
        KeyButton::new(&format!("Defender: {current}"), Key::D).min_size(190.0, 40.0).show(ui)
    });
    button.response.on_hover_text(about);
    if button.inner {
        home.change_progress(|progress| progress.difficulty = next);
    }
}

fn describe(
    ui: &mut egui::Ui,
    level: &Level,
    best: Option<u64>,
    preview: &mut Option<(String, TextureHandle)>,
) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.heading(&level.title);
    ui.label(
        RichText::new(if level.about.is_empty() {
            "A new map, and every type of attacker and tower."
        } else {
            &level.about
        })
        .color(MUTED),
    );
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.label(facts::goal(level));
        figure(ui, "icons/coin", level.money, "Your gold");
        facts::thresholds(ui, level, "keep");
        if let Some(score) = best {
            figure(ui, "icons/trophy", score, "Your best score against this defender");
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for of in &level.attackers {
            ui.add(ui::picture(ui.ctx(), &facts::art(&of.look), [32.0; 2]))
                .on_hover_ui(|ui| facts::describe_attacker(ui, of));
        }
        ui.label(RichText::new(" vs ").color(MUTED));
        for of in &level.towers {
            ui.add(ui::picture(ui.ctx(), &facts::art(&of.look), [32.0; 2]))
                .on_hover_ui(|ui| facts::describe_tower(ui, level, of, of.health));
        }
    });
    let room = ui.available_rect_before_wrap();
    preview.take_if(|preview| preview.0 != level.name);
    let (_, texture) = preview.get_or_insert_with(|| {
        let layers =
            Grid::from_fn(level.tiles.size(), |pos| stage::still_layers(&level.tiles, pos));
        (level.name.clone(), ui::grid_texture(ui.ctx(), &layers, room.size()))
    });
    let size = texture.size_vec2() / ui.pixels_per_point();
    egui::Image::new((texture.id(), size))
        .paint_at(ui, egui::Rect::from_min_size((room.center() - size / 2.0).round(), size));
}
