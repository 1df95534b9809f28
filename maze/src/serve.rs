//! `maze serve`, and what hosting from the window shares with it.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_host::{AddressError, CommonArgs, Failure, print_line};
use maze_net::{DEFAULT_PORT, Server};
use maze_rules::Library;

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

    /// The content's mazes and rule sets, and the mazes of `--mazes`.
    pub fn library(&self, content: &Content, report: &mut Report) -> Result<Library, Failure> {
        let mut library = Library::load(content, report);
        if let Some(folder) = &self.mazes {
            if !folder.is_dir() {
                return Err(Failure::new(format!("{} is not a folder of mazes", folder.display())));
            }
            library.add_mazes(Bundle::read_files(folder, report).files_in(""), report);
        }
        Ok(library)
    }
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("warn,maze_net=info,renet=off,renetcode=off");
    let wait_for_stop = gridkit_host::wait_for_stop()?;
    let mut report = Report::new();
    let library = args.hosting.library(&common.content(&mut report)?, &mut report)?;
    let server = Server::start(args.hosting.address(), &args.name, library, common.seed());
    if let Ok(server) = &server {
        print_line(format!("listening on {}", server.address()))?;
    }
    gridkit_host::print_report(&report);
    if report.has_errors() {
        gridkit_host::print_warning("files with errors were skipped");
    }
    let _server = server?;
    wait_for_stop();
    Ok(())
}
