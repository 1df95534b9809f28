//! A whole game: push every crate on to a ring. `cargo run --example crates`
//!
//! The rules are `Level`, and know nothing of Bevy. The systems below only show it.

use bevy::prelude::*;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Dir, Entities, EntityId, Grid, Legend};
use gridkit_bevy::{BoardView, Glide};
use gridkit_shell::egui::{self, Key};
use gridkit_shell::ui::{self, BoardUi, EguiPrimaryContextPass, Gui, KeyButton};
use gridkit_shell::{Art, Board};

/// `#` wall, `o` ring, `$` crate, `@` you.
const LEVELS: [&str; 3] = [
    "#######\n#.....#\n#@$..o#\n#.....#\n#######",
    "########\n#o..#..#\n#.$...@#\n#..#$..#\n#o.....#\n########",
    "########\n#...#..#\n#.$..$.#\n##.oo#.#\n#..o$..#\n#...#.@#\n########",
];

#[derive(Clone)]
struct Level {
    tiles: Grid<char>,
    /// The crates and the player.
    things: Entities<char>,
}

impl Level {
    fn new(number: usize) -> Self {
        let legend = Legend::new("#.o$@".chars().map(|glyph| (glyph, glyph)));
        let tiles = Grid::from_ascii(LEVELS[number], &legend).expect("the levels are sound");
        let mut things = Entities::new();
        for (pos, &glyph) in tiles.iter().filter(|tile| "$@".contains(*tile.1)) {
            things.spawn(pos, glyph);
        }
        Self { tiles, things }
    }

    /// The level after a step, or `None` if something is in the way.
    fn after(&self, dir: Dir) -> Option<Self> {
        let (player, pos, _) = self.things.iter().find(|thing| *thing.2 == '@')?;
        let (ahead, beyond, mut next) = (pos.step(dir), pos.step(dir).step(dir), self.clone());
        let is_free =
            |level: &Self, pos| level.tiles[pos] != '#' && level.things.at(pos).next().is_none();
        if let Some(pushed) = self.things.at(ahead).next().filter(|_| is_free(self, beyond)) {
            next.things.move_to(pushed, beyond);
        }
        is_free(&next, ahead).then(|| next.things.move_to(player, ahead))?;
        Some(next)
    }

    fn is_solved(&self) -> bool {
        self.things.iter().all(|(_, pos, &glyph)| glyph == '@' || self.tiles[pos] == 'o')
    }
}

#[derive(Resource)]
struct Game {
    number: usize,
    level: Level,
    /// Undoing is only remembering.
    earlier: Vec<Level>,
}

impl Game {
    fn new(number: usize) -> Self {
        Self { number, level: Level::new(number), earlier: Vec::new() }
    }
}

/// The sprite of one of the level's things.
#[derive(Component)]
struct Shows(EntityId);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::new([gridkit_assets::built_in()]);
    let art = Art::load(&content, &["maze/art", "common/icons"], &mut Report::new());
    gridkit_shell::window("Crates", egui::Color32::GOLD, art)?
        .insert_resource(Game::new(0))
        .add_systems(Update, (spawn_level, follow_things).chain())
        .add_systems(EguiPrimaryContextPass, take_keys)
        .run();
    Ok(())
}

fn take_keys(mut gui: Gui, mut game: ResMut<Game>, mut view: ResMut<BoardView>) {
    let mut screen = gui.screen();
    egui::Panel::top("bar").frame(ui::panel()).show(&mut screen, |ui| {
        ui.horizontal(|ui| {
            let nothing_done = game.earlier.is_empty().then_some("You have not moved yet");
            if KeyButton::new("Undo", Key::Z).unless(nothing_done).show(ui)
                && let Some(level) = game.earlier.pop()
            {
                game.level = level;
            }
            if KeyButton::new("Start again", Key::R).unless(nothing_done).show(ui) {
                *game = Game::new(game.number);
            }
            ui::figure(ui, "icons/steps", game.earlier.len(), "Steps");
            ui.label(format!(
                "Level {} of {}. Push every crate on to a ring, with the arrow keys.",
                game.number + 1,
                LEVELS.len()
            ));
        });
    });
    view.show(&mut screen);

    if game.level.is_solved()
        && ui::alert(&gui.ctx(), "Solved", format!("It took you {} steps.", game.earlier.len()))
    {
        *game = Game::new((game.number + 1) % LEVELS.len());
    }
    for (key, dir) in
        [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft].into_iter().zip(Dir::ALL)
    {
        if ui::pressed(&screen, key)
            && let Some(next) = game.level.after(dir)
        {
            let before = std::mem::replace(&mut game.level, next);
            game.earlier.push(before);
        }
    }
}

/// The board and the sprites of a level.
#[derive(Component)]
struct LevelEntity;

fn spawn_level(
    mut commands: Commands,
    game: Res<Game>,
    old: Query<Entity, With<LevelEntity>>,
    mut art: ResMut<Art>,
    mut shown: Local<Option<usize>>,
) {
    if shown.replace(game.number) == Some(game.number) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let layers = |glyph: &char| match glyph {
        '#' => vec!["art/wall_top_0".to_owned()],
        'o' => vec!["art/floor_0".to_owned(), "icons/range".to_owned()],
        _ => vec!["art/floor_0".to_owned()],
    };
    commands.spawn((LevelEntity, Board::new(game.level.tiles.map(layers))));
    for (id, pos, &glyph) in game.level.things.iter() {
        let picture = if glyph == '@' { "art/player_1_south" } else { "icons/crate" };
        commands.spawn((LevelEntity, Shows(id), art.sprite(picture), Glide::at(pos)));
    }
}

fn follow_things(game: Res<Game>, mut sprites: Query<(&Shows, &mut Glide)>) {
    for (shows, mut glide) in &mut sprites {
        glide.go(game.level.things.pos(shows.0).unwrap_or_default(), 0.1);
    }
}

#[test]
fn every_level_can_be_solved() {
    for number in 0..LEVELS.len() {
        let start = Level::new(number);
        let places = |level: &Level| level.things.iter().map(|thing| thing.1).collect::<Vec<_>>();
        let level = |places: &[gridkit::Pos]| {
            let mut level = start.clone();
            level
                .things
                .ids()
                .into_iter()
                .zip(places)
                .for_each(|(id, &pos)| _ = level.things.move_to(id, pos));
            level
        };
        let mut search = gridkit::path::StateSearch::new();
        let outcome = search.find(
            [places(&start)],
            |state, link| {
                Dir::ALL
                    .iter()
                    .filter_map(|&dir| level(state).after(dir))
                    .for_each(|next| link(places(&next), 1));
            },
            |_| 0,
            |state| level(state).is_solved(),
        );
        assert!(outcome.found().is_some(), "level {}", number + 1);
    }
}
