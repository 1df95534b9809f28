//! `maze generate`.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use gridkit_host::{CommonArgs, Failure, print_line};
use maze_rules::{CLASSIC_SIDES, format, furnish, generate};

#[derive(clap::Args)]
pub struct Args {
    /// The new file; without one, the maze is printed
    file: Option<PathBuf>,
    /// Rows, 20 to 50
    #[arg(long, default_value_t = 25, value_parser = side())]
    rows: u16,
    /// Columns, 20 to 50
    #[arg(long, default_value_t = 35, value_parser = side())]
    cols: u16,
    /// Add special tiles, such as ice, levers and gems
    #[arg(long)]
    furnished: bool,
}

fn side() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16)
        .range(i64::from(*CLASSIC_SIDES.start())..=i64::from(*CLASSIC_SIDES.end()))
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let (seed, kinds) = (common.seed(), crate::kinds(common)?);
    let maze = generate(seed, args.rows, args.cols, &kinds)
        .ok_or_else(|| Failure::new("no maze has that size"))?;
    let text = format::write(&if args.furnished { furnish(maze, seed, &kinds) } else { maze });
    let Some(path) = &args.file else { return print_line(text.trim_end()) };
    let written =
        std::fs::File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            Failure::new(format!("{} exists already, and was left as it is", path.display()))
        }
        _ => Failure::new(format!("cannot write {}: {error}", path.display())),
    })
}
