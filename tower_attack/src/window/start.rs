//! Starting and leaving sieges, and following the level as its file changes.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::text::Report;
use gridkit_editor::TryOut;
use gridkit_shell::prelude::*;
use gridkit_shell::{BeginMatch, Restyle};
use tower_attack_rules::format::{self, Loaded};
use tower_attack_rules::versus::Versus;
use tower_attack_rules::{Catalog, Game, Level, Side};

use super::progress::InCampaign;
use super::screen::Screen;
use crate::autosaver::Autosaver;
use crate::files;
use crate::progress::Progress;
use crate::saves::SaveFolder;

pub fn plugin(app: &mut App) {
    let starting = (
        open_dropped_files.run_if(
            in_state(Page::Game)
                .and_then(not(resource_exists::<super::versus::Session>))
                .and_then(not(resource_exists::<Current<Versus>>)),
        ),
        take_requests,
        try_out,
    );
    app.add_message::<SiegeRequest>()
        .add_systems(
            PreUpdate,
            (starting, follow_level).chain().before(super::computer::Turns).before(SourceSystems),
        )
        .add_systems(
            OnExit(Screen::Play),
            (systems::remove::<Origin>, systems::remove::<InCampaign>),
        );
}

#[derive(Message, Clone)]
pub enum SiegeRequest {
    Start(Arc<Level>),
    /// A file, or the name of a level.
    Open(PathBuf),
    Retry,
    Leave,
}

/// Where the siege that is being played came from. A replay has none.
#[derive(Resource, Default)]
pub struct Origin {
    /// The level's own file, if it is outside the content.
    file: Option<PathBuf>,
    pub is_editor: bool,
    /// The level as it would be if it were started now, if that plays differently.
    pub newer: Option<Arc<Level>>,
}

#[derive(SystemParam)]
struct Starter<'w, 's> {
    commands: Commands<'w, 's>,
    catalog: Res<'w, LoadedContent<Catalog>>,
    context: Res<'w, GameContext>,
    progress: Res<'w, UserData<Progress>>,
    saves: Res<'w, SaveFolder>,
}

impl Starter<'_, '_> {
    fn start(&mut self, loaded: Loaded, origin: Origin) {
        let side = match &loaded {
            Loaded::Level(level) if !origin.is_editor => self.progress.side_on(level),
            _ => Side::Attacker,
        };
        self.begin(
            loaded.open(self.progress.difficulty, self.context.common.given_seed(), side),
            origin,
        );
    }

    fn begin(&mut self, game: Game, origin: Origin) {
        self.commands.remove_resource::<InCampaign>();
        if !origin.is_editor {
            if crate::progress::counts(&self.catalog, game.level(), origin.file.is_some()) {
                self.commands.insert_resource(InCampaign);
            }
            self.commands.insert_resource(Autosaver::new(self.saves.clone(), game.clone()));
        }
        self.commands.insert_resource(origin);
        self.commands.trigger(BeginMatch(game));
    }
}

fn take_requests(
    mut requests: MessageReader<SiegeRequest>,
    mut starter: Starter,
    (game, origin): (Option<Res<Current<Game>>>, Option<Res<Origin>>),
    mut autosaver: Option<ResMut<Autosaver>>,
    (mut alerts, mut next): (ResMut<Alerts>, ResMut<NextState<Screen>>),
) {
    let Some(request) = requests.read().last() else { return };
    // Whatever ends a siege saves it first, so that one key never loses anything.
    let saved = autosaver.as_mut().map_or(Ok(()), |autosaver| autosaver.save_if_unfinished());
    let is_saved = alerts.check(phrase!("tower-autosave-failed"), saved).is_some();
    match request {
        SiegeRequest::Start(level) => {
            starter.start(Loaded::Level(Arc::clone(level)), Origin::default());
        }
        SiegeRequest::Retry => {
            let Some((game, origin)) = game.zip(origin) else { return };
            let seed = starter.context.common.given_seed();
            let newer = origin
                .newer
                .clone()
                .map(|level| Loaded::Level(level).open(game.difficulty(), seed, game.side()));
            let origin = Origin { file: origin.file.clone(), newer: None, ..*origin };
            starter.begin(newer.unwrap_or_else(|| game.restart()), origin);
        }
        _ if !is_saved => {}
        SiegeRequest::Leave => next.set(Screen::Title),
        SiegeRequest::Open(path) => {
            let (loaded, report) =
                files::open_by_name(path, &starter.catalog, &starter.context.common);
            if !report.is_empty() {
                alerts.push(
                    if loaded.is_some() {
                        phrase!("tower-file-warnings")
                    } else {
                        phrase!("tower-cannot-open")
                    },
                    report,
                );
            }
            let Some(loaded) = loaded else { return };
            let file = (matches!(loaded, Loaded::Level(_)) && path.is_file()).then(|| path.clone());
            starter.start(loaded, Origin { file, ..default() });
        }
    }
}

