//! A replay, shown as its first player saw the match.

use std::sync::Arc;

use bevy::prelude::*;
use card_rts_rules::Match;
use card_rts_server::ReplayView;
use gridkit_shell::prelude::*;
use gridkit_shell::{ReplayPlugin, Viewer, flow};

use super::messages::{GameEvent, Place};
use super::session::Session;

pub fn plugin(app: &mut App) {
    app.add_plugins(ReplayPlugin::<Match>::default())
        .add_observer(begin)
        .add_systems(
            RunFixedMainLoop,
            (follow_language, follow).chain().in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .add_systems(OnExit(Page::Game), systems::remove::<Shown>);
}

#[derive(Resource)]
struct Shown(ReplayView);

fn begin(
    _: On<MatchBegan>,
    mut commands: Commands,
    (viewer, game): (Res<Viewer<Match>>, Res<Current<Match>>),
    shown: Option<ResMut<Shown>>,
) {
    if let Some(mut shown) = shown {
        return shown.0.cut();
    }
    let replay_view = ReplayView::new(viewer.recording(), &game);
    commands.insert_resource(Session::for_replay());
    commands.insert_resource(Shown(replay_view));
    commands.write_message(GameEvent::Opened(Place::Replay));
}

fn follow_language(
    mut shown: If<ResMut<Shown>>,
    mut session: If<ResMut<Session>>,
    language: Res<Language>,
) {
    if language.is_changed() || shown.is_added() {
        let Shown(replay_view) = &mut **shown;
        replay_view.set_language(Translator::clone(&language));
        session.match_catalog = Some(Arc::new(replay_view.catalog().clone()));
    }
}

fn follow(
    (mut shown, mut session): (If<ResMut<Shown>>, If<ResMut<Session>>),
    (viewer, game, speed): (If<Res<Viewer<Match>>>, If<Res<Current<Match>>>, Res<PlaySpeed>),
    (mut happened, mut events): (MessageReader<flow::GameEvent<Match>>, MessageWriter<GameEvent>),
) {
    let happened = happened.read().map(|event| event.0.clone()).collect();
    let view = shown.0.0.show(&game, happened, speed.is_paused || viewer.is_over());
    events.write_batch(session.take_match(view));
}
