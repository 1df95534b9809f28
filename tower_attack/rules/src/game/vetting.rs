//! A game in a file. A save may have been edited, so nothing in it is trusted.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;
use crate::level::{MAX_CAPACITY, MAX_REFUND_PERCENT, MAX_TYPES, MAX_WAVES};
use crate::terrain::SPEED_PERCENTS;
use crate::time::ACTION;
use crate::{MAX_RANGE, Side, Tile};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut game = Self::deserialize(deserializer)?;
        game.vet_level().map_err(Error::custom)?;
        game.entrances = game.level.wave_entrances();
        for attacker in game.attackers.iter_mut().filter(|attacker| attacker.full_health == 0) {
            attacker.full_health =
                game.level.attackers.get(attacker.kind).map_or(1, |of| of.health);
        }
        game.vet_state().and_then(|()| game.vet_defence()).map_err(Error::custom)?;
        Ok(game)
    }
}

fn require(holds: bool, problem: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(problem) }
}

impl Game {
    fn vet_level(&self) -> Result<(), &'static str> {
        let level = &self.level;
        let size = level.tiles.size();
        require(
            level.attackers.len().max(level.towers.len()) <= MAX_TYPES,
            "there are too many types",
        )?;
        let problems = level.attackers.iter().flat_map(crate::AttackerType::problems);
        if let Some((_, rule)) =
            problems.chain(level.towers.iter().flat_map(crate::TowerType::problems)).next()
        {
            return Err(rule);
        }
        require(
            (1..=MAX_WAVES).contains(&level.waves) && level.capacity <= MAX_CAPACITY,
            "the waves are out of range",
        )?;
        require(!level.entrances().is_empty(), "the map has no entrance")?;
        let percentages = [level.spawn_speed, level.slow_floor_percent];
        require(
            percentages.iter().all(|percent| (1..=100).contains(percent)),
            "a speed is out of range",
        )?;
        require(level.refund_percent <= MAX_REFUND_PERCENT, "the refund is out of range")?;
        require(
            level
                .abilities
                .iter()
                .chain(&level.defence.abilities)
                .all(|ability| ability.0.range <= MAX_RANGE),
            "an ability's range is too long",
        )?;
        let is_own = |side: Side| {
            level.abilities_of(side).iter().all(|ability| ability.0.power.side() == side)
        };
        require(
            is_own(Side::Attacker) && is_own(Side::Defender),
            "a side has an ability of the other's",
        )?;
        require(level.defence.sell_percent <= 100, "selling pays more than building")?;
        require(
            level.terrains.iter().all(|terrain| SPEED_PERCENTS.contains(&terrain.speed_percent)),
            "a terrain's speed is out of range",
        )?;
        require(
            level.tiles.iter().all(|(pos, tile)| {
                !matches!(tile, Tile::Terrain(_)) || level.terrain(pos).is_some()
            }),
            "the map has unknown terrain",
        )?;
        require(
            level.placed.iter().all(|&(kind, pos)| kind < level.towers.len() && size.contains(pos)),
            "a placed tower is unknown",
        )?;
        let routes = crate::routes::Routes::at_the_start(level);
        require(
            level.entrances().iter().all(|entrance| routes.shortest.distance(entrance.1).is_some()),
            "an entrance has no route",
        )
    }

    fn vet_defence(&self) -> Result<(), &'static str> {
        let level = &self.level;
        require(
            self.defence_charges.len() == level.defence.abilities.len(),
            "the abilities do not fit the level",
        )?;
        require(
            !self.is_defenders_turn || !self.is_running(),
            "the defender builds during a release",
        )?;
        require(
            self.waypoint.is_none_or(|pos| level.tiles.size().contains(pos)),
            "the waypoint is off the map",
        )?;
        let is_sound = |tower: &crate::Tower| {
            usize::from(tower.rank) <= level.towers[tower.kind].upgrades.len()
        };
        require(
            self.towers.iter().all(|(_, _, tower)| is_sound(tower)),
            "a tower has more upgrades than its type",
        )
    }

    fn vet_state(&self) -> Result<(), &'static str> {
        let level = &self.level;
        let (is_attacker, is_tower) =
            (|kind: usize| kind < level.attackers.len(), |kind: usize| kind < level.towers.len());
        let walks = |kind: usize| is_attacker(kind) && level.attackers[kind].speed > 0;
        require(
            self.waves.len() == level.waves && self.waves.iter().flatten().all(|&kind| walks(kind)),
            "a wave does not fit the level",
        )?;
        require(self.charges.len() == level.abilities.len(), "the abilities do not fit the level")?;
        require(self.walls.keys().all(|&pos| level.is_plot(pos)), "a wall does not fit the level")?;
        for (_, pos, tower) in self.towers.iter() {
            let stands = level.is_plot(pos);
            require(
                is_tower(tower.kind) && stands && tower.progress < 2 * ACTION,
                "a tower does not fit the level",
            )?;
        }
        for attacker in &self.attackers {
            let afflicted = attacker.slowed.is_none_or(|slowed| (1..=100).contains(&slowed.0))
                && attacker.burning.is_none_or(|fire| is_tower(fire.2));
            let sound = walks(attacker.kind)
                && attacker.wave < level.waves
                && attacker.health > 0
                && afflicted;
            require(
                sound && self.steps_left(attacker).is_some(),
                "an attacker does not fit the level, or has no route",
            )?;
        }
        require(
            self.attackers.is_sorted_by(|one, other| one.id < other.id)
                && self.attackers.last().is_none_or(|last| last.id <= self.next_attacker),
            "the attackers are out of order",
        )?;
        require(
            self.entrances.iter().all(|entrance| self.steps_from(entrance.1).is_some()),
            "an entrance has no route",
        )?;
        let tally = &self.tally;
        let known = tally.sent.keys().all(|&(wave, kind)| wave < level.waves && is_attacker(kind))
            && tally.arrived.keys().all(|&kind| is_attacker(kind))
            && tally
                .killed
                .keys()
                .all(|&(kind, by)| is_attacker(kind) && level.cause(by).is_some());
        require(known, "the last release does not fit the level")
    }
}
