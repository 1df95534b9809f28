//! A thin layer between `bevy_renet` and a socket, over `renetcode`.
//!
//! renet's own transport owns its socket and serves all clients in one call. This one takes any
//! [`DatagramSocket`], so that tests can lose packets; drops the one client that misbehaves or breaks renet; and
//! tells a goodbye from a time-out.

mod client;
mod half_open;
mod limits;
mod server;

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use client::{ClientTransport, plugin as client_plugin};
pub(crate) use server::{LinkEvent, ServerTransport, plugin as server_plugin};

/// How many packets are read in one frame, so that a flood cannot stop the frames.
const MAX_PACKETS: usize = 20_000;

/// Somewhere to send datagrams, which may lose them.
pub(crate) trait DatagramSocket: Send + Sync {
    fn send(&self, packet: &[u8], to: SocketAddr);
    /// The next datagram's length and sender. Never blocks.
    fn receive(&self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

impl DatagramSocket for UdpSocket {
    fn send(&self, packet: &[u8], to: SocketAddr) {
        // A failure is a lost packet, which the layers above repair or time out on.
        let _ = self.send_to(packet, to);
    }

    fn receive(&self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        // Windows reports an earlier packet's rejection here, with more packets behind it.
        (0..MAX_PACKETS)
            .map(|_| self.recv_from(buffer))
            .find(|result| {
                !result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::ConnectionReset)
            })?
            .ok()
    }
}

pub(crate) fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    // With the default buffer, hundreds of clients that connect at once are mostly dropped.
    let _ = socket2::SockRef::from(&socket).set_recv_buffer_size(4 << 20);
    Ok(socket)
}

/// Whether `renetcode` can look at a packet without indexing past its end: the first byte's high
/// half is the length of the sequence number, and a 16-byte tag follows the data.
fn is_well_framed(packet: &[u8]) -> bool {
    packet
        .first()
        .map(|prefix| usize::from(prefix >> 4))
        .is_some_and(|sequence| sequence <= 8 && packet.len() > sequence + 16)
}

/// Runs renet on a packet, and says whether it survived: it indexes slices by the packet's numbers.
fn survives(process: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(process)).is_ok()
}
