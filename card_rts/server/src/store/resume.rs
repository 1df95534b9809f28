//! Playing a stored match again, up to where it was.

use std::collections::BTreeMap;
use std::sync::Arc;

use card_rts_rules::{
    Bot, Catalog, Command, Ending, Mode, Outcome, RULES_VERSION, Seat, Setup, seconds,
};
use gridkit::content::{Bundle, Content};

use gridkit::{Checksum, Tick};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection, query, query_as, query_scalar};

use crate::content::ContentVersion;
use crate::language::english;
use crate::state::{LiveMatch, MatchId, Occupant, RoomId, ServerState, UserId};

/// A tutorial has no end of its own, so a damaged clock could keep the server from starting.
const MAX_SECONDS: u32 = 30 * 24 * 3600;

/// Why a stored match cannot be used.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Match(String),
}

type Read<T> = Result<T, Unreadable>;

fn damaged(what: &str) -> Unreadable {
    Unreadable::Match(what.to_owned())
}

/// Brings a running match into memory. One that cannot be read stays in the database as it is, and
/// its players and the operator are told.
pub(super) async fn resume(
    from: &mut SqliteConnection,
    state: &mut ServerState,
    id: MatchId,
) -> sqlx::Result<()> {
    let is_left =
        |live: &LiveMatch| live.people().any(|(_, user)| state.users[&user].latest != Some(id));
    let problem = match read_match(from, state, id).await {
        Ok(live) if is_left(&live) => damaged("a player has gone on to another match"),
        Ok(live) => {
            state.resume(live);
            return Ok(());
        }
        Err(problem) => problem,
    };
    tracing::error!(
        "match {} cannot be resumed, and stays in the database as it is: {problem}",
        id.0
    );
    let players =
        query_scalar("SELECT user_id FROM match_player WHERE match_id = ? AND user_id NOT NULL");
    for user in players.bind(id.0).fetch_all(from).await? {
        state.set_aside(id, UserId(user));
    }
    Ok(())
}

async fn content(
    from: &mut SqliteConnection,
    state: &ServerState,
    id: &str,
) -> Read<Arc<ContentVersion>> {
    if let Some(content) = state.content_with(id) {
        return Ok(content);
    }
    let files: Vec<(i64, String, Vec<u8>)> =
        query_as("SELECT layer, path, bytes FROM content_file WHERE content_id = ?")
            .bind(id)
            .fetch_all(&mut *from)
            .await?;
    let mut layers = BTreeMap::new();
    for (layer, path, bytes) in files {
        layers.entry(layer).or_insert_with(|| Bundle::new("stored")).insert(&path, &bytes);
    }
    let content = ContentVersion::stored(id, Content::new(layers.into_values()));
    content.map(Arc::new).ok_or_else(|| damaged("its content is damaged"))
}

pub(super) async fn read_match(
    from: &mut SqliteConnection,
    state: &ServerState,
    id: MatchId,
) -> Read<LiveMatch> {
    let row = query("SELECT * FROM match WHERE id = ?").bind(id.0).fetch_one(&mut *from).await?;
    if row.try_get::<u32, _>("rules_version")? > RULES_VERSION {
        return Err(damaged("it was played by the rules of a newer release"));
    }
    let content = content(from, state, row.try_get("content_id")?).await?;
    let players = query("SELECT * FROM match_player WHERE match_id = ? ORDER BY seat")
        .bind(id.0)
        .fetch_all(&mut *from)
        .await?;
    let [first, second] = &players[..] else { return Err(damaged("it lacks a player")) };
    let occupants =
        [occupant(first, state, &content.catalog)?, occupant(second, state, &content.catalog)?];
    let (mode, seed): (&str, i64) = (row.try_get("mode")?, row.try_get("seed")?);
    let mode = Mode::ALL
        .into_iter()
        .find(|known| known.id() == mode)
        .ok_or_else(|| damaged("its mode is unknown"))?;
    let room = row.try_get::<Option<i64>, _>("room_id")?.map(RoomId);
    let mut live =
        LiveMatch::new(id, room, content, (mode, setup(&row)?), seed.cast_unsigned(), occupants);
    (live.rated, live.modded, live.paused) =
        (row.try_get("rated")?, row.try_get("modded")?, row.try_get("paused")?);
    let plays = query("SELECT * FROM play WHERE match_id = ? ORDER BY number");
    play_again(&mut live, &row, &plays.bind(id.0).fetch_all(&mut *from).await?)?;
    let ending: Option<&str> = row.try_get("ending")?;
    if let Some(ending) = Ending::ALL.into_iter().find(|known| Some(known.id()) == ending) {
        live.result = Some(Outcome { winner: seat(&row, "winner_seat")?, ending });
    } else if live.game.outcome().is_some() {
        return Err(damaged("its plays lead to an end that it did not have"));
    }
    for (player, row) in live.players.iter_mut().zip(&players) {
        let (before, after): (Option<i64>, Option<i64>) =
            (row.try_get("rating_before")?, row.try_get("rating_after")?);
        player.rating = before.zip(after).map(Into::into);
        let told = query_as(
            "SELECT notification_id, read FROM user_notification WHERE user_id = ? ORDER BY rowid",
        );
        let told: Vec<(String, bool)> =
            told.bind(player.occupant.user().map(|user| user.0)).fetch_all(&mut *from).await?;
        let known = &live.content.catalog.notifications;
        player.notifications = told
            .into_iter()
            .filter_map(|(id, read)| Some((known.iter().position(|of| of.info.id == id)?, read)))
            .collect();
    }
    Ok(live)
}

