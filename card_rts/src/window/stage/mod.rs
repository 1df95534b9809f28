//! The two towns and the river. Systems compare the board's entities with the latest match, and
//! turn the differences into motion.

mod buildings;
mod layout;
mod life;
mod marchers;
mod terrain;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit_bevy::{Art, Framing};
pub use layout::Layout;

use super::Screen;
use super::session::Session;

pub fn plugin(app: &mut App) {
    let follow = (
        buildings::raise_and_burn,
        buildings::show_wants,
        buildings::grow,
        buildings::burn,
        marchers::muster,
        marchers::march,
        marchers::show_landings,
        marchers::show_wards,
        life::walk_villagers,
        life::drift_ripples,
    );
    let systems = (set_stage, follow.chain().run_if(resource_exists::<Layout>)).chain();
    app.add_systems(
        Update,
        systems
            .before(Framing)
            .run_if(in_state(Screen::Battle).and_then(resource_exists::<Session>)),
    )
    .add_systems(OnExit(Screen::Battle), |mut commands: Commands| {
        commands.remove_resource::<Layout>();
    });
}

/// Part of the picture of one match.
#[derive(Component)]
struct Prop;

/// Puts things on the board.
#[derive(SystemParam)]
struct Stage<'w, 's> {
    commands: Commands<'w, 's>,
    art: ResMut<'w, Art>,
    images: Res<'w, Assets<Image>>,
}

impl Stage<'_, '_> {
    fn sprite(&mut self, name: &str, size: f32) -> Sprite {
        Sprite { custom_size: Some(Vec2::splat(size)), ..self.art.sprite(name, &self.images) }
    }

    fn add(&mut self, parts: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((Prop, DespawnOnExit(Screen::Battle), parts))
    }

    /// A picture that stands on a point.
    fn stand(&mut self, name: &str, size: f32, point: Vec2) -> EntityCommands<'_> {
        let sprite = self.sprite(name, size);
        // Whatever its size, its foot is near the tile's lower edge.
        self.add((sprite, bevy::sprite::Anchor(Vec2::new(0.0, 0.5 / size - 0.5)), standing(point)))
    }

    fn burst(&mut self, name: &str, colour: Color, point: Vec2, count: u8) {
        let spark = Sprite { color: colour, ..self.sprite(name, 1.0) };
        for spark in gridkit_bevy::Fleeting::burst(point, spark, count) {
            self.add(spark);
        }
    }
}

/// What is lower on the screen is in front.
fn standing(point: Vec2) -> Transform {
    Transform::from_translation(point.extend(10.0 - point.y * 0.1))
}

fn set_stage(
    mut stage: Stage,
    session: Res<Session>,
    layout: Option<Res<Layout>>,
    props: Query<Entity, With<Prop>>,
) {
    let Some(battle) = session
        .battle
        .as_ref()
        .filter(|battle| layout.is_none_or(|layout| layout.of_match != battle.game.id))
    else {
        return;
    };
    props.iter().for_each(|prop| stage.commands.entity(prop).try_despawn());
    let layout = Layout::new(battle);
    terrain::lay(&mut stage, &layout);
    life::populate(&mut stage, &layout);
    stage
        .commands
        .insert_resource(marchers::Landed(battle.game.landed.last().map_or(0, |last| last.number)));
    stage.commands.insert_resource(layout);
}
