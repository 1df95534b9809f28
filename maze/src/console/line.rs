//! Reading one line of the console.

use gridkit::Pos;
use gridkit::text::did_you_mean;
use gridkit_net::cli::{self, Line, one_of, seconds};
use maze_net::{MazeChoice, MazeRace, Plan, Request};
use maze_rules::{Action, Contact, Spawn, ticks};

pub const HELP: &str = "\
Lines:
  step, go, stop, left, right, take, open, keys
  use, retreat         in a party race: use your pick-up, go back to your checkpoint
  give, ping [ROW COL] in co-op: hand over a key, mark a tile
  mazes, games         list them
  create NAME [delay=S] [guards=N] [spawn=marked|fair|random|first] [rules=NAME] [contact=swap|kill] [cup=N]
                       start a game; the NAME random:25x35 makes a new maze, and takes [seed=N] [furnished=yes]
  join ID, watch ID    enter a game, to play or to look on
  state, map           where you are, and what you can see
  wait SECONDS         let time pass
  say TEXT             chat
  bot easy|strong      fill a seat
  ready                vote for a rematch
  end, restart         end the round, or start another at once (for the game's owner)
  sit, stand           take a seat, or give it up
  leave, quit, help";

/// `fresh_seed` seeds a generated maze whose line gives no seed.
pub fn parse(text: &str, fresh_seed: impl FnOnce() -> u64) -> Result<Line<MazeRace>, String> {
    let words: Vec<&str> =
        Action::ALL.map(Action::word).into_iter().chain(["mazes", "create"]).collect();
    cli::parse(text, &words, |word, rest| match word {
        "create" => Ok(Request::Create { plan: parse_plan(rest, fresh_seed)?, at_once: true }),
        "ping" if !rest.is_empty() => {
            let numbers: Result<Vec<i32>, _> = rest.split_whitespace().map(str::parse).collect();
            match numbers.as_deref() {
                Ok(&[row, col]) => Ok(Request::Act(Action::Ping(Some(Pos::new(row, col))))),
                _ => {
                    Err("`ping` takes a row and a column, or nothing for the tile ahead".to_owned())
                }
            }
        }
        _ if !rest.is_empty() => Err(format!("`{word}` takes nothing after it")),
        _ => Ok(Action::from_word(word).map_or(Request::Catalog, Request::Act)),
    })
}

fn parse_plan(text: &str, fresh_seed: impl FnOnce() -> u64) -> Result<Plan, String> {
    let (quoted, text) =
        text.strip_prefix('"').and_then(|rest| rest.split_once('"')).unwrap_or(("", text));
    let (settings, words): (Vec<&str>, Vec<&str>) =
        text.split_whitespace().partition(|word| word.contains('='));
    let name = quoted.to_owned() + &words.join(" ");
    let mut plan = Plan::for_maze(&name);
    if name.is_empty() {
        return Err("`create` takes a maze's name: `mazes` lists them".to_owned());
    }
    let (mut seed, mut furnished) = (None, false);
    for (key, value) in settings.into_iter().filter_map(|setting| setting.split_once('=')) {
        let not_whole = |_| format!("`{key}` takes a whole number, not `{value}`");
        match key.to_lowercase().as_str() {
            "delay" => plan.options.delay = Some(ticks(seconds("delay", value)?)),
            "guards" => plan.options.guards = Some(value.parse().map_err(not_whole)?),
            "seed" => seed = Some(value.parse().map_err(not_whole)?),
            "spawn" => plan.options.spawn = one_of("strategy", value, &Spawn::ALL, Spawn::word)?,
            "contact" => {
                plan.options.contact = one_of("contact", value, &Contact::ALL, Contact::word)?;
            }
            "cup" => {
                plan.cup = value.parse::<u32>().map_err(not_whole)?.try_into().unwrap_or(u8::MAX);
            }
            "furnished" => {
                furnished =
                    one_of("answer", value, &[true, false], |is| if is { "yes" } else { "no" })?;
            }
            "rules" => value.clone_into(&mut plan.rules),
            _ => {
                let hint = did_you_mean(
                    key,
                    ["delay", "guards", "spawn", "rules", "contact", "seed", "cup", "furnished"],
                );
                return Err(format!("unknown option `{key}`: {hint}"));
            }
        }
    }
    let size = name.strip_prefix("random:").and_then(|size| size.split_once(['x', 'X']));
    match size.and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok())) {
        Some((rows, cols)) => {
            plan.maze = MazeChoice::Generated {
                seed: seed.unwrap_or_else(fresh_seed),
                rows,
                cols,
                furnished,
            }
        }
        None if seed.is_some() => {
            return Err("`seed` is for a new maze, such as `create random:25x35 seed=7`".to_owned());
        }
        None if furnished => {
            return Err("`furnished` is for a new maze, such as `create random:25x35`".to_owned());
        }
        None => {}
    }
    Ok(plan)
}

#[cfg(test)]
mod tests {
    use gridkit::Tick;
    use maze_rules::Options;

    use super::*;

    #[test]
    fn create_takes_options_in_any_order_and_case_and_a_name_with_blanks() {
        let options = Options {
            delay: Some(Tick(125)),
            guards: Some(0),
            spawn: Spawn::First,
            contact: Contact::Kill,
        };
        let plan = Plan { options, rules: "arcade".into(), ..Plan::for_maze("Starý hrad") };
        let line = parse(
            "CREATE Starý  hrad Spawn=FIRST delay=1.25 contact=kill guards=0 rules=arcade",
            || 0,
        );
        assert_eq!(line, Ok(Line::Request(Request::Create { plan, at_once: true })));
    }

    #[test]
    fn a_quoted_name_is_taken_as_it_is() {
        let plan = Plan::for_maze("a=b  c");
        assert_eq!(
            parse("create \"a=b  c\"", || 0),
            Ok(Line::Request(Request::Create { plan, at_once: true }))
        );
    }

    #[test]
    fn each_slip_gets_its_own_advice() {
        for (text, advice) in [
            ("stpe", "did you mean `step`?"),
            ("step 3", "takes nothing after it"),
            ("create", "takes a maze's name"),
            ("create a delay=0,5", "decimal point"),
            ("create a delay=NaN", "takes seconds"),
            ("create a guards=-1", "whole number"),
            ("create a gaurds=1", "did you mean `guards`?"),
            ("create a spawn=fiar", "did you mean `fair`?"),
            ("create a seed=1", "is for a new maze"),
            ("ping 3", "a row and a column"),
            ("create a furnished=yes", "is for a new maze"),
            ("join x", "game's id"),
            ("wait -1", "takes seconds"),
            ("wait 1e300", "too long"),
        ] {
            let problem = parse(text, || 0).unwrap_err();
            assert!(problem.contains(advice), "{text}: {problem}");
        }
    }

    proptest::proptest! {
        #[test]
        fn any_line_gives_a_command_or_a_reason(
            line in "(create|join|watch|wait|say|step|bot|ready|[a-z]{0,3})( (--)?(delay|guards|seed|size|[-0-9.ex]{1,22}|NaN|inf|\\PC{0,3})){0,4}",
        ) {
            proptest::prop_assert_ne!(parse(&line, || 0).err(), Some(String::new()));
        }
    }
}
