//! Two network namespaces that reach each other and nothing else. Making them needs root.

use std::process::Command;

use crate::Sandbox;

/// Two machines and a cable.
pub struct Lan(pub [Sandbox; 2]);

fn ip(args: &str) -> bool {
    Command::new("ip").args(args.split(' ')).status().expect("iproute2 is installed").success()
}

impl Lan {
    pub fn new(name: &str, machine: fn() -> Sandbox) -> Self {
        let names = [1, 2].map(|host| format!("gridkit-{name}-{}-{host}", std::process::id()));
        let lan = Self(names.clone().map(|name| {
            assert!(ip(&format!("netns add {name}")), "making a namespace needs root");
            let mut sandbox = machine();
            sandbox.namespace = Some(name);
            sandbox
        }));
        // Each is also in a VPN, whose adapter comes first.
        for (host, name) in (1..).zip(&names) {
            for step in [
                "link add vpn type veth peer name vpn-end",
                &format!("addr add 100.64.{host}.1/24 dev vpn"),
                "link set vpn up",
                "link set vpn-end up",
            ] {
                assert!(ip(&format!("-n {name} {step}")));
            }
        }
        assert!(ip(&format!(
            "link add lan netns {} type veth peer name lan netns {}",
            names[0], names[1]
        )));
        for (host, name) in (1..).zip(&names) {
            for step in [
                &format!("addr add 192.168.2.{host}/24 dev lan"),
                "link set lan up",
                "link set lo up",
            ] {
                assert!(ip(&format!("-n {name} {step}")));
            }
        }
        lan
    }
}

impl Drop for Lan {
    fn drop(&mut self) {
        for name in self.0.iter().filter_map(|sandbox| sandbox.namespace.as_ref()) {
            ip(&format!("netns delete {name}"));
        }
    }
}
