//! The rules, on a small catalogue of their own.

mod bots;
mod cards;
mod content;
mod cup;
mod economy;
mod effects;
mod endings;
mod scripts;
mod setups;
mod towns;

use std::sync::Arc;

use card_rts_rules::{Catalog, Command, Event, Match, Mode, Refusal, Seat};
use gridkit::Simulation;
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

const FILES: [(&str, &str); 9] = [
    (
        "rules",
        r#"{"match": (time_limit: 600, away_limit: 60, rooms: [], town: ["..T#", "K==G", ",,.#"])}"#,
    ),
    (
        "resources",
        r#"{"power": (name: "Power", start: 10, max: 20), "gold": (name: "Gold", start: 100), "ore": (), "alms": (income: 6)}"#,
    ),
    (
        "buildings",
        r#"{"mine": (rates: {"ore": 7}), "forge": (rates: {"ore": -10, "gold": 30}), "beggar": (rates: {"alms": -60, "gold": 1})}"#,
    ),
    ("upgrades", r#"{"picks": (boosts: {"mine": 25}), "carts": (boosts: {"mine": 10})}"#),
    ("groups", r#"{"all": (draw: 1000)}"#),
    ("attack_kinds", r#"{"foot": (), "fire": ()}"#),
    (
        "cards",
        r#"{
            "mine": (group: "all", cooldown: 0, rise: 0, own: {"mine": 1}),
            "forge": (group: "all", cooldown: 0, rise: 0, own: {"forge": 1}),
            "beggar": (group: "all", own: {"beggar": 1}),
            "picks": (group: "all", cooldown: 0, own: {"picks": 1}),
            "carts": (group: "all", own: {"carts": 1}),
            "feast": (group: "all", cooldown: 3, rise: 25, requires: {"mine": 1}, own: {"gold": -30, "power": 5}),
            "raid": (group: "all", cooldown: 0, attack: "foot", delay: 5, own: {"gold": -1}, opponent: {"power": -4, "mine": -1}),
            "theft": (group: "all", attack: "foot", delay: 5, plunder: true, opponent: {"gold": -500, "picks": -1}),
            "wall": (group: "all", blocks: {"foot": 50}, lasts: 5),
            "ditch": (group: "all", blocks: {"foot": 75}, lasts: 9),
            "pails": (group: "all", blocks: {"fire": 100}),
            "wreck": (group: "all", cooldown: 0, demolish: true),
        }"#,
    ),
    ("strengths", r#"{"sharp": (think: 1, error: 0, alert: 100)}"#),
    ("styles", r#"{"plain": ()}"#),
];

fn bundle(name: &str, files: &[(&str, &str)]) -> Bundle {
    let mut bundle = Bundle::new(name);
    for (file, text) in files {
        bundle.insert(&format!("card_rts/{file}.ron"), text.as_bytes());
    }
    bundle
}

fn load(patch: &[(&str, &str)]) -> (Option<Catalog>, Report) {
    let mut report = Report::new();
    (
        Catalog::load(&Content::new([bundle("base", &FILES), bundle("mod", patch)]), &mut report),
        report,
    )
}

fn sound(patch: &[(&str, &str)]) -> Arc<Catalog> {
    let (catalog, report) = load(patch);
    assert!(!report.has_errors(), "{report}");
    Arc::new(catalog.unwrap())
}

fn duel(patch: &[(&str, &str)]) -> Match {
    Match::new(sound(patch), Mode::Duel, 1)
}

fn shipped() -> Arc<Catalog> {
    let content = Content::new([gridkit_assets::built_in()]);
    Arc::new(Catalog::load(&content, &mut Report::new()).unwrap())
}

fn try_play(game: &mut Match, seat: Seat, card: &str) -> Result<Vec<Event>, Refusal> {
    game.apply(&Command::Play(seat, card.to_owned()))
}

#[track_caller]
fn play(game: &mut Match, seat: Seat, cards: &str) {
    for card in cards.split(' ') {
        try_play(game, seat, card).unwrap();
    }
}

fn run(game: &mut Match, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick()).collect()
}

fn held(game: &Match, seat: Seat, good: &str) -> i64 {
    game.side(seat).holdings().amount(game.catalog().good(good).unwrap())
}
