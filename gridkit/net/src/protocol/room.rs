//! A game as its lobby shows it: who is there, and what is played next.

use std::fmt;

use gridkit::PlayerId;
use serde::{Deserialize, Serialize};

use super::{Name, Protocol};

/// Names a game on its server, through all its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u32);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a game stands. Displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// No round has started yet.
    Waiting,
    /// A round is on, or counting down.
    Running,
    /// The last round has ended.
    Over,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Waiting => "waiting",
            Self::Running => "running",
            Self::Over => "over",
        })
    }
}

/// A player, bot or spectator of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Member<G: Protocol> {
    /// Who it is.
    pub id: PlayerId,
    /// Unique in the game.
    pub name: Name<G>,
    /// `None` for a spectator.
    pub seat: Option<G::Seat>,
    /// The strength, if it is a bot.
    pub bot: Option<G::Skill>,
    /// Wants the next round to start.
    pub ready: bool,
    /// A spectator who waits for a seat.
    pub queued: bool,
    /// Disconnected, with the seat kept.
    pub away: bool,
    /// Rounds won in this game.
    pub wins: u32,
    /// Points in the cup.
    pub points: u32,
}

/// How far a cup has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cup {
    /// The rounds that have counted.
    pub played: u8,
    /// The rounds that it has.
    pub length: u8,
}

impl Cup {
    /// Whether its last round has been played.
    pub fn is_over(self) -> bool {
        self.played >= self.length
    }
}

/// A game as those in it know it, apart from the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct RoomInfo<G: Protocol> {
    /// Its id.
    pub id: GameId,
    /// Who may change the terms: the creator, and then the person who has been there longest,
    /// those in seats first.
    pub owner: PlayerId,
    /// Everyone in it, in the order of arrival.
    pub members: Vec<Member<G>>,
    /// How many rounds have started.
    pub round: u32,
    /// What is on the board, if anything.
    pub playing: Option<G::Listing>,
    /// The owner's choices for the next round.
    pub plan: G::Plan,
    /// What they come to.
    pub terms: G::Terms,
    /// The cup, if one is being played or has just ended.
    pub cup: Option<Cup>,
}

impl<G: Protocol> RoomInfo<G> {
    /// The member with this id.
    pub fn member(&self, id: PlayerId) -> Option<&Member<G>> {
        self.members.iter().find(|member| member.id == id)
    }

    /// Those in seats or with points, the best first. A tie goes to whoever has won more rounds.
    pub fn cup_table(&self) -> Vec<&Member<G>> {
        let mut table: Vec<&Member<G>> = self
            .members
            .iter()
            .filter(|member| member.seat.is_some() || member.points > 0)
            .collect();
        table.sort_by_key(|member| std::cmp::Reverse((member.points, member.wins)));
        table
    }

    /// The member in this seat.
    pub fn seated(&self, seat: G::Seat) -> Option<&Member<G>> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    /// Whether every seat is taken.
    pub fn is_full(&self) -> bool {
        G::SEATS.iter().all(|&seat| self.seated(seat).is_some())
    }

    /// Those who must be ready for a round to start: the connected people in seats, or the owner
    /// if only bots play.
    pub fn voters(&self) -> impl Iterator<Item = &Member<G>> {
        let plays = |member: &Member<G>| member.seat.is_some() && member.bot.is_none();
        let only_bots = !self.members.iter().any(plays);
        self.members.iter().filter(move |member| {
            !member.away && (plays(member) || only_bots && member.id == self.owner)
        })
    }
}

/// A line in the list of games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct GameSummary<G: Protocol> {
    /// Its id.
    pub id: GameId,
    /// What its next round is.
    pub listing: G::Listing,
    /// Where it stands.
    pub phase: Phase,
    /// The names of those in seats.
    pub players: Vec<(G::Seat, Name<G>)>,
    /// Whether [`Request::Join`](super::Request::Join) would find a seat.
    pub has_seat: bool,
    /// How many watch.
    pub spectators: usize,
}
