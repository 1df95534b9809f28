//! Checkpoints, places and pick-ups.

use gridkit::{Dir, Simulation, Tick};
use maze_rules::*;

use crate::table::*;

/// A party race in which boxes lie everywhere past the starts, and give only these pick-ups.
fn race(pickups: &[&str], fields: &str, map: &str, seed: u64) -> Table {
    let mut setup = setup("party");
    setup.rules.box_spacing = 1;
    setup.rules.pickups.retain(|pickup| pickups.contains(&pickup.id.as_str()));
    if let [only] = &mut setup.rules.pickups[..] {
        only.odds = [1; 4];
    }
    let maze = special(fields, map);
    Table::seat(&maze, setup, seed, maze.starts.len())
}

fn held(table: &Table, player: PlayerId) -> Option<String> {
    table
        .player(player)
        .pickup
        .map(|index| table.0.setup().rules.pickups[usize::from(index)].id.clone())
}

#[test]
fn the_dead_come_back_to_their_last_flag_or_open_gate_with_their_keys() {
    let mut table = Table::on("party", "", "1rr+.R..M");
    table.walk(A, "eeee");
    table.act(A, "retreat").unwrap();
    table.wait(150);
    assert_eq!(table.pos(A), (0, 3));
    table.walk(A, "eeeeee");
    table.wait(150);
    assert_eq!((table.pos(A), table.player(A).items.iter().count()), ((0, 5), 1));
    assert_eq!(Table::on("classic", "", "1.").act(A, "retreat"), Err(Refusal::NoCheckpoints));
}

#[test]
fn after_the_first_the_others_have_a_short_time_to_take_their_places() {
    let mut table = Table::on("party", "", "1F2 .3.");
    table.walk(B, "w");
    assert_eq!((table.outcome(), table.act(B, "step")), (None, Err(Refusal::Finished)));
    table.walk(A, "e");
    table.wait(1500 - 2 * DELAY - 1);
    assert_eq!(table.outcome(), None);
    table.wait(1);
    let places = [A, B, C].map(|player| table.view().place(table.player(player)));
    assert_eq!((table.outcome(), places), (Some(Outcome::Won(B)), [Some(1), Some(0), None]));
}

#[test]
fn the_race_ends_when_the_last_is_through_or_the_host_says_so() {
    let mut table = Table::on("party", "", "1F2");
    table.walk(B, "w");
    table.walk(A, "e");
    assert_eq!(table.outcome(), Some(Outcome::Won(B)));

    let mut table = Table::on("classic", "", "1F2");
    assert_eq!(table.apply(Command::End), Ok(vec![Event::Ended(Outcome::Stopped)]));
    assert_eq!(table.apply(Command::End), Err(Refusal::Over));
}

#[test]
fn a_race_against_the_clock_has_no_boxes_and_a_box_comes_back() {
    assert_eq!(race(&["dash"], "", "1.......F", 0).view().markers, []);
    let mut table = race(&["dash"], "", "21......F", 0);
    let before = table.view().markers.len();
    table.walk(A, "eeeee");
    assert_eq!(table.view().markers.len(), before - 1, "one pick-up at a time");
    table.wait(800);
    assert_eq!(table.view().markers.len(), before);
}

#[test]
fn a_dash_doubles_the_pace_for_a_while() {
    let mut table = race(&["dash"], "", "21..........F", 0);
    assert_eq!(table.act(A, "use"), Err(Refusal::NoPickup));
    table.walk(A, "eeee");
    table.act(A, "use").unwrap();
    let began = table.0.now();
    table.walk(A, "eeee");
    assert_eq!(table.0.now() - began, Tick(2 * DELAY));
}

#[test]
fn a_trap_holds_a_rival_once_and_never_its_owner() {
    let mut table = race(&["trap"], "", "21........F", 0);
    table.walk(A, "eeee");
    table.act(A, "use").unwrap();
    table.walk(A, "ewee");
    table.walk(B, "eeee");
    assert!(
        table
            .press(B, Dir::East)
            .unwrap()
            .iter()
            .any(|event| matches!(event, Event::Trapped { player: B, .. }))
    );
    assert_eq!(table.player(B).ready_at - table.0.now(), Tick(150));
    assert!(table.view().markers.iter().all(|marker| marker.kind == MarkerKind::Box));
}

#[test]
fn a_swap_changes_places_with_the_rival_ahead_and_is_kept_while_there_is_none() {
    let mut table = race(&["swap"], "", "1..........F 2...........", 0);
    table.walk(A, "eeee");
    assert_eq!(table.act(A, "use"), Err(Refusal::NoSwap));
    table.walk(B, "eeeeeeee");
    table.act(A, "use").unwrap();
    assert_eq!((table.pos(A), table.pos(B), held(&table, A)), ((1, 8), (0, 4), None));
}

#[test]
fn a_lure_draws_a_patrol_to_the_rival_ahead() {
    let fields = r#"posts: [("patrol", 2, 11)], routes: [[(2, 11), (2, 10)]],"#;
    let mut table = race(&["lure"], fields, "1..........F 2........... ............", 0);
    table.walk(A, "eeee");
    table.walk(B, "eeeeeee");
    table.act(A, "use").unwrap();
    assert!(table.wait(8 * DELAY).contains(&Event::Died { player: B, cause: Cause::Guard }));
}

#[test]
fn boxes_favour_whoever_is_behind() {
    let finds = |seed| {
        let mut table = race(&["dash", "trap", "swap"], "", "1..........F 2...........", seed);
        table.walk(A, "eeeeeeee");
        table.walk(B, "eeee");
        [A, B].map(|player| held(&table, player).unwrap())
    };
    let all: Vec<[String; 2]> = (0..60).map(finds).collect();
    let count = |who: usize, id: &str| all.iter().filter(|found| found[who] == id).count();
    assert_eq!((count(0, "swap"), count(1, "trap")), (0, 0));
    assert!(count(0, "trap") > 40 && count(1, "swap") > 10);
}

#[test]
fn bots_use_every_kind_of_pick_up() {
    let fields = r#"posts: [("patrol", 3, 0)], routes: [[(3, 0), (3, 1)]],"#;
    for id in ["dash", "trap", "lure", "swap"] {
        let mut table = race(
            &[id],
            fields,
            "1.............. ##############. ..............2 ..############F",
            0,
        );
        let events = table.run_bots(&mut bots(&[A]), 12 * DELAY);
        assert!(
            events.iter().any(|event| matches!(event, Event::PickupUsed { player: A, .. })),
            "{id}"
        );
    }
}
