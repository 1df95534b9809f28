//! A user's finished matches, which only the database has.

use card_rts_api as api;
use card_rts_rules::{Bot, TICKS_A_SECOND};
use gridkit::{Phrase, phrase};
use gridkit_host::Translator;
use sqlx::{Row, query, query_scalar};

use super::{Store, resume};
use crate::content;
use crate::error::{Answer, ApiError};
use crate::state::{MatchId, Occupant, ServerState, UserId};

/// What a user asks of their history.
pub(crate) enum Lookup {
    /// The matches after so many.
    Page(u32, Translator),
    Replay(MatchId),
}

/// The answer to a [`Lookup`].
pub(crate) enum Records {
    Page(Vec<api::PastMatch>),
    Replay(String),
}

impl Store {
    pub async fn look_up(
        &mut self,
        state: &mut ServerState,
        user: UserId,
        lookup: Lookup,
    ) -> Answer<Records> {
        match lookup {
            Lookup::Page(offset, language) => self
                .history(state, user, offset, &language)
                .await
                .map(Records::Page)
                .map_err(ApiError::failed),
            Lookup::Replay(id) => self.replay(state, user, id).await.map(Records::Replay),
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "ticks are far below 2^52")]
    async fn history(
        &mut self,
        state: &ServerState,
        user: UserId,
        offset: u32,
        language: &Translator,
    ) -> sqlx::Result<Vec<api::PastMatch>> {
        // A match against a bot that was called off is as if it had not been played.
        let sql = "SELECT match.*, own.seat, name, rival.bot_strength, rival.bot_style FROM match_player AS own
            JOIN match ON match.id = own.match_id
            JOIN match_player AS rival ON rival.match_id = match.id AND rival.seat != own.seat
            LEFT JOIN user ON user.id = rival.user_id
            WHERE own.user_id = ? AND ending NOT NULL
                AND NOT (ending = 'forfeit' AND winner_seat IS NULL AND rival.user_id IS NULL)
            ORDER BY own.match_id DESC LIMIT ? OFFSET ?";
        let limit = i64::try_from(api::LEADERBOARD_PAGE).unwrap_or(i64::MAX);
        let rows = query(sql)
            .bind(user.0)
            .bind(limit)
            .bind(offset)
            .fetch_all(&mut self.connection)
            .await?;
        rows.iter()
            .map(|row| {
                let (strength, style): (Option<&str>, Option<&str>) =
                    (row.try_get("bot_strength")?, row.try_get("bot_style")?);
                let bot = strength.zip(style).and_then(|(strength, style)| {
                    Bot::new(&state.content.catalog, strength, style)
                });
                let name = row
                    .try_get::<Option<String>, _>("name")?
                    .map(Phrase::from)
                    .or_else(|| Some(state.name_of(&Occupant::Bot(bot?))));
                Ok(api::PastMatch {
                    id: row.try_get("id")?,
                    finished_at: row.try_get::<Option<i64>, _>("finished_at")?.unwrap_or(0),
                    opponent: language
                        .format(&name.unwrap_or_else(|| phrase!("card-server-unknown-rival"))),
                    outcome: match row.try_get::<Option<u8>, _>("winner_seat")? {
                        None => api::Outcome::Drawn,
                        Some(winner) if winner == row.try_get::<u8, _>("seat")? => {
                            api::Outcome::Won
                        }
                        Some(_) => api::Outcome::Lost,
                    },
                    ending: row.try_get("ending")?,
                    seconds: row.try_get::<i64, _>("clock")? as f64 / TICKS_A_SECOND as f64,
                    setup: content::setup(&resume::setup(row)?),
                })
            })
            .collect()
    }

    /// The match is played again from its plays, so it needs no file.
    async fn replay(
        &mut self,
        state: &mut ServerState,
        user: UserId,
        id: MatchId,
    ) -> Answer<String> {
        let sql = "SELECT count(*) FROM match JOIN match_player ON match_id = id WHERE id = ? AND user_id = ? AND ending NOT NULL";
        let found: i64 = query_scalar(sql)
            .bind(id.0)
            .bind(user.0)
            .fetch_one(&mut self.connection)
            .await
            .map_err(ApiError::failed)?;
        let missing = || ApiError::not_found("no_such_match", phrase!("card-server-no-such-match"));
        if found == 0 {
            return Err(missing());
        }
        state.charge_for_a_replay(user)?;
        let mut live =
            resume::read_match(&mut self.connection, state, id).await.map_err(ApiError::failed)?;
        let recorder = std::mem::take(&mut live.recorder);
        gridkit::save::to_text(&state.recording(&live, recorder).ok_or_else(missing)?)
            .map_err(ApiError::failed)
    }
}
