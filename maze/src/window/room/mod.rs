//! A game's lobby: the mazes on the left, the chosen one and its terms in the middle, and the
//! seats and chat on the right.

mod mazes;
mod seats;
mod terms;

use bevy::prelude::*;
use gridkit_bevy::egui::{self, RichText};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, MUTED, figure};
use maze_net::{MazeChoice, Request, RoomInfo};

pub use seats::{ready_button, seat_button, spectators};

use super::chatter::{Chatter, Mode};
use super::home::Home;
use super::session::Session;
use super::{Interface, Screen, preview};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_room.run_if(in_state(Screen::Room)).in_set(Interface::Screen),
    );
}

fn show_room(
    mut gui: Gui,
    mut commands: Commands,
    mut session: If<ResMut<Session>>,
    home: Res<Home>,
    mut chatter: Local<Chatter>,
    mut dragged: Local<terms::Dragged>,
) {
    let session = &mut **session;
    let Some((room, before)) = session.client.room().cloned().zip(session.plan()) else { return };
    let (mut screen, mut plan) = (gui.screen(), before.clone());
    let running_in_fog = session.client.view().is_some_and(|view| {
        view.progress.outcome.is_none() && view.setup.rules.fog_radius.is_some()
    });
    let hidden = room.setup.rules.fog_radius.is_some() || running_in_fog;

    egui::Panel::left("mazes").frame(ui::panel()).resizable(false).exact_size(250.0).show(
        &mut screen,
        |ui| {
            mazes::show(ui, session, &mut plan, hidden, || home.seed());
        },
    );
    egui::Panel::right("seats").frame(ui::panel()).resizable(false).exact_size(320.0).show(
        &mut screen,
        |ui| {
            seats::show(ui, session, &room, &home, &mut commands);
            chatter.show(ui, session, Mode::Chat);
        },
    );
    egui::Panel::bottom("terms").frame(ui::panel()).resizable(false).show(&mut screen, |ui| {
        terms::show(ui, session, &room, &mut plan, &mut dragged, || home.seed());
    });
    egui::CentralPanel::default().frame(ui::panel().fill(ui::INK).shadow(egui::Shadow::NONE)).show(
        &mut screen,
        |ui| {
            show_maze(ui, session, &room, (!hidden).then_some(&room.plan.maze));
        },
    );
    if plan != before {
        session.send(Request::Configure(plan));
    }
}

fn show_maze(
    ui: &mut egui::Ui,
    session: &mut Session,
    room: &RoomInfo,
    shown: Option<&MazeChoice>,
) {
    let maze = &room.maze;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.add(egui::Label::new(RichText::new(&maze.title).heading()).truncate());
    ui.label(
        RichText::new(if shown.is_some() {
            &maze.about
        } else {
            "The fog hides this maze until you walk it."
        })
        .color(MUTED),
    );
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        figure(ui, "icons/grid", format!("{}×{}", maze.rows, maze.cols), "Rows and columns");
        figure(ui, "icons/key", maze.keys, "Keys");
        figure(ui, "icons/gate", maze.gates, "Gates");
        figure(ui, "icons/guard", room.setup.guards, "Guards");
        figure(
            ui,
            "icons/steps",
            maze.steps.map_or("?".to_owned(), |steps| steps.to_string()),
            "The fewest steps to the finish",
        );
    });
    preview::paint(ui, session, shown, ui.available_rect_before_wrap());
}
