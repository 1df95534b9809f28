//! Meadow, roads, river and woods.

use bevy::prelude::*;
use card_rts_rules::Tile;
use gridkit::{Dir, Grid, Pos, Rng, Size};
use gridkit_shell::prelude::*;

use super::layout::{Layout, RIVER, stand};

/// Tiles of woods around the towns.
pub const MARGIN: u8 = 6;

/// A number below `bound` that is always the same for one tile.
fn vary(pos: Pos, salt: u64, bound: usize) -> usize {
    Rng::new(
        (u64::from(pos.row.cast_unsigned()) << 32 | u64::from(pos.col.cast_unsigned()))
            ^ salt << 20,
    )
    .below(bound)
}

/// The tiles of the towns, the river and the woods.
fn extent(layout: &Layout) -> Size {
    let outer = |inner: i32| (inner + i32::from(MARGIN) * 2).unsigned_abs() as usize;
    Size::new(outer(layout.rows()), outer(layout.cols())).expect("a layout bounds its towns")
}

pub fn board(layout: &Layout) -> Board {
    let margin = i32::from(MARGIN);
    Board::with_scenery(
        Grid::from_fn(extent(layout), |pos| layers(layout, pos.offset(-margin, -margin))),
        MARGIN,
    )
}

pub fn spawn_scenery(_: On<Add, Layout>, mut spawner: BoardSpawner, layout: Single<&Layout>) {
    let (layout, margin) = (*layout, i32::from(MARGIN));
    let places = extent(layout).positions().map(|pos| pos.offset(-margin, -margin));
    for pos in places.filter(|&pos| !is_water(layout, pos)) {
        let tree = format!("art/tree_{}", vary(pos, 1, 3));
        let sway = Vec2::new(vary(pos, 2, 9) as f32 - 4.0, vary(pos, 3, 9) as f32 - 4.0) * 0.05;
        // The woods thicken away from the towns, and leave the banks and the nearest roofs clear.
        let distance =
            (-pos.row).max(pos.row - layout.rows()).max(-pos.col).max(pos.col + 1 - layout.cols());
        let is_by_water = pos.neighbours().iter().any(|&next| is_water(layout, next));
        match layout.tile(pos) {
            Some((Tile::Keep, side)) => {
                stand(&mut spawner, &format!("art/keep_{side}"), 1.9, centre_of(pos));
            }
            Some((Tile::Gate, side)) => {
                let sprite = Sprite { flip_x: side == 1, ..spawner.sprite("art/gate", 1.0) };
                spawner.spawn((sprite, Transform::from_translation(centre_of(pos).extend(1.0))));
            }
            Some((Tile::Tree, _)) => _ = stand(&mut spawner, &tree, 1.25, centre_of(pos) + sway),
            None if !is_by_water
                && i32::try_from(vary(pos, 4, 10)).is_ok_and(|roll| roll < 1 + distance * 2) =>
            {
                _ = stand(&mut spawner, &tree, 1.3, centre_of(pos) + sway);
            }
            _ => {}
        }
    }
}

fn is_water(layout: &Layout, pos: Pos) -> bool {
    (0..RIVER).contains(&(pos.col - layout.town_cols()))
}

fn is_paved(layout: &Layout, pos: Pos) -> bool {
    matches!(layout.tile(pos), Some((Tile::Road | Tile::Keep | Tile::Gate, _)))
        || (is_water(layout, pos) && pos.row == layout.gate(0).row)
}

fn layers(layout: &Layout, pos: Pos) -> Layers {
    let mut names = Vec::new();
    if is_water(layout, pos) {
        names.push(format!("water_{}", vary(pos, 0, 3)));
        names.extend(
            [Dir::West, Dir::East]
                .into_iter()
                .filter(|&dir| !is_water(layout, pos.step(dir)))
                .map(|dir| format!("bank_{dir}")),
        );
        names.extend(is_paved(layout, pos).then(|| "bridge".to_owned()));
    } else {
        names.push(format!("grass_{}", vary(pos, 0, 4)));
        match layout.tile(pos).map(|tile| tile.0) {
            Some(Tile::Plot) => names.push("plot".to_owned()),
            Some(Tile::Wall) => names.push("palisade".to_owned()),
            Some(Tile::Road | Tile::Keep | Tile::Gate) => {
                names.push("road_centre".to_owned());
                names.extend(
                    Dir::ALL
                        .into_iter()
                        .filter(|&dir| is_paved(layout, pos.step(dir)))
                        .map(|dir| format!("road_{dir}")),
                );
            }
            Some(Tile::Meadow) | None if vary(pos, 5, 4) == 0 => {
                names.push(format!("decor_{}", vary(pos, 6, 4)));
            }
            _ => {}
        }
    }
    names.into_iter().map(|name| format!("art/{name}")).collect()
}
