//! `tower_attack convert`.

use std::path::PathBuf;

use gridkit::Simulation;
use gridkit::text::has_extension;
use gridkit_host::{CommonArgs, Failure, print_report, print_warning};
use tower_attack_rules::format::{self, Format, Loaded};

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file that does not exist yet
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write [default: classic for OUT.map, RON for OUT.ron, and otherwise the one that IN is not]
    #[arg(long)]
    to: Option<Target>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    Ron,
    Classic,
}

pub fn run(Args { input, output, to }: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let catalog = files::catalog(common)?;
    let (loaded, report) = files::open(input, &catalog);
    print_report(&report);
    let loaded = loaded.ok_or_else(Failure::reported)?;
    if files::is_taken(output) {
        return Err(Failure::new(format!(
            "{} exists already, and was left as it is",
            output.display()
        )));
    }
    let is_ron = matches!(Format::of(&files::source(input)?), Format::Level | Format::Save);
    let wants_classic = has_extension(output, "map") || is_ron && !has_extension(output, "ron");
    let text = match (
        to.unwrap_or(if wants_classic { Target::Classic } else { Target::Ron }),
        &loaded,
    ) {
        (Target::Ron, Loaded::Save(game)) => {
            return files::save_for_command(output, game);
        }
        (Target::Ron, Loaded::Level(level)) => format::write_level(level, &catalog),
        (Target::Classic, _) => {
            let text = format::write_classic(&loaded)?;
            if matches!(loaded, Loaded::Save(_)) != has_extension(output, "sav") {
                return Err(Failure::new(
                    "the extension tells classic files apart: a save needs .sav, and a map any other, such as .map",
                ));
            }
            if loaded.as_written().now().0 > 0 {
                print_warning(
                    "a classic save has no clock, score or spawner's counter, so they start again from 0",
                );
            }
            text
        }
    };
    gridkit::save::write_text(output, &text)
        .map_err(|error| Failure::new(format!("cannot write {}: {error}", output.display())))
}
