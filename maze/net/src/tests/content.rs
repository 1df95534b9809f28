use gridkit::Tick;
use gridkit_host::Archive;
use maze_rules::{Action, Game, Options, Skill};

use super::lan::*;
use crate::*;

fn catalog(lan: &mut Lan) -> Catalog {
    let Ok(Answer::Catalog(catalog)) = lan.ask(0, Request::Catalog) else { panic!("no catalogue") };
    catalog
}

#[test]
fn new_rules_leave_the_running_round_alone_and_apply_from_the_next() {
    let mut lan = Lan::playing(1, "cellar");
    let delay = |lan: &Lan| lan.guests[0].client.view().unwrap().setup.delay;
    let before = delay(&lan);
    lan.offers
        .send(offer(&[("maze/rules.ron", br#"{"classic": (default_delay: 1.23)}"#)]))
        .unwrap();
    lan.run(1.0);
    assert!(lan.guests[0].heard.contains(&Notice::Content));
    assert_eq!((delay(&lan), lan.room(0).terms.setup.delay), (before, Tick(123)));
    lan.ask(0, Request::Ready(true)).unwrap();
    assert_eq!(delay(&lan), Tick(123));
}

#[test]
fn a_game_whose_maze_and_rules_are_taken_away_falls_back_on_what_there_is() {
    let mut lan = Lan::playing(1, "hall");
    lan.offers
        .send(offer(&[
            ("maze/mazes/hall.ron", b"gone"),
            ("maze/rules.ron", br#"{"classic": Remove}"#),
        ]))
        .unwrap();
    let catalog = catalog(&mut lan);
    let room = lan.room(0);
    assert_eq!(
        (&room.terms.maze, &room.terms.setup.rules),
        (&catalog.mazes[0], &catalog.rule_sets[0])
    );
}

#[test]
fn a_guest_gets_the_pictures_of_a_mod_that_are_within_the_limit() {
    let mut lan = Lan::playing(1, "cellar");
    assert_eq!(Download::new(catalog(&mut lan).pictures).request::<MazeRace>(), None);
    let (large, huge) = (vec![7; 100_000], vec![7; gridkit_host::MAX_PICTURE + 1]);
    let files: [(&str, &[u8]); 3] = [
        ("maze/art/key.png", &large),
        ("maze/art/huge.png", &huge),
        ("maze/art/notes.txt", b"mine"),
    ];
    lan.offers.send(offer(&files)).unwrap();
    let (mut download, mut pictures) = (Download::new(catalog(&mut lan).pictures), None);
    let first = download.request().unwrap();
    while let Some(request) = download.request() {
        let Ok(Answer::Pictures(part)) = lan.ask(0, request.clone()) else { panic!("no part") };
        pictures = download.receive(&request, &part);
    }
    let pictures = pictures.unwrap();
    assert!(pictures.iter().map(|(path, file)| (path, file.bytes())).eq([files[0]]));
    lan.offers.send(offer(&[])).unwrap();
    assert_eq!(lan.ask(0, first), Err(Denial::NoSuchPictures));
}

#[test]
fn races_with_bots_guards_and_a_dropped_line_are_recorded_and_replay_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let mut lan = Lan::new(0);
    lan.archive = Some(Archive::new(folder.path().into(), Archive::MAX_RECENT_BYTES));
    lan.restart_server();
    lan.dial(VERSION);
    lan.run(1.0);
    let rule_sets = catalog(&mut lan).rule_sets;
    let mazes = [
        MazeChoice::Named("cloister".into()),
        MazeChoice::Generated { seed: 5, rows: 21, cols: 21, furnished: false },
    ];
    for (rules, maze) in rule_sets.iter().zip(mazes.iter().cycle()) {
        let plan = Plan {
            maze: maze.clone(),
            rules: rules.name.clone(),
            options: Options::default(),
            cup: 0,
        };
        lan.ask(0, Request::Create { plan, at_once: true }).unwrap();
        for request in
            [Request::AddBot(Skill::Strong), Request::Act(Action::Go), Request::AddBot(Skill::Easy)]
        {
            let _ = lan.ask(0, request);
        }
        lan.unplug(0);
        lan.run(3.0);
        lan.mend();
        lan.run(3.0);
        lan.ask(0, Request::Stand).unwrap();
        let is_over = |lan: &Lan| lan.guests[0].client.view().unwrap().progress.outcome.is_some();
        assert!((0..900).any(|_| {
            lan.run(1.0);
            is_over(&lan)
        }));
    }
    drop(lan);

    let replays = Archive::new(folder.path().into(), 0).list();
    assert_eq!(replays.len(), rule_sets.len());
    for (path, _) in replays {
        let mut playback = gridkit_host::open_replay::<Game>(&path).unwrap();
        playback.seek(Tick(u64::MAX));
        assert!(playback.is_verified() && playback.game().progress().outcome.is_some());
    }
}
