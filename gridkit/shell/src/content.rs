//! The content in use, kept in step with its files.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gridkit::content::Content;
use gridkit::phrase;
use gridkit::text::{Fault, Report, Severity};
use gridkit_host::{GameInfo, Languages, Loaded, Loader, Mod, Watch, print_report};

use crate::language::Language;
use crate::sound::Sounds;
use crate::{Art, Toasts};

/// The last content that left a game to play, as the game's own reader made it. It is replaced in
/// `First` when the files change.
#[derive(Resource, Deref)]
pub struct LoadedContent<T> {
    #[deref]
    pub(crate) value: T,
    /// The files that it was read from.
    pub files: Content,
}

/// The content as it was last read, with its faults and its mods.
#[derive(Resource)]
pub struct ContentFiles {
    /// Its files.
    pub content: Content,
    /// What is wrong with the files on disk.
    pub report: Report,
    /// Every mod, on or off.
    pub mods: Vec<Mod>,
    /// What is shown over the game, until it is mended or dismissed.
    pub(crate) pressing: Vec<Fault>,
}

impl ContentFiles {
    pub(crate) fn new(content: Content, report: Report, mods: Vec<Mod>) -> Self {
        Self { pressing: pressing(&report, &report), content, report, mods }
    }
}

pub(crate) type Parts<T> = (LoadedContent<T>, Art, Sounds, Languages);

#[derive(Resource)]
struct Reloads<T> {
    receiver: Mutex<Receiver<Loaded<Parts<T>>>>,
    _watch: Watch,
}

/// Loads a game's pictures, and checks the sounds and the languages.
pub fn load_art(content: &Content, game: &GameInfo, report: &mut Report) -> Art {
    load_media(content, game, report).0
}

pub(crate) fn load_media(
    content: &Content,
    game: &GameInfo,
    report: &mut Report,
) -> (Art, Sounds, Languages) {
    (
        Art::load_game(content, game, report),
        Sounds(gridkit_host::Sounds::load(content, report)),
        Languages::load(content, game.id, report),
    )
}

/// Keeps the app's content in step with what `loader` finds.
pub(crate) fn watch<T: Send + Sync + 'static>(
    app: &mut App,
    loader: Loader<Parts<T>>,
    first: ContentFiles,
) {
    let (sender, receiver) = mpsc::channel();
    let waker = app.world().get_resource::<EventLoopProxyWrapper>().map(|waker| (**waker).clone());
    let watch = loader.watch(move |loaded| {
        // Either fails only once the window has closed.
        let _ = (
            sender.send(loaded),
            waker.as_ref().map(|waker| waker.send_event(WinitUserEvent::WakeUp)),
        );
    });
    app.insert_resource(first)
        .insert_resource(Reloads { receiver: Mutex::new(receiver), _watch: watch })
        .add_systems(First, take_reloads::<T>);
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

fn take_reloads<T: Send + Sync + 'static>(
    mut reloads: ResMut<Reloads<T>>,
    mut files: ResMut<ContentFiles>,
    (mut art, mut sounds, mut toasts): (ResMut<Art>, ResMut<Sounds>, ResMut<Toasts>),
    (mut loaded, mut language): (ResMut<LoadedContent<T>>, ResMut<Language>),
) {
    let Ok(receiver) = reloads.receiver.get_mut() else { return };
    for Loaded { value, content, report, mods, .. } in receiver.try_iter() {
        if report != files.report {
            print_report(&report);
        }
        *files = ContentFiles { pressing: pressing(&report, &files.report), content, report, mods };
        if let Some((value, new_art, new_sounds, languages)) = value {
            art.replace(new_art);
            *sounds = new_sounds;
            *loaded = value;
            language.all = languages;
            toasts.push(phrase!("shell-reloaded"));
        }
    }
}
