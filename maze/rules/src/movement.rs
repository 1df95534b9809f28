//! What tiles do to someone who walks. The game, the solver and the bots all ask here.

use gridkit::{Dir, Grid, Pos};

use crate::{Items, Layout, Refusal, Tile, Traits, Wiring};

/// A maze as it is at one moment.
pub(crate) trait Ground {
    fn layout(&self) -> &Layout;
    fn wiring(&self) -> &Wiring;
    /// The edge of the map reads as wall.
    fn tile(&self, pos: Pos) -> Tile;
    /// Whether someone stands there, so that no crate can.
    fn is_occupied(&self, pos: Pos) -> bool;

    fn is_open(&self, door: Pos) -> bool {
        self.tile(door).is_on()
    }

    fn traits(&self, pos: Pos) -> &Traits {
        self.layout().tiles.traits(self.tile(pos))
    }

    fn is_opaque(&self, pos: Pos) -> bool {
        self.layout().tiles.is_opaque(self.tile(pos))
    }

    fn admits_guards(&self, pos: Pos) -> bool {
        self.layout().tiles.admits_guards(self.tile(pos))
    }
}

/// A maze with nobody in it.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub layout: &'a Layout,
    pub wiring: &'a Wiring,
    pub tiles: &'a Grid<Tile>,
}

/// A maze as it would be with one player at `mover`, and the rest at `others`.
pub(crate) struct Scene<'a> {
    pub terrain: Terrain<'a>,
    pub mover: Pos,
    pub others: &'a [Pos],
}

impl Ground for Scene<'_> {
    fn layout(&self) -> &Layout {
        self.terrain.layout
    }

    fn wiring(&self) -> &Wiring {
        self.terrain.wiring
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.terrain.tiles.get(pos).copied().unwrap_or(Tile::WALL)
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        self.others.contains(&pos)
    }

    fn is_open(&self, door: Pos) -> bool {
        door_opens(self, door, |plate| plate == self.mover || self.is_occupied(plate))
    }
}

/// What a step comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Walk,
    /// A walk that moves a crate.
    Push,
    /// These three leave the player where they are, and take no time.
    Unlock,
    Pull,
    Take,
}

/// What a player has that tiles care about.
#[derive(Clone, Copy)]
pub(crate) struct Gear<'a> {
    pub items: &'a Items,
    /// In co-op, those of the whole team.
    pub gems: u16,
}

impl Gear<'_> {
    /// Whether a tile neither blocks, moves nor kills them.
    pub fn is_safe_on(self, traits: &Traits) -> bool {
        traits.safe_with.is_some_and(|kind| self.items.count(kind) > 0)
    }

    /// A bit for each beat on which a tile kills them.
    pub fn deadly_beats(self, traits: &Traits) -> u8 {
        if traits.deadly == 0 || self.is_safe_on(traits) { 0 } else { traits.deadly }
    }

    /// Whether they pick something up on coming to `pos`.
    pub fn picks_up(self, traits: &Traits, pos: Pos) -> bool {
        traits.item && !self.items.has_collected(pos)
    }
}

/// Whether one-way tiles allow a move between two tiles.
fn may_pass(from: &Traits, to: &Traits, dir: Dir) -> bool {
    from.one_way != Some(dir.opposite()) && to.one_way.is_none_or(|way| way == dir)
}

/// What a step from `pos` does, leaving other players and guards aside.
pub(crate) fn step(ground: &impl Ground, pos: Pos, dir: Dir, gear: Gear) -> Result<Step, Refusal> {
    let ahead = pos.step(dir);
    let tile = ground.tile(ahead);
    if tile == Tile::WALL {
        return Err(Refusal::Wall);
    }
    let traits = ground.layout().tiles.traits(tile);
    if !may_pass(ground.traits(pos), traits, dir) {
        Err(Refusal::OneWay)
    } else if tile.load().is_some() {
        if takes_crate(ground, ahead, dir) { Ok(Step::Push) } else { Err(Refusal::Crate) }
    } else if let Some(key) = traits.lock {
        if gear.items.count(key) > 0 { Ok(Step::Unlock) } else { Err(Refusal::Locked) }
    } else if traits.lever {
        Ok(Step::Pull)
    } else if traits.solid && traits.item {
        Ok(Step::Take)
    } else if traits.solid && !gear.is_safe_on(traits) {
        Err(Refusal::Blocked)
    } else if traits.door && !ground.is_open(ahead) {
        Err(Refusal::Door)
    } else if traits.finish && gear.gems < ground.layout().gems {
        Err(Refusal::Gems)
    } else {
        Ok(Step::Walk)
    }
}

/// Whether the tile beyond a crate can take it.
fn takes_crate(ground: &impl Ground, crate_at: Pos, dir: Dir) -> bool {
    let beyond = crate_at.step(dir);
    let traits = ground.traits(beyond);
    let is_shut = traits.blocks() || traits.door && !ground.is_open(beyond);
    let is_special = traits.item || traits.finish || traits.teleport.is_some();
    (traits.fillable || !is_shut && !is_special)
        && may_pass(ground.traits(crate_at), traits, dir)
        && ground.tile(beyond).load().is_none()
        && !ground.is_occupied(beyond)
}

/// The two tiles that change when the crate at `from` is pushed.
pub(crate) fn push(ground: &impl Ground, from: Pos, dir: Dir) -> [(Pos, Tile); 2] {
    let (to, tile) = (from.step(dir), ground.tile(from));
    let traits = ground.traits(to);
    let target =
        if traits.fillable { traits.remains() } else { ground.tile(to).with_load(tile.load()) };
    [(from, tile.with_load(None)), (to, target)]
}

/// Where someone who walks onto `pos` ends up. A crate on the far end stops a teleporter.
pub(crate) fn destination(ground: &impl Ground, pos: Pos) -> Pos {
    let far = ground.traits(pos).teleport.and_then(|_| ground.wiring().targets(pos).next());
    far.filter(|&far| ground.tile(far).load().is_none() && !ground.traits(far).blocks())
        .unwrap_or(pos)
}

/// The way in which ice or a conveyor carries someone on from `pos`. `heading` is the direction of
/// their last move, unless they have stopped since.
pub(crate) fn drift(
    ground: &impl Ground,
    pos: Pos,
    heading: Option<Dir>,
    gear: Gear,
) -> Option<Dir> {
    let traits = ground.traits(pos);
    let dir = traits.conveyor.or(heading.filter(|_| traits.slippery))?;
    (!gear.is_safe_on(traits) && step(ground, pos, dir, gear) == Ok(Step::Walk)).then_some(dir)
}

/// Whether a door's levers and plates open it. Each lever that is pulled reverses it, and so do
/// its plates while they are pressed. A door with no known link stays as it is.
pub(crate) fn door_opens(
    ground: &impl Ground,
    door: Pos,
    has_player: impl Fn(Pos) -> bool,
) -> bool {
    let traits = ground.traits(door);
    let (mut is_open, mut links, mut plates, mut pressed) = (traits.starts_open, 0, 0, 0);
    for source in ground.wiring().sources(door) {
        let tile = ground.tile(source);
        links += 1;
        if ground.traits(source).plate {
            plates += 1;
            pressed += u32::from(tile.load().is_some() || has_player(source));
        } else {
            is_open ^= tile.is_on();
        }
    }
    if links == 0 {
        return ground.tile(door).is_on();
    }
    is_open ^ (pressed > 0 && (pressed == plates || !traits.needs_all_plates))
}
