//! What awaits one type of attacker at one entrance.

use gridkit::{Pos, Simulation};

use crate::{Command, Event, Game};

/// A type's route as the towers stand, and how one attacker alone would fare on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Each tile from the entrance to the goal, with the damage a second that towers aim there,
    /// after the type's resistances.
    pub route: Vec<(Pos, u32)>,
    /// Where it dies, or else the health with which it arrives. This is played out by the rules.
    pub alone: Result<u32, Pos>,
}

impl Game {
    /// The tiles of the shortest way from `start` to the goal, past the towers that stand.
    pub fn shortest_route(&self, start: Pos) -> Vec<Pos> {
        self.routes().trace(crate::Route::Shortest, start)
    }

    /// The forecast for a type in a wave. `None` if there is no such one, it cannot walk, or a
    /// release is running.
    pub fn forecast(&self, wave: usize, kind: usize) -> Option<Forecast> {
        let (level, start) = (self.level(), self.entrances().get(wave)?.1);
        let of = level.attackers.get(kind)?;
        let mut trial = self.clone();
        trial.waves.iter_mut().for_each(std::collections::VecDeque::clear);
        trial.money = of.price;
        trial
            .apply(&Command::Enlist { wave, kind })
            .and_then(|_| trial.apply(&Command::Release))
            .ok()?;
        let (mut events, mut health) = (Vec::new(), of.health);
        while !trial.advance(&mut events) {
            health = trial.attackers().first().map_or(health, |attacker| attacker.health);
            events.clear();
        }
        let death = events
            .iter()
            .find_map(|event| if let Event::Died { pos, .. } = *event { Some(pos) } else { None });

        let danger = |pos: Pos| {
            let in_range = self
                .towers()
                .iter()
                .map(|(_, at, tower)| (at, &level.towers[tower.kind]))
                .filter(|(at, tower)| at.within(pos, tower.range.into()));
            let sum: u64 = in_range
                .map(|(_, tower)| {
                    u64::from(tower.attack)
                        * u64::from(tower.speed)
                        * u64::from(of.exposure(&tower.kind))
                })
                .sum();
            u32::try_from(sum.div_ceil(20 * 100)).unwrap_or(u32::MAX)
        };
        let route = self
            .routes()
            .trace(of.route, start)
            .into_iter()
            .map(|pos| (pos, danger(pos)))
            .collect();
        Some(Forecast { route, alone: death.map_or(Ok(health), Err) })
    }
}
