//! The dialogs of a siege: its menu, details, saving, and the result.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit::Simulation;
use gridkit_shell::flow::Request;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Command, Game, Side};

use super::advice::Advice;
use super::describe;
use super::progress::{ChosenCampaign, InCampaign};
use super::screen::Dialog;
use super::selection::Selection;
use super::shown::Shown;
use super::start::{Origin, SiegeRequest};
use crate::files;
use crate::progress::Progress;
use crate::saves::SaveFolder;
use crate::tool::Tool;

/// Seconds between the end and its dialog, in which the gate is seen to fall.
pub const RESULT_DELAY: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_result.run_if(resource_exists::<Origin>))
        .add_dialog(Dialog::Menu, show_menu)
        .add_dialog(Dialog::Details, show_details)
        .add_dialog(Dialog::Save, show_save)
        .add_dialog(Dialog::Result, show_result);
}

/// What the menu's buttons do. Their keys also work while it is closed.
#[derive(bevy::ecs::system::SystemParam)]
pub struct MenuActions<'w, 's> {
    commands: Commands<'w, 's>,
    origin: If<Res<'w, Origin>>,
    game: If<Res<'w, Current<Game>>>,
    dialog: ResMut<'w, NextState<Dialog>>,
    shell_dialog: ResMut<'w, NextState<OpenDialog>>,
}

impl MenuActions<'_, '_> {
    /// Offers each action to `is_chosen`, with its label and key. Says whether one was chosen.
    pub fn offer(&mut self, mut is_chosen: impl FnMut(&Phrase, Key) -> bool) -> bool {
        let actions: [(Phrase, Key, fn(&mut Self)); 7] = [
            (phrase!("tower-save"), Key::W, |menu| menu.dialog.set(Dialog::Save)),
            (phrase!("tower-retry"), Key::R, |menu| {
                _ = menu.commands.write_message(SiegeRequest::Retry);
            }),
            (phrase!("tower-give-up"), Key::U, |menu| {
                let order = if menu.game.side() == Side::Attacker {
                    Command::GiveUp
                } else {
                    Command::Surrender
                };
                menu.commands.write_message(Request::<Game>(order));
            }),
            (way_back(&self.origin), Key::M, |menu| {
                _ = menu.commands.write_message(SiegeRequest::Leave);
            }),
            (phrase!("shell-settings"), Key::F10, |menu| {
                menu.shell_dialog.set(OpenDialog::Settings);
            }),
            (phrase!("shell-help"), Key::F1, |menu| menu.shell_dialog.set(OpenDialog::Help)),
            (
                if self.origin.is_editor {
                    phrase!("shell-quit")
                } else {
                    phrase!("tower-save-and-quit")
                },
                Key::Q,
                |menu| {
                    menu.shell_dialog.set(OpenDialog::Quit);
                },
            ),
        ];
        let chosen = actions.into_iter().filter(|action| is_chosen(&action.0, action.1)).last();
        chosen.map(|action| action.2(self)).is_some()
    }
}

fn way_back(origin: &Origin) -> Phrase {
    if origin.is_editor { phrase!("editor-return") } else { phrase!("tower-title-screen") }
}

fn show_menu(mut gui: Gui, mut actions: MenuActions) -> bool {
    ui::dialog(&gui.ctx(), phrase!("tower-paused"), 280.0, |ui| {
        let resumes = KeyButton::new(phrase!("tower-resume"), Key::Escape)
            .primary(true)
            .min_size(280.0, 38.0)
            .show(ui);
        actions.offer(|label, key| KeyButton::new(label, key).min_size(280.0, 38.0).show(ui))
            || resumes
    })
}

fn show_details(mut gui: Gui, shown: Shown, selection: Res<Selection>) -> bool {
    let Some(game) = shown.get().map(|shown| shown.siege(selection.side).game) else { return true };
    ui::dialog(&gui.ctx(), phrase!("tower-details"), 560.0, |ui| {
        let level = game.level();
        match (selection.aiming, level.attackers.get(selection.kind)) {
            (Some((Tool::Tower(kind), _)), _) => {
                _ = ui.scope(|ui| {
                    describe::tower(ui, level, &level.towers[kind], 0, level.towers[kind].health);
                });
            }
            (_, Some(of)) if selection.side == Side::Attacker => {
                _ = ui.scope(|ui| describe::attacker(ui, of));
            }
            _ => {}
        }
        ui::caption(ui, phrase!("tower-last-release"));
        ui.horizontal(|ui| describe::report(ui, game));
        ui.scope(|ui| describe::list_killings(ui, game));
        ui::close_button(ui, Key::I)
    })
}

