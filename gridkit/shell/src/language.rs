//! Which language the window is in.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPreUpdateSet, egui};
use gridkit_host::{Languages, Settings, Translator};

use crate::UserData;

pub(crate) fn plugin(app: &mut App) {
    let choose = choose.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, choose);
}

/// The player's language. It changes with the settings, and when the content is reloaded.
#[derive(Resource, Deref)]
pub struct Language {
    #[deref]
    current: Translator,
    /// Every language of the content.
    pub all: Languages,
    /// The code of `--lang`, which holds until the player chooses in the settings.
    pub(crate) given: Option<String>,
}

impl Language {
    pub(crate) fn new(all: Languages, given: Option<String>) -> Self {
        Self { current: all.english().clone(), all, given }
    }

    /// The language that the player has asked for, if there is one of that code.
    pub(crate) fn chosen(&self, settings: &Settings) -> Option<&Translator> {
        self.all.find(self.given.as_ref().or(settings.language.as_ref()))
    }
}

fn choose(
    mut language: ResMut<Language>,
    settings: Res<UserData<Settings>>,
    mut contexts: Query<&mut EguiContext>,
) {
    if language.is_changed() || settings.is_changed() {
        let wanted = language.chosen(&settings).unwrap_or_else(|| language.all.of_the_system());
        if *wanted != language.current {
            language.current = wanted.clone();
        }
    }
    for mut context in &mut contexts {
        let current = language.current.clone();
        context.get_mut().data_mut(|data| data.insert_temp(egui::Id::NULL, current));
    }
}
