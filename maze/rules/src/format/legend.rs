//! Which kind of tile each glyph of a maze's map stands for.

use gridkit::Legend;
use gridkit::content::Record;
use gridkit::text::{Report, did_you_mean};

use crate::kinds::{ALIASES, glyph_fault, read_tile, too_many_kinds};
use crate::tile::MAX_KINDS;
use crate::{Tile, TileKind, TileSet};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Tile(Tile),
    /// Numbered from 1.
    Start(u8),
}

impl Mark {
    pub fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::FLOOR }
    }
}

/// The game's kinds, with the maze's own `tiles` and the glyphs of its `legend`.
pub(super) fn read(record: &mut Record, shared: &TileSet, report: &mut Report) -> TileSet {
    let mut kinds: Vec<TileKind> = shared.clone().into();
    let own = record.table("tiles");
    let ids: Vec<String> =
        kinds.iter().map(|kind| &kind.id).chain(own.iter().map(|own| &own.0)).cloned().collect();
    for (id, mut entry) in own {
        let kind = read_tile(&id, &mut entry, &ids);
        let index = kinds.iter().position(|kind| kind.id == id).unwrap_or(kinds.len());
        if index == MAX_KINDS {
            entry.refuse("", too_many_kinds());
        } else if let Some(kind) = kind {
            let glyph = kind.glyph;
            kinds.splice(index..kinds.len().min(index + 1), [kind]);
            if let Some(message) = glyph.and_then(|glyph| assign(&mut kinds, index, glyph).err()) {
                entry.refuse("glyph", message);
            }
        }
        report.append(entry.finish());
    }
    let mut listed = Vec::new();
    for (glyph, id, place) in record.map::<String>("legend") {
        let result = match (glyph.parse(), kinds.iter().position(|kind| kind.id == id)) {
            (Err(_), _) => Err(place.error("a glyph is one character")),
            (_, None) => Err(place
                .error(format!("there is no kind of tile `{id}`"))
                .with_help(did_you_mean(&id, ids.iter().map(String::as_str)))),
            _ if listed.contains(&id) => {
                Err(place.error(format!("`{id}` has a glyph in this legend already")))
            }
            (Ok(glyph), Some(index)) => {
                assign(&mut kinds, index, glyph).map_err(|message| place.error(message))
            }
        };
        report.keep(result);
        listed.push(id);
    }
    kinds.into()
}

/// Makes `glyph` that of one kind, and of no other.
fn assign(kinds: &mut [TileKind], index: usize, glyph: char) -> Result<(), String> {
    glyph_fault(glyph).map_or(Ok(()), Err)?;
    for kind in &mut *kinds {
        kind.glyph.take_if(|other| *other == glyph);
    }
    kinds[index].glyph = Some(glyph);
    Ok(())
}

pub(super) fn marks(set: &TileSet) -> Legend<Mark> {
    let glyphs = set.iter().filter_map(|(tile, kind)| Some((kind.glyph?, tile)));
    let aliases = ALIASES.iter().filter_map(|&(glyph, id)| Some((glyph, set.named(id)?)));
    let aliases = aliases.filter(|alias| set.glyph(alias.1).is_some());
    let tiles = glyphs.chain(aliases).map(|(glyph, tile)| (glyph, Mark::Tile(set.placed(tile))));
    Legend::new(tiles.chain(('1'..='4').zip((1..).map(Mark::Start))))
}
