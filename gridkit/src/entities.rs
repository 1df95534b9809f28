//! Things that stand on tiles.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Pos;

/// Names one entity for good: a store never hands out an id twice, even across a save and load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntityId(u64);

impl From<EntityId> for u64 {
    fn from(id: EntityId) -> Self {
        id.0
    }
}

impl fmt::Display for EntityId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Entities of one type, each on a tile. Any number may share a tile.
///
/// Iteration is always oldest first, so rules that loop over entities replay exactly. Indexing
/// with the id of a removed entity panics; [`Entities::get`] does not.
///
/// ```
/// use gridkit::{Entities, Pos};
///
/// let mut animals = Entities::new();
/// let cat = animals.spawn(Pos::new(0, 0), "cat");
/// let owl = animals.spawn(Pos::new(9, 9), "owl");
///
/// animals.move_to(cat, Pos::new(8, 9));
/// assert_eq!(animals.at(Pos::new(8, 9)).collect::<Vec<_>>(), [cat]);
/// assert_eq!(animals.within(Pos::new(9, 9), 1), [cat, owl]);
/// assert_eq!(animals[owl], "owl");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unindexed<T>")]
pub struct Entities<T> {
    next: u64,
    by_id: BTreeMap<EntityId, (Pos, T)>,
    #[serde(skip)]
    by_tile: BTreeSet<(Pos, EntityId)>,
}

#[derive(Deserialize)]
#[serde(rename = "Entities")]
struct Unindexed<T> {
    next: u64,
    by_id: BTreeMap<EntityId, (Pos, T)>,
}

impl<T> TryFrom<Unindexed<T>> for Entities<T> {
    type Error = &'static str;

    fn try_from(Unindexed { next, by_id }: Unindexed<T>) -> Result<Self, Self::Error> {
        if next > u64::MAX / 2 || by_id.keys().any(|id| id.0 >= next) {
            return Err("the entity counter does not fit the entities' ids");
        }
        let by_tile = by_id.iter().map(|(&id, &(pos, _))| (pos, id)).collect();
        Ok(Self { next, by_id, by_tile })
    }
}

impl<T> Default for Entities<T> {
    fn default() -> Self {
        Self { next: 0, by_id: BTreeMap::new(), by_tile: BTreeSet::new() }
    }
}

impl<T> Entities<T> {
    /// An empty store.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same ids on the same tiles, with what `convert` makes of each entity.
    pub fn map<'a, U>(&'a self, mut convert: impl FnMut(&'a T) -> U) -> Entities<U> {
        let by_id = self.iter().map(|(id, pos, entity)| (id, (pos, convert(entity)))).collect();
        Entities { next: self.next, by_id, by_tile: self.by_tile.clone() }
    }

    /// Adds an entity at `pos`.
    pub fn spawn(&mut self, pos: Pos, entity: T) -> EntityId {
        let id = EntityId(self.next);
        self.next += 1;
        self.by_id.insert(id, (pos, entity));
        self.by_tile.insert((pos, id));
        id
    }

    /// Takes an entity out.
    pub fn remove(&mut self, id: EntityId) -> Option<T> {
        let (pos, entity) = self.by_id.remove(&id)?;
        self.by_tile.remove(&(pos, id));
        Some(entity)
    }

    /// Moves an entity and returns where it was, or `None` if it is gone.
    pub fn move_to(&mut self, id: EntityId, to: Pos) -> Option<Pos> {
        let from = std::mem::replace(&mut self.by_id.get_mut(&id)?.0, to);
        self.by_tile.remove(&(from, id));
        self.by_tile.insert((to, id));
        Some(from)
    }

    /// Where an entity is.
    pub fn pos(&self, id: EntityId) -> Option<Pos> {
        self.by_id.get(&id).map(|entry| entry.0)
    }

    /// An entity's data.
    pub fn get(&self, id: EntityId) -> Option<&T> {
        self.by_id.get(&id).map(|entry| &entry.1)
    }

    /// An entity's data, to change.
    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut T> {
        self.by_id.get_mut(&id).map(|entry| &mut entry.1)
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// All entities, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (EntityId, Pos, &T)> {
        self.by_id.iter().map(|(&id, (pos, entity))| (id, *pos, entity))
    }

