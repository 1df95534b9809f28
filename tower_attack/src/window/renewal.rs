//! Following the content, and the level's own file, as they change.

use std::sync::Arc;
use std::time::SystemTime;

use bevy::prelude::*;
use gridkit::text::Report;
use gridkit_bevy::shell::{Reloaded, Toasts};
use tower_attack_rules::format::Loaded;
use tower_attack_rules::{Catalog, Level};

use super::home::{Home, Origin};
use super::siege::Siege;
use super::{Screen, editor, menu};
use crate::files;

/// The level as it would be if it were started now, if it can be found.
pub fn newest(home: &Home, level: &Level) -> Result<Option<Arc<Level>>, Report> {
    match &home.origin {
        Origin::Content => {
            let named =
                home.catalog.campaign().iter().find(|other| other.name == level.name).cloned();
            let is_skirmish = level.name.starts_with("skirmish");
            Ok(named.or_else(|| {
                is_skirmish
                    .then(|| Arc::new(home.catalog.skirmish(level.seed)))
                    .filter(|other| other.name == level.name)
            }))
        }
        Origin::File(path) => match files::open(path, &home.catalog) {
            (Some(Loaded::Level(level)), _) => Ok(Some(level)),
            (_, report) => Err(report),
        },
        Origin::Editor | Origin::Replay => Ok(None),
    }
}

pub fn take_content(
    mut commands: Commands,
    mut reloads: MessageReader<Reloaded<Catalog>>,
    mut home: ResMut<Home>,
    siege: Option<ResMut<Siege>>,
    screen: Res<State<Screen>>,
) {
    let Some(Reloaded(catalog)) = reloads.read().last() else { return };
    home.catalog = catalog.clone();
    commands.insert_resource(editor::workshop(catalog));
    if let Some(mut siege) = siege
        && let Ok(level) = newest(&home, siege.game.level())
    {
        siege.renew(level);
    }
    if matches!(screen.get(), Screen::Campaign | Screen::NewGame) {
        commands.run_system_cached(menu::renew_levels);
    }
}

/// A file outside any mod has no watcher, so its time is looked at.
pub fn watch_file(
    home: Res<Home>,
    mut siege: If<ResMut<Siege>>,
    mut toasts: ResMut<Toasts>,
    mut seen: Local<Option<SystemTime>>,
) {
    let Origin::File(path) = &home.origin else { return };
    if std::mem::replace(&mut *seen, files::modified(path)) == *seen {
        return;
    }
    match newest(&home, siege.game.level()) {
        Ok(level) => siege.renew(level),
        Err(report) => toasts.extend(report.faults().first().map(|fault| {
            let line =
                fault.position().map(|place| format!(", line {}", place.0)).unwrap_or_default();
            format!("In {}{line}: {}", fault.file(), fault.message())
        })),
    }
}
