//! The list of mazes to choose from.

use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, Plan};

use crate::window::preview::{self, Previews};
use crate::window::source::SessionHandle;

/// Rows and columns of a random maze until the player says otherwise.
const RANDOM_SIZE: (u16, u16) = (25, 35);

pub fn show(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    previews: &mut Previews,
    plan: &mut Plan,
    hidden: bool,
    seed: impl Fn() -> u64,
) {
    let locked = session.not_owner();
    ui.horizontal(|ui| {
        ui::caption(ui, phrase!("maze-mazes"));
        if locked.is_none() {
            ui::keycap(ui, "↑");
            ui::keycap(ui, "↓");
        }
    });
    // The random maze comes last.
    let mazes = session.catalog.mazes.clone();
    let is_chosen = |maze: &maze_net::MazeSummary| matches!(&plan.maze, MazeChoice::Named(name) if name.to_lowercase() == maze.name.to_lowercase());
    let current = mazes.iter().position(is_chosen).unwrap_or(mazes.len());
    let mut wanted = current;
    if locked.is_none() {
        ui::select(ui, &mut wanted, mazes.len() + 1);
    }
    let last_shown =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), usize::MAX), current));

    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for index in 0..=mazes.len() {
            let row = ui::list_row(ui, 52.0, index == current, |ui| {
                let rect = ui::reserve(ui, 52.0, 40.0);
                if let Some(maze) = mazes.get(index) {
                    preview::paint(
                        ui,
                        session,
                        previews,
                        (!hidden).then_some(&MazeChoice::Named(maze.name.clone())),
                        rect,
                    );
                    let size = format!("{}×{}", maze.rows, maze.cols);
                    let detail =
                        maze.team.map_or(size, |team| tr!(ui, "maze-for-team", count = team));
                    ui::two_lines(ui, ui.tr(&maze.title), detail);
                } else {
                    ui::paint_icon(ui.painter(), "icons/dice", rect.center(), 36.0);
                    ui::two_lines(ui, tr!(ui, "maze-random"), tr!(ui, "maze-any-size"));
                }
            });
            if index == current && last_shown != current {
                row.scroll_to_me(None);
            }
            match &locked {
                Some(reason) => drop(row.on_hover_text(ui.tr(reason))),
                None if row.clicked() => wanted = index,
                None => {}
            }
        }
    });
    if wanted != current {
        let rule_sets = &session.catalog.rule_sets;
        let rules = rule_sets.iter().find(|rules| rules.name.eq_ignore_ascii_case(&plan.rules));
        // A team's maze brings co-op with it, and takes it away again.
        let is_for_team = |index: usize| mazes.get(index).is_some_and(|maze| maze.team.is_some());
        if is_for_team(wanted) != is_for_team(current)
            && rules.is_none_or(|rules| rules.coop != is_for_team(wanted))
        {
            plan.rules =
                Plan::offered(&mazes.get(wanted).cloned().unwrap_or_default(), rule_sets).rules;
            plan.options.delay = None;
        }
        let random = || MazeChoice::Generated {
            seed: seed() % 1_000_000,
            rows: RANDOM_SIZE.0,
            cols: RANDOM_SIZE.1,
            furnished: rules.is_some_and(|rules| !rules.command_bar),
        };
        plan.maze =
            mazes.get(wanted).map_or_else(random, |maze| MazeChoice::Named(maze.name.clone()));
    }
}
