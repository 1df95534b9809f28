//! Whether the finish can be reached at all, however long it takes.
//!
//! Only the choice of gates matters for that, so this searches sets of opened gates between
//! regions, and is far cheaper than the shortest way.

use std::cell::Cell;
use std::collections::BTreeSet;

use gridkit::path::{Regions, StateSearch, least_costs};
use gridkit::{Grid, Pos};

use crate::Tile;

/// How many areas a search may visit, summed over the sets of gates that it tries: when a file is
/// loaded, and during play, where every game on the server waits for it.
const LOAD_BUDGET: usize = 400_000;
const PLAY_BUDGET: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winnability {
    /// Somebody can win, and opening this gate, if any is needed, keeps it so.
    Winnable(Option<Pos>),
    Hopeless,
    Unknown,
}

impl Winnability {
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

/// Whether the race can be won by `players`, each a tile and the keys held. Players who can meet share keys.
pub(crate) fn winnability(tiles: &Grid<Tile>, players: &[(Pos, u16)]) -> Winnability {
    search(&map_areas(tiles, players).0, PLAY_BUDGET)
}

/// The same for one player with no keys, searched as far as loading a file allows.
pub(crate) fn thorough_winnability(tiles: &Grid<Tile>, start: Pos) -> Winnability {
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

fn search(areas: &[Area], budget: usize) -> Winnability {
    let keys: usize = areas.iter().map(|area| area.keys).sum();
    if !areas.iter().any(|area| area.has_player && area.toll.is_some_and(|toll| toll <= keys)) {
        return Winnability::Hopeless;
    }
    // With no costs the latest state goes first, so this searches in depth. The gates that a state
    // can afford are found when it is tested, and are its links.
    let (budget, affordable) = (Cell::new(Some(budget)), Cell::new(None));
    let mut search = StateSearch::<BTreeSet<usize>>::new();
    let outcome = search.find(
        [BTreeSet::new()],
        |opened, link| {
            let mut gates: Vec<usize> = affordable.take().unwrap_or_default();
            // The gate nearest the finish is tried first.
            gates.sort_by_key(|&gate| std::cmp::Reverse(areas[gate].toll.unwrap_or(usize::MAX)));
            for gate in gates {
                link(opened.iter().copied().chain([gate]).collect(), 0);
            }
        },
        |_| 0,
        |opened| {
            let Some(gates) = affordable_gates(areas, opened) else { return true };
            budget.set(
                budget
                    .get()
                    .and_then(|left| left.checked_sub(areas.len() + gates.len() * opened.len())),
            );
            affordable.set(Some(gates));
            budget.get().is_none()
        },
    );
    match (outcome.found(), budget.get()) {
        (_, None) => Winnability::Unknown,
        (Some(way), _) => Winnability::Winnable(
            way.steps.get(1).and_then(BTreeSet::first).and_then(|&gate| areas[gate].gate),
        ),
        (None, _) => Winnability::Hopeless,
    }
}

/// The gates that some player could usefully open next, or `None` if one can walk to the finish.
fn affordable_gates(areas: &[Area], opened: &BTreeSet<usize>) -> Option<Vec<usize>> {
    let mut reached = vec![false; areas.len()];
    let mut affordable = Vec::new();
    for home in (0..areas.len()).filter(|&area| areas[area].has_player) {
        if reached[home] {
            continue;
        }
        let (mut keys, mut spent, mut gates, mut can_finish) = (0, 0, BTreeSet::new(), false);
        least_costs(areas.len(), [(home, 0)], |index, link| {
            let area = &areas[index];
            if area.gate.is_some() && !opened.contains(&index) {
                gates.insert(index);
            } else {
                (reached[index], keys) = (true, keys + area.keys);
                spent += usize::from(area.gate.is_some());
                can_finish |= area.toll == Some(0);
                area.neighbours.iter().for_each(|&next| link(next, 0));
            }
        });
        if can_finish {
            return None;
        }
        if keys > spent {
            affordable.extend(gates);
        }
    }
    Some(affordable)
}

fn map_areas(tiles: &Grid<Tile>, players: &[(Pos, u16)]) -> (Vec<Area>, Grid<Option<usize>>) {
    let mut areas: Vec<Area> = Vec::new();
    let regions = Regions::new(tiles.size(), |pos| tiles[pos].is_free());
    let mut of_region = vec![None; regions.areas().len()];
    let area_of = Grid::from_fn(tiles.size(), |pos| {
        let (tile, region) =
            (Some(tiles[pos]).filter(|&tile| tile != Tile::WALL)?, regions.get(pos));
        let area =
            region.map_or(areas.len(), |region| *of_region[region].get_or_insert(areas.len()));
        if area == areas.len() {
            areas.push(Area { gate: (tile == Tile::GATE).then_some(pos), ..Area::default() });
        }
        areas[area].keys += usize::from(tile == Tile::KEY);
        Some(area)
    });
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

    let finishes = tiles.find(Tile::FINISH).filter_map(|pos| Some((area_of[pos]?, 0)));
    let tolls = least_costs(areas.len(), finishes, |area, link| {
        areas[area]
            .neighbours
            .iter()
            .for_each(|&next| link(next, u64::from(areas[next].gate.is_some())));
    });
    for (area, toll) in areas.iter_mut().zip(tolls.iter()) {
        area.toll = toll.and_then(|toll| toll.0.try_into().ok());
    }
    (areas, area_of)
}
