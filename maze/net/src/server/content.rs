//! What a server offers, and changing that while it runs.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use bevy_ecs::prelude::*;
use gridkit::content::{Content, fold_name};
use gridkit::text::{Fault, Report};
use maze_rules::{Library, Maze, RuleSet, Setup, furnish, generate};

use super::ServerState;
use super::outbox::NoticeQueue;
use super::room::{CheckedPlan, Room};
use crate::protocol::{
    Catalog, Denial, Hint, MAX_CUP, MazeChoice, Notice, Parts, PictureSet, Plan,
};

/// What a server offers: at least one maze and one rule set, and the pictures of its mods.
#[derive(Clone)]
pub struct ServerContent {
    library: Library,
    pictures: Arc<Parts>,
}

impl ServerContent {
    /// Loads `content`. What is faulty is reported and skipped, and `None` means that nothing is
    /// left to play.
    pub fn load(content: &Content, report: &mut Report) -> Option<Self> {
        let library = Library::load(content, report);
        if library.mazes().is_empty() || library.rule_sets().is_empty() {
            report.push(Fault::in_file(
                "maze",
                "there is nothing to play: no maze or no rule set could be loaded",
            ));
            return None;
        }
        let pictures = gridkit_host::modded_pictures(
            content,
            &gridkit_assets::built_in(),
            &["common/icons", "maze/art"],
            report,
        );
        Some(Self { library, pictures: Arc::new(Parts::new(&pictures)) })
    }

    /// Its mazes and rule sets.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The game that the window offers in one of its mazes: by its campaign's rules, if it is in one.
    pub fn plan_for(&self, maze: &Maze) -> Plan {
        let usual = Plan::offered(&maze.into(), self.library.rule_sets());
        let campaign = self
            .library
            .campaigns()
            .iter()
            .find(|campaign| campaign.mazes.contains(&fold_name(&maze.name)));
        let rules = campaign.and_then(|campaign| self.library.rule_set(&campaign.rules));
        Plan { rules: rules.map_or(usual.rules.clone(), |rules| rules.name.clone()), ..usual }
    }

    pub(super) fn catalog(&self) -> Catalog {
        Catalog {
            mazes: self.library.mazes().iter().map(|maze| (&**maze).into()).collect(),
            rule_sets: self.library.rule_sets().to_vec(),
            pictures: self.pictures.0,
        }
    }

    pub(super) fn pictures(
        &self,
        picture_set: PictureSet,
        part: usize,
    ) -> Result<Arc<[u8]>, Denial> {
        let Parts(present, parts) = &*self.pictures;
        parts.get(part).filter(|_| picture_set == *present).cloned().ok_or(Denial::NoSuchPictures)
    }

    pub(super) fn maze(&self, choice: &MazeChoice) -> Result<Arc<Maze>, Denial> {
        let library = &self.library;
        match *choice {
            MazeChoice::Named(ref name) => library.maze(name).cloned().ok_or_else(|| {
                Denial::NoSuchMaze(Hint::new(
                    name,
                    library.mazes().iter().map(|maze| maze.name.as_str()),
                ))
            }),
            MazeChoice::Generated { seed, rows, cols, furnished } => {
                let maze = generate(seed, rows, cols, library.kinds()).ok_or(Denial::MazeSize)?;
                Ok(Arc::new(if furnished { furnish(maze, seed, library.kinds()) } else { maze }))
            }
        }
    }

    pub(super) fn terms(&self, plan: Plan) -> Result<CheckedPlan, Denial> {
        self.terms_in(self.maze(&plan.maze)?, plan)
    }

    fn terms_in(&self, maze: Arc<Maze>, plan: Plan) -> Result<CheckedPlan, Denial> {
        if plan.cup > MAX_CUP {
            return Err(Denial::CupLength);
        }
        let known = || self.library.rule_sets().iter().map(|rules| rules.name.as_str());
        let rules = self.library.rule_set(&plan.rules);
        let rules = rules.ok_or_else(|| Denial::NoSuchRules(Hint::new(&plan.rules, known())))?;
        Ok(CheckedPlan { setup: Setup::new(&maze, rules, plan.options)?, maze, plan })
    }

    /// A game's terms under this offer, with defaults for what it no longer allows.
    fn reloaded(&self, mut plan: Plan, old: &Arc<Maze>) -> Option<CheckedPlan> {
        let maze = match &mut plan.maze {
            MazeChoice::Generated { .. } => old,
            MazeChoice::Named(name) => {
                if self.library.maze(name).is_none() {
                    name.clone_from(&self.library.mazes().first()?.name);
                }
                self.library.maze(name)?
            }
        };
        if self.library.rule_set(&plan.rules).is_none() {
            RuleSet::DEFAULT.clone_into(&mut plan.rules);
        }
        self.terms_in(Arc::clone(maze), plan.clone()).ok().or_else(|| {
            plan.options.delay = None;
            self.terms_in(Arc::clone(maze), plan).ok()
        })
    }
}

/// The lock only makes the receiver `Sync`.
#[derive(Resource)]
pub(super) struct ContentUpdates(pub Mutex<Receiver<ServerContent>>);

pub(super) fn take_offers(
    mut offers: ResMut<ContentUpdates>,
    mut server_state: ResMut<ServerState>,
    mut rooms: Query<&mut Room>,
    mut mailboxes: Query<&mut NoticeQueue>,
) {
    let Some(offer) = offers.0.get_mut().ok().and_then(|offers| offers.try_iter().last()) else {
        return;
    };
    for mut room in &mut rooms {
        if let Some(terms) = offer.reloaded(room.info().plan.clone(), room.maze()) {
            room.configure(terms);
        }
    }
    mailboxes.iter_mut().for_each(|mut queue| queue.push(Notice::Content));
    server_state.offer = offer;
}

pub(super) fn advance_cups(server_state: Res<ServerState>, mut rooms: Query<&mut Room>) {
    for mut room in rooms.iter_mut().filter(|room| room.needs_next_maze) {
        let (offer, plan) = (&server_state.offer, room.info().plan.clone());
        if let Ok(terms) =
            offer.terms(Plan { maze: plan.maze.next(&offer.catalog().mazes), ..plan })
        {
            room.configure(terms);
        }
        room.needs_next_maze = false;
    }
}
