//! Writing a classic file.

use std::collections::BTreeSet;

use gridkit::Legend;

use super::{SHIELD, counter_of};
use crate::format::Loaded;
use crate::{AttackerType, Game, Goal, Hits, Level, Route, Side, Targeting, Tile, Trait};

/// The things in a level or a save that the classic format has no way to say.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the classic format cannot hold:\n  {}", .0.join("\n  "))]
pub struct Unrepresentable(Vec<String>);

/// A level as a classic map, or a game as a classic save. Names, art, stars, the clock and the
/// score are left out.
///
/// # Errors
/// Names everything that would change how it plays.
pub fn write(loaded: &Loaded) -> Result<String, Unrepresentable> {
    let game = loaded.as_written();
    let (level, is_save) = (game.level(), matches!(loaded, Loaded::Save(_)));
    let excess = excess(level, &game, is_save);
    if !excess.is_empty() {
        return Err(Unrepresentable(excess));
    }

    let mut lines = vec!["(U)".to_owned()];
    for of in &level.attackers {
        let figures =
            format!("{} {} {} {} {}", of.info.glyph, of.attack, of.speed, of.price, of.health);
        lines.push(
            of.shield()
                .map_or(format!("T {figures}"), |shield| format!("A {figures} {}", shield.2)),
        );
    }
    for of in &level.towers {
        let class = if of.targeting == Targeting::All { 'M' } else { 'R' };
        lines.push(format!("{class} {} {} {} {}", of.info.glyph, of.attack, of.speed, of.range));
    }

    lines.push(format!(
        "\n(W)\n{} {} {} {}",
        u8::from(game.releasing),
        level.waves,
        level.spawn_speed,
        game.money()
    ));
    for queue in game.waves() {
        let glyphs: String = queue.iter().map(|&kind| level.attackers[kind].info.glyph).collect();
        lines.push(format!("[{glyphs:<width$}]", width = level.capacity.into()));
    }

    let (size, towers) =
        (level.tiles.size(), if is_save { game.towers().len() } else { level.budget as usize });
    lines.push(format!(
        "\n(M)\n{} {} ({} {}) {towers}",
        size.rows(),
        size.cols(),
        game.remaining(),
        level.goal.amount()
    ));
    let legend = Legend::new(
        [('#', Tile::Wall), (' ', Tile::Floor), ('O', Tile::Gate)]
            .into_iter()
            .chain(('1'..='9').zip((1..).map(Tile::Entrance))),
    );
    lines.extend(level.tiles.to_ascii(&legend).unwrap_or_default().lines().map(str::to_owned));
    for one in game.attackers() {
        let of = &level.attackers[one.kind];
        let shield = of.shield().map(|shield| {
            format!(" {} {}", counter_of(one.recharge, shield.2), u8::from(one.shielded > 0))
        });
        let figures = format!(
            "{} {} {}{}",
            counter_of(one.progress, of.speed),
            one.wave + 1,
            one.health,
            shield.unwrap_or_default()
        );
        lines.push(format!("{} ({} {}) {figures}", of.info.glyph, one.pos.col, one.pos.row));
    }
    for (_, pos, tower) in game.towers().iter() {
        let of = &level.towers[tower.kind];
        let ring = if of.targeting == Targeting::All { " 0" } else { "" };
        lines.push(format!(
            "{} ({} {}) {}{ring}",
            of.info.glyph,
            pos.col,
            pos.row,
            counter_of(tower.progress, of.speed)
        ));
    }
    Ok(lines.join("\n") + "\n")
}

fn excess(level: &Level, game: &Game, is_save: bool) -> Vec<String> {
    let numbered_in_order =
        level.entrances().iter().all(|entrance| usize::from(entrance.0) <= level.waves);
    let terms = [
        (matches!(level.goal, Goal::Arrivals(_)), "a goal of arrivals"),
        (level.tiles.find(Tile::Exit).next().is_some(), "exits"),
        (level.tiles.tiles().iter().any(|tile| matches!(tile, Tile::Terrain(_))), "terrain"),
        (!game.walls().is_empty(), "walls that the defender has laid"),
        (game.side() == Side::Defender, "a player who defends"),
        (game.waypoint().is_some(), "a waypoint"),
        (game.towers().iter().any(|(_, _, tower)| tower.rank > 0), "upgraded towers"),
        (!numbered_in_order, "a gap in the entrances' numbers"),
        (level.refund_percent > 0, "refunds for arrivals (refund_percent)"),
        (!level.abilities.is_empty(), "abilities"),
        (level.income > 0, "the defender's income"),
        (game.budget > 0 && is_save, "the defender's unspent budget"),
        (!is_save && !level.walls_only && level.budget > 0, "a defender who builds on floor"),
        (!is_save && !level.placed.is_empty(), "towers placed in a map"),
    ];
    let mut excess: Vec<String> =
        terms.iter().filter(|term| term.0).map(|term| term.1.to_owned()).collect();
    let mut glyphs = BTreeSet::new();
    let mut note = |info: &crate::DisplayInfo, features: &[(bool, &str)]| {
        let repeated = (!glyphs.insert(info.glyph), "glyph, which another type has too");
        excess.extend(
            features
                .iter()
                .chain([&repeated])
                .filter(|feature| feature.0)
                .map(|feature| format!("{}'s {}", info.name, feature.1)),
        );
    };
    for of in &level.attackers {
        let (is_armoured, has_traits) = (is_armoured(of), !of.traits.is_empty());
        let route = if has_traits { Route::Shortest } else { Route::Cautious };
        note(
            &of.info,
            &[
                (has_traits && !is_armoured, "traits"),
                (of.route != route, "route"),
                (!of.resistance.is_empty(), "resistance"),
            ],
        );
    }
    for of in &level.towers {
        let aims = !matches!(of.targeting, Targeting::First | Targeting::All);
        note(
            &of.info,
            &[
                (of.health.is_some(), "health"),
                (!of.effects.is_empty(), "effects"),
                (aims, "targeting"),
                (of.hits != Hits::Both, "choice of ground or air"),
                (of.boss, "being a boss"),
                (!of.upgrades.is_empty(), "upgrades"),
                (of.cost != 1 && !is_save, "cost"),
            ],
        );
    }
    excess
}

fn is_armoured(of: &AttackerType) -> bool {
    matches!(of.traits[..], [Trait::Shield { percent, steps, .. }] if (percent, steps) == SHIELD)
}
