//! Reading a classic file.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use gridkit::text::{Fault, Report, Source, Span, has_extension};
use gridkit::{Grid, Pos};

use super::line::{Words, section, uncommented};
use super::{SHIELD, progress_of, types};
use crate::format::{Drawing, Loaded, place_tower, warn_if_too_poor};
use crate::level::{MAX_CAPACITY, MAX_MONEY, MAX_WAVES};
use crate::{Catalog, Difficulty, Game, Goal, Level, MAX_FIGURE, Tile};

struct Section {
    heading: Span,
    lines: VecDeque<Span>,
    /// Free text may follow the last section.
    is_last: bool,
}

impl Section {
    /// The next line that is neither blank nor a comment.
    fn next(&mut self) -> Option<Span> {
        std::iter::from_fn(|| self.lines.pop_front())
            .find(|line| !uncommented(line.text()).trim().is_empty())
    }

    fn header(&mut self) -> Result<Words, Fault> {
        self.next()
            .map(|line| Words::new(&line))
            .ok_or_else(|| self.heading.error("this section's first line, of numbers, is missing"))
    }
}

/// An attacker's line.
struct Walking {
    kind: usize,
    pos: Pos,
    span: Span,
    wave: usize,
    health: u32,
    counter: u32,
    shield: Option<(u32, bool)>,
}

struct Reader<'a> {
    level: Level,
    is_save: bool,
    releasing: bool,
    queues: Vec<VecDeque<usize>>,
    walking: Vec<Walking>,
    /// The fire counter of each placed tower.
    counters: Vec<u32>,
    report: &'a mut Report,
}

pub(in crate::format) fn read(
    name: &str,
    source: &Source,
    catalog: &Catalog,
    report: &mut Report,
) -> Option<Loaded> {
    let [mut units, mut waves, mut map] = split(source, report)?;
    let blank = catalog.on_map(Grid::filled(gridkit::Size::new(1, 1).ok()?, Tile::Wall));
    let (name, title, none) = (name.to_owned(), name.to_owned(), Vec::new);
    let level = Level {
        name,
        title,
        attackers: none(),
        towers: vec![],
        abilities: vec![],
        stars: None,
        refund_percent: 0,
        income: 0,
        walls_only: true,
        ..blank
    };
    let is_save = has_extension(source.name(), "sav");
    let mut reader = Reader {
        level,
        is_save,
        releasing: false,
        queues: vec![],
        walking: vec![],
        counters: vec![],
        report,
    };

    while let Some(line) = units.next() {
        let read = types::read(&line, &mut reader.level, catalog);
        reader.report.keep(read);
    }
    let (waves_read, map_read) = (reader.waves(&mut waves), reader.map(&mut map));
    let (places, drawing) = (reader.report.keep(waves_read), reader.report.keep(map_read));
    let ((count, money), drawing) = places.zip(drawing)?;
    reader.rest(&mut waves);
    reader.rest(&mut map);
    drawing.vet(&reader.level, reader.report);
    reader.match_waves(&drawing, &count);
    if reader.report.has_errors() { None } else { Some(reader.finish(&money)) }
}

fn split(source: &Source, report: &mut Report) -> Option<[Section; 3]> {
    let (whole, mut sections, mut current) =
        (source.span(), BTreeMap::<char, Section>::new(), None);
    // Not trimmed: a grid row's last tiles may be blanks.
    for line in source.whole_lines() {
        let text = line.text();
        let (has_begun, is_repeat) = (
            !sections.is_empty(),
            section(text).is_some_and(|letter| sections.contains_key(&letter)),
        );
        match (section(text), current.and_then(|letter| sections.get_mut(&letter))) {
            (None, Some(section)) => section.lines.push_back(line),
            (None, None) if uncommented(text).trim().is_empty() || has_begun => {}
            (None, None) => {
                report.push(
                    line.error("expected the section `(U)`")
                        .with_help("this is neither RON, a classic file, nor a sketch"),
                );
                return None;
            }
            (Some(letter), _) if is_repeat => {
                report.push(line.error(format!("the section ({letter}) is given twice")));
                current = None;
            }
            (Some(letter), _) => {
                sections.insert(
                    letter,
                    Section { heading: line, lines: VecDeque::new(), is_last: false },
                );
                current = Some(letter);
            }
        }
    }
    if let Some(last) = current.and_then(|letter| sections.get_mut(&letter)) {
        last.is_last = true;
    }
    let end = whole.slice(source.text().trim_end().len()..usize::MAX).char_at(0);
    let [units, waves, map] = ['U', 'W', 'M'].map(|letter| {
        report.keep(
            sections
                .remove(&letter)
                .ok_or_else(|| end.error(format!("the section ({letter}) is missing"))),
        )
    });
    Some([units?, waves?, map?])
}

