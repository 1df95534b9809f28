use std::collections::BTreeSet;

use card_rts_rules::cup::{Format, Schedule};

/// A cup in which `winner` decides each pairing.
fn played(
    format: Format,
    entrants: usize,
    winner: impl Fn([usize; 2]) -> Option<usize>,
) -> Schedule {
    let mut cup = Schedule::new(format, entrants);
    while !cup.is_over() {
        let first = cup.pairings().len();
        cup.begin_round();
        let seated: BTreeSet<usize> =
            cup.pairings()[first..].iter().flat_map(|pairing| pairing.entrants).collect();
        assert_eq!(
            seated.len(),
            2 * (cup.pairings().len() - first),
            "nobody plays twice in a round"
        );
        for place in first..cup.pairings().len() {
            cup.record(place, winner(cup.pairings()[place].entrants));
        }
    }
    cup
}

fn order(cup: &Schedule) -> Vec<usize> {
    cup.table().iter().map(|line| line.entrant).collect()
}

#[test]
fn in_a_round_robin_of_any_size_each_pair_meets_once() {
    for entrants in 3..=16 {
        let cup = played(Format::RoundRobin, entrants, |[one, other]| Some(one.max(other)));
        let pairs: BTreeSet<_> =
            cup.pairings().iter().map(|pairing| BTreeSet::from(pairing.entrants)).collect();
        assert_eq!([pairs.len(), cup.pairings().len()], [entrants * (entrants - 1) / 2; 2]);
        assert_eq!(order(&cup), (0..entrants).rev().collect::<Vec<_>>());
    }
}

#[test]
fn a_knockout_of_any_size_puts_out_all_but_one() {
    for entrants in 3..=16 {
        let cup = played(Format::Knockout, entrants, |[one, other]| Some(one.max(other)));
        assert_eq!((cup.pairings().len(), order(&cup)[0]), (entrants - 1, entrants - 1));
        assert!(cup.table()[1..].iter().all(|line| line.record[2] == 1));
    }
}

#[test]
fn a_tie_on_points_goes_to_whoever_won_between_them() {
    let wins = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
    let winner = |pair: [usize; 2]| {
        wins.iter().find(|win| pair.iter().all(|it| win.contains(it))).map(|win| win[0])
    };
    assert_eq!(order(&played(Format::RoundRobin, 4, winner)), [1, 0, 2, 3]);
}

#[test]
fn a_draw_is_a_point_each_in_a_round_robin_and_decides_nothing_in_a_knockout() {
    assert!(played(Format::RoundRobin, 3, |_| None).table().iter().all(|line| line.points == 2));
    let mut cup = Schedule::new(Format::Knockout, 3);
    cup.begin_round();
    cup.record(0, None);
    assert!(!cup.is_between_rounds());
}
