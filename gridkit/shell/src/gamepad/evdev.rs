//! Gamepads on Linux, read from `/dev/input`. Bevy's own reader would need libudev's headers.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::time::Duration;

use bevy::input::InputSystems;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadEvent};
use bevy::prelude::*;
use evdev::{Device, InputEvent, KeyCode};

use super::evdev_layout::Layout;

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// What a device's thread tells the game, after the device's number.
type Report = (u64, DeviceEvent);

enum DeviceEvent {
    Connected { name: String, product: u16, layout: Layout },
    Input(InputEvent),
    Disconnected,
}

#[derive(Resource)]
struct Reports(Arc<Mutex<mpsc::Receiver<Report>>>);

/// Finds the machine's gamepads, now and whenever one is plugged in.
pub(crate) fn plugin(app: &mut App) {
    let (sender, game) = listen(app);
    std::thread::spawn(move || {
        let mut seen = HashMap::new();
        while game.strong_count() > 0 {
            scan(&mut seen, &sender);
            std::thread::sleep(SCAN_EVERY);
        }
    });
}

fn listen(app: &mut App) -> (mpsc::Sender<Report>, Weak<Mutex<mpsc::Receiver<Report>>>) {
    let (sender, receiver) = mpsc::channel();
    let reports = Arc::new(Mutex::new(receiver));
    let game = Arc::downgrade(&reports);
    app.insert_resource(Reports(reports)).add_systems(PreUpdate, forward.before(InputSystems));
    (sender, game)
}

/// Opens each device once. `seen` has their inodes: one that is plugged in again gets a new one.
/// One that cannot be opened is tried again, since the player's right to it comes a moment later.
fn scan(seen: &mut HashMap<PathBuf, u64>, sender: &mpsc::Sender<Report>) {
    for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(b"event")
            && let Ok(inode) = entry.metadata().map(|file| file.ino())
            && seen.get(&entry.path()) != Some(&inode)
            && let Ok(device) = Device::open(entry.path())
        {
            seen.insert(entry.path(), inode);
            if device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)) {
                let sender = sender.clone();
                std::thread::spawn(move || read(device, |event| sender.send((inode, event))));
            }
        }
    }
}

/// Ends when the device or the game has gone.
fn read<E>(mut device: Device, report: impl Fn(DeviceEvent) -> Result<(), E>) -> Result<(), E> {
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges = axes.map(|(axis, info)| (axis, (info.minimum(), info.maximum()))).collect();
    let (name, id) = (device.name().unwrap_or_default().to_owned(), device.input_id());
    let layout = Layout { vendor: id.vendor(), ranges };
    report(DeviceEvent::Connected { name, product: id.product(), layout })?;
    loop {
        match device.fetch_events() {
            Ok(events) => events.map(DeviceEvent::Input).try_for_each(&report)?,
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
            Err(_) => return report(DeviceEvent::Disconnected),
        }
    }
}

fn forward(
    mut commands: Commands,
    reports: Res<Reports>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut pads: Local<HashMap<u64, (Entity, Layout)>>,
) {
    let Ok(reports) = reports.0.lock() else { return };
    for (device, event) in reports.try_iter() {
        let change = match event {
            DeviceEvent::Connected { name, product, layout } => {
                let (vendor_id, product_id) = (Some(layout.vendor), Some(product));
                let pad = commands.spawn_empty().id();
                pads.insert(device, (pad, layout));
                Some((pad, GamepadConnection::Connected { name, vendor_id, product_id }))
            }
            DeviceEvent::Input(input) => {
                let pad = pads.get(&device).into_iter();
                events.write_batch(pad.flat_map(|(pad, layout)| layout.translate(*pad, input)));
                None
            }
            DeviceEvent::Disconnected => {
                pads.remove(&device).map(|(pad, _)| (pad, GamepadConnection::Disconnected))
            }
        };
        if let Some((pad, connection)) = change {
            let change = GamepadConnectionEvent::new(pad, connection);
            events.write(change.clone().into());
            connections.write(change);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_one_of_bevys_gamepads_while_it_is_plugged_in() {
        let mut app = App::new();
        let (sender, _) = listen(app.add_plugins(bevy::input::InputPlugin));
        let mut after = |events: Vec<DeviceEvent>| {
            events.into_iter().try_for_each(|event| sender.send((7, event))).unwrap();
            app.update();
            let mut pads = app.world_mut().query::<&Gamepad>();
            pads.iter(app.world()).map(|pad| pad.pressed(GamepadButton::South)).collect::<Vec<_>>()
        };
        let plugged = || DeviceEvent::Connected {
            name: "Pad".to_owned(),
            product: 1,
            layout: Layout { vendor: 1, ranges: HashMap::new() },
        };
        let press = DeviceEvent::Input(InputEvent::new(1, KeyCode::BTN_SOUTH.0, 1));
        assert_eq!(after(vec![plugged(), press]), [true]);
        assert!(after(vec![DeviceEvent::Disconnected]).is_empty());
        assert_eq!(after(vec![plugged()]), [false]);
    }
}
