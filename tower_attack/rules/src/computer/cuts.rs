//! Narrow places that a few walls would close, sending attackers a longer way.

use gridkit::path::FlowField;
use gridkit::{Dir, Pos, Rng};

use crate::{Game, Movement};

/// The widest passage that is worth closing, in tiles.
const WIDEST: usize = 3;
/// How many cuts are tried for each one that is chosen.
const TRIED: usize = 10;

/// The tiles across a passage.
pub(super) type Cut = Vec<Pos>;

/// A cut across today's routes that leaves every entrance a way. It is the best of a few at
/// lengthening the routes, so repeated calls differ.
pub(super) fn choose(game: &Game, rng: &mut Rng, work: &mut usize) -> Option<Cut> {
    let (starts, goals) = (game.starts(), game.level().goals());
    let (map, _) = game.routes(Movement::Walk).trial();
    let across = |pos: Pos, dir: Dir| {
        let run = |dir: Dir| {
            std::iter::successors(Some(pos.step(dir)), move |pos| Some(pos.step(dir)))
                .take_while(|&pos| map.is_open(pos))
                .take(WIDEST)
        };
        let mut cut: Cut = run(dir).chain([pos]).chain(run(dir.opposite())).collect();
        cut.sort_unstable();
        (cut.len() <= WIDEST && cut.iter().all(|&pos| game.is_plot(pos))).then_some(cut)
    };
    let trails = starts.iter().flat_map(|&start| game.shortest_route(start));
    let mut cuts: Vec<Cut> = trails
        .flat_map(|pos| [across(pos, Dir::North), across(pos, Dir::East)])
        .flatten()
        .collect();
    cuts.sort_unstable();
    cuts.dedup();
    rng.shuffle(&mut cuts);
    let length = |cut: Cut| {
        let mut map = map.clone();
        for &pos in &cut {
            map.set(pos, false);
        }
        *work += map.size().area() / 2;
        let field = FlowField::new(&map, goals.iter().copied());
        let steps: Vec<u32> =
            starts.iter().map(|&start| field.distance(start)).collect::<Option<_>>()?;
        // The attacker picks the entrance, so the shortest route counts most.
        let worth = steps.iter().min()? * 3 + steps.iter().sum::<u32>();
        Some((worth, std::cmp::Reverse(cut.len()), cut))
    };
    cuts.into_iter().take(TRIED).filter_map(length).max().map(|best| best.2)
}
