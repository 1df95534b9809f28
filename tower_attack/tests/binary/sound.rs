//! What a real `PulseAudio` plays, recorded from a sink that leads nowhere.

use std::fs::File;
use std::process::{Command, Stdio};

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::Sounds;
use gridkit_tests::{Desktop, Running, Sandbox};

use crate::with_map;

/// The square of the default 70%.
const VOLUME: f32 = 0.49;

/// A program that finds the sandbox's sound server, as the game does.
fn program(sandbox: &Sandbox, line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).env("XDG_RUNTIME_DIR", sandbox.path("")).env("HOME", sandbox.path(""));
    command.env_remove("PULSE_SERVER").env_remove("DISPLAY").stderr(Stdio::null());
    command
}

/// A sound server and a recorder, which writes to the file `recording`.
fn start_recording(sandbox: &Sandbox, desktop: &Desktop) -> [Running; 2] {
    let mut server = program(sandbox, "pulseaudio -n --exit-idle-time=-1 --use-pid-file=no");
    server.args(["-L", "module-null-sink format=float32le channels=1 rate=44100 norewinds=1"]);
    server.args(["-L", "module-native-protocol-unix "]);
    let server = Running(server.spawn().expect("PulseAudio is installed"));
    desktop.until("PulseAudio never answered", || {
        program(sandbox, "pactl info").output().unwrap().status.success().then_some(())
    });
    let line = "parec -d null.monitor --format=float32le --channels=1 --latency-msec=30";
    let file = File::create(sandbox.path("recording")).unwrap();
    let recorder = Running(program(sandbox, line).stdout(file).spawn().unwrap());
    desktop.until("nothing was recorded", || (!recording(sandbox).is_empty()).then_some(()));
    [recorder, server]
}

fn recording(sandbox: &Sandbox) -> Vec<f32> {
    let bytes = std::fs::read(sandbox.path("recording")).unwrap();
    bytes.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample)).collect()
}

/// Whether the recording has the whole of a sound, sample for sample. A busy machine may leave gaps.
fn has_played(sandbox: &Sandbox, id: &str) -> bool {
    let sounds = Sounds::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new());
    let audible = |samples: Vec<f32>| -> Vec<f32> {
        samples.into_iter().filter(|sample| sample.abs() > 0.0).collect()
    };
    let meant = audible(sounds.samples(id).unwrap().iter().map(|it| it * VOLUME).collect());
    let is_same = |part: &[f32]| part.iter().zip(&meant).all(|(a, b)| (a - b).abs() < 1e-6);
    audible(recording(sandbox)).windows(meant.len()).any(is_same)
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sounds_reach_a_server_that_starts_after_the_game_and_one_that_takes_its_place() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "--play frost");
    desktop.see("Frost Pass");
    desktop.press("a");
    desktop.see("×1");

    let server = start_recording(&sandbox, &desktop);
    desktop.press("a");
    desktop.until("no coin was heard", || has_played(&sandbox, "coin").then_some(()));
    assert!(!has_played(&sandbox, "denied"));
    drop(server);

    let _server = start_recording(&sandbox, &desktop);
    desktop.press("2 space");
    desktop.until("no start was heard", || has_played(&sandbox, "start").then_some(()));
}
