//! Tower attack's shipped levels, and their balance.

use std::sync::{Arc, LazyLock};

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Simulation, Tick};
use tower_attack_rules::*;

use crate::one_type;

const RULE_OF_THUMB: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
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
    assert!(levels.len() == 24 && levels[0].tutorial);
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
        .flat_map(|level| RULE_OF_THUMB.map(|difficulty| (level, difficulty)))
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
    for level in &CATALOG.campaigns()[0].levels[3..] {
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
fn over_a_hundred_skirmishes_each_defender_holds_more_often_than_the_last() {
    let [easy, normal, hard, expert] = Difficulty::ALL.map(|difficulty| {
        let outcomes = gridkit_host::run_on_every_core(100, |seed| {
            let mut game = start(&Arc::new(CATALOG.skirmish(seed as u64)), difficulty);
            Autopilot::default().play(&mut game, END);
            game.outcome()
        });
        outcomes.into_iter().filter(|&outcome| outcome == Some(Outcome::Lost)).count()
    });
    println!(
        "of 100 skirmishes, easy holds {easy}, normal {normal}, hard {hard} and expert {expert}"
    );
    assert!(easy + 3 <= normal && normal + 3 <= hard && expert >= 65);
}

/// Whether sending this army again and again, with the autopilot's use of abilities, wins.
/// Types that the level does not sell are left out.
fn wins_with(level: &Arc<Level>, army: &[(usize, String)], first_wave: usize) -> bool {
    let mut game = start(level, Difficulty::Normal);
    while game.outcome().is_none() {
        for (wave, id) in army {
            let kind =
                level.attackers.iter().position(|of| of.info.id == *id).unwrap_or(usize::MAX);
            let _ = game.apply(&Command::Enlist { wave: (wave + first_wave) % level.waves, kind });
        }
        if game.apply(&Command::Release).is_err() {
            return false;
        }
        while game.is_running() {
            Autopilot::react(&game).inspect(|order| drop(game.apply(order)));
            game.tick();
        }
        Defender::take_turn(&mut game);
    }
    game.has_player_won()
}

/// The armies are those that the autopilot opens any level with, and a full wave of each type.
#[test]
#[ignore = "a balance run"]
fn from_the_second_campaigns_fourth_level_no_fixed_army_wins_more_than_two() {
    let opening = |level: &Arc<Level>| {
        let orders = Autopilot::default().plan(&start(level, Difficulty::Normal)).into_iter();
        orders
            .filter_map(|order| {
                if let Command::Enlist { wave, kind } = order {
                    Some((wave, level.attackers[kind].info.id.clone()))
                } else {
                    None
                }
            })
            .collect()
    };
    let columns = CATALOG.attackers().iter().map(|of| vec![(0, of.info.id.clone()); 20]);
    for army in CATALOG.levels().iter().map(opening).chain(columns).collect::<Vec<Vec<_>>>() {
        let is_won =
            |level: &&Arc<Level>| (0..level.waves).any(|wave| wins_with(level, &army, wave));
        let won: Vec<_> = CATALOG.campaigns()[1].levels[3..]
            .iter()
            .filter(is_won)
            .map(|level| &level.name)
            .collect();
        assert!(won.len() <= 2, "{army:?} wins {won:?}");
    }
}

#[test]
#[ignore = "a balance run"]
fn versus_is_fair_to_seats_and_styles_lasts_10_to_15_minutes_and_uses_every_type() {
    let mut all = versus::Tournament::default();
    let matches = gridkit_host::run_on_every_core(720, |number| {
        versus::Tournament::play(&CATALOG, versus::Strength::Normal, 1, number)
    });
    for one in matches {
        all.add(one.unwrap());
    }
    let (styles, unused): (Vec<_>, Vec<_>) =
        (all.style_win_rates().collect(), all.unused().collect());
    let figures = format!(
        "first seat {}, {styles:?}, {} minutes, unused {unused:?}",
        all.first_seat_win_rate(),
        all.median_minutes()
    );
    println!("{figures}");
    assert!(
        (0.45..=0.55).contains(&all.first_seat_win_rate())
            && (10.0..=15.0).contains(&all.median_minutes()),
        "{figures}"
    );
    assert!(
        styles.len() == 3
            && styles.iter().all(|style| (0.35..=0.65).contains(&style.1))
            && unused.is_empty(),
        "{figures}"
    );
}
