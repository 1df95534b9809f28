//! The player's best runs: their times, and the trails that their ghosts walk.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gridkit::content::fold_name;
use gridkit::save::Stored;
use gridkit::{Pos, Tick};
use gridkit_shell::prelude::*;
use maze_net::{GameId, MazeChoice, MazeSummary, Plan, ServerContent};
use maze_rules::{Medal, View};
use serde::{Deserialize, Serialize};

use super::source::Session;

/// A longer run keeps its time, and its ghost stops short.
const MAX_TRAIL: usize = 5000;

pub fn plugin(app: &mut App) {
    app.add_plugins(UserData::<Records>::plugin("maze/progress.ron"))
        .init_resource::<Attempt>()
        .add_systems(PreUpdate, follow_attempt.after(SourceSystems));
}

/// By the maze's folded name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    best: BTreeMap<String, Run>,
}

impl Stored for Records {
    const KIND: &str = "maze progress";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub time: Tick,
    /// The maze's rows, columns and fewest steps. If they change, so has the maze.
    shape: (u16, u16, Option<u32>),
    /// When it came to each tile, and that tile's row and column.
    trail: Vec<(Tick, i32, i32)>,
}

fn shape(maze: &MazeSummary) -> (u16, u16, Option<u32>) {
    (maze.rows, maze.cols, maze.steps)
}

impl Records {
    pub fn best(&self, maze: &MazeSummary) -> Option<&Run> {
        self.best.get(&fold_name(&maze.name))
    }

    pub fn medal(&self, maze: &MazeSummary) -> Option<Medal> {
        Medal::earned(self.best(maze)?.time, maze.par?)
    }
}

impl Run {
    /// Where it was so long after the start.
    pub fn tile_at(&self, time: Tick) -> Option<Pos> {
        let count = self.trail.partition_point(|point| point.0 <= time).max(1);
        self.trail
            .get(count - 1)
            .filter(|_| time <= self.time)
            .map(|&(_, row, col)| Pos::new(row, col))
    }
}

/// The present round, as a run against the clock.
#[derive(Resource, Default)]
pub struct Attempt {
    round: Option<(GameId, u32)>,
    /// The maze, if the round can set a record.
    pub maze: Option<MazeSummary>,
    /// The record when the round began, if it was set in the maze as it is now.
    pub to_beat: Option<Run>,
    run: Run,
    /// Its time, once it has reached the finish.
    pub result: Option<Tick>,
}

/// A round counts if it is at this computer, on the usual terms, and not a race against others.
fn counts(session: &Session, view: &View, plan: &Plan, content: &ServerContent) -> bool {
    let MazeChoice::Named(name) = &plan.maze else { return false };
    let is_usual = content.library().maze(name).is_some_and(|maze| {
        let usual = content.plan_for(maze);
        (usual.rules, usual.options) == (plan.rules.clone(), plan.options)
    });
    is_usual
        && session.is_private()
        && !session.is_trial
        && (view.setup.rules.coop || view.players.len() == 1)
}

fn follow_attempt(
    (session, content): (Option<Res<Session>>, Res<LoadedContent<ServerContent>>),
    (mut attempt, mut records): (ResMut<Attempt>, ResMut<UserData<Records>>),
) {
    let on_board = session
        .as_ref()
        .and_then(|session| Some((&**session, session.client.room()?, session.view()?)));
    let Some((session, room, view)) = on_board else {
        return *attempt = Attempt::default();
    };
    if attempt.round != Some((room.id, room.round)) {
        let maze = counts(session, view, &room.plan, &content).then(|| room.terms.maze.clone());
        let to_beat = maze
            .as_ref()
            .and_then(|maze| records.best(maze).filter(|run| run.shape == shape(maze)));
        *attempt = Attempt {
            round: Some((room.id, room.round)),
            to_beat: to_beat.cloned(),
            maze,
            ..default()
        };
    }
    attempt.maze.take_if(|_| !view.setup.rules.coop && view.players.len() != 1);
    let Attempt { maze: Some(maze), to_beat, run, result: result @ None, .. } = &mut *attempt
    else {
        return;
    };
    let Some((me, pos)) = session.me().and_then(|me| Some((me, me.pos?))) else { return };
    if run.trail.len() < MAX_TRAIL
        && run.trail.last().is_none_or(|last| Pos::new(last.1, last.2) != pos)
    {
        run.trail.push((me.player.moved_at - me.player.joined_at, pos.row, pos.col));
    }
    if session.has_won() {
        (run.time, run.shape, *result) = (view.game_time(), shape(maze), Some(view.game_time()));
        if to_beat.as_ref().is_none_or(|best| run.time < best.time) {
            records.update(|records| drop(records.best.insert(fold_name(&maze.name), run.clone())));
        }
    }
}
