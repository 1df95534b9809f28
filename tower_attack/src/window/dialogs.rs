//! What can cover any screen: messages, help, the menu of a siege, saving, the result, quitting.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use gridkit_bevy::egui::{self, Key, RichText};
use gridkit_bevy::shell::{Page, SettingsDialog};
use gridkit_bevy::ui::{
    self, Choice, DANGER, EguiPrimaryContextPass, Gui, KeyButton, MUTED, caption, figure, key_help,
    pressed,
};
use tower_attack_rules::format::Loaded;
use tower_attack_rules::{Command, Level, Outcome};

use super::home::{Home, Origin};
use super::siege::Siege;
use super::{Interface, Screen, facts};
use crate::files;

/// Seconds between the end and its dialog, in which the gate is seen to fall.
const CURTAIN: f32 = 1.2;

pub fn plugin(app: &mut App) {
    ui::confirm_closing(app);
    app.init_resource::<Asked>()
        .add_systems(OnExit(Page::Game), |mut asked: ResMut<Asked>| *asked = Asked::Nothing)
        .add_systems(EguiPrimaryContextPass, show_dialogs.in_set(Interface::Dialogs));
}

/// The dialog that the player has called up. The game waits while there is one.
#[derive(Resource, Default, Clone, PartialEq)]
pub enum Asked {
    #[default]
    Nothing,
    Help,
    Menu,
    /// The chosen type and the last release, in full.
    Facts,
    Save(String),
    /// Whether to quit.
    Quit,
    /// The answer was yes.
    Quitting,
    /// The autosave failed for this reason.
    QuitUnsaved(String),
}

/// What the menu's buttons act on. Their keys also work with the menu closed.
#[derive(SystemParam)]
pub struct Desk<'w> {
    pub home: ResMut<'w, Home>,
    pub asked: ResMut<'w, Asked>,
    pub next: ResMut<'w, NextState<Screen>>,
    settings: ResMut<'w, SettingsDialog>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Save,
    Retry,
    GiveUp,
    Title,
}

impl Errand {
    pub const ALL: [(Self, &str, Key); 4] = [
        (Self::Save, "Save", Key::W),
        (Self::Retry, "Retry", Key::R),
        (Self::GiveUp, "Give up", Key::U),
        (Self::Title, "Title screen", Key::M),
    ];
}

impl Desk<'_> {
    /// Whatever ends a siege autosaves it first, so that one key never loses anything.
    pub fn run(&mut self, errand: Errand, siege: &mut Siege) {
        *self.asked = Asked::Nothing;
        if errand == Errand::Save {
            *self.asked = Asked::Save(siege.game.level().name.clone());
            return;
        }
        let is_saved = self.home.autosave(siege);
        match errand {
            Errand::Retry => {
                let (difficulty, seed) = (siege.game.difficulty(), self.home.common.given_seed());
                let renewed = siege
                    .newer
                    .clone()
                    .map(|level| Loaded::Level(level).into_game(difficulty, seed));
                self.home.upcoming = Some(renewed.unwrap_or_else(|| siege.game.restart()));
            }
            Errand::GiveUp => drop(siege.order(Command::GiveUp)),
            Errand::Title if is_saved => self.next.set(Screen::Title),
            Errand::Title | Errand::Save => {}
        }
    }
}

