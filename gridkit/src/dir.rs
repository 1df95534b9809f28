//! Four and eight directions.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the four ways to face or move. Displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Dir {
    /// Up: towards row 0.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left: towards column 0.
    West,
}

impl Dir {
    /// All four, clockwise from north. Searches break ties in this order.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.opposite().right()
    }

    /// The change of row and of column that one step makes.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::North => (-1, 0),
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
        }
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}

/// One of eight ways to face or move. Displays in lower case, as `north-east`.
///
/// ```
/// use gridkit::{Dir, Dir8, Pos};
///
/// assert_eq!(Dir8::from(Dir::North).right(), Dir8::NorthEast);
/// assert_eq!(Pos::new(5, 5) + Dir8::SouthWest, Pos::new(6, 4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the points of the compass")]
pub enum Dir8 {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Dir8 {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// An eighth of a turn clockwise.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 8]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// An eighth of a turn anticlockwise.
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 7) % 8]
    }

    /// The same direction as one of four, unless it is diagonal.
    pub const fn straight(self) -> Option<Dir> {
        if self.is_diagonal() { None } else { Some(Dir::ALL[self as usize / 2]) }
    }

    /// Whether it changes both the row and the column.
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// The change of row and of column that one step makes.
    pub const fn delta(self) -> (i32, i32) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }
}

impl From<Dir> for Dir8 {
    fn from(dir: Dir) -> Self {
        Self::ALL[dir as usize * 2]
    }
}

impl fmt::Display for Dir8 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = self.delta();
        let parts = [
            ["north", "", "south"][(rows + 1).unsigned_abs() as usize],
            ["west", "", "east"][(cols + 1).unsigned_abs() as usize],
        ];
        f.write_str(&parts.join(if self.is_diagonal() { "-" } else { "" }))
    }
}
