//! A siege's map as characters, for the terminal and the console.

use gridkit::Grid;
use tower_attack_rules::{Game, Tile};

/// One tile's character, and its colour as red, green and blue.
pub type Glyph = (char, [u8; 3]);

const STONE: [u8; 3] = [0x8a, 0x8a, 0x8a];
const GRASS: [u8; 3] = [0x5c, 0x80, 0x3e];
const EARTH: [u8; 3] = [0xa8, 0x80, 0x50];
const WATER: [u8; 3] = [0x4a, 0x90, 0xd9];
const GOLD: [u8; 3] = [0xf5, 0xc8, 0x42];

/// The ground as a level's `map` has it, `+` for laid wall, and towers and attackers as their types.
pub fn of(game: &Game) -> Grid<Glyph> {
    let level = game.level();
    let mut glyphs =
        Grid::from_fn(level.tiles.size(), |pos| match (level.tiles[pos], level.terrain(pos)) {
            (_, Some(terrain)) => (terrain.glyph, if terrain.water { WATER } else { EARTH }),
            (Tile::Wall, _) => ('#', STONE),
            (Tile::Entrance(number), _) => {
                (char::from_digit(number.into(), 10).unwrap_or('?'), GOLD)
            }
            (Tile::Gate, _) => ('O', GOLD),
            (Tile::Exit, _) => ('E', GOLD),
            (Tile::Floor | Tile::Terrain(_), _) => ('.', GRASS),
        });
    let walls = game.walls().keys().map(|&pos| (pos, ('+', EARTH)));
    let towers = game.towers().iter().map(|(_, pos, tower)| (pos, &level.towers[tower.kind].info));
    // The foremost on a tile is drawn last.
    let attackers = game
        .attackers()
        .iter()
        .rev()
        .map(|attacker| (attacker.pos, &level.attackers[attacker.kind].info));
    let types = towers.chain(attackers).map(|(pos, info)| (pos, (info.glyph, info.colour)));
    for (pos, glyph) in walls.chain(game.waypoint().map(|pos| (pos, ('!', GOLD)))).chain(types) {
        glyphs.get_mut(pos).into_iter().for_each(|tile| *tile = glyph);
    }
    glyphs
}
