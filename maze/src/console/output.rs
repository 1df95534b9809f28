//! What the console prints, in words and as JSON. Scripts read it, so it is always English.

use gridkit::{Dir, Grid, Pos};
use gridkit_net::cli::{Output, about_player};
use maze_net::{Catalog, Client, Denial, MazeSummary, in_english};
use maze_rules::{Effect, MarkerKind, News, Outcome, SeenPlayer, Tile, View, seconds};
use serde_json::{Value, json};

pub fn effect(effect: Effect) -> Output {
    match effect {
        Effect::Count(keys) => Output::with(in_english(effect), json!({ "keys": keys })),
        _ => Output::said(in_english(effect)),
    }
}

pub fn mazes(catalog: &Catalog) -> Output {
    let rules: Vec<&str> = catalog.rule_sets.iter().map(|rules| rules.name.as_str()).collect();
    let mut lines: Vec<String> = catalog
        .mazes
        .iter()
        .map(|maze| format!("{:<12} {}x{}  {}", maze.name, maze.rows, maze.cols, maze.title))
        .collect();
    lines.push(format!("rule sets: {}", rules.join(", ")));
    let describe = |maze: &MazeSummary| {
        json!({
            "name": maze.name, "title": maze.title.to_string(), "about": maze.about.to_string(),
            "rows": maze.rows, "cols": maze.cols, "keys": maze.keys, "gates": maze.gates, "steps": maze.steps,
            "players": maze.team.unwrap_or(1),
        })
    };
    let mazes: Vec<Value> = catalog.mazes.iter().map(describe).collect();
    Output { text: lines.join("\n"), json: json!({ "mazes": mazes, "rules": rules }) }
}

pub fn state(client: &Client) -> Result<Output, String> {
    let (room, id) =
        client.room().zip(client.id()).ok_or_else(|| in_english(&Denial::NotInGame))?;
    let Some((view, seen)) = client.view().and_then(|view| Some((view, view.player(id)?))) else {
        let status = if room.member(id).is_some_and(|member| member.seat.is_some()) {
            "waiting"
        } else {
            "watching"
        };
        return Ok(Output::with(status, json!({ "game": room.id.0, "status": status })));
    };
    let (pos, player) = (seen.pos.unwrap_or_default(), &seen.player);
    let status = match view.progress.outcome {
        Some(Outcome::Escaped) => "won",
        _ if view.place(player) == Some(0) => "won",
        _ if view.place(player).is_some() => "finished",
        _ if !player.is_alive() => "dead",
        Some(_) => "lost",
        None if !view.progress.has_started(view.now) => "waiting",
        None => "playing",
    };
    let keys = player.items.keys(&view.layout.tiles).count();
    let items: serde_json::Map<_, _> = player
        .items
        .iter()
        .map(|(kind, count)| (view.layout.tiles.kind(kind).id.clone(), json!(count)))
        .collect();
    let pickup = player.pickup.and_then(|index| view.setup.rules.pickups.get(usize::from(index)));
    let points = room.cup.and(room.member(id)).map(|member| member.points);
    let text = format!(
        "{status} at {pos}, facing {}; keys {}, steps {}",
        player.facing, keys, player.steps
    );
    let json = json!({
        "game": room.id.0, "row": pos.row, "col": pos.col, "facing": player.facing.to_string(),
        "keys": keys, "steps": player.steps, "status": status, "seconds": seconds(view.game_time()),
        "items": items, "gems": view.gems(player), "pickup": pickup.map(|pickup| &pickup.id),
        "place": view.place(player).map(|place| u32::from(place) + 1), "points": points,
    });
    Ok(Output { text, json })
}

/// What a tile is shown as, if that is not its kind's glyph.
fn glyph(view: &View, me: Option<&SeenPlayer>, pos: Pos, tile: Tile) -> char {
    let traits = view.layout.tiles.traits(tile);
    let is_spent = traits.item && me.is_some_and(|me| me.player.items.has_collected(pos));
    match view.layout.tiles.glyph(tile) {
        Some(glyph) if tile.load().is_some() => glyph,
        _ if tile == Tile::OPEN_GATE || traits.door && tile.is_on() => '/',
        Some(glyph) if !is_spent => glyph,
        _ => '.',
    }
}

