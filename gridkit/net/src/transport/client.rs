//! The client's end of the transport.

use std::net::SocketAddr;
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin, RenetReceive, RenetSend};
use bevy_time::Time;
use renetcode::{
    ClientAuthentication, ConnectToken, DisconnectReason, NETCODE_KEY_BYTES,
    NETCODE_MAX_PACKET_BYTES, NetcodeClient, generate_random_bytes,
};

use super::{DatagramSocket, MAX_PACKETS, is_well_framed, survives};
use crate::protocol::{CHANNEL, LULL};

/// How long either end waits for a packet before it gives up a connection, in seconds.
const TIMEOUT: i32 = 4;
/// A token is good until the server has been up this long, in seconds: over a century.
const TOKEN_LIFE: u64 = 1 << 32;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(RenetClientPlugin)
        .add_systems(
            PreUpdate,
            receive_packets.in_set(RenetReceive).after(RenetClientPlugin::update_system),
        )
        .add_systems(PostUpdate, send_packets.in_set(RenetSend));
}

/// One attempt at a connection. A server ignores a second one from the same socket.
#[derive(Resource)]
pub(crate) struct ClientTransport {
    socket: Box<dyn DatagramSocket>,
    netcode: NetcodeClient,
    /// The room in the channel before this frame's messages, and how long ago packets last went out.
    room: usize,
    idle: Duration,
}

impl ClientTransport {
    pub fn new(socket: Box<dyn DatagramSocket>, server: SocketAddr, protocol_id: u64) -> Self {
        let link = u64::from_le_bytes(generate_random_bytes());
        let key = [0; NETCODE_KEY_BYTES];
        let connect_token = ConnectToken::generate(
            Duration::ZERO,
            protocol_id,
            TOKEN_LIFE,
            link,
            TIMEOUT,
            vec![server],
            None,
            &key,
        )
        .expect("a token can hold one address");
        let netcode =
            NetcodeClient::new(Duration::ZERO, ClientAuthentication::Secure { connect_token })
                .expect("the token has an address");
        Self { socket, netcode, room: 0, idle: LULL }
    }

    /// How long ago the server's last packet came.
    pub fn silence(&self) -> Duration {
        self.netcode.time_since_last_received_packet()
    }

    /// Whether the server said that it has no room.
    pub fn was_denied(&self) -> bool {
        self.netcode.disconnect_reason() == Some(DisconnectReason::ConnectionDenied)
    }

    /// Sends any bytes as one of renet's packets.
    pub fn send_raw(&mut self, payload: &[u8]) {
        if let Ok((address, packet)) = self.netcode.generate_payload_packet(payload) {
            self.socket.send(packet, address);
        }
    }

    /// Nothing acknowledges a goodbye, so it is sent more than once.
    pub fn say_goodbye(&mut self) {
        if self.netcode.is_connected()
            && let Ok((address, packet)) = self.netcode.disconnect()
        {
            (0..3).for_each(|_| self.socket.send(packet, address));
        }
    }
}

fn receive_packets(
    mut transport: If<ResMut<ClientTransport>>,
    mut client: If<ResMut<RenetClient>>,
    time: Res<Time>,
) {
    let ClientTransport { socket, netcode, room, idle } = &mut **transport;
    // The clock goes first: after a stall, waiting packets must count as fresh.
    let delta = time.delta();
    if let Some((packet, address)) = netcode.update(delta) {
        socket.send(packet, address);
    }
    let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
    for _ in 0..MAX_PACKETS {
        // Packets are signed, so the sender's address is not checked: a server with several
        // addresses may answer from another than the one dialled.
        let Some((length, _)) = socket.receive(&mut buffer) else { break };
        if is_well_framed(&buffer[..length])
            && let Some(payload) = netcode.process_packet(&mut buffer[..length])
            && !survives(|| client.process_packet(payload))
        {
            client.disconnect_due_to_transport();
        }
    }
    (*room, *idle) = (client.channel_available_memory(CHANNEL), *idle + delta);
    if netcode.is_disconnected() {
        client.disconnect_due_to_transport();
    } else if netcode.is_connected() {
        client.set_connected();
    }
}

fn send_packets(mut transport: If<ResMut<ClientTransport>>, mut client: If<ResMut<RenetClient>>) {
    let ClientTransport { socket, netcode, room, idle } = &mut **transport;
    let has_news = client.channel_available_memory(CHANNEL) < *room;
    if !netcode.is_connected() || (!has_news && *idle < LULL) {
        return;
    }
    *idle = Duration::ZERO;
    for payload in client.get_packets_to_send() {
        if let Ok((address, packet)) = netcode.generate_payload_packet(&payload) {
            socket.send(packet, address);
        }
    }
}
