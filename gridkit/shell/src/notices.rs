//! Words over the game that do not stop it: faults in the content, toasts, and the offer to restart.

use std::time::{Duration, Instant};

use crate::ui::Translate;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Key, RichText};
use gridkit::text::{Fault, Severity};
use gridkit::{Phrase, phrase};
use gridkit_bevy::BoardView;

use crate::ui::{self, BoardUi, EguiPrimaryContextPass, Gui, KeyButton};
use crate::{Activity, ContentFiles, Interface, Page, Toasts};

pub(crate) const WARNING: Color32 = Color32::from_rgb(0xf5, 0xc8, 0x42);

pub(crate) fn plugin(app: &mut App) {
    let notices = (show_faults.run_if(in_state(Page::Game)), show_toast);
    app.add_systems(EguiPrimaryContextPass, notices.in_set(Interface::Overlays));
}

fn show_toast(
    mut gui: Gui,
    mut toasts: ResMut<Toasts>,
    (board, activity, page): (Res<BoardView>, Res<Activity>, Res<State<Page>>),
) {
    let Toasts { waiting, since } = &mut *toasts;
    let Some(text) = waiting.front() else { return };
    let text = ui::sentence(gui.ctx().tr(text));
    // Wherever there are no buttons.
    let window = gui.ctx().viewport_rect().shrink(2.0);
    let (corner, room) = match (*activity, page.get()) {
        (Activity::Playing, _) => (Align2::CENTER_BOTTOM, board.ui_area().shrink(70.0)),
        (_, Page::Game) => (Align2::CENTER_TOP, window),
        _ => (Align2::CENTER_BOTTOM, window),
    };
    let area = egui::Area::new("toast".into()).pivot(corner).fixed_pos(corner.pos_in_rect(&room));
    area.order(egui::Order::Tooltip).interactable(false).fade_in(false).show(&gui.ctx(), |ui| {
        let frame = ui::card()
            .inner_margin(egui::Margin::symmetric(14, 8))
            .stroke((1.5, ui::accent(ui.ctx())));
        let galley =
            ui.painter().layout(text.clone(), egui::FontId::proportional(16.0), ui::TEXT, 640.0);
        frame.show(ui, |ui| ui.label(galley));
    });
    let reading = Duration::from_millis(600 + 60 * text.chars().count().min(200) as u64);
    if since.get_or_insert_with(Instant::now).elapsed() > reading {
        (*since, _) = (None, waiting.pop_front());
    }
}

/// A fault as `check` prints it.
pub(crate) fn show_fault(ui: &mut egui::Ui, fault: &Fault) {
    let (text, colour) =
        (fault.to_string(), if fault.severity() == Severity::Error { ui::DANGER } else { WARNING });
    let (head, rest) = text.split_once('\n').unwrap_or((&text, ""));
    ui::wrapped(ui, ui::strong(head, 16.0).color(colour));
    // Wrapping would part the marks from what they point at.
    let (marked, prose): (Vec<_>, Vec<_>) =
        rest.lines().filter(|line| line.trim() != "|").partition(|line| {
            line.trim_start_matches([' ', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9'])
                .starts_with('|')
        });
    let mut prose = prose.iter().map(|line| line.trim_start_matches([' ', '-', '>', '=']));
    ui::wrapped(ui, ui::small(prose.next().unwrap_or_default()));
    if !marked.is_empty() {
        egui::Frame::new().fill(ui::INK).corner_radius(6).inner_margin(6).show(ui, |ui| {
            let code = egui::Label::new(RichText::new(marked.join("\n")).monospace()).extend();
            egui::ScrollArea::horizontal()
                .id_salt(&text)
                .stick_to_right(fault.position().is_some_and(|place| place.1 > 50))
                .show(ui, |ui| ui.add(code));
        });
    }
    for help in prose {
        ui::wrapped(ui, help);
    }
}

fn show_faults(
    mut gui: Gui,
    mut files: ResMut<ContentFiles>,
    (board, activity): (Res<BoardView>, Res<Activity>),
) {
    const WIDTH: f32 = 600.0;
    let Some(first) = files.pressing.first() else { return };
    let (ctx, is_error) = (gui.ctx(), first.severity() == Severity::Error);
    let room = if *activity == Activity::Playing { board.ui_area() } else { ctx.viewport_rect() };
    let area = egui::Area::new("faults".into())
        .pivot(Align2::RIGHT_TOP)
        .fixed_pos(room.shrink(8.0).right_top());
    let shown = area.order(egui::Order::Foreground).fade_in(false).show(&ctx, |ui| {
        let frame =
            ui::card().inner_margin(12).stroke((1.5, if is_error { ui::DANGER } else { WARNING }));
        let hides = frame.show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 4.0;
            show_fault(ui, first);
            let state = if is_error {
                phrase!("shell-last-good-content")
            } else {
                phrase!("shell-still-works")
            };
            let more = (files.pressing.len() > 1)
                .then(|| phrase!("shell-more-faults", count = files.pressing.len() - 1));
            let words = ui.tr(Phrase::join(" ", [state].into_iter().chain(more)));
            let row = ui.horizontal(|ui| {
                let hides =
                    KeyButton::new(phrase!("shell-hide"), Key::F8).min_size(0.0, 30.0).show(ui);
                ui::wrapped(ui, ui::small(words));
                hides
            });
            row.inner
        });
        hides.inner
    });
    if shown.inner {
        files.pressing.clear();
    }
}

/// Some words and one button, in the lower left corner of `room`. Says whether that was pressed.
pub fn offer(
    ctx: &egui::Context,
    room: egui::Rect,
    words: Option<Phrase>,
    button: KeyButton,
) -> bool {
    let area = egui::Area::new("offer".into())
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(room.shrink(6.0).left_bottom());
    let body = |ui: &mut egui::Ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        words.map(|words| ui.add(egui::Label::new(RichText::new(ctx.tr(words)).small()).extend()));
        button.min_size(160.0, 30.0).show(ui)
    };
    let frame = ui::card().inner_margin(5).stroke((1.5, ui::accent(ctx)));
    area.fade_in(false).show(ctx, |ui| frame.show(ui, body).inner).inner
}

/// Says, in the lower left corner of `room`, that what is being played has changed on disk. Returns
/// whether the player wants to start anew.
pub fn offer_restart(ctx: &egui::Context, room: egui::Rect) -> bool {
    let restart = KeyButton::new(phrase!("shell-restart"), Key::F5).primary(true);
    offer(ctx, room, Some(phrase!("shell-rules-changed")), restart)
}
