//! This machine's addresses on the LAN.

use std::net::{Ipv4Addr, SocketAddr};

use netdev::Interface;
use netdev::ipnet::Ipv4Net;

/// One IPv4 address of this machine.
struct Network {
    net: Ipv4Net,
    /// Of a VPN.
    is_tunnel: bool,
    /// Of a cable or Wi-Fi, and not of a VPN, a container or a virtual machine.
    is_physical: bool,
}

impl Network {
    /// The likeliest to be the LAN is the least.
    fn rank(&self) -> impl Ord + use<> {
        let ip = self.net.addr();
        // Home routers hand out 192.168.x.x, where VPNs and containers prefer the other ranges.
        let is_home = matches!(ip.octets(), [192, 168, ..]);
        (self.is_tunnel, !self.is_physical, !ip.is_private(), !is_home)
    }
}

/// The networks that this machine is in, the LAN first.
fn networks() -> Vec<Network> {
    let usable = |one: &Interface| one.is_up() && one.is_running() && !one.is_loopback();
    let mut found = Vec::new();
    for interface in netdev::get_interfaces().into_iter().filter(usable) {
        let (is_tunnel, is_physical) = (interface.is_tun(), interface.is_physical());
        found.extend(interface.ipv4.into_iter().map(|net| Network { net, is_tunnel, is_physical }));
    }
    found.sort_by_key(Network::rank);
    found
}

/// The addresses at which others reach a server that is bound to `bound`, the LAN's first.
pub fn lan_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    networks().iter().map(|own| (own.net.addr(), bound.port()).into()).collect()
}

/// Of another machine's addresses, the one by which this machine reaches it best.
pub(crate) fn nearest(addresses: impl IntoIterator<Item = Ipv4Addr>) -> Option<Ipv4Addr> {
    let networks = networks();
    addresses.into_iter().min_by_key(|ip| {
        let shared = networks.iter().position(|own| own.net.contains(ip));
        (ip.is_loopback(), shared.unwrap_or(usize::MAX), *ip)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lan_comes_before_vpns_containers_and_adapters_without_a_router() {
        let mut networks = [
            ("192.168.200.2/24", true, false),
            ("172.17.0.1/16", false, false),
            ("169.254.3.3/16", false, true),
            ("10.0.0.7/24", false, true),
            ("192.168.1.20/24", false, true),
        ]
        .map(|(net, is_tunnel, is_physical)| Network {
            net: net.parse().unwrap(),
            is_tunnel,
            is_physical,
        });
        networks.sort_by_key(Network::rank);
        assert_eq!(
            networks.map(|one| one.net.addr().to_string()),
            ["192.168.1.20", "10.0.0.7", "169.254.3.3", "172.17.0.1", "192.168.200.2"]
        );
    }
}
