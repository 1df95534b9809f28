//! Small files of the player's, such as settings and progress, as resources.

use std::ops::Deref;

use bevy::prelude::*;
use gridkit::save::Stored;
use gridkit::{Phrase, phrase};
use gridkit_host::Persistent;

use crate::context::GameContext;
use crate::dialogs::Alerts;

/// A value that is kept in the data directory. The player is told if it cannot be read or stored.
#[derive(Resource)]
pub struct UserData<T> {
    file: Persistent<T>,
    problem: Option<Phrase>,
}

impl<T: Stored + Default + Clone + PartialEq + Send + Sync + 'static> UserData<T> {
    /// A plugin that reads the value from this path in the data directory.
    pub fn plugin(path: &'static str) -> impl Plugin {
        move |app: &mut App| {
            let folder = app.world().resource::<GameContext>().common.data_dir();
            let (file, problem) = Persistent::<T>::load(folder.join(path));
            if let Some(problem) = problem {
                let message = phrase!("shell-defaults-used", cause = problem);
                app.world_mut()
                    .resource_mut::<Alerts>()
                    .push(phrase!("shell-file-unreadable"), message);
            }
            app.insert_resource(Self { file, problem: None }).add_systems(Last, Self::report);
        }
    }

    /// Changes the value, and stores it. If that fails, the change still holds for this run.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        if let Err(error) = self.file.update(change) {
            self.problem = Some(error.into());
        }
    }

    fn report(data: Res<Self>, mut alerts: ResMut<Alerts>, mut told: Local<Option<Phrase>>) {
        if data.problem != *told {
            told.clone_from(&data.problem);
            alerts.push(phrase!("shell-change-not-saved"), told.clone().unwrap_or_default());
        }
    }
}

impl<T: Stored + Default + Clone + PartialEq> Deref for UserData<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.file.get()
    }
}
