//! The baseline: renet with the same channel and frame rate, which sends each message back.

use std::net::UdpSocket;
use std::time::{Duration, Instant};

use bevy_renet::renet::RenetServer;
use gridkit_net::wire::{CHANNEL, FRAME, channels, protocol_id};
use renetcode::{
    NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult,
};

pub fn serve() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    let _ = socket2::SockRef::from(&socket).set_recv_buffer_size(4 << 20);
    let address = socket.local_addr().unwrap();
    let mut netcode = NetcodeServer::new(ServerConfig {
        current_time: Duration::ZERO,
        max_clients: 1024,
        protocol_id: protocol_id(maze_net::GAME),
        public_addresses: vec![address],
        authentication: ServerAuthentication::Unsecure,
    });
    std::thread::spawn(move || {
        let mut renet = RenetServer::new(channels());
        loop {
            let began = Instant::now();
            frame(&socket, &mut netcode, &mut renet);
            std::thread::sleep(FRAME.saturating_sub(began.elapsed()));
        }
    });
    gridkit_tests::load::serve_on(address);
}

fn frame(socket: &UdpSocket, netcode: &mut NetcodeServer, renet: &mut RenetServer) {
    netcode.update(FRAME);
    renet.update(FRAME);
    let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
    while let Ok((length, from)) = socket.recv_from(&mut buffer) {
        handle(netcode.process_packet(from, &mut buffer[..length]), socket, renet);
    }
    for client in netcode.clients_id() {
        handle(netcode.update_client(client), socket, renet);
        while let Some(message) = renet.receive_message(client, CHANNEL) {
            renet.send_message(client, CHANNEL, message);
        }
        for payload in renet.get_packets_to_send(client).unwrap_or_default() {
            if let Ok((address, packet)) = netcode.generate_payload_packet(client, &payload) {
                let _ = socket.send_to(packet, address);
            }
        }
    }
}

fn handle(result: ServerResult<'_, '_>, socket: &UdpSocket, renet: &mut RenetServer) {
    match result {
        ServerResult::None => {}
        ServerResult::PacketToSend { addr, payload } => drop(socket.send_to(payload, addr)),
        ServerResult::Payload { client_id, payload } => {
            renet.process_packet_from(payload, client_id).unwrap();
        }
        ServerResult::ClientConnected { client_id, addr, payload, .. } => {
            renet.add_connection(client_id);
            drop(socket.send_to(payload, addr));
        }
        ServerResult::ClientDisconnected { client_id, .. } => renet.remove_connection(client_id),
    }
}
