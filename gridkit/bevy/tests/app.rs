//! The plugins in an app of someone else's, with no renderer.

use bevy::input::ButtonState;
use bevy::input::InputPlugin;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use gridkit::{Grid, Pos, Size};
use gridkit_bevy::{
    Board, BoardCamera, GridPlugins, GroundSprite, HoveredTile, TileClicked, to_image,
};

/// A board of 2 by 4 tiles of one image, which fills a window of 400 by 200.
fn app() -> (App, Entity, Handle<Image>) {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin, GridPlugins))
        .init_asset::<Image>();
    let world = app.world_mut();
    let image = world.resource::<Assets<Image>>().reserve_handle();
    let window =
        world.spawn((Window { resolution: (400, 200).into(), ..default() }, PrimaryWindow)).id();
    world.spawn(BoardCamera);
    world.spawn(Board::new(Grid::filled(Size::new(2, 4).unwrap(), vec![image.clone()])));
    app.update();
    (app, window, image)
}

#[test]
fn a_board_is_baked_at_its_size_on_screen_and_again_when_its_image_comes_or_changes() {
    let (mut app, _, image) = app();
    for colour in [[255, 0, 0, 255], [0, 0, 255, 255]] {
        let mut images = app.world_mut().resource_mut::<Assets<Image>>();
        images.insert(&image, to_image(colour.into(), UVec2::ONE)).unwrap();
        app.update();
        app.update();
        let mut sprites = app.world_mut().query_filtered::<&Sprite, With<GroundSprite>>();
        let sprite = sprites.single(app.world()).unwrap();
        let baked = app.world().resource::<Assets<Image>>().get(&sprite.image).unwrap();
        assert!(
            baked.size() == UVec2::new(400, 200) && baked.data == Some(colour.repeat(400 * 200))
        );
    }
}

#[test]
fn a_click_names_its_tile_and_a_drag_is_no_click() {
    let (mut app, window, _) = app();
    let mut press = |places: [(f32, f32); 2]| {
        for (place, state) in places.into_iter().zip([ButtonState::Pressed, ButtonState::Released])
        {
            app.world_mut()
                .get_mut::<Window>(window)
                .unwrap()
                .set_cursor_position(Some(place.into()));
            app.world_mut().write_message(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            });
            app.update();
        }
        let clicks = app
            .world_mut()
            .resource_mut::<Messages<TileClicked>>()
            .drain()
            .map(|click| click.pos)
            .collect::<Vec<_>>();
        (app.world().resource::<HoveredTile>().0, clicks)
    };
    let tile = Pos::new(1, 2);
    assert_eq!(press([(250.0, 150.0), (252.0, 150.0)]), (Some(tile), vec![tile]));
    assert_eq!(press([(50.0, 150.0), (250.0, 150.0)]), (Some(tile), vec![]));
}
