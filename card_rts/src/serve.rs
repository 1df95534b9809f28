//! `card_rts serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use card_rts_api::DEFAULT_PORT;
use card_rts_server::{Config, Server};
use gridkit::text::Report;
use gridkit_host::{AddressError, CommonArgs, Failure, print_line};

pub const EVERYWHERE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT);

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", value_parser = parse_address, default_value_t = EVERYWHERE)]
    bind: SocketAddr,
    /// The SQLite database, made if it is not there [default: `card_rts/server.db` in the data directory]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// What the server is called on the LAN
    #[arg(long, default_value = "Card RTS server")]
    name: String,
}

pub fn parse_address(text: &str) -> Result<SocketAddr, AddressError> {
    gridkit_host::resolve(text, DEFAULT_PORT)
}

pub fn run(Args { bind, db, name }: Args, common: &CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("warn");
    let wait_for_stop = gridkit_host::wait_for_stop()?;
    let mut report = Report::new();
    let database = db.unwrap_or_else(|| common.data_dir().join("card_rts/server.db"));
    let config =
        Config { bind, database, name, content: common.content(&mut report)?, seed: common.seed() };
    let server = Server::start(config, &mut report);
    if let Ok(server) = &server {
        print_line(format!("listening on {}", server.address()))?;
    }
    gridkit_host::print_report(&report);
    let _server = server?;
    if report.has_errors() {
        gridkit_host::print_warning("entries with errors were skipped");
    }
    wait_for_stop();
    Ok(())
}
