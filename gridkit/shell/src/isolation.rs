//! Drawing other people's SVG files in a child process.
//!
//! A few hundred bytes of SVG can take any amount of time, memory or stack, in more ways than can be
//! listed. So the program starts a second copy of itself, which draws each file once and ends
//! itself at a limit. Only pixels come back.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use cpu_time::ProcessTime;
use image::RgbaImage;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::picture::Frame;
use crate::svg::{self, Remark};

/// The child's one argument.
const ARGUMENT: &str = "--gridkit-draw-pictures";
const MAX_MEMORY: usize = 512 << 20;
const STACK: usize = 8 << 20;
/// Of the processor, for all the pictures of one reading.
const TIME_FOR_ALL: Duration = Duration::from_mins(1);
/// The child's exit statuses.
const OUT_OF_TIME: i32 = 3;
const OUT_OF_MEMORY: i32 = 4;

static IS_AVAILABLE: AtomicBool = AtomicBool::new(false);

/// Lets [`Art::load`](crate::Art::load) draw other people's SVG files, within limits of time, memory
/// and stack. Call it first in `main`: in the child process that it needs, it does not return.
pub fn isolate_pictures() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        std::process::exit(serve());
    }
    IS_AVAILABLE.store(true, Ordering::Relaxed);
}

pub(crate) fn is_available() -> bool {
    IS_AVAILABLE.load(Ordering::Relaxed)
}

#[derive(Serialize, Deserialize)]
struct Job {
    svg: String,
    frame: Frame,
    limit: Duration,
}

/// How long a job took, and its warnings or why it failed. If it did not, its pixels follow.
type Outcome = (Duration, Result<Vec<Remark>, Remark>);

fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    to.write_all(&bytes.len().to_le_bytes())?;
    to.write_all(&bytes)?;
    to.flush()
}

fn receive<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let mut length = [0; size_of::<usize>()];
    from.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    from.take(usize::from_le_bytes(length) as u64).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

/// The child: one thread draws, and this one watches it.
fn serve() -> i32 {
    let (deadlines, latest) = mpsc::channel();
    let draw_all = move || -> io::Result<()> {
        let (mut input, mut output) = (BufReader::new(io::stdin()), io::stdout());
        loop {
            let Job { svg, frame, limit } = receive(&mut input)?;
            let began = ProcessTime::now();
            let _ = deadlines.send(began.as_duration() + limit);
            let drawn = svg::parse(&svg).map(|(tree, warnings)| (frame.draw(&tree), warnings));
            let outcome: Outcome = (
                began.elapsed(),
                drawn.as_ref().map(|drawn| drawn.1.clone()).map_err(Remark::clone),
            );
            let _ = deadlines.send(Duration::MAX);
            send(&mut output, &outcome)?;
            drawn.map_or(Ok(()), |(pixels, _)| output.write_all(pixels.data()))?;
            output.flush()?;
        }
    };
    std::thread::Builder::new().stack_size(STACK).spawn(draw_all).map_or(1, |_| watch(&latest))
}

fn watch(deadlines: &Receiver<Duration>) -> i32 {
    let mut deadline = Duration::MAX;
    loop {
        match deadlines.recv_timeout(Duration::from_millis(5)) {
            Ok(next) => deadline = next,
            Err(RecvTimeoutError::Disconnected) => return 0,
            Err(RecvTimeoutError::Timeout) if ProcessTime::now().as_duration() > deadline => {
                return OUT_OF_TIME;
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if memory_stats::memory_stats().is_some_and(|used| used.physical_mem > MAX_MEMORY) {
            return OUT_OF_MEMORY;
        }
    }
}

type Drawing = (RgbaImage, Vec<Remark>);

/// Why a picture was not drawn.
pub(crate) enum Undrawn {
    /// It would fail again.
    Faulty(Remark),
    /// The cause is not in this picture.
    Skipped(String),
}

/// Draws the pictures of one reading, in a child that is started when it is first needed.
#[derive(Default)]
pub(crate) struct Isolated {
    child: Option<Child>,
    spent: Duration,
}

impl Isolated {
    /// Premultiplied pixels, and warnings.
    pub fn draw(&mut self, svg: &str, frame: Frame) -> Result<Drawing, Undrawn> {
        if self.spent >= TIME_FOR_ALL {
            let seconds = TIME_FOR_ALL.as_secs();
            return Err(Undrawn::Skipped(format!(
                "the pictures before it took {seconds} s to draw"
            )));
        }
        let limit = Duration::from_secs(if frame.size[0] > 1000 { 6 } else { 2 });
        let unstarted =
            |error| Undrawn::Skipped(format!("no process can be started to draw it: {error}"));
        let mut child = self.child.take().map_or_else(start, Ok).map_err(unstarted)?;
        if let Ok((time, drawn)) = ask(&mut child, &Job { svg: svg.to_owned(), frame, limit }) {
            (self.child, self.spent) = (Some(child), self.spent + time);
            return drawn.map_err(Undrawn::Faulty);
        }
        self.spent += limit;
        let why = match child.wait().ok().and_then(|status| status.code()) {
            Some(OUT_OF_TIME) => format!("drawing it takes more than {} s", limit.as_secs()),
            Some(OUT_OF_MEMORY) => format!("drawing it takes more than {} MiB", MAX_MEMORY >> 20),
            _ => "its parts lie too deep in each other, or are too large to draw".to_owned(),
        };
        Err(Undrawn::Faulty(Remark::new(why, "simplify it, or export it as a PNG")))
    }
}

impl Drop for Isolated {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.as_mut().map(Child::wait);
    }
}

fn start() -> io::Result<Child> {
    // On Linux this name holds even when a build has replaced the file.
    let program =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    Command::new(program)
        .arg(ARGUMENT)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
}

fn ask(child: &mut Child, job: &Job) -> io::Result<(Duration, Result<Drawing, Remark>)> {
    let (input, output) =
        child.stdin.as_mut().zip(child.stdout.as_mut()).ok_or(io::ErrorKind::BrokenPipe)?;
    send(input, job)?;
    let (time, outcome): Outcome = receive(output)?;
    let warnings = match outcome {
        Ok(warnings) => warnings,
        Err(problem) => return Ok((time, Err(problem))),
    };
    let mut pixels = RgbaImage::new(job.frame.size[0], job.frame.size[1]);
    output.read_exact(&mut pixels)?;
    Ok((time, Ok((pixels, warnings))))
}
