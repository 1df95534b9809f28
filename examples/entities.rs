//! Things that stand on tiles, move, and find each other: `cargo run --example entities`.

use gridkit::{Entities, Pos};

#[derive(Debug)]
struct Animal {
    name: &'static str,
    meals: u32,
}

fn main() {
    let mut animals = Entities::new();
    let fox = animals.spawn(Pos::new(0, 0), Animal { name: "fox", meals: 0 });
    for (name, pos) in
        [("hen", Pos::new(1, 3)), ("duck", Pos::new(0, 6)), ("goose", Pos::new(5, 4))]
    {
        animals.spawn(pos, Animal { name, meals: 0 });
    }

    for col in 1..=7 {
        let pos = Pos::new(0, col);
        animals.move_to(fox, pos);
        // The ids are a copy, oldest first, so the store may change while we go through them.
        for id in animals.within(pos, 1).into_iter().filter(|&id| id != fox) {
            if let Some(prey) = animals.remove(id) {
                animals[fox].meals += 1;
                println!("At {pos}, the fox takes the {}.", prey.name);
            }
        }
    }
    for (id, pos, animal) in animals.iter() {
        println!("Entity {id} is at {pos}: {animal:?}");
    }
}
