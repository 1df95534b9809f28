//! Where the defender's abilities do most.

use gridkit::Pos;

use crate::{Attacker, Game, Power, Side};

/// A tile at which an ability is worth using now.
pub(super) fn aim(game: &Game, ability: usize) -> Option<Pos> {
    let (level, army) = (game.level(), game.attackers());
    let ability = &level.abilities_of(Side::Defender)[ability].0;
    let near =
        |at: Pos| army.iter().filter(move |attacker| at.within(attacker.pos, ability.range.into()));
    let spots = army.iter().step_by(army.len() / 16 + 1).map(|attacker| attacker.pos);
    let group = army.len().div_ceil(3).max(3);
    match ability.power {
        Power::Volley { .. } => {
            // It is kept for those whom the towers have let through.
            let is_close =
                |attacker: &Attacker| game.steps_left(attacker).is_some_and(|steps| steps <= 4);
            army.iter().any(is_close).then_some(())?;
            spots.filter(|&at| near(at).any(is_close)).max_by_key(|&at| near(at).count())
        }
        Power::Tar { .. } => {
            let guns = |at: Pos| {
                let towers = game.towers().iter();
                towers
                    .filter(|(_, pos, tower)| {
                        pos.within(at, level.towers[tower.kind].stats(tower.rank).range.into())
                    })
                    .count()
            };
            let (guns, at) =
                spots.filter(|&at| near(at).count() >= group).map(|at| (guns(at), at)).max()?;
            (guns >= 2).then_some(at)
        }
        Power::Repair { .. } => {
            let is_half_gone = |tower: &crate::Tower| {
                tower
                    .health
                    .zip(level.towers[tower.kind].health)
                    .is_some_and(|(left, full)| left <= full / 2)
            };
            game.towers().iter().find(|(_, _, tower)| is_half_gone(tower)).map(|(_, pos, _)| pos)
        }
        Power::Smoke { .. } | Power::Heal { .. } | Power::Stun { .. } => None,
    }
}
