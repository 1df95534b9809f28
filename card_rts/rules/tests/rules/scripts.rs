//! Fixed ways to play, such as people find, against the bots.

use card_rts_rules::Bot;

use super::*;

/// Plays the first card of its routine that it can, or else one of the next two in its order of building.
struct Script {
    name: &'static str,
    order: &'static str,
    routine: fn(&Match, Seat) -> Vec<&'static str>,
}

/// Each order is the best that a hill climb found against the easy and the hard bots.
const SCRIPTS: [Script; 5] = [
    Script {
        name: "bait",
        order: "farm cottage smelter farm quarry ploughs barracks sawmill saws farm cottage barracks quarry barracks ploughs ploughs farm",
        routine: bait,
    },
    Script {
        name: "raids",
        order: "smelter sawmill sawmill cottage quarry quarry barracks farm shrine barracks farm cottage barracks ploughs cottage ploughs ledgers farm ledgers",
        routine: |_, _| vec!["assault", "raid"],
    },
    Script {
        name: "guarded bait",
        order: "barracks farm sawmill quarry cottage barracks sawmill cottage farm smelter farm quarry barracks farm barracks farm ploughs",
        routine: |game, seat| [defences(game, seat), bait(game, seat)].concat(),
    },
    Script {
        name: "shrines",
        order: "cottage sawmill quarry farm cottage sawmill cottage quarry farm sawmill shrine ploughs cottage cottage cottage shrine ledgers farm quarry shrine farm farm shrine shrine",
        routine: |game, seat| {
            [defences(game, seat), once_built(game, seat, "shrine", 2, &["festival"])].concat()
        },
    },
    Script {
        name: "siege",
        order: "farm quarry sawmill saws cottage quarry sawmill sawmill smelter cottage barracks barracks farm farm cottage",
        routine: |game, seat| {
            [
                defences(game, seat),
                once_built(game, seat, "barracks", 1, &["catapult", "slander", "raid"]),
            ]
            .concat()
        },
    },
];

fn once_built(
    game: &Match,
    seat: Seat,
    building: &str,
    count: i64,
    cards: &[&'static str],
) -> Vec<&'static str> {
    if held(game, seat, building) >= count { cards.to_vec() } else { Vec::new() }
}

/// A Raid draws out the Militia, and the Assault lands once that has gone home.
fn bait(game: &Match, seat: Seat) -> Vec<&'static str> {
    let rival = game.side(seat.other());
    let raid = rival.incoming().iter().find(|attack| game.catalog()[attack.card].info.id == "raid");
    match raid {
        Some(raid) if (raid.lands - game.now()).0 <= 30 => vec!["assault"],
        None if held(game, seat, "soldiers") >= 17 && held(game, seat, "food") >= 45 => {
            vec!["raid"]
        }
        _ => Vec::new(),
    }
}

/// What any script does with Gold and Food that pile up.
fn spending(game: &Match, seat: Seat) -> Vec<&'static str> {
    let has = |good| held(game, seat, good);
    let wishes = [
        ("buy_wood", has("gold") > 70 && has("wood") < 40),
        ("buy_food", has("gold") > 70 && has("food") < 30),
        ("festival", has("food") > 160),
        ("slander", has("gold") > 220),
    ];
    wishes.into_iter().filter(|wish| wish.1).map(|wish| wish.0).collect()
}

/// The core defence against each attack that is about to land.
fn defences(game: &Match, seat: Seat) -> Vec<&'static str> {
    let near =
        game.side(seat).incoming().iter().filter(|attack| (attack.lands - game.now()).0 <= 40);
    near.map(|attack| ["militia", "barricade", "buckets", "informants"][attack.strike.kind])
        .collect()
}

impl Script {
    /// Whether the bot wins the match with this seed. Seats and styles take turns. The script plays once a second.
    fn loses_to(&self, catalog: &Arc<Catalog>, strength: &str, seed: usize) -> bool {
        let bot =
            Bot::new(catalog, strength, &catalog.styles[seed % catalog.styles.len()].id).unwrap();
        let (seat, mut game) =
            (Seat::BOTH[seed % 2], Match::new(Arc::clone(catalog), Mode::Duel, seed as u64));
        let mut order: Vec<&str> = self.order.split_whitespace().collect();
        while game.outcome().is_none() {
            game.tick();

            if let Some(command) = bot.choose(&game, seat.other()) {
                game.apply(&command).unwrap();
            }
            if game.now().0.is_multiple_of(10) {
                let routine = [(self.routine)(&game, seat), spending(&game, seat)].concat();
                if !routine.iter().any(|card| try_play(&mut game, seat, card).is_ok())
                    && let Some(place) = order
                        .iter()
                        .take(2)
                        .position(|card| try_play(&mut game, seat, card).is_ok())
                {
                    order.remove(place);
                }
            }
        }
        game.outcome().unwrap().winner == Some(seat.other())
    }
}

#[test]
#[ignore = "a balance run"]
fn the_expert_beats_every_fixed_script_and_most_scripts_beat_the_easy_bot() {
    let (catalog, mut strong) = (shipped(), 0);
    for script in &SCRIPTS {
        let [easy, hard, expert] = ["easy", "hard", "expert"].map(|strength| {
            let wins = gridkit_host::run_on_every_core(30, |seed| {
                script.loses_to(&catalog, strength, seed)
            });
            wins.into_iter().filter(|&has_won| has_won).count()
        });
        println!("{}: of 30, easy wins {easy}, hard {hard} and expert {expert}", script.name);
        assert!(expert >= 21, "{}", script.name);
        strong += usize::from(easy < 15);
    }
    assert!(strong > SCRIPTS.len() / 2);
}
