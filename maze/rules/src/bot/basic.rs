//! Where a bot wants to go next in a maze of only the basic tiles.

use gridkit::path::DistanceField;
use gridkit::{Grid, Pos};

use super::Skill;
use crate::solver::{Solver, Winnability, winnability};
use crate::{Tile, View};

/// How many steps short of a locked gate a bot waits for it to be opened.
const WAITING_DISTANCE: usize = 3;

/// Remembers the last answer, which holds until the map or the keys in hand change.
#[derive(Clone, Debug, Default)]
pub(super) struct Targets {
    planned: Option<(Grid<Option<Tile>>, u16, Pos)>,
}

impl Targets {
    /// The key to take, the gate to open, or the tile to reach.
    pub fn next(&mut self, view: &View, pos: Pos, keys: u16, skill: Skill) -> Pos {
        match &self.planned {
            Some((tiles, held, goal))
                if *tiles == view.tiles
                    && *held == keys
                    && pos.manhattan(*goal) > 1
                    && is_open_to(view, pos, *goal) =>
            {
                *goal
            }
            _ => {
                let goal = plan(view, pos, keys, skill);
                self.planned = Some((view.tiles.clone(), keys, goal));
                goal
            }
        }
    }
}

/// False after a respawn on the wrong side of a gate.
fn is_open_to(view: &View, pos: Pos, goal: Pos) -> bool {
    let open = |at: Pos| [pos, goal].contains(&at) || view.tiles[at].is_some_and(Tile::is_free);
    gridkit::path::astar(view.tiles.size(), pos, goal, open).is_some()
}

fn plan(view: &View, pos: Pos, keys: u16, skill: Skill) -> Pos {
    let tiles = view.tiles.map(|tile| tile.unwrap_or(Tile::WALL));
    let reach = DistanceField::new(tiles.size(), [pos], |at| at == pos || tiles[at].is_free());
    let nearest_beside = |wanted: Option<Tile>| {
        reach.iter().find_map(|(from, _)| {
            let found = from
                .neighbours()
                .into_iter()
                .find(|&next| view.tiles.get(next) == Some(&wanted))?;
            Some((from, found))
        })
    };
    let nearest = |tile: Tile| nearest_beside(Some(tile)).map(|(_, found)| found);

    if let Winnability::Winnable(gate) = winnability(&tiles, &[(pos, keys)]) {
        let shortest =
            || (skill == Skill::Strong).then(|| Solver::new(&tiles).first_target(pos, keys))?;
        let plain = || match gate {
            None => nearest(Tile::FINISH),
            Some(_) if keys == 0 => nearest(Tile::KEY),
            gate => gate,
        };
        if let Some(goal) = shortest().or_else(plain) {
            return goal;
        }
    }
    let explore = || nearest_beside(None).map(|(from, _)| from);
    let try_a_gate = || nearest(Tile::GATE).filter(|_| keys > 0);
    // Another player holds the keys: wait near where the way on will open. Bots that jostled for
    // the very tile would keep the key from the gate.
    let wait = || {
        let unlocked = DistanceField::new(tiles.size(), tiles.find(Tile::FINISH), |pos| {
            tiles[pos] != Tile::WALL
        });
        let (_, spot) =
            reach.iter().filter_map(|(pos, _)| Some((unlocked.get(pos)?, pos))).min()?;
        let way = reach.path_from(spot)?;
        way.get(WAITING_DISTANCE).copied().filter(|_| way.len() > 2 * WAITING_DISTANCE)
    };
    nearest(Tile::KEY).or_else(explore).or_else(try_a_gate).or_else(wait).unwrap_or(pos)
}
