//! The mazes and rule sets that a server offers.

use std::sync::Arc;

use gridkit::content::{Content, File};
use gridkit::text::{Fault, Report};

use crate::{Campaign, Kinds, Maze, Pickup, RuleSet, format};

/// Mazes and rule sets by name. Names match in any letter case.
#[derive(Clone, Debug)]
pub struct Library {
    mazes: Vec<Arc<Maze>>,
    rule_sets: Vec<RuleSet>,
    kinds: Kinds,
    campaigns: Vec<Campaign>,
}

impl Library {
    /// Loads the tables of `maze/`, and `maze/mazes/`. What is faulty is reported and skipped.
    pub fn load(content: &Content, report: &mut Report) -> Self {
        let mut library = Self::load_rules(content, report);
        library.add_mazes(content.files_in("maze/mazes"), report);
        library
    }

    /// Loads the tables alone, with no mazes yet.
    pub fn load_rules(content: &Content, report: &mut Report) -> Self {
        let (kinds, pickups) = (Kinds::load(content, report), Pickup::load_all(content, report));
        let rule_sets = RuleSet::load_all(content, &kinds.guards, &pickups, report);
        let campaigns = Campaign::load_all(content, &rule_sets, report);
        Self { mazes: Vec::new(), rule_sets, kinds, campaigns }
    }

    /// Adds mazes, which replace those of the same name. What is faulty is reported and skipped.
    pub fn add_mazes<'a>(
        &mut self,
        files: impl IntoIterator<Item = &'a File>,
        report: &mut Report,
    ) {
        let mut added: Vec<Arc<Maze>> = Vec::new();
        for file in files {
            let Some(source) = report.keep(file.source()) else { continue };
            let (maze, faults) = format::read(file.stem(), &source, &self.kinds);
            match maze.filter(|_| !faults.has_errors()) {
                Some(maze) if added.iter().any(|other| same(&other.name, &maze.name)) => {
                    let message = format!("there is already a maze called `{}`", maze.name);
                    report.push(Fault::in_file(file.name(), message));
                }
                maze => added.extend(maze.map(Arc::new)),
            }
            report.append(faults);
        }
        self.mazes.retain(|old| !added.iter().any(|new| same(&new.name, &old.name)));
        self.mazes.extend(added);
        let listed: Vec<&String> =
            self.campaigns.iter().flat_map(|campaign| &campaign.mazes).collect();
        self.mazes.sort_by_cached_key(|maze| {
            let place = listed.iter().position(|name| same(name, &maze.name));
            (place, maze.tiles.size().area(), maze.solution.steps(), maze.name.clone())
        });
    }

    /// What mazes are made of.
    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// All campaigns, in the order of their file.
    pub fn campaigns(&self) -> &[Campaign] {
        &self.campaigns
    }

    /// All mazes: those in no campaign, smallest first, and then each campaign's in its order.
    pub fn mazes(&self) -> &[Arc<Maze>] {
        &self.mazes
    }

    /// The maze of this name.
    pub fn maze(&self, name: &str) -> Option<&Arc<Maze>> {
        self.mazes.iter().find(|maze| same(&maze.name, name))
    }

    /// All rule sets, in the order of their file.
    pub fn rule_sets(&self) -> &[RuleSet] {
        &self.rule_sets
    }

    /// The rule set of this name. If a mod has removed the default one, the first stands in.
    pub fn rule_set(&self, name: &str) -> Option<&RuleSet> {
        let stand_in = self.rule_sets.first().filter(|_| name == RuleSet::DEFAULT);
        self.rule_sets.iter().find(|rules| same(&rules.name, name)).or(stand_in)
    }
}

fn same(one: &str, other: &str) -> bool {
    gridkit::content::fold_name(one) == gridkit::content::fold_name(other)
}
