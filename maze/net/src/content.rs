//! What a server offers, and the games that can be made of it.

use gridkit::content::{Content, fold_name};
use gridkit::text::{Fault, Report};
use gridkit_net::{CheckedPlan, Hint, Host, Pictures, RoomInfo};
use maze_rules::{Library, Maze, RuleSet, Setup, furnish, generate};
use std::sync::Arc;

use crate::plan::{MAX_CUP, MazeChoice, Plan, Preview};
use crate::protocol::{Catalog, Listing, MazeDenial, MazeRace, Terms};
use crate::round::Race;

/// What a server offers: at least one maze and one rule set, and the pictures of its mods.
#[derive(Clone)]
pub struct ServerContent {
    library: Library,
    pictures: Arc<Pictures>,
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
        Some(Self { library, pictures: Arc::new(Pictures::new(&pictures)) })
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

    fn maze(&self, choice: &MazeChoice) -> Result<Arc<Maze>, MazeDenial> {
        let library = &self.library;
        match *choice {
            MazeChoice::Named(ref name) => library.maze(name).cloned().ok_or_else(|| {
                MazeDenial::NoSuchMaze(Hint::new(
                    name,
                    library.mazes().iter().map(|maze| maze.name.as_str()),
                ))
            }),
            MazeChoice::Generated { seed, rows, cols, furnished } => {
                let maze =
                    generate(seed, rows, cols, library.kinds()).ok_or(MazeDenial::MazeSize)?;
                Ok(Arc::new(if furnished { furnish(maze, seed, library.kinds()) } else { maze }))
            }
        }
    }

    fn terms_in(&self, maze: Arc<Maze>, plan: Plan) -> Result<CheckedPlan<MazeRace>, MazeDenial> {
        if plan.cup > MAX_CUP {
            return Err(MazeDenial::CupLength);
        }
        let known = || self.library.rule_sets().iter().map(|rules| rules.name.as_str());
        let rules = self.library.rule_set(&plan.rules);
        let rules =
            rules.ok_or_else(|| MazeDenial::NoSuchRules(Hint::new(&plan.rules, known())))?;
        let terms = Terms { setup: Setup::new(&maze, rules, plan.options)?, maze: (&*maze).into() };
        Ok(CheckedPlan { plan, terms, prepared: maze })
    }

    /// A game's terms under this offer, with defaults for what it no longer allows.
    fn reloaded(&self, mut plan: Plan, old: &Arc<Maze>) -> Option<CheckedPlan<MazeRace>> {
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

impl Host for MazeRace {
    type Content = ServerContent;
    type Prepared = Arc<Maze>;
    type Round = Race;

    fn catalog(content: &ServerContent) -> Catalog {
        Catalog {
            mazes: content.library.mazes().iter().map(|maze| (&**maze).into()).collect(),
            rule_sets: content.library.rule_sets().to_vec(),
            pictures: content.pictures.set(),
        }
    }

    fn prepare(content: &ServerContent, plan: Plan) -> Result<CheckedPlan<Self>, MazeDenial> {
        content.terms_in(content.maze(&plan.maze)?, plan)
    }

    fn listing(RoomInfo { plan, terms, .. }: &RoomInfo<Self>) -> Listing {
        Listing {
            maze: terms.maze.name.clone(),
            choice: plan.maze.clone(),
            title: terms.maze.title.clone(),
            rules: terms.setup.rules.name.clone(),
        }
    }

    fn begin(maze: &Arc<Maze>, terms: &Terms, seed: u64) -> Race {
        Race::new(Arc::clone(maze), terms.setup.clone(), seed)
    }

    fn query(
        content: &ServerContent,
        room: Option<(&RoomInfo<Self>, Option<&Race>)>,
        choice: MazeChoice,
    ) -> Result<(MazeChoice, Preview), MazeDenial> {
        // Fog in the next round, or in the one being played.
        if room.is_some_and(|(room, race)| {
            room.terms.setup.rules.fog_radius.is_some() || race.is_some_and(Race::is_running_in_fog)
        }) {
            return Err(MazeDenial::Fog);
        }
        let maze = content.maze(&choice)?;
        Ok((choice, (&*maze).into()))
    }

    fn pictures(content: &ServerContent) -> Option<&Pictures> {
        Some(&content.pictures)
    }

    fn reload(content: &ServerContent, plan: Plan, old: &Arc<Maze>) -> Option<CheckedPlan<Self>> {
        content.reloaded(plan, old)
    }

    fn cup_length(plan: &Plan) -> u8 {
        plan.cup
    }

    fn next_plan(content: &ServerContent, plan: Plan) -> Plan {
        Plan { maze: plan.maze.next(&Self::catalog(content).mazes), ..plan }
    }
}
