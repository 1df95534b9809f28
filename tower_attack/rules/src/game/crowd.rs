//! Who stands where, and under whose protection, for the length of one tick.

use gridkit::{Pos, Size};

use crate::{Attacker, Level, Trait};

const NOBODY: u32 = u32::MAX;
/// Up to this many attackers, looking at each is quicker than looking at the tiles around a tower.
const FEW: usize = 48;

#[derive(Clone, Copy)]
struct Cell {
    /// The first attacker here. The others follow through [`Crowd::next`].
    first: u32,
    /// The best ward and the best healing that reach here.
    ward: u8,
    healing: u32,
    /// The auras that have been spread from here, so that a stack of one type costs no more.
    spread_by: u16,
}

const EMPTY: Cell = Cell { first: NOBODY, ward: 0, healing: 0, spread_by: u16::MAX };

/// Scratch space. It holds nothing between ticks, so a clone starts empty.
#[derive(Default)]
pub(super) struct Crowd {
    size: Option<Size>,
    cells: Vec<Cell>,
    next: Vec<u32>,
    /// The cells to empty before the next tick.
    used: Vec<usize>,
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Crowd {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Crowd")
    }
}

impl Crowd {
    /// Healing is spread only on a `pulse`, since only then is it read.
    pub fn index(&mut self, level: &Level, attackers: &[Attacker], pulse: bool) {
        let size = *self.size.insert(level.tiles.size());
        self.cells.resize(size.area(), EMPTY);
        self.used.drain(..).for_each(|cell| self.cells[cell] = EMPTY);
        self.next.clear();
        for (index, attacker) in (0..).zip(attackers) {
            let cell = size.index(attacker.pos).unwrap_or(0);
            self.next.push(std::mem::replace(&mut self.cells[cell].first, index));
            self.used.push(cell);
            for &one in &level.attackers[attacker.kind].traits {
                let (ward, healing, range) = match one {
                    Trait::Ward { percent, range } => (percent, 0, range),
                    Trait::Heal { per_second, range } if pulse => (0, per_second, range),
                    _ => continue,
                };
                let aura = u16::try_from(attacker.kind * 2).unwrap_or(0) + u16::from(healing > 0);
                if std::mem::replace(&mut self.cells[cell].spread_by, aura) != aura {
                    self.spread(
                        attacker.pos.disc(range.into()).filter_map(|pos| size.index(pos)),
                        ward,
                        healing,
                    );
                }
            }
        }
    }

    fn spread(&mut self, cells: impl Iterator<Item = usize>, ward: u8, healing: u32) {
        for index in cells {
            let cell = &mut self.cells[index];
            if ward > cell.ward || healing > cell.healing {
                (cell.ward, cell.healing) = (cell.ward.max(ward), cell.healing.max(healing));
                self.used.push(index);
            }
        }
    }

    fn cell(&self, pos: Pos) -> Cell {
        self.size.and_then(|size| size.index(pos)).map_or(EMPTY, |index| self.cells[index])
    }

    pub fn ward(&self, pos: Pos) -> u8 {
        self.cell(pos).ward
    }

    pub fn healing(&self, pos: Pos) -> u32 {
        self.cell(pos).healing
    }

    /// Fills `found` with the places in `attackers` of those in range, in no particular order.
    pub fn within(&self, attackers: &[Attacker], centre: Pos, range: u8, found: &mut Vec<usize>) {
        found.clear();
        if attackers.len() <= FEW {
            found.extend(
                (0..attackers.len())
                    .filter(|&index| centre.within(attackers[index].pos, range.into())),
            );
            return;
        }
        for pos in centre.disc(range.into()) {
            let mut index = self.cell(pos).first;
            while index != NOBODY {
                found.push(index as usize);
                index = self.next[index as usize];
            }
        }
    }
}
