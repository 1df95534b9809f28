//! The dialogs of a siege: its menu, details, saving, and the result.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit::Simulation;
use gridkit_shell::flow::Request;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Command, Game, Level, Outcome};

use super::describe;
use super::progress::InCampaign;
use super::screen::Dialog;
use super::selection::{Advice, Selection};
use super::start::{Origin, SiegeRequest};
use crate::files;
use crate::saves::SaveFolder;

/// Seconds between the end and its dialog, in which the gate is seen to fall.
const RESULT_DELAY: f32 = 1.2;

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
    dialog: ResMut<'w, NextState<Dialog>>,
    shell_dialog: ResMut<'w, NextState<OpenDialog>>,
}

impl MenuActions<'_, '_> {
    /// Offers each action to `is_chosen`, with its label and key. Says whether one was chosen.
    pub fn offer(&mut self, mut is_chosen: impl FnMut(&str, Key) -> bool) -> bool {
        let actions: [(&str, Key, fn(&mut Self)); 7] = [
            ("Save", Key::W, |menu| menu.dialog.set(Dialog::Save)),
            ("Retry", Key::R, |menu| _ = menu.commands.write_message(SiegeRequest::Retry)),
            ("Give up", Key::U, |menu| {
                _ = menu.commands.write_message(Request::<Game>(Command::GiveUp));
            }),
            (way_back(&self.origin), Key::M, |menu| {
                _ = menu.commands.write_message(SiegeRequest::Leave);
            }),
            ("Settings", Key::F10, |menu| menu.shell_dialog.set(OpenDialog::Settings)),
            ("Help", Key::F1, |menu| menu.shell_dialog.set(OpenDialog::Help)),
            (if self.origin.is_editor { "Quit" } else { "Save and quit" }, Key::Q, |menu| {
                menu.shell_dialog.set(OpenDialog::Quit);
            }),
        ];
        let chosen = actions.into_iter().filter(|action| is_chosen(action.0, action.1)).last();
        chosen.map(|action| action.2(self)).is_some()
    }
}

fn way_back(origin: &Origin) -> &'static str {
    if origin.is_editor { "Back to the editor" } else { "Title screen" }
}

fn show_menu(mut gui: Gui, mut actions: MenuActions) -> bool {
    ui::dialog(&gui.ctx(), "Paused", 280.0, |ui| {
        let resumes =
            KeyButton::new("Resume", Key::Escape).primary(true).min_size(280.0, 38.0).show(ui);
        actions.offer(|label, key| KeyButton::new(label, key).min_size(280.0, 38.0).show(ui))
            || resumes
    })
}

fn show_details(mut gui: Gui, game: Res<Current<Game>>, selection: Res<Selection>) -> bool {
    ui::dialog(&gui.ctx(), "Details", 560.0, |ui| {
        if let Some(of) = game.level().attackers.get(selection.kind) {
            ui.scope(|ui| describe::attacker(ui, of));
        }
        ui::caption(ui, "The last release");
        ui.horizontal(|ui| describe::report(ui, &game));
        ui.scope(|ui| describe::list_killings(ui, &game));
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
    let is_closed = ui::dialog(&gui.ctx(), "Save the game", 420.0, |ui| {
        let by_key = ui::only_field(ui, egui::TextEdit::singleline(name).char_limit(60));
        let path = saves.named(name);
        let replaces = path.as_ref().is_ok_and(|path| files::is_taken(path));
        let note = if replaces { "There is a save of this name already." } else { " " };
        ui.label(RichText::new(*path.as_ref().err().unwrap_or(&note)).small().color(DANGER));
        let save = KeyButton::new(if replaces { "Replace" } else { "Save" }, Key::Enter);
        match (ui::yes_or_no(ui, save.unless(path.as_ref().err()), "Cancel").or(by_key), path) {
            (Some(Choice::Yes), Ok(path)) => {
                if alerts.check("Not saved", saves.save(&path, &game)).is_some() {
                    advice.say(format!("Saved as {}.", name.trim()));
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
    catalog: Res<LoadedContent<Catalog>>,
    (mut requests, mut shell_dialog): (MessageWriter<SiegeRequest>, ResMut<NextState<OpenDialog>>),
) -> bool {
    let (game, won): (&Game, _) = (&game, game.outcome() == Some(Outcome::Won));
    let is_this = |level: &Arc<Level>| in_campaign.is_some() && level.name == game.level().name;
    let campaign = catalog.campaign().iter().position(is_this);
    let next = campaign.and_then(|index| catalog.campaign().get(index + 1)).filter(|_| won);
    let heading = match (won, campaign, &next) {
        (false, ..) => "The defence holds",
        (true, Some(_), None) => "Victory! The campaign is yours",
        _ => "Victory!",
    };
    ui::dialog(&gui.ctx(), heading, 500.0, |ui| {
        if game.level().stars.is_some() {
            ui.horizontal(|ui| describe::stars(ui, game.stars(), 64.0));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            let score = format!("Score {}", game.score());
            ui::figure(ui, "icons/trophy", score, "Arrivals first, then gold left");
            ui::figure(ui, "icons/flag", format!("{} through", game.arrivals()), "Arrivals");
            ui::figure(ui, "icons/coin", format!("{} left", game.money()), "Gold left");
        });
        ui.horizontal(|ui| describe::thresholds(ui, game.level(), "Gold to keep:"));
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
        if game.now().0 > 0 {
            ui.colored_label(MUTED, "The last release:");
            ui.horizontal(|ui| describe::report(ui, game));
            ui.scope(|ui| describe::list_killings(ui, game));
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if let Some(level) = next
                && KeyButton::new("Next level", Key::Enter).primary(true).show(ui)
            {
                requests.write(SiegeRequest::Start(Arc::clone(level)));
            }
            if KeyButton::new("Retry", Key::R).primary(!won).show(ui) {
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
