//! A recorded match, in the API's terms.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Catalog, Ending, Event, Match, Outcome, Seat};
use gridkit::replay::Recording;
use gridkit::{Phrase, phrase};
use gridkit_host::Translator;

use crate::content::{self, ContentVersion};
use crate::language::{self, coded, english};
use crate::state::{LiveMatch, MatchId, Occupant, UserId, bot_names};

/// Shows a match that is being replayed as a server would show it to its first player, so that a
/// client draws both alike.
pub struct ReplayView {
    live: LiveMatch,
    names: [Phrase; 2],
    language: Translator,
    catalog: api::Catalog,
}

impl ReplayView {
    /// A view of `recording`, whose first moment is `start`. It is in English at first.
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
        let names = recording.start().names().each_ref().map(|name| player(name, start.catalog()));
        let language = language::SHIPPED.english().clone();
        let catalog = content::view(&live.content, &language);
        let mut replay_view = Self { live, names, language, catalog };
        replay_view.cut();
        replay_view
    }

    /// Shows the catalogue and the match in another language from now on.
    pub fn set_language(&mut self, language: Translator) {
        self.catalog = content::view(&self.live.content, &language);
        self.language = language;
    }

    /// After a jump in time: what follows is shown as another match.
    pub fn cut(&mut self) {
        self.live.id.0 += 1;
        self.live.forget_landings();
    }

    /// What the match is played with.
    pub fn catalog(&self) -> &api::Catalog {
        &self.catalog
    }

    /// The match as it is now, after `events`.
    pub fn show(&mut self, game: &Match, events: Vec<Event>, paused: bool) -> api::Match {
        (self.live.game, self.live.result, self.live.paused) =
            (game.clone(), game.outcome(), paused);
        self.live
            .note(events.into_iter().filter(|event| !matches!(event, Event::Ended(_))).collect());
        let language = &self.language;
        let mut view = self.live.view(Seat::First, language);
        [view.you.name, view.opponent.name] =
            self.names.each_ref().map(|name| language.format(name));
        let told =
            |outcome| tell(outcome, &self.names, game.catalog().good_name(game.catalog().power));
        if let Some((verdict, phrase)) = view.result.as_mut().zip(game.outcome().and_then(told)) {
            (verdict.text, verdict.phrase) = (language.format(&phrase), coded(phrase, language));
        }
        view
    }
}

/// A recording has a bot's name in English, and no user may take such a name.
fn player(name: &str, catalog: &Catalog) -> Phrase {
    bot_names(catalog).find(|bot| english(bot) == name).unwrap_or_else(|| name.into())
}

/// How a match was won, for someone who did not play it. A draw is told alike to all.
fn tell(Outcome { winner, ending }: Outcome, names: &[Phrase; 2], power: Phrase) -> Option<Phrase> {
    let [winner, loser] = [winner?, winner?.other()].map(|seat| &names[seat.index()]);
    Some(match ending {
        Ending::PowerMax => phrase!("card-server-seen-power-max", winner = winner, power = power),
        Ending::PowerZero => phrase!("card-server-seen-power-zero", loser = loser, power = power),
        Ending::TimeLimit => phrase!("card-server-seen-on-time", winner = winner, power = power),
        Ending::Resigned => phrase!("card-server-seen-resigned", loser = loser),
        Ending::Forfeit => phrase!("card-server-seen-forfeit", loser = loser),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_names_the_player_whom_it_is_about() {
        let names = ["Ada", "Bo"].map(Phrase::from);
        for (ending, subject) in [
            (Ending::PowerMax, "Bo reached"),
            (Ending::PowerZero, "Ada lost"),
            (Ending::TimeLimit, "Bo ahead"),
            (Ending::Resigned, "Ada resigned"),
            (Ending::Forfeit, "Ada was away"),
        ] {
            let told =
                |winner| tell(Outcome { winner, ending }, &names, "Power".into()).map(english);
            assert!(told(Some(Seat::Second)).unwrap().contains(subject), "{subject}");
            assert_eq!(told(None), None);
        }
    }
}