fn show_dialogs(
    mut gui: Gui,
    mut desk: Desk,
    mut siege: Option<ResMut<Siege>>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    let ctx = gui.ctx();
    let takes = |key| ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    if closing.read().last().is_some() {
        *desk.asked = if *desk.asked == Asked::Quit { Asked::Quitting } else { Asked::Quit };
    } else if !ui::is_typing(&ctx) && !desk.settings.is_open() && takes(Key::Q) {
        *desk.asked = Asked::Quit;
    } else if matches!(*desk.asked, Asked::Nothing | Asked::Menu) && takes(Key::F1) {
        *desk.asked = Asked::Help;
    }
    if let Some((heading, message)) =
        desk.home.alerts.front().filter(|_| {
            !matches!(*desk.asked, Asked::Quit | Asked::Quitting | Asked::QuitUnsaved(_))
        })
    {
        if ui::alert(&ctx, heading, message) {
            desk.home.alerts.pop_front();
        }
        return;
    }
    match (desk.asked.clone(), siege.as_deref_mut()) {
        (Asked::Quit, Some(siege)) if siege.can_be_continued() => {
            let (consequence, yes) = if super::autosave::is_fresh(&siege.game) {
                ("Nothing has happened in this siege yet, so there is nothing to save.", "Quit")
            } else {
                ("The siege is saved, and Continue takes you back to it.", "Save and quit")
            };
            match ui::confirm(&ctx, "Quit?", consequence, yes) {
                Some(Choice::Yes) => *desk.asked = Asked::Quitting,
                Some(Choice::No) => *desk.asked = Asked::Nothing,
                None => {}
            }
        }
        (Asked::Quit | Asked::Quitting, siege) => match siege.map(Siege::save_if_unfinished) {
            Some(Err(problem)) => *desk.asked = Asked::QuitUnsaved(problem),
            _ => drop(exit.write(AppExit::Success)),
        },
        (Asked::QuitUnsaved(problem), _) => match ui::confirm(
            &ctx,
            "Autosave failed",
            &ui::sentence(problem),
            "Quit without saving",
        ) {
            Some(Choice::Yes) => drop(exit.write(AppExit::Success)),
            Some(Choice::No) => *desk.asked = Asked::Nothing,
            None => {}
        },
        (Asked::Help, _) if !show_help(&ctx) => {}
        (Asked::Facts, Some(siege)) if !show_facts(&ctx, siege) => {}
        (Asked::Menu, Some(siege)) => show_menu(&ctx, &mut desk, siege),
        (Asked::Save(name), Some(siege)) => {
            *desk.asked =
                show_save(&ctx, name, &mut desk.home, siege).map_or(Asked::Nothing, Asked::Save);
        }
        (Asked::Nothing, Some(siege)) if siege.ended_for > CURTAIN => {
            show_result(&ctx, &mut desk, siege);
        }
        _ => *desk.asked = Asked::Nothing,
    }
}

fn show_menu(ctx: &egui::Context, desk: &mut Desk, siege: &mut Siege) {
    ui::dialog(ctx, "Paused", 280.0, |ui| {
        let mut button = |label, key, primary| {
            KeyButton::new(label, key).primary(primary).min_size(280.0, 38.0).show(ui)
        };
        if button("Resume", Key::Escape, true) {
            *desk.asked = Asked::Nothing;
        }
        let is_trial = desk.home.origin == Origin::Editor;
        for (errand, label, key) in Errand::ALL {
            if button(
                if is_trial && errand == Errand::Title { "Back to the editor" } else { label },
                key,
                false,
            ) {
                desk.run(errand, siege);
            }
        }
        if button("Settings", Key::F10, false) {
            desk.settings.open();
        }
        for (label, key, asked) in [
            ("Help", Key::F1, Asked::Help),
            (if is_trial { "Quit" } else { "Save and quit" }, Key::Q, Asked::Quit),
        ] {
            if button(label, key, false) {
                *desk.asked = asked;
            }
        }
    });
}

/// Says whether it has been closed.
fn show_facts(ctx: &egui::Context, siege: &Siege) -> bool {
    ui::dialog(ctx, "In full", 560.0, |ui| {
        if let Some(of) = siege.game.level().attackers.get(siege.kind) {
            ui.scope(|ui| facts::describe_attacker(ui, of));
        }
        caption(ui, "The last release");
        ui.horizontal(|ui| facts::report(ui, &siege.game));
        ui.scope(|ui| facts::list_killings(ui, &siege.game));
        KeyButton::new("Close", Key::Escape).primary(true).show(ui) || pressed(ui, Key::I)
    })
}

/// Returns the name while the dialog stays open.
fn show_save(
    ctx: &egui::Context,
    mut name: String,
    home: &mut Home,
    siege: &mut Siege,
) -> Option<String> {
    let is_open = ui::dialog(ctx, "Save the game", 420.0, |ui| {
        let (enter, escape) =
            ui.input(|input| (input.key_pressed(Key::Enter), input.key_pressed(Key::Escape)));
        let mut field = egui::TextEdit::singleline(&mut name)
            .char_limit(60)
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0))
            .show(ui);
        if !field.response.has_focus()
            && !enter
            && !escape
            && !ui.input(|input| input.pointer.any_down())
        {
            ui::focus_and_select(&mut field);
        }
        let path = home.saves.named(&name);
        let replaces = path.as_ref().is_ok_and(|path| files::is_taken(path));
        let note = path
            .as_ref()
            .err()
            .copied()
            .or(replaces.then_some("There is a save of this name already."));
        ui.label(RichText::new(note.unwrap_or(" ")).small().color(DANGER));
        let buttons = ui.horizontal(|ui| {
            let save = KeyButton::new(if replaces { "Replace" } else { "Save" }, Key::Enter)
                .primary(true)
                .unless(path.as_ref().err())
                .show(ui);
            (save || enter, KeyButton::new("Cancel", Key::Escape).show(ui) || escape)
        });
        match (buttons.inner, path) {
            ((true, _), Ok(path)) => match home.saves.save(&path, &siege.game) {
                Ok(()) => siege.say(format!("Saved as {}.", name.trim())),
                Err(problem) => home.alerts.push_back(("Not saved", problem)),
            },
            ((_, cancelled), _) => return !cancelled,
        }
        false
    });
    is_open.then_some(name)
}

