//! The screens outside a match.

mod account;
mod achievements;
mod cup;
mod history;
mod invitation;
mod login;
mod mutes;
mod rooms;
mod servers;
mod solo;
mod title;
mod widgets;

#[cfg(test)]
pub use account::ShownCode;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        solo::plugin,
        servers::plugin,
        login::plugin,
        rooms::plugin,
        invitation::plugin,
        account::plugin,
        achievements::plugin,
        cup::plugin,
        history::plugin,
        mutes::plugin,
    ));
}
