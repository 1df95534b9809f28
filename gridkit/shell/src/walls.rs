//! Floors that vary, and walls that join their neighbours and show a front face.

use gridkit::{Dir, Pos, Rng};

use crate::Layers;

/// The pictures of one tile of floor or wall, from a set in `art/` with these names:
///
/// | Pictures | Where |
/// |---|---|
/// | `floor_0` to `floor_3`, `decor_0` to `decor_3` | floor, and now and then on top of it |
/// | `shadow_north`, `shadow_west`, `shadow_corner` | floor with a wall on that side |
/// | `wall_top_0` to `wall_top_2` | every wall |
/// | `wall_front_0` to `wall_front_2` | a wall with none to its south |
/// | `wall_edge_north`, `wall_edge_west`, `wall_edge_east` | a wall with none on that side |
/// | `wall_join_west`, `wall_join_east` | a wall beside another's front |
///
/// The variants are seeded by the place, so they never change.
pub fn ground_layers(pos: Pos, is_wall: impl Fn(Pos) -> bool) -> Layers {
    let mut rng =
        Rng::new(u64::from(pos.row.unsigned_abs()) << 16 | u64::from(pos.col.unsigned_abs()));
    let wall = |dir: Dir| is_wall(pos.step(dir));
    let has_front = |pos: Pos| is_wall(pos) && !is_wall(pos.step(Dir::South));
    let mut layers = Layers::new();
    let mut add = |wanted: bool, name: &str| layers.extend(wanted.then(|| format!("art/{name}")));
    if is_wall(pos) {
        add(true, &format!("wall_top_{}", rng.below(3)));
        add(has_front(pos), &format!("wall_front_{}", [0, 0, 0, 1, 1, 2][rng.below(6)]));
        add(!wall(Dir::North), "wall_edge_north");
        for dir in [Dir::West, Dir::East] {
            add(!wall(dir), &format!("wall_edge_{dir}"));
            add(!has_front(pos) && has_front(pos.step(dir)), &format!("wall_join_{dir}"));
        }
    } else {
        add(true, &format!("floor_{}", rng.below(4)));
        add(rng.percent(15), &format!("decor_{}", rng.below(4)));
        add(wall(Dir::North), "shadow_north");
        add(wall(Dir::West), "shadow_west");
        add(!wall(Dir::North) && !wall(Dir::West) && is_wall(pos.offset(-1, -1)), "shadow_corner");
    }
    layers
}
