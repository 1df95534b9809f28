//! The eight commands as buttons.

use gridkit_shell::prelude::*;
use maze_net::Status;
use maze_rules::Action;

use super::status::sidelined;
use crate::window::source::SessionHandle;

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

/// Of the row of buttons, and between two of them.
const WIDTH: f32 = 688.0;
const GAP: f32 = 2.0;

pub fn show(ui: &mut egui::Ui, session: &mut SessionHandle) {
    if let Some((text, colour)) = sidelined(session).filter(|_| session.locals().count() == 1) {
        ui.add_sized(
            [ui.available_width(), 30.0],
            egui::Label::new(ui::strong(ui.tr(text), 17.0).color(colour)),
        );
        return;
    }
    let online = session.client.status() == &Status::Online;
    ui.set_min_height(30.0);
    let widths = button_widths(ui);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.add_space(((ui.available_width() - WIDTH) / 2.0).max(0.0));
        for ((action, key), width) in KEYS.into_iter().zip(widths) {
            let problem = if online {
                session.check(action).and_then(Result::err).map(Phrase::from)
            } else {
                Some(phrase!("maze-not-connected"))
            };
            // The key works even when the button does not, so that the log says why.
            if button(action, key, width).unless(problem).show(ui) || online && ui::pressed(ui, key)
            {
                session.send(maze_net::Request::Act(action));
            }
        }
    });
}

fn button(action: Action, key: Key, width: f32) -> KeyButton {
    KeyButton::new(action.label(), key).min_size(width, 28.0)
}

/// Each button gets what its label needs, and an equal share of the room that is left.
fn button_widths(ui: &mut egui::Ui) -> [f32; 8] {
    let needed = KEYS.map(|(action, key)| {
        let mut unseen = ui.new_child(egui::UiBuilder::new().sizing_pass().invisible());
        // Disabled, so that it does not take its key.
        button(action, key, 0.0).unless(Some(Phrase::default())).show(&mut unseen);
        unseen.min_rect().width()
    });
    let spare = WIDTH - GAP * 7.0 - needed.iter().sum::<f32>();
    needed.map(|width| width + (spare / 8.0).floor())
}

/// Takes the commands' keys where they have no buttons.
pub fn take_keys(ui: &egui::Ui, session: &mut SessionHandle) {
    let online = session.client.status() == &Status::Online;
    for (action, _) in KEYS.into_iter().filter(|&(_, key)| online && ui::pressed(ui, key)) {
        session.send(maze_net::Request::Act(action));
    }
}
