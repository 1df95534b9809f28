//! Questions and messages over any screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use card_rts_api::{Solo, Status};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::shell::SettingsDialog;
use gridkit_bevy::ui::{self, Choice, EguiPrimaryContextPass, Gui, KeyButton};

use super::home::Home;
use super::session::{Battle, Place, Session};
use super::{Interface, Screen, chat, look};

pub fn plugin(app: &mut App) {
    ui::confirm_closing(app);
    app.init_resource::<Asked>()
        .init_resource::<chat::Draft>()
        .add_systems(Update, ask_before_closing)
        .add_systems(OnEnter(Screen::Battle), |mut asked: ResMut<Asked>| *asked = Asked::Nothing)
        .add_systems(EguiPrimaryContextPass, show_dialogs.in_set(Interface::Dialogs));
}

/// The dialog that is open.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Asked {
    #[default]
    Nothing,
    Help,
    /// The notifications and chat of this match.
    Journal,
    Resign,
    Quit,
    StopHosting,
    /// Whether to give up the unfinished match for this one.
    StartOver(Solo),
}

/// What most screens act on.
#[derive(SystemParam)]
pub struct Desk<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub home: ResMut<'w, Home>,
    pub asked: ResMut<'w, Asked>,
    pub next: ResMut<'w, NextState<Screen>>,
    pub draft: ResMut<'w, chat::Draft>,
    pub settings: ResMut<'w, SettingsDialog>,
}

impl Desk<'_, '_> {
    /// Plays alone, on the server of `session` if there is one.
    pub fn start_solo(&mut self, session: Option<&Session>, solo: Solo, resume: bool) {
        if let Some(session) = session {
            session.start_solo(solo, resume);
        } else if let Some(session) = self.home.open(Place::Alone) {
            session.start_solo(solo, resume);
            self.commands.insert_resource(session);
        }
    }
}

/// Closing loses nothing unless others depend on this window.
fn ask_before_closing(
    mut requests: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
    mut asked: ResMut<Asked>,
    session: Option<Res<Session>>,
) {
    if requests.read().count() > 0 {
        let is_playing = |session: &Session| {
            session.battle.as_ref().is_some_and(|battle| battle.game.result.is_none())
        };
        if *asked != Asked::Quit
            && session.is_some_and(|session| {
                session.place == Place::Host
                    || (session.place == Place::Guest && is_playing(&session))
            })
        {
            *asked = Asked::Quit;
        } else {
            exit.write(AppExit::Success);
        }
    }
}

fn show_dialogs(
    mut gui: Gui,
    mut desk: Desk,
    session: Option<Res<Session>>,
    mut exit: MessageWriter<AppExit>,
    mut paused_here: Local<bool>,
) {
    let (ctx, session) = (gui.ctx(), session.as_deref());
    if let Some((heading, text)) = desk.home.alerts.front() {
        if ui::alert(&ctx, heading, text) {
            desk.home.alerts.pop_front();
        }
        return;
    }
    let confirm = |question, consequence, yes| ui::confirm(&ctx, question, consequence, yes);
    let answer = match &*desk.asked {
        Asked::Nothing => {
            if ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::F1)) {
                *desk.asked = Asked::Help;
            }
            None
        }
        Asked::Help => help(&ctx),
        Asked::Journal => session.map_or(Some(Choice::No), |session| journal(&ctx, session)),
        Asked::Resign => confirm("Resign?", "Your rival wins this match.", "Resign"),
        Asked::Quit if session.is_some_and(|session| session.place == Place::Host) => {
            confirm("Quit?", STOPPING, "Quit")
        }
        Asked::Quit => confirm("Quit?", "You forfeit your match unless you are back soon.", "Quit"),
        Asked::StopHosting => confirm("Stop hosting?", STOPPING, "Stop"),
        Asked::StartOver(_) => confirm(
            "Start over?",
            "You resign the match that Continue would take you back to.",
            "Start",
        ),
    };
    if let Some(session) = session {
        let is_covered =
            desk.settings.is_open() || (*desk.asked != Asked::Nothing && answer.is_none());
        hold_the_bot(session, is_covered, &mut paused_here);
    }
    let Some(choice) = answer else { return };
    match (std::mem::take(&mut *desk.asked), choice) {
        (Asked::Resign, Choice::Yes) => {
            if let Some(session) = session {
                session.tell(card_rts_api::Client::resign);
            }
        }
        (Asked::Quit, Choice::Yes) => drop(exit.write(AppExit::Success)),
        (Asked::StopHosting, Choice::Yes) => desk.next.set(Screen::Servers),
        (Asked::StartOver(solo), Choice::Yes) => desk.start_solo(session, solo, false),
        _ => {}
    }
}

