//! A guard's cone of sight, a shot, and a way made straight: `cargo run --example lines`.

use gridkit::path::{Map, Moves, Searcher};
use gridkit::{Dir, Grid, Pos, Size, cone_of_sight, sight_line};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = Size::new(9, 24)?;
    let is_wall = |pos: Pos| !size.contains(pos) || (pos.col == 10 && (2..=5).contains(&pos.row));
    let show = |title: &str, marked: &[Pos]| {
        let glyph = |pos: Pos| {
            if marked.contains(&pos) {
                '*'
            } else if is_wall(pos) {
                '#'
            } else {
                '.'
            }
        };
        println!("{title}\n{}", Grid::from_fn(size, glyph));
    };
    let (guard, thief) = (Pos::new(4, 2), Pos::new(2, 22));

    show("The guard sees:", &cone_of_sight(guard, Dir::East, 60, 16, is_wall));

    let flight: Vec<Pos> =
        sight_line(guard, thief, is_wall).take_while(|&pos| !is_wall(pos)).collect();
    show("A shot at the thief ends at the wall:", &flight);

    let (map, mut searcher) = (Map::new(size, Moves::Eight, |pos| !is_wall(pos)), Searcher::new());
    let way = searcher.find(&map, guard, thief).found().ok_or("no way")?;
    show("Walking in straight lines, the guard turns only here:", &map.smooth(&way));
    Ok(())
}
