use gridkit::Pos;
use maze_rules::*;

use crate::table::*;

const TWO_HALLS: &str = "
    >.........k.F
    .############
    ..k<.........";

fn known(view: &View, row: i32, col: i32) -> Option<Tile> {
    view.tiles[Pos::new(row, col)]
}

#[test]
fn a_view_holds_only_what_its_player_has_seen() {
    let table = Table::with(TWO_HALLS, Setup { guards: 9, ..setup("arcade") }, 0);
    let view = table.view();
    assert_eq!([known(&view, 0, 6), known(&view, 1, 6)], [Some(Tile::FLOOR), Some(Tile::WALL)]);
    assert_eq!([known(&view, 0, 7), known(&view, 2, 2), known(&view, 0, 12)], [None; 3]);
    assert_eq!(view.player(B).unwrap().pos, None);
    assert!(view.guards.iter().all(|seen| seen.pos == Pos::new(0, 6)));
}

#[test]
fn what_is_out_of_sight_is_remembered_as_it_was() {
    let mut table = Table::with(TWO_HALLS, setup("arcade"), 0);
    table.play(A, "right step step left left step step");
    table.play(B, "take");
    assert_eq!(known(&table.view(), 2, 2), Some(Tile::KEY));
    assert_eq!(known(&table.0.view(B), 2, 2), Some(Tile::FLOOR));
}

#[test]
fn a_spectator_sees_what_the_players_have_and_the_end_shows_all() {
    let mut table = Table::with(TWO_HALLS, setup("arcade"), 0);
    let view = table.0.view(C);
    assert_eq!(
        [known(&view, 0, 6), known(&view, 2, 9), known(&view, 0, 12)],
        [Some(Tile::FLOOR), Some(Tile::FLOOR), None]
    );
    table.play(A, "go");
    table.wait(DELAY * 9);
    table.play(A, "take step step step");
    assert_eq!(table.view().tiles.find(None).count(), 0);
}
