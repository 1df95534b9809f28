//! The ways into a match: the computer, hosting, and a server's games.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use gridkit_lobby::{GameList, GamesChoice};
use gridkit_net::Protocol;
use gridkit_shell::prelude::*;
use gridkit_shell::{BrowserChoice, ServerBrowser};
use tower_attack_net::{Request, TowerVersus};
use tower_attack_rules::Catalog;

use super::dialogs::VersusDialog;
use super::servers::HostedServer;
use super::session::{Session, SessionRequest};
use crate::progress::Progress;
use crate::window::screen::Screen;

pub fn plugin(app: &mut App) {
    let search = |mut commands: Commands, progress: Res<UserData<Progress>>| {
        commands.insert_resource(ServerBrowser::new(
            TowerVersus::GAME,
            TowerVersus::VERSION,
            &progress.address,
        ));
    };
    let refresh = || systems::write(SessionRequest::Fetch(Request::Games));
    let is_due = on_real_timer(Duration::from_millis(500));
    app.add_screen(Screen::Versus, show_menu)
        .add_systems(OnEnter(Screen::Servers), search)
        .add_systems(OnExit(Screen::Servers), systems::remove::<ServerBrowser>)
        .add_screen(Screen::Servers, show_servers)
        .add_systems(OnEnter(Screen::Games), refresh())
        .add_systems(Update, refresh().run_if(in_state(Screen::Games).and_then(is_due)))
        .add_screen(Screen::Games, show_games);
}

fn show_menu(
    mut title: TitleScreen,
    mut commands: Commands,
    (mut settings, progress): (ResMut<UserData<Settings>>, Res<UserData<Progress>>),
    catalog: Res<LoadedContent<Catalog>>,
    (session, hosted): (Option<Res<Session>>, Option<Res<HostedServer>>),
) {
    let busy = session.is_some().then(|| phrase!("lobby-games-busy"));
    let no_map = (catalog.versus().is_none() || catalog.arenas().is_empty())
        .then(|| phrase!("tower-no-arenas"));
    let cannot_host = busy.clone().or(no_map);
    title.show(phrase!("tower-versus-tagline"), |ui| {
        if let Some(name) = ui.horizontal(|ui| ui::name_field(ui, &settings.name, 30.0)).inner {
            settings.update(|settings| settings.name = name);
        }
        let button = |label, key| {
            TitleScreen::button(label, key).min_size(320.0, 40.0).primary(key == Key::Enter)
        };
        if button(phrase!("tower-play-computer"), Key::Enter).unless(cannot_host.as_ref()).show(ui)
        {
            commands.write_message(SessionRequest::PlayComputer(progress.strength));
        }
        let host =
            if hosted.is_some() { phrase!("lobby-back-to-server") } else { phrase!("lobby-host") };
        if button(host, Key::H).unless(cannot_host.as_ref()).show(ui) {
            commands.write_message(SessionRequest::Host);
        }
        if button(phrase!("lobby-join-lan"), Key::J).unless(busy.as_ref()).show(ui) {
            commands.set_state(Screen::Servers);
        }
        if let Some(guests) = hosted.map(|hosted| Session::guests(session.as_deref(), &hosted))
            && button(phrase!("lobby-stop-hosting", count = guests), Key::S).show(ui)
        {
            commands.set_state(VersusDialog::StopHosting);
        }
        if button(phrase!("shell-back"), Key::Escape).unless(busy.as_ref()).show(ui) {
            commands.set_state(Screen::Title);
        }
    });
}

fn show_servers(
    mut gui: Gui,
    mut commands: Commands,
    mut browser: ResMut<ServerBrowser>,
    mut progress: ResMut<UserData<Progress>>,
) {
    match browser.show(&mut gui.screen(), phrase!("lobby-join-lan"), |_| {}) {
        Some(BrowserChoice::Back) => commands.set_state(Screen::Versus),
        Some(BrowserChoice::Connect(address)) => {
            progress.update(|progress| browser.typed_address().clone_into(&mut progress.address));
            commands.write_message(SessionRequest::Connect(address));
        }
        None => {}
    }
}

fn show_games(
    mut gui: Gui,
    session: If<Res<Session>>,
    mut requests: MessageWriter<SessionRequest>,
    mut selected: Local<usize>,
) {
    let list = GameList::new(
        &session,
        session.games.clone(),
        &session.address,
        session.lan_address.as_deref(),
    );
    let choice = list.show(&mut gui.screen(), &mut selected, |ui, game| {
        ui::icon(ui, "art/gate", 52.0);
        ui::two_lines(
            ui,
            ui.tr_content(&game.listing.title),
            ui.tr(gridkit_lobby::game_state(game)),
        );
    });
    requests.write_batch(choice.map(|choice| match choice {
        GamesChoice::Enter(request) => SessionRequest::Send(request),
        GamesChoice::New => {
            SessionRequest::Send(Request::Create { plan: String::new(), at_once: false })
        }
        GamesChoice::Back => SessionRequest::Disconnect,
    }));
}
