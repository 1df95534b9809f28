//! A replay, shown as its first player saw the match.

use bevy::prelude::*;
use card_rts_rules::Match;
use card_rts_server::Rerun;
use gridkit_bevy::replay::{Advancing, Viewer};
use gridkit_bevy::shell::Page;

use super::Screen;
use super::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow.after(Advancing)).add_systems(
        OnEnter(Page::Replays),
        |mut next: ResMut<NextState<Screen>>| {
            next.set(Screen::Title);
        },
    );
}

fn follow(
    mut commands: Commands,
    mut viewer: If<ResMut<Viewer<Match>>>,
    session: Option<ResMut<Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut shown: Local<Option<(u32, Rerun)>>,
) {
    shown.take_if(|_| session.is_none());
    let (cuts, rerun) =
        shown.get_or_insert_with(|| (viewer.cuts(), Rerun::new(viewer.recording(), viewer.game())));
    if std::mem::replace(cuts, viewer.cuts()) != *cuts {
        rerun.cut();
    }
    if let Some(mut session) = session {
        let events = viewer.take_events();
        session.take_match(rerun.show(viewer.game(), events, viewer.rate() == 0));
    } else {
        commands.insert_resource(Session::for_replay(Some(rerun.catalog().clone())));
        next.set(Screen::Battle);
    }
}
