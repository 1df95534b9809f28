//! Finding the agents' paths, so many a frame.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use gridkit::Pos;
use gridkit::path::{Cost, Searcher};

use super::nav_map::Changes;
use super::state::{Outdated, Tickets};
use super::{Agent, Destination, NavMap, Path};

/// What it is worth to a jammed agent to avoid a tile that another stands on.
const CROWD_COST: Cost = Cost::steps(3);

/// How many tiles all searches together may go on from in a frame. The default of 50,000 takes a
/// few milliseconds. Agents wait their turn, those with no path at all first.
///
/// A search is never cut short. What the last one of a frame spends beyond the budget is taken from
/// the next frames.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchBudget(pub usize);

impl Default for SearchBudget {
    fn default() -> Self {
        Self(50_000)
    }
}

pub(super) fn take_orders(
    mut commands: Commands,
    mut ordered: Query<(Entity, &mut Agent, &Destination, Option<&Path>), Changed<Destination>>,
    stopped: Query<Entity, (With<Path>, Without<Destination>)>,
    mut tickets: ResMut<Tickets>,
) {
    for (entity, mut agent, destination, path) in ordered.iter_mut().sort::<Entity>() {
        // A game may give the same order in every frame.
        if path.is_none_or(|path| path.destination != destination.0) {
            (agent.ticket, agent.stuck_for, agent.arrived_for) = (tickets.take(), 0.0, None);
            commands.entity(entity).try_remove::<Path>();
        }
    }
    stopped.iter().for_each(|entity| _ = commands.entity(entity).try_remove::<Path>());
}

pub(super) fn outdate_paths(mut map: ResMut<NavMap>, mut paths: Query<&mut Path>) {
    let near = match std::mem::take(&mut map.bypass_change_detection().changes) {
        Changes::None => return,
        Changes::Near(tiles) => Some(tiles),
        Changes::Anywhere => None,
    };
    for mut path in &mut paths {
        // Any change may open the rest of a way that falls short.
        let falls_short = path.tiles.back().is_some_and(|&end| end != path.destination);
        if falls_short
            || near.as_ref().is_none_or(|near| path.tiles.iter().any(|tile| near.contains(tile)))
        {
            path.outdated = Some(Outdated::MapChanged);
        }
    }
}

#[derive(Default)]
pub(super) struct Planner {
    searcher: Searcher,
    /// Work that has been done and not yet paid for from a frame's budget.
    owed: usize,
}

pub(super) fn find_paths(
    mut commands: Commands,
    agents: Query<(Entity, &Agent, Option<&Destination>, Option<&Path>)>,
    map: Res<NavMap>,
    budget: Res<SearchBudget>,
    mut planner: Local<Planner>,
) {
    let Planner { searcher, owed } = &mut *planner;
    *owed = owed.saturating_sub(budget.0);
    let mut waiting: Vec<_> = agents
        .iter()
        .filter_map(|(entity, agent, destination, path)| {
            let reason = path.map_or(Some(None), |path| path.outdated.map(Some))?;
            Some((reason, agent.ticket, entity, agent.tile?, destination?.0))
        })
        .collect();
    waiting.sort_unstable();
    // By the tile of each agent that stands still, whether it is idle.
    let mut standing = None::<HashMap<Pos, bool>>;
    for (reason, _, entity, start, destination) in waiting {
        if *owed >= budget.0 {
            break;
        }
        let outcome = if reason > Some(Outdated::MapChanged) {
            let standing = standing.get_or_insert_with(|| {
                let still = agents.iter().filter(|agent| !agent.1.is_moving());
                still.filter_map(|agent| Some((agent.1.tile?, agent.2.is_none()))).collect()
            });
            searcher
                .query(&**map)
                .occupied(|pos| {
                    reason == Some(Outdated::BlockedByIdle) && standing.get(&pos) == Some(&true)
                })
                .extra_cost(|pos| CROWD_COST * standing.contains_key(&pos).into())
                .find_nearest(start, destination)
        } else {
            searcher.find_nearest(&**map, start, destination)
        };
        let tiles = outcome.found().into_iter().flatten().copied().skip(1).collect();
        commands.entity(entity).try_insert(Path { tiles, destination, outdated: None });
        *owed += searcher.work().max(1);
    }
}
