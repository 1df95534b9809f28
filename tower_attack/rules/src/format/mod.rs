//! Levels and saves in files: our RON, the classic format, and bare sketches.

mod classic;
mod native;
mod sketch;

use std::collections::BTreeSet;
use std::sync::Arc;

use gridkit::Pos;
use gridkit::save::{self, SaveError};
use gridkit::text::{Fault, Report, Source, Span, has_extension};

pub use classic::{Unrepresentable, write as write_classic};
pub use native::{tile, write as write_level};

use crate::routes::Routes;
use crate::{Catalog, Difficulty, Game, Goal, Level, MAX_SIDE, Side, Tile};

/// What a file holds.
#[derive(Clone, Debug)]
pub enum Loaded {
    /// Something to start.
    Level(Arc<Level>),
    /// Something to go on with.
    Save(Box<Game>),
}

impl Loaded {
    /// The game to play: a save as it is, or a level with this defender and, if given, this seed.
    pub fn into_game(self, difficulty: Difficulty, seed: Option<u64>) -> Game {
        match self {
            Self::Level(level) => {
                Game::new(Arc::clone(&level), difficulty, seed.unwrap_or(level.seed))
            }
            Self::Save(game) => *game,
        }
    }

    /// A save as it is, or a level at the defender's first turn, with the player on `side`.
    pub fn open(self, difficulty: Difficulty, seed: Option<u64>, side: Side) -> Game {
        match self {
            Self::Level(level) => {
                Game::open(Arc::clone(&level), difficulty, seed.unwrap_or(level.seed), side)
            }
            Self::Save(game) => *game,
        }
    }

    /// The game as the file has it, before the defender builds.
    pub fn as_written(&self) -> Game {
        match self {
            Self::Level(level) => {
                Game::before_building(Arc::clone(level), Difficulty::default(), level.seed)
            }
            Self::Save(game) => Game::clone(game),
        }
    }
}

/// The formats, which the content tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A level of ours.
    Level,
    /// A save of ours.
    Save,
    /// A classic map or save; the extension `.sav` says which.
    Classic,
    /// A drawing.
    Sketch,
}

impl Format {
    /// The format of a file.
    pub fn of(source: &Source) -> Self {
        let text = source.text().trim_start();
        if source.lines().any(|line| classic::section(line.text()).is_some())
            || text.starts_with("--")
        {
            Self::Classic
        } else if text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with("kind")) {
            Self::Save
        } else if text.starts_with(['(', '/']) || text.starts_with("#!") {
            Self::Level
        } else if text.starts_with(['#', '<', 'I']) {
            Self::Sketch
        } else if has_extension(source.name(), "ron") {
            Self::Level
        } else {
            Self::Classic
        }
    }
}

/// Reads a file in any of the formats. There is a result unless the report has an error.
pub fn read(name: &str, source: &Source, catalog: &Catalog) -> (Option<Loaded>, Report) {
    let mut report = Report::new();
    let level = |level: Level| Loaded::Level(Arc::new(level));
    let format = Format::of(source);
    if let (Err(fault), false) = (source.span().check_size(), format == Format::Save) {
        return (None, fault.into());
    }
    let loaded = match format {
        Format::Level => native::read(name, source, catalog, &mut report).map(level),
        Format::Sketch => sketch::read(name, source, catalog, &mut report).map(level),
        Format::Classic => classic::read(name, source, catalog, &mut report),
        Format::Save => {
            let game = save::parse::<Game>(source).map_err(|error| match error {
                SaveError::Damaged(fault) => fault.with_help("the save is damaged"),
                other => Fault::in_file(source.name(), other.to_string()),
            });
            report.keep(game).map(|game| Loaded::Save(Box::new(game)))
        }
    };
    (loaded.filter(|_| !report.has_errors()), report)
}

/// A map's rows in its file, for pointing at tiles.
struct Drawing {
    rows: Vec<Span>,
    /// What is blamed for a fault of the whole map.
    whole: Span,
}

impl Drawing {
    fn at(&self, pos: Pos) -> Span {
        let row = usize::try_from(pos.row).ok().and_then(|row| self.rows.get(row));
        row.map_or(self.whole.clone(), |row| row.char_at(usize::try_from(pos.col).unwrap_or(0)))
    }

    fn size(&self, rows: usize, cols: usize) -> Result<gridkit::Size, Fault> {
        let size = gridkit::Size::new(rows, cols)
            .ok()
            .filter(|size| size.rows().max(size.cols()) <= MAX_SIDE);
        size.ok_or_else(|| {
            self.whole
                .error(format!("a map has 1 to {MAX_SIDE} rows and columns, not {rows}x{cols}"))
        })
    }

    /// Checks the entrances, the goal, and the routes past the placed towers.
    fn vet(&self, level: &Level, report: &mut Report) {
        let gates: Vec<Pos> = level.tiles.find(Tile::Gate).collect();
        let exit = level.tiles.find(Tile::Exit).next();
        for &pos in gates.iter().skip(1).take(20) {
            report.push(self.at(pos).error("a second gate: a map has only one"));
        }
        match (gates.is_empty(), exit, level.goal) {
            (true, _, Goal::Gate(_)) => {
                return report.push(self.whole.error("the map has no gate"));
            }
            (true, None, _) => {
                return report.push(self.whole.error("the map has no gate and no exit"));
            }
            (false, Some(pos), _) => {
                report.push(self.at(pos).error("a map has a gate or exits, not both"));
            }
            _ => {}
        }
        let entrances = level.entrances();
        if entrances.is_empty() {
            report.push(self.whole.error("the map has no entrance"));
        }
        let routes = Routes::at_the_start(level);
        let mut seen = BTreeSet::new();
        for (number, pos) in entrances.into_iter().take(100) {
            if !seen.insert(number) {
                report.push(self.at(pos).error(format!("entrance {number} is on the map twice")));
            } else if routes.shortest.distance(pos).is_none() {
                report.push(
                    self.at(pos).error(format!("entrance {number} has no route to the goal")),
                );
            }
        }
    }
}

/// Adds a tower to `placed`, unless it cannot stand there.
fn place_tower(level: &mut Level, kind: usize, pos: Pos, span: &Span, report: &mut Report) -> bool {
    match level.tiles.get(pos) {
        None => report.push(span.error("this position is off the map")),
        Some(_) if !level.is_plot(pos) => {
            report.push(span.error("a tower stands on a wall or on floor"));
        }
        Some(_) if level.placed.iter().any(|placed| placed.1 == pos) => {
            report
                .push(span.warning("a tower stands on this tile already, so this one is dropped"));
        }
        Some(_) => {
            level.placed.push((kind, pos));
            return true;
        }
    }
    false
}

/// Warns if `money` could not win even with no losses, after `in_hand` of the goal is allowed for.
fn warn_if_too_poor(level: &Level, money: u32, in_hand: u64, span: &Span, report: &mut Report) {
    let (best, needed) =
        (level.best_case(money) + in_hand, level.goal.amount().saturating_sub(level.gate_damage));
    if best < needed.into() {
        let goal =
            if let Goal::Gate(_) = level.goal { "break the gate" } else { "get enough through" };
        report.push(span.warning(format!("there is too little money ever to {goal}: it buys at most {best} of the {needed} needed")));
    }
}
