//! The numbers and switches that `assets/maze/rules.ron` sets.

use gridkit::Tick;
use gridkit::content::{Content, Record};
use gridkit::text::Report;
use serde::{Deserialize, Serialize};

use crate::{MAX_GUARDS, format, ticks};

/// One way to play, such as `classic`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleSet {
    /// What commands call it.
    pub name: String,
    /// What the lobby calls it.
    pub title: String,
    /// A sentence for the lobby.
    pub about: String,
    /// The shortest delay that a creator may set.
    pub min_delay: Tick,
    /// The longest.
    pub max_delay: Tick,
    /// The delay if the creator sets none.
    pub default_delay: Tick,
    /// The guards in a maze that names no number.
    pub default_guards: u8,
    /// How often a guard rests in place of a step.
    pub guard_pause_percent: u8,
    /// The fewest steps between a guard and a player at the start.
    pub guard_start_distance: u8,
    /// How many delays a player may stand before others can step through them.
    pub swap_after_delays: u8,
    /// How long an idle player keeps their keys.
    pub drop_keys_after: Tick,
    /// The share of the maze's solution that a fair start is at least from winning.
    pub fair_start_percent: u8,
    /// How long the dead wait. `None` is for good.
    pub respawn_after: Option<Tick>,
    /// How far a player sees. `None` shows the whole maze.
    pub fog_radius: Option<u8>,
    /// How far a guard notices a player. `None` never gives chase.
    pub chase_radius: Option<u8>,
}

impl RuleSet {
    /// The rule set of a game whose creator names none.
    pub const DEFAULT: &str = "classic";

    /// The sound rule sets of `content`. The others are reported.
    pub(crate) fn load_all(content: &Content, report: &mut Report) -> Vec<Self> {
        content.entries("maze/rules.ron", report, Self::read)
    }

    fn read(name: &str, record: &mut Record) -> Option<Self> {
        let (title, about) = format::labels(record, name);
        let [min_delay, max_delay, default_delay] = ["min_delay", "max_delay", "default_delay"]
            .map(|field| record.required_in(field, 0.05..=60.0).map(ticks));
        let default_guards = record.required_in("default_guards", 0..=MAX_GUARDS);
        let guard_pause_percent = record.required_in("guard_pause_percent", 0..=100);
        let guard_start_distance = record.required_in("guard_start_distance", 1..=100);
        let swap_after_delays = record.required_in("swap_after_delays", 0..=100);
        let drop_keys_after = record.required_in("drop_keys_after", 1.0..=3600.0).map(ticks);
        let fair_start_percent = record.required_in("fair_start_percent", 0..=100);
        // 0 is "off", so that a mod can turn off what an earlier layer turned on.
        let respawn_after = record.optional_in("respawn_after", 0.0..=600.0).map(ticks);
        let [fog_radius, chase_radius] = ["fog_radius", "chase_radius"]
            .map(|field| record.optional_in(field, 0..=20).filter(|&radius| radius > 0));

        if !(min_delay?..=max_delay?).contains(&default_delay?) {
            let message = "`default_delay` must lie between `min_delay` and `max_delay`";
            record.refuse("default_delay", message);
        }
        Some(Self {
            name: name.to_owned(),
            title,
            about,
            min_delay: min_delay?,
            max_delay: max_delay?,
            default_delay: default_delay?,
            default_guards: default_guards?,
            guard_pause_percent: guard_pause_percent?,
            guard_start_distance: guard_start_distance?,
            swap_after_delays: swap_after_delays?,
            drop_keys_after: drop_keys_after?,
            fair_start_percent: fair_start_percent?,
            respawn_after: respawn_after.filter(|&wait| wait > Tick(0)),
            fog_radius,
            chase_radius,
        })
    }
}
