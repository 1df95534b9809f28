//! The title screen.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::ServerContent;
use maze_rules::Label;

use crate::window::bookmarks::Bookmarks;
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{HostedServer, PlayerRequest, Session};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, show_title);
}

fn show_title(
    mut title: TitleScreen,
    mut commands: Commands,
    (mut settings, bookmarks): (ResMut<UserData<Settings>>, Res<UserData<Bookmarks>>),
    content: Res<LoadedContent<ServerContent>>,
    (session, hosted): (Option<Res<Session>>, Option<Res<HostedServer>>),
) {
    // The bookmarked maze, or else the smallest.
    let library = content.library();
    let Some(usual) = library.maze(&bookmarks.maze).or(library.mazes().first()) else { return };
    title.show(phrase!("maze-tagline"), |ui| {
        if let Some(name) = ui.horizontal(|ui| ui::name_field(ui, &settings.name, 30.0)).inner {
            settings.update(|settings| settings.name = name);
        }
        let (busy, maze) =
            (session.is_some().then_some(phrase!("maze-starting")), || usual.name.clone());
        let usual_title = ui.tr(&Label::from_stored(&usual.title));
        let play = phrase!("maze-play", title = usual_title.chars().take(18).collect::<String>());
        let host =
            if hosted.is_some() { phrase!("maze-back-to-server") } else { phrase!("maze-host") };
        for (label, key, request) in [
            (play, Key::Enter, PlayerRequest::PlayAlone { maze: maze(), at_once: true }),
            (
                phrase!("maze-choose"),
                Key::M,
                PlayerRequest::PlayAlone { maze: maze(), at_once: false },
            ),
            (host, Key::H, PlayerRequest::Host { maze: maze() }),
        ] {
            if TitleScreen::button(label, key)
                .primary(key == Key::Enter)
                .unless(busy.as_ref())
                .show(ui)
            {
                commands.write_message(request);
            }
        }
        if TitleScreen::button(phrase!("maze-join-lan"), Key::J).unless(busy.as_ref()).show(ui) {
            commands.set_state(Screen::Servers);
        }
        if let Some(guests) = hosted.map(|hosted| hosted.guests(session.as_deref()))
            && TitleScreen::button(phrase!("maze-stop-hosting", count = guests), Key::S).show(ui)
        {
            commands.set_state(Dialog::StopHosting);
        }
    });
}
