//! A recorded match, in the API's terms.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Catalog, Event, Match, Seat};
use gridkit::Phrase;
use gridkit::replay::Recording;
use gridkit_host::Translator;

use crate::content::{self, ContentVersion};
use crate::language::{self, english};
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
        let mut live = LiveMatch::new(
            MatchId(0),
            None,
            content,
            (start.mode(), start.setup().clone()),
            0,
            players,
        );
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
        // The marks for the plots are all there already.
        let marks = self.live.marks.len();
        self.live
            .note(events.into_iter().filter(|event| !matches!(event, Event::Ended(_))).collect());
        self.live.marks.truncate(marks);
        let language = &self.language;
        let mut view = self.live.view(Some(Seat::First), language);
        [view.you.name, view.opponent.name] =
            self.names.each_ref().map(|name| language.format(name));
        self.live.retell(&mut view, &self.names, language);
        view
    }
}

/// A recording has a bot's name in English, and no user may take such a name.
fn player(name: &str, catalog: &Catalog) -> Phrase {
    bot_names(catalog).find(|bot| english(bot) == name).unwrap_or_else(|| name.into())
}
