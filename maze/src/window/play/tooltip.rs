//! What the pointer is on.

use gridkit::Pos;
use gridkit_shell::prelude::*;
use maze_rules::{MarkerKind, View};

use super::labels::Entities;
use super::roster;
use crate::window::board::ActorId;
use crate::window::source::Session;

pub fn show(
    response: &egui::Response,
    painter: &egui::Painter,
    tile: Option<Pos>,
    session: &Session,
    (board, entities): (&BoardView, &Entities),
) {
    let Some((view, cursor)) = session.view().zip(response.hover_pos()) else { return };
    let is_under = |glide: &Glide| glide.point().distance(board.point_at(cursor)) < 0.7;
    let actors: Vec<ActorId> =
        entities.actors.iter().filter(|found| is_under(found.1)).map(|found| found.0.who).collect();
    let players = actors.iter().filter_map(|who| match *who {
        ActorId::Player(id) => view.player(id),
        ActorId::Guard(_) => None,
    });
    let guards = view.guards.iter().filter(|seen| actors.contains(&ActorId::Guard(seen.id)));
    let mut things: Vec<[Phrase; 2]> = guards
        .map(|seen| view.kind_of(seen.guard))
        .map(|kind| words(&kind.name, &kind.about))
        .collect();
    if let Some(pos) = tile.filter(|_| actors.is_empty()) {
        things.extend(on_tile(view, pos));
        for &(from, to) in view.wiring.links.iter().filter(|link| link.0 == pos || link.1 == pos) {
            ui::paint_arrow(
                painter,
                board.to_ui(centre_of(from)),
                board.to_ui(centre_of(to)),
                Color32::WHITE,
            );
        }
    }
    // The kinds in an old replay have no names.
    things.retain(|[name, _]| !painter.tr(name).is_empty());
    if response.dragged() || (things.is_empty() && players.clone().next().is_none()) {
        return;
    }
    ui::pointer_tooltip(response, 18.0, |ui| {
        ui.set_max_width(300.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut count = 0;
        let mut separate = |ui: &mut egui::Ui| {
            count += 1;
            if count > 1 {
                ui.separator();
            }
        };
        for seen in players {
            separate(ui);
            roster::describe(ui, session, view, &seen.player);
        }
        for [name, about] in things {
            separate(ui);
            ui.label(ui::strong(ui.tr(name), 16.0));
            ui.label(ui.tr(about));
        }
    });
}

fn words(name: &str, about: &str) -> [Phrase; 2] {
    [name, about].map(Phrase::content)
}

/// From the top down.
fn on_tile(view: &View, pos: Pos) -> impl Iterator<Item = [Phrase; 2]> {
    let markers = view.markers.iter().filter(move |marker| marker.pos == pos).filter_map(
        |marker| match marker.kind {
            MarkerKind::Box => Some([phrase!("maze-box"), phrase!("maze-box-about")]),
            MarkerKind::Trap(index, _) | MarkerKind::Lure(index) => view
                .setup
                .rules
                .pickups
                .get(usize::from(index))
                .map(|pickup| words(&pickup.name, &pickup.about)),
            MarkerKind::Ping(_) => None,
        },
    );
    let tile = view.tiles.get(pos).copied().flatten();
    let kinds = tile
        .into_iter()
        .flat_map(|tile| tile.load().into_iter().chain([tile]))
        .map(|tile| view.layout.tiles.kind(tile));
    markers.chain(
        kinds
            .filter(|kind| kind.art.is_some() || !kind.about.is_empty())
            .map(|kind| words(&kind.name, &kind.about)),
    )
}
