//! 2,500 plain sprites and one egui window: what `scripts/window-load.sh` compares the games with.

use bevy::prelude::*;
use gridkit_shell::ui::{EguiPrimaryContextPass, GOOD, Gui};
use gridkit_shell::{Art, WindowError, egui};

fn main() -> Result<(), WindowError> {
    let mut app = gridkit_shell::window("Baseline", GOOD, Art::default())?;
    app.add_systems(Startup, spawn_sprites).add_systems(EguiPrimaryContextPass, show_window).run();
    Ok(())
}

/// Fifty by fifty, as high as the window.
fn spawn_sprites(mut commands: Commands) {
    for (row, col) in (0..50_u8).flat_map(|row| (0..50_u8).map(move |col| (row, col))) {
        let place = Vec2::new(col.into(), row.into());
        let sprite =
            Sprite::from_color(Color::srgb(place.x / 50.0, place.y / 50.0, 0.5), Vec2::splat(14.0));
        commands.spawn((sprite, Transform::from_translation(((place - 24.5) * 14.0).extend(0.0))));
    }
}

fn show_window(mut gui: Gui) {
    egui::Window::new("Baseline").show(&gui.ctx(), |ui| ui.label("2,500 sprites"));
}