fn try_out(mut levels: MessageReader<TryOut>, mut starter: Starter) {
    let read = |level: &TryOut| format::read(&level.name, &level.source, &starter.catalog).0;
    if let Some(loaded) = levels.read().last().and_then(read) {
        starter.start(loaded, Origin { is_editor: true, ..default() });
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    game: Option<Res<Current<Game>>>,
    mut requests: MessageWriter<SiegeRequest>,
) {
    for drop in drops.read().filter(|_| game.as_ref().is_none_or(|game| game.takes_requests())) {
        requests.write_batch(
            gridkit_shell::dropped_file(drop).map(|path| SiegeRequest::Open(path.to_owned())),
        );
    }
}

/// Takes the looks of the level's newest version at once, and keeps its rules for a restart. A file
/// outside any mod has no watcher, so its time is looked at.
fn follow_level(
    mut commands: Commands,
    (game, If(mut origin)): (If<Res<Current<Game>>>, If<ResMut<Origin>>),
    (catalog, mut toasts): (Res<LoadedContent<Catalog>>, ResMut<Toasts>),
    mut seen: Local<Option<SystemTime>>,
) {
    let modified = origin.file.as_deref().and_then(files::modified);
    let is_touched = std::mem::replace(&mut *seen, modified) != modified;
    if origin.is_editor || !(is_touched || origin.is_changed() || catalog.is_changed()) {
        return;
    }
    match newest(&origin, &catalog, game.level()) {
        Ok(None) => origin.newer = None,
        Ok(Some(level)) => {
            let mut restyled = game.clone();
            restyled.restyle(&level);
            origin.newer = (*restyled.level() != level).then(|| Arc::clone(&level));
            commands.trigger(Restyle(Box::new(move |game: &mut Game| game.restyle(&level))));
        }
        Err(report) => toasts.extend(report.faults().first().map(|fault| {
            let (file, words) = (fault.file(), fault.message());
            match fault.position() {
                Some((line, _)) => {
                    phrase!("tower-fault-at-line", file = file, line = line, fault = words)
                }
                None => phrase!("tower-fault-in-file", file = file, fault = words),
            }
        })),
    }
}

/// The level as it would be if it were started now, if it can be found.
fn newest(origin: &Origin, catalog: &Catalog, level: &Level) -> Result<Option<Arc<Level>>, Report> {
    let skirmish =
        || level.name.starts_with("skirmish").then(|| Arc::new(catalog.skirmish(level.seed)));
    match origin.file.as_ref().map(|path| files::open(path, catalog)) {
        None => {
            let named = catalog.levels().iter().find(|other| other.name == level.name);
            let endless = || level.is_endless().then(|| catalog.endless())?.map(Arc::new);
            Ok(named
                .cloned()
                .or_else(skirmish)
                .or_else(endless)
                .filter(|other| other.name == level.name))
        }
        Some((Some(Loaded::Level(level)), _)) => Ok(Some(level)),
        Some((_, report)) => Err(report),
    }
}
