//! The defender's seat, and the advice on either side.

use gridkit::Simulation;
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder};
use tower_attack_rules::{Catalog, Game, Outcome, Side};

use super::{Dialog, SiegeRequest, game, open};
use crate::window::selection::Selection;

/// Does just what the Hint says, until the siege is over. Returns how often it prompted for an ability.
fn follow_the_hint(app: &mut TestApp) -> usize {
    let mut prompts = 0;
    while game(app).outcome().is_none() {
        app.until("the computer never finished", |app| {
            (!game(app).awaits_opponent()).then_some(())
        });
        if game(app).outcome().is_none() && !game(app).is_running() {
            app.press("T T Space");
            app.world_mut().resource_mut::<PlaySpeed>().step = PlaySpeed::FASTEST;
        }
        let is_prompted = |app: &TestApp| app.resource::<Selection>().aiming.is_some();
        app.until("the release never ended", |app| {
            (!game(app).is_running() || is_prompted(app)).then_some(())
        });
        if is_prompted(app) {
            app.see(" here: ");
            app.press("Enter");
            prompts += 1;
        }
    }
    prompts
}

#[test]
fn the_hint_prompts_for_each_ability_of_its_plan_and_wins_the_citadel() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--play citadel");
    assert!(follow_the_hint(&mut app) > 0);
    app.see("Stars are for gold left.");
    assert_eq!(game(&app).stars(), 3);
}

#[test]
#[ignore = "a balance run"]
fn doing_just_what_the_hint_says_wins_every_level() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    for level in app.resource::<LoadedContent<Catalog>>().levels().to_vec() {
        app.send(SiegeRequest::Start(level.clone()));
        follow_the_hint(&mut app);
        assert_eq!(game(&app).outcome(), Some(Outcome::Won), "{}", level.name);
    }
}

#[test]
fn the_forecast_is_for_the_whole_wave_and_one_key_repeats_it() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--play outpost");
    app.press("A");
    app.see("0 get through, 1 fall");
    app.press("A A A A A");
    let forecast = app.see("get through");
    app.press("Space P P P");
    app.see("The defender has built again.");
    let arrived = game(&app).arrivals();
    assert!(
        arrived > 0 && forecast.contains(&format!("{arrived} get through, {} fall", 6 - arrived)),
        "{forecast}"
    );
    app.press("Y");
    assert_eq!(game(&app).waves()[0].len(), 6);
}

#[test]
fn a_level_is_defended_with_reasons_for_refused_tiles_and_is_recorded() {
    let folder = TestFolder::default();
    folder.write("lane.ron", r##########"(goal: Gate(90), money: 200, budget: 400, attackers: ["footman"], towers: ["archer"], map: ["#########", "1.......O", "#########"])"##########);
    let mut app = open(&folder, "");
    app.press("C S");
    app.see("You defend");
    app.send(SiegeRequest::Open(folder.path("lane.ron")));
    assert_eq!(game(&app).side(), Side::Defender);
    app.press("A");
    app.see("no way to the goal");
    app.press("Up");
    app.see("Steps to the goal would be 8");
    app.press("Enter X");
    app.see("Upgrade for 35");
    app.press("Enter Escape");
    assert_eq!(game(&app).towers().iter().map(|(_, _, tower)| tower.rank).collect::<Vec<_>>(), [1]);
    app.press("T T Space");
    app.until("nobody came", |app| (!game(app).attackers().is_empty()).then_some(()));
    app.press("A Enter");
    app.see("Volley ×0");
    follow_the_hint(&mut app);
    app.reach(Dialog::Result);
    assert!(game(&app).has_player_won() && game(&app).now().0 > 0);
    drop(app);
    assert_eq!(folder.verify_replays::<Game>("tower_attack"), [true]);
}

#[test]
fn abilities_past_the_keys_have_buttons_of_their_own() {
    let folder = TestFolder::default();
    let ability =
        |id| format!(r#""{id}": (art: "ability_tar", range: 1, power: Volley(damage: 1))"#);
    let abilities = ["a", "b", "c", "g", "h"].map(ability).join(",");
    folder.write("data/mods/more/mod.ron", r#"(name: "More")"#);
    folder.write("data/mods/more/tower_attack/abilities.ron", &format!("{{{abilities}}}"));
    let mut app = open(&folder, "");
    app.press("C S");
    app.send(SiegeRequest::Open("outpost".into()));
    app.press("Space");
    app.until("nobody came", |app| (!game(app).attackers().is_empty()).then_some(()));
    app.press("F2");
    assert_eq!(app.resource::<Selection>().aiming, None);
    app.click("g ×1");
    app.press("Enter");
    assert_eq!(game(&app).charges_of(Side::Defender), [1, 1, 1, 1, 1, 1, 0, 1]);
}
