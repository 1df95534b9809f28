//! The title, the playing screen, its dialog, and the saved game.

use bevy::prelude::*;
use gridkit::save::Stored;
use gridkit_shell::BeginMatch;
use gridkit_shell::flow::{GameEvent, Request};
use gridkit_shell::prelude::*;
use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::rules::Game;

pub fn plugin(app: &mut App) {
    let has_news = on_message::<GameEvent<Game>>.or_eager(resource_changed::<ModalCount>);
    let play = |_: On<MatchBegan>, mut next: ResMut<NextState<_>>| (*next).set_if_neq(Screen::Play);
    let leave = |mut commands: Commands| commands.set_state(Screen::Title);
    app.add_sub_state::<Screen>()
        .add_sub_state::<Dialog>()
        .add_plugins(UserData::<Save>::plugin("snake/save.ron"))
        .add_observer(play)
        .add_systems(OnEnter(Screen::Title), |mut now: ResMut<Activity>| *now = Activity::Title)
        .add_systems(OnEnter(Screen::Play), |mut now: ResMut<Activity>| *now = Activity::Playing)
        .add_systems(OnExit(Screen::Play), systems::remove::<Current<Game>>)
        .add_systems(Update, save.run_if(has_news))
        .add_screen(Screen::Title, show_title)
        .add_screen(Screen::Play, show_play)
        .add_question(Dialog::Leave, ask_before_leaving, leave);
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum Screen {
    #[default]
    Title,
    Play,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
enum Dialog {
    #[default]
    None,
    Leave,
}

/// The game that Continue opens.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Save(Option<Game>);

impl Stored for Save {
    const KIND: &str = "snake save";
    const VERSION: u32 = 1;
}

fn save(game: If<Res<Current<Game>>>, mut save: ResMut<UserData<Save>>) {
    if game.takes_requests() {
        save.update(|save| save.0 = game.has_won.is_none().then(|| game.clone()));
    }
}

fn show_title(
    mut title: TitleScreen,
    mut commands: Commands,
    (levels, save): (Res<LoadedContent<Vec<Level>>>, Res<UserData<Save>>),
    context: Res<GameContext>,
) {
    title.show("Eat apples. Mind your tail.", |ui| {
        if let Some(game) = &save.0
            && TitleScreen::button("Continue", Key::Enter).primary(true).show(ui)
        {
            commands.trigger(BeginMatch(game.clone()));
        }
        for (level, key) in levels.iter().zip(ui::DIGITS) {
            if TitleScreen::button(&level.title, key).show(ui) {
                commands.trigger(BeginMatch(Game::new(level.clone(), context.common.seed())));
            }
        }
    });
}

fn show_play(
    mut gui: Gui,
    mut commands: Commands,
    game: If<Res<Current<Game>>>,
    mut view: ResMut<BoardView>,
) {
    let mut screen = gui.screen();
    egui::Panel::top("score").frame(ui::panel()).show(&mut screen, |ui| {
        ui.horizontal(|ui| {
            ui.set_height(34.0);
            let score = format!("{} / {}", game.eaten(), game.level.apples);
            ui::figure(ui, "art/apple", score, "Apples");
            ui.label(ui.tr(game.describe().map_or("The arrow keys steer.".into(), |over| over.1)));
            if game.takes_requests() && KeyButton::new("Leave", Key::Escape).show(ui) {
                commands.set_state(Dialog::Leave);
            }
        });
    });
    view.show(&mut screen);
    PadKeys { arrows: Some("Steer"), buttons: &[] }.apply(screen.ctx());
    for (_, dir) in ui::ARROWS.into_iter().filter(|arrow| ui::pressed(&screen, arrow.0)) {
        commands.write_message(Request::<Game>(dir));
    }
}

fn ask_before_leaving(game: Res<Current<Game>>) -> Option<Question> {
    let question = Question::new("Leave?", "Continue takes you back here.", "Leave");
    game.has_won.is_none().then_some(question)
}
