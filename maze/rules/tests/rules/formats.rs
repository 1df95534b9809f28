use gridkit::content::{Bundle, Content};
use gridkit::text::{Report, Source};
use gridkit::{Dir, Pos};
use maze_rules::*;

use crate::table::kinds;
use proptest::prelude::*;

/// 20 rows of 22, open at the edges: a key at the top right, and the finish behind a gate.
fn rows() -> Vec<String> {
    let mut rows = vec!["p".repeat(22); 20];
    rows[0] = format!("w{}k", "p".repeat(20));
    rows[18] = format!("g{}", "w".repeat(21));
    rows[19] = format!("pf{}", "w".repeat(20));
    rows
}

fn classic(header: &str, edit: impl FnOnce(&mut Vec<String>)) -> String {
    let mut rows = rows();
    edit(&mut rows);
    format!("{header}\n{}", rows.join("\n"))
}

fn native(fields: &str, edit: impl FnOnce(&mut Vec<String>)) -> String {
    let mut rows: Vec<String> =
        rows().iter().map(|row| row.replace('w', "#").replace('p', ".")).collect();
    edit(&mut rows);
    format!("({fields} map: [\n\"{}\"\n])", rows.join("\",\n\""))
}

fn read(file: &str, text: &str) -> (Option<Maze>, Vec<String>) {
    let (maze, report) = format::read("name", &Source::new(file, text), kinds());
    let line = |fault: &gridkit::text::Fault| {
        let (line, col) = fault.position().unwrap();
        format!("{line}:{col} {}", fault.message())
    };
    (maze, report.faults().iter().map(line).collect())
}

#[test]
fn a_classic_file_is_solved_from_its_first_floor_tile_however_it_was_saved() {
    let text = classic("20x22", |_| {});
    let maze = read("a.txt", &text).0.unwrap();
    // 19 east to take the key, 20 west and 19 south through the gate, and 1 east.
    assert_eq!((maze.solution, maze.guards, maze.starts.len()), (Solution::Steps(59), None, 0));
    for variant in [
        text.to_uppercase(),
        format!("\u{feff}\n\n{}\n\n", text.replace('\n', " \r\n")),
        text.replacen("x22", " x 22\n", 1),
    ] {
        assert_eq!(read("a.TXT", &variant), (Some(maze.clone()), vec![]));
    }
}

#[test]
fn each_classic_mistake_is_an_error_at_its_position() {
    let cases = [
        (
            classic("22x20", |_| {}),
            "1:1 the header says 22 rows of 20, but the map has 20 rows of 22",
        ),
        (
            classic("20x22", |rows| drop(rows.remove(3))),
            "1:1 the header says 20 rows of 22, but the map has 19 rows of 22",
        ),
        (
            classic("19x22", |rows| drop(rows.remove(3))),
            "1:1 a maze has 20 to 50 rows and columns, not 19x22",
        ),
        (classic("20 22", |_| {}), "1:1 this is not a maze's header"),
        (
            classic("20x22", |rows| rows[4].truncate(21)),
            "6:22 this row has 21 tiles, but the others have 22",
        ),
        (classic("20x22", |rows| rows[4].replace_range(2..3, "x")), "6:3 `x` is not a tile"),
        (classic("20x22", |rows| rows[19] = "w".repeat(22)), "1:1 the maze has no finish"),
        (
            classic("20x22", |rows| rows[19].replace_range(5..6, "F")),
            "21:6 a second finish: a maze has exactly one",
        ),
        (
            classic("20x22", |rows| rows[0].replace_range(21.., "p")),
            "2:2 the finish cannot be reached from this start",
        ),
        (String::new(), "1:1 the file is empty"),
    ];
    for (text, expected) in cases {
        assert_eq!(read("a.txt", &text).1, [expected]);
    }
}

