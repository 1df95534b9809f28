//! The `(U)` section: classic types as ours.

use gridkit::text::{Fault, Span};

use super::SHIELD;
use super::line::Words;
use crate::display_info::{ARCHER, ARMOUR, GLYPH_RULE, MAGE, RAIDER, is_glyph};
use crate::level::MAX_TYPES;
use crate::{
    AttackerType, Catalog, DisplayInfo, Hits, Level, MAX_FIGURE, MAX_RANGE, Route, Targeting,
    TowerType, Trait,
};

/// Adds the type on a line to `level`. Classic files have no art, so each borrows a look.
pub fn read(line: &Span, level: &mut Level, catalog: &Catalog) -> Result<(), Fault> {
    let mut words = Words::new(line);
    let class = words.glyph("the kind of type")?.to_ascii_uppercase();
    if !"TARM".contains(class) {
        return Err(words.last.error("a type begins with T, A, R or M"));
    }
    let glyph = words.glyph("the glyph")?;
    if !is_glyph(glyph) {
        return Err(words.last.error(GLYPH_RULE));
    } else if attacker(level, glyph).or(tower(level, glyph)).is_some() {
        return Err(words.last.error(format!("the glyph `{glyph}` is defined twice")));
    } else if level.attackers.len().max(level.towers.len()) >= MAX_TYPES {
        return Err(words.last.error(format!("there are at most {MAX_TYPES} types")));
    }
    let attack = words.number("the attack", 0..=MAX_FIGURE)?;
    let speed = words.number("the speed", 0..=100)?;
    let info = |name: &str, models: Vec<&DisplayInfo>, earlier: usize| {
        let (colour, art) = models
            .get(earlier % models.len().max(1))
            .map_or(([200; 3], String::new()), |model| (model.colour, model.art.clone()));
        DisplayInfo {
            id: format!("{}_{:x}", name.to_lowercase(), u32::from(glyph)),
            name: format!("{name} {glyph}"),
            glyph,
            colour,
            art,
        }
    };

    if let 'T' | 'A' = class {
        let price = words.number("the price", 1..=MAX_FIGURE)?;
        let health = words.number("the hit points", 1..=MAX_FIGURE)?;
        let armoured = class == 'A';
        let recharge =
            armoured.then(|| words.number("the shield's recharge speed", 0..=100)).transpose()?;
        let traits = recharge
            .map(|recharge| Trait::Shield { percent: SHIELD.0, steps: SHIELD.1, recharge })
            .into_iter()
            .collect();
        let models = catalog
            .attackers
            .iter()
            .filter(|model| model.traits.is_empty() != armoured)
            .map(|model| &model.info)
            .collect();
        let earlier =
            level.attackers.iter().filter(|other| other.traits.is_empty() != armoured).count();
        let (name, route) =
            if armoured { (ARMOUR, Route::Shortest) } else { (RAIDER, Route::Cautious) };
        let (info, resistance) = (info(name, models, earlier), std::collections::BTreeMap::new());
        level.attackers.push(AttackerType {
            income: crate::attacker::usual_income(price),
            info,
            health,
            speed,
            attack,
            price,
            resistance,
            route,
            traits,
        });
    } else {
        let range = words.number("the range", 0..=MAX_RANGE)?;
        let (name, kind, targeting) = if class == 'M' {
            (MAGE, "magic", Targeting::All)
        } else {
            (ARCHER, "arrow", Targeting::First)
        };
        let models = catalog
            .towers
            .iter()
            .filter(|model| model.kind == kind && model.hits != Hits::Air)
            .map(|model| &model.info)
            .collect();
        let info =
            info(name, models, level.towers.iter().filter(|other| other.kind == kind).count());
        let (kind, effects) = (kind.to_owned(), Vec::new());
        level.towers.push(TowerType {
            hits: Hits::Both,
            upgrades: Vec::new(),
            boss: false,
            info,
            kind,
            health: None,
            speed,
            range,
            attack,
            resistance: 0,
            cost: 1,
            targeting,
            effects,
        });
    }
    words.finish()
}

pub fn attacker(level: &Level, glyph: char) -> Option<usize> {
    level.attackers.iter().position(|of| of.info.glyph == glyph)
}

pub fn tower(level: &Level, glyph: char) -> Option<usize> {
    level.towers.iter().position(|of| of.info.glyph == glyph)
}
