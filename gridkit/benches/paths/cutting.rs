//! The `grid_pathfinding` crate.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use gridkit::{Grid, Pos};

/// Its jump point search cuts corners.
pub struct Cutting(PathingGrid);

impl Cutting {
    pub fn new(open: &Grid<bool>) -> Self {
        let mut grid =
            PathingGrid::new(open.size().cols().into(), open.size().rows().into(), false);
        open.find(false).for_each(|pos| grid.set(pos.col, pos.row, true));
        grid.generate_components();
        Self(grid)
    }

    pub fn find(&self, start: Pos, goal: Pos) -> Option<Vec<Point>> {
        self.0.get_path_single_goal(
            Point::new(start.col, start.row),
            Point::new(goal.col, goal.row),
            false,
        )
    }
}
