//! A real window on an X server of its own, with real keys and clicks.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::sandbox::{Running, Sandbox};

/// Generous, for software rendering on a busy machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);
const POLL: Duration = Duration::from_millis(10);

pub struct Desktop {
    pub game: Running,
    _server: Running,
    display: String,
    transcript: PathBuf,
}

impl Desktop {
    pub fn open(sandbox: &Sandbox, args: &str) -> Self {
        Self::open_on(sandbox, args, "1280x720x24", "us")
    }

    /// With a screen of this size, and a keyboard of this layout.
    pub fn open_on(sandbox: &Sandbox, args: &str, screen: &str, layout: &str) -> Self {
        // Without `-noreset` the server would forget the layout once `setxkbmap` has left.
        let xvfb = ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"];
        let mut server = Running(
            Command::new("Xvfb")
                .args(xvfb)
                .arg("-fbdir")
                .arg(sandbox.path(""))
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let (display, transcript) =
            (format!(":{}", server.first_line()), sandbox.path("screen.txt"));
        let _ = std::fs::remove_file(&transcript);
        assert!(
            Command::new("setxkbmap")
                .args(["-display", &display, layout])
                .status()
                .unwrap()
                .success()
        );
        let mut command = sandbox.command(args);
        command
            .env("DISPLAY", &display)
            .env("GRIDKIT_TRANSCRIPT", &transcript)
            .env("GRIDKIT_FRAMES", sandbox.path("frames"))
            .env("XDG_RUNTIME_DIR", sandbox.path(""))
            .env_remove("PULSE_SERVER");
        let desktop =
            Self { game: Running(command.spawn().unwrap()), _server: server, display, transcript };
        desktop.see("");
        desktop.xdotool(&[
            "search",
            "--sync",
            "--name",
            "^(Maze|Tower Attack|Card RTS)$",
            "windowmove",
            "0",
            "0",
            "windowfocus",
            "--sync",
        ]);
        desktop
    }

    /// Runs it, and waits for the frames in which the game answers.
    pub fn xdotool(&self, args: &[&str]) {
        assert!(
            Command::new("xdotool")
                .args(args)
                .env("DISPLAY", &self.display)
                .status()
                .expect("xdotool is installed")
                .success()
        );
        let frames = || self.transcript.with_file_name("frames").metadata().unwrap().len();
        let (enough, program) =
            (frames() + 4, PathBuf::from(format!("/proc/{}/exe", self.game.0.id())));
        self.until("no frame came", || (frames() >= enough || !program.exists()).then_some(()));
    }

    /// The screen, row by row, four bytes a pixel.
    pub fn pixels(&self) -> Vec<u8> {
        let mut dump = std::fs::read(self.transcript.with_file_name("Xvfb_screen0")).unwrap();
        dump.split_off(dump.len() - 1280 * 720 * 4)
    }

    /// The window's width and height, in pixels.
    pub fn size(&self) -> [u32; 2] {
        let mut command = Command::new("xdotool");
        command
            .args(["getwindowfocus", "getwindowgeometry", "--shell"])
            .env("DISPLAY", &self.display);
        let facts = String::from_utf8(command.output().unwrap().stdout).unwrap();
        ["WIDTH=", "HEIGHT="].map(|name| {
            facts.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap()
        })
    }

    /// The text that was painted after the first one which contains `wanted`, such as a button's key.
    pub fn text_after(&self, wanted: &str) -> String {
        self.until(&format!("nothing followed `{wanted}`"), || {
            let screen = std::fs::read_to_string(&self.transcript).ok()?;
            let line = screen.lines().skip_while(|line| !line.contains(wanted)).nth(1)?;
            line.splitn(3, ' ').nth(2).map(str::to_owned)
        })
    }

    /// The first text on the screen that contains `wanted`: its x, its y and all of it.
    pub fn find(&self, wanted: &str) -> Option<(String, String, String)> {
        let screen = std::fs::read_to_string(&self.transcript).ok()?.replace('\u{a0}', " ");
        screen.lines().find_map(|line| {
            let [x, y, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
            text.contains(wanted).then(|| (x.to_owned(), y.to_owned(), text.to_owned()))
        })
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = found() {
                return found;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "{what}, on this screen:\n{}",
                std::fs::read_to_string(&self.transcript).unwrap_or_default()
            );
            std::thread::sleep(POLL);
        }
    }

    /// Waits for a text, and returns all of it.
    #[track_caller]
    pub fn see(&self, wanted: &str) -> String {
        self.until(&format!("`{wanted}` never showed"), || self.find(wanted)).2
    }

    #[track_caller]
    pub fn see_no_more(&self, unwanted: &str) {
        self.until(&format!("`{unwanted}` never went"), || {
            self.find(unwanted).is_none().then_some(())
        });
    }

    #[track_caller]
    pub fn click(&self, wanted: &str) {
        self.see(wanted);
        // A dialog takes a frame or two to find its place.
        self.xdotool(&["mousemove_relative", "1", "1"]);
        let (x, y, _) = self.until(&format!("`{wanted}` went"), || self.find(wanted));
        self.xdotool(&["mousemove", &x, &y]);
        self.xdotool(&["click", "1"]);
    }

    pub fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&["key", key]);
        }
    }

    pub fn type_line(&self, text: &str) {
        self.xdotool(&["type", text]);
        self.press("Return");
    }

    /// Holds a key down until a text shows.
    #[track_caller]
    pub fn hold(&self, key: &str, until: &str) {
        self.xdotool(&["keydown", key]);
        self.see(until);
        self.xdotool(&["keyup", key]);
    }

    #[track_caller]
    pub fn exit_code(mut self) -> Option<i32> {
        let began = Instant::now();
        while self.game.0.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE {
            std::thread::sleep(POLL);
        }
        self.game.0.try_wait().unwrap().expect("the game has quit").code()
    }
}
