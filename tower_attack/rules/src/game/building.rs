//! The defender's turn: towers, upgrades and walls.

use gridkit::{EntityId, Pos, Tick};

use super::event::require;
use super::{Event, Game, Refusal, Wall};
use crate::time::ACTION;
use crate::{Movement, Route, Tile, Tower, Upgrade, share};

impl Game {
    /// The tower on a tile.
    pub fn tower_at(&self, pos: Pos) -> Option<&Tower> {
        self.towers.at(pos).next().map(|id| &self.towers[id])
    }

    /// The next upgrade of the tower on a tile.
    ///
    /// # Errors
    /// If there is no tower, or it has them all.
    pub fn next_upgrade(&self, at: Pos) -> Result<Upgrade, Refusal> {
        let tower = self.tower_at(at).ok_or(Refusal::NothingThere)?;
        self.level.towers[tower.kind]
            .upgrades
            .get(usize::from(tower.rank))
            .copied()
            .ok_or(Refusal::FullyUpgraded)
    }

    /// What selling the tower or wall on a tile gives back: all that was paid in this turn, and a
    /// share of the rest.
    ///
    /// # Errors
    /// If there is none, or it is a boss.
    pub fn sale_price(&self, at: Pos) -> Result<u32, Refusal> {
        let terms = &self.level.defence;
        let (cost, just_paid) = match (self.tower_at(at), self.walls.get(&at)) {
            (Some(tower), _) => {
                let of = &self.level.towers[tower.kind];
                require(!of.boss, Refusal::NotForSale)?;
                (of.cost_at(tower.rank), tower.just_paid)
            }
            (None, Some(wall)) => (terms.wall_cost, if wall.is_new { terms.wall_cost } else { 0 }),
            (None, None) => return Err(Refusal::NothingThere),
        };
        Ok(just_paid
            .saturating_add(share(cost.saturating_sub(just_paid), terms.sell_percent.into())))
    }

    /// Whether something could be built on a tile, routes aside.
    pub(crate) fn is_plot(&self, pos: Pos) -> bool {
        self.level.is_plot(pos)
            && self.towers.at(pos).next().is_none()
            && !self.walls.contains_key(&pos)
    }

    pub(super) fn check_tower(&self, kind: usize, at: Pos) -> Result<(), Refusal> {
        let of = self.level.towers.get(kind).ok_or(Refusal::Unknown)?;
        require(!of.boss, Refusal::NotForSale)?;
        self.check_site(at)?;
        self.check_budget(of.cost)
    }

    pub(super) fn check_wall(&self, at: Pos) -> Result<(), Refusal> {
        require(self.level.defence.wall_cost > 0, Refusal::NotForSale)?;
        require(self.level.tiles.get(at) != Some(&Tile::Wall), Refusal::Occupied)?;
        self.check_site(at)?;
        self.check_budget(self.level.defence.wall_cost)
    }

    pub(super) fn check_upgrade(&self, at: Pos) -> Result<(), Refusal> {
        self.check_budget(self.next_upgrade(at)?.cost)
    }

    fn check_budget(&self, cost: u32) -> Result<(), Refusal> {
        require(cost <= self.budget, Refusal::TooDear(cost.saturating_sub(self.budget)))
    }

    fn check_site(&self, at: Pos) -> Result<(), Refusal> {
        let tile = *self.level.tiles.get(at).ok_or(Refusal::OffMap)?;
        require(self.level.is_plot(at), Refusal::BadGround)?;
        require(self.is_plot(at), Refusal::Occupied)?;
        if tile == Tile::Wall {
            return Ok(());
        }
        require(!self.level.walls_only, Refusal::WallsOnly)?;
        // Swimmers and flyers can go wherever walkers can. A tile off every route cuts nobody off.
        let (routes, starts) = (self.routes(Movement::Walk), self.starts());
        let is_on_a_route =
            starts.iter().any(|&start| routes.trace(Route::Shortest, start).contains(&at));
        require(
            !is_on_a_route || routes.chokepoints(&starts).binary_search(&at).is_err(),
            Refusal::CutsOff,
        )
    }

    /// The entrances' tiles, which must always have a route.
    pub(crate) fn starts(&self) -> Vec<Pos> {
        self.entrances.iter().map(|entrance| entrance.1).collect()
    }

    pub(crate) fn raise_tower(&mut self, kind: usize, pos: Pos) -> EntityId {
        self.forget_routes();
        let health = self.level.towers[kind].health;
        self.towers.spawn(
            pos,
            Tower { kind, health, stunned_until: Tick(0), rank: 0, just_paid: 0, progress: ACTION },
        )
    }

    pub(crate) fn build(&mut self, kind: usize, pos: Pos) -> Event {
        let (id, cost) = (self.raise_tower(kind, pos), self.level.towers[kind].cost);
        self.towers[id].just_paid = cost;
        self.budget -= cost;
        Event::Built { kind, pos }
    }

    pub(super) fn lay_wall(&mut self, at: Pos) -> Event {
        self.forget_routes();
        self.walls.insert(at, Wall { health: self.level.defence.wall_health, is_new: true });
        self.budget -= self.level.defence.wall_cost;
        Event::WallLaid(at)
    }

    pub(super) fn upgrade(&mut self, at: Pos) -> Option<Event> {
        let (id, cost) = (self.towers.at(at).next()?, self.next_upgrade(at).ok()?.cost);
        self.forget_routes();
        let tower = &mut self.towers[id];
        (tower.rank, tower.just_paid) = (tower.rank + 1, tower.just_paid.saturating_add(cost));
        self.budget -= cost;
        Some(Event::Upgraded(at))
    }

    pub(super) fn sell(&mut self, at: Pos) -> Event {
        let (refund, tower) = (self.sale_price(at).unwrap_or(0), self.towers.at(at).next());
        self.forget_routes();
        self.walls.remove(&at);
        if let Some(id) = tower {
            self.towers.remove(id);
        }
        self.budget = self.budget.saturating_add(refund);
        Event::Sold { pos: at, refund }
    }

    pub(super) fn end_turn(&mut self) -> Event {
        self.is_defenders_turn = false;
        self.towers.iter_mut().for_each(|(_, _, tower)| tower.just_paid = 0);
        self.walls.values_mut().for_each(|wall| wall.is_new = false);
        // A classic defender has one turn, and keeps nothing that it found no wall for.
        if self.level.walls_only && self.level.income == 0 {
            self.budget = 0;
        }
        Event::TurnOver
    }
}
