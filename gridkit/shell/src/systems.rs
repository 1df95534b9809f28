//! Small systems for `OnEnter`, `OnExit` and the answers to questions.

use bevy::prelude::*;

/// Removes a resource.
pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

/// Gives a resource its default value.
pub fn reset<R: Resource + Default>(mut commands: Commands) {
    commands.insert_resource(R::default());
}

/// A system that writes this message.
pub fn write<M: Message + Clone>(message: M) -> impl Fn(Commands) {
    move |mut commands| _ = commands.write_message(message.clone())
}
