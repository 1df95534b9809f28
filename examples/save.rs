//! A save file, and a later release that still opens it: `cargo run --example save`.

use gridkit::Pos;
use gridkit::save::{self, Stored};
use gridkit::text::{Fault, Span};
use serde::{Deserialize, Serialize};

/// What the first release stored.
#[derive(Serialize, Deserialize)]
struct FirstHero {
    pos: Pos,
    has_key: bool,
}

impl Stored for FirstHero {
    const KIND: &str = "hero";
    const VERSION: u32 = 1;
}

/// The second lets the hero carry several keys.
#[derive(Debug, Serialize, Deserialize)]
struct Hero {
    pos: Pos,
    keys: u32,
}

impl Stored for Hero {
    const KIND: &str = "hero";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, data: &Span) -> Result<Self, Fault> {
        let FirstHero { pos, has_key } = data.parse_ron()?;
        Ok(Self { pos, keys: has_key.into() })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("hero.ron");
    save::write(&path, &FirstHero { pos: Pos::new(3, 4), has_key: true })?;
    println!("The first release wrote:\n{}", std::fs::read_to_string(&path)?);

    let hero: Hero = save::read(&path)?;
    println!("The second reads it as {hero:?}.");
    save::write(&path, &hero)?;
    if let Err(error) = save::read::<FirstHero>(&path) {
        println!("The first now says: {error}");
    }
    Ok(())
}
