//! The terminal's screens: a list, or a siege with its figures above and its map below.

use gridkit::text::plain_line;
use gridkit::{Phrase, Simulation, phrase};
use gridkit_host::Translator;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{List, ListState};
use tower_attack_rules::{DisplayInfo, Side};

use super::app::App;
use super::map;
use super::menu::{Choice, Page};
use super::siege::Siege;
use crate::tool::{Tool, buy_keys};
use crate::window::describe;

/// More waves than this scroll.
const MAX_WAVES_SHOWN: usize = 4;

/// Turns phrases into lines of one width.
struct Writer<'a> {
    language: &'a Translator,
    width: usize,
}

impl Writer<'_> {
    /// Names come from mods and files, so nothing in them may reach the terminal as a command.
    fn span(&self, phrase: impl Into<Phrase>) -> Span<'static> {
        plain_line(&self.language.format(&phrase.into())).unwrap_or_default().into()
    }

    fn key(&self, key: impl ToString, label: impl Into<Phrase>) -> Line<'static> {
        Line::from(vec![
            key.to_string().to_lowercase().yellow().bold(),
            " ".into(),
            self.span(label),
        ])
    }

    /// As many pieces on each line as fit.
    fn flow(
        &self,
        pieces: impl IntoIterator<Item = Line<'static>>,
        gap: &'static str,
    ) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> = Vec::new();
        for piece in pieces {
            match lines
                .last_mut()
                .filter(|line| line.width() + gap.len() + piece.width() <= self.width)
            {
                Some(line) => line.extend([gap.into()].into_iter().chain(piece.spans)),
                None => lines.push(piece),
            }
        }
        lines
    }

    fn paragraph(&self, phrase: impl Into<Phrase>) -> Vec<Line<'static>> {
        self.flow(self.span(phrase).content.split(' ').map(|word| word.to_owned().into()), " ")
    }

    fn keys<const N: usize>(&self, keys: [(&str, Phrase); N]) -> Vec<Line<'static>> {
        keys.into_iter().map(|(key, label)| self.key(key, label)).collect()
    }
}

pub fn draw(frame: &mut Frame, app: &App, language: &Translator) {
    let writer = Writer { language, width: frame.area().width.into() };
    let (head, note, keys) = match &app.siege {
        Some(siege) => {
            (siege_head(&writer, app, siege), siege_note(siege), siege_keys(&writer, siege))
        }
        None => menu_parts(&writer, app),
    };
    let note = app
        .message
        .clone()
        .or(app.would_replace().then(|| phrase!("tower-save-exists")))
        .or(note.filter(|_| app.typed.is_none()));
    let mut foot: Vec<Line> =
        note.into_iter().flat_map(|note| writer.paragraph(note)).map(Stylize::cyan).collect();
    foot.extend(app.typed.iter().map(|name| {
        Line::from(vec![
            writer.span(phrase!("tower-terminal-name")),
            format!(" {name}").bold(),
            " ".reversed(),
        ])
    }));
    let keys = if app.typed.is_some() {
        writer.keys([("enter", phrase!("tower-save")), ("esc", phrase!("tower-cancel"))])
    } else {
        keys
    };
    foot.extend(writer.flow(keys, "  "));
    let height = |lines: &[Line]| Constraint::Length(lines.len().try_into().unwrap_or(u16::MAX));
    let [top, middle, bottom] =
        Layout::vertical([height(&head), Constraint::Fill(1), height(&foot)]).areas(frame.area());
    frame.render_widget(Text::from(head), top);
    frame.render_widget(Text::from(foot), bottom);
    if let Some(siege) = &app.siege {
        return map::draw(frame.buffer_mut(), middle, siege);
    }
    let entries = app.menu.entries.iter().map(|entry| match (&entry.choice, entry.key) {
        (_, Some(key)) => writer.key(key, entry.label.clone()),
        (Choice::Level(level), _) => {
            let stars = app.progress.get().best(level).map_or(0, |best| best.0.min(3));
            Line::from(vec![
                writer.span(entry.label.clone()),
                format!(" {}", "*".repeat(stars.into())).yellow(),
            ])
        }
        _ => writer.span(entry.label.clone()).into(),
    });
    let list = List::new(entries).highlight_symbol("> ").highlight_style(Style::new().bold());
    frame.render_stateful_widget(
        list,
        middle,
        &mut ListState::default().with_selected(Some(app.menu.selected)),
    );
}

