//! A way over a rectangle of hexagons: `cargo run --example hexagons`.

use gridkit::path::{Map, Moves, Searcher};
use gridkit::{Grid, Legend, Pos, hex};

const MAP: &str = "
....#.......
....#..~~...
....#..~~~..
.......~~#..
....#....#..";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut tiles = Grid::from_ascii(MAP, &Legend::new("#.~".chars().map(|glyph| (glyph, glyph))))?;
    // The text has offset coordinates, and searches use axial ones.
    let board = hex::Rectangle::new(tiles.size())?;
    let map = Map::new(board.axial_size(), Moves::Six, |pos| {
        match board.to_offset(pos).map(|pos| tiles[pos]) {
            Some('.') => 1_u8,
            Some('~') => 4,
            _ => 0,
        }
    });

    let (start, goal) = (board.to_axial(Pos::new(0, 0)), board.to_axial(Pos::new(4, 11)));
    let mut searcher = Searcher::new();
    let way = searcher.find(&map, start, goal).found().ok_or("no way")?;
    way.iter().filter_map(|&pos| board.to_offset(pos)).for_each(|pos| tiles[pos] = '*');
    for (row, line) in format!("{tiles:2}").lines().enumerate() {
        println!("{}{line}", " ".repeat(row % 2));
    }
    println!("{} steps, where open ground would take {}", way.cost, hex::distance(start, goal));
    Ok(())
}
