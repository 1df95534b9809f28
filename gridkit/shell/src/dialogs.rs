//! Screens and dialogs as states, and the dialogs that every game has.

use std::any::TypeId;
use std::collections::VecDeque;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::Key;
use gridkit::{Phrase, phrase};

use crate::context::GameContext;
use crate::page::{Interface, Page};
use crate::ui::{self, Choice, EguiPrimaryContextPass, Gui};

pub(crate) fn plugin(app: &mut App) {
    let warning = |warning: Res<QuitWarning>| warning.0.clone();
    let quit = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    app.init_state::<OpenDialog>()
        .init_resource::<Alerts>()
        .init_resource::<ModalCount>()
        .init_resource::<QuitWarning>()
        .add_systems(EguiPrimaryContextPass, open_dialogs.in_set(Interface::Overlays))
        .add_dialog(OpenDialog::Alert, show_alert)
        .add_dialog(OpenDialog::Help, show_help)
        .add_question(OpenDialog::Quit, warning, quit);
}

/// Which of the shell's dialogs is open. It hides any dialog of the game's until it closes.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpenDialog {
    /// None of them.
    #[default]
    None,
    /// The first of the [`Alerts`].
    Alert,
    /// How to play.
    Help,
    /// The settings.
    Settings,
    /// The [`QuitWarning`].
    Quit,
}

/// Messages that the player must dismiss, one after the other.
#[derive(Resource, Default)]
pub struct Alerts(VecDeque<(Phrase, Phrase)>);

impl Alerts {
    /// Shows a message under a heading, unless the same is waiting already.
    pub fn push(&mut self, heading: impl Into<Phrase>, message: impl Into<Phrase>) {
        let alert = (heading.into(), message.into());
        if !self.0.contains(&alert) {
            self.0.push_back(alert);
        }
    }

    /// The value, or else `None` and an alert with the error.
    pub fn check<T>(
        &mut self,
        heading: impl Into<Phrase>,
        result: Result<T, impl Into<Phrase>>,
    ) -> Option<T> {
        result.map_err(|error| self.push(heading, error)).ok()
    }
}

/// Counts the open dialogs, the game's too.
#[derive(Resource, Default)]
pub struct ModalCount(u8);

impl ModalCount {
    /// Whether a dialog covers the game, which should then wait if it can.
    pub fn is_any_open(&self) -> bool {
        self.0 > 0
    }
}

/// What to ask before something that cannot be undone.
#[derive(Clone, Debug)]
pub struct Question(Phrase, Phrase, Phrase);

impl Question {
    /// `yes` is the label of the button that goes ahead.
    pub fn new(
        heading: impl Into<Phrase>,
        consequence: impl Into<Phrase>,
        yes: impl Into<Phrase>,
    ) -> Self {
        Self(heading.into(), consequence.into(), yes.into())
    }
}

/// What to ask before quitting, if anything. A game sets it on entering [`OpenDialog::Quit`].
#[derive(Resource, Default)]
pub struct QuitWarning(pub Option<Question>);

/// Adds screens and dialogs to an app. Each is shown while its state holds. A dialog closes by going
/// back to the default of its state's type.
pub trait ShellApp {
    /// Adds a screen.
    fn add_screen<M>(
        &mut self,
        state: impl States,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Adds a dialog. `show` returns whether the player has closed it.
    fn add_dialog<S: FreelyMutableState + Default, M>(
        &mut self,
        state: S,
        show: impl IntoSystem<(), bool, M>,
    ) -> &mut Self;

    /// Adds a dialog that asks, and runs `go_ahead` on a yes. If `ask` has no question, that is a yes.
    fn add_question<S: FreelyMutableState + Default, M, N>(
        &mut self,
        state: S,
        ask: impl IntoSystem<(), Option<Question>, M>,
        go_ahead: impl IntoSystem<(), (), N> + 'static,
    ) -> &mut Self;
}

impl ShellApp for App {
    fn add_screen<M>(
        &mut self,
        state: impl States,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            show.run_if(in_state(state)).in_set(Interface::Screen),
        )
    }

    fn add_dialog<S: FreelyMutableState + Default, M>(
        &mut self,
        state: S,
        show: impl IntoSystem<(), bool, M>,
    ) -> &mut Self {
        let is_the_shells = TypeId::of::<S>() == TypeId::of::<OpenDialog>();
        // egui may draw a frame twice, and a dialog that has been answered must not act again.
        let is_shown = move |open: Res<State<OpenDialog>>, next: Res<NextState<S>>| {
            (is_the_shells || *open == OpenDialog::None) && matches!(*next, NextState::Unchanged)
        };
        let close = |In(is_closed): In<bool>, mut next: ResMut<NextState<S>>| {
            if is_closed && matches!(*next, NextState::Unchanged) {
                next.set(S::default());
            }
        };
        let show = show.pipe(close).run_if(in_state(state.clone()).and_then(is_shown));
        self.add_systems(EguiPrimaryContextPass, show.in_set(Interface::Dialogs))
            .add_systems(OnEnter(state.clone()), |mut count: ResMut<ModalCount>| count.0 += 1)
            .add_systems(OnExit(state), |mut count: ResMut<ModalCount>| count.0 -= 1)
    }

    fn add_question<S: FreelyMutableState + Default, M, N>(
        &mut self,
        state: S,
        ask: impl IntoSystem<(), Option<Question>, M>,
        go_ahead: impl IntoSystem<(), (), N> + 'static,
    ) -> &mut Self {
        let go_ahead = self.register_system(go_ahead);
        let show =
            move |In(question): In<Option<Question>>, mut gui: Gui, mut commands: Commands| {
                let answer =
                    question.map_or(Some(Choice::Yes), |Question(heading, consequence, yes)| {
                        ui::confirm(&gui.ctx(), heading, consequence, yes)
                    });
                if answer == Some(Choice::Yes) {
                    commands.run_system(go_ahead);
                }
                answer.is_some()
            };
        self.add_dialog(state, ask.pipe(show))
    }
}

fn open_dialogs(
    mut gui: Gui,
    (open, mut next): (Res<State<OpenDialog>>, ResMut<NextState<OpenDialog>>),
    (alerts, page): (Res<Alerts>, Res<State<Page>>),
    mut closing: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    let (ctx, is_closing) = (gui.ctx(), closing.read().count() > 0);
    match open.get() {
        // Closing the window a second time answers the question.
        OpenDialog::Quit if is_closing => _ = exit.write(AppExit::Success),
        _ if is_closing => next.set(OpenDialog::Quit),
        OpenDialog::None if !alerts.0.is_empty() => next.set(OpenDialog::Alert),
        OpenDialog::None if *page == Page::Game && ui::take_key(&ctx, Key::F1) => {
            next.set(OpenDialog::Help);
        }
        OpenDialog::None | OpenDialog::Help if ui::take_key(&ctx, Key::F10) => {
            next.set(OpenDialog::Settings);
        }
        _ => {}
    }
}

fn show_alert(mut gui: Gui, mut alerts: ResMut<Alerts>) -> bool {
    alerts
        .0
        .pop_front_if(|(heading, message)| ui::alert(&gui.ctx(), &*heading, &*message))
        .is_some()
}

fn show_help(mut gui: Gui, context: Res<GameContext>) -> bool {
    ui::dialog(&gui.ctx(), phrase!("shell-how-to-play"), 880.0, |ui| {
        (context.help)(ui);
        ui::close_button(ui, Key::F1)
    })
}
