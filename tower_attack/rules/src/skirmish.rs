//! Levels on generated maps.

use gridkit::path::DistanceField;
use gridkit::{Grid, Phrase, Pos, Rng, Size, phrase};

use crate::{Catalog, Goal, Level, MAX_FIGURE, Tile};

const ROWS: i32 = 13;
const COLS: i32 = 31;

impl Catalog {
    /// A level with every type, on the map of this seed: ramparts with gaps, from three entrances
    /// in the west to a gate or two exits in the east.
    pub fn skirmish(&self, seed: u64) -> Level {
        let mut rng = Rng::new(seed);
        let tiles = std::iter::repeat_with(|| draw(&mut rng))
            .flatten()
            .next()
            .unwrap_or_else(|| unreachable!("the search is endless"));
        Level {
            name: format!("skirmish-{seed}"),
            title: stored_title(seed),
            seed,
            ..self.on_map(tiles)
        }
    }

    /// The siege that is played for a score, unless a mod has removed its terms.
    pub fn endless(&self) -> Option<Level> {
        let terms = self.endless?;
        let mut skirmishes = (0..).map(|later| self.skirmish(terms.seed.wrapping_add(later)));
        let mut level = skirmishes.find(|level| matches!(level.goal, Goal::Gate(_)))?;
        level.abilities.iter_mut().for_each(|ability| ability.1 = terms.charges);
        Some(Level {
            name: "endless".to_owned(),
            title: "Endless siege".to_owned(),
            goal: Goal::Gate(MAX_FIGURE),
            stars: None,
            money: terms.money,
            budget: terms.budget,
            income: terms.income,
            plunder_percent: terms.plunder_percent,
            ..level
        })
    }
}

impl Level {
    /// Its title, for any language.
    pub fn shown_title(&self) -> Phrase {
        if self.is_endless() {
            phrase!("tower-endless-title")
        } else if self.title == stored_title(self.seed) {
            // As text, since a large number would be rounded.
            phrase!("tower-skirmish", seed = self.seed.to_string())
        } else {
            Phrase::content(&self.title)
        }
    }
}

/// The title that saves and replays have, whatever the language.
fn stored_title(seed: u64) -> String {
    format!("Skirmish {seed}")
}

/// A map, unless the rocks have cut an entrance off.
fn draw(rng: &mut Rng) -> Option<Grid<Tile>> {
    let size = Size::new(ROWS as usize, COLS as usize).ok()?;
    let is_border = |pos: Pos| pos.row % (ROWS - 1) == 0 || pos.col % (COLS - 1) == 0;
    let mut tiles =
        Grid::from_fn(size, |pos| if is_border(pos) { Tile::Wall } else { Tile::Floor });
    let mut between = |low: i32, high: i32| {
        low + i32::try_from(rng.below((high - low + 1).unsigned_abs() as usize)).unwrap_or(0)
    };
    let mut paint = |corner: Pos, rows: i32, cols: i32, tile: Tile| {
        for pos in (0..rows).flat_map(|row| (0..cols).map(move |col| corner.offset(row, col))) {
            if let Some(old) = tiles.get_mut(pos).filter(|_| !is_border(pos)) {
                *old = tile;
            }
        }
    };
    for _ in 0..7 {
        paint(
            Pos::new(between(2, ROWS - 3), between(3, COLS - 6)),
            between(1, 2),
            between(2, 4),
            Tile::Wall,
        );
    }
    for rampart in 1..=4 {
        let col = rampart * 6 + between(-1, 1);
        paint(Pos::new(0, col), ROWS, 1, Tile::Wall);
        for (low, high) in [(1, ROWS / 2 - 2), (ROWS / 2 + 1, ROWS - 3)] {
            paint(Pos::new(between(low, high), col - 1), between(1, 2), 3, Tile::Floor);
        }
    }
    let entrances = [between(1, 3), between(5, 7), between(9, 11)].map(|row| Pos::new(row, 0));
    let goals = if between(0, 2) > 0 {
        vec![(between(3, 9), Tile::Gate)]
    } else {
        vec![(between(1, 4), Tile::Exit), (between(8, 11), Tile::Exit)]
    };
    for (number, pos) in (1..).zip(entrances) {
        tiles[pos] = Tile::Entrance(number);
    }
    for &(row, tile) in &goals {
        tiles[Pos::new(row, COLS - 1)] = tile;
    }
    let field = DistanceField::new(size, [entrances[0]], |pos| tiles[pos] != Tile::Wall);
    let joined = tiles.iter().all(|(pos, &tile)| tile == Tile::Wall || field.get(pos).is_some());
    joined.then_some(tiles)
}
