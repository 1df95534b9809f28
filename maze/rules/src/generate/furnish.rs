//! Special tiles and posted guards for a generated maze.
//!
//! Kinds are chosen by their traits, so a mod's are used too. Each addition is kept only if the
//! maze can still be solved, and none of them is one-way across the only route.

use std::sync::Arc;

use gridkit::path::DistanceField;
use gridkit::{Dir, Pos, Rng};

use crate::solver::assess;
use crate::{Kinds, Maze, Movement, Solution, Tile, Traits, format};

/// The steps around the starts that are left as they are.
const CLEAR: u32 = 4;

type Addition = fn(&mut Furnisher, &mut Maze) -> Option<()>;

struct Furnisher {
    rng: Rng,
    /// The shortest way through the maze as it is so far.
    route: Vec<Pos>,
    from_starts: DistanceField,
}

/// A [generated](crate::generate) maze with a look and a few kinds of special tile, chosen by `seed`.
pub fn furnish(mut maze: Maze, seed: u64, kinds: &Kinds) -> Maze {
    let from_starts =
        DistanceField::new(maze.tiles.size(), maze.origins(), |pos| maze.tiles[pos] != Tile::WALL);
    let route = maze.routes().into_iter().next().unwrap_or_default();
    let mut furnisher = Furnisher { rng: Rng::new(!seed), route, from_starts };
    let layout = Arc::make_mut(&mut maze.layout);
    layout.has_special_tiles = true;
    if !kinds.looks.is_empty() {
        layout.look.clone_from(&kinds.looks[furnisher.rng.below(kinds.looks.len())]);
    }
    let mut additions: [Addition; 8] =
        [colour_keys, lever, crate_on_plate, gems, teleporters, slides, spikes, patrol];
    furnisher.rng.shuffle(&mut additions);
    for addition in additions.into_iter().take(5) {
        let mut next = maze.clone();
        if addition(&mut furnisher, &mut next).is_some() {
            Arc::make_mut(&mut next.wiring).links.sort_unstable();
            let verdict = assess(&next);
            if matches!(verdict.solution, Solution::Steps(_)) && verdict.hopeless.is_empty() {
                maze = Maze { solution: verdict.solution, ..next };
            }
        }
    }
    Arc::make_mut(&mut maze.layout).has_special_tiles =
        !maze.tiles.tiles().iter().all(|tile| tile.is_basic());
    maze
}

impl Furnisher {
    /// One of the kinds that a map can have, and whose traits are wanted.
    fn kind(&mut self, maze: &Maze, is_wanted: impl Fn(&Traits) -> bool) -> Option<Tile> {
        let set = &maze.layout.tiles;
        let kinds = set.iter().filter(|(tile, kind)| !tile.is_basic() && kind.glyph.is_some());
        let kinds: Vec<Tile> =
            kinds.map(|kind| kind.0).filter(|&tile| is_wanted(set.traits(tile))).collect();
        self.pick(&kinds).map(|kind| set.placed(kind))
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.first().and_then(|_| self.rng.pick(items)).copied()
    }

    fn is_free(&self, maze: &Maze, pos: Pos) -> bool {
        maze.tiles.get(pos) == Some(&Tile::FLOOR)
            && self.from_starts.get(pos).is_some_and(|steps| steps > CLEAR)
            && maze.wiring.posts.iter().all(|post| !post.tour.contains(&pos))
    }

    /// Free tiles with walls on three sides, in a random order.
    fn dead_ends(&mut self, maze: &Maze) -> Vec<Pos> {
        let is_end = |&pos: &Pos| self.is_free(maze, pos) && exits(maze, pos) == 1;
        let mut ends: Vec<Pos> = maze.tiles.size().positions().filter(is_end).collect();
        self.rng.shuffle(&mut ends);
        ends
    }