/// Carries out the plays, and compares the state with the stored checksum on the way. A match of the
/// first release has none.
fn play_again(live: &mut LiveMatch, row: &SqliteRow, plays: &[SqliteRow]) -> Read<()> {
    let run_until = |live: &mut LiveMatch, row: &SqliteRow, column: &str| {
        let tick = Some(Tick(row.try_get(column)?)).filter(|&tick| tick <= seconds(MAX_SECONDS));
        live.run_until(tick.ok_or_else(|| damaged("it is longer than a month"))?);
        Read::Ok(())
    };
    let carry_out = |live: &mut LiveMatch, plays: &[SqliteRow]| {
        plays.iter().try_for_each(|play| {
            run_until(live, play, "tick")?;
            let applied = live.apply(&command(play)?, play.try_get("request_id")?);
            applied.map_err(|refusal| damaged(&format!("a play is refused: {}", english(refusal))))
        })
    };
    let mut rest = plays;
    if let Some(hash) = row.try_get::<Option<i64>, _>("checksum")? {
        let checked = ..row.try_get::<u32, _>("checked_plays")? as usize;
        carry_out(live, rest.split_off(checked).ok_or_else(|| damaged("a play is missing"))?)?;
        run_until(live, row, "checked_tick")?;
        let facts =
            row.try_get::<&str, _>("checked_facts")?.split(' ').map(str::to_owned).collect();
        if !(Checksum { facts, hash: hash.cast_unsigned() }).matches(&live.game) {
            return Err(damaged("its plays do not lead to the state that was stored"));
        }
    }
    carry_out(live, rest)?;
    run_until(live, row, "clock")
}

pub(super) fn occupant(row: &SqliteRow, state: &ServerState, catalog: &Catalog) -> Read<Occupant> {
    let occupant = match row.try_get::<Option<i64>, _>("user_id")?.map(UserId) {
        Some(user) => state.users.contains_key(&user).then_some(Occupant::Person(user)),
        None => Bot::new(catalog, row.try_get("bot_strength")?, row.try_get("bot_style")?)
            .map(Occupant::Bot),
    };
    occupant.ok_or_else(|| damaged("a player is unknown"))
}

/// That of a room's row, or a match's.
pub(super) fn setup(row: &SqliteRow) -> sqlx::Result<Setup> {
    Ok(Setup { preset: row.try_get("preset")?, draft: row.try_get("draft")? })
}

fn seat(row: &SqliteRow, column: &str) -> Read<Option<Seat>> {
    Ok(row
        .try_get::<Option<u8>, _>(column)?
        .and_then(|index| Seat::BOTH.get(usize::from(index)).copied()))
}

fn command(play: &SqliteRow) -> Read<Command> {
    match (play.try_get("action")?, seat(play, "seat")?) {
        ("card", Some(seat)) => Ok(match play.try_get("target")? {
            Some(target) => Command::Aim(seat, play.try_get("card_id")?, target),
            None => Command::Play(seat, play.try_get("card_id")?),
        }),
        ("pick", Some(seat)) => Ok(Command::Pick(seat, play.try_get("card_id")?)),
        ("resign", Some(seat)) => Ok(Command::Resign(seat)),
        ("forfeit", Some(seat)) => Ok(Command::Forfeit(seat)),
        ("abandon", None) => Ok(Command::Abandon),
        _ => Err(damaged("a play is unknown")),
    }
}
