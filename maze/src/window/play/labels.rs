//! What is written at the figures on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::Tick;
use gridkit_shell::prelude::*;

use crate::window::board::{Actor, ActorId};
use crate::window::source::Session;
use crate::window::style;

/// How long after entering a player's own figure is pointed out.
const INTRODUCTION: Tick = Tick(250);
/// Where each seat's emblem lies beside its bones, so that several on one tile all show.
const CORNERS: [egui::Vec2; 4] =
    [egui::vec2(-1.0, -1.0), egui::vec2(1.0, -1.0), egui::vec2(-1.0, 1.0), egui::vec2(1.0, 1.0)];

#[derive(SystemParam)]
pub struct Entities<'w, 's> {
    pub actors: Query<'w, 's, (&'static Actor, &'static Glide)>,
    texts: FloatingTexts<'w, 's>,
}

/// Where the figures of the players at this computer are, with the tiles that they can step to.
pub fn own_figures(session: &Session, board: &BoardView, entities: &Entities) -> Vec<egui::Rect> {
    let is_own = |actor: &Actor| matches!(actor.who, ActorId::Player(id) if session.local_index(id).is_some());
    let own = entities.actors.iter().filter(|(actor, _)| is_own(actor));
    own.map(|(_, glide)| ui::square(board.to_ui(glide.point()), board.tile_size() * 2.6)).collect()
}

pub fn paint(painter: &egui::Painter, session: &Session, board: &BoardView, entities: &Entities) {
    let Some(view) = session.view() else { return };
    for (actor, glide) in &entities.actors {
        let ActorId::Player(id) = actor.who else { continue };
        let Some(player) = view.player(id).map(|seen| &seen.player) else { continue };
        let (colour, at) = (style::colour(player.seat), board.to_ui(glide.point()));
        let is_new = view.progress.outcome.is_none()
            && (view.now < player.joined_at + INTRODUCTION || player.steps == 0);
        if player.is_dead() {
            let corner = at + CORNERS[player.seat.index()] * board.tile_size() * 0.35;
            ui::paint_icon(painter, &style::emblem(player.seat), corner, 14.0);
        } else if session.local_index(id).is_some() && is_new && player.is_alive() {
            let ripple = ui::decoration_clock(painter.ctx()).seconds().fract();
            let stroke = Stroke::new(3.0, colour.gamma_multiply(ripple));
            painter.circle_stroke(at, board.tile_size() * 0.7 + 40.0 * (1.0 - ripple), stroke);
            let above = painter
                .clip_rect()
                .shrink(12.0)
                .clamp(at - egui::vec2(0.0, board.tile_size() * 0.8 + 8.0));
            if session.locals().count() == 1 {
                ui::outlined_text(painter, above, tr!(painter, "maze-you"), ui::bold(17.0), colour);
            }
        }
    }
    FloatingText::paint_all(&entities.texts, painter, board);
}
