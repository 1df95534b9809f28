//! Writing a maze in our own format.

use gridkit::{Dir, Pos};

use super::native::VERSION;
use crate::{Look, Maze, Start, seconds};

/// A maze as tidy RON. [`read`](super::read) takes it back, given the kinds of its layout.
pub fn write(maze: &Maze) -> String {
    let (layout, wiring) = (&*maze.layout, &*maze.wiring);
    let quoted = |text: &str| ron::to_string(text).unwrap_or_default();
    let mut lines = vec![
        format!("version: {VERSION},"),
        format!("title: {},", quoted(&maze.title)),
        format!("about: {},", quoted(&maze.about)),
    ];
    if layout.look.id != Look::default().id {
        lines.push(format!("look: {},", quoted(&layout.look.id)));
    }
    lines.extend(maze.guards.map(|guards| format!("guards: {guards},")));
    lines.extend(layout.team.map(|team| format!("players: {team},")));
    lines.extend((layout.gems > 0).then(|| format!("gems: {},", layout.gems)));
    lines.extend(maze.par.map(|par| format!("par: {},", seconds(par))));
    if maze.starts.iter().any(|start| *start != Start::looking_out(&maze.tiles, start.pos)) {
        let facing: Vec<Dir> = maze.starts.iter().map(|start| start.facing).collect();
        lines.push(format!("facing: {facing:?},"));
    }

    let mut list = |field: &str, items: Vec<String>| {
        if !items.is_empty() {
            lines.push(format!("{field}: ["));
            lines.extend(items.iter().map(|item| format!("    {item},")));
            lines.push("],".to_owned());
        }
    };
    let path = |tiles: &[Pos]| {
        format!("{:?}", tiles.iter().map(|pos| (pos.row, pos.col)).collect::<Vec<_>>())
    };
    list("links", wiring.links.iter().map(|&link| path(&<[Pos; 2]>::from(link))).collect());
    let posts = wiring.posts.iter().map(|post| {
        let id = quoted(&layout.guards[usize::from(post.kind)].id);
        format!("({id}, {}, {})", post.pos.row, post.pos.col)
    });
    list("posts", posts.collect());
    let routed = wiring.posts.iter().filter(|post| !post.waypoints.is_empty());
    list("routes", routed.map(|post| path(&[&[post.pos], &*post.waypoints].concat())).collect());
    let mut glyphs = maze.tiles.map(|&tile| layout.tiles.glyph(tile).unwrap_or('.'));
    for (number, start) in ('1'..='4').zip(&maze.starts) {
        glyphs[start.pos] = number;
    }
    list("map", glyphs.rows().map(|row| quoted(&String::from_iter(row))).collect());
    format!("(\n    {}\n)\n", lines.join("\n    "))
}