    /// Free tiles of the route in a straight corridor, and the way that it runs.
    fn corridor(&mut self, maze: &Maze, length: usize) -> Option<(Vec<Pos>, Dir)> {
        let is_corridor = |tiles: &&[Pos]| {
            tiles.iter().all(|&pos| self.is_free(maze, pos))
                && tiles[1..=length].iter().all(|&pos| exits(maze, pos) == 2)
                && tiles.windows(2).all(|pair| pair[0].dir_to(pair[1]) == tiles[0].dir_to(tiles[1]))
        };
        let found: Vec<Vec<Pos>> =
            self.route.windows(length + 2).filter(is_corridor).map(<[Pos]>::to_vec).collect();
        let tiles = found.first().and_then(|_| self.rng.pick(&found))?;
        Some((tiles[1..=length].to_vec(), tiles[0].dir_to(tiles[1])?))
    }

    /// A plain gate, the key for it, and the tiles from which both can be got at.
    fn gate_and_key(&mut self, maze: &Maze) -> Option<(Pos, Pos, DistanceField)> {
        let gates: Vec<usize> = (1..self.route.len())
            .filter(|&index| maze.tiles[self.route[index]] == Tile::GATE)
            .collect();
        let index = self.pick(&gates)?;
        let set = &maze.layout.tiles;
        let is_inside = |pos: Pos| {
            !(set.is_wall(maze.tiles[pos])
                || set.traits(maze.tiles[pos]).door
                || set.traits(maze.tiles[pos]).lock.is_some())
        };
        let zone = DistanceField::new(maze.tiles.size(), [self.route[index - 1]], is_inside);
        let key = zone.iter().map(|found| found.0).find(|&pos| maze.tiles[pos] == Tile::KEY)?;
        Some((self.route[index], key, zone))
    }
}

fn exits(maze: &Maze, pos: Pos) -> usize {
    pos.neighbours()
        .iter()
        .filter(|&&next| maze.tiles.get(next).is_some_and(|&tile| tile != Tile::WALL))
        .count()
}

fn is_plain_door(traits: &Traits) -> bool {
    traits.door && !traits.starts_open
}

fn colour_keys(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    let (gate, key, _) = furnisher.gate_and_key(maze)?;
    let lock = furnisher.kind(maze, |traits| traits.lock.is_some())?;
    let colour = maze
        .layout
        .tiles
        .traits(lock)
        .lock
        .filter(|&key| maze.layout.tiles.glyph(key).is_some())?;
    (maze.tiles[gate], maze.tiles[key]) = (lock, colour);
    Some(())
}

/// A door in place of a gate, with its lever in a wall beside where the key was.
fn lever(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    let (gate, key, _) = furnisher.gate_and_key(maze)?;
    let lever = key
        .neighbours()
        .into_iter()
        .find(|&pos| maze.tiles[pos] == Tile::WALL && exits(maze, pos) == 1)?;
    maze.tiles[lever] = furnisher.kind(maze, |traits| traits.lever)?;
    (maze.tiles[gate], maze.tiles[key]) = (furnisher.kind(maze, is_plain_door)?, Tile::FLOOR);
    Arc::make_mut(&mut maze.wiring).links.push((lever, gate));
    Some(())
}

/// A door in place of a gate, with its plate in a dead end and a crate that can go nowhere else.
fn crate_on_plate(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    let (gate, key, zone) = furnisher.gate_and_key(maze)?;
    let (plate, before) = furnisher
        .dead_ends(maze)
        .into_iter()
        .filter(|&pos| zone.get(pos).is_some())
        .find_map(|end| {
            let dir = Dir::ALL.into_iter().find(|&dir| furnisher.is_free(maze, end.step(dir)))?;
            let before = end.step(dir);
            (exits(maze, before) == 2 && maze.tiles[before.step(dir)] == Tile::FLOOR)
                .then_some((end, before))
        })?;
    maze.tiles[plate] = furnisher.kind(maze, |traits| traits.plate)?;
    maze.tiles[before] = furnisher.kind(maze, |traits| traits.pushable)?;
    (maze.tiles[gate], maze.tiles[key]) = (furnisher.kind(maze, is_plain_door)?, Tile::FLOOR);
    Arc::make_mut(&mut maze.wiring).links.push((plate, gate));
    Some(())
}

