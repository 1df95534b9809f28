//! Entities that find their own way over a map, and keep out of each other's.

#[cfg(feature = "gizmos")]
mod gizmos;
mod motion;
mod nav_map;
mod planning;
mod state;
mod traffic;

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

#[cfg(feature = "gizmos")]
pub use gizmos::{AgentGizmosPlugin, ShowField, ShowPath};
pub use nav_map::{NavMap, TileLayout};
pub use planning::SearchBudget;
pub use state::{Agent, Arrived, Destination, Path};

/// Walks every entity that has a [`Destination`] over the [`NavMap`], while there is one.
///
/// ```
/// use bevy::prelude::*;
/// use gridkit::path::{Map, Moves};
/// use gridkit::{Pos, Size};
/// use gridkit_bevy::{AgentPlugin, Destination, NavMap, Path};
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, AgentPlugin::default()))
///     .insert_resource(NavMap::new(Map::new(Size::new(9, 9)?, Moves::Eight, |_| true)));
/// let walker = app.world_mut().spawn(Destination(Pos::new(8, 8))).id();
/// app.update();
/// assert!(app.world().entity(walker).contains::<Path>());
/// # Ok::<(), gridkit::SizeError>(())
/// ```
///
/// Each agent has a tile to itself, and two while it steps, so agents up to 0.7 tiles wide never
/// touch. Whoever has been on the way longest goes first. Others step round it, or are pushed aside
/// or back to where there is room to pass. An agent with no destination makes way for all, and stays
/// where it was pushed to. One that is stuck gives way in turn, and looks for a way round the crowd.
pub struct AgentPlugin {
    schedule: InternedScheduleLabel,
}

impl Default for AgentPlugin {
    fn default() -> Self {
        Self::in_schedule(Update)
    }
}

impl AgentPlugin {
    /// One that runs elsewhere than in `Update`. In `FixedUpdate`, the same orders at the same
    /// ticks give the same walks.
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

/// Places, plans and moves the agents. Give orders and edit the map before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AgentSystems;

impl Plugin for AgentPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            motion::place_agents,
            motion::advance_steps,
            planning::take_orders,
            planning::outdate_paths,
            planning::find_paths,
            traffic::start_steps,
            motion::move_transforms,
        );
        app.init_resource::<SearchBudget>().init_resource::<state::Tickets>().add_systems(
            self.schedule,
            systems.chain().in_set(AgentSystems).run_if(resource_exists::<NavMap>),
        );
    }
}
