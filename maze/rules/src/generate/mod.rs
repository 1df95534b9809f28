//! Mazes from a seed.
//!
//! A spanning tree over cells gives one way from start to finish. Gates on that way cut the tree
//! into zones, and each zone holds the key to its own gate. Loops and rooms are then carved only
//! within zones, so no gate can be walked round and no key can be wasted.

mod furnish;

use gridkit::path::DistanceField;
use gridkit::{Dir, Grid, Pos, Rng, Size};

use crate::solver::{Solver, WinDistances};
use crate::{CLASSIC_SIDES, Kinds, Label, Layout, MAX_PLAYERS, Maze, Start, Tile};

pub use furnish::furnish;

/// A solvable maze with four starts, or `None` if a side is not in [`CLASSIC_SIDES`].
pub fn generate(seed: u64, rows: u16, cols: u16, kinds: &Kinds) -> Option<Maze> {
    if !CLASSIC_SIDES.contains(&rows) || !CLASSIC_SIDES.contains(&cols) {
        return None;
    }
    let mut rng = Rng::new(seed);
    // Cells lie on odd rows and columns, with walls between them.
    let odd = |side: u16| usize::from((side - 1) | 1);
    let tree = gridkit::generate::maze(Size::new(odd(rows), odd(cols)).ok()?, &mut rng);
    let mut tiles = tree.map(|&open| if open { Tile::FLOOR } else { Tile::WALL });
    let cells: Vec<Pos> =
        tiles.size().positions().filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1).collect();
    let home = Pos::new(1, 1);

    let area = usize::from(rows) * usize::from(cols);
    let way = place_gates(&mut tiles, home, 2 + area / 600)?;
    let gates: Vec<Pos> = way.iter().copied().filter(|&pos| tiles[pos] == Tile::GATE).collect();
    let zones = zones(&tiles, &way);
    carve_rooms(&mut tiles, &zones, &cells, &mut rng);
    carve_loops(&mut tiles, &zones, &cells, &mut rng);
    for (index, &gate) in gates.iter().enumerate() {
        let entry = index.checked_sub(1).map_or(home, |before| gates[before]);
        place_key(&mut tiles, &zones, index, [entry, gate]);
    }

    let tiles = stretch(&tiles, Size::new(rows.into(), cols.into()).ok()?);
    let starts = place_starts(&tiles, home);
    let look = kinds.looks.first().cloned().unwrap_or_default();
    let layout = Layout {
        tiles: kinds.tiles.clone(),
        guards: kinds.guards.clone(),
        look,
        ..Layout::default()
    };
    Some(Maze {
        title: Label::Random { rows, cols }.to_string(),
        about: Label::Seed(seed).to_string(),
        guards: u8::try_from(area / 300).ok(),
        solution: Solver::new(&tiles).solve(starts.first()?.pos),
        players: Some(1),
        starts,
        ..Maze::new(&format!("random-{seed}"), tiles, layout)
    })
}

fn beyond(cell: Pos, dir: Dir) -> Pos {
    cell.step(dir).step(dir)
}

/// Puts the finish on the farthest cell and gates along the way to it, and returns that way.
fn place_gates(tiles: &mut Grid<Tile>, home: Pos, count: usize) -> Option<Vec<Pos>> {
    let from_home = DistanceField::new(tiles.size(), [home], |pos| tiles[pos] == Tile::FLOOR);
    let (finish, _) = from_home.iter().last()?;
    let mut way = from_home.path_from(finish)?;
    way.reverse();
    tiles[finish] = Tile::FINISH;
    for gate in 1..=count {
        // Odd places on the way lie between two cells, with a wall on either side.
        tiles[way[(way.len() * gate / (count + 1)) | 1]] = Tile::GATE;
    }
    Some(way)
}

/// For each open tile, how many gates lie between it and the start.
fn zones(tiles: &Grid<Tile>, way: &[Pos]) -> Grid<Option<usize>> {
    let mut zones = tiles.map(|_| None);
    let entries = way.windows(2).filter(|pair| tiles[pair[0]] == Tile::GATE).map(|pair| pair[1]);
    for (zone, entry) in way.first().copied().into_iter().chain(entries).enumerate() {
        let inside = DistanceField::new(tiles.size(), [entry], |pos| {
            pos == entry || tiles[pos] == Tile::FLOOR
        });
        inside.iter().for_each(|(pos, _)| zones[pos] = Some(zone));
    }
    zones
}

