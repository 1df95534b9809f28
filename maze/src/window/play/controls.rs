//! The eight commands as buttons.

use gridkit_shell::prelude::*;
use maze_net::Status;
use maze_rules::{Action, Life, seconds};

use crate::window::source::{Session, SessionHandle};

const KEYS: [(Action, Key); 8] = [
    (Action::Step, Key::Space),
    (Action::Go, Key::G),
    (Action::Stop, Key::X),
    (Action::Left, Key::Q),
    (Action::Right, Key::E),
    (Action::Take, Key::T),
    (Action::Open, Key::O),
    (Action::Keys, Key::K),
];

pub fn show(ui: &mut egui::Ui, session: &mut SessionHandle) {
    const WIDTH: f32 = 688.0;
    if let Some((text, colour)) = sidelined(session) {
        ui.add_sized(
            [ui.available_width(), 30.0],
            egui::Label::new(ui::strong(text, 17.0).color(colour)),
        );
        return;
    }
    let online = session.client.status() == &Status::Online;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.add_space(((ui.available_width() - WIDTH) / 2.0).max(0.0));
        for (action, key) in KEYS {
            let problem = if online {
                session.check(action).and_then(Result::err).map(|refusal| refusal.to_string())
            } else {
                Some("Not connected".to_owned())
            };
            let width = if action == Action::Step { 107.0 } else { 78.0 };
            // The key works even when the button does not, so that the log says why.
            if KeyButton::new(action.word(), key).min_size(width, 30.0).unless(problem).show(ui)
                || online && ui::pressed(ui, key)
            {
                session.send(maze_net::Request::Act(action));
            }
        }
    });
}

/// Why the player has no commands to give, if that is so.
fn sidelined(session: &Session) -> Option<(String, Color32)> {
    let view = session.client.view()?;
    let is_seated = session.member().is_some_and(|member| member.seat.is_some());
    Some(match (session.me().map(|me| me.player.life), view.setup.rules.respawn_after) {
        _ if view.progress.outcome.is_some() => {
            ("The round is over. Point at a player for their figures.".to_owned(), MUTED)
        }
        (None, _) if is_seated => ("You play from the next round.".to_owned(), MUTED),
        (None, _) => ("You are watching.".to_owned(), MUTED),
        (Some(Life::Dead { at, .. }), Some(wait)) => (
            format!("You fell. Back in {}…", seconds(at + wait - view.now).ceil().max(1.0)),
            DANGER,
        ),
        (Some(Life::Dead { .. }), None) => {
            ("You fell. Watch how the race ends.".to_owned(), DANGER)
        }
        (Some(Life::Alive), _) if !view.progress.has_started(view.now) => {
            ("Reach the glowing door! Arrow keys walk, take keys and open gates.".to_owned(), TEXT)
        }
        (Some(Life::Alive), _) => return None,
    })
}
