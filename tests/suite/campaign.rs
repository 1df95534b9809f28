//! Tower attack's shipped levels, and their balance.

use std::sync::{Arc, LazyLock};

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Simulation, Tick};
use tower_attack_rules::*;

use crate::one_type;

const END: Tick = Tick(u64::MAX);

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let mut report = Report::new();
    let catalog = Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut report).unwrap();
    assert!(report.is_empty(), "{report}");
    catalog
});

fn start(level: &Arc<Level>, difficulty: Difficulty) -> Game {
    Game::new(Arc::clone(level), difficulty, level.seed)
}

#[test]
fn the_campaign_brings_in_every_type_and_at_most_three_in_a_level() {
    let levels = CATALOG.levels();
    assert!(levels.len() == 12 && levels[0].tutorial);
    let mut met = std::collections::BTreeSet::new();
    for level in levels {
        let attackers = level.attackers.iter().map(|of| &of.info.id);
        let types = attackers.chain(level.towers.iter().map(|of| &of.info.id));
        let new: Vec<_> = types.filter(|&id| met.insert(id)).collect();
        assert!(new.len() <= 3, "{} brings {new:?}", level.name);
    }
    assert_eq!(met.len(), CATALOG.attackers().len() + CATALOG.towers().len());
}

#[test]
#[ignore = "a balance run"]
fn a_winning_plan_replays_on_every_level_and_difficulty_and_earns_three_stars_on_normal() {
    for (level, difficulty) in CATALOG
        .levels()
        .iter()
        .flat_map(|level| Difficulty::ALL.map(|difficulty| (level, difficulty)))
    {
        let mut planned = start(level, difficulty);
        let plan = Autopilot::default().play(&mut planned, END);
        let mut game = start(level, difficulty);
        for (tick, command) in plan {
            while game.now() < tick && game.is_running() {
                game.tick();
            }
            game.apply(&command).unwrap();
        }
        while game.is_running() {
            game.tick();
        }
        println!(
            "{:<12} {difficulty:<6} keeps {:>4} gold; stars at {:?}",
            level.name,
            game.money(),
            level.stars.unwrap()
        );
        let (what, three) = (format!("{} on {difficulty}", level.name), level.stars.unwrap().1);
        assert_eq!(
            (game.outcome(), game.state_hash()),
            (Some(Outcome::Won), planned.state_hash()),
            "{what}"
        );
        if difficulty == Difficulty::Normal {
            // A threshold far below what the autopilot keeps would give its stars away.
            assert!(game.stars() == 3 && three >= game.money() / 3, "{what}");
        }
    }
}

#[test]
#[ignore = "a balance run"]
fn from_level_four_no_single_type_earns_three_stars_on_normal() {
    for level in &CATALOG.levels()[3..] {
        for (kind, of) in level.attackers.iter().enumerate() {
            let mut game = start(level, Difficulty::Normal);
            assert_eq!(
                one_type::most_gold(&game, kind, level.stars.unwrap().1),
                None,
                "{} on {}",
                of.info.name,
                level.name
            );
            Autopilot { only: Some(kind) }.play(&mut game, END);
            assert!(game.stars() < 3, "{} on {}", of.info.name, level.name);
        }
    }
}

#[test]
#[ignore = "a balance run"]
fn the_search_for_one_type_does_find_three_stars_where_they_can_be_had() {
    let first = &CATALOG.levels()[0];
    assert!(
        one_type::most_gold(&start(first, Difficulty::Normal), 0, first.stars.unwrap().1).is_some()
    );
}

#[test]
#[ignore = "a balance run"]
fn over_a_hundred_skirmishes_hard_holds_more_often_than_normal_and_normal_than_easy() {
    let holds = |difficulty: Difficulty| {
        let is_held = |&seed: &u64| {
            let mut game = start(&Arc::new(CATALOG.skirmish(seed)), difficulty);
            Autopilot::default().play(&mut game, END);
            game.outcome() == Some(Outcome::Lost)
        };
        (0..100).filter(is_held).count()
    };
    let [easy, normal, hard] = std::thread::scope(|scope| {
        Difficulty::ALL
            .map(|difficulty| scope.spawn(move || holds(difficulty)))
            .map(|thread| thread.join().unwrap())
    });
    println!("of 100 skirmishes, easy holds {easy}, normal {normal} and hard {hard}");
    assert!(easy + 3 <= normal && normal + 3 <= hard);
}
