//! What awaits a type of attacker, and the army that is queued.

use gridkit::Pos;

use crate::game::{Army, enlistment};
use crate::{Command, Game, Refusal, Tally};

/// A type's route as the towers stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Each tile from the entrance to the goal, with the damage a second that towers aim there,
    /// after the type's resistances.
    pub route: Vec<(Pos, u32)>,
}

impl Game {
    /// The forecast for a type in a wave. `None` if there is no such one.
    pub fn forecast(&self, wave: usize, kind: usize) -> Option<Forecast> {
        let (level, start) = (self.level(), self.entrances().get(wave)?.1);
        let of = level.attackers.get(kind)?;
        let danger = |pos: Pos| {
            let damage = self.towers().iter().map(|(_, at, tower)| {
                let (tower, stats) =
                    (&level.towers[tower.kind], level.towers[tower.kind].stats(tower.rank));
                let reaches =
                    tower.hits.includes(of.movement()) && at.within(pos, stats.range.into());
                u64::from(reaches)
                    * u64::from(stats.attack)
                    * u64::from(stats.speed)
                    * u64::from(of.exposure(&tower.kind))
            });
            u32::try_from(damage.sum::<u64>().div_ceil(20 * 100)).unwrap_or(u32::MAX)
        };
        let route = self.route_of(kind, start).into_iter().map(|pos| (pos, danger(pos))).collect();
        Some(Forecast { route })
    }

    /// How the queued waves would fare against what stands now, if neither side used an ability.
    /// `None` if nobody is queued, or a release is running.
    pub fn forecast_release(&self) -> Option<Tally> {
        let (mut trial, mut events) = (self.released(&Army::new())?, Vec::new());
        while !trial.advance(&mut events) {
            events.clear();
        }
        Some(trial.tally().clone())
    }

    /// The shortest route on foot from each entrance after one of the defender's orders.
    ///
    /// # Errors
    /// The reason for which the order would be refused.
    pub fn routes_after(&self, order: &Command) -> Result<Vec<Vec<Pos>>, Refusal> {
        self.check(order)?;
        let mut trial = self.clone();
        trial.obey(order);
        Ok(trial.starts().into_iter().map(|start| trial.shortest_route(start)).collect())
    }

    /// A copy in which the defender builds no more, and as much of `army` as the gold buys is queued
    /// and released.
    pub(crate) fn released(&self, army: &Army) -> Option<Self> {
        let mut trial = self.clone();
        trial.is_defenders_turn = false;
        enlistment(army).for_each(|order| _ = trial.try_to(&order));
        trial.try_to(&Command::Release).then_some(trial)
    }
}
