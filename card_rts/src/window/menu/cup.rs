//! The server's cup: opening one, its table, and its pairings.

use bevy::prelude::*;
use card_rts_api::{CUP_PLAYERS, Cup, CupFormat, NewCup, Pairing, Stage};
use gridkit_shell::prelude::*;

use super::widgets::{choose, choose_bot, choose_setup, describe_setup, halves};
use crate::window::memory::Memory;
use crate::window::refusals::LastRefusal;
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Request, Session};
use crate::window::style::{GOLD, SIDES};

pub fn plugin(app: &mut App) {
    let ask = |session: Option<Res<Session>>| {
        let has_begun = session?.cup.as_ref()?.stage == Stage::Running;
        has_begun.then(|| {
            Question::new(
                phrase!("card-leave-cup-question"),
                phrase!("card-leave-cup-warning"),
                phrase!("card-leave"),
            )
        })
    };
    app.add_systems(OnEnter(Screen::Cup), systems::reset::<Form>)
        .add_screen(Screen::Cup, show_cup)
        .add_question(Dialog::LeaveCup, ask, systems::write(Request::LeaveCup));
}

#[derive(Resource)]
struct Form {
    format: CupFormat,
    players: usize,
    /// The finished cup that the player has put away, to open another.
    dismissed: Option<i64>,
    pairing: usize,
}

impl Default for Form {
    fn default() -> Self {
        Self { format: CupFormat::RoundRobin, players: 4, dismissed: None, pairing: 0 }
    }
}

fn format_name(format: CupFormat) -> Phrase {
    match format {
        CupFormat::RoundRobin => phrase!("card-round-robin"),
        CupFormat::Knockout => phrase!("card-knockout"),
    }
}

fn show_cup(
    mut gui: Gui,
    mut commands: Commands,
    (session, refusal): (If<Res<Session>>, Res<LastRefusal>),
    (mut form, mut memory): (ResMut<Form>, ResMut<UserData<Memory>>),
) {
    let is_live = |cup: &&Cup| {
        form.dismissed != Some(cup.id) && (cup.owner.is_some() || cup.stage == Stage::Finished)
    };
    let cup = session.cup.as_ref().filter(is_live);
    ui::page(&mut gui.screen(), if cup.is_some() { 960.0 } else { 680.0 }, |ui| {
        ui.heading(if cup.is_some() { tr!(ui, "card-cup") } else { tr!(ui, "card-new-cup") });
        ui::footer(ui, "cup", |ui| {
            if KeyButton::back().show(ui) {
                commands.set_state(Screen::Rooms);
            }
            ui::from_the_right(ui, |ui| {
                show_buttons(ui, &mut commands, &session, cup, (&mut form, &memory));
            });
        });
        refusal.within(5.0).into_iter().for_each(|words| ui::problem(ui, words));
        match cup {
            Some(cup) => show_state(ui, &mut commands, &session, cup, &mut form.pairing),
            None => show_form(ui, &session, &mut form, &mut memory),
        }
    });
}

fn show_form(ui: &mut egui::Ui, session: &Session, form: &mut Form, memory: &mut UserData<Memory>) {
    let Some(catalog) = &session.catalog else { return };
    ui::wrapped(ui, RichText::new(tr!(ui, "card-cup-about")).color(MUTED));
    let formats = [CupFormat::RoundRobin, CupFormat::Knockout]
        .map(|format| (format, ui.tr(format_name(format))));
    form.format = choose(ui, phrase!("card-cup-format"), Key::F, &form.format, &formats)
        .unwrap_or(form.format);
    let sizes: Vec<_> = CUP_PLAYERS.map(|size| (size, size.to_string())).collect();
    form.players = choose(ui, phrase!("card-cup-players"), Key::P, &form.players, &sizes)
        .unwrap_or(form.players);
    choose_bot(ui, memory, &catalog.strengths, &[]);
    choose_setup(ui, memory, &catalog.presets);
}