fn show_result(ctx: &egui::Context, desk: &mut Desk, siege: &mut Siege) {
    let won = siege.game.outcome() == Some(Outcome::Won);
    let is_this = |level: &std::sync::Arc<Level>| {
        siege.is_in_campaign && level.name == siege.game.level().name
    };
    let campaign = desk.home.catalog.campaign().iter().position(is_this);
    let next = campaign
        .and_then(|index| desk.home.catalog.campaign().get(index + 1))
        .filter(|_| won)
        .cloned();
    let is_last = next.is_none();
    let heading = match (won, campaign, &next) {
        (false, ..) => "The defence holds",
        (true, Some(_), None) => "Victory! The campaign is yours",
        _ => "Victory!",
    };
    ui::dialog(ctx, heading, 500.0, |ui| {
        let game = &siege.game;
        if game.level().stars.is_some() {
            ui.horizontal(|ui| facts::stars(ui, game.stars(), 64.0));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            figure(
                ui,
                "icons/trophy",
                format!("Score {}", game.score()),
                "Arrivals first, then gold left",
            );
            figure(ui, "icons/flag", format!("{} through", game.arrivals()), "Arrivals");
            figure(ui, "icons/coin", format!("{} left", game.money()), "Gold left");
        });
        ui.horizontal(|ui| facts::thresholds(ui, game.level(), "Gold to keep:"));
        if !won {
            let gave_up =
                game.level().attackers.iter().any(|of| of.speed > 0 && of.price <= game.money())
                    || !game.attackers().is_empty();
            ui.label(if gave_up {
                "You called off the attack."
            } else {
                "Nobody is left, and your gold buys no more."
            });
        }
        if gridkit::Simulation::now(game).0 > 0 {
            ui.label(RichText::new("The last release:").color(MUTED));
            ui.horizontal(|ui| facts::report(ui, game));
            ui.scope(|ui| facts::list_killings(ui, game));
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if let Some(level) = next
                && KeyButton::new("Next level", Key::Enter).primary(true).show(ui)
            {
                desk.home.start(level);
            }
            if KeyButton::new("Retry", Key::R).primary(!won).show(ui) {
                desk.run(Errand::Retry, siege);
            }
            let back = if desk.home.origin == Origin::Editor {
                "Back to the editor"
            } else {
                "Title screen"
            };
            if KeyButton::new(back, Key::M).primary(won && is_last).show(ui)
                || pressed(ui, Key::Escape)
            {
                desk.run(Errand::Title, siege);
            }
        });
    });
}

/// Says whether it has been closed.
fn show_help(ctx: &egui::Context) -> bool {
    ui::dialog(ctx, "How to play", 880.0, |ui| {
        ui.label("Buy attackers and release them. The defender builds again after each release. The more gold you keep, the more stars you earn.");
        ui.columns(2, |columns| {
            caption(&mut columns[0], "Before a release");
            let before = [
                ("1 … 9", "Pick the entrance (E: the next)"),
                ("A S D …", "Buy the type with that key"),
                ("↑ ↓ Enter", "Look at a type's route; buy it"),
                ("← →", "Pick a place in the wave"),
                (", .", "Move it forward, or back"),
                ("⌫", "Sell it, for the full price"),
                ("T", "A hint; again to follow it"),
                ("V", "Show every tower's range"),
                ("I", "The type and the last release, in full"),
                ("Space", "Release all waves"),
            ];
            key_help(&mut columns[0], "before", &before);
            caption(&mut columns[1], "During it, and at any time");
            let during = [
                ("Z X C", "Aim an ability: click, or arrows and Enter"),
                ("Space", "Pause; abilities still work"),
                ("O P", "Slower, faster"),
                ("+ − 0", "Zoom, and undo that"),
                ("W", "Save"),
                ("R", "Retry"),
                ("U", "Give up"),
                ("Esc F10", "Menu, settings"),
                ("Q", "Save and quit"),
            ];
            key_help(&mut columns[1], "during", &during);
        });
        KeyButton::new("Close", Key::Escape).primary(true).show(ui) || pressed(ui, Key::F1)
    })
}