fn carve_rooms(tiles: &mut Grid<Tile>, zones: &Grid<Option<usize>>, cells: &[Pos], rng: &mut Rng) {
    let mut rooms: Vec<Pos> = Vec::new();
    for attempt in 0..cells.len() / 3 {
        let corner = if attempt == 0 { cells[0] } else { cells[rng.below(cells.len())] };
        let (height, width) =
            *rng.pick(&[(3, 3), (3, 3), (3, 5), (5, 3), (5, 5)]).unwrap_or(&(3, 3));
        let room: Vec<Pos> = (0..height)
            .flat_map(|row| (0..width).map(move |col| corner.offset(row, col)))
            .collect();
        let one_zone = room
            .iter()
            .filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1)
            .all(|&cell| zones.get(cell) == Some(&zones[corner]));
        let apart = rooms
            .iter()
            .all(|other| other.row.abs_diff(corner.row).max(other.col.abs_diff(corner.col)) >= 8);
        if one_zone && apart && zones[corner].is_some() {
            rooms.push(corner);
            for pos in room {
                let is_pillar = height == 5 && width == 5 && pos == corner.offset(2, 2);
                tiles[pos] = if is_pillar { Tile::WALL } else { Tile::FLOOR };
            }
        }
    }
}

/// Opens most dead ends and a few other walls, so that there is a way round a guard.
fn carve_loops(tiles: &mut Grid<Tile>, zones: &Grid<Option<usize>>, cells: &[Pos], rng: &mut Rng) {
    for &cell in cells {
        let walls: Vec<Dir> =
            Dir::ALL.into_iter().filter(|&dir| tiles[cell.step(dir)] == Tile::WALL).collect();
        let odds = if walls.len() == 3 { 70 } else { 10 };
        let inner: Vec<Dir> = walls
            .into_iter()
            .filter(|&dir| {
                zones[cell].is_some() && zones.get(beyond(cell, dir)) == Some(&zones[cell])
            })
            .collect();
        if let Some(&dir) = rng.pick(&inner).filter(|_| rng.percent(odds)) {
            tiles[cell.step(dir)] = Tile::FLOOR;
        }
    }
}

/// Puts a zone's key where fetching it is the longest detour between the zone's two ends.
fn place_key(tiles: &mut Grid<Tile>, zones: &Grid<Option<usize>>, zone: usize, ends: [Pos; 2]) {
    let fields = ends.map(|end| {
        DistanceField::new(tiles.size(), [end], |pos| pos == end || tiles[pos] == Tile::FLOOR)
    });
    let detour = |pos: &Pos| fields.each_ref().map(|field| field.get(*pos).unwrap_or(0));
    let best = zones.find(Some(zone)).filter(|pos| *pos != ends[0]).max_by_key(|pos| {
        let [from_entry, from_gate] = detour(pos);
        (from_entry + from_gate, from_entry.min(from_gate))
    });
    if let Some(pos) = best {
        tiles[pos] = Tile::KEY;
    }
}

/// Grows an odd side to an even one by doubling a row or column of cells into a wide hall.
fn stretch(tiles: &Grid<Tile>, size: Size) -> Grid<Tile> {
    let source = |at: i32, have: u16, want: u16| {
        let doubled = i32::from(have / 2) | 1;
        if want > have && at > doubled { (at - 1, at == doubled + 1) } else { (at, false) }
    };
    Grid::from_fn(size, |pos| {
        let (row, row_is_copy) = source(pos.row, tiles.size().rows(), size.rows());
        let (col, col_is_copy) = source(pos.col, tiles.size().cols(), size.cols());
        match tiles[Pos::new(row, col)] {
            Tile::GATE if row_is_copy || col_is_copy => Tile::WALL,
            Tile::KEY | Tile::FINISH if row_is_copy || col_is_copy => Tile::FLOOR,
            tile => tile,
        }
    })
}

/// Four tiles near `home` that are as equally far from winning as any.
fn place_starts(tiles: &Grid<Tile>, home: Pos) -> Vec<Start> {
    let distances = WinDistances::new(tiles);
    let around = DistanceField::new(tiles.size(), [home], |pos| tiles[pos].is_free());
    let mut near: Vec<(u32, Pos)> = (around.iter())
        .filter(|&(pos, _)| tiles[pos] == Tile::FLOOR)
        .filter_map(|(pos, _)| Some((distances.get(pos)?, pos)))
        .take(16)
        .collect();
    near.sort_unstable_by(|one, other| other.cmp(one));
    let best = near.windows(MAX_PLAYERS).min_by_key(|four| four[0].0 - four[MAX_PLAYERS - 1].0);
    best.unwrap_or(&near).iter().map(|&(_, pos)| Start::looking_out(tiles, pos)).collect()
}
