use card_rts_rules::Seat::{First, Second};
use gridkit::Pos;

use super::*;

fn standing(game: &Match) -> Vec<(Pos, &str)> {
    game.side(Second)
        .town()
        .buildings()
        .map(|(_, pos, kind)| (pos, &*game.catalog()[kind].info.id))
        .collect()
}

#[test]
fn buildings_take_plots_and_one_without_a_plot_gets_the_next_that_is_freed() {
    let mut game = duel(&[]);
    play(&mut game, Second, "forge mine forge beggar");
    assert_eq!(
        standing(&game),
        [(Pos::new(0, 1), "forge"), (Pos::new(0, 0), "mine"), (Pos::new(2, 2), "forge")]
    );
    assert_eq!(held(&game, Second, "beggar"), 1);
    play(&mut game, First, "raid");
    run(&mut game, 50);
    assert_eq!(
        standing(&game),
        [(Pos::new(0, 1), "forge"), (Pos::new(2, 2), "forge"), (Pos::new(0, 0), "beggar")]
    );
}

#[test]
fn a_raid_keeps_to_the_road_and_ends_at_what_it_will_burn() {
    let mut game = duel(&[]);
    play(&mut game, Second, "mine");
    play(&mut game, First, "raid theft");
    let tiles = |way: &[Pos]| way.iter().map(|pos| (pos.row, pos.col)).collect::<Vec<_>>();
    let [raid, theft] = game.side(Second).incoming() else { panic!("two attacks") };
    assert_eq!(tiles(&raid.way_out), [(1, 0), (1, 1), (1, 2), (1, 3)]);
    assert_eq!(tiles(&raid.way_in), [(1, 3), (1, 2), (1, 1), (0, 1)]);
    assert_eq!(tiles(&theft.way_in), [(1, 3), (1, 2), (1, 1), (1, 0)]);
}
