//! The screen of a match.

mod alarms;
mod card;
mod draft;
mod floating;
mod gist;
mod hand;
mod header;
mod holdings;
mod inspect;
mod journal;
mod locked;
mod news;
mod pause;
mod plots;
mod result;
mod spectator;
mod targets;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use super::board::Layout;
use super::screen::{Dialog, Screen};
use super::source::{GameEvent, Request, Session};

pub fn plugin(app: &mut App) {
    let ask = || {
        Some(Question::new(
            phrase!("card-resign-question"),
            phrase!("card-resign-warning"),
            phrase!("card-resign"),
        ))
    };
    app.init_resource::<hand::Hand>()
        .add_plugins((news::plugin, pause::plugin))
        .add_systems(Update, reset_hand)
        .add_systems(OnEnter(Screen::Battle), clear_to(ui::PANEL))
        .add_systems(OnExit(Screen::Battle), clear_to(ui::INK))
        .add_screen(Screen::Battle, (show_battle, news::show).chain())
        .add_dialog(Dialog::Journal, journal::show)
        .add_question(Dialog::Resign, ask, systems::write(Request::Resign));
}

fn clear_to(colour: egui::Color32) -> impl Fn(Commands) {
    move |mut commands| commands.insert_resource(ClearColor(ui::to_bevy(colour)))
}

fn border_around(area: egui::Rect, width: f32) -> egui::Mesh {
    let (mut mesh, outer, beside) =
        (egui::Mesh::default(), area.expand(width), area.expand2(egui::vec2(width, 0.0)));
    for side in [
        outer.with_max_y(area.top()),
        outer.with_min_y(area.bottom()),
        beside.with_max_x(area.left()),
        beside.with_min_x(area.right()),
    ] {
        mesh.add_colored_rect(side, ui::PANEL);
    }
    mesh
}

fn reset_hand(mut events: MessageReader<GameEvent>, mut hand: ResMut<hand::Hand>) {
    for event in events.read() {
        match event {
            GameEvent::Began { .. } => *hand = hand::Hand::default(),
            GameEvent::TargetNeeded(card) => hand.aiming = Some(card.clone()),
            _ => {}
        }
    }
}

fn show_battle(
    mut gui: Gui,
    mut commands: Commands,
    (session, mut line, mut hand): (If<Res<Session>>, ResMut<ChatLine>, ResMut<hand::Hand>),
    (mut board, layout, texts): (ResMut<BoardView>, Option<Single<&Layout>>, FloatingTexts),
) {
    let (session, commands, ctx, mut screen) = (&**session, &mut commands, gui.ctx(), gui.screen());
    let Some(battle) = &session.battle else { return };
    // For a frame after a match starts, the chat line is open but does not have the focus yet.
    if line.is_open() && !ui::is_typing(&ctx) && session.chat_room().is_some() {
        ctx.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Key { .. }));
        });
    }
    // The window is cleared to the panels' colour, so only what sticks out of the board's area is
    // painted over. They are half of the window, which is slow to paint without a graphics card.
    let cover = screen.painter().add(egui::Shape::Noop);
    let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 6));
    let fixed = |panel: egui::Panel, size: f32| ui::fixed(panel, frame, size);
    // While a target is chosen, Esc is for that and not for the menu.
    hand.aiming.take_if(|card| {
        battle.game.cards.iter().all(|offer| offer.id != *card || offer.targets.is_empty())
            || ui::pressed(&screen, Key::Escape)
    });
    fixed(egui::Panel::top("header"), 58.0)
        .show(&mut screen, |ui| header::show(ui, session, battle, commands));
    if let Some(pool) = battle.game.draft.as_ref().filter(|_| battle.game.result.is_none()) {
        screen.painter().set(cover, egui::Shape::rect_filled(ctx.viewport_rect(), 0, ui::PANEL));
        egui::CentralPanel::default()
            .frame(frame)
            .show(&mut screen, |ui| draft::show(ui, battle, pool, &mut hand.drafted, commands));
        return;
    }
    let height = (screen.max_rect().height() * 0.35).clamp(240.0, 290.0);
    fixed(egui::Panel::bottom("hand"), height).show(&mut screen, |ui| match &battle.game.result {
        Some(verdict) => result::show(ui, commands, session, battle, verdict),
        None if battle.game.watched => spectator::show(ui, session, &mut line, commands),
        None if hand.aiming.is_some() => targets::show(ui, battle, &mut hand.aiming, commands),
        None => hand.show(ui, battle, commands),
    });
    for (index, panel) in
        [egui::Panel::left("own"), egui::Panel::right("rival")].into_iter().enumerate()
    {
        fixed(panel, 188.0).show(&mut screen, |ui| holdings::show(ui, battle, index));
    }

    let area = screen.available_rect_before_wrap();
    let overhang = if board.shows_whole_board() { 12.0 + 1.5 * board.tile_size() } else { height };
    screen.painter().set(cover, border_around(area, overhang));
    board.zoom_by_keys(&screen);
    let (response, tile) = board.show(&mut screen);
    let painter = screen.painter_at(area);
    if let Some(layout) = layout {
        inspect::label_marchers(&painter, battle, &layout, &board);
        if let Some(tile) = tile {
            inspect::describe(&response, battle, &layout, tile);
        }
    }
    FloatingText::paint_all(&texts, &painter, &board);
    alarms::show(&ctx, area, session, battle, commands);
    if session.is_outdated() && gridkit_shell::offer_restart(&ctx, area.with_min_x(0.0)) {
        commands.write_message(Request::Restart);
    }
}
