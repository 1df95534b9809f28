//! Sieges as saves and replays.

use gridkit::replay::Replayable;
use gridkit::save::Stored;
use gridkit::text::{Fault, Span};
use gridkit::{Simulation, Tick};

use crate::{Command, Defender, Game};

/// A save is the start of a replay with no commands, and has the same versions.
impl Stored for Game {
    const KIND: &str = "tower attack save";
    const VERSION: u32 = Self::RULES_VERSION;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;

    fn migrate(version: u32, data: &Span) -> Result<Self, Fault> {
        Self::migrate_start(version, data)
    }
}

impl Replayable for Game {
    const KIND: &str = "tower attack replay";
    const RULES_VERSION: u32 = 2;
    const FIRST_FACTS: &[&str] = crate::game::FIRST_FACTS;
    const TICKS_PER_SECOND: u32 = crate::TICKS_PER_SECOND;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;

    /// A game carries its level, and is vetted as it is read.
    type Start = Self;

    fn begin(start: &Self) -> Result<Self, String> {
        Ok(start.clone())
    }

    /// Version 1 recorded only the attacker. The computer plays its turns again, to the same effect.
    fn migrate_commands(
        version: u32,
        start: &Self,
        commands: Vec<(Tick, Command)>,
        end: Tick,
    ) -> Vec<(Tick, Command)> {
        if version > 1 {
            return commands;
        }
        let (mut game, mut all) = (start.clone(), Vec::new());
        for (tick, command) in
            commands.into_iter().map(|(tick, command)| (tick, Some(command))).chain([(end, None)])
        {
            while game.is_running() && game.now() < tick.min(end) {
                game.tick();
            }
            all.extend(Defender::take_turn(&mut game).into_iter().map(|order| (game.now(), order)));
            if let Some(command) = command {
                // A refusal is for the playback to find.
                let _ = game.apply(&command);
                all.push((tick, command));
            }
        }
        all
    }
}
