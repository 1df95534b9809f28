//! The match on the screen, whichever kind it is and whichever source it comes from: one siege, or
//! the two of a versus match side by side.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::{Dir, Pos};
use gridkit_shell::flow::{Answer, GameEvent, Request};
use gridkit_shell::prelude::*;
use tower_attack_rules::versus::{Order, Seat, Verdict, Versus, VersusEvent};
use tower_attack_rules::{Command, Event, Game, Outcome, Refusal, Side};

/// The player's seat in a versus match. Their keep is on the left.
#[derive(Resource)]
pub struct OwnSeat(pub Seat);

/// One siege, and its place on the board.
#[derive(Clone, Copy)]
pub struct Siege<'a> {
    pub game: &'a Game,
    /// 0 on the left. 1 is on the right, mirrored, with a column between the two.
    pub half: usize,
}

impl Siege<'_> {
    /// Where one of its tiles is on the board, and the other way round.
    fn mirrored(self, pos: Pos) -> Pos {
        let cols = i32::from(self.game.level().tiles.size().cols());
        if self.half == 0 { pos } else { Pos::new(pos.row, 2 * cols - pos.col) }
    }

    /// The middle of one of its tiles, in the world.
    pub fn centre(self, pos: Pos) -> Vec2 {
        centre_of(self.mirrored(pos))
    }

    /// Its own tile at a tile of the board.
    pub fn tile_at(self, on_board: Pos) -> Option<Pos> {
        Some(self.mirrored(on_board)).filter(|&pos| self.game.level().tiles.size().contains(pos))
    }

    /// One of its directions on the board, and the other way round.
    pub fn turned(self, dir: Dir) -> Dir {
        match dir {
            Dir::East | Dir::West if self.half == 1 => dir.left().left(),
            _ => dir,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Match<'a> {
    Siege(&'a Game),
    /// With the seat whose keep is on the left.
    Versus(&'a Versus, Seat),
}

impl<'a> Match<'a> {
    pub fn sieges(self) -> impl Iterator<Item = Siege<'a>> {
        let count = if self.versus().is_some() { 2 } else { 1 };
        (0..count).map(move |half| self.half(half))
    }

    pub fn half(self, half: usize) -> Siege<'a> {
        match self {
            Self::Siege(game) => Siege { game, half: 0 },
            Self::Versus(versus, seat) => {
                Siege { game: versus.keep(if half == 0 { seat } else { seat.rival() }), half }
            }
        }
    }

    /// The siege in which the player has this side.
    pub fn siege(self, side: Side) -> Siege<'a> {
        self.half((side == Side::Attacker).into())
    }

    pub fn versus(self) -> Option<(&'a Versus, Seat)> {
        if let Self::Versus(versus, seat) = self { Some((versus, seat)) } else { None }
    }

    /// Whether this side's commands are the player's to give.
    pub fn plays(self, side: Side) -> bool {
        !matches!(self, Self::Siege(game) if game.side() != side)
    }

    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        match self {
            Self::Siege(game) => game.check(command),
            Self::Versus(versus, seat) => versus.check(seat, command),
        }
    }

    pub fn request(self, command: Command, commands: &mut Commands) {
        match self {
            Self::Siege(_) => _ = commands.write_message(Request::<Game>(command)),
            Self::Versus(_, seat) => {
                _ = commands.write_message(Request::<Versus>(Order(seat, command)));
            }
        }
    }

    pub fn is_over(self) -> bool {
        match self {
            Self::Siege(game) => game.outcome().is_some(),
            Self::Versus(versus, _) => versus.verdict().is_some(),
        }
    }

    /// Whether armies are on their way.
    pub fn is_running(self) -> bool {
        match self {
            Self::Siege(game) => game.is_running(),
            Self::Versus(versus, _) => versus.time_left().is_none() && !self.is_over(),
        }
    }

    pub fn has_won(self) -> bool {
        match self {
            Self::Siege(game) => game.has_player_won(),
            Self::Versus(versus, seat) => versus.verdict().and_then(Verdict::winner) == Some(seat),
        }
    }
}

#[derive(SystemParam)]
pub struct Shown<'w> {
    game: Option<Res<'w, Current<Game>>>,
    versus: Option<Res<'w, Current<Versus>>>,
    seat: Option<Res<'w, OwnSeat>>,
}

impl Shown<'_> {
    pub fn get(&self) -> Option<Match<'_>> {
        let seat = self.seat.as_ref().map_or(Seat::First, |seat| seat.0);
        let versus = self.versus.as_ref().map(|versus| Match::Versus(versus, seat));
        self.game.as_ref().map(|game| Match::Siege(game)).or(versus)
    }

    /// Whether the player takes part, or only watches.
    pub fn takes_requests(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.takes_requests())
            || self.versus.as_ref().is_some_and(|versus| versus.takes_requests())
    }
}

/// What has happened in the match.
#[derive(SystemParam)]
pub struct Events<'w, 's> {
    siege: MessageReader<'w, 's, GameEvent<Game>>,
    versus: MessageReader<'w, 's, GameEvent<Versus>>,
}

impl Events<'_, '_> {
    /// Each with its siege. The phases of a versus match come as those of a siege.
    pub fn read<'a>(&mut self, shown: Match<'a>) -> Vec<(Siege<'a>, Event)> {
        let keep_of =
            |seat: Seat| shown.half(shown.versus().is_some_and(|(_, left)| left != seat).into());
        let of_versus = self.versus.read().map(|event| match event.0 {
            VersusEvent::Siege(seat, ref event) => (keep_of(seat), event.clone()),
            VersusEvent::Planning(_) => (shown.half(0), Event::ReleaseOver),
            VersusEvent::Battle => (shown.half(0), Event::Released),
            VersusEvent::Ended(Verdict::Breach(seat)) => {
                (keep_of(seat.rival()), Event::Ended(Outcome::Won))
            }
            VersusEvent::Ended(_) => (shown.half(0), Event::Ended(Outcome::Lost)),
        });
        self.siege.read().map(|event| (shown.half(0), event.0.clone())).chain(of_versus).collect()
    }
}

/// What has come of the player's own orders.
#[derive(SystemParam)]
pub struct Replies<'w, 's> {
    siege: MessageReader<'w, 's, Answer<Game>>,
    versus: MessageReader<'w, 's, Answer<Versus>>,
}

impl Replies<'_, '_> {
    pub fn read(&mut self, shown: Match) -> Vec<Result<Command, Refusal>> {
        let of_siege = self.siege.read().filter_map(|answer| match answer {
            Answer::Applied(command, _) => shown.plays(command.side()).then(|| Ok(command.clone())),
            Answer::Refused(refusal) => Some(Err(*refusal)),
        });
        let of_versus = self.versus.read().map(|answer| match answer {
            Answer::Applied(Order(_, command), _) => Ok(command.clone()),
            Answer::Refused(refusal) => Err(*refusal),
        });
        of_siege.chain(of_versus).collect()
    }
}
