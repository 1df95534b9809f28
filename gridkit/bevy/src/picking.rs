//! The mouse on the board: pointing and clicking, dragging to pan, and the wheel to zoom.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use gridkit::Pos;

use crate::camera::Framing;
use crate::view::BoardView;

/// A press that moves further than this many pixels is a drag, and no click.
const DRAG_DISTANCE: f32 = 6.0;

/// Reads Bevy's own mouse input. An app whose interface covers the board may prefer to leave this
/// plugin out, and call [`BoardView`] from the interface.
pub struct PickingPlugin;

impl Plugin for PickingPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<HoveredTile>()
            .add_message::<TileClicked>()
            .add_systems(Update, (pick_tiles, zoom_by_wheel).before(Framing));
    }
}

/// The tile under the pointer.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HoveredTile(pub Option<Pos>);

/// A button went down and up again on a tile.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileClicked {
    /// The tile.
    pub pos: Pos,
    /// The button.
    pub button: MouseButton,
}

/// A press that is under way.
struct Press {
    /// Where the pointer went down or, once it drags, where it was last.
    from: Vec2,
    is_drag: bool,
}

fn pick_tiles(
    window: Single<&Window, With<PrimaryWindow>>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut view: ResMut<BoardView>,
    mut hovered: ResMut<HoveredTile>,
    mut clicks: MessageWriter<TileClicked>,
    mut press: Local<Option<Press>>,
) {
    let pointer = window.cursor_position();
    let inside = pointer.filter(|&place| view.area().contains(place));
    hovered.set_if_neq(HoveredTile(inside.and_then(|place| view.tile_under(place))));
    if buttons.get_just_pressed().next().is_some() {
        *press = inside.map(|from| Press { from, is_drag: false });
    }
    if let Some((press, pointer)) = press.as_mut().zip(pointer)
        && (press.is_drag || press.from.distance(pointer) > DRAG_DISTANCE)
    {
        view.pan(pointer - press.from);
        *press = Press { from: pointer, is_drag: true };
    }
    for &button in buttons.get_just_released() {
        if let Some((Press { is_drag: false, .. }, pos)) = press.take().zip(hovered.0) {
            clicks.write(TileClicked { pos, button });
        }
    }
}

fn zoom_by_wheel(
    window: Single<&Window, With<PrimaryWindow>>,
    wheel: Res<AccumulatedMouseScroll>,
    mut view: ResMut<BoardView>,
) {
    let pixels = wheel.delta.y * if wheel.unit == MouseScrollUnit::Line { 40.0 } else { 1.0 };
    if let Some(pointer) = window.cursor_position().filter(|_| pixels != 0.0) {
        view.zoom_at(pointer, (pixels / 240.0).exp());
    }
}
