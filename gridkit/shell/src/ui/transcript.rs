//! The screen as text.
//!
//! If `GRIDKIT_TRANSCRIPT` names a file, every text on the screen is kept there, one a line after
//! the x and y of its middle. Window tests and the screenshot script read it to find what to click
//! and to see what a player would.

use std::fmt::Write;
use std::path::PathBuf;

use bevy_egui::egui::{self, Shape};

pub(super) fn install(ctx: &egui::Context) {
    if let Some(path) = std::env::var_os("GRIDKIT_TRANSCRIPT") {
        ctx.add_plugin(Transcript { path: path.into(), written: String::new() });
    }
}

struct Transcript {
    path: PathBuf,
    written: String,
}

impl egui::Plugin for Transcript {
    fn debug_name(&self) -> &'static str {
        "transcript"
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        let path = &self.path;
        let text = transcript(ctx, output);
        // Renaming means that a reader never sees half a screen.
        let draft = path.with_extension("draft");
        if text != self.written
            && std::fs::write(&draft, &text).and_then(|()| std::fs::rename(draft, path)).is_ok()
        {
            self.written = text;
        }
    }
}

/// Every text of a frame, one a line after the x and y of its middle, in pixels.
pub fn transcript(ctx: &egui::Context, output: &egui::FullOutput) -> String {
    let mut text = String::new();
    for clipped in &output.shapes {
        transcribe(&clipped.shape, clipped.clip_rect, ctx.pixels_per_point(), &mut text);
    }
    text
}

fn transcribe(shape: &Shape, clip: egui::Rect, pixels_per_point: f32, text: &mut String) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                transcribe(shape, clip, pixels_per_point, text);
            }
        }
        Shape::Text(shape) if clip.contains(shape.visual_bounding_rect().center()) => {
            let middle = shape.visual_bounding_rect().center() * pixels_per_point;
            let _ = writeln!(
                text,
                "{:.0} {:.0} {}",
                middle.x,
                middle.y,
                shape.galley.text().replace('\n', " ")
            );
        }
        _ => {}
    }
}
