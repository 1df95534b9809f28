//! The server's end of the transport.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_renet::renet::ClientId;
use bevy_renet::{RenetReceive, RenetSend, RenetServer, RenetServerPlugin};
use bevy_time::{Real, Time};
use renetcode::{
    NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult,
};

use super::conduct::Conduct;
use super::{MAX_PACKETS, Wire, is_well_framed, survives};
use crate::protocol::{CHANNEL, MAX_BACKLOG, PROTOCOL_ID, channels};

/// The most that `renetcode` allows.
const MAX_CLIENTS: usize = 1024;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(RenetServerPlugin)
        .insert_resource(RenetServer::new(channels()))
        .add_message::<LinkEvent>()
        .add_systems(
            PreUpdate,
            receive_packets.in_set(RenetReceive).after(RenetServerPlugin::update_system),
        )
        .add_systems(PostUpdate, send_packets.in_set(RenetSend));
}

#[derive(Message, Clone, Copy)]
pub(crate) enum LinkEvent {
    Opened(ClientId),
    /// The client said goodbye, or broke the protocol.
    Closed(ClientId),
    /// The client fell silent, and may be back.
    TimedOut(ClientId),
}

#[derive(Resource)]
pub(crate) struct ServerTransport {
    wire: Box<dyn Wire>,
    netcode: NetcodeServer,
    links: BTreeMap<ClientId, Conduct>,
}

impl ServerTransport {
    pub fn new(wire: Box<dyn Wire>) -> Self {
        // Both ends count from zero and tokens outlive any server, so no wall clock matters.
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MAX_CLIENTS,
            protocol_id: PROTOCOL_ID,
            public_addresses: Vec::new(),
            authentication: ServerAuthentication::Unsecure,
        });
        Self { wire, netcode, links: BTreeMap::new() }
    }

    /// How long ago a client's last packet came.
    pub fn silence(&self, link: ClientId) -> Option<Duration> {
        self.netcode.time_since_last_received_packet(link)
    }
}

fn receive_packets(
    mut transport: ResMut<ServerTransport>,
    mut server: ResMut<RenetServer>,
    mut events: MessageWriter<LinkEvent>,
    time: Res<Time<Real>>,
) {
    let ServerTransport { wire, netcode, links } = &mut *transport;
    netcode.update(time.delta());
    let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
    for _ in 0..MAX_PACKETS {
        let Some((length, from)) = wire.receive(&mut buffer) else { break };
        if is_well_framed(&buffer[..length]) {
            let result = netcode.process_packet(from, &mut buffer[..length]);
            events.write_batch(handle(result, &**wire, &mut server, links, LinkEvent::Closed));
        }
    }
    for link in netcode.clients_id() {
        events.write_batch(handle(
            netcode.update_client(link),
            &**wire,
            &mut server,
            links,
            LinkEvent::TimedOut,
        ));
    }
    let is_deaf = |(&link, conduct): (&ClientId, &mut Conduct)| {
        (!conduct.is_reading(backlog(&server, link), time.delta())).then_some(link)
    };
    for link in links.iter_mut().filter_map(is_deaf).collect::<Vec<_>>() {
        // The line may be dead one way only, so the seat is kept.
        events.write_batch(handle(
            netcode.disconnect(link),
            &**wire,
            &mut server,
            links,
            LinkEvent::TimedOut,
        ));
    }
    for link in server.disconnections_id() {
        events.write_batch(handle(
            netcode.disconnect(link),
            &**wire,
            &mut server,
            links,
            LinkEvent::Closed,
        ));
    }
}

/// The bytes that a client has yet to acknowledge.
fn backlog(server: &RenetServer, link: ClientId) -> usize {
    MAX_BACKLOG.saturating_sub(server.channel_available_memory(link, CHANNEL))
}

/// Acts on what `renetcode` found. `ended` says what a disconnection means here.
fn handle(
    result: ServerResult<'_, '_>,
    wire: &dyn Wire,
    server: &mut RenetServer,
    links: &mut BTreeMap<ClientId, Conduct>,
    ended: fn(ClientId) -> LinkEvent,
) -> Option<LinkEvent> {
    match result {
        ServerResult::None => {}
        ServerResult::PacketToSend { addr, payload } => wire.send(payload, addr),
        ServerResult::Payload { client_id, payload } => {
            if !links.get_mut(&client_id).is_some_and(|conduct| conduct.admits(payload))
                || !survives(|| server.process_packet_from(payload, client_id).unwrap_or(()))
            {
                server.disconnect(client_id);
            }
        }
        ServerResult::ClientConnected { client_id, addr, payload, .. } => {
            server.add_connection(client_id);
            links.insert(client_id, Conduct::default());
            wire.send(payload, addr);
            return Some(LinkEvent::Opened(client_id));
        }
        ServerResult::ClientDisconnected { client_id, addr, payload } => {
            server.remove_connection(client_id);
            links.remove(&client_id);
            if let Some(payload) = payload {
                wire.send(payload, addr);
            }
            return Some(ended(client_id));
        }
    }
    None
}

fn send_packets(mut transport: ResMut<ServerTransport>, mut server: ResMut<RenetServer>) {
    let ServerTransport { wire, netcode, links } = &mut *transport;
    for (&link, conduct) in links {
        conduct.note_sent(backlog(&server, link));
        for payload in server.get_packets_to_send(link).unwrap_or_default() {
            if let Ok((address, packet)) = netcode.generate_payload_packet(link, &payload) {
                wire.send(packet, address);
            }
        }
    }
}
