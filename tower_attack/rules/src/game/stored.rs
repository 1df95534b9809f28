//! A game in a file. A save may have been edited, so nothing in it is trusted.

use gridkit::replay::Replayable;
use gridkit::save::Stored;
use gridkit::text::{Fault, Span};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;
use crate::level::{MAX_CAPACITY, MAX_REFUND_PERCENT, MAX_TYPES, MAX_WAVES};
use crate::time::ACTION;
use crate::{MAX_RANGE, Tile};

/// A save is the start of a replay with no commands, and has the same versions.
impl Stored for Game {
    const KIND: &str = "tower attack save";
    const VERSION: u32 = Self::RULES_VERSION;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;

    fn migrate(version: u32, data: &Span) -> Result<Self, Fault> {
        Self::migrate_start(version, data)
    }
}

impl Replayable for Game {
    const KIND: &str = "tower attack replay";
    const RULES_VERSION: u32 = 1;
    const FIRST_FACTS: &[&str] = super::facts::FIRST;
    const TICKS_PER_SECOND: u32 = crate::TICKS_PER_SECOND;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
    /// A game carries its level, and is vetted as it is read.
    type Start = Self;

    fn begin(start: &Self) -> Result<Self, String> {
        Ok(start.clone())
    }
}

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
        game.vet_state().map_err(Error::custom)?;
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
            level.abilities.iter().all(|ability| ability.0.range <= MAX_RANGE),
            "an ability's range is too long",
        )?;
        require(
            level.placed.iter().all(|&(kind, pos)| kind < level.towers.len() && size.contains(pos)),
            "a placed tower is unknown",
        )?;
        let routes =
            crate::routes::Routes::new(level, level.placed.iter().map(|&(kind, pos)| (pos, kind)));
        require(
            level.entrances().iter().all(|entrance| routes.shortest.distance(entrance.1).is_some()),
            "an entrance has no route",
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
        for (_, pos, tower) in self.towers.iter() {
            let stands = matches!(level.tiles.get(pos), Some(Tile::Floor | Tile::Wall));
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
                sound && self.steps_from(attacker.pos).is_some(),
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
            && tally.killed.keys().all(|&(kind, by)| is_attacker(kind) && is_tower(by));
        require(known, "the last release does not fit the level")
    }
}
