//! Picking cards in turns, before a match.

use gridkit::Tick;

use crate::{CardId, Event, Match, Refusal, Seat, offer, seconds};

/// A draft that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// Every card that could be picked at the start, in the catalogue's order.
    pub pool: Vec<CardId>,
    /// Those that have been, in order.
    pub picks: Vec<(Seat, CardId)>,
    /// How many there will be in all.
    pub length: usize,
    /// When a card is picked for whoever's turn it is.
    pub turn_ends: Tick,
}

impl Draft {
    /// Whose turn it is. After the first pick, each picks twice in a row.
    pub fn turn(&self) -> Seat {
        Seat::BOTH[self.picks.len().div_ceil(2) % 2]
    }

    /// The cards that nobody has picked.
    pub fn left(&self) -> impl Iterator<Item = CardId> {
        self.pool.iter().copied().filter(|&card| self.picks.iter().all(|pick| pick.1 != card))
    }
}

impl Match {
    /// The draft, until its last pick.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// Moves the drawn cards from the hands to a pool.
    pub(crate) fn begin_draft(&mut self) {
        let pool: Vec<CardId> =
            self.offered.extract_if(.., |card| !self.catalog[*card].core).collect();
        let length = (self.catalog.terms.picks * 2).min(pool.len() / 2 * 2);
        self.draft = (length > 0).then(|| Draft {
            pool,
            picks: Vec::new(),
            length,
            turn_ends: seconds(self.catalog.terms.pick_time),
        });
    }

    pub(crate) fn pick(
        &mut self,
        seat: Seat,
        card: CardId,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let draft =
            self.draft.as_mut().filter(|draft| draft.turn() == seat).ok_or(Refusal::NotYourPick)?;
        if draft.left().all(|left| left != card) {
            return Err(Refusal::NotOffered);
        }
        draft.picks.push((seat, card));
        draft.turn_ends = self.now + seconds(self.catalog.terms.pick_time);
        self.draft.take_if(|draft| draft.picks.len() == draft.length);
        let cards = &mut self.side_mut(seat).cards;
        cards.insert(cards.partition_point(|&other| other < card), card);
        events.push(Event::Picked(seat, card));
        Ok(())
    }

    /// A tick in which the towns stand still. Whoever runs out of time gets the first card that they can use.
    pub(crate) fn wait_for_the_pick(&mut self, events: &mut Vec<Event>) {
        (self.deadline, self.began) = (self.deadline + Tick(1), self.now);
        let Some(draft) = self.draft.as_ref().filter(|draft| draft.turn_ends <= self.now) else {
            return;
        };
        let (seat, catalog) = (draft.turn(), &*self.catalog);
        let obtainable = offer::obtainable(catalog, self.cards(seat));
        if let Some(card) =
            draft.left().min_by_key(|&card| !offer::is_of_use(catalog, &catalog[card], &obtainable))
        {
            // It is that seat's turn, and the card is left.
            let _ = self.pick(seat, card, events);
        }
    }
}
