//! Two floors side by side in one map, with stairs, a trapdoor and a one-way door:
//! `cargo run --example links`.

use gridkit::path::{Cost, Map, Moves, Regions, Searcher};
use gridkit::{Pos, Size};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // One row: the cellar is columns 0 to 9, and the hall is 11 to 20.
    let mut map = Map::new(Size::new(1, 21)?, Moves::Four, |pos| pos.col != 10);
    let at = |col: i32| Pos::new(0, col);
    map.link_both_ways(at(0), at(11), Cost::steps(3));
    map.link(at(18), at(7), Cost::steps(1));

    let mut searcher = Searcher::new();
    for (title, from, to) in [("Down the trapdoor", 20, 9), ("Up the stairs", 9, 20)] {
        let way = searcher.find(&map, at(from), at(to)).found().ok_or("no way")?;
        println!(
            "{title}, for {}: {:?}",
            way.cost,
            way.iter().map(|pos| pos.col).collect::<Vec<_>>()
        );
    }

    println!("Tiles that all reach each other: {:?}", Regions::of(&map).areas());
    map.forbid(at(5), at(4));
    println!("With a door that shuts behind you in the cellar: {:?}", Regions::of(&map).areas());
    Ok(())
}
