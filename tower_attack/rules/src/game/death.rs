//! Wounds, and what the dying leave behind.

use std::sync::Arc;

use super::event::count;
use super::{Event, Game};
use crate::{Attacker, Trait, share};

const MAX_GRAVES: usize = 100;

impl Game {
    /// Takes health from an attacker. One who dies stays in the list until [`Game::remove_the_dead`].
    pub(super) fn wound(&mut self, index: usize, damage: u32, by: usize, events: &mut Vec<Event>) {
        let attacker = &mut self.attackers[index];
        attacker.health = attacker.health.saturating_sub(damage);
        if attacker.health == 0 {
            count(&mut self.tally.killed, (attacker.kind, by));
            if self.tally.graves.len() < MAX_GRAVES {
                self.tally.graves.push(attacker.pos);
            }
            events.push(Event::Died {
                id: attacker.id,
                kind: attacker.kind,
                pos: attacker.pos,
                by,
            });
        }
    }

    pub(super) fn remove_the_dead(&mut self, events: &mut Vec<Event>) {
        let (level, earlier) = (Arc::clone(&self.level), events.len());
        let dead: Vec<Attacker> =
            self.attackers.extract_if(.., |attacker| attacker.health == 0).collect();
        for fallen in dead {
            let of = &level.attackers[fallen.kind];
            for &one in &of.traits {
                match one {
                    Trait::Split { count, percent } if !fallen.is_piece => {
                        let health = share(fallen.full_health, percent.into()).max(1);
                        for number in 0..count {
                            let piece = self.admit(fallen.kind, fallen.wave, fallen.pos);
                            (piece.health, piece.full_health, piece.is_piece) =
                                (health, health, true);
                            (piece.heading, piece.is_detouring) =
                                (fallen.heading, fallen.is_detouring);
                            // They string out along the route.
                            piece.progress =
                                crate::time::ACTION / u32::from(count) * u32::from(number);
                        }
                    }
                    Trait::Burst { damage, range } => {
                        events.push(Event::Burst { pos: fallen.pos, range });
                        for pos in fallen.pos.disc(range.into()) {
                            self.batter(fallen.id, pos, fallen.portion(of, damage), events);
                        }
                    }
                    _ => {}
                }
            }
        }
        self.open_up_the_fallen(&events[earlier..]);
    }
}