fn show_save(
    mut gui: Gui,
    (game, saves): (Res<Current<Game>>, Res<SaveFolder>),
    (mut advice, mut alerts): (ResMut<Advice>, ResMut<Alerts>),
    mut typed: Local<Option<String>>,
) -> bool {
    let name = typed.get_or_insert_with(|| game.level().name.clone());
    let is_closed = ui::dialog(&gui.ctx(), phrase!("tower-save-heading"), 420.0, |ui| {
        let by_key = ui::only_field(ui, egui::TextEdit::singleline(name).char_limit(60));
        let path = saves.named(name);
        let replaces = path.as_ref().is_ok_and(|path| files::is_taken(path));
        let taken = replaces.then(|| phrase!("tower-save-exists"));
        let note = path.as_ref().err().cloned().or(taken).unwrap_or_else(|| " ".into());
        ui.label(RichText::new(ui.tr(note)).small().color(DANGER));
        let save = KeyButton::new(
            if replaces { phrase!("tower-replace") } else { phrase!("tower-save") },
            Key::Enter,
        );
        match (
            ui::yes_or_no(ui, save.unless(path.as_ref().err()), phrase!("tower-cancel")).or(by_key),
            path,
        ) {
            (Some(Choice::Yes), Ok(path)) => {
                if alerts.check(phrase!("tower-not-saved"), saves.save(&path, &game)).is_some() {
                    advice.say(phrase!("tower-saved-as", name = name.trim()));
                }
                true
            }
            (answer, _) => answer == Some(Choice::No),
        }
    });
    typed.take_if(|_| is_closed).is_some()
}

fn open_result(
    (game, time): (Res<Current<Game>>, Res<Time>),
    (dialog, mut next): (If<Res<State<Dialog>>>, ResMut<NextState<Dialog>>),
    mut ended_for: Local<f32>,
) {
    *ended_for = game.outcome().map_or(0.0, |_| *ended_for + time.delta_secs());
    if *ended_for > RESULT_DELAY && **dialog == Dialog::None {
        next.set(Dialog::Result);
    }
}

fn show_result(
    mut gui: Gui,
    (game, origin, in_campaign): (Res<Current<Game>>, Res<Origin>, Option<Res<InCampaign>>),
    (catalog, chosen, progress): (
        Res<LoadedContent<Catalog>>,
        Res<ChosenCampaign>,
        Res<UserData<Progress>>,
    ),
    (mut requests, mut shell_dialog): (MessageWriter<SiegeRequest>, ResMut<NextState<OpenDialog>>),
) -> bool {
    let (game, won): (&Game, _) = (&game, game.has_player_won());
    let campaign = in_campaign.and_then(|_| chosen.after(&catalog, game.level()));
    let next = campaign.and_then(<[_]>::first).filter(|_| won);
    let heading = if won && campaign.is_some() && next.is_none() {
        phrase!("tower-campaign-won")
    } else {
        describe::ending(game)
    };
    ui::dialog(&gui.ctx(), heading, 540.0, |ui| {
        if game.level().stars.is_some() || game.side() == Side::Defender {
            ui.horizontal(|ui| describe::stars(ui, game.stars(), 64.0));
        }
        for line in describe::reckoning(game) {
            ui::wrapped(ui, ui.tr(line));
        }
        if let Some((_, score)) = progress.best(game.level()).filter(|_| game.level().is_endless())
        {
            ui.colored_label(describe::GOLD, tr!(ui, "tower-best-endless", score = score));
        }
        if !won && game.side() == Side::Attacker {
            let can_buy =
                game.level().attackers.iter().any(|of| of.speed > 0 && of.price <= game.money());
            let gave_up = can_buy || !game.attackers().is_empty();
            ui.label(if gave_up { tr!(ui, "tower-gave-up") } else { tr!(ui, "tower-ran-out") });
        }
        if game.now().0 > 0 {
            ui.colored_label(MUTED, tr!(ui, "tower-result-last-release"));
            ui.horizontal(|ui| describe::report(ui, game));
            ui.scope(|ui| describe::list_killings(ui, game));
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if let Some(level) = next
                && KeyButton::new(phrase!("tower-next-level"), Key::Enter).primary(true).show(ui)
            {
                requests.write(SiegeRequest::Start(Arc::clone(level)));
            }
            if KeyButton::new(phrase!("tower-retry"), Key::R).primary(!won).show(ui) {
                requests.write(SiegeRequest::Retry);
            }
            let back = KeyButton::new(way_back(&origin), Key::M).primary(won && next.is_none());
            if back.show(ui) || ui::pressed(ui, Key::Escape) {
                requests.write(SiegeRequest::Leave);
            }
        });
        if ui::pressed(ui, Key::Q) {
            shell_dialog.set(OpenDialog::Quit);
        }
    });
    // The next siege closes it.
    false
}
