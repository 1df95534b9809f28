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
    // The bookmarked maze, or else the campaign's first, or else the smallest.
    let library = content.library();
    let first = library
        .campaigns()
        .iter()
        .flat_map(|campaign| &campaign.mazes)
        .find_map(|name| library.maze(name));
    let Some(usual) = library.maze(&bookmarks.maze).or(first).or(library.mazes().first()) else {
        return;
    };
    title.show(phrase!("maze-tagline"), |ui| {
        if let Some(name) = ui.horizontal(|ui| ui::name_field(ui, &settings.name, 30.0)).inner {
            settings.update(|settings| settings.name = name);
        }
        let (busy, plan) =
            (session.is_some().then_some(phrase!("maze-starting")), || content.plan_for(usual));
        let usual_title = ui.tr(&Label::from_stored(&usual.title));
        let label = phrase!("maze-play", title = usual_title.chars().take(18).collect::<String>());
        let host =
            if hosted.is_some() { phrase!("lobby-back-to-server") } else { phrase!("lobby-host") };
        let button = |ui: &mut egui::Ui, label, key| {
            TitleScreen::button(label, key)
                .min_size(320.0, 40.0)
                .primary(key == Key::Enter)
                .unless(busy.as_ref())
                .show(ui)
        };
        if button(ui, label, Key::Enter) {
            commands.write_message(PlayerRequest::PlayAlone { plan: plan(), at_once: true });
        }
        if first.is_some() && button(ui, phrase!("maze-campaign"), Key::C) {
            commands.set_state(Screen::Campaign);
        }
        if button(ui, phrase!("maze-choose"), Key::M) {
            commands.write_message(PlayerRequest::PlayAlone { plan: plan(), at_once: false });
        }
        if button(ui, host, Key::H) {
            commands.write_message(PlayerRequest::Host(plan()));
        }
        if button(ui, phrase!("lobby-join-lan"), Key::J) {
            commands.set_state(Screen::Servers);
        }
        if let Some(guests) = hosted.map(|hosted| Session::guests(session.as_deref(), &hosted))
            && button(ui, phrase!("lobby-stop-hosting", count = guests), Key::S)
        {
            commands.set_state(Dialog::StopHosting);
        }
    });
}
