//! What the console prints, in words and as JSON. Scripts read it, so it is always English.

use gridkit_net::Protocol;
use gridkit_net::cli::{Output, about_player};
use serde_json::{Value, json};
use tower_attack_net::{Catalog, Client, Denial, News, TowerVersus};
use tower_attack_rules::versus::{Seat, Versus};
use tower_attack_rules::{Side, TICKS_PER_SECOND};

use crate::glyphs;

pub fn maps(catalog: &Catalog) -> Output {
    let lines: Vec<String> = catalog
        .maps
        .iter()
        .filter_map(|map| gridkit::text::plain_line(&format!("{:<14} {}", map.name, map.title)))
        .collect();
    let maps: Vec<Value> = catalog
        .maps
        .iter()
        .map(|map| json!({ "name": map.name, "title": map.title, "about": map.about }))
        .collect();
    Output { text: lines.join("\n"), json: json!({ "maps": maps }) }
}

/// The match, and the player's seat if they have one.
fn board(client: &Client) -> Option<(&Versus, Option<Seat>)> {
    let view = client.view()?;
    Some((&view.versus, view.seat_of(client.id()?)))
}

pub fn state(client: &Client) -> Result<Output, String> {
    let id = client.room().ok_or_else(|| TowerVersus::in_english(&Denial::NotInGame))?.id.0;
    let Some((versus, own)) = board(client) else {
        return Ok(Output::with("waiting", json!({ "game": id, "status": "waiting" })));
    };
    let status = match (versus.verdict().map(tower_attack_rules::versus::Verdict::winner), own) {
        (Some(None), _) => "draw",
        (Some(_), None) => "over",
        (Some(winner), _) if winner == own => "won",
        (Some(_), _) => "lost",
        (None, _) if versus.time_left().is_some() => "planning",
        (None, _) => "battle",
    };
    let (left, mut lines) = (
        own.unwrap_or(Seat::First),
        vec![format!("{status}, round {} of {}", versus.round(), versus.terms().rounds)],
    );
    let seats = [left, left.rival()].map(|seat| {
        let (name, gate, gold, income) = (TowerVersus::in_english(versus.name(seat)), versus.keep(seat).remaining(), versus.purse(seat), versus.income(seat));
        lines.push(format!("{name}: gate {gate}, gold {gold}, income {income}"));
        json!({ "name": name, "gate": gate, "gold": gold, "income": income, "ready": versus.is_ready(seat), "towers": versus.keep(seat).towers().len() })
    });
    let level = versus.keep(left).level();
    let ids = |wave: Vec<usize>| {
        wave.into_iter().map(|kind| level.attackers[kind].info.id.as_str()).collect::<Vec<_>>()
    };
    let queue: Vec<_> =
        own.map(|seat| versus.queue(seat)).unwrap_or_default().into_iter().map(ids).collect();
    lines.extend((1..).zip(&queue).map(|(wave, ids)| format!("wave {wave}: {}", ids.join(" "))));
    let attackers =
        level.attackers.iter().map(|of| (of.info.id.clone(), json!(of.price))).collect();
    let towers = level
        .towers
        .iter()
        .filter(|of| !of.boss)
        .map(|of| (of.info.id.clone(), json!(of.cost)))
        .collect();
    let charges = |side| {
        level
            .abilities_of(side)
            .iter()
            .zip(versus.keep(left.keep_for(side)).charges_of(side))
            .map(|(of, left)| (of.0.id.clone(), json!(left)))
    };
    let abilities = charges(Side::Attacker).chain(charges(Side::Defender)).collect();
    let [attackers, towers, abilities] =
        [("attackers", attackers), ("towers", towers), ("abilities", abilities)].map(
            |(what, offers): (_, serde_json::Map<_, _>)| {
                lines.push(format!(
                    "{what}: {}",
                    offers
                        .iter()
                        .map(|(id, number)| format!("{id} {number}"))
                        .collect::<Vec<_>>()
                        .join(", ")
                ));
                offers
            },
        );
    let json = json!({
        "game": id,
        "status": status,
        "round": versus.round(),
        "seconds_left": versus.time_left().map(|left| left.0.div_ceil(TICKS_PER_SECOND.into())),
        "playing": own.is_some(),
        "seats": seats,
        "queue": queue,
        "attackers": attackers,
        "towers": towers,
        "abilities": abilities,
    });
    Ok(Output { text: printable(&lines), json })
}

/// The player's keep and then the rival's, neither mirrored, so that rows and columns are those of commands.
pub fn map(client: &Client) -> Result<Output, String> {
    let (versus, own) = board(client).ok_or("there is no board yet")?;
    let left = own.unwrap_or(Seat::First);
    let [own, rival] = [left, left.rival()].map(|seat| {
        glyphs::of(versus.keep(seat))
            .rows()
            .map(|row| row.iter().map(|glyph| glyph.0).collect())
            .collect::<Vec<String>>()
    });
    let lines: Vec<String> =
        own.iter().zip(&rival).map(|(own, rival)| format!("{own}   {rival}")).collect();
    Ok(Output { text: printable(&lines), json: json!({ "map": own, "rival_map": rival }) })
}

/// Names and glyphs come from the server's mods.
fn printable(lines: &[String]) -> String {
    lines.iter().filter_map(|line| gridkit::text::plain_line(line)).collect::<Vec<_>>().join("\n")
}

pub fn news(client: &Client, news: News) -> Output {
    match news {
        News::Planning(round) => {
            Output::event("planning", format!("Round {round}: plan."), json!({ "round": round }))
        }
        News::Battle => Output::event("battle", "The armies march.", json!({})),
        News::Ended(verdict) => {
            let winner = verdict.winner().and_then(|seat| client.view()?.players[seat.index()]);
            let result = client.view().and_then(|view| view.versus.result()).unwrap_or_default();
            Output::event(
                "ended",
                TowerVersus::in_english(result),
                winner.map_or(json!({}), |id| about_player(client, id)),
            )
        }
    }
}