fn show_buttons(
    ui: &mut egui::Ui,
    commands: &mut Commands,
    session: &Session,
    cup: Option<&Cup>,
    (form, memory): (&mut Form, &Memory),
) {
    let mut button = |label, key| KeyButton::large(label, key).primary(key == Key::Enter).show(ui);
    let Some(cup) = cup else {
        if let Some(catalog) = &session.catalog
            && button(phrase!("card-open-cup"), Key::Enter)
        {
            let strength = memory.bot(&catalog.strengths, &[]).strength;
            commands.write_message(Request::OpenCup(NewCup {
                format: form.format,
                players: form.players,
                strength,
                setup: memory.setup(&catalog.presets),
            }));
        }
        return;
    };
    let own = cup.table.iter().find(|line| !line.bot && line.name == session.name);
    match (cup.stage, own.map(|own| own.left)) {
        (Stage::Finished, _) => {
            form.dismissed = button(phrase!("card-new-cup"), Key::N).then_some(cup.id);
        }
        (Stage::Waiting, None) | (_, Some(true)) => {
            _ = button(phrase!("card-enter-cup"), Key::Enter)
                .then(|| commands.write_message(Request::JoinCup));
        }
        (Stage::Running, None) => {}
        (stage, Some(false)) => {
            if stage == Stage::Waiting
                && cup.owner.as_ref() == Some(&session.name)
                && button(phrase!("card-start"), Key::Enter)
            {
                commands.write_message(Request::StartCup);
            }
            if button(phrase!("card-leave-cup"), Key::L) {
                commands.set_state(Dialog::LeaveCup);
            }
        }
    }
    let running = || cup.pairings.iter().filter_map(|pairing| pairing.room);
    let chosen = cup
        .pairings
        .iter()
        .rev()
        .nth(form.pairing)
        .and_then(|pairing| pairing.room)
        .or_else(|| running().next());
    if let Some(room) = chosen
        && button(phrase!("card-watch"), Key::W)
    {
        commands.write_message(Request::Watch(room));
    }
}

fn show_state(
    ui: &mut egui::Ui,
    commands: &mut Commands,
    session: &Session,
    cup: &Cup,
    selected: &mut usize,
) {
    let stage = match (cup.stage, cup.table.first()) {
        (Stage::Finished, Some(winner)) => phrase!("card-cup-won", player = &winner.name),
        (Stage::Waiting, _) => phrase!(
            "card-cup-entries",
            count = cup.table.len(),
            size = cup.players,
            player = cup.owner.clone().unwrap_or_default()
        ),
        _ => phrase!("card-cup-round", round = cup.round, rounds = cup.rounds),
    };
    let setup = describe_setup(
        &cup.setup,
        session.catalog.as_ref().map_or(&[], |catalog| &catalog.presets),
    );
    ui::wrapped(
        ui,
        RichText::new(
            ui.tr(Phrase::join(" · ", [stage, format_name(cup.format)].into_iter().chain(setup))),
        )
        .color(GOLD),
    );
    let [table, pairings] = &mut halves(ui);
    egui::ScrollArea::vertical().auto_shrink(false).show(table, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (place, line) in (1..).zip(&cup.table) {
            ui::list_row(ui, 34.0, line.name == session.name, |ui| {
                ui::from_the_right(ui, |ui| {
                    ui::figure(ui, "icons/star", line.points, phrase!("card-cup-points"));
                    ui.colored_label(
                        MUTED,
                        format!("{}–{}–{}", line.wins, line.draws, line.losses),
                    )
                    .on_hover_text(tr!(ui, "card-cup-record"));
                    let name = RichText::new(format!("{place}. {}", line.name))
                        .color(if line.left { MUTED } else { TEXT });
                    ui::from_the_left(ui, |ui| {
                        ui::one_line(ui, if line.left { name.strikethrough() } else { name })
                    });
                });
            });
        }
    });
    if cup.pairings.is_empty() {
        return ui::empty_list(pairings, "icons/trophy", phrase!("card-cup-about"));
    }
    // The newest first.
    let nth = |index: usize| &cup.pairings[cup.pairings.len() - 1 - index];
    if ui::list(pairings, selected, cup.pairings.len(), 48.0, |ui, index| {
        show_pairing(ui, nth(index), &session.name);
    }) && let Some(room) = nth(*selected).room
    {
        commands.write_message(Request::Watch(room));
    }
}

fn show_pairing(ui: &mut egui::Ui, pairing: &Pairing, own_name: &String) {
    let is_own = pairing.players.contains(own_name);
    let state = match (pairing.stage, &pairing.winner) {
        (Stage::Waiting, _) if is_own => phrase!("card-pairing-yours"),
        (Stage::Waiting, _) => phrase!("card-pairing-waiting"),
        (Stage::Running, _) => phrase!("card-pairing-running"),
        (Stage::Finished, Some(_)) => Phrase::default(),
        (Stage::Finished, None) => phrase!("card-draw"),
    };
    ui.add_sized(
        [24.0, 30.0],
        egui::Label::new(ui::strong(pairing.round.to_string(), 17.0).color(MUTED)),
    );
    ui::from_the_right(ui, |ui| {
        ui.label(ui::small(ui.tr(state)));
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 18.0);
            for name in &pairing.players {
                let colour = match &pairing.winner {
                    Some(winner) if winner == name => GOLD,
                    Some(_) => MUTED,
                    None if name == own_name => SIDES[0],
                    None => TEXT,
                };
                ui::one_line(ui, ui::strong(name, 15.0).color(colour));
            }
        });
    });
}
