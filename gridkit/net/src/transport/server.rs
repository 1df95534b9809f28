//! The server's end of the transport.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::net::SocketAddr;
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_renet::renet::ClientId;
use bevy_renet::{RenetReceive, RenetSend, RenetServer, RenetServerPlugin};
use bevy_time::Time;
use renetcode::{
    NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult,
};

use super::half_open::HalfOpen;
use super::limits::ClientLimits;
use super::{DatagramSocket, MAX_PACKETS, is_well_framed, survives};
use crate::protocol::{CHANNEL, MAX_BACKLOG, channels};

const MAX_CLIENTS: usize = 1024;
/// `renetcode` searches all its clients for each packet, so they are spread by their addresses over
/// this many of its servers. Each has room for twice its share.
const SHARDS: usize = 16;
const SHARD_CLIENTS: usize = 2 * MAX_CLIENTS / SHARDS;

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
    socket: Box<dyn DatagramSocket>,
    shards: Vec<NetcodeServer>,
    links: Links,
    half_open: HalfOpen,
}

/// Each client's shard, and how it behaves.
type Links = BTreeMap<ClientId, (usize, ClientLimits)>;

impl ServerTransport {
    pub fn new(socket: Box<dyn DatagramSocket>, protocol_id: u64) -> Self {
        // Both ends count from zero and tokens outlive any server, so no wall clock matters.
        let shard = |_| {
            NetcodeServer::new(ServerConfig {
                current_time: Duration::ZERO,
                max_clients: SHARD_CLIENTS,
                protocol_id,
                public_addresses: Vec::new(),
                authentication: ServerAuthentication::Unsecure,
            })
        };
        Self {
            socket,
            shards: (0..SHARDS).map(shard).collect(),
            links: BTreeMap::new(),
            half_open: HalfOpen::default(),
        }
    }

    /// How long ago a client's last packet came.
    pub fn silence(&self, link: ClientId) -> Option<Duration> {
        self.shards[self.links.get(&link)?.0].time_since_last_received_packet(link)
    }
}

fn shard_of(address: SocketAddr) -> usize {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(address);
    usize::from(hash.to_le_bytes()[0]) % SHARDS
}

fn drop_half_open(half_open: &mut HalfOpen, shards: &mut [NetcodeServer], now: Duration) {
    while let Some(mut request) = half_open.take_expired(now) {
        let netcode = &mut shards[shard_of(request.from)];
        netcode.set_max_clients(0);
        netcode.process_packet(request.from, &mut request.packet);
    }
}

fn receive_packets(
    mut transport: ResMut<ServerTransport>,
    mut server: ResMut<RenetServer>,
    mut events: MessageWriter<LinkEvent>,
    time: Res<Time>,
) {
    let ServerTransport { socket, shards, links, half_open } = &mut *transport;
    for netcode in &mut *shards {
        netcode.update(time.delta());
    }
    let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
    for _ in 0..MAX_PACKETS {
        drop_half_open(half_open, shards, time.elapsed());
        let Some((length, from)) = socket.receive(&mut buffer) else { break };
        if !is_well_framed(&buffer[..length]) {
            continue;
        }
        let shard = shard_of(from);
        // The low half of the first byte is a packet's kind. 0 is a request to connect.
        let request = buffer[0].is_multiple_of(16).then(|| buffer[..length].to_vec());
        shards[shard].set_max_clients(if links.len() < MAX_CLIENTS { SHARD_CLIENTS } else { 0 });
        let result = shards[shard].process_packet(from, &mut buffer[..length]);
        match (&result, request) {
            (ServerResult::PacketToSend { .. }, Some(request)) => {
                half_open.begin(from, request, time.elapsed());
            }
            (ServerResult::ClientConnected { .. }, _) => half_open.complete(from),
            _ => {}
        }
        match result {
            // Clients choose their own ids, and this one is in use in another shard.
            ServerResult::ClientConnected { client_id, .. } if links.contains_key(&client_id) => {
                drop(shards[shard].disconnect(client_id));
            }
            result => events
                .write_batch(handle(
                    result,
                    shard,
                    &**socket,
                    &mut server,
                    links,
                    LinkEvent::Closed,
                ))
                .for_each(drop),
        }
    }
    for (link, shard) in links.iter().map(|(&link, state)| (link, state.0)).collect::<Vec<_>>() {
        let is_reading = links
            .get_mut(&link)
            .is_some_and(|(_, limits)| limits.is_reading(backlog(&server, link), time.delta()));
        let (result, ended): (_, fn(_) -> _) = if !server.is_connected(link) {
            (shards[shard].disconnect(link), LinkEvent::Closed)
        } else if is_reading {
            (shards[shard].update_client(link), LinkEvent::TimedOut)
        } else {
            // The line may be dead one way only, so the seat is kept.
            (shards[shard].disconnect(link), LinkEvent::TimedOut)
        };
        events.write_batch(handle(result, shard, &**socket, &mut server, links, ended));
    }
}

/// The bytes that a client has yet to acknowledge.
fn backlog(server: &RenetServer, link: ClientId) -> usize {
    MAX_BACKLOG.saturating_sub(server.channel_available_memory(link, CHANNEL))
}

/// Acts on what `renetcode` found. `ended` says what a disconnection means here.
fn handle(
    result: ServerResult<'_, '_>,
    shard: usize,
    socket: &dyn DatagramSocket,
    server: &mut RenetServer,
    links: &mut Links,
    ended: fn(ClientId) -> LinkEvent,
) -> Option<LinkEvent> {
    match result {
        ServerResult::None => {}
        ServerResult::PacketToSend { addr, payload } => socket.send(payload, addr),
        ServerResult::Payload { client_id, payload } => {
            if !links.get_mut(&client_id).is_some_and(|(_, limits)| limits.admits(payload))
                || !survives(|| server.process_packet_from(payload, client_id).unwrap_or(()))
            {
                server.disconnect(client_id);
            }
        }
        ServerResult::ClientConnected { client_id, addr, payload, .. } => {
            server.add_connection(client_id);
            links.insert(client_id, (shard, ClientLimits::default()));
            socket.send(payload, addr);
            return Some(LinkEvent::Opened(client_id));
        }
        ServerResult::ClientDisconnected { client_id, addr, payload } => {
            server.remove_connection(client_id);
            links.remove(&client_id);
            if let Some(payload) = payload {
                socket.send(payload, addr);
            }
            return Some(ended(client_id));
        }
    }
    None
}

fn send_packets(mut transport: ResMut<ServerTransport>, mut server: ResMut<RenetServer>) {
    let ServerTransport { socket, shards, links, .. } = &mut *transport;
    for (&link, (shard, limits)) in links {
        if !limits.is_due(backlog(&server, link)) {
            continue;
        }
        for payload in server.get_packets_to_send(link).unwrap_or_default() {
            if let Ok((address, packet)) = shards[*shard].generate_payload_packet(link, &payload) {
                socket.send(packet, address);
            }
        }
    }
}
