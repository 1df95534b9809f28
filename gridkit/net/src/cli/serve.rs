//! `GAME serve`.

use std::net::{Ipv4Addr, SocketAddr};

use gridkit_host::{AddressError, Archive, Failure, Loaded, Loader, print_line};

use crate::{Host, Protocol, Server};

/// Reads the value of `--bind`.
///
/// # Errors
/// If it is no address of a machine.
pub fn parse_address<G: Protocol>(text: &str) -> Result<SocketAddr, AddressError> {
    gridkit_host::resolve(text, G::DEFAULT_PORT)
}

/// Where a game is hosted without `--bind`: on every network of this machine.
pub fn any_address<G: Protocol>() -> SocketAddr {
    (Ipv4Addr::UNSPECIFIED, G::DEFAULT_PORT).into()
}

/// Serves what `loader` reads, and reads it again on any change, until a signal says to stop.
///
/// # Errors
/// If there is nothing to play, or the address cannot be bound.
pub fn serve<G: Host>(
    mut loader: Loader<G::Content>,
    address: SocketAddr,
    name: &str,
    seed: u64,
    archive: Archive,
) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("warn,gridkit_net=info,gridkit_host=info,renet=off,renetcode=off");
    let stop = gridkit_host::StopSignal::catch()?;
    let Loaded { value, report, .. } = loader.read();
    let server =
        value.map(|content| Server::<G>::start(address, name, content, seed, Some(archive)));
    if let Some(Ok(server)) = &server {
        print_line(format!("listening on {}", server.address()))?;
    }
    gridkit_host::print_report(&report);
    if report.has_errors() {
        gridkit_host::print_warning("files with errors were skipped");
    }
    let server = server.ok_or_else(Failure::reported)??;
    // The watch owns the server, and stops it when it is dropped.
    let _watch = loader.watch(move |loaded| {
        loaded.value.iter().for_each(|content| server.offer(content.clone()));
        loaded.log();
    });
    stop.wait();
    Ok(())
}
