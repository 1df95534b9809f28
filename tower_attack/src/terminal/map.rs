//! A siege's map in the terminal.

use std::collections::BTreeSet;

use gridkit::Pos;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use tower_attack_rules::Side;

use super::siege::Siege;
use crate::glyphs;

const ROUTE: Color = Color::Rgb(0x33, 0x3a, 0x2a);
const REACH: Color = Color::Rgb(0x5a, 0x38, 0x18);

pub fn colour([red, green, blue]: [u8; 3]) -> Color {
    Color::Rgb(red, green, blue)
}

/// A tile is two columns wide if that fits. Of a map too large, the part with the action is shown.
pub fn draw(buffer: &mut Buffer, area: Rect, siege: &Siege) {
    let (game, glyphs) = (&siege.game, glyphs::of(&siege.game));
    let size = glyphs.size();
    let width = if size.cols() * 2 <= area.width { 2 } else { 1 };
    let (rows, cols) = (size.rows().min(area.height), size.cols().min(area.width / width));
    let lead = game.attackers().first().map(|attacker| attacker.pos);
    let focus = siege
        .aiming
        .map(|aim| aim.1)
        .or(lead)
        .or(game.entrances().get(siege.wave).map(|entrance| entrance.1))
        .unwrap_or_default();
    let first = |focus: i32, shown: u16, all: u16| {
        (focus - i32::from(shown / 2)).clamp(0, (all - shown).into())
    };
    let corner = Pos::new(first(focus.row, rows, size.rows()), first(focus.col, cols, size.cols()));
    let (routes, reach) =
        (routes(siege), siege.aiming.map(|(tool, at)| (at, tool.range(game, at))));
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let pos = corner.offset(row.into(), col.into());
        let (glyph, style) = (glyphs[pos].0, Style::new().fg(colour(glyphs[pos].1)));
        let style = match reach {
            Some((at, _)) if at == pos => style.reversed(),
            Some((at, range)) if at.within(pos, range.into()) => style.bg(REACH),
            _ if routes.contains(&pos) => style.bg(ROUTE),
            _ => style,
        };
        let text = format!("{glyph}{}", if glyph == '#' { '#' } else { ' ' });
        buffer.set_stringn(
            area.x + col * width,
            area.y + row,
            text,
            width.into(),
            if glyph.is_alphanumeric() { style.bold() } else { style },
        );
    }
}

/// Between releases: the way of the type last bought, or the ways that the defender leaves.
fn routes(siege: &Siege) -> BTreeSet<Pos> {
    let game = &siege.game;
    match game.side() {
        _ if game.is_running() || game.outcome().is_some() => BTreeSet::default(),
        Side::Attacker => game
            .forecast(siege.wave, siege.kind)
            .into_iter()
            .flat_map(|forecast| forecast.route)
            .map(|tile| tile.0)
            .collect(),
        Side::Defender => {
            let after =
                siege.aiming.and_then(|(tool, at)| game.routes_after(&tool.command(at)).ok());
            let now = || {
                game.entrances().iter().map(|entrance| game.shortest_route(entrance.1)).collect()
            };
            after.unwrap_or_else(now).into_iter().flatten().collect()
        }
    }
}