fn gems(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    let gem = furnisher.kind(maze, |traits| traits.gem)?;
    let mut ends = furnisher.dead_ends(maze);
    ends.truncate(3);
    for &pos in &ends {
        maze.tiles[pos] = gem;
    }
    Arc::make_mut(&mut maze.layout).gems = ends.len().try_into().ok()?;
    Some(())
}

/// A pair in two dead ends before the same gate, as a short cut.
fn teleporters(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    let (_, _, zone) = furnisher.gate_and_key(maze)?;
    let mut ends = furnisher.dead_ends(maze);
    ends.retain(|&pos| zone.get(pos).is_some());
    ends.sort_by_key(|&pos| zone.get(pos));
    let (near, far) =
        ends.first().copied().zip(ends.last().copied()).filter(|(near, far)| near != far)?;
    let teleporter = furnisher.kind(maze, |traits| traits.teleport.is_some())?;
    (maze.tiles[near], maze.tiles[far]) = (teleporter, teleporter);
    Arc::make_mut(&mut maze.wiring).links.extend([(near, far), (far, near)]);
    Some(())
}

/// Ice in corridors; and a conveyor or a one-way door where there is another way back.
fn slides(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    for _ in 0..5 {
        let Some((tiles, dir)) = furnisher.corridor(maze, 3) else { break };
        let (before, beyond) = (tiles[0].step(dir.opposite()), tiles[2].step(dir));
        let is_open =
            |pos: Pos| !tiles.contains(&pos) && maze.layout.tiles.is_calm(maze.tiles[pos]);
        let has_way_back =
            gridkit::path::astar(maze.tiles.size(), beyond, before, is_open).is_some();
        let is_wanted = |traits: &Traits| {
            traits.deadly == 0
                && !traits.solid
                && if has_way_back {
                    traits.direction() == Some(dir)
                } else {
                    traits.slippery && traits.direction().is_none()
                }
        };
        let kind = furnisher.kind(maze, is_wanted)?;
        let count = if maze.layout.tiles.traits(kind).one_way.is_some() { 1 } else { tiles.len() };
        tiles[..count].iter().for_each(|&pos| maze.tiles[pos] = kind);
    }
    Some(())
}

fn spikes(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    for _ in 0..4 {
        let Some((tiles, _)) = furnisher.corridor(maze, 1) else { break };
        maze.tiles[tiles[0]] = furnisher.kind(maze, Traits::has_cycle)?;
    }
    Some(())
}

/// A guard that walks round a block of wall, so that it can be followed.
fn patrol(furnisher: &mut Furnisher, maze: &mut Maze) -> Option<()> {
    let kind = maze.layout.guards.iter().position(|kind| kind.movement == Movement::Patrol)?;
    let ring = |corner: Pos, (rows, cols): (i32, i32)| {
        [corner.offset(0, cols), corner.offset(rows, cols), corner.offset(rows, 0), corner]
    };
    let is_clear = |&(corner, (rows, cols)): &(Pos, (i32, i32))| {
        let across = (0..=cols).flat_map(|col| [corner.offset(0, col), corner.offset(rows, col)]);
        let mut sides = across
            .chain((0..=rows).flat_map(|row| [corner.offset(row, 0), corner.offset(row, cols)]));
        sides.all(|pos| furnisher.is_free(maze, pos))
    };
    let rings = furnisher
        .route
        .iter()
        .flat_map(|&corner| [(2, 4), (4, 2), (4, 4)].map(|size| (corner, size)));
    let rings: Vec<_> = rings.filter(is_clear).collect();
    let (corner, size) = furnisher.pick(&rings)?;
    let post = format::post(maze, kind.try_into().ok()?, corner, &ring(corner, size)).ok()?;
    Arc::make_mut(&mut maze.wiring).posts.push(post);
    Some(())
}
