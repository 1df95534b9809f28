//! Whether the finish can be reached at all, however long it takes.
//!
//! Only the choice of gates matters for that, so this searches sets of opened gates between
//! regions, and is far cheaper than the shortest way.

use std::collections::{BTreeSet, VecDeque};

use gridkit::{Grid, Pos};

use crate::Tile;

/// How many areas a search may visit, summed over the sets of gates that it tries: when a file is
/// loaded, and during play, where every game on the server waits for it.
const LOAD_BUDGET: usize = 400_000;
const PLAY_BUDGET: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Somebody can win, and opening this gate, if any is needed, keeps it so.
    Winnable(Option<Pos>),
    Hopeless,
    Unknown,
}

impl Outlook {
    pub fn is_hopeless(self) -> bool {
        self == Self::Hopeless
    }
}

/// A stretch of open ground with its keys, one gate, or the finish.
#[derive(Default)]
struct Area {
    gate: Option<Pos>,
    /// Those lying here, and those held by the players here.
    keys: usize,
    has_player: bool,
    neighbours: BTreeSet<usize>,
    /// The fewest gates from here to the finish, this one included.
    toll: Option<usize>,
}

/// The outlook for `players`, each a tile and the keys held. Players who can meet share keys.
pub(crate) fn outlook(tiles: &Grid<Tile>, players: &[(Pos, u16)]) -> Outlook {
    search(&map_areas(tiles, players).0, PLAY_BUDGET)
}

/// The outlook of one player with no keys, searched as far as loading a file allows.
pub(crate) fn thorough_outlook(tiles: &Grid<Tile>, start: Pos) -> Outlook {
    search(&map_areas(tiles, &[(start, 0)]).0, LOAD_BUDGET)
}

/// For each tile, whether a lone player there with no keys surely cannot win.
pub(super) fn hopeless_tiles(tiles: &Grid<Tile>) -> Grid<bool> {
    let (mut areas, area_of) = map_areas(tiles, &[]);
    let budget = PLAY_BUDGET * 5 / areas.iter().filter(|area| area.keys > 0).count().max(5);
    let count = areas.len();
    let verdict = |index: usize| {
        if areas[index].keys == 0 {
            return areas[index].toll != Some(0);
        }
        areas[index].has_player = true;
        let hopeless = search(&areas, budget).is_hopeless();
        areas[index].has_player = false;
        hopeless
    };
    let hopeless: Vec<bool> = (0..count).map(verdict).collect();
    area_of.map(|area| area.is_none_or(|area| hopeless[area]))
}

fn search(areas: &[Area], mut budget: usize) -> Outlook {
    let keys: usize = areas.iter().map(|area| area.keys).sum();
    if !areas.iter().any(|area| area.has_player && area.toll.is_some_and(|toll| toll <= keys)) {
        return Outlook::Hopeless;
    }
    let mut seen = BTreeSet::new();
    let mut stack = vec![(BTreeSet::new(), None)];
    while let Some((opened, first)) = stack.pop() {
        let Some(mut gates) = affordable_gates(areas, &opened) else {
            return Outlook::Winnable(first);
        };
        // The gate nearest the finish is tried first.
        gates.sort_by_key(|&gate| std::cmp::Reverse(areas[gate].toll.unwrap_or(usize::MAX)));
        let work = areas.len() + gates.len() * opened.len();
        let Some(left) = budget.checked_sub(work) else { return Outlook::Unknown };
        budget = left;
        for gate in gates {
            let mut next = opened.clone();
            next.insert(gate);
            if seen.insert(next.clone()) {
                stack.push((next, first.or(areas[gate].gate)));
            }
        }
    }
    Outlook::Hopeless
}

/// The gates that some player could usefully open next, or `None` if one can walk to the finish.
fn affordable_gates(areas: &[Area], opened: &BTreeSet<usize>) -> Option<Vec<usize>> {
    let mut reached = vec![false; areas.len()];
    let mut affordable = Vec::new();
    for home in (0..areas.len()).filter(|&area| areas[area].has_player) {
        let (mut keys, mut spent, mut gates) = (0, 0, BTreeSet::new());
        let mut stack = vec![home];
        while let Some(index) = stack.pop() {
            let area = &areas[index];
            if area.gate.is_some() && !opened.contains(&index) {
                gates.insert(index);
            } else if !std::mem::replace(&mut reached[index], true) {
                if area.toll == Some(0) {
                    return None;
                }
                keys += area.keys;
                spent += usize::from(area.gate.is_some());
                stack.extend(&area.neighbours);
            }
        }
        if keys > spent {
            affordable.extend(gates);
        }
    }
    Some(affordable)
}

fn map_areas(tiles: &Grid<Tile>, players: &[(Pos, u16)]) -> (Vec<Area>, Grid<Option<usize>>) {
    let mut areas: Vec<Area> = Vec::new();
    let mut area_of: Grid<Option<usize>> = tiles.map(|_| None);
    for (pos, &tile) in tiles.iter() {
        if tile == Tile::Wall || area_of[pos].is_some() {
            continue;
        }
        let mut area = Area { gate: (tile == Tile::Gate).then_some(pos), ..Area::default() };
        let mut stack = vec![pos];
        while let Some(pos) = stack.pop() {
            if area_of[pos].replace(areas.len()).is_none() && tile.is_free() {
                area.keys += usize::from(tiles[pos] == Tile::Key);
                stack.extend(
                    pos.neighbours()
                        .into_iter()
                        .filter(|&next| tiles.get(next).is_some_and(|tile| tile.is_free())),
                );
            }
        }
        areas.push(area);
    }
    for (pos, &area) in area_of.iter() {
        let Some(area) = area else { continue };
        let beside = pos.neighbours().into_iter().filter_map(|next| *area_of.get(next)?);
        areas[area].neighbours.extend(beside.filter(|&other| other != area));
    }
    for &(pos, keys) in players {
        if let Some(&Some(area)) = area_of.get(pos) {
            areas[area].has_player = true;
            areas[area].keys += usize::from(keys);
        }
    }

    let mut queue: VecDeque<_> =
        tiles.find(Tile::Finish).filter_map(|pos| Some((area_of[pos]?, 0))).collect();
    while let Some((area, toll)) = queue.pop_front() {
        if areas[area].toll.is_none() {
            areas[area].toll = Some(toll);
            for &next in &areas[area].neighbours {
                match areas[next].gate {
                    Some(_) => queue.push_back((next, toll + 1)),
                    None => queue.push_front((next, toll)),
                }
            }
        }
    }
    (areas, area_of)
}
