//! `maze serve`, and what hosting from the window shares with it.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use gridkit_host::{AddressError, CommonArgs, Failure, Loaded, Loader, print_line};
use maze_net::{DEFAULT_PORT, Server, ServerContent};

/// Where a mod has its mazes.
pub const MAZES: &str = "maze/mazes";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    hosting: Hosting,
    /// What the server is called on the LAN
    #[arg(long, default_value = "Maze server")]
    name: String,
}

#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Hosting {
    /// The address to host on; port 0 picks a free one [default: 0.0.0.0:47615]
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    bind: Option<SocketAddr>,
    /// Also offer the maze files in this folder
    #[arg(long, value_name = "DIR")]
    mazes: Option<PathBuf>,
}

fn parse_address(text: &str) -> Result<SocketAddr, AddressError> {
    gridkit_host::resolve(text, DEFAULT_PORT)
}

impl Hosting {
    pub fn address(&self) -> SocketAddr {
        self.bind.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
    }

    /// The folder of `--mazes`.
    pub fn mazes(&self) -> Result<Option<PathBuf>, Failure> {
        match &self.mazes {
            Some(folder) if !folder.is_dir() => {
                Err(Failure::new(format!("{} is not a folder of mazes", folder.display())))
            }
            folder => Ok(folder.clone()),
        }
    }
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("warn,maze_net=info,gridkit_host=info,renet=off,renetcode=off");
    let stop = gridkit_host::StopSignal::catch()?;
    let mut loader = Loader::new(crate::GAME, common, ServerContent::load)?
        .with_files(args.hosting.mazes()?.as_deref(), MAZES);
    let Loaded { value, report, .. } = loader.read();
    let archive = common.archive(crate::GAME.id);
    let server = value.map(|content| {
        Server::start(args.hosting.address(), &args.name, content, common.seed(), Some(archive))
    });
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
