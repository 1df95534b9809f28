//! The numbers and switches that `assets/maze/rules.ron` sets.

use gridkit::Tick;
use gridkit::content::{Content, Record};
use gridkit::text::Report;
use serde::{Deserialize, Serialize};

use crate::guard::MAX_SIGHT;
use crate::{GuardKind, MAX_GUARDS, MAX_PLAYERS, Pickup, fields, ticks};

/// One way to play, such as `classic`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are the switches of a file")]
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
    /// The kind of the guards that roam. It pauses and chases as this rule set says.
    #[serde(default)]
    pub guard: GuardKind,
    /// How long nothing can kill a player who has just entered and has not acted yet.
    #[serde(default)]
    pub safe_start: Tick,
    /// Whether the dead return to the last checkpoint that they passed.
    #[serde(default)]
    pub checkpoints: bool,
    /// Whether the dead keep their keys.
    #[serde(default)]
    pub keep_keys: bool,
    /// How long the others have once the first has finished. `None` ends the race at once.
    #[serde(default)]
    pub finish_within: Option<Tick>,
    /// Whether all must reach the finish, and friends free the caught.
    #[serde(default)]
    pub coop: bool,
    /// What boxes give.
    #[serde(default)]
    pub pickups: Vec<Pickup>,
    /// The fewest steps between two boxes.
    #[serde(default)]
    pub box_spacing: u8,
    /// How long a box takes to come back.
    #[serde(default)]
    pub box_returns_after: Tick,
    /// What each place earns in a cup.
    #[serde(default)]
    pub points: Vec<u16>,
    /// Whether the window has a button for each command, and logs each step.
    #[serde(default)]
    pub command_bar: bool,
}

impl RuleSet {
    /// The rule set of a game whose creator names none.
    pub const DEFAULT: &str = "classic";

    /// The one that the first button and a new lobby offer.
    pub const OFFERED: &str = "party";

    /// The sound rule sets of `content`. The others are reported.
    pub(crate) fn load_all(
        content: &Content,
        guards: &[GuardKind],
        pickups: &[Pickup],
        report: &mut Report,
    ) -> Vec<Self> {
        content.entries("maze/rules.ron", report, |name, record| {
            Self::read(name, record, guards, pickups)
        })
    }

    /// Whether its numbers are safe to play by. A replay may have been edited.
    pub(crate) fn is_in_range(&self) -> bool {
        self.fog_radius.max(self.chase_radius) <= Some(MAX_SIGHT)
            && self.guard_pause_percent.max(self.fair_start_percent) <= 100
            && self.guard.is_in_range()
    }

    fn read(
        name: &str,
        record: &mut Record,
        guards: &[GuardKind],
        pickups: &[Pickup],
    ) -> Option<Self> {
        let (title, about) = fields::labels(record, "title", name);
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
            .map(|field| record.optional_in(field, 0..=MAX_SIGHT).filter(|&radius| radius > 0));
        let usual = if chase_radius.is_some() { "chaser" } else { "wanderer" };
        let guard = match record.optional::<String>("guard") {
            Some(id) => fields::find(
                record,
                "guard",
                "kind of guard",
                &id,
                guards.iter().map(|kind| &*kind.id),
            ),
            None => guards.iter().position(|kind| kind.id == usual),
        };
        let safe_start = record.optional_in("safe_start", 0.0..=60.0).unwrap_or(3.0);
        let finish_within = record.optional_in("finish_within", 0.0..=600.0).map(ticks);
        let [checkpoints, keep_keys, coop, command_bar] =
            ["checkpoints", "keep_keys", "coop", "command_bar"]
                .map(|field| record.optional(field).unwrap_or(false));
        let box_spacing = record.optional_in("box_spacing", 0..=100).unwrap_or(0);
        let box_returns_after = record.optional_in("box_returns_after", 0.5..=600.0).unwrap_or(8.0);
        let points: Vec<u16> = record.optional("points").unwrap_or_else(|| vec![5, 3, 2, 1]);
        if points.len() > MAX_PLAYERS {
            record.refuse("points", "`points` has at most four numbers, from the first place on");
        }
        let chosen = record.optional::<Vec<String>>("pickups");
        for id in chosen.iter().flatten() {
            fields::find(
                record,
                "pickups",
                "pick-up",
                id,
                pickups.iter().map(|pickup| &*pickup.id),
            );
        }
        let is_given = |pickup: &&Pickup| {
            box_spacing > 0 && chosen.as_ref().is_none_or(|ids| ids.contains(&pickup.id))
        };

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
            guard: guard.map(|index| guards[index].clone()).unwrap_or_default(),
            safe_start: ticks(safe_start),
            checkpoints,
            keep_keys,
            finish_within: finish_within.filter(|&wait| wait > Tick(0)),
            coop,
            pickups: pickups.iter().filter(is_given).take(u8::MAX.into()).cloned().collect(),
            box_spacing,
            box_returns_after: ticks(box_returns_after),
            points,
            command_bar,
        })
    }
}