/// A menu's heading, a note on its selected entry, and its keys.
fn menu_parts(
    writer: &Writer,
    app: &App,
) -> (Vec<Line<'static>>, Option<Phrase>, Vec<Line<'static>>) {
    let (menu, progress) = (&app.menu, app.progress.get());
    let mut keys = writer.keys([("↑ ↓ enter", phrase!("tower-choose-campaign"))]);
    let (heading, note) =
        match (menu.page, menu.entries.get(menu.selected).map(|entry| &entry.choice)) {
            (Page::Levels, Some(Choice::Level(level))) => {
                let (side, difficulty) = (progress.side_on(level), progress.difficulty);
                keys.extend(match side {
                    Side::Attacker => writer.keys([
                        ("s", phrase!("tower-side-attack")),
                        ("d", phrase!("tower-defender", difficulty = difficulty)),
                    ]),
                    Side::Defender => writer.keys([
                        ("s", phrase!("tower-side-defend")),
                        ("d", phrase!("tower-attacker", difficulty = difficulty)),
                    ]),
                });
                (phrase!("tower-new-game"), Some(describe::goal(level, side)))
            }
            (Page::Saves, chosen) => {
                (phrase!("tower-saves-heading"), chosen.is_none().then(|| phrase!("tower-no-save")))
            }
            _ => (phrase!("tower-tagline"), None),
        };
    if menu.page != Page::Title {
        keys.extend(writer.keys([("esc", phrase!("shell-back")), ("q", phrase!("shell-quit"))]));
    }
    (
        vec![
            Line::from(vec!["Tower Attack  ".yellow().bold(), writer.span(heading)]),
            Line::default(),
        ],
        note,
        keys,
    )
}

fn glyph(info: &DisplayInfo) -> Span<'static> {
    info.glyph.fg(map::colour(info.colour)).bold()
}

/// The figures, the types and the waves.
fn siege_head(writer: &Writer, app: &App, siege: &Siege) -> Vec<Line<'static>> {
    let (game, level, attacks) =
        (&siege.game, siege.game.level(), siege.game.side() == Side::Attacker);
    let gold = writer.span(phrase!(
        "tower-terminal-gold",
        gold = if attacks { game.money() } else { game.budget() }
    ));
    let clock =
        writer.span(phrase!("tower-terminal-clock", tick = game.now().0, speed = siege.speed));
    let mut lines = writer.flow(
        [
            writer.span(level.shown_title()).bold(),
            writer.span(describe::progress(game)).bold(),
            gold.yellow(),
            clock,
        ]
        .map(Line::from),
        "   ",
    );
    let offer = |key: Option<char>, info: Option<&DisplayInfo>, name: Phrase, figure: String| {
        let key = format!("[{}] ", key.unwrap_or(' ').to_ascii_lowercase()).yellow();
        [key]
            .into_iter()
            .chain(info.into_iter().flat_map(|info| [glyph(info), " ".into()]))
            .chain([writer.span(name), figure.into()])
            .collect::<Line>()
    };
    let for_sale = level
        .attackers
        .iter()
        .zip(buy_keys(level, app.catalog))
        .filter(|_| attacks && !game.is_running());
    let attackers = for_sale.enumerate().map(|(kind, (of, key))| {
        let spans = offer(key, Some(&of.info), of.info.shown_name(), format!(" {}", of.price))
            .spans
            .into_iter();
        spans.map(|span| if kind == siege.kind { span.underlined() } else { span }).collect()
    });
    let tools = siege.tools(app.catalog).into_iter().map(|(tool, key)| {
        let info = if let Tool::Tower(kind) = tool { Some(&level.towers[kind].info) } else { None };
        let figure = tool
            .cost(level)
            .map(|cost| format!(" {cost}"))
            .or(tool.charges(game).map(|left| format!(" x{left}")));
        offer(key, info, tool.name(level), figure.unwrap_or_default())
    });
    lines.extend(writer.flow(attackers.chain(tools), "  "));
    if attacks {
        let towers = level.towers.iter().map(|of| {
            Line::from(vec![glyph(&of.info), " ".into(), writer.span(of.info.shown_name()).dim()])
        });
        lines.extend(writer.flow(towers, "  "));
        let waves = game
            .waves()
            .iter()
            .zip(game.entrances())
            .enumerate()
            .skip(siege.wave.saturating_sub(MAX_WAVES_SHOWN - 1));
        let wave = |(index, (queue, entrance)): (
            usize,
            (&std::collections::VecDeque<usize>, &(u8, _)),
        )| {
            let label = writer.span(phrase!("tower-terminal-wave", number = entrance.0));
            let free =
                "·".repeat(usize::from(level.capacity).saturating_sub(queue.len()).min(20)).dim();
            let lead = [if index == siege.wave { label.reversed() } else { label }, " ".into()];
            lead.into_iter()
                .chain(queue.iter().map(|&kind| glyph(&level.attackers[kind].info)))
                .chain([free])
                .collect()
        };
        lines.extend(writer.flow(waves.take(MAX_WAVES_SHOWN).map(wave), "  "));
    } else {
        let attackers = level.attackers.iter().map(|of| {
            Line::from(vec![glyph(&of.info), " ".into(), writer.span(of.info.shown_name()).dim()])
        });
        lines.extend(writer.flow(attackers, "  "));
    }
    lines
}

