//! A recorded match, in the API's terms.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Ending, Event, Match, Outcome, Seat};
use gridkit::replay::Recording;

use crate::content::ContentVersion;
use crate::state::{LiveMatch, MatchId, Occupant, UserId};

/// Shows a match that is being replayed as a server would show it to its first player, so that a
/// client draws both alike.
pub struct ReplayView {
    live: LiveMatch,
    names: [String; 2],
}

impl ReplayView {
    /// A view of `recording`, whose first moment is `start`.
    pub fn new(recording: &Recording<Match>, start: &Match) -> Self {
        let content = Arc::new(ContentVersion::of(Arc::clone(start.catalog())));
        let players = [0, 1].map(|user| Occupant::Person(UserId(user)));
        let mut live = LiveMatch::new(MatchId(0), None, content, start.mode(), 0, players);
        // Played through once for the plots at its end, which a jump would leave gaps in.
        live.game = start.clone();
        for (tick, command) in recording.commands() {
            live.run_until(*tick);
            let _ = live.apply(command, None);
        }
        live.run_until(recording.end());
        let mut replay_view = Self { live, names: recording.start().names().clone() };
        replay_view.cut();
        replay_view
    }

    /// After a jump in time: what follows is shown as another match.
    pub fn cut(&mut self) {
        self.live.id.0 += 1;
        self.live.forget_landings();
    }

    /// What the match is played with.
    pub fn catalog(&self) -> &api::Catalog {
        &self.live.content.view
    }

    /// The match as it is now, after `events`.
    pub fn show(&mut self, game: &Match, events: Vec<Event>, paused: bool) -> api::Match {
        (self.live.game, self.live.result, self.live.paused) =
            (game.clone(), game.outcome(), paused);
        self.live
            .note(events.into_iter().filter(|event| !matches!(event, Event::Ended(_))).collect());
        let mut view = self.live.view(Seat::First);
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
