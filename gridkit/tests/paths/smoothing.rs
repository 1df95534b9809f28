use gridkit::path::Searcher;

use super::*;

/// Whether the line between two centres comes to a tile, by trying many points of it. A point is
/// in the tiles whose centres are nearest, and one on an edge or a corner is in all of them.
fn touched(moves: Moves, from: Pos, to: Pos) -> Vec<Pos> {
    let (rows, cols) = <(i32, i32)>::from(to - from);
    let count = i64::from(6 * rows.abs().max(1) * cols.abs().max(1)).min(3000);
    let mut tiles = Vec::new();
    for point in (0..=count).map(|at| (at * i64::from(rows), at * i64::from(cols))) {
        let distance = |tile: &Pos| {
            let (rows, cols) =
                (i64::from(tile.row) * count - point.0, i64::from(tile.col) * count - point.1);
            rows * rows + cols * cols + if moves == Moves::Six { rows * cols } else { 0 }
        };
        let near =
            Pos::new((point.0 / count).try_into().unwrap(), (point.1 / count).try_into().unwrap());
        let least = block(near).map(|tile| distance(&tile)).min();
        tiles.extend(
            block(near).filter(|tile| Some(distance(tile)) == least).map(|tile| from + tile),
        );
    }
    tiles
}

proptest! {
    #[test]
    fn a_smoothed_way_touches_no_wall_and_nothing_heavier_and_keeps_its_links(mut ground in any_ground()) {
        let (map, mut searcher) = (ground.map(), Searcher::new());
        let Some(way) = searcher.find_nearest(&map, ground.any_tile(), ground.any_tile()).found() else { return Ok(()) };
        let turns: Vec<usize> = map.smooth(&way).iter().map(|turn| way.iter().position(|pos| pos == turn).unwrap()).collect();
        prop_assert!(turns.is_sorted() && (turns[0], turns[turns.len() - 1]) == (0, way.len() - 1));
        for stretch in turns.windows(2).map(|pair| &way[pair[0]..=pair[1]]).filter(|stretch| stretch.len() > 2) {
            let (from, to) = (stretch[0], stretch[stretch.len() - 1]);
            let lightest = stretch[1..].iter().map(|&pos| ground.weights[pos]).min().unwrap();
            prop_assert!(stretch.windows(2).all(|pair| ground.moves.steps_between(pair[0], pair[1]) == 1));
            for pos in touched(ground.moves, from, to) {
                prop_assert!(ground.is_open(pos) && (pos == from || ground.weights[pos] <= lightest), "{from} to {to} at {pos}");
            }
        }
    }
}

#[test]
fn a_way_round_a_pillar_turns_only_beside_it() {
    let map = Map::new(Size::new(5, 13).unwrap(), Moves::Eight, |pos| pos.col != 6 || pos.row < 2);
    let way = Searcher::new().find(&map, Pos::new(3, 0), Pos::new(3, 12)).found().unwrap().to_vec();
    assert!((3..=4).contains(&map.smooth(&way).len()));
    assert_eq!((map.smooth(&[]), map.smooth(&way[..1])), (vec![], vec![way[0]]));
}
