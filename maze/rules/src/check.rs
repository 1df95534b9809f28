//! Whether an action is allowed, and what it would do. The server, the window and the bots all
//! ask here.

use gridkit::{Dir, Pos, Tick};

use crate::{Action, Contact, Effect, Player, PlayerId, Progress, Refusal, Setup, Tile};

/// What checking needs to know. A game knows all of it; a view, what its owner has seen.
pub(crate) trait KnownState {
    fn now(&self) -> Tick;
    fn setup(&self) -> &Setup;
    fn progress(&self) -> &Progress;
    /// The edge of the map reads as wall.
    fn tile(&self, pos: Pos) -> Tile;
    fn find(&self, id: PlayerId) -> Option<(Pos, &Player)>;
    /// The player who takes up a tile.
    fn occupant(&self, pos: Pos) -> Option<&Player>;
}

pub(crate) fn check(
    known: &impl KnownState,
    id: PlayerId,
    action: Action,
) -> Result<Effect, Refusal> {
    let (pos, player) = known.find(id).ok_or(Refusal::NotPlaying)?;
    if action != Action::Keys {
        may_act(known, player)?;
    }
    let (dir, ahead) = (player.facing, pos.step(player.facing));
    match action {
        Action::Keys => Ok(Effect::Count(player.keys)),
        Action::Left => Ok(Effect::Face(dir.left())),
        Action::Right => Ok(Effect::Face(dir.right())),
        Action::Stop => Ok(Effect::Stop),
        Action::Go => obstacle(known, ahead).map_or(Ok(Effect::Go), Err),
        Action::Take if known.tile(ahead) == Tile::Key => Ok(Effect::Take),
        Action::Take => Err(Refusal::NoKeyAhead),
        Action::Open if known.tile(ahead) == Tile::Gate => step(known, pos, player, dir),
        Action::Open => Err(Refusal::NoGateAhead),
        Action::Step => match step(known, pos, player, dir) {
            // Another player may be gone by the time an early step runs; a wall will not.
            settled @ (Ok(Effect::Open(_))
            | Err(Refusal::Wall | Refusal::Key | Refusal::Locked)) => settled,
            _ if player.held.is_some() => Err(Refusal::AlreadyHeld),
            _ if known.now() < player.ready_at => Ok(Effect::Hold(dir)),
            now => now,
        },
    }
}

fn may_act(known: &impl KnownState, player: &Player) -> Result<(), Refusal> {
    if known.progress().outcome.is_some() {
        Err(Refusal::Over)
    } else if !known.progress().has_started(known.now()) {
        Err(Refusal::NotStarted)
    } else if !player.is_alive() {
        Err(Refusal::Dead)
    } else if player.away {
        Err(Refusal::Away)
    } else {
        Ok(())
    }
}

/// What a step in `dir` does, once the delay allows it.
pub(crate) fn step(
    known: &impl KnownState,
    pos: Pos,
    player: &Player,
    dir: Dir,
) -> Result<Effect, Refusal> {
    let ahead = pos.step(dir);
    if let Some(other) = known.occupant(ahead) {
        let setup = known.setup();
        let patience = Tick(setup.delay.0.saturating_mul(setup.rules.swap_after_delays.into()));
        let gives_way = other.facing == dir.opposite() || known.now() >= other.moved_at + patience;
        return match setup.contact {
            _ if !gives_way => Err(Refusal::Player),
            Contact::Swap => Ok(Effect::Swap(dir, other.id)),
            Contact::Kill => Ok(Effect::Kill(dir, other.id)),
        };
    }
    match obstacle(known, ahead) {
        None => Ok(Effect::Move(dir)),
        Some(Refusal::Gate) if player.keys > 0 => Ok(Effect::Open(dir)),
        Some(Refusal::Gate) => Err(Refusal::Locked),
        Some(other) => Err(other),
    }
}

/// What would halt a `go` at this tile.
pub(crate) fn obstacle(known: &impl KnownState, pos: Pos) -> Option<Refusal> {
    match known.tile(pos) {
        Tile::Wall => Some(Refusal::Wall),
        Tile::Gate => Some(Refusal::Gate),
        Tile::Key => Some(Refusal::Key),
        Tile::Floor | Tile::OpenGate | Tile::Finish => known.occupant(pos).map(|_| Refusal::Player),
    }
}