/// What the player most needs to know now.
fn siege_note(siege: &Siege) -> Option<Phrase> {
    let (game, level) = (&siege.game, siege.game.level());
    Some(match (siege.aiming, &siege.forecast) {
        _ if game.outcome().is_some() => Phrase::join(
            "  ",
            [describe::ending(game), "*".repeat(game.stars().into()).into()]
                .into_iter()
                .chain(describe::reckoning(game)),
        ),
        _ if game.awaits_opponent() => phrase!("tower-computer-plans"),
        (Some((tool, at)), _) => game
            .check(&tool.command(at))
            .map_or_else(Phrase::from, |()| Phrase::join(" ", tool.about(level))),
        _ if game.is_running() => return siege.is_paused.then(|| phrase!("tower-paused")),
        (_, Some(tally)) => Phrase::join(
            " ",
            [describe::forecast(tally)].into_iter().chain(level.attackers[siege.kind].notes()),
        ),
        _ if game.releases() > 0 => Phrase::join(
            ". ",
            [describe::tally(game.tally())]
                .into_iter()
                .chain(describe::killings(game).into_iter().take(1).map(|line| line.1)),
        ),
        _ if level.about.is_empty() || game.side() == Side::Defender => {
            describe::goal(level, game.side())
        }
        _ => Phrase::content(&level.about),
    })
}

fn siege_keys(writer: &Writer, siege: &Siege) -> Vec<Line<'static>> {
    let game = &siege.game;
    let mut keys = match (siege.aiming, game.side()) {
        _ if game.outcome().is_some() => Vec::new(),
        (Some(_), _) => writer.keys([
            ("← ↑ ↓ →", phrase!("tower-pad-aim")),
            ("enter", phrase!("tower-pad-use")),
            ("esc", phrase!("tower-cancel")),
        ]),
        _ if game.is_running() => {
            let pause =
                if siege.is_paused { phrase!("tower-unpause") } else { phrase!("tower-pause") };
            writer.keys([
                ("space", pause),
                (".", phrase!("tower-terminal-step")),
                ("o", phrase!("tower-slower")),
                ("p", phrase!("tower-faster")),
            ])
        }
        (_, Side::Defender) => Vec::new(),
        (_, Side::Attacker) => writer.keys([
            ("space", phrase!("tower-release")),
            ("← → enter", phrase!("tower-terminal-buy")),
            ("e", phrase!("tower-next-entrance")),
            ("backspace", phrase!("tower-sell")),
            ("y", phrase!("tower-repeat")),
        ]),
    };
    keys.extend(
        (game.side() == Side::Defender && game.is_defenders_turn())
            .then(|| writer.key("space", phrase!("tower-done"))),
    );
    keys.extend(writer.keys([
        ("w", phrase!("tower-save")),
        ("r", phrase!("tower-retry")),
        ("m", phrase!("tower-menu")),
        ("q", phrase!("shell-quit")),
    ]));
    keys
}
