//! What is written over the board: names, the countdown, banners and tooltips.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::{Pos, Tick};
use gridkit_shell::prelude::*;
use maze_net::Status;
use maze_rules::{Outcome, Tile, View, seconds};

use super::roster;
use crate::window::board::{Actor, ActorId};
use crate::window::source::Session;
use crate::window::style::{self, ACCENT};

/// How long after entering a player's own figure is pointed out.
const INTRODUCTION: Tick = Tick(250);
/// Where each seat's emblem lies beside its bones, so that several on one tile all show.
const CORNERS: [egui::Vec2; 4] =
    [egui::vec2(-1.0, -1.0), egui::vec2(1.0, -1.0), egui::vec2(-1.0, 1.0), egui::vec2(1.0, 1.0)];
/// Seconds for which the result is shown large over the board.
const FANFARE: f32 = 2.6;

#[derive(SystemParam)]
pub struct Entities<'w, 's> {
    actors: Query<'w, 's, (&'static Actor, &'static Glide)>,
    texts: FloatingTexts<'w, 's>,
}

pub fn label_actors(
    painter: &egui::Painter,
    session: &Session,
    board: &BoardView,
    entities: &Entities,
) {
    let Some(view) = session.client.view() else { return };
    for (actor, glide) in &entities.actors {
        let ActorId::Player(id) = actor.who else { continue };
        let Some(player) = view.player(id).map(|seen| &seen.player) else { continue };
        let (colour, at) = (style::colour(player.seat), board.to_ui(glide.point()));
        let is_new = view.progress.outcome.is_none()
            && (view.now < player.joined_at + INTRODUCTION || player.steps == 0);
        if !player.is_alive() {
            let corner = at + CORNERS[player.seat.index()] * board.tile_size() * 0.35;
            ui::paint_icon(painter, &style::emblem(player.seat), corner, 14.0);
        } else if Some(id) == session.client.id() && is_new {
            let ripple = ui::decoration_clock(painter.ctx()).seconds().fract();
            let stroke = Stroke::new(3.0, colour.gamma_multiply(ripple));
            painter.circle_stroke(at, board.tile_size() * 0.7 + 40.0 * (1.0 - ripple), stroke);
            let above = painter
                .clip_rect()
                .shrink(12.0)
                .clamp(at - egui::vec2(0.0, board.tile_size() * 0.8 + 8.0));
            ui::outlined_text(painter, above, tr!(painter, "maze-you"), ui::bold(17.0), colour);
        }
    }
    FloatingText::paint_all(&entities.texts, painter, board);
}

pub fn announce(
    painter: &egui::Painter,
    session: &Session,
    board: &BoardView,
    minimap: Option<egui::Rect>,
) {
    let Some(view) = session.client.view() else { return };
    let area = painter.clip_rect();
    let wait = seconds(view.progress.starts_at.unwrap_or_default() - view.now);
    let big = FontId::new(110.0, egui::FontFamily::Name("heading".into()));
    if wait > 0.0 {
        let colour = ACCENT.gamma_multiply((wait.fract() as f32 * 4.0).min(1.0));
        ui::outlined_text(painter, area.center(), wait.ceil(), big, colour);
    } else if seconds(view.game_time()) < 0.7 && view.progress.outcome.is_none() {
        let colour = ACCENT.gamma_multiply((2.1 - seconds(view.game_time()) as f32 * 3.0).min(1.0));
        ui::outlined_text(painter, area.center(), tr!(painter, "maze-go"), big, colour);
    }
    let shown = painter.ctx().animate_bool_with_time(
        "fanfare".into(),
        view.progress.outcome.is_some(),
        FANFARE,
    );
    if let Some(Outcome::Won(id)) = view.progress.outcome.filter(|_| shown < 1.0) {
        let text = if Some(id) == session.client.id() {
            tr!(painter, "maze-you-win")
        } else {
            tr!(painter, "maze-wins-fanfare", player = session.client.name_of(id))
        };
        let colour = view.player(id).map_or(ACCENT, |seen| style::colour(seen.player.seat));
        let font = FontId::new(52.0, egui::FontFamily::Name("heading".into()));
        let fade = ((1.0 - shown) * 6.0).min(1.0);
        let crown = ui::square(area.center() - egui::vec2(0.0, 80.0 + 20.0 * shown), 96.0);
        ui::paint(painter, "icons/crown", crown, Color32::WHITE.gamma_multiply(fade));
        ui::outlined_text(painter, area.center(), &text, font, colour.gamma_multiply(fade));
    }
    let Some((text, colour)) = banner(painter.ctx(), session, view) else { return };
    // Along the bottom, unless that is where the player is; then along the top, beside the minimap.
    let is_low = session
        .me()
        .and_then(|me| me.pos)
        .is_some_and(|pos| board.to_ui(centre_of(pos)).y > area.bottom() - 130.0);
    let room = match minimap.filter(|_| is_low) {
        Some(map) if map.center().x > area.center().x => area.with_max_x(map.left()),
        Some(map) => area.with_min_x(map.right()),
        None => area,
    };
    let edge = if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    ui::banner(painter, room.shrink(20.0), edge, text, colour);
}

/// What needs the player's attention while they look at the board.
fn banner(ctx: &egui::Context, session: &Session, view: &View) -> Option<(String, Color32)> {
    Some(match session.client.status() {
        Status::Ended(ending) => (ui::sentence(ctx.tr(ending)), DANGER),
        Status::Reconnecting => (tr!(ctx, "maze-reconnecting-banner"), ACCENT),
        _ if view.progress.outcome.is_some() => return None,
        _ if view.progress.stuck => {
            let key = ui::key_name(ctx, Key::R);
            (tr!(ctx, "maze-stuck-banner", key = key), DANGER)
        }
        _ => return None,
    })
}

pub fn tooltip(
    response: &egui::Response,
    tile: Option<Pos>,
    session: &Session,
    board: &BoardView,
    entities: &Entities,
) {
    let Some((view, pointer)) = session.client.view().zip(response.hover_pos()) else { return };
    let under_pointer = entities
        .actors
        .iter()
        .filter(|(_, glide)| glide.point().distance(board.point_at(pointer)) < 0.7);
    let actors: Vec<ActorId> = under_pointer.map(|(actor, _)| actor.who).collect();
    let thing = match tile.and_then(|pos| *view.tiles.get(pos)?) {
        Some(Tile::Key) => Some(("maze-key", "maze-key-about")),
        Some(Tile::Gate) => Some(("maze-gate", "maze-gate-about")),
        Some(Tile::OpenGate) => Some(("maze-open-gate", "maze-open-gate-about")),
        Some(Tile::Finish) => Some(("maze-finish", "maze-finish-about")),
        _ => None,
    };
    if response.dragged() || (actors.is_empty() && thing.is_none()) {
        return;
    }
    let explain = |ui: &mut egui::Ui, (name, about): (&'static str, &'static str)| {
        ui.label(ui::strong(ui.tr(Phrase::key(name)), 16.0));
        ui.label(ui.tr(Phrase::key(about)));
    };
    ui::pointer_tooltip(response, 18.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (index, who) in actors.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            match *who {
                ActorId::Player(id) => {
                    if let Some(seen) = view.player(id) {
                        roster::describe(ui, session, view, &seen.player);
                    }
                }
                ActorId::Guard(_) => {
                    explain(ui, ("maze-guard", "maze-guard-about"));
                }
            }
        }
        if let Some(thing) = thing.filter(|_| actors.is_empty()) {
            explain(ui, thing);
        }
    });
}
