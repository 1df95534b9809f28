//! What the player has won, and the choices that they last made.

use std::collections::BTreeMap;

use gridkit::content::fold_name;
use gridkit::save::Stored;
use gridkit::text::{Fault, Span};
use serde::{Deserialize, Serialize};
use tower_attack_rules::versus::Strength;
use tower_attack_rules::{Catalog, Difficulty, Game, Level, Side};

/// Its place in the data directory.
pub const FILE: &str = "tower_attack/progress.ron";

/// The best stars and the best score of each level that has been won, on each difficulty.
type Wins = BTreeMap<String, BTreeMap<Difficulty, (u8, u64)>>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub difficulty: Difficulty,
    pub side: Side,
    /// The computer's in versus.
    pub strength: Strength,
    /// The server last typed.
    pub address: String,
    /// As the attacker. The endless siege is among them, with no stars.
    best: Wins,
    defended: Wins,
}

impl Stored for Progress {
    const KIND: &str = "tower attack progress";
    const VERSION: u32 = 2;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;

    /// Version 1 has only `difficulty` and `best`.
    fn migrate(_: u32, data: &Span) -> Result<Self, Fault> {
        data.parse_ron()
    }
}

impl Progress {
    /// The side that the player takes on a level.
    pub fn side_on(&self, level: &Level) -> Side {
        if level.is_endless() { Side::Attacker } else { self.side }
    }

    /// The stars and the score, on the chosen side and difficulty.
    pub fn best(&self, level: &Level) -> Option<(u8, u64)> {
        self.wins(level, self.side_on(level))
            .filter_map(|wins| wins.get(&self.difficulty).copied())
            .max()
    }

    /// On either side.
    pub fn has_won(&self, level: &Level) -> bool {
        self.wins(level, Side::Attacker).chain(self.wins(level, Side::Defender)).next().is_some()
    }

    /// Keeps the result of a game that has been won, or of an endless siege that has ended.
    pub fn note(&mut self, game: &Game) {
        if game.has_player_won() || game.level().is_endless() && game.outcome().is_some() {
            let wins =
                if game.side() == Side::Attacker { &mut self.best } else { &mut self.defended };
            let best = wins
                .entry(game.level().name.clone())
                .or_default()
                .entry(game.difficulty())
                .or_default();
            *best = (best.0.max(game.stars()), best.1.max(game.score()));
        }
    }

    /// A name that was stored on macOS may have its accents in another form.
    fn wins(
        &self,
        level: &Level,
        side: Side,
    ) -> impl Iterator<Item = &BTreeMap<Difficulty, (u8, u64)>> {
        let is_same = |name: &String| {
            *name == level.name || (!name.is_ascii() && fold_name(name) == fold_name(&level.name))
        };
        let wins = if side == Side::Attacker { &self.best } else { &self.defended };
        wins.iter().filter(move |wins| is_same(wins.0)).map(|wins| wins.1)
    }
}

/// Whether a siege's result is kept. A save counts though its level has changed since, and a
/// level's file only if it is the content's own.
pub fn counts(catalog: &Catalog, level: &Level, is_from_level_file: bool) -> bool {
    let is_this =
        |other: &Level| if is_from_level_file { other == level } else { other.name == level.name };
    catalog.levels().iter().any(|other| is_this(other)) || level.is_endless() && !is_from_level_file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_of_version_1_opens() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/v1/progress.ron");
        let progress: Progress = gridkit::save::read(path.as_ref()).unwrap();
        assert_eq!(progress.best["01-outpost"][&Difficulty::Normal].0, 3);
    }
}
