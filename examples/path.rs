//! From an ASCII map to a shortest way: `cargo run --example path`.

use gridkit::{Grid, Legend, path};

const MAP: &str = "
S..#......
.#.#.####.
.#...#...#
.#####.#..
.......#.G";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let legend = Legend::new("#.SG*".chars().map(|glyph| (glyph, glyph)));
    let mut map = Grid::from_ascii(MAP, &legend)?;
    let start = map.find('S').next().ok_or("no start")?;
    let goal = map.find('G').next().ok_or("no goal")?;

    let way = path::astar(map.size(), start, goal, |pos| map[pos] != '#').ok_or("no way")?;
    for &pos in &way[1..way.len() - 1] {
        map[pos] = '*';
    }
    println!("{}{} steps", map.to_ascii(&legend).unwrap_or_default(), way.len() - 1);
    Ok(())
}
