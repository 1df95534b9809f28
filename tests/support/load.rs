//! For the load benchmarks: a server in a process of its own, and what Linux says of it.

use std::io::Read;
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Running;

const ROLE: &str = "GRIDKIT_BENCH_ROLE";

/// Which server this process is to be, if a benchmark has started it as one.
pub fn role() -> Option<String> {
    std::env::var(ROLE).ok()
}

/// Tells the benchmark where this server listens, and returns when the benchmark is done with it.
pub fn serve_on(address: SocketAddr) {
    println!("{address}");
    let _ = std::io::stdin().read(&mut [0]);
}

/// Whether the command line asks for this part of a benchmark, or for none in particular.
pub fn is_wanted(part: &str) -> bool {
    let parts: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    parts.is_empty() || parts.iter().any(|wanted| wanted == part)
}

/// This program again, in a [`role`]. It works in a folder of its own.
pub struct Subject {
    process: Running,
    pub address: SocketAddr,
    _folder: tempfile::TempDir,
}

impl Subject {
    /// `folder` should be on a real disk. With `one_core`, all its threads share the first core.
    pub fn start(role: &str, folder: &str, one_core: bool) -> Self {
        let (program, folder) =
            (std::env::current_exe().unwrap(), tempfile::tempdir_in(folder).unwrap());
        let mut command =
            Command::new(if one_core { "taskset".as_ref() } else { program.as_os_str() });
        if one_core {
            command.args(["-c", "0"]).arg(&program);
        }
        command.env(ROLE, role).env("GRIDKIT_DISCOVERY", "off").current_dir(&folder);
        let mut process =
            Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        Self {
            address: process.first_line().parse().expect("an address"),
            process,
            _folder: folder,
        }
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.0.id()))
            .expect("Linux's /proc")
    }

    /// The share of one core that it takes while `work` runs.
    pub fn cores<T>(&self, work: impl FnOnce() -> T) -> (f64, T) {
        // User and system time, in hundredths of a second.
        let used = || {
            let stat = self.read("stat");
            let fields = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
            fields.map(|field| field.parse::<f64>().unwrap()).sum::<f64>() / 100.0
        };
        let (before, began, result) = (used(), Instant::now(), work());
        ((used() - before) / began.elapsed().as_secs_f64(), result)
    }

    /// Its resident memory now, and at its peak, in megabytes.
    pub fn megabytes(&self) -> [f64; 2] {
        let status = self.read("status");
        ["VmRSS:", "VmHWM:"].map(|name| {
            let value = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            value.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
        })
    }

    /// Reports how its memory grows from the 100th match to the 1,000th. `play` plays so many.
    pub fn report_growth(&self, mut play: impl FnMut(usize)) {
        let [early, late] = [100, 900].map(|matches| {
            play(matches);
            std::thread::sleep(Duration::from_secs(1));
            self.megabytes()[0]
        });
        println!("After 100 matches {early:.1} MB, after 1,000 {late:.1} MB");
        report("growth, %", (late / early - 1.0) * 100.0, 5.0);
    }
}

/// The time, in milliseconds, within which so many percent were done.
pub fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
}

/// Prints a figure beside the most that it should be.
pub fn report(what: &str, figure: f64, most: f64) {
    println!(
        "  {what:<38} {figure:>8.2}   at most {most}{}",
        if figure > most { "   MISSED" } else { "" }
    );
}
