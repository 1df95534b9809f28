//! The content in use, kept in step with its files.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gridkit::content::Content;
use gridkit::text::{Fault, Report, Severity};
use gridkit_host::{CommonArgs, Failure, Loaded, Loader, Mod, Watch, built_in, print_report};

use super::{Shell, Toasts};
use crate::Art;
use crate::sound::Sounds;

/// Content that has changed on disk and is sound. Its pictures and sounds are in use already.
#[derive(Message)]
pub struct Reloaded<T>(pub T);

/// Sends [`Reloaded`], in `PreUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reloading;

#[derive(Resource)]
pub(crate) struct Library {
    pub content: Content,
    pub report: Report,
    pub mods: Vec<Mod>,
    /// What is shown over the game, until it is mended or dismissed.
    pub pressing: Vec<Fault>,
}

type Parts<T> = (T, Art, Sounds);

#[derive(Resource)]
struct Readings<T> {
    receiver: Mutex<Receiver<Loaded<Parts<T>>>>,
    _watch: Watch,
}

pub(super) fn open<T: Send + Sync + 'static>(
    shell: &Shell<T>,
    common: &CommonArgs,
) -> Result<(App, T), Failure> {
    let (game, load) = (shell.id, shell.load);
    let load = move |content: &Content, report: &mut Report| {
        let (art, sounds) = super::load_media(content, game, report);
        Some((load(content, &art, report)?, art, sounds))
    };
    let mut loader = Loader::new(common, load)?.with_files(shell.files.0.as_deref(), shell.files.1);
    let Loaded { value, content, report, mods, .. } = loader.read();
    print_report(&report);
    let unmodded = || load(&Content::new([built_in()]), &mut Report::new());
    let (value, art, sounds) = value.or_else(unmodded).ok_or_else(Failure::reported)?;

    let mut app = crate::window(shell.title, shell.accent, art)?;
    let (sender, receiver) = mpsc::channel();
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let watch = loader.watch(move |loaded| {
        // Either fails only once the window has closed.
        let _ = (sender.send(loaded), waker.send_event(WinitUserEvent::WakeUp));
    });
    app.insert_resource(Library { pressing: pressing(&report, &report), content, report, mods })
        .insert_resource(sounds)
        .insert_resource(Readings { receiver: Mutex::new(receiver), _watch: watch })
        .add_message::<Reloaded<T>>()
        .add_systems(PreUpdate, take_readings::<T>.in_set(Reloading));
    Ok((app, value))
}

/// Every error, and then the warnings that are new.
fn pressing(report: &Report, before: &Report) -> Vec<Fault> {
    let is_known = |fault: &Fault| {
        before
            .faults()
            .iter()
            .any(|old| (old.file(), old.message()) == (fault.file(), fault.message()))
    };
    let (errors, warnings): (Vec<_>, Vec<_>) =
        report.faults().iter().partition(|fault| fault.severity() == Severity::Error);
    errors
        .into_iter()
        .chain(warnings.into_iter().filter(|fault| !is_known(fault)))
        .cloned()
        .collect()
}

fn take_readings<T: Send + Sync + 'static>(
    mut readings: ResMut<Readings<T>>,
    mut library: ResMut<Library>,
    (mut art, mut sounds, mut toasts): (ResMut<Art>, ResMut<Sounds>, ResMut<Toasts>),
    mut reloads: MessageWriter<Reloaded<T>>,
) {
    let Ok(receiver) = readings.receiver.get_mut() else { return };
    for Loaded { value, content, report, mods, .. } in receiver.try_iter() {
        if report != library.report {
            print_report(&report);
        }
        *library = Library { pressing: pressing(&report, &library.report), content, report, mods };
        if let Some((value, new_art, new_sounds)) = value {
            art.replace(new_art);
            *sounds = new_sounds;
            reloads.write(Reloaded(value));
            toasts.push("Content reloaded");
        }
    }
}
