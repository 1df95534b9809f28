//! A game's lobby: the mazes on the left, the chosen one and its terms in the middle, and the
//! seats and chat on the right.

mod mazes;
mod seats;
mod terms;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, Request, RoomInfo};

pub use seats::{ready_button, seat_button};

use super::command_line::CommandLine;
use super::devices::Devices;
use super::preview::{self, Previews};
use super::screen::Screen;
use super::source::SessionHandle;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Room, show_room);
}

fn show_room(
    mut gui: Gui,
    mut session: SessionHandle,
    (mut line, mut previews): (CommandLine, ResMut<Previews>),
    (context, mut next): (Res<GameContext>, ResMut<NextState<Screen>>),
    devices: Res<Devices>,
    mut dragged: Local<terms::Dragged>,
) {
    let (session, previews, seed) = (&mut session, &mut *previews, || context.common.seed());
    let Some((room, before)) = session.client.room().cloned().zip(session.plan().cloned()) else {
        return;
    };
    let (mut screen, mut plan) = (gui.screen(), before.clone());
    let running_in_fog = session.view().is_some_and(|view| {
        view.progress.outcome.is_none() && view.setup.rules.fog_radius.is_some()
    });
    let hidden = room.terms.setup.rules.fog_radius.is_some() || running_in_fog;

    ui::fixed(egui::Panel::left("mazes"), ui::panel(), 250.0).show(&mut screen, |ui| {
        mazes::show(ui, session, previews, &mut plan, hidden, seed);
    });
    ui::fixed(egui::Panel::right("seats"), ui::panel(), 320.0).show(&mut screen, |ui| {
        seats::show(ui, session, (&room, &devices), &mut line.log, &mut next);
        line.show(ui, session, false);
    });
    egui::Panel::bottom("terms").frame(ui::panel()).resizable(false).show(&mut screen, |ui| {
        terms::show(ui, session, &room, &mut plan, &mut dragged, seed);
    });
    egui::CentralPanel::default().frame(ui::panel().fill(INK).shadow(egui::Shadow::NONE)).show(
        &mut screen,
        |ui| {
            show_maze(ui, session, previews, &room, (!hidden).then_some(&room.plan.maze));
        },
    );
    if plan != before {
        session.send(Request::Configure(plan));
    }
}

fn show_maze(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    previews: &mut Previews,
    room: &RoomInfo,
    shown: Option<&MazeChoice>,
) {
    let maze = &room.terms.maze;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui::one_line(ui, RichText::new(ui.tr(&maze.title)).heading());
    ui.colored_label(MUTED, if shown.is_some() { ui.tr(&maze.about) } else { tr!(ui, "maze-fog") });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        ui::figure(ui, "icons/grid", format!("{}×{}", maze.rows, maze.cols), phrase!("maze-size"));
        ui::figure(ui, "icons/key", maze.keys, phrase!("maze-keys"));
        ui::figure(ui, "icons/gate", maze.gates, phrase!("maze-gates"));
        if maze.gems > 0 {
            ui::figure(ui, "art/gem", maze.gems, phrase!("maze-gems"));
        }
        ui::figure(
            ui,
            "icons/guard",
            usize::from(room.terms.setup.guards) + maze.posts,
            phrase!("maze-guards"),
        );
        match (maze.team, maze.steps) {
            (Some(team), _) => ui::figure(ui, "icons/players", team, phrase!("maze-team-size")),
            (None, steps) => ui::figure(
                ui,
                "icons/steps",
                steps.map_or("?".to_owned(), |steps| steps.to_string()),
                phrase!("maze-fewest-steps"),
            ),
        }
    });
    preview::paint(ui, session, previews, shown, ui.available_rect_before_wrap());
}
