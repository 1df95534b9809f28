//! What the player does while a release runs: abilities, pause and speed.

use gridkit::{Dir, Pos};
use gridkit_bevy::egui::{self, Key, RichText};
use gridkit_bevy::ui::{self, KeyButton, MUTED, pressed};
use tower_attack_rules::{Command, Refusal};

use super::{split, strip};
use crate::window::siege::{SPEEDS, Siege};

const KEYS: [Key; 6] = [Key::Z, Key::X, Key::C, Key::F2, Key::F3, Key::F4];
const ARROWS: [(Key, Dir); 4] = [
    (Key::ArrowUp, Dir::North),
    (Key::ArrowRight, Dir::East),
    (Key::ArrowDown, Dir::South),
    (Key::ArrowLeft, Dir::West),
];

pub fn show_controls(ui: &mut egui::Ui, siege: &mut Siege) {
    split(ui, siege, clock_buttons, |ui, siege| strip(ui, "abilities", |ui| abilities(ui, siege)));
}

fn clock_buttons(ui: &mut egui::Ui, siege: &mut Siege) {
    let label = if siege.paused { "Resume" } else { "Pause" };
    siege.paused ^=
        KeyButton::new(label, Key::Space).primary(siege.paused).min_size(150.0, 43.0).show(ui);
    ui.add_space(10.0);
    let fastest = (siege.speed + 1 == SPEEDS.len()).then_some("This is the fastest");
    siege.speed += usize::from(KeyButton::new("Faster", Key::P).unless(fastest).show(ui));
    ui.add_sized(
        [44.0, 30.0],
        egui::Label::new(RichText::new(format!("{}×", SPEEDS[siege.speed])).font(ui::bold(18.0))),
    );
    siege.speed -= usize::from(
        KeyButton::new("Slower", Key::O)
            .unless((siege.speed == 0).then_some("This is the slowest"))
            .show(ui),
    );
}

fn abilities(ui: &mut egui::Ui, siege: &mut Siege) {
    let level = siege.game.level().clone();
    if level.abilities.is_empty() {
        ui.label(
            RichText::new("The attack is under way. You have no abilities on this level.")
                .color(MUTED),
        );
    }
    for (index, ((ability, _), key)) in level.abilities.iter().zip(KEYS).enumerate() {
        let (charges, is_aimed) =
            (siege.game.charges()[index], siege.aiming.is_some_and(|aim| aim.0 == index));
        ui.add(ui::picture(ui.ctx(), &format!("art/{}", ability.art), [42.0; 2]))
            .on_hover_text(ability.sentence());
        let label = format!("{} ×{charges}", ability.name);
        if KeyButton::new(&label, key)
            .primary(is_aimed)
            .min_size(0.0, 40.0)
            .unless((charges == 0).then_some(Refusal::NoCharges))
            .show(ui)
        {
            let army = siege.game.attackers();
            let start = army
                .get(army.len() / 2)
                .map_or(siege.game.entrances()[siege.wave].1, |attacker| attacker.pos);
            siege.aiming = (!is_aimed).then_some((index, start));
        }
        ui.add_space(8.0);
    }
}

fn cast(siege: &mut Siege) {
    if let Some((ability, at)) = siege.aiming
        && siege.order(Command::Use { ability, at })
    {
        siege.aiming = None;
    }
}

/// Aiming by keys.
pub fn steer(ui: &egui::Ui, siege: &mut Siege) {
    siege.aiming.take_if(|_| !siege.game.is_running());
    let Some((_, at)) = &mut siege.aiming else { return };
    for (key, dir) in ARROWS {
        // Held keys repeat here, since a tile at a time is slow.
        let presses = ui.input(|input| input.num_presses(key));
        pressed(ui, key);
        for _ in 0..presses {
            *at = Some(at.step(dir))
                .filter(|&next| siege.game.level().tiles.size().contains(next))
                .unwrap_or(*at);
        }
    }
    if pressed(ui, Key::Enter) {
        cast(siege);
    } else if pressed(ui, Key::Escape) {
        siege.aiming = None;
    }
}

/// Aiming by mouse.
pub fn point(response: &egui::Response, tile: Pos, siege: &mut Siege) {
    let Some((_, at)) = &mut siege.aiming else { return };
    if response.clicked() || response.ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
        *at = tile;
    }
    if response.clicked() {
        cast(siege);
    } else if response.secondary_clicked() {
        siege.aiming = None;
    }
}
