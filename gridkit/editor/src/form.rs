//! What a game tells the editor about its levels.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::Resource;
use gridkit::text::{Report, Source};
use gridkit::{Grid, Pos};

use gridkit_shell::prelude::*;

/// The game's [`LevelKind`]. Insert another when the content changes.
#[derive(Resource, Clone)]
pub struct EditorConfig {
    pub(crate) kind: Arc<dyn LevelKind>,
    pub(crate) form: Arc<Form>,
}

impl EditorConfig {
    /// For levels of this kind.
    pub fn new(kind: impl LevelKind) -> Self {
        Self { form: Arc::new(kind.form()), kind: Arc::new(kind) }
    }
}

/// A game's levels, as the editor needs to know them.
pub trait LevelKind: Send + Sync + 'static {
    /// What they are made of.
    fn form(&self) -> Form;

    /// The pictures of every tile of a map. `source` is the whole level, which may have faults.
    fn layers(&self, map: &Grid<char>, source: &Source) -> Grid<Layers>;

    /// Reads a level as the game would. This runs on another thread, and may take its time.
    fn check(&self, name: &str, source: &Source) -> CheckResult;

    /// A file in another of the game's formats, as RON.
    ///
    /// # Errors
    /// Why it cannot be read.
    fn convert(&self, name: &str, source: &Source) -> Result<String, Report>;
}

/// What a level is made of.
pub struct Form {
    /// The folder of a mod that levels are in.
    pub folder: &'static str,
    /// The extensions of the files that can be opened.
    pub extensions: &'static [&'static str],
    /// How many rows, and how many columns, a map may have.
    pub sides: RangeInclusive<u16>,
    /// The glyph of new rows and columns, and of the border where a mark is moved away.
    pub wall: char,
    /// The glyph that is left anywhere else.
    pub floor: char,
    /// The field that lists [pieces](Mark::Piece) as `(id, row, column)`, if there is one.
    pub pieces: Option<&'static str>,
    /// What can be drawn.
    pub brushes: Vec<Brush>,
    /// The settings.
    pub fields: Vec<Field>,
    /// The text of a new level.
    pub blank: String,
}

/// Something to draw with.
pub struct Brush {
    /// What it is called.
    pub name: Phrase,
    /// Its picture.
    pub art: Layers,
    /// What it leaves.
    pub mark: Mark,
}

impl Brush {
    /// `art` names its pictures from the bottom up, with spaces between.
    pub fn new(name: impl Into<Phrase>, art: &str, mark: Mark) -> Self {
        Self { name: name.into(), art: art.split(' ').map(str::to_owned).collect(), mark }
    }
}

/// What a brush leaves on a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A glyph.
    Tile(char),
    /// A glyph that a map has once, so drawing it moves it.
    Only(char),
    /// The lowest digit from 1 to this that is not on the map. With all there, the nearest moves.
    Numbered(char),
    /// Something with this id that stands on a tile, and shows as the brush's picture.
    Piece(String),
    /// An arrow from one tile to another, kept in this field as `[(row, column), (row, column)]`.
    /// A click on either end removes it.
    Link(&'static str),
    /// The same, but an arrow that is drawn from the end of another makes that one longer.
    Route(&'static str),
}

impl Form {
    /// The fields that hold arrows, each with whether it holds routes.
    pub(crate) fn arrow_fields(&self) -> impl Iterator<Item = (&'static str, bool)> {
        self.brushes.iter().filter_map(|brush| brush.mark.arrow_field())
    }
}

impl Mark {
    pub(crate) fn arrow_field(&self) -> Option<(&'static str, bool)> {
        match *self {
            Self::Link(field) => Some((field, false)),
            Self::Route(field) => Some((field, true)),
            _ => None,
        }
    }
}

/// One of a level's settings.
pub struct Field {
    /// Its name in the file.
    pub name: &'static str,
    /// The key of the message that names it on the screen.
    pub label: &'static str,
    /// The key of its tooltip.
    pub about: &'static str,
    /// Its type.
    pub input: Input,
}

impl Field {
    /// A setting without a tooltip.
    pub fn new(name: &'static str, label: &'static str, input: Input) -> Self {
        Self { name, label, about: "", input }
    }

    /// Gives it a tooltip.
    pub fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }
}

/// The type of a setting. A choice is an id, a name and a picture.
#[non_exhaustive]
pub enum Input {
    /// Text of at most so many characters.
    Text(usize),
    /// A whole number, and what stands while it is left out.
    Number(RangeInclusive<u64>, u64),
    /// True or false, and false when left out.
    Flag,
    /// Two whole numbers, the smaller first.
    Pair(RangeInclusive<u64>),
    /// One of these names with a number, as in `Gate(150)`. Each has the key of its label.
    Tagged(&'static [(&'static str, &'static str)], RangeInclusive<u64>),
    /// One of these choices' ids. Left out, it means the first.
    Choice(Vec<[String; 3]>),
    /// A list of some of these choices' ids. Left out, it means all.
    Subset(Vec<[String; 3]>),
    /// How many there are of each choice, up to 255.
    Counts(Vec<[String; 3]>),
}

/// What a game makes of a level.
#[derive(Default)]
pub struct CheckResult {
    /// What is wrong. Faults in the map are marked on their tiles.
    pub report: Report,
    /// The ways to the goal, to be drawn.
    pub routes: Vec<Vec<Pos>>,
    /// A sentence about a level without errors.
    pub summary: Phrase,
}
