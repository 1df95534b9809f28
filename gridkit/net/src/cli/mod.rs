//! The subcommands of every networked game: `serve`, `servers` and `console`.

mod console;
mod line;
mod output;
mod serve;
mod servers;

pub use console::{ConsoleArgs, Dialect};
pub use line::{Line, one_of, parse, seconds};
pub use output::{Output, about_player};
pub use serve::{any_address, parse_address, serve};
pub use servers::ServersArgs;
