//! A recorded match, in the API's terms.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Ending, Event, Match, Outcome, Seat};
use gridkit::replay::Recording;

use crate::edition::Edition;
use crate::hall::{MatchId, Occupant, Table, UserId};

/// Shows a match that is being replayed as a server would show it to its first player, so that a
/// client draws both alike.
pub struct Rerun {
    table: Table,
    names: [String; 2],
}

impl Rerun {
    /// A rerun of `recording`, whose first moment is `start`.
    pub fn new(recording: &Recording<Match>, start: &Match) -> Self {
        let edition = Arc::new(Edition::of(Arc::clone(start.catalog())));
        let players = [0, 1].map(|user| Occupant::Person(UserId(user)));
        let mut table = Table::new(MatchId(0), None, edition, start.mode(), 0, players);
        // Played through once for the plots at its end, which a jump would leave gaps in.
        table.game = start.clone();
        for (tick, command) in recording.commands() {
            table.run_until(*tick);
            let _ = table.apply(command, None);
        }
        table.run_until(recording.end());
        let mut rerun = Self { table, names: recording.start().names().clone() };
        rerun.cut();
        rerun
    }

    /// After a jump in time: what follows is shown as another match.
    pub fn cut(&mut self) {
        self.table.id.0 += 1;
        self.table.forget_landings();
    }

    /// What the match is played with.
    pub fn catalog(&self) -> &api::Catalog {
        &self.table.edition.view
    }

    /// The match as it is now, after `events`.
    pub fn show(&mut self, game: &Match, events: Vec<Event>, paused: bool) -> api::Match {
        (self.table.game, self.table.result, self.table.paused) =
            (game.clone(), game.outcome(), paused);
        self.table
            .note(events.into_iter().filter(|event| !matches!(event, Event::Ended(_))).collect());
        let mut view = self.table.view(Seat::First);
        [view.you.name, view.opponent.name] = self.names.clone();
        if let Some((verdict, text)) =
            view.result.as_mut().zip(game.outcome().and_then(|outcome| tell(outcome, &self.names)))
        {
            verdict.text = text;
        }
        view
    }
}

/// How a match was won, for someone who did not play it. A draw is told alike to all.
fn tell(Outcome { winner, ending }: Outcome, names: &[String; 2]) -> Option<String> {
    let [winner, loser] = [winner?, winner?.other()].map(|seat| &names[seat.index()]);
    Some(match ending {
        Ending::PowerMax => format!("{winner} reached full Power."),
        Ending::PowerZero => format!("{loser} lost the last of their Power."),
        Ending::TimeLimit => {
            format!("Time ran out with {winner} ahead: by Power, then buildings, then resources.")
        }
        Ending::Resigned => format!("{loser} resigned."),
        Ending::Forfeit => format!("{loser} was away for too long."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_names_the_player_whom_it_is_about() {
        let names = ["Ada", "Bo"].map(str::to_owned);
        for (ending, subject) in [
            (Ending::PowerMax, "Bo reached"),
            (Ending::PowerZero, "Ada lost"),
            (Ending::TimeLimit, "Bo ahead"),
            (Ending::Resigned, "Ada resigned"),
            (Ending::Forfeit, "Ada was away"),
        ] {
            let told = |winner| tell(Outcome { winner, ending }, &names);
            assert!(told(Some(Seat::Second)).unwrap().contains(subject), "{subject}");
            assert_eq!(told(None), None);
        }
    }
}
