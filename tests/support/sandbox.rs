//! Runs the binary in a folder of its own, on loopback or in a network namespace.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

/// Ends its process when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("kill")
                .args([format!("-{name}"), self.0.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn first_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }
}

pub struct Sandbox {
    binary: &'static str,
    folder: tempfile::TempDir,
    /// Only inside a namespace is discovery left on.
    pub namespace: Option<String>,
    pub env: Vec<(&'static str, &'static str)>,
}

impl Sandbox {
    pub fn new(binary: &'static str) -> Self {
        Self { binary, folder: tempfile::tempdir().unwrap(), namespace: None, env: Vec::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn command(&self, args: &str) -> Command {
        let binary = self.binary;
        let mut command = Command::new(if self.namespace.is_some() { "ip" } else { binary });
        match &self.namespace {
            Some(namespace) => {
                command.args(["netns", "exec", namespace, binary]).env_remove("GRIDKIT_DISCOVERY")
            }
            None => command.env("GRIDKIT_DISCOVERY", "off"),
        };
        command
            .args(args.split_whitespace())
            .args(["--data-dir", "data"])
            .current_dir(self.folder.path());
        command
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .envs(self.env.clone());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    pub fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self
            .command(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
        Ran {
            code: status.code(),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    }

    /// What `replay --json` says of the one match that `game` has recorded.
    pub fn replay(&self, game: &str) -> Value {
        let folder = format!("data/{game}/replays/recent");
        let files: Vec<_> = std::fs::read_dir(self.path(&folder)).unwrap().flatten().collect();
        assert_eq!(files.len(), 1);
        self.run(&format!("replay {folder}/{} --json", files[0].file_name().display()))
            .json()
            .remove(0)
    }

    /// A server, and the address that it prints. Its standard error goes to `server.log`.
    pub fn serve(&self, args: &str) -> (Running, String) {
        let log = std::fs::File::create(self.path("server.log")).unwrap();
        let mut server = Running(
            self.command(&format!("serve {args}"))
                .stdout(Stdio::piped())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
        let address =
            server.first_line().strip_prefix("listening on ").expect("the first line").to_owned();
        (server, address)
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The console's replies, without its events.
    pub fn replies(&self) -> Vec<Value> {
        self.json().into_iter().filter(|line| line.get("event").is_none()).collect()
    }
}

/// Checks the keys of `expected`, and allows more.
#[track_caller]
pub fn assert_has(found: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "`{key}` in {found}");
    }
}
