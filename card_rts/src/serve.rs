//! `card_rts serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use card_rts_api::DEFAULT_PORT;
use card_rts_rules::Catalog;
use card_rts_server::{Config, Server};
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::{AddressError, CommonArgs, Failure, Languages, Loaded, Loader, print_line};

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

/// With the languages, so that a broken language file keeps its last good content like any other.
fn load(content: &Content, report: &mut Report) -> Option<Catalog> {
    Languages::load(content, crate::GAME.id, report);
    Catalog::load(content, report)
}

pub fn run(Args { bind, db, name }: Args, common: &CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("warn,gridkit_host=info");
    // A player takes two sockets or more, and a process usually starts with leave for 1,024 or 256.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        gridkit_host::print_warning(format!("the limit on open files cannot be raised: {error}"));
    }
    let stop = gridkit_host::StopSignal::catch()?;
    let database = db.unwrap_or_else(|| common.data_dir().join("card_rts/server.db"));
    let mut loader = Loader::new(crate::GAME, common, load)?;
    let Loaded { content, mut report, .. } = loader.read();
    let archive = Some(common.archive(crate::GAME.id));
    let config = Config { bind, database, name, content, seed: common.seed(), archive };
    let server = Server::start(config, &mut report);
    if let Ok(server) = &server {
        print_line(format!("listening on {}", server.address()))?;
    }
    gridkit_host::print_report(&report);
    let server = server?;
    if report.has_errors() {
        gridkit_host::print_warning("entries with errors were skipped");
    }
    // The watch owns the server, and stops it when it is dropped.
    let _watch = loader.watch(move |mut loaded| {
        if loaded.value.is_some()
            && let Err(error) = server.offer(loaded.content.clone(), &mut loaded.report)
        {
            gridkit_host::print_warning(error);
        }
        loaded.log();
    });
    stop.wait();
    Ok(())
}
