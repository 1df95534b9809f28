//! Kinds of tile that mods and mazes define, and the mistakes that people make in them.

use gridkit::text::{Report, Source};
use maze_rules::*;

use crate::table::*;

fn messages(report: &Report) -> Vec<&str> {
    report.faults().iter().map(gridkit::text::Fault::message).collect()
}

#[test]
fn a_mod_makes_lava_that_only_red_boots_cross_and_a_one_way_teleporter() {
    let tiles = r#"{
        "lava": (glyph: '&', traits: [Deadly, SafeWith("red_boots")]),
        "red_boots": (glyph: 'u', traits: [Personal]),
        "rift": (glyph: '@', traits: [Teleport("landing")]),
        "landing": (glyph: 'o', traits: []),
    }"#;
    let (library, report) = load(&[("maze/tiles.ron", tiles)]);
    assert!(report.is_empty(), "{report}");
    let steps =
        |map| format::read("x", &file("", map), library.kinds()).0.unwrap().solution.steps();
    assert_eq!(
        [steps("u1&F"), steps("j1&F"), steps("1@#oF"), steps("1o#@F")],
        [Some(4), None, Some(2), None]
    );
}

#[test]
fn a_maze_has_glyphs_and_kinds_of_its_own_and_is_written_back_with_them() {
    let fields = r#"legend: {"w": "wall", "→": "conveyor_east"}, tiles: {"glass": (glyph: 'r', traits: [Solid])},"#;
    let maze = format::read(
        "x",
        &Source::new(
            "x.ron",
            &format!("({fields} map: {:?})", ["wwwww", "1→→→F", "wrwww", "wwwww", "wwwww"]),
        ),
        kinds(),
    )
    .0
    .unwrap();
    let count = |id| maze.count(maze.layout.tiles.named(id).unwrap());
    assert_eq!(
        ([count("wall"), count("glass"), count("red_key"), count("conveyor_west")], maze.solution),
        ([19, 1, 0, 0], Solution::Steps(4))
    );
    let again =
        format::read("x", &Source::new("x.ron", &format::write(&maze)), &(&*maze.layout).into()).0;
    assert_eq!(again, Some(maze));
}

#[test]
fn a_maze_has_5_to_128_tiles_each_way() {
    let read = |side: usize| {
        let mut rows = vec!["~".repeat(side); side];
        rows[0].replace_range(..1, "1");
        rows[side - 1].replace_range(side - 1.., "F");
        format::read("x", &Source::new("x.ron", &format!("(map: {rows:?})")), kinds())
            .0
            .map(|maze| maze.solution)
    };
    assert_eq!(
        [4, 5, 128, 129].map(read),
        [None, Some(Solution::Steps(8)), Some(Solution::Steps(254)), None]
    );
}

#[test]
fn each_mistake_in_a_kind_is_named_and_the_other_kinds_stay() {
    for (entry, expected) in [
        (r#""a": (glyph: 'r', traits: [])"#, "`red_key` has this glyph already"),
        (r#""a": (glyph: 'g', traits: [])"#, "`gate` has this glyph already"),
        (r#""a": (glyph: '2', traits: [])"#, "a glyph is a visible character"),
        (r#""a": (traits: [Lock("red_kye")])"#, "there is no kind of tile `red_kye`"),
        (r#""a": (traits: [Lever, Door])"#, "cannot be both `Lever` and `Door`"),
        (r#""a": (traits: [SafeWith("gem")])"#, "`SafeWith` does nothing without"),
        (r#""a": (traits: [Solid, Solid])"#, "`Solid` is given twice"),
        (r#""a": (traits: [DeadlyOn([8])])"#, "the beats are 0 to 7"),
        (r#""a": (traits: [Finish])"#, "only `finish` can be the finish"),
        (r#""a": (sound: "boom", traits: [])"#, "there is no sound `boom`"),
        (r#""wall": (traits: [])"#, "the `traits` of `wall` cannot be changed"),
    ] {
        let (library, report) = load(&[("maze/tiles.ron", &format!("{{{entry}}}"))]);
        assert!(
            matches!(messages(&report)[..], [one] if one.contains(expected)),
            "{entry}: {report}"
        );
        assert_eq!(library.kinds(), kinds(), "{entry}");
    }
}

#[test]
fn each_mistake_in_links_posts_and_routes_is_named() {
    for (fields, map, expected) in [
        ("links: [[(0, 1), (0, 0)]],", "1LF", "which is no door"),
        ("links: [[(0, 0), (0, 1)]],", "1.F", "no lever, plate or teleporter"),
        ("links: [[(0, 1), (90, 0)]],", "1LF", "outside the map"),
        ("links: [[(0, 1)]],", "1.F", "a link is two tiles"),
        ("links: [[(0, 1), (1, 0)]],", "1TF", "where nobody can land"),
        ("", "1TF", "leads nowhere"),
        ("", "L1F", "opens no door"),
        ("", "D1F", "no lever or plate works this door"),
        (r#"posts: [("patrol", 0, 0)],"#, "..1F", "needs an entry in `routes`"),
        (r#"posts: [("sentyr", 0, 0)],"#, "..1F", "there is no kind of guard `sentyr`"),
        (r#"posts: [("sentry", 1, 0)],"#, "..1F", "cannot stand at"),
        (r#"posts: [("patrol", 0, 0)], routes: [[(0, 0), (0, 2)]],"#, ".#.1F", "cannot walk to"),
        ("routes: [[(0, 0), (0, 1)]],", "..1F", "a route begins on the tile of one of the `posts`"),
        ("routes: [[]],", "..1F", "a route begins on the tile of one of the `posts`"),
        ("gems: 2,", "1*F", "needs 2 gems, but the map has 1"),
        ("players: 2,", "1F", "2 players need 2 starts"),
        (r#"look: "gardne","#, "1F", "there is no look `gardne`"),
        (r#"legend: {"ab": "ice"},"#, "1F", "a glyph is one character"),
    ] {
        let report = format::read("x", &file(fields, map), kinds()).1;
        assert!(
            messages(&report).first().is_some_and(|first| first.contains(expected)),
            "{fields} {map}: {report}"
        );
    }
}
