//! What a turn-based game asks: where a unit can go, how it gets within range past a crowd, and
//! what a large one does: `cargo run --example tactics`.

use gridkit::path::{Cost, Goal, Map, Moves, Searcher};
use gridkit::{Grid, Legend, Pos};

const MAP: &str = "
......#.........
..~~..#....###..
..~~.......#T#..
......#....###..
......#.........
................
................";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tiles = Grid::from_ascii(MAP, &Legend::new("#.~T".chars().map(|glyph| (glyph, glyph))))?;
    let weight = |pos: Pos| match tiles[pos] {
        '#' => 0_u8,
        '~' => 3,
        _ => 1,
    };
    let (map, mut searcher) = (Map::new(tiles.size(), Moves::Eight, weight), Searcher::new());
    let (hero, friend, treasure) = (Pos::new(0, 4), Pos::new(2, 6), Pos::new(2, 12));
    let show = |title: &str, marked: &[Pos]| {
        println!(
            "{title}\n{}",
            Grid::from_fn(tiles.size(), |pos| if marked.contains(&pos) { '*' } else { tiles[pos] })
        );
    };

    let range = searcher.range(&map, hero, Cost::steps(4));
    show("Four steps reach:", &range.iter().map(|(pos, _)| pos).collect::<Vec<_>>());

    let way = searcher.find_nearest(&map, hero, treasure).found().ok_or("no way")?;
    show("The treasure is walled in, so this is as near as it gets:", &way);

    let query = searcher.query(&map).occupied(|pos| pos == friend);
    let way = query.find(hero, Goal::within(treasure, 4)).found().ok_or("no way")?;
    show("Within bowshot of it, while a friend stands in the door:", &way);

    let way = searcher.query(&map).size(2).find(hero, Pos::new(0, 8)).found().ok_or("no way")?;
    show("An ogre of 2 by 2 tiles is too wide for the door. Its top left tile goes:", &way);
    Ok(())
}
