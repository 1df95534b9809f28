//! Strips and boxes that float over the board.

use gridkit_shell::prelude::*;

/// A strip that floats over the board.
pub fn banner(edge: Color32) -> egui::Frame {
    let frame = ui::card().fill(PANEL.gamma_multiply(0.94)).stroke(Stroke::new(1.5, edge));
    frame.corner_radius(5).inner_margin(egui::Margin::symmetric(10, 4))
}

/// Things that float over the board at one of its edges or corners.
pub fn float(
    ctx: &egui::Context,
    id: &'static str,
    area: egui::Rect,
    corner: Align2,
    body: impl FnOnce(&mut egui::Ui),
) {
    let place = corner.pos_in_rect(&area.shrink(5.0));
    egui::Area::new(id.into()).pivot(corner).fixed_pos(place).fade_in(false).show(ctx, |ui| {
        ui.set_max_width(area.width() - 10.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        body(ui);
    });
}
