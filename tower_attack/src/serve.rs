//! `tower_attack serve`.

use std::net::SocketAddr;

use gridkit_host::{CommonArgs, Failure, Loader};
use gridkit_net::cli;
use tower_attack_net::{ServerContent, TowerVersus};

#[derive(clap::Args)]
pub struct Args {
    /// The address to host on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", value_parser = cli::parse_address::<TowerVersus>, default_value_t = cli::any_address::<TowerVersus>())]
    bind: SocketAddr,
    /// What the server is called on the LAN
    #[arg(long, default_value = "Tower attack server")]
    name: String,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let loader = Loader::new(crate::GAME, common, ServerContent::load)?;
    cli::serve::<TowerVersus>(
        loader,
        args.bind,
        &args.name,
        common.seed(),
        common.archive(crate::GAME.id),
    )
}
