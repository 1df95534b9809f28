//! Whether an action is allowed, and what it would do. The server, the window and the bots all
//! ask here.

use gridkit::{Dir, Pos, Size, Tick};

use crate::movement::{self, Gear, Ground, Step};
use crate::{Action, Contact, Effect, Life, Player, PlayerId, Progress, Refusal, Setup};

/// What checking needs to know. A game knows all of it; a view, what its owner has seen.
pub(crate) trait KnownState: Ground {
    fn now(&self) -> Tick;
    fn size(&self) -> Size;
    fn setup(&self) -> &Setup;
    fn progress(&self) -> &Progress;
    /// The players whose tiles are known.
    fn players(&self) -> impl Iterator<Item = (Pos, &Player)>;

    fn find(&self, id: PlayerId) -> Option<(Pos, &Player)> {
        self.players().find(|(_, player)| player.id == id)
    }

    /// The player who takes up a tile.
    fn occupant(&self, pos: Pos) -> Option<&Player> {
        self.players().find(|(at, player)| *at == pos && player.is_present()).map(|found| found.1)
    }

    /// Whether a player is there who is on the board, or will be back on that very tile.
    fn has_player(&self, pos: Pos) -> bool {
        let is_held = |player: &Player| player.is_dead() && self.setup().rules.coop;
        self.players().any(|(at, player)| at == pos && (player.is_alive() || is_held(player)))
    }

    /// The player who is in the way on a tile. Friends in co-op never are.
    fn blocker(&self, pos: Pos) -> Option<&Player> {
        self.occupant(pos).filter(|_| !self.setup().rules.coop)
    }

    fn gear<'a>(&self, player: &'a Player) -> Gear<'a> {
        let gems = player.items.gems(&self.layout().tiles).saturating_add(self.progress().gems);
        Gear { items: &player.items, gems }
    }

    fn beat(&self) -> u64 {
        self.progress().beat(self.now(), self.setup().delay)
    }
}

pub(crate) fn check(
    known: &impl KnownState,
    id: PlayerId,
    action: Action,
) -> Result<Effect, Refusal> {
    let (pos, player) = known.find(id).ok_or(Refusal::NotPlaying)?;
    match (action, may_act(known, player)) {
        // Whoever is held can still call for help.
        (Action::Keys, _) | (Action::Ping(_), Err(Refusal::Dead)) | (_, Ok(())) => {}
        (_, Err(refusal)) => return Err(refusal),
    }
    let (dir, ahead, rules) = (player.facing, pos.step(player.facing), &known.setup().rules);
    match action {
        Action::Keys => {
            let keys = player.items.keys(&known.layout().tiles).count();
            Ok(Effect::Count(keys.try_into().unwrap_or(u16::MAX)))
        }
        Action::Left => Ok(Effect::Face(dir.left())),
        Action::Right => Ok(Effect::Face(dir.right())),
        Action::Stop => Ok(Effect::Stop),
        Action::Go => obstacle(known, pos, player).map_or(Ok(Effect::Go), Err),
        Action::Take => match step(known, pos, player, dir) {
            Err(Refusal::Key) => Ok(Effect::Take),
            _ => Err(Refusal::NoKeyAhead),
        },
        Action::Open if known.traits(ahead).lock.is_some() => step(known, pos, player, dir),
        Action::Open => Err(Refusal::NoGateAhead),
        Action::Step => match step(known, pos, player, dir) {
            // Another player may be gone by the time an early step runs; a wall will not.
            settled @ (Ok(Effect::Open(_) | Effect::Pull(_))
            | Err(
                Refusal::Wall
                | Refusal::Key
                | Refusal::Locked
                | Refusal::Blocked
                | Refusal::OneWay
                | Refusal::Gems,
            )) => settled,
            _ if player.held.is_some() => Err(Refusal::AlreadyHeld),
            _ if known.now() < player.ready_at => Ok(Effect::Hold(dir)),
            now => now,
        },
        Action::Use => player.pickup.map(|_| Effect::Use).ok_or(Refusal::NoPickup),
        Action::Retreat if rules.checkpoints && rules.respawn_after.is_some() => {
            Ok(Effect::Retreat)
        }
        Action::Retreat => Err(Refusal::NoCheckpoints),
        Action::Give | Action::Ping(_) if !rules.coop => Err(Refusal::NotCoop),
        Action::Give => {
            player.items.keys(&known.layout().tiles).next().ok_or(Refusal::NoKey)?;
            let near = known.players().filter(|(at, other)| {
                other.id != id && other.is_present() && at.manhattan(pos) <= 1
            });
            let friend = near.min_by_key(|(at, other)| (*at != ahead, other.seat));
            friend.map(|friend| Effect::Give(friend.1.id)).ok_or(Refusal::NoFriend)
        }
        Action::Ping(Some(tile)) if !known.size().contains(tile) => Err(Refusal::OffTheMap),
        Action::Ping(tile) => {
            let is_near = player.is_alive() && known.size().contains(ahead);
            Ok(Effect::Ping(tile.unwrap_or(if is_near { ahead } else { pos })))
        }
    }
}

