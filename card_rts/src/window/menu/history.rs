//! The player's finished matches.

use std::collections::BTreeSet;
use std::time::{Duration, UNIX_EPOCH};

use bevy::prelude::*;
use card_rts_api::{LEADERBOARD_PAGE, Outcome, PastMatch, Preset};
use gridkit_shell::prelude::*;

use super::widgets::describe_setup;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Screen;
use crate::window::source::{GameEvent, Request, Session};
use crate::window::style;

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::History),
        (systems::write(Request::History(0)), systems::reset::<Listing>),
    )
    .add_systems(Update, note_replays.run_if(in_state(Screen::History)))
    .add_screen(Screen::History, show_history);
}

#[derive(Resource, Default)]
struct Listing {
    selected: usize,
    /// The matches whose replays have been fetched.
    fetched: BTreeSet<i64>,
}

fn note_replays(mut events: MessageReader<GameEvent>, mut listing: ResMut<Listing>) {
    listing.fetched.extend(events.read().filter_map(|event| {
        if let GameEvent::ReplayFetched(id) = event { Some(*id) } else { None }
    }));
}

fn show_history(
    mut gui: Gui,
    (session, refusal): (If<Res<Session>>, Res<LastRefusal>),
    (mut requests, mut next): (MessageWriter<Request>, ResMut<NextState<Screen>>),
    mut listing: ResMut<Listing>,
) {
    let (Listing { selected, fetched }, matches) =
        (&mut *listing, session.history.as_deref().unwrap_or_default());
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading(tr!(ui, "card-history"));
        let mut fetches = false;
        ui::footer(ui, "history", |ui| {
            ui::back_button(ui, &mut next, Screen::Achievements);
            let problem =
                matches.get(*selected).map_or(Some(phrase!("card-history-empty")), |past| {
                    fetched.contains(&past.id).then(|| phrase!("card-replay-fetched"))
                });
            fetches = KeyButton::large(phrase!("card-fetch-replay"), Key::Enter)
                .primary(true)
                .unless(problem)
                .show(ui);
            if !matches.is_empty()
                && matches.len().is_multiple_of(LEADERBOARD_PAGE)
                && KeyButton::large(phrase!("card-more-matches"), Key::M).show(ui)
            {
                requests.write(Request::History(matches.len()));
            }
        });
        refusal.within(5.0).into_iter().for_each(|words| ui::problem(ui, words));
        if session.history.is_none() {
            return ui::waiting(ui, phrase!("card-records-waiting"));
        } else if matches.is_empty() {
            return ui::empty_list(ui, "icons/scroll", phrase!("card-history-empty"));
        }
        let presets = session.catalog.as_ref().map_or(&[][..], |catalog| &catalog.presets);
        fetches |= ui::list(ui, selected, matches.len(), 54.0, |ui, index| {
            show_match(ui, &matches[index], presets, fetched.contains(&matches[index].id));
        });
        requests.write_batch(
            matches
                .get(*selected)
                .filter(|past| fetches && !fetched.contains(&past.id))
                .map(|past| Request::FetchReplay(past.id)),
        );
    });
}

fn show_match(ui: &mut egui::Ui, past: &PastMatch, presets: &[Preset], is_fetched: bool) {
    let (icon, outcome) = match past.outcome {
        Outcome::Won => ("icons/trophy", phrase!("card-past-won", rival = &past.opponent)),
        Outcome::Lost => ("icons/skull", phrase!("card-past-lost", rival = &past.opponent)),
        Outcome::Drawn => ("icons/flag", phrase!("card-past-drawn", rival = &past.opponent)),
    };
    ui::icon(ui, icon, 34.0);
    let when =
        UNIX_EPOCH.checked_add(Duration::from_secs(past.finished_at.unsigned_abs())).map(ui::ago);
    let details = [style::clock(past.seconds.floor()).into()]
        .into_iter()
        .chain(describe_setup(&past.setup, presets))
        .chain(when);
    ui::two_lines(
        ui,
        ui.tr(outcome),
        ui.tr(Phrase::join(
            " · ",
            details.chain(is_fetched.then(|| phrase!("card-replay-fetched"))),
        )),
    );
}
