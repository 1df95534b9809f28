//! Pointing a camera at the board, as the [`BoardView`] says.

use bevy::camera::CameraProjection;
use bevy::camera::primitives::Frustum;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::view::BoardView;

/// Frames the board with the [`BoardCamera`], while there is a board.
pub struct CameraPlugin;

impl Plugin for CameraPlugin {
    fn build(&self, app: &mut App) {
        let has_board = || any_with_component::<Framed>;
        app.init_resource::<BoardView>()
            .add_systems(Update, frame_board.in_set(Framing).run_if(has_board()))
            .add_systems(
                PostUpdate,
                narrow_frustum
                    .after(VisibilitySystems::UpdateFrusta)
                    .before(VisibilitySystems::CheckVisibility)
                    .run_if(has_board()),
            );
    }
}

/// Marks the 2D camera that shows the board.
#[derive(Component)]
#[require(Camera2d)]
pub struct BoardCamera;

/// Places the camera, in `Update`. Move things before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Framing;

/// On a board, whatever its pictures are.
#[derive(Component, Default)]
pub(crate) struct Framed;

fn frame_board(
    mut view: ResMut<BoardView>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<BoardCamera>>,
    time: Res<Time>,
) {
    let (centre, pixels) = view.advance(&window, time.delta_secs());
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = centre.extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = pixels.recip();
    }
}

/// Culls the sprites that are wholly under panels.
fn narrow_frustum(
    view: Res<BoardView>,
    camera: Single<(&Projection, &GlobalTransform, &mut Frustum), With<BoardCamera>>,
) {
    let (projection, transform, mut frustum) = camera.into_inner();
    if let Projection::Orthographic(whole) = projection {
        let (seen, eye) = (view.seen(), transform.translation().truncate());
        let area = Rect { min: seen.min - eye, max: seen.max - eye };
        *frustum = OrthographicProjection { area, ..whole.clone() }.compute_frustum(transform);
    }
}
