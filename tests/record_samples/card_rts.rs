//! Card matches between bots.

use std::path::Path;
use std::sync::Arc;

use card_rts_rules::{Bot, Catalog, Command, Match, MatchStart, Mode, Seat, seconds};
use gridkit::content::Content;
use gridkit::replay::Recorder;
use gridkit::text::Report;
use gridkit::{Simulation, save};

pub fn record(folder: &Path) {
    let shipped = crate::content(&[]);
    for (strength, seed) in ["easy", "normal", "hard"].into_iter().zip(1..) {
        play(&folder.join(format!("duel-{strength}")), &shipped, Mode::Duel, strength, seed, None);
    }
    play(&folder.join("tutorial"), &shipped, Mode::Tutorial, "easy", 4, None);
    play(&folder.join("sandbox"), &shipped, Mode::Sandbox, "normal", 5, None);
    for (name, end) in [
        ("resigned", Command::Resign(Seat::First)),
        ("forfeited", Command::Forfeit(Seat::Second)),
        ("abandoned", Command::Abandon),
    ] {
        play(&folder.join(name), &shipped, Mode::Duel, "hard", 6, Some(&end));
    }
    let modded = crate::content(&["assets/example_mods/card_rts"]);
    play(&folder.join("mod"), &modded, Mode::Duel, "hard", 7, None);
    let mut hasty = gridkit::content::Bundle::new("hasty");
    hasty.insert("card_rts/rules.ron", br#"{"match": (time_limit: 240)}"#);
    let stacked = Content::new(modded.layers().iter().cloned().chain([hasty]));
    play(&folder.join("two-mods-time-limit"), &stacked, Mode::Duel, "normal", 8, None);
}

/// A hard bot plays one of `strength`. `end` cuts the match short after three minutes.
fn play(
    path: &Path,
    content: &Content,
    mode: Mode,
    strength: &str,
    seed: u8,
    end: Option<&Command>,
) {
    let catalog = Arc::new(Catalog::load(content, &mut Report::new()).expect("it loads"));
    let bots = [("hard", seed), (strength, seed + 1)].map(|(strength, style)| {
        let style = &catalog.styles[usize::from(style) % catalog.styles.len()].id;
        Bot::new(&catalog, strength, style).expect("it is shipped")
    });
    let mut game = Match::new(Arc::clone(&catalog), mode, seed.into());
    let mut recorder = Recorder::new();
    while game.outcome().is_none() {
        game.tick();
        let taught = game.lesson().and_then(|lesson| lesson.1.play);
        let chosen = Seat::BOTH.map(|seat| bots[seat.index()].choose(&game, seat));
        let taught = taught.map(|card| Command::Play(Seat::First, catalog[card].info.id.clone()));
        let plays = chosen.into_iter().flatten().chain(taught);
        let end = end.filter(|_| game.now() >= seconds(180)).cloned();
        for command in plays.chain(end) {
            if game.apply(&command).is_ok() {
                recorder.note(&game, command);
            }
        }
    }
    let names = ["First", "Second"].map(str::to_owned);
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    let result = winner.map_or("A draw".to_owned(), |seat| format!("{} won", names[seat.index()]));
    let title = names.join(" against ");
    let recording = recorder.finish(MatchStart::new(content, &game, names), &game, &title, &result);
    save::write(&path.with_extension("replay"), &recording.expect("it is short"))
        .expect("the folder can be written");
}
