//! `maze serve`, and what hosting from the window shares with it.

use std::net::SocketAddr;
use std::path::PathBuf;

use gridkit_host::{CommonArgs, Failure, Loader};
use gridkit_net::cli;
use maze_net::{MazeRace, ServerContent};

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
    #[arg(long, value_name = "ADDR", value_parser = cli::parse_address::<MazeRace>)]
    bind: Option<SocketAddr>,
    /// Also offer the maze files in this folder
    #[arg(long, value_name = "DIR")]
    mazes: Option<PathBuf>,
}

impl Hosting {
    pub fn address(&self) -> SocketAddr {
        self.bind.unwrap_or_else(cli::any_address::<MazeRace>)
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
    let loader = Loader::new(crate::GAME, common, ServerContent::load)?
        .with_files(args.hosting.mazes()?.as_deref(), MAZES);
    cli::serve::<MazeRace>(
        loader,
        args.hosting.address(),
        &args.name,
        common.seed(),
        common.archive(crate::GAME.id),
    )
}
