//! The end of a match: the verdict, a plot, and what next.

use bevy::prelude::{Commands, CommandsStatesExt};
use card_rts_api::{MatchResult, Mode};
use gridkit_shell::prelude::*;

use crate::window::screen::Screen;
use crate::window::source::{Battle, Request, Session};
use crate::window::style::{self, SIDES};

/// Seconds in which a key or click that was meant for a card does nothing.
const GRACE: f64 = 1.2;

pub fn show(
    ui: &mut egui::Ui,
    commands: &mut Commands,
    session: &Session,
    battle: &Battle,
    verdict: &MatchResult,
) {
    let whole = ui.available_rect_before_wrap().shrink(6.0);
    let (words, plots) = whole.split_left_right_at_x(whole.left() + 380.0);
    let ui = &mut ui::within(ui, words.with_max_x(words.right() - 12.0));
    if battle.game.watched {
        ui::footer(ui, "result", |ui| super::spectator::leave_button(ui, session, commands));
    } else if !battle.is_watched {
        ui::footer(ui, "result", |ui| {
            let (id, now) = (
                egui::Id::new(("ended", &session.url, battle.game.id)),
                ui.input(|input| input.time),
            );
            let since = ui.data_mut(|data| *data.get_temp_mut_or(id, now));
            show_choices(ui, commands, session, battle, now - since > GRACE);
        });
    }
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.label(ui::strong(&verdict.text, 18.0));
    ui.horizontal(|ui| {
        let length = tr!(ui, "card-played-for", time = style::clock(battle.game.seconds.floor()));
        ui::figure(ui, "icons/clock", length, phrase!("card-played-for-about"));
        if let Some([before, after]) = verdict.rating {
            let rating =
                tr!(ui, "card-new-rating", rating = after, change = style::signed(after - before));
            ui::figure(ui, "icons/trophy", rating, phrase!("card-your-rating"));
        }
    });
    if !verdict.counted && battle.game.mode == Mode::Duel && !battle.is_watched {
        ui.colored_label(MUTED, tr!(ui, "card-not-counted"));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let side = (ui.available_width() / battle.game.earned.len() as f32).min(48.0).floor();
        battle.game.earned.iter().for_each(|medal| style::medal(ui, medal, side, true));
    });
    if let Some(room) = session.room().filter(|_| !battle.game.opponent.bot) {
        let rival = room.seats.iter().find(|seat| seat.name != session.name);
        ui.colored_label(
            SIDES[1],
            match rival {
                None => tr!(ui, "card-rival-left"),
                Some(rival) if rival.away => tr!(ui, "card-rival-away", player = &rival.name),
                Some(rival) if rival.ready => {
                    tr!(ui, "card-rival-wants-rematch", player = &rival.name)
                }
                Some(rival) => tr!(ui, "card-rival-here", player = &rival.name),
            },
        );
    }

    super::plots::show(ui, plots, battle, verdict);
}

fn show_choices(
    ui: &mut egui::Ui,
    commands: &mut Commands,
    session: &Session,
    battle: &Battle,
    is_armed: bool,
) {
    if battle.game.cup {
        if KeyButton::new(phrase!("card-to-the-cup"), Key::Escape)
            .primary(true)
            .min_size(170.0, 40.0)
            .show(ui)
            && is_armed
        {
            commands.set_state(Screen::Cup);
        }
        return;
    }
    let room = session.room();
    let has_asked = room.is_some_and(|room| {
        room.seats.iter().any(|seat| seat.ready && !seat.bot && seat.name == session.name)
    });
    let is_alone = room.is_some_and(|room| room.players == 1);
    let label = match (has_asked, battle.game.mode, battle.game.room) {
        _ if is_alone => phrase!("card-wait-for-rival"),
        (true, ..) => phrase!("card-rematch-waiting"),
        (_, Mode::Tutorial, _) => phrase!("card-play-full-match"),
        (_, _, None) => phrase!("card-play-again"),
        (_, _, Some(_)) => phrase!("card-rematch"),
    };
    let obstacle = (has_asked && !is_alone).then_some(phrase!("card-rematch-needs-both"));
    if KeyButton::new(label, Key::R).primary(true).min_size(170.0, 40.0).unless(obstacle).show(ui)
        && is_armed
    {
        let mode = if battle.game.mode == Mode::Sandbox { Mode::Sandbox } else { Mode::Duel };
        commands.write_message(
            battle.game.room.map_or(Request::StartSolo { mode, resume: true }, Request::Join),
        );
        if is_alone {
            commands.set_state(Screen::lobby(session));
        }
    }
    if KeyButton::new(phrase!("card-leave"), Key::Escape).min_size(120.0, 40.0).show(ui) && is_armed
    {
        commands.write_message(Request::LeaveRoom);
        commands.set_state(Screen::lobby(session));
    }
}
