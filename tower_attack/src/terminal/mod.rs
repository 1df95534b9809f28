//! `tower_attack terminal`: sieges in a console, by single keys. The rules, saves and progress are the window's.

mod app;
mod map;
mod menu;
mod siege;
mod view;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use gridkit::text::Report;
use gridkit_host::{
    CommonArgs, Failure, Languages, Persistent, Settings, StopSignal, Translator, print_report,
};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event;
use tower_attack_rules::Catalog;

use crate::files;
use app::App;

const FRAME: Duration = Duration::from_millis(33);

#[derive(clap::Args)]
pub struct Args {
    /// Start on this level, map or save, and not in the menu
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let mut report = Report::new();
    let content = common.content(&crate::GAME, &mut report)?;
    let (catalog, languages) = (
        Catalog::load(&content, &mut report),
        Languages::load(&content, crate::GAME.id, &mut report),
    );
    print_report(&report);
    let catalog = catalog.ok_or_else(Failure::reported)?;
    let mut app = App::new(&catalog, common);
    if let Some(name) = &args.file {
        let (loaded, report) = files::open_by_name(name, &catalog, common);
        print_report(&report);
        app.start(loaded.ok_or_else(Failure::reported)?, name.is_file());
    }
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Failure::new(
            "this is not a terminal: for scripts there are `simulate` and `console`",
        ));
    }
    let settings = Persistent::<Settings>::load(common.data_dir().join("settings.ron")).0;
    let code = common.language().map(str::to_owned).or(settings.get().language.clone());
    let language = languages.find(code.as_ref()).unwrap_or_else(|| languages.of_the_system());
    let stop = StopSignal::catch()?;
    // It also restores the terminal on a panic. Dropping it would panic if the terminal has closed.
    let played = ratatui::try_init().map(ManuallyDrop::new).and_then(|mut terminal| {
        let played = play(&mut terminal, &mut app, language, &stop);
        played.and(terminal.show_cursor())
    });
    let restored = ratatui::try_restore();
    app.leave_siege().map_err(|problem| {
        Failure::new(format!("the siege is not saved: {}", files::in_english(&problem)))
    })?;
    Ok(played.and(restored)?)
}

fn play(
    terminal: &mut DefaultTerminal,
    app: &mut App,
    language: &Translator,
    stop: &StopSignal,
) -> io::Result<()> {
    // On a thread, since reading never returns once the terminal has closed.
    let (sender, events) = mpsc::channel();
    std::thread::spawn(
        move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
    );
    let mut last = Instant::now();
    while !app.is_done && !stop.is_raised() {
        terminal.draw(|frame| view::draw(frame, app, language))?;
        app.advance(std::mem::replace(&mut last, Instant::now()).elapsed());
        match events.recv_timeout(FRAME) {
            Ok(event) => event.as_key_press_event().into_iter().for_each(|key| app.press(key)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}
