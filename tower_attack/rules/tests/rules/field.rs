//! Sets up a game from a few words, and plays it.

use std::sync::LazyLock;

use gridkit::content::Content;
use gridkit::text::{Report, Source};
use gridkit::{Pos, Simulation};
use tower_attack_rules::format::{self, Loaded};
use tower_attack_rules::*;

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new()).unwrap()
});

/// What a file holds, and its faults as `line:column message`.
pub fn read(file: &str, text: &str) -> (Option<Loaded>, Vec<String>) {
    let (loaded, report) = format::read("x", &Source::new(file, text), &CATALOG);
    let line = |fault: &gridkit::text::Fault| {
        let (line, col) = fault.position().unwrap();
        format!("{line}:{col} {}", fault.message())
    };
    (loaded, report.faults().iter().map(line).collect())
}

/// A level with these further fields. Attacker types have 100 health, an attack of 10 and a price
/// of 10; tower types do arrow damage.
pub fn level(map: &str, attackers: &[&str], towers: &[&str], fields: &str) -> Loaded {
    let table = |types: &[&str], common: &str| {
        let entry = |(index, own)| {
            format!(r##""{index}": (glyph: 'x', colour: "#000000", {common}, {own})"##)
        };
        types.iter().enumerate().map(entry).collect::<Vec<_>>().join(",")
    };
    let (attackers, towers) = (
        table(attackers, "health: 100, attack: 10, price: 10"),
        table(towers, r#"kind: "arrow", cost: 1"#),
    );
    let (rows, goal) = (
        map.split_whitespace().collect::<Vec<_>>(),
        if fields.contains("goal") { "" } else { "goal: Gate(100)," },
    );
    let text = format!(
        "(map: {rows:?}, money: 100, {goal} attacker_types: {{{attackers}}}, tower_types: {{{towers}}}, {fields})"
    );
    let (loaded, faults) = read("x.ron", &text);
    loaded.unwrap_or_else(|| panic!("{faults:?}"))
}

pub fn game(map: &str, attackers: &[&str], towers: &[&str], fields: &str) -> Game {
    level(map, attackers, towers, fields).into_game(Difficulty::Normal, None)
}

/// Puts attackers on row 1, each a type and a column.
pub fn place(game: &mut Game, attackers: &[(usize, i32)]) {
    assert!(attackers.iter().all(|&(kind, col)| game.place_attacker(kind, Pos::new(1, col))));
}

pub fn send(game: &mut Game, wave: usize, kinds: &[usize]) {
    for command in
        kinds.iter().map(|&kind| Command::Enlist { wave, kind }).chain([Command::Release])
    {
        game.apply(&command).unwrap();
    }
}

pub fn wait(game: &mut Game, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick()).collect()
}

/// Plays the release to its end, and the computer's turn after it.
pub fn finish(game: &mut Game) -> Vec<Event> {
    let events = std::iter::from_fn(|| game.is_running().then(|| game.tick())).flatten().collect();
    Defender::take_turn(game);
    events
}

/// Checks that a command is refused, and changes nothing.
#[track_caller]
pub fn refuse(game: &mut Game, command: Command, refusal: Refusal) {
    let before = game.state_hash();
    assert_eq!((game.apply(&command), game.state_hash()), (Err(refusal), before));
}

pub fn healths(game: &Game) -> Vec<u32> {
    game.attackers().iter().map(|attacker| attacker.health).collect()
}
