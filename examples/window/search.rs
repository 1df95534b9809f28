//! Paint walls, and watch three searches find their way round: `cargo run --example search`.
//!
//! The motion is the search budget: each frame asks again, with a little more.

use bevy::prelude::*;
use gridkit::path::{JumpMap, Outcome, PreparedMap, Searcher, Terrain};
use gridkit::{Grid, Pos, Rng, Size, generate};
use gridkit_shell::egui::{self, Color32, Key, PointerButton};
use gridkit_shell::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};

const KINDS: [(&str, Key); 3] =
    [("A*", Key::Num1), ("Jump points", Key::Num2), ("Prepared", Key::Num3)];
const ACCENT: Color32 = Color32::from_rgb(0xf5, 0xb3, 0x42);
const REACHED: Color32 = Color32::from_rgb(0x3d, 0x7e, 0xa8);

#[derive(Resource)]
struct Demo {
    map: JumpMap,
    /// Made again after each edit, when it is next wanted.
    prepared: Option<PreparedMap>,
    searcher: Searcher,
    kind: usize,
    ends: [Pos; 2],
    budget: usize,
    /// While the button is down: whether it opens tiles or blocks them.
    brush: Option<bool>,
    rng: Rng,
}

impl Demo {
    fn load(&mut self, open: &Grid<bool>) {
        (self.map, self.prepared, self.budget) =
            (JumpMap::new(open.size(), |pos| open[pos]), None, 0);
        self.ends =
            [open.find(true).min_by_key(|pos| pos.col), open.find(true).max_by_key(|pos| pos.col)]
                .map(Option::unwrap_or_default);
    }

    fn search(&mut self) -> Outcome<'_> {
        let (map, [start, goal]) = (self.map.map(), self.ends);
        self.searcher.set_budget(Some(self.budget));
        match self.kind {
            0 => self.searcher.find(map, start, goal),
            1 => self.searcher.find(&self.map, start, goal),
            _ => {
                let prepare = || PreparedMap::new(map.size(), |pos| map.is_open(pos));
                self.searcher.find(self.prepared.get_or_insert_with(prepare), start, goal)
            }
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (size, mut rng) = (Size::new(35, 65)?, Rng::new(2));
    let caves = (0..5).map(|_| generate::cave(size, &mut rng));
    let cave = caves.max_by_key(|cave| cave.find(true).count()).ok_or("no cave")?;
    let map = JumpMap::new(size, |_| true);
    let mut demo = Demo {
        map,
        prepared: None,
        searcher: Searcher::new(),
        kind: 0,
        ends: [Pos::default(); 2],
        budget: 0,
        brush: None,
        rng,
    };
    demo.load(&cave);
    gridkit_shell::window("Search", ACCENT, gridkit_shell::Art::default())?
        .insert_resource(demo)
        .add_systems(EguiPrimaryContextPass, show)
        .run();
    Ok(())
}

fn show(mut gui: Gui, mut demo: ResMut<Demo>) {
    let (demo, mut screen) = (&mut *demo, gui.screen());
    egui::Panel::top("tools")
        .frame(ui::panel())
        .show(&mut screen, |ui| ui.horizontal(|ui| show_tools(ui, demo)));
    let (way, words) = match demo.search() {
        Outcome::Found(way) => {
            (way.steps.to_vec(), Some(format!("Found: {:.2} tiles long.", way.cost.tiles())))
        }
        Outcome::OutOfBudget(way) => (way.steps.to_vec(), None),
        Outcome::NoPath => (Vec::new(), Some("There is no way.".to_owned())),
    };
    if words.is_none() {
        demo.budget += if demo.kind == 0 { 6 } else { 1 };
    }
    egui::Panel::bottom("status").frame(ui::panel()).show(&mut screen, |ui| {
        let (words, reached) = (words.as_deref().unwrap_or("Searching…"), demo.searcher.reached().count());
        ui.label(format!("{words} {reached} tiles reached.   Drag to paint or erase walls; the right button moves the nearer end."));
    });
    show_grid(&mut screen, demo, &way);
}

fn show_tools(ui: &mut egui::Ui, demo: &mut Demo) {
    for (kind, (label, key)) in KINDS.into_iter().enumerate() {
        if KeyButton::new(label, key).primary(kind == demo.kind).show(ui) {
            (demo.kind, demo.budget) = (kind, 0);
        }
    }
    ui.separator();
    let size = demo.map.map().size();
    let empty: fn(Size, &mut Rng) -> Grid<bool> = |size, _| Grid::filled(size, true);
    for (label, key, make) in [
        ("Empty", Key::E, empty),
        ("Cave", Key::C, generate::cave),
        ("Maze", Key::M, generate::maze),
    ] {
        if KeyButton::new(label, key).show(ui) {
            let open = make(size, &mut demo.rng);
            demo.load(&open);
        }
    }
}

#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "between tiles and pixels"
)]
fn show_grid(ui: &mut egui::Ui, demo: &mut Demo, way: &[Pos]) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), egui::Sense::DRAG);
    let tiles =
        egui::vec2(demo.map.map().size().cols().into(), demo.map.map().size().rows().into());
    let side = (response.rect.size() / tiles).min_elem().floor();
    let corner = (response.rect.center() - tiles * side / 2.0).round();
    let centre = |pos: Pos| corner + egui::vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5) * side;
    let fill = |pos: Pos, colour| {
        painter.rect_filled(
            egui::Rect::from_center_size(centre(pos), egui::Vec2::splat(side - 1.0)),
            0,
            colour,
        )
    };
    for pos in demo.map.map().size().positions() {
        fill(pos, if demo.map.map().is_open(pos) { ui::PANEL } else { ui::MUTED });
    }
    demo.searcher.reached().for_each(|pos| _ = fill(pos, REACHED));
    painter.line(way.iter().copied().map(centre).collect(), (3.0, ACCENT));
    for (end, colour) in demo.ends.into_iter().zip([ui::GOOD, ui::DANGER]) {
        painter.circle(centre(end), side * 0.55, colour, (2.0, ui::INK));
    }

    let Some(cursor) = response.interact_pointer_pos() else { return demo.brush = None };
    // A quick stroke passes many tiles between two frames.
    for part in (0..=32_u8).rev() {
        let place =
            ((cursor - response.drag_delta() * f32::from(part) / 32.0 - corner) / side).floor();
        let pos = Pos::new(place.y as i32, place.x as i32);
        if response.dragged_by(PointerButton::Secondary) && demo.map.map().is_open(pos) {
            demo.ends[usize::from(demo.ends[1].manhattan(pos) < demo.ends[0].manhattan(pos))] = pos;
        } else if response.dragged_by(PointerButton::Primary) && !demo.ends.contains(&pos) {
            let open = *demo.brush.get_or_insert(!demo.map.map().is_open(pos));
            demo.map.set(pos, open);
        }
    }
    (demo.prepared, demo.budget) = (None, 0);
}
