//! Reading one line of the console.

use gridkit::Pos;
use gridkit::content::fold_name;
use gridkit::text::did_you_mean;
use gridkit_net::cli::{self, Line};
use tower_attack_net::{Request, TowerVersus};
use tower_attack_rules::{Command, DisplayInfo, Level, Side};

use crate::tool::Tool;

pub const HELP: &str = "\
Lines:
  send TYPE [WAVE]      queue an attacker against your rival; waves count from 1
  unsend WAVE PLACE     take one out of the queue
  build TOWER ROW COL   build at your keep; rows and columns count from 0
  wall ROW COL, upgrade ROW COL, sell ROW COL
  go, recall            end your planning, or take that back
  use ABILITY ROW COL   in a battle, at your keep or at your rival's
  waypoint ROW COL      in a battle, send your army by way of a tile
  resign
  state, map            gold, gates, your queue and what is for sale; both keeps
  maps, games           list them
  create [MAP]          make a game, which starts when both seats are taken
  join ID, watch ID     enter a game, to play or to look on
  bot easy|normal|hard  fill a seat
  wait SECONDS          let time pass
  say TEXT              chat
  ready                 vote for a rematch
  sit, stand            take a seat, or give it up
  leave, quit, help";

const WORDS: [&str; 13] = [
    "send", "unsend", "build", "wall", "upgrade", "sell", "go", "recall", "use", "waypoint",
    "resign", "maps", "create",
];

/// `level` is the map of the match that the player is in.
pub fn parse(text: &str, level: Option<&Level>) -> Result<Line<TowerVersus>, String> {
    cli::parse(text, &WORDS, |word, rest| match word {
        "create" => Ok(Request::Create { plan: rest.to_owned(), at_once: false }),
        "maps" if rest.is_empty() => Ok(Request::Catalog),
        "maps" => Err("`maps` takes nothing after it".to_owned()),
        _ => command(
            word,
            &rest.split_whitespace().collect::<Vec<_>>(),
            level.ok_or("there is no match yet")?,
        )
        .map(Request::Act),
    })
}

fn command(word: &str, rest: &[&str], level: &Level) -> Result<Command, String> {
    let attacker = |name| kind("attacker", name, level.attackers.iter().map(|of| &of.info));
    Ok(match (word, rest) {
        ("go", []) => Command::Release,
        ("recall", []) => Command::Recall,
        ("resign", []) => Command::GiveUp,
        ("send", &[name]) => Command::Enlist { wave: 0, kind: attacker(name)? },
        ("send", &[name, wave]) => Command::Enlist { wave: place(wave)?, kind: attacker(name)? },
        ("unsend", [wave, slot]) => Command::Dismiss { wave: place(wave)?, slot: place(slot)? },
        ("build", [name, row, col]) => Command::Build {
            kind: kind("tower", name, level.towers.iter().map(|of| &of.info))?,
            at: tile(row, col)?,
        },
        ("use", [name, row, col]) => ability(name, level)?.command(tile(row, col)?),
        ("wall", [row, col]) => Command::LayWall(tile(row, col)?),
        ("upgrade", [row, col]) => Command::Upgrade(tile(row, col)?),
        ("sell", [row, col]) => Command::Sell(tile(row, col)?),
        ("waypoint", [row, col]) => Command::Waypoint(tile(row, col)?),
        _ => {
            let wanted = match word {
                "send" => "a type of attacker, and a wave if it is not the first",
                "unsend" => "a wave and a place in it",
                "build" => "a type of tower, a row and a column",
                "use" => "an ability, a row and a column",
                "go" | "recall" | "resign" => "nothing after it",
                _ => "a row and a column",
            };
            return Err(format!("`{word}` takes {wanted}"));
        }
    })
}

/// A type goes by its id or its name.
fn kind<'a>(
    what: &str,
    name: &str,
    types: impl Iterator<Item = &'a DisplayInfo> + Clone,
) -> Result<usize, String> {
    let is = |other: &str| fold_name(other) == fold_name(name);
    let found = types
        .clone()
        .position(|info| is(&info.id))
        .or_else(|| types.clone().position(|info| is(&info.name)));
    found.ok_or_else(|| {
        format!("unknown {what}: {}", did_you_mean(name, types.map(|info| info.id.as_str())))
    })
}

fn ability(name: &str, level: &Level) -> Result<Tool, String> {
    let of_side = |side| {
        level
            .abilities_of(side)
            .iter()
            .enumerate()
            .map(move |(index, of)| (Tool::Ability(side, index), of.0.id.as_str()))
    };
    let all = || of_side(Side::Attacker).chain(of_side(Side::Defender));
    let found = all().find(|ability| fold_name(ability.1) == fold_name(name));
    found.map(|ability| ability.0).ok_or_else(|| {
        format!("unknown ability: {}", did_you_mean(name, all().map(|ability| ability.1)))
    })
}

fn place(text: &str) -> Result<usize, String> {
    text.parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .ok_or_else(|| format!("waves and places are whole numbers from 1, not `{text}`"))
}

fn tile(row: &str, col: &str) -> Result<Pos, String> {
    let number = |text: &str| {
        text.parse::<u16>()
            .map(i32::from)
            .map_err(|_| format!("rows and columns are whole numbers from 0, not `{text}`"))
    };
    Ok(Pos::new(number(row)?, number(col)?))
}

#[cfg(test)]
mod tests {
    use gridkit::content::Content;
    use gridkit::text::Report;
    use tower_attack_rules::Catalog;

    use super::*;

    #[test]
    fn types_go_by_id_or_name_and_each_slip_gets_its_own_advice() {
        let catalog =
            Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new()).unwrap();
        let read = |text| parse(text, Some(&catalog.arenas()[0]));
        assert_eq!(
            read("SEND Footman 2"),
            Ok(Line::Request(Request::Act(Command::Enlist { wave: 1, kind: 0 })))
        );
        assert_eq!(read("send glider").unwrap(), read("send sky_glider 1").unwrap());
        for (text, advice) in [
            ("send fotman", "did you mean `footman`?"),
            ("send footman 0", "from 1"),
            ("build archer 3", "a row and a column"),
            ("wall -1 99999999999", "from 0"),
            ("use smok 1 1", "did you mean `smoke`?"),
            ("go now", "nothing after it"),
        ] {
            assert!(read(text).unwrap_err().contains(advice), "{text}");
        }
        assert_eq!(parse("go", None).unwrap_err(), "there is no match yet");
    }
}
