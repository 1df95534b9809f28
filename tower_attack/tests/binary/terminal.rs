//! `tower_attack terminal`, in a tmux server of its own.

use std::process::Command;
use std::time::{Duration, Instant};

use gridkit_tests::{Sandbox, assert_has};
use serde_json::json;

use crate::with_map;

struct Tmux<'a>(&'a Sandbox);

impl<'a> Tmux<'a> {
    /// Runs the game from a shell, which says how it ended and whether the terminal is as it was.
    fn open(sandbox: &'a Sandbox, args: &str) -> Self {
        let game = format!(
            "sh -c 'echo $$ >pid; exec \"$0\" terminal {args} --data-dir data' '{}'",
            env!("CARGO_BIN_EXE_tower_attack")
        );
        let script = format!(
            r#"before=$(stty -g); {game}; code=$?; [ "$before" = "$(stty -g)" ] && echo "restored, code $code"; sleep 600"#
        );
        let tmux = Self(sandbox);
        tmux.run(&["new-session", "-d", "-x", "80", "-y", "24", &script]);
        tmux
    }

    fn run(&self, args: &[&str]) -> String {
        let mut command = Command::new("tmux");
        command
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(args)
            .current_dir(self.0.path(""));
        let output = command
            .env("LANGUAGE", "en")
            .env("SHELL", "/bin/sh")
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn press(&self, keys: &str) {
        self.run(&["send-keys"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    #[track_caller]
    fn until(&self, what: &str, is_done: impl Fn(&str) -> bool) {
        let began = Instant::now();
        while let screen = self.run(&["capture-pane", "-p"])
            && !is_done(&screen)
        {
            assert!(began.elapsed() < Duration::from_mins(1), "no {what} in:\n{screen}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    fn see(&self, wanted: &str) {
        self.until(wanted, |screen| screen.contains(wanted));
    }

    #[track_caller]
    fn assert_restored(&self) {
        self.see("restored, code 0");
        assert_eq!(self.run(&["display-message", "-p", "#{alternate_on} #{cursor_flag}"]), "0 1\n");
    }
}

impl Drop for Tmux<'_> {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

fn saved(sandbox: &Sandbox, name: &str) -> serde_json::Value {
    sandbox.run(&format!("check data/tower_attack/saves/{name}.sav --json")).json().remove(0)
}

#[test]
#[ignore = "needs tmux"]
fn a_siege_is_begun_saved_in_mid_release_resized_and_loaded() {
    let sandbox = with_map();
    let tmux = Tmux::open(&sandbox, "");
    tmux.see("l Load");
    tmux.press("n Enter a a a");
    tmux.see("Wave 1: fff·");
    assert!(
        tmux.run(&["capture-pane", "-p", "-e"]).contains("38;2;255;122;47mf"),
        "a footman has his colour"
    );
    tmux.press("Space Space . . . w q u i e t");
    tmux.see("Save as: quiet");
    tmux.press("Enter");
    tmux.see("Saved as quiet.");
    assert!(saved(&sandbox, "quiet")["attackers"].as_u64().unwrap() > 0);
    for [cols, rows] in [["1", "1"], ["20", "6"], ["200", "60"]] {
        tmux.run(&["resize-window", "-x", cols, "-y", rows]);
        std::thread::sleep(Duration::from_millis(200));
    }
    tmux.press("m l");
    tmux.see("in mid-release");
    tmux.press("Enter Space p p p");
    tmux.see("got through");
    tmux.press("q");
    tmux.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn a_classic_map_is_played_to_its_end_and_recorded() {
    let sandbox = with_map();
    let tmux = Tmux::open(&sandbox, "lane.map");
    tmux.see("Gate 150 / 150");
    tmux.press("a Space p p p");
    tmux.see("got through");
    tmux.press("u");
    tmux.see("The defence holds");
    tmux.press("C-c");
    tmux.assert_restored();
    assert_has(&sandbox.replay("tower_attack"), json!({"verified": true}));
}

#[test]
#[ignore = "needs tmux"]
fn a_signal_or_a_closed_terminal_ends_it_and_loses_nothing() {
    for closes in [false, true] {
        let sandbox = with_map();
        let tmux = Tmux::open(&sandbox, "lane.map");
        tmux.see("Gold 400");
        tmux.press("a");
        tmux.until("purchase", |screen| !screen.contains("Gold 400"));
        let id = std::fs::read_to_string(sandbox.path("pid")).unwrap();
        if closes {
            tmux.run(&["kill-server"]);
            let has_ended = || {
                std::fs::read_to_string(format!("/proc/{}/stat", id.trim()))
                    .ok()
                    .is_none_or(|stat| stat.contains(") Z"))
            };
            tmux.until("end", |_| has_ended());
        } else {
            assert!(Command::new("kill").arg(id.trim()).status().unwrap().success());
            tmux.assert_restored();
        }
        assert!(saved(&sandbox, "autosave-1")["money"].as_u64().unwrap() < 400);
    }
}

#[test]
fn without_a_terminal_or_with_a_missing_file_it_says_so() {
    let sandbox = with_map();
    for (args, message) in
        [("terminal", "this is not a terminal"), ("terminal gone.map", "gone.map")]
    {
        let ran = sandbox.run(args);
        assert!(
            ran.code == Some(1) && ran.stderr.contains(message) && ran.stdout.is_empty(),
            "{ran:?}"
        );
    }
}
