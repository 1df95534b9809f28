use card_rts_api::{Cup, CupFormat, NewCup, Setup, Stage};

use super::*;

/// The break between rounds is then a second, and an absent player has eight.
const BRISK: (&str, &str) = ("rules", r#"{"match": (away_limit: 4)}"#);

fn wanted(format: CupFormat, players: usize) -> NewCup {
    NewCup { format, players, strength: None, setup: Setup::default() }
}

/// Until the cup ends, the people win each match at once, and of two the earlier does.
fn play_out(people: &[&Client]) -> Cup {
    eventually(|| {
        for (place, person) in people.iter().enumerate() {
            let Ok(game) = person.current_match() else { continue };
            let is_stronger = game.opponent.bot || place == 0;
            if game.result.is_none() && is_stronger {
                assert!(game.cup);
                person.play("crown", "1").unwrap();
            }
        }
        Some(people[0].cup().unwrap()).filter(|cup| cup.stage == Stage::Finished)
    })
}

#[test]
fn a_cup_is_opened_once_filled_and_started_by_its_owner() {
    let site = Site::new(&[]);
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| site.user(name));
    assert_eq!(refusal(ada.join_cup()), "404 no_cup");
    for players in [2, 17] {
        assert_eq!(
            refusal(ada.open_cup(&wanted(CupFormat::Knockout, players))),
            "400 invalid_players"
        );
    }
    ada.open_cup(&wanted(CupFormat::Knockout, 3)).unwrap();
    assert_eq!(refusal(bo.open_cup(&wanted(CupFormat::Knockout, 3))), "409 cup_exists");
    bo.join_cup().and_then(|_| cy.join_cup()).unwrap();
    assert_eq!(
        [refusal(di.join_cup()), refusal(bo.start_cup())],
        ["409 cup_full", "403 not_owner"]
    );
    ada.leave_cup().unwrap();
    let cup = bo.start_cup().unwrap();
    assert_eq!(cup.table.iter().map(|line| line.bot).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(refusal(di.join_cup()), "409 cup_begun");
}

#[test]
fn a_round_robin_seats_every_pair_and_goes_on_after_a_restart() {
    let mut site = Site::new(&[CHEATS, BRISK]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.user(name));
    ada.open_cup(&wanted(CupFormat::RoundRobin, 4)).and_then(|_| bo.join_cup()).unwrap();
    ada.start_cup().unwrap();
    let first = eventually(|| bo.current_match().and_then(|_| ada.current_match()).ok());
    assert!(ada.pause(true).is_err(), "others wait for its result");
    site.restart(&[CHEATS, BRISK]);
    assert_eq!((view(&ada).id, view(&ada).cup), (first.id, true));

    let cup = play_out(&[&ada, &bo]);
    assert_eq!((cup.pairings.len(), cup.round), (6, 3));
    let leaders: Vec<_> =
        cup.table[..2].iter().map(|line| (line.name.as_str(), line.points)).collect();
    assert_eq!(leaders, [("Ada", 6), ("Bo", 4)]);
    eventually(|| {
        ada.rooms().unwrap().iter().all(|room| !room.name.starts_with("Cup")).then_some(())
    });
    site.restart(&[CHEATS, BRISK]);
    assert_eq!(ada.overview().unwrap().cup.as_ref(), Some(&cup));
    assert_eq!(bo.open_cup(&wanted(CupFormat::Knockout, 3)).unwrap().id, cup.id + 1);
}

#[test]
fn a_knockout_goes_on_without_one_who_leaves_and_one_who_vanishes() {
    let site = Site::new(&[CHEATS, BRISK]);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| site.user(name));
    ada.open_cup(&wanted(CupFormat::Knockout, 6))
        .and_then(|_| bo.join_cup())
        .and_then(|_| cy.join_cup())
        .unwrap();
    ada.start_cup().unwrap();
    bo.leave_cup().unwrap();
    let cup = play_out(&[&ada]);
    assert_eq!((cup.table[0].name.as_str(), cup.pairings.len()), ("Ada", 5));
    let mut gone: Vec<_> =
        cup.table.iter().filter(|line| line.left).map(|line| (&*line.name, line.wins)).collect();
    gone.sort_unstable();
    assert_eq!(gone, [("Bo", 0), ("Cy", 0)]);
}
