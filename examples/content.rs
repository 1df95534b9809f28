//! A mod changes a game's table, and its mistakes are pointed out: `cargo run --example content`.

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

const GAME: &str = r#"{
    "rat": (health: 3, speed: 5),
    "bat": (health: 2, speed: 9),
}"#;

const MOD: &str = r#"{
    "rat": (health: 30),
    "bat": Remove,
    "owl": (health: 400, sped: 7),
}"#;

fn main() {
    let content = Content::new([("game", GAME), ("mod", MOD)].map(|(name, text)| {
        let mut bundle = Bundle::new(name);
        bundle.insert("beasts.ron", text.as_bytes());
        bundle
    }));

    let mut report = Report::new();
    for (id, mut beast) in content.table("beasts.ron", &mut report) {
        let health = beast.required_in("health", 1..=100);
        let speed = beast.optional_in("speed", 1..=10).unwrap_or(1);
        report.append(beast.finish());
        if let Some(health) = health {
            println!("{id}: health {health}, speed {speed}");
        }
    }
    println!("\n{report}");
}
