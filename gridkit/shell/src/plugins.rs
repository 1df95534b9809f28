//! Putting the shell together.

use std::path::PathBuf;
use std::sync::Mutex;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use gridkit::content::Content;
use gridkit::phrase;
use gridkit::text::Report;
use gridkit_host::{
    Check, CommonArgs, Failure, Finding, GameInfo, Loaded, Loader, Translator, print_report,
};

use crate::content::{self, LoadedContent, Parts, load_media};
use crate::window::{BasePlugin, open_window};
use crate::{
    Art, GameContext, Language, Toasts, context, dialogs, exit, frame_rate, gamepad, language,
    mods, notices, page, settings, sound,
};

/// What a game tells the shell. `T` is its content, ready to play with.
pub struct Shell<T> {
    /// Its id and its files.
    pub game: GameInfo,
    /// What players call it.
    pub title: &'static str,
    /// The colour of what stands out in its interface.
    pub accent: egui::Color32,
    /// Reads its content.
    pub load: Load<T>,
    /// The keys that the settings offer to change, each with the message that says what it does.
    pub keys: &'static [(Key, &'static str)],
    /// Fills the dialog "How to play".
    pub help: fn(&mut egui::Ui),
    /// A folder that is read as if a last mod had its files, and their place in that mod.
    pub extra_files: Option<(PathBuf, &'static str)>,
}

/// Reports what is faulty, and gives `None` if that leaves no game.
pub type Load<T> = fn(&Content, &Art, &mut Report) -> Option<T>;

impl<T: Send + Sync + 'static> Shell<T> {
    /// Opens a window with the shell and the game's plugin in it, and runs it to its end.
    ///
    /// # Errors
    /// If a `--mod` is missing, there is no display, or the graphics device fails.
    pub fn run(&self, common: &CommonArgs, game: impl Plugin) -> Result<(), Failure> {
        gridkit_host::log_to_stderr("error,renet=off,renetcode=off,pulseaudio=off");
        let (shell, mut app) = (self.plugins(common)?, open_window(self.title, false)?);
        app.add_plugins((shell, game));
        #[cfg(any(target_os = "linux", windows, target_os = "macos"))]
        app.add_plugins((sound::speaker_plugin, gamepad::devices_plugin));
        exit::run(app)
    }

    /// Reads the content. If mods leave no game, it goes on without them.
    ///
    /// # Errors
    /// If a `--mod` is missing, or `--lang` names no language.
    pub fn plugins(&self, common: &CommonArgs) -> Result<ShellPlugins, Failure> {
        let Self { game, title, load, keys, help, .. } = *self;
        let load = move |files: &Content, report: &mut Report| -> Option<Parts<T>> {
            let (art, sounds, languages) = load_media(files, &game, report);
            Some((
                LoadedContent { value: load(files, &art, report)?, files: files.clone() },
                art,
                sounds,
                languages,
            ))
        };
        let (folder, place) = self.extra_files.clone().unzip();
        let mut loader = Loader::new(game, common, load)?
            .with_files(folder.as_deref(), place.unwrap_or_default());
        let Loaded { value, content, report, mods, .. } = loader.read();
        print_report(&report);
        let unmodded = || load(&Content::new([(game.built_in)()]), &mut Report::new());
        let (accepted, art, sounds, languages) =
            value.or_else(unmodded).ok_or_else(Failure::reported)?;
        if let Some(code) = common.language().filter(|code| languages.find([code]).is_none()) {
            let known: Vec<_> = languages.all().map(Translator::code).collect();
            return Err(Failure::new(format!(
                "there is no language `{code}`: choose from {}",
                known.join(", ")
            )));
        }
        let language = Language::new(languages, common.language().map(str::to_owned));

        let ((copy, lock), mut toasts) =
            (context::claim(&common.data_dir().join(game.id)), Toasts::default());
        if copy > 1 {
            toasts.push(phrase!("shell-open-twice", game = title));
        }
        let context =
            GameContext { game, title, common: common.clone(), copy, keys, help, _lock: lock };
        let insert = move |app: &mut App| {
            app.insert_resource(accepted).insert_resource(art).insert_resource(sounds);
            app.insert_resource(context).insert_resource(toasts).insert_resource(language);
            content::watch(app, loader, content::ContentFiles::new(content, report, mods));
        };
        Ok(ShellPlugins(
            InsertResources(Mutex::new(Some(Box::new(insert)))),
            BasePlugin { accent: self.accent },
        ))
    }
}

/// For a game whose `check` has no figures to report: it reads the content as the window does.
impl<T> Check for Shell<T> {
    fn content(&self, name: &str, content: &Content, _: bool, mut report: Report) -> Vec<Finding> {
        let art = content::load_art(content, &self.game, &mut report);
        (self.load)(content, &art, &mut report);
        vec![Finding { summary: Some("no errors".to_owned()), ..Finding::new(name, report) }]
    }
}

/// Art and theme, hot reload, dialogs, the Mods screen, settings, sound and gamepads.
/// [`Shell::plugins`] makes them. They also work without a window.
pub struct ShellPlugins(InsertResources, BasePlugin);

impl PluginGroup for ShellPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(self.0)
            .add(self.1)
            .add(page::plugin)
            .add(dialogs::plugin)
            .add(mods::plugin)
            .add(crate::mod_drops::plugin)
            .add(notices::plugin)
            .add(frame_rate::plugin)
            .add(gamepad::plugin)
            .add(settings::plugin)
            .add(language::plugin)
            .add(sound::plugin)
            .add(run_on_one_thread)
    }
}

/// A grid game's systems are so short that handing them to other threads takes longer than running them.
fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

type Insert = Box<dyn FnOnce(&mut App) + Send>;

/// A plugin is built through a shared reference, and what was loaded cannot be copied.
struct InsertResources(Mutex<Option<Insert>>);

impl Plugin for InsertResources {
    fn build(&self, app: &mut App) {
        if let Some(insert) = self.0.lock().ok().and_then(|mut insert| insert.take()) {
            insert(app);
        }
    }
}