fn may_act(known: &impl KnownState, player: &Player) -> Result<(), Refusal> {
    match player.life {
        _ if known.progress().outcome.is_some() => Err(Refusal::Over),
        _ if !known.progress().has_started(known.now()) => Err(Refusal::NotStarted),
        Life::Dead { .. } => Err(Refusal::Dead),
        Life::Finished { .. } => Err(Refusal::Finished),
        Life::Alive if player.away => Err(Refusal::Away),
        Life::Alive => Ok(()),
    }
}

/// What a step in `dir` does, once the delay allows it.
pub(crate) fn step(
    known: &impl KnownState,
    pos: Pos,
    player: &Player,
    dir: Dir,
) -> Result<Effect, Refusal> {
    let belt = movement::drift(known, pos, None, known.gear(player));
    if player.carried.is_some() || belt.is_some_and(|belt| known.blocker(pos.step(belt)).is_none())
    {
        return Err(Refusal::Carried);
    }
    let other = match movement::step(known, pos, dir, known.gear(player))? {
        Step::Walk => known.blocker(pos.step(dir)),
        Step::Push => return Ok(Effect::Push(dir)),
        Step::Unlock => return Ok(Effect::Open(dir)),
        Step::Pull => return Ok(Effect::Pull(dir)),
        Step::Take => return Err(Refusal::Key),
    };
    let Some(other) = other else { return Ok(Effect::Move(dir)) };
    let setup = known.setup();
    let patience = Tick(setup.delay.0.saturating_mul(setup.rules.swap_after_delays.into()));
    let gives_way = other.facing == dir.opposite() || known.now() >= other.moved_at + patience;
    match setup.contact {
        _ if !gives_way => Err(Refusal::Player),
        Contact::Kill if known.now() >= other.safe_until => Ok(Effect::Kill(dir, other.id)),
        Contact::Kill | Contact::Swap => Ok(Effect::Swap(dir, other.id)),
    }
}

/// What would halt a player's `go` on `pos`.
pub(crate) fn obstacle(known: &impl KnownState, pos: Pos, player: &Player) -> Option<Refusal> {
    match movement::step(known, pos, player.facing, known.gear(player)) {
        Ok(Step::Walk) => known.blocker(pos.step(player.facing)).map(|_| Refusal::Player),
        Ok(Step::Push) => Some(Refusal::Crate),
        Ok(Step::Pull) => Some(Refusal::Lever),
        Ok(Step::Take) => Some(Refusal::Key),
        Ok(Step::Unlock) | Err(Refusal::Locked) => Some(Refusal::Gate),
        Err(refusal) => Some(refusal),
    }
}