    /// All entities, oldest first, to change in place.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (EntityId, Pos, &mut T)> {
        self.by_id.iter_mut().map(|(&id, (pos, entity))| (id, *pos, entity))
    }

    /// All ids, oldest first: a copy, so that a loop over it may change the store.
    pub fn ids(&self) -> Vec<EntityId> {
        self.by_id.keys().copied().collect()
    }

    /// The entities on one tile, oldest first.
    pub fn at(&self, pos: Pos) -> impl Iterator<Item = EntityId> {
        self.between(pos, pos).map(|&(_, id)| id)
    }

    /// The entities at most `radius` tiles from `centre` in a straight line, oldest first.
    pub fn within(&self, centre: Pos, radius: u32) -> Vec<EntityId> {
        let reach = i32::try_from(radius).unwrap_or(i32::MAX);
        let (first, last) = (centre.offset(-reach, -reach), centre.offset(reach, reach));
        let near = |&(pos, id): &(Pos, EntityId)| centre.within(pos, radius).then_some(id);
        // One look-up a row pays only while there are fewer rows than entities.
        let mut ids: Vec<EntityId> = if (radius as usize) < self.len() / 2 {
            (first.row..=last.row)
                .flat_map(|row| self.between(Pos::new(row, first.col), Pos::new(row, last.col)))
                .filter_map(near)
                .collect()
        } else {
            self.by_tile.iter().filter_map(near).collect()
        };
        ids.sort_unstable();
        ids
    }

    fn between(&self, first: Pos, last: Pos) -> impl Iterator<Item = &(Pos, EntityId)> {
        self.by_tile.range((first, EntityId(0))..=(last, EntityId(u64::MAX)))
    }
}

impl<T> Index<EntityId> for Entities<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, id: EntityId) -> &T {
        self.get(id).expect("an indexed entity exists")
    }
}

impl<T> IndexMut<EntityId> for Entities<T> {
    #[track_caller]
    fn index_mut(&mut self, id: EntityId) -> &mut T {
        self.get_mut(id).expect("an indexed entity exists")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn ids_are_not_reused_after_a_save_and_load() {
        let mut store = Entities::new();
        let kept = store.spawn(Pos::new(1, 1), 'a');
        let removed = store.spawn(Pos::new(2, 2), 'b');
        store.remove(removed);

        let mut loaded: Entities<char> = ron::from_str(&ron::to_string(&store).unwrap()).unwrap();
        assert_eq!(loaded.at(Pos::new(1, 1)).collect::<Vec<_>>(), [kept]);
        let next = loaded.spawn(Pos::default(), 'c');
        assert_eq!(next, store.spawn(Pos::default(), 'c'));
        assert_ne!(next, removed);
    }

    #[test]
    fn a_stored_counter_behind_its_ids_is_refused() {
        let text = |next: u8| format!("(next: {next}, by_id: {{3: ((row: 0, col: 0), 'a')}})");
        assert!(ron::from_str::<Entities<char>>(&text(4)).is_ok());
        assert!(ron::from_str::<Entities<char>>(&text(3)).is_err());
    }

    proptest! {
        #[test]
        fn lookups_agree_with_a_scan_after_moves_and_removals(
            edits in prop::collection::vec((0..4, 0..99_usize, -6..6, -6..6), 0..90),
            radius in 0..12_u32,
        ) {
            let mut store = Entities::new();
            for (kind, pick, row, col) in edits {
                let (ids, pos) = (store.ids(), Pos::new(row, col));
                match (kind, ids.get(pick % ids.len().max(1))) {
                    (0, Some(&id)) => drop(store.remove(id)),
                    (1, Some(&id)) => drop(store.move_to(id, pos)),
                    _ => drop(store.spawn(pos, ())),
                }
            }
            let scan = |radius: u32| -> Vec<_> {
                let near = |pos: Pos| (pos.row.pow(2) + pos.col.pow(2)).unsigned_abs() <= radius.pow(2);
                store.iter().filter(|entry| near(entry.1)).map(|entry| entry.0).collect()
            };
            prop_assert_eq!(store.within(Pos::default(), radius), scan(radius));
            prop_assert_eq!(store.at(Pos::default()).collect::<Vec<_>>(), scan(0));
        }
    }
}
