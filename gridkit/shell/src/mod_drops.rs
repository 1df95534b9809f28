//! Installing a mod that is dropped on the window.

use std::path::Path;

use bevy::prelude::*;
use gridkit::phrase;

use crate::context::GameContext;
use crate::dialogs::Alerts;
use crate::toasts::Toasts;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, install_dropped_mods);
}

/// The file of a drop, unless it is a zip or a folder: the shell installs those as mods.
pub fn dropped_file(drop: &FileDragAndDrop) -> Option<&Path> {
    dropped(drop).filter(|path| !is_mod(path))
}

fn dropped(drop: &FileDragAndDrop) -> Option<&Path> {
    if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop { Some(path_buf) } else { None }
}

fn is_mod(path: &Path) -> bool {
    path.is_dir() || gridkit_host::is_zip(path)
}

fn install_dropped_mods(
    mut drops: MessageReader<FileDragAndDrop>,
    context: Res<GameContext>,
    (mut toasts, mut alerts): (ResMut<Toasts>, ResMut<Alerts>),
) {
    for path in drops.read().filter_map(dropped).filter(|path| is_mod(path)) {
        let installed = context.common.install_mod(path, &(context.game.built_in)());
        if let Some(place) = alerts.check(phrase!("mods-not-installed"), installed) {
            toasts.push(phrase!("mods-installed", path = place.display()));
        }
    }
}
