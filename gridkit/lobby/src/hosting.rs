//! Servers that a window runs itself.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit_net::{Host, Server};
use gridkit_shell::Replays;
use gridkit_shell::prelude::*;

/// The window's LAN server. It outlives the host's own games.
#[derive(Resource, Deref)]
pub struct HostedServer<G: Host>(pub Server<G>);

impl<G: Host> HostedServer<G> {
    /// What to tell friends.
    pub fn lan_address(&self) -> String {
        gridkit_host::lan_addresses(self.address())
            .first()
            .copied()
            .unwrap_or(self.address())
            .to_string()
    }
}

/// Starts servers that have the player's name, and record into the game's replays.
#[derive(SystemParam)]
pub struct ServerStarter<'w> {
    settings: Res<'w, UserData<Settings>>,
    context: Res<'w, GameContext>,
    language: Res<'w, Language>,
    replays: Res<'w, Replays>,
    alerts: ResMut<'w, Alerts>,
}

impl ServerStarter<'_> {
    /// What the player is called.
    pub fn name(&self) -> &str {
        &self.settings.name
    }

    /// A server on this address, or else an alert.
    pub fn start<G: Host>(
        &mut self,
        address: SocketAddr,
        content: G::Content,
    ) -> Option<Server<G>> {
        let name = tr!(self.language, "lobby-server-name", host = self.name());
        let server = Server::start(
            address,
            &name,
            content,
            self.context.common.seed(),
            Some(self.replays.clone()),
        );
        self.alerts.check(phrase!("lobby-cannot-host"), server)
    }

    /// A server that only this computer can reach.
    pub fn start_private<G: Host>(&mut self, content: G::Content) -> Option<Server<G>> {
        self.start((Ipv4Addr::LOCALHOST, 0).into(), content)
    }
}

/// What closing a server would cost so many guests, if there are any.
pub fn guests_loss(count: usize) -> Option<Phrase> {
    (count > 0).then(|| phrase!("lobby-guests-lose", count = count))
}

/// What to ask before closing a server with so many guests.
pub fn stop_hosting_question(count: usize) -> Option<Question> {
    Some(Question::new(
        phrase!("lobby-stop-hosting-question"),
        guests_loss(count)?,
        phrase!("lobby-stop-hosting-yes"),
    ))
}
