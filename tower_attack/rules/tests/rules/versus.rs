use gridkit::{Pos, Simulation};
use tower_attack_rules::versus::*;
use tower_attack_rules::*;

use crate::field::CATALOG;

const BUY: Command = Command::Enlist { wave: 0, kind: 0 };

fn start() -> Versus {
    Versus::new(&CATALOG.arenas()[0], CATALOG.versus().unwrap())
}

fn order(versus: &mut Versus, seat: Seat, commands: &[Command]) {
    for command in commands {
        _ = versus.apply(&Order(seat, command.clone())).unwrap();
    }
}

#[test]
fn one_purse_pays_for_both_and_sending_raises_the_income() {
    let (mut versus, map) = (start(), &CATALOG.arenas()[0]);
    order(
        &mut versus,
        Seat::First,
        &[BUY, BUY, Command::Build { kind: 0, at: Pos::new(0, 0) }, Command::Release],
    );
    let (left, income) = (
        map.money - 2 * map.attackers[0].price - map.towers[0].cost,
        map.income + 2 * map.attackers[0].income,
    );
    assert_eq!(Seat::ALL.map(|seat| versus.purse(seat)), [left, map.money]);
    assert_eq!(versus.check(Seat::First, &BUY), Err(Refusal::Ready));
    while versus.round() == 1 {
        versus.tick();
    }
    assert_eq!(Seat::ALL.map(|seat| versus.purse(seat)), [left + income, map.money + map.income]);
    assert_eq!(
        Seat::ALL.map(|seat| versus.keep(seat).remaining()),
        [0, 2].map(|hits| map.goal.amount() - hits * map.attackers[0].attack)
    );
}

#[test]
fn the_battle_begins_when_the_clock_runs_out_or_both_are_ready() {
    let (mut waited, mut hurried) = (start(), start());
    while !waited.tick().contains(&VersusEvent::Battle) {}
    assert_eq!(
        waited.now().0,
        u64::from(waited.terms().planning_seconds) * u64::from(TICKS_PER_SECOND)
    );
    for seat in Seat::ALL {
        order(&mut hurried, seat, &[Command::Release]);
    }
    assert_eq!(hurried.tick(), [VersusEvent::Battle]);
}

#[test]
fn nothing_that_a_rival_or_a_spectator_is_shown_depends_on_the_queue() {
    let (untouched, mut versus) = (start(), start());
    order(&mut versus, Seat::First, &[BUY, Command::Enlist { wave: 1, kind: 3 }]);
    let shown = |versus: &Versus, viewer| ron::to_string(&versus.seen_by(viewer)).unwrap();
    for viewer in [Some(Seat::Second), None] {
        assert_eq!(shown(&versus, viewer), shown(&untouched, viewer));
    }
    assert_eq!(versus.seen_by(Some(Seat::First)).queue(Seat::First), [[0], [3]]);
}

#[test]
fn two_who_do_nothing_draw_after_the_last_round() {
    let mut versus = start();
    while versus.verdict().is_none() {
        versus.tick();
    }
    assert_eq!((versus.verdict(), versus.round()), (Some(Verdict::Draw), versus.terms().rounds));
}
