//! From an ASCII map to a shortest way: `cargo run --example path`.

use gridkit::path::{Map, Moves, Searcher};
use gridkit::{Grid, Legend, Pos};

const MAP: &str = "...#......\n.#.#.###..\n.#.....#..\n.####..#..\n.......#..";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let legend = Legend::new("#.*".chars().map(|glyph| (glyph, glyph)));
    let mut tiles = Grid::from_ascii(MAP, &legend)?;
    let map = Map::new(tiles.size(), Moves::Eight, |pos| tiles[pos] != '#');

    let mut searcher = Searcher::new();
    let way = searcher.find(&map, Pos::new(0, 0), Pos::new(4, 9)).found().ok_or("no way")?;
    for &pos in way.steps {
        tiles[pos] = '*';
    }
    println!("{}{:.2} tiles", tiles.to_ascii(&legend).unwrap_or_default(), way.cost.tiles());
    Ok(())
}
