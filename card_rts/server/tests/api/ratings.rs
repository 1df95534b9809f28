//! Which matches count.

use card_rts_api::{BotChoice, Solo};

use super::*;

fn record(user: &Client) -> (i64, u32, u32, Vec<String>) {
    let player = user.account().unwrap().player;
    (
        player.rating,
        player.wins,
        player.losses,
        player.medals.into_iter().map(|medal| medal.info.id).collect(),
    )
}

#[test]
fn a_match_that_is_given_up_counts_only_after_a_minute_in_which_both_played() {
    let mut site = Site::new(&[]);
    let [ada, bo] = site.duel();
    for (has_bo_played, is_long) in [(false, false), (true, false), (false, true), (true, true)] {
        ada.play("farm", "1").unwrap();
        if has_bo_played {
            bo.play("farm", "1").unwrap();
        }
        if is_long {
            site.skip_a_minute(&[]);
        }
        assert_eq!([record(&ada), record(&bo)], [(); 2].map(|()| (1000, 0, 0, vec![])));
        let end = bo.resign().unwrap();
        assert_eq!([end.rated, end.result.unwrap().counted], [has_bo_played && is_long; 2]);
        if !end.rated {
            ada.join(1).and_then(|_| bo.join(1)).unwrap();
        }
    }
    site.restart(&[]);
    assert_eq!(view(&ada).result.unwrap().rating, Some([1000, 1016]));
    let medals = ["first_match", "first_win", "neighbour"].map(str::to_owned).into();
    assert_eq!(record(&ada), (1016, 1, 0, medals));
    assert_eq!(site.sql("SELECT name || ' ' || rating FROM user"), ["Ada 1016", "Bo 984"]);
    assert_eq!(ada.leaderboard().unwrap()[1].name, "Bo");
}

#[test]
fn wins_with_a_mod_earn_its_medals_and_never_the_shipped_ones() {
    let medals = (
        "achievements",
        r#"{"twice": (art: "iron", when: [Wins(2)]), "many_wins": (when: [Wins(1)])}"#,
    );
    let mut site = Site::new(&[CHEATS, medals]);
    let ada = site.user("Ada");
    let hard = Solo {
        setup: card_rts_api::Setup::default(),
        mode: None,
        bot: BotChoice { strength: Some("hard".to_owned()), style: None },
    };
    for round in 0..5 {
        ada.start_solo(&hard).and_then(|_| ada.play("hoard", "1")).unwrap();
        if round == 4 {
            // The match keeps its mod.
            site.restart(&[]);
        }
        ada.play("crown", "2").unwrap();
    }
    assert_eq!(record(&ada), (1000, 5, 0, vec!["twice".to_owned()]));

    let bo = site.user("Bo");
    for user in [&ada, &bo] {
        user.join(1).unwrap();
    }
    ada.play("farm", "1").and_then(|_| bo.play("farm", "1")).unwrap();
    site.skip_a_minute(&[]);
    bo.resign().unwrap();
    assert_eq!(record(&ada).3, ["twice", "first_match", "first_win", "neighbour"]);
}

#[test]
fn a_mod_of_only_names_and_pictures_leaves_matches_rated() {
    for (change, is_rated) in [(r#"name: "Statek", art: "cottage""#, true), ("start: 2", false)] {
        let mods = [("buildings", &*format!(r#"{{"farm": ({change})}}"#))];
        let mut site = Site::new(&mods);
        let [ada, bo] = site.duel();
        ada.play("farm", "1").and_then(|_| bo.play("farm", "1")).unwrap();
        site.skip_a_minute(&mods);
        assert_eq!(bo.resign().unwrap().rated, is_rated);
        assert_eq!(record(&ada).3.contains(&"first_win".to_owned()), is_rated);
    }
}