const STOPPING: &str = "Everyone here is cut off. Running matches go on when you host again.";

/// Pauses a match against a bot for as long as a dialog covers it.
fn hold_the_bot(session: &Session, is_covered: bool, paused_here: &mut bool) {
    let is_running = session
        .battle
        .as_ref()
        .is_some_and(|battle| battle.game.opponent.bot && battle.game.status == Status::Running);
    if is_covered != *paused_here && (is_running || !is_covered) {
        *paused_here = is_covered;
        session.tell(move |client| client.pause(is_covered));
    }
}

fn close_button(ui: &mut egui::Ui, also: Key) -> Option<Choice> {
    ui.add_space(4.0);
    (KeyButton::new("Close", Key::Escape).primary(true).show(ui) || ui::pressed(ui, also))
        .then_some(Choice::No)
}

fn help(ctx: &egui::Context) -> Option<Choice> {
    ui::dialog(ctx, "How to play", 860.0, |ui| {
        ui.columns_const(|[rules, keys]| {
            for (art, heading, text) in [
                ("art/power", "Power wins", "Fill your bar, or empty your rival's. If time runs out, more Power wins, then more buildings, then more resources."),
                ("art/farm", "Buildings work in chains", "Each makes and uses resources every minute. One that lacks an input idles, and shows what it wants."),
                ("art/group_trade", "Cards get dearer", "Each play raises a card's price, and it needs a rest. Point at anything to read what it does."),
                ("art/group_attack", "Attacks take time", "You see them coming. A defence of the right kind must be up when one lands."),
            ] {
                rules.horizontal_top(|ui| {
                    ui.add(ui::picture(ui.ctx(), art, [44.0; 2]));
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui::caption(ui, heading);
                        ui.add(egui::Label::new(text).wrap());
                    });
                });
                rules.add_space(4.0);
            }
            let rows = [
                ("1 2 3 4 5", "Choose a group; again, its next page"),
                ("Q W E R T Y", "Play a card of the top row"),
                ("A S D F G H", "Play a card of the bottom row"),
                ("Space", "Play the best defence at hand"),
                ("Enter", "Chat, in a room"),
                ("N", "Notifications and chat so far"),
                ("P", "Pause, against a bot"),
                ("+ - 0", "Zoom in, out, and back"),
                ("Esc", "Resign, leave, or go back"),
                ("F1 F10", "This help, the settings"),
            ];
            ui::key_help(keys, "keys", &rows);
        });
        close_button(ui, Key::F1)
    })
}

fn journal(ctx: &egui::Context, session: &Session) -> Option<Choice> {
    let in_room = session.room().is_some();
    ui::dialog(ctx, "This match so far", if in_room { 820.0 } else { 480.0 }, |ui| {
        ui.columns(1 + usize::from(in_room), |columns| {
            let notifications =
                session.battle.as_ref().map_or(&[][..], |battle| &battle.notifications);
            if let Some(battle) = &session.battle {
                last_attacks(&mut columns[0], battle);
            }
            ui::caption(&mut columns[0], "Notifications");
            egui::ScrollArea::vertical().max_height(250.0).auto_shrink(false).show(
                &mut columns[0],
                |ui| {
                    if notifications.is_empty() {
                        ui.colored_label(ui::MUTED, "There is no news yet.");
                    }
                    for notification in notifications.iter().rev() {
                        ui::list_row(ui, 48.0, false, |ui| {
                            ui.add(ui::picture(ui.ctx(), &notification.art, [34.0; 2]));
                            ui::two_lines(
                                ui,
                                notification.name.as_str().into(),
                                &notification.about,
                            );
                        });
                    }
                },
            );
            if let Some(ui) = columns.get_mut(1) {
                ui::caption(ui, "Chat");
                chat::history(ui, session, 340.0);
            }
        });
        close_button(ui, Key::N)
    })
}

fn last_attacks(ui: &mut egui::Ui, battle: &Battle) {
    for (number, landing) in
        battle.game.landed.iter().rev().filter(|landing| landing.at_you).take(3).enumerate()
    {
        if number == 0 {
            ui::caption(ui, "The last attacks on you");
        }
        ui.horizontal(|ui| {
            ui::figure(ui, &landing.art, &landing.name, "The attack");
            for change in &landing.changes {
                ui::figure(
                    ui,
                    look::art_of(&battle.catalog, &change.id),
                    look::signed(change.amount),
                    look::name_of(&battle.catalog, &change.id),
                );
            }
            ui::figure(
                ui,
                "icons/shield",
                format!("{}%", landing.blocked),
                "What your defences took off it",
            );
        });
    }
}