#[test]
fn our_format_has_starts_facings_and_guards() {
    let text = native("version: 1, title: \"Hrad\", guards: 5, facing: [South],", |rows| {
        rows[3].replace_range(0..4, "2..1");
    });
    let maze = read("a.ron", &text).0.unwrap();
    assert_eq!(
        (maze.title.as_str(), maze.guards, maze.solution),
        ("Hrad", Some(5), Solution::Steps(60))
    );
    let starts = [
        Start { pos: Pos::new(3, 3), facing: Dir::South },
        Start { pos: Pos::new(3, 0), facing: Dir::East },
    ];
    assert_eq!(maze.starts, starts);
    assert_eq!(read("a.ron", &format::write(&maze)).0, Some(maze));
}

#[test]
fn all_the_mistakes_in_one_of_our_files_are_reported_together() {
    let text = native("guards: 21, titel: \"\",", |rows| {
        rows[1].replace_range(2..3, "\t");
        rows[2].push('.');
    });
    assert_eq!(
        read("a.ron", &text).1,
        [
            "1:10 `guards` must be from 0 to 20, not 21",
            "1:14 unknown field `titel`",
            "3:4 a tab is not a tile",
            "4:24 this row has 23 tiles, but the others have 22",
        ]
    );
}

#[test]
fn every_start_must_be_single_and_able_to_win() {
    assert_eq!(
        read("a.ron", &native("", |rows| rows[1].replace_range(0..2, "11"))).1,
        ["3:3 start 1 is marked twice"]
    );
    let walled_in = native("", |rows| {
        rows[1].replace_range(0..1, "1");
        rows[19].replace_range(9..10, "2");
    });
    assert_eq!(read("a.ron", &walled_in).1, ["21:11 the finish cannot be reached from this start"]);
}

#[test]
fn a_later_version_is_refused_as_such() {
    assert_eq!(
        read("a.ron", &native("version: 2, doors: 1,", |_| {})).1,
        ["1:11 this release reads version 1, not 2"]
    );
}

#[test]
fn a_library_skips_bad_files_and_bad_changes_to_a_rule_set_and_keeps_the_rest() {
    let mut base = Bundle::new("base");
    for (path, file) in gridkit_assets::built_in().iter().filter(|file| !file.0.contains("/mazes/"))
    {
        base.set(path, Some(file));
    }
    base.insert("maze/campaigns.ron", b"{}");
    let mut extra = Bundle::new("mod");
    extra.insert(
        "maze/rules.ron",
        br#"{ "classic": (default_delay: 9), "arcade": (fog_radius: 0) }"#,
    );
    extra.insert("maze/mazes/Good.txt", classic("20x22", |_| {}).as_bytes());
    extra.insert("maze/mazes/good.ron", native("", |_| {}).as_bytes());
    extra.insert("maze/mazes/bad.txt", b"20x20\nww");

    let mut report = Report::new();
    let library = Library::load(&Content::new([base, extra]), &mut report);
    assert_eq!(library.mazes().iter().map(|maze| maze.name.as_str()).collect::<Vec<_>>(), ["good"]);
    assert_eq!(
        library
            .rule_sets()
            .iter()
            .map(|rules| (rules.name.as_str(), rules.fog_radius))
            .collect::<Vec<_>>(),
        [("classic", None), ("arcade", None), ("party", None), ("coop", None)]
    );
    for expected in
        ["mod/maze/rules.ron:1:30", "mod/maze/mazes/bad.txt:1:1", "already a maze called `Good`"]
    {
        assert!(report.to_string().contains(expected), "{expected} in {report}");
    }
}

proptest! {
    #[test]
    fn a_damaged_file_gives_a_maze_or_an_error(is_ron: bool, edits in prop::collection::vec((0..600_usize, 0..4_usize, "[\\PC\n\"(),\\[\\]\\\\/*]{0,3}"), 1..4)) {
        let mut glyphs: Vec<char> = if is_ron { native("guards: 2,", |_| {}) } else { classic("20x22", |_| {}) }.chars().collect();
        for (at, length, text) in edits {
            glyphs.splice(at.min(glyphs.len())..(at + length).min(glyphs.len()), text.chars());
        }
        let (maze, report) = format::read("x", &Source::new("x", &glyphs.into_iter().collect::<String>()), kinds());
        prop_assert!(maze.is_some() || report.to_string().contains("--> x:"));
    }
}
