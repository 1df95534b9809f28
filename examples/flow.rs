//! One field leads every walker home, and is mended when a tile changes: `cargo run --example flow`.

use gridkit::path::{FlowField, Map, Moves};
use gridkit::{Dir, Grid, Legend, Pos};

const MAP: &str = "
.....#......
.~~~.#.###..
.~~~........
.~~~.#.###..
.....#......";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A tile's weight is what it costs to enter: 0 is a wall, and swamp is worth a detour.
    let weights = Grid::from_ascii(MAP, &Legend::new([('#', 0_u8), ('.', 1), ('~', 5)]))?;
    let mut map = Map::new(weights.size(), Moves::Four, |pos| weights[pos]);
    let (walker, home) = (Pos::new(2, 0), Pos::new(2, 11));
    let mut field = FlowField::new(&map, [home]);
    show(&map, &field);

    println!("A wall on any of these would cut the walker off:");
    for pos in map.chokepoints(&[walker], &[home]) {
        println!("  {pos}");
    }

    let wall = Pos::new(2, 8);
    map.set(wall, false);
    field.repair(&map, [wall]);
    println!("\nWith a wall at {wall}:");
    show(&map, &field);
    Ok(())
}

fn show(map: &Map, field: &FlowField) {
    let arrows = Grid::from_fn(map.size(), |pos| {
        match field.next(map, pos).and_then(|next| pos.dir_to(next)) {
            Some(Dir::North) => '↑',
            Some(Dir::East) => '→',
            Some(Dir::South) => '↓',
            Some(Dir::West) => '←',
            None if map.is_open(pos) => '⌂',
            None => '█',
        }
    });
    arrows.rows().for_each(|row| println!("{}", String::from_iter(row)));
    println!();
}
