use gridkit::{Rng, Simulation, Tick};
use maze_rules::*;
use proptest::prelude::*;

use crate::table::*;

const ARENA: &str = "
    >.k.G..k...
    <k..#.k..G.
    v.k.G....#F
    .k..#..k.G.";

fn any_command(rng: &mut Rng) -> Command {
    let player = PlayerId([1, 2, 3, 4, 5, 6][rng.below(6)]);
    match rng.below(100) {
        0 => Command::Leave(player),
        1..4 => Command::Join(player, Seat::ALL[rng.below(4)]),
        4 => Command::Disconnect(player),
        5..9 => Command::Reconnect(player),
        9..40 => Command::Act(player, Action::Step),
        _ => Command::Act(player, Action::ALL[rng.below(8)]),
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn random_play_keeps_the_invariants_and_a_reloaded_game_goes_on_alike(seed: u64, arcade: bool, kill: bool) {
        let contact = if kill { Contact::Kill } else { Contact::Swap };
        let setup = Setup { guards: 2, contact, ..setup(if arcade { "arcade" } else { "classic" }) };
        let (mut table, mut rng) = (Table::with(ARENA, setup, seed), Rng::new(seed));
        let (mut twin, mut mirror) = (table.0.clone(), table.view());

        for turn in 0..400 {
            if turn % 50 == 0 {
                twin = ron::from_str(&ron::to_string(&twin).unwrap()).unwrap();
            }
            let (command, pause) = (any_command(&mut rng), rng.below(20) as u64);
            prop_assert_eq!(table.apply(command), twin.apply(&command));
            prop_assert_eq!(table.wait(pause), (0..pause).flat_map(|_| twin.tick()).collect::<Vec<_>>());
            prop_assert_eq!(table.0.state_hash(), twin.state_hash());

            let view = table.view();
            if let Some(change) = mirror.change_to(&view) { mirror.apply(change); }
            prop_assert_eq!(&View { now: view.now, ..mirror.clone() }, &view);

            let present: Vec<_> = view.players.iter().filter(|seen| seen.player.is_present()).filter_map(|seen| seen.pos).collect();
            for (index, &pos) in present.iter().enumerate() {
                prop_assert!(!present[..index].contains(&pos));
                prop_assert!(!matches!(view.tiles[pos], Some(Tile::WALL | Tile::GATE | Tile::KEY)));
                let is_safe = view.players.iter().any(|seen| seen.pos == Some(pos) && seen.player.safe_until > Tick(0));
prop_assert!(view.progress.outcome.is_some() || is_safe || view.guards.iter().all(|seen| seen.pos != pos));
            }
            if !arcade {
                let held: usize = view.players.iter().map(|seen| usize::from(seen.player.keys())).sum();
                prop_assert_eq!(held + table.keys_on_floor().len() + view.tiles.find(Some(Tile::OPEN_GATE)).count(), 7);
            }
        }
    }
}

const WORKSHOP: &str = "12.r.~~~T.R*. 34C_.e.x.#D#. L.C.O.S.+X.iT ..d.:..j.H._F";

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn random_play_among_special_tiles_loses_nothing_and_is_replayed_alike(seed: u64, rules in prop::sample::select(vec!["arcade", "party", "coop"])) {
        let maze = special(r#"posts: [("follower", 3, 5), ("sentry", 0, 12)],"#, WORKSHOP);
        let setup = Setup { guards: 1, ..setup(rules) };
        let (mut game, mut rng) = (Game::new(&maze, setup.clone(), seed), Rng::new(seed));
        let mut recorder = gridkit::replay::Recorder::new();
        let joins = [A, B, C].into_iter().zip(Seat::ALL).map(|(id, seat)| Command::Join(id, seat));
        let (mut opening, mut mirror) = (joins.chain([Command::Start(gridkit::Tick(0))]), game.view(A));
        for _ in 0..600 {
            let command = opening.next().unwrap_or_else(|| match any_command(&mut rng) {
                Command::Leave(player) => Command::Act(player, Action::ALL[8 + rng.below(4)]),
                command => command,
            });
            let before = game.state_hash();
            if game.apply(&command).is_ok() { recorder.note(&game, command) } else { prop_assert_eq!(game.state_hash(), before) }
            (0..rng.below(20)).for_each(|_| drop(game.tick()));
            let view = game.view(A);
            mirror.change_to(&view).into_iter().for_each(|change| mirror.apply(change));
            prop_assert_eq!(&View { now: view.now, ..mirror.clone() }, &view);
            if rules != "arcade" {
                let set = &view.layout.tiles;
                let crates = view.tiles.tiles().iter().flatten().filter(|tile| tile.load().is_some() || set.kind(**tile).id == "filled_pit");
                prop_assert!(crates.map(|tile| usize::from(tile.load().is_some()) + usize::from(set.kind(*tile).id == "filled_pit")).sum::<usize>() == 2);
                for pos in view.players.iter().filter(|seen| seen.player.is_present()).filter_map(|seen| seen.pos) {
                    prop_assert!(view.tiles[pos].is_some_and(|tile| tile.load().is_none() && !set.traits(tile).solid));
                }
            }
        }
        let start = MatchStart::new(&maze, setup, seed, std::collections::BTreeMap::new());
        let stored = ron::to_string(&recorder.finish(start, &game, "", "").unwrap()).unwrap();
        let mut playback = gridkit::replay::Playback::<Game>::new(ron::from_str(&stored).unwrap()).unwrap();
        playback.seek(game.now());
        prop_assert!(playback.is_verified());
    }
}