impl Reader<'_> {
    fn refuse_in_a_map(&mut self, span: &Span, what: &str) {
        if !self.is_save {
            self.report.push(
                span.error(format!("a map cannot have {what}"))
                    .with_help("a saved game has the extension .sav"),
            );
        }
    }

    /// Returns where the number of waves, and the money, are written.
    fn waves(&mut self, section: &mut Section) -> Result<(Span, Span), Fault> {
        let mut words = section.header()?;
        self.releasing = words.number("releasing", 0..=1)? == 1;
        if self.releasing {
            self.refuse_in_a_map(&words.last, "releasing set");
        }
        self.level.waves = words.number("the number of waves", 1..=MAX_WAVES)?;
        let count = words.last.clone();
        self.level.spawn_speed = words.number("the spawner's speed", 1..=100)?;
        self.level.money = words.number("the money", 0..=MAX_MONEY)?;
        let money = words.last.clone();
        words.finish()?;

        for wave in 0..self.level.waves {
            let line = section
                .next()
                .ok_or_else(|| count.error(format!("the row of wave {} is missing", wave + 1)))?;
            let brackets = line
                .text()
                .trim_start()
                .starts_with('[')
                .then(|| line.text().find('[').zip(line.text().find(']')));
            let (open, close) = brackets.flatten().ok_or_else(|| {
                line.error(format!("expected wave {}, as `[` and `]` around its places", wave + 1))
            })?;
            Words::new(&line.slice(close + 1..usize::MAX)).finish()?;
            let inside = line.slice(open + 1..close);
            let width = u16::try_from(inside.text().chars().count())
                .ok()
                .filter(|width| (1..=MAX_CAPACITY).contains(width));
            let width = width
                .ok_or_else(|| line.error(format!("a wave has 1 to {MAX_CAPACITY} places")))?;
            if wave > 0 && width != self.level.capacity {
                return Err(line.error(format!(
                    "this wave has {width} places, but the first has {}",
                    self.level.capacity
                )));
            }
            self.level.capacity = width;
            let mut queue = VecDeque::new();
            for (index, glyph) in inside.text().chars().enumerate().filter(|found| found.1 != ' ') {
                let kind = self.walker(glyph, &inside.char_at(index));
                queue.extend(self.report.keep(kind));
            }
            if !queue.is_empty() {
                self.refuse_in_a_map(&inside, "queued attackers");
            }
            self.queues.push(queue);
        }
        Ok((count, money))
    }

    fn walker(&self, glyph: char, span: &Span) -> Result<usize, Fault> {
        match types::attacker(&self.level, glyph) {
            Some(kind) if self.level.attackers[kind].speed == 0 => {
                Err(span.error(format!("`{glyph}` has no speed, so it would never arrive")))
            }
            Some(kind) => Ok(kind),
            None => {
                Err(span
                    .error(format!("`{}` is not the glyph of an attacker", glyph.escape_debug())))
            }
        }
    }

    fn map(&mut self, section: &mut Section) -> Result<Drawing, Fault> {
        let mut words = section.header()?;
        let rows = words.number("the number of rows", 1..=crate::MAX_SIDE.into())?;
        let whole = words.last.clone();
        let cols = words.number("the number of columns", 1..=crate::MAX_SIDE.into())?;
        let health = words.number("the gate's health", u32::from(!self.is_save)..=MAX_FIGURE)?;
        let most = words.number("the gate's maximum", 1..=MAX_FIGURE)?;
        if most < health {
            self.report.push(
                words.last.warning("the gate's health is above this, and is used as the maximum"),
            );
        }
        let most = most.max(health);
        (self.level.goal, self.level.gate_damage) = (Goal::Gate(most), most - health);
        self.level.budget = words.number("the number of towers", 0..=MAX_MONEY)?;
        words.finish()?;

        let draws_dashes =
            types::attacker(&self.level, '-').or(types::tower(&self.level, '-')).is_some();
        let is_spacing = |text: &str| {
            text.trim().is_empty() && text.len() < cols || !draws_dashes && text.starts_with("--")
        };
        while section.lines.pop_front_if(|line| is_spacing(line.text())).is_some() {}
        let drawing =
            Drawing { rows: section.lines.drain(..rows.min(section.lines.len())).collect(), whole };
        if drawing.rows.len() < rows
            || drawing.rows.last().is_some_and(|row| row.text().is_empty() && cols > 1)
        {
            return Err(drawing.whole.error(format!("the map has fewer than these {rows} rows")));
        }
        let mut tiles = Grid::filled(drawing.size(rows, cols)?, Tile::Floor);
        for (row, line) in (0..).zip(&drawing.rows) {
            for (pos, glyph) in
                (0..).map(|col| Pos::new(row, col)).zip(line.text().chars().take(cols))
            {
                tiles[pos] = match glyph {
                    '#' => Tile::Wall,
                    'O' => Tile::Gate,
                    '1'..='9' => Tile::Entrance(u8::try_from(glyph).unwrap_or(b'1') - b'0'),
                    _ if types::tower(&self.level, glyph).is_some() => Tile::Wall,
                    _ if glyph == ' ' || types::attacker(&self.level, glyph).is_some() => {
                        Tile::Floor
                    }
                    _ => {
                        self.report.push(drawing.at(pos).error(format!(
                            "`{}` is neither a tile nor a defined glyph",
                            glyph.escape_debug()
                        )));
                        Tile::Floor
                    }
                };
            }
            let beyond = line.slice(
                line.text().char_indices().nth(cols).map_or(usize::MAX, |found| found.0)
                    ..usize::MAX,
            );
            if line.text().chars().count() < cols {
                self.report.push(beyond.warning(format!(
                    "this row is shorter than {cols} tiles, so the rest is floor"
                )));
            } else if !uncommented(beyond.text()).trim().is_empty() {
                self.report.push(beyond.error(format!("this row is longer than {cols} tiles")));
            }
        }
        self.level.tiles = tiles;
        Ok(drawing)
    }

    /// The lines after a section's fixed part: attackers and towers, and perhaps free text.
    fn rest(&mut self, section: &mut Section) {
        let mut warned = false;
        while let Some(line) = section.next() {
            let mut glyphs = line.text().trim_start().chars();
            let (first, second) = (glyphs.next().unwrap_or(' '), glyphs.next());
            let is_defined =
                types::attacker(&self.level, first).or(types::tower(&self.level, first)).is_some();
            let inside = glyphs
                .as_str()
                .trim_start()
                .strip_prefix('(')
                .and_then(|rest| rest.split_once(')'));
            let has_position = inside.is_some_and(|(inside, _)| {
                inside.split_whitespace().map(|word| word.parse::<i64>().is_ok()).eq([true, true])
            });
            let result = if first == '[' {
                Err(line.error("this wave is not among those that the (W) section counts"))
            } else if second.is_some_and(char::is_whitespace) && (is_defined || has_position) {
                self.piece(&line)
            } else if !section.is_last {
                Err(line.error("expected an attacker, a tower or the next section"))
            } else if std::mem::replace(&mut warned, true) {
                Ok(())
            } else {
                Err(line.warning("free text after the last section is ignored"))
            };
            self.report.keep(result);
        }
    }

    fn piece(&mut self, line: &Span) -> Result<(), Fault> {
        let mut words = Words::new(line);
        let glyph = words.glyph("the glyph")?;
        let at_glyph = words.last.clone();
        let tower = types::tower(&self.level, glyph);
        if tower.or(types::attacker(&self.level, glyph)).is_none() {
            return Err(at_glyph.error(format!("`{glyph}` is not a defined glyph")));
        }
        let (pos, span) = words.position()?;
        let counter = words.number("the counter", 0..=u32::MAX)?;
        if let Some(kind) = tower {
            if self.level.towers[kind].targeting == crate::Targeting::All {
                // Our mages hit their whole range at once, so the ring's radius is not kept.
                words.number("the radius of the ring", 0..=u32::MAX)?;
            }
            self.refuse_in_a_map(&at_glyph, "placed towers");
            self.counters.extend(
                place_tower(&mut self.level, kind, pos, &span, self.report).then_some(counter),
            );
            return words.finish();
        }
        let kind = self.walker(glyph, &at_glyph)?;
        let wave = words.number("the entrance", 1..=self.level.waves)? - 1;
        let health = words.number("the hit points", 1..=u32::MAX)?;
        let mut shield = None;
        if self.level.attackers[kind].shield().is_some() {
            shield = Some((
                words.number("the shield counter", 0..=u32::MAX)?,
                words.number("shield on", 0..=1)? == 1,
            ));
        }
        if !self.level.tiles.size().contains(pos) {
            return Err(span.error("this position is off the map"));
        }
        self.refuse_in_a_map(&at_glyph, "placed attackers");
        self.walking.push(Walking { kind, pos, span, wave, health, counter, shield });
        words.finish()
    }

    fn match_waves(&mut self, drawing: &Drawing, count: &Span) {
        let entrances = self.level.entrances();
        for &(number, pos) in
            entrances.iter().filter(|entrance| usize::from(entrance.0) > self.level.waves)
        {
            self.report.push(drawing.at(pos).error(format!("entrance {number} has no wave")));
        }
        if self.level.waves > entrances.len() && !entrances.is_empty() {
            self.report.push(count.warning(
                "there are more waves than entrances, so they take the entrances in turn",
            ));
        }
    }

    fn finish(self, money: &Span) -> Loaded {
        let Self { mut level, report, queues, walking, .. } = self;
        let army = || {
            queues
                .iter()
                .flatten()
                .copied()
                .chain(walking.iter().map(|one| one.kind))
                .map(|kind| &level.attackers[kind])
        };
        let queued: u32 = queues
            .iter()
            .flatten()
            .map(|&kind| level.attackers[kind].price)
            .fold(0, u32::saturating_add);
        let in_hand = army().map(|of| u64::from(of.attack)).sum();
        // A queue that has not been released can still be sold.
        let (purse, worth) =
            (level.money, army().map(|of| of.price).fold(level.money, u32::saturating_add));
        warn_if_too_poor(
            &level,
            if self.releasing { purse } else { purse.saturating_add(queued) },
            in_hand,
            money,
            report,
        );
        if !self.is_save {
            return Loaded::Level(Arc::new(level));
        }

        // A retry starts from these towers, with the army turned back into gold.
        (level.budget, level.money) = (0, worth);
        let mut game = Game::before_building(Arc::new(level), Difficulty::default(), 0);
        (game.money, game.releasing) =
            (purse, self.releasing && queues.iter().any(|queue| !queue.is_empty()));
        game.waves = queues;
        let level = Arc::clone(game.level());
        for ((_, _, tower), counter) in game.towers.iter_mut().zip(self.counters) {
            tower.progress = progress_of(counter, level.towers[tower.kind].speed);
        }
        for one in walking {
            if game.steps_from(one.pos).is_none() {
                report.push(one.span.error("this attacker has no route to the gate"));
            }
            let (of, attacker) =
                (&level.attackers[one.kind], game.admit(one.kind, one.wave, one.pos));
            (attacker.health, attacker.progress) = (one.health, progress_of(one.counter, of.speed));
            if let Some(((counter, is_up), (_, _, recharge))) = one.shield.zip(of.shield()) {
                (attacker.shielded, attacker.recharge) =
                    (if is_up { SHIELD.1 } else { 0 }, progress_of(counter, recharge));
            }
        }
        game.judge(&mut Vec::new());
        Loaded::Save(Box::new(game))
    }
}
