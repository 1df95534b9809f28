//! Both towns' Power and economy through a match.

use card_rts_api::{Mark, MatchResult, Sample};
use egui_plot::{Line, LineStyle, MarkerShape, Plot, Points};
use gridkit_shell::prelude::*;

use crate::window::source::Battle;
use crate::window::style::{self, SIDES};

pub fn show(ui: &mut egui::Ui, area: egui::Rect, battle: &Battle, verdict: &MatchResult) {
    let (power, economy) = area.split_left_right_at_fraction(0.62);
    show_plot(
        &mut ui::within(ui, power),
        ("power", battle.name_of(style::POWER)),
        battle,
        (verdict, &verdict.attacks),
        |sample| sample.power,
    );
    let title = tr!(ui, "card-economy");
    show_plot(
        &mut ui::within(ui, economy.with_min_x(economy.left() + 10.0)),
        ("economy", &title),
        battle,
        (verdict, &[]),
        |sample| sample.economy,
    );
}

fn show_plot(
    ui: &mut egui::Ui,
    (id, title): (&str, &str),
    battle: &Battle,
    (verdict, attacks): (&MatchResult, &[Mark]),
    values: fn(&Sample) -> [f64; 2],
) {
    ui.horizontal(|ui| {
        ui.label(ui::strong(title, 16.0));
        let [own, rival] = if battle.is_watched {
            [tr!(ui, "card-plot-left"), tr!(ui, "card-plot-right")]
        } else {
            [tr!(ui, "card-plot-you"), tr!(ui, "card-plot-rival")]
        };
        ui.colored_label(SIDES[0], format!("— {own}"));
        ui.colored_label(SIDES[1], format!("- - {rival}"));
        if !attacks.is_empty() {
            ui.colored_label(DANGER, tr!(ui, "card-plot-attacks"));
        }
    });
    // Whole minutes, as many as have room for a label.
    let step = (battle.game.seconds / 60.0 / f64::from(ui.available_width() / 95.0).floor())
        .ceil()
        .max(1.0);
    // A round number, so that there are three or four lines.
    let quarter = verdict.history.iter().flat_map(values).fold(4.0, f64::max) / 4.0;
    let unit = 10.0_f64.powf(quarter.log10().floor());
    let rise = (quarter / unit).ceil() * unit;
    let plot = Plot::new(id)
        .height(ui.available_height())
        .include_y(0.0)
        .grid_color(EDGE)
        .x_grid_spacer(egui_plot::uniform_grid_spacer(move |_| [step; 3]))
        .y_grid_spacer(egui_plot::uniform_grid_spacer(move |_| [rise; 3]))
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    plot.x_axis_formatter(|mark, _| {
        if mark.value < 0.0 { String::new() } else { style::clock((mark.value * 60.0).round()) }
    })
    .show(ui, |plot| {
        for (index, style) in [LineStyle::Solid, LineStyle::dashed_loose()].into_iter().enumerate()
        {
            let points: Vec<[f64; 2]> = verdict
                .history
                .iter()
                .map(|sample| [sample.seconds / 60.0, values(sample)[index]])
                .collect();
            plot.line(
                Line::new(&battle.sides()[index].name, points)
                    .color(SIDES[index])
                    .width(2.5)
                    .style(style),
            );
        }
        for attack in attacks {
            let mark = Points::new(&attack.name, vec![[attack.seconds / 60.0, attack.power]])
                .shape(MarkerShape::Down);
            plot.points(mark.radius(5.0).filled(attack.blocked < 100).color(DANGER));
        }
    });
}
