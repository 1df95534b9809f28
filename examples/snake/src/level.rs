//! Levels, as `assets/snake/levels.ron` and mods give them.

use gridkit::content::{Content, Record};
use gridkit::text::Report;
use gridkit::{Grid, Legend};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub title: String,
    /// `#` is hedge, `.` grass, and `S` the grass where the snake starts.
    pub map: Grid<char>,
    pub ticks_a_step: u64,
    /// How many win the level.
    pub apples: usize,
}

pub fn load_all(content: &Content, report: &mut Report) -> Option<Vec<Level>> {
    Some(content.entries("snake/levels.ron", report, read)).filter(|levels| !levels.is_empty())
}

fn read(id: &str, record: &mut Record) -> Option<Level> {
    let title = record.optional("title").unwrap_or_else(|| id.to_owned());
    let ticks_a_step = record.optional_in("ticks_a_step", 1..=20).unwrap_or(4);
    let apples = record.optional_in("apples", 1..=500).unwrap_or(10);
    let rows: Vec<String> = record.required("map")?;
    match Grid::from_rows(&rows, &Legend::new("#.S".chars().map(|glyph| (glyph, glyph)))) {
        Ok(map) if map.find('S').count() == 1 => {
            return Some(Level { title, map, ticks_a_step, apples });
        }
        Ok(_) => record.refuse("map", "a map has exactly one `S`"),
        Err(error) => record.refuse("map", error.to_string()),
    }
    None
}