/// The board as it is known: you as an arrow, others by seat, guards as `!`, fog as blanks.
pub fn map(client: &Client) -> Result<Output, String> {
    let view = client.view().ok_or("there is no board yet")?;
    let me = client.id().and_then(|id| view.player(id));
    let mut glyphs = Grid::from_fn(view.tiles.size(), |pos| {
        view.tiles[pos].map_or(' ', |tile| glyph(view, me, pos, tile))
    });
    let markers = view.markers.iter().filter_map(|marker| match marker.kind {
        MarkerKind::Box => Some((marker.pos, '?')),
        MarkerKind::Trap(..) => Some((marker.pos, '%')),
        MarkerKind::Lure(_) | MarkerKind::Ping(_) => None,
    });
    let is_shown = |seen: &&SeenPlayer| {
        seen.player.is_alive() || seen.player.is_dead() && view.setup.rules.coop
    };
    let players = view.players.iter().filter(is_shown).filter_map(|seen| {
        let glyph = match seen.player.facing {
            _ if Some(seen.player.id) != client.id() => {
                ['1', '2', '3', '4'][seen.player.seat.index()]
            }
            Dir::North => '^',
            Dir::East => '>',
            Dir::South => 'v',
            Dir::West => '<',
        };
        Some((seen.pos?, glyph))
    });
    for (pos, glyph) in markers.chain(players).chain(view.guards.iter().map(|seen| (seen.pos, '!')))
    {
        if let Some(tile) = glyphs.get_mut(pos) {
            *tile = glyph;
        }
    }
    let rows: Vec<String> = glyphs.rows().map(|row| row.iter().collect()).collect();
    Ok(Output { text: rows.join("\n"), json: json!({ "map": rows }) }.and(details(view)))
}

/// What a map of one character a tile cannot show.
fn details(view: &View) -> Value {
    let pair = |pos: Pos| json!([pos.row, pos.col]);
    let set = &view.layout.tiles;
    let known = || view.tiles.iter().filter_map(|(pos, tile)| Some((pos, (*tile)?)));
    let kinds = known().map(|(_, tile)| set.kind(tile.load().unwrap_or(tile)));
    let legend: serde_json::Map<_, _> =
        kinds.filter_map(|kind| Some((kind.glyph?.to_string(), json!(kind.id)))).collect();
    let spikes = known()
        .filter(|(_, tile)| set.traits(*tile).is_deadly_on(view.current_beat()))
        .map(|found| found.0);
    let cones = view.guards.iter().flat_map(|seen| view.cone(seen, seen.guard.gaze));
    let deadly: Vec<Value> = spikes.chain(cones).map(pair).collect();
    let links: Vec<Value> =
        view.wiring.links.iter().map(|link| json!([pair(link.0), pair(link.1)])).collect();
    let pings = view.markers.iter().filter(|marker| matches!(marker.kind, MarkerKind::Ping(_)));
    let pings: Vec<Value> = pings.map(|marker| pair(marker.pos)).collect();
    json!({ "legend": legend, "links": links, "deadly": deadly, "pings": pings })
}

pub fn news(client: &Client, news: News) -> Option<Output> {
    let (kind, player) = match news {
        News::HeldStep(_) => return None,
        News::Began => ("began", None),
        News::Halted(_) => ("halted", None),
        News::Stuck => ("stuck", None),
        News::Ended(Outcome::AllDead | Outcome::Escaped | Outcome::Stopped) => ("ended", None),
        News::Ended(Outcome::Won(id)) => ("ended", Some(id)),
        News::Swapped(id, _) => ("swapped", Some(id)),
        News::KeyTaken(id) => ("key_taken", Some(id)),
        News::GateOpened(id) => ("gate_opened", Some(id)),
        News::KeysDropped(id, _) => ("keys_dropped", Some(id)),
        News::Died(id, _) => ("died", Some(id)),
        News::Respawned(id) => ("respawned", Some(id)),
        News::Finished(id, _) => ("finished", Some(id)),
        News::Caught(id) => ("caught", Some(id)),
        News::Freed(id, _) => ("freed", Some(id)),
        News::Gave(id, _) => ("gave", Some(id)),
        News::Used(id, _) => ("used", Some(id)),
        News::Trapped(id) => ("trapped", Some(id)),
        News::Exchanged(id, _) => ("exchanged", Some(id)),
    };
    let details = player.map_or(json!({}), |id| about_player(client, id));
    Some(Output::event(kind, in_english(news.phrase(|id| client.name_of(id))), details))
}
