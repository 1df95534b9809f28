//! `GAME servers`.

use std::time::Duration;

use gridkit_host::discovery::Search;
use gridkit_host::{Failure, print_line, print_warning};
use serde_json::json;

use crate::Protocol;

/// The arguments of `servers`.
#[derive(clap::Args)]
pub struct ServersArgs {
    /// How long to listen
    #[arg(long, default_value_t = 3, value_name = "SECONDS")]
    wait: u8,
    /// Print one JSON object a server
    #[arg(long)]
    json: bool,
}

impl ServersArgs {
    /// Lists the servers that announce themselves on the LAN.
    ///
    /// # Errors
    /// If the LAN cannot be searched.
    pub fn run<G: Protocol>(&self) -> Result<(), Failure> {
        let mut search = Search::start(G::GAME)?;
        // The search stalls if its findings are not collected.
        for _ in 0..u32::from(self.wait) * 10 {
            search.servers();
            std::thread::sleep(Duration::from_millis(100));
        }
        let servers = search.servers();
        if servers.is_empty() {
            print_warning("no server answered");
        }
        servers.into_iter().try_for_each(|server| {
            if self.json {
                let (address, name, version) = (server.address, &server.name, &server.version);
                return print_line(json!({ "address": address, "name": name, "version": version }));
            }
            let note = if server.version == G::VERSION { "" } else { " (another version)" };
            print_line(format!("{}  {}{note}", server.address, server.name))
        })
    }
}
