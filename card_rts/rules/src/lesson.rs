//! The first match, which waits for its player.

use std::sync::Arc;

use gridkit::Tick;

use crate::catalog::Lesson;
use crate::{CardId, Event, Match, Seat, UNIT, seconds};

/// How many seconds short of its aim an attack waits for the lesson.
const HALT: u32 = 3;

impl Match {
    /// The lesson that a tutorial is at, and its number from 0.
    pub fn lesson(&self) -> Option<(usize, &Lesson)> {
        self.lesson.and_then(|index| Some((index, self.catalog.lessons.get(index)?)))
    }

    /// Whether a lesson waits for its card, so that the bot and the time limit wait too.
    pub fn is_teaching(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.1.play.is_some())
    }

    pub(crate) fn begin_lesson(&mut self, index: usize, events: &mut Vec<Event>) {
        self.lesson = Some(index);
        let catalog = Arc::clone(&self.catalog);
        let Some(lesson) = catalog.lessons.get(index) else { return };
        for card in lesson.play.iter().chain(&lesson.offer) {
            if !self.offered.contains(card) {
                self.offered.push(*card);
                self.sides.iter_mut().for_each(|side| side.cards.push(*card));
            }
        }
        let side = self.side_mut(Seat::First);
        for &(good, amount) in &lesson.gift {
            side.holdings.change(&catalog, good, amount * UNIT);
        }
        side.town.settle(&catalog, &side.holdings);
        if let Some(card) = lesson.rival {
            self.take_effect(Seat::Second, card, None, events);
        }
    }

    /// Moves on, if `card` is what the lesson asks for.
    pub(crate) fn learn(&mut self, card: CardId, events: &mut Vec<Event>) {
        if let Some((index, _)) = self.lesson().filter(|lesson| lesson.1.play == Some(card)) {
            self.begin_lesson(index + 1, events);
        }
    }

    pub(crate) fn wait_for_the_pupil(&mut self) {
        if !self.is_teaching() {
            return;
        }
        self.deadline += Tick(1);
        if self.lesson().is_some_and(|lesson| lesson.1.rival.is_some()) {
            let earliest = self.now + seconds(HALT);
            for attack in &mut self.side_mut(Seat::First).incoming {
                attack.lands = attack.lands.max(earliest);
            }
        }
    }
}
