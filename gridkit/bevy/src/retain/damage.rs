//! Which parts of the interface differ from one frame to the next, and how to paint only those.

use std::hash::{BuildHasher, Hash};

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy_egui::egui::epaint::{Primitive, Vertex};
use bevy_egui::egui::{self, ClippedPrimitive, Mesh, TextureId};

/// Pixels along the side of a cell, the smallest part that is painted again.
const CELL: u32 = 16;

/// A frame of the interface, as a digest of the triangles over each cell of the window.
pub(super) struct Digest {
    pixels: UVec2,
    pixels_per_point: f32,
    /// Row by row. `None` where something else than the triangles decides the picture.
    cells: Vec<Option<u64>>,
}

/// What to do with a part of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    /// It is as in the last frame.
    Kept,
    /// Paint it, and keep it for the next frame.
    Changed,
    /// Paint it in every frame.
    Live,
}

impl Digest {
    /// `live` is where the board shows. `texture` tells one state of a texture from another, or
    /// gives `None` for one that may change unseen.
    pub fn new<T: Hash>(
        jobs: &[ClippedPrimitive],
        (pixels, pixels_per_point): (UVec2, f32),
        live: egui::Rect,
        texture: impl Fn(TextureId) -> Option<T>,
    ) -> Self {
        let mut digest = Self { pixels, pixels_per_point, cells: Vec::new() };
        digest.cells = vec![Some(0); digest.extent().element_product() as usize];
        digest.add(live, None);
        for job in jobs {
            let clip_rect = digest.scissor(job);
            let Primitive::Mesh(mesh) = &job.primitive else {
                digest.add(clip_rect, None);
                continue;
            };
            let texture = texture(mesh.texture_id).map(|state| FixedHasher.hash_one(state));
            for corners in triangles(mesh) {
                let seen = bounds(&corners).intersect(clip_rect);
                if !live.contains_rect(seen) {
                    digest.add(seen, texture.map(|texture| mark(texture, seen, &corners)));
                }
            }
        }
        digest
    }

    /// A job's clip as the renderer applies it, in whole pixels. That can let in half a pixel more.
    fn scissor(&self, job: &ClippedPrimitive) -> egui::Rect {
        let round = |at: egui::Pos2| (at * self.pixels_per_point).round() / self.pixels_per_point;
        egui::Rect { min: round(job.clip_rect.min), max: round(job.clip_rect.max) }
    }

    /// Columns and rows of cells.
    fn extent(&self) -> UVec2 {
        (self.pixels + CELL - 1) / CELL
    }

    fn add(&mut self, rect: egui::Rect, mark: Option<u64>) {
        if !rect.is_positive() {
            return;
        }
        let (extent, rect) = (self.extent(), rect * (self.pixels_per_point / CELL as f32));
        let cols = rect.min.x as u32..(rect.max.x.ceil() as u32).min(extent.x);
        for row in rect.min.y as u32..(rect.max.y.ceil() as u32).min(extent.y) {
            for col in cols.clone() {
                let cell = &mut self.cells[(row * extent.x + col) as usize];
                *cell = cell.zip(mark).map(|(below, mark)| mix(below, mark));
            }
        }
    }

    /// The whole window as rectangles of pixels, each with its fate after the frame `last`.
    pub fn compare(&self, last: Option<&Self>) -> Vec<(Fate, URect)> {
        let scale = |digest: &Self| (digest.pixels, digest.pixels_per_point.to_bits());
        let last = last.filter(|last| scale(last) == scale(self));
        let fates: Vec<_> = (self.cells.iter().enumerate())
            .map(|(index, cell)| match cell {
                None => Fate::Live,
                Some(_) if last.is_some_and(|last| last.cells[index] == *cell) => Fate::Kept,
                Some(_) => Fate::Changed,
            })
            .collect();
        let mut parts: Vec<(Fate, URect)> = Vec::new();
        for (row, fates) in (0..).zip(fates.chunks(self.extent().x.max(1) as usize)) {
            let mut col = 0;
            for run in fates.chunk_by(Fate::eq) {
                let min = UVec2::new(col, row) * CELL;
                col += run.len() as u32;
                let max = (UVec2::new(col, row + 1) * CELL).min(self.pixels);
                let is_above = |(fate, above): &&mut (Fate, URect)| {
                    (*fate, above.min.x, above.max) == (run[0], min.x, UVec2::new(max.x, min.y))
                };
                match parts.iter_mut().rfind(is_above) {
                    Some((_, above)) => above.max = max,
                    None => parts.push((run[0], URect { min, max })),
                }
            }
        }
        parts
    }

    /// The triangles that touch `parts`, clipped to them.
    pub fn within(
        &self,
        parts: impl Iterator<Item = URect>,
        jobs: &[ClippedPrimitive],
    ) -> Vec<ClippedPrimitive> {
        let point =
            |pixel: UVec2| egui::pos2(pixel.x as f32, pixel.y as f32) / self.pixels_per_point;
        let parts: Vec<_> =
            parts.map(|part| egui::Rect { min: point(part.min), max: point(part.max) }).collect();
        let mut cut = Vec::new();
        for job in jobs {
            let Primitive::Mesh(mesh) = &job.primitive else {
                cut.push(job.clone());
                continue;
            };
            let (whole, scissor) = (mesh.calc_bounds(), self.scissor(job));
            for clip_rect in parts.iter().map(|part| part.intersect(scissor)) {
                if !overlap(whole, clip_rect) {
                    continue;
                }
                let touching = triangles(mesh).filter(|it| overlap(bounds(it), clip_rect));
                let vertices: Vec<_> = touching.flatten().collect();
                if !vertices.is_empty() {
                    let indices = (0..vertices.len() as u32).collect();
                    let mesh = Mesh { indices, vertices, texture_id: mesh.texture_id };
                    cut.push(ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) });
                }
            }
        }
        cut
    }
}

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vertex; 3]> {
    mesh.indices.as_chunks().0.iter().map(|corners| corners.map(|at| mesh.vertices[at as usize]))
}

fn bounds([a, b, c]: &[Vertex; 3]) -> egui::Rect {
    egui::Rect { min: a.pos.min(b.pos).min(c.pos), max: a.pos.max(b.pos).max(c.pos) }
}

fn overlap(one: egui::Rect, other: egui::Rect) -> bool {
    one.intersect(other).is_positive()
}

/// All that decides what a triangle paints.
fn mark(texture: u64, seen: egui::Rect, corners: &[Vertex; 3]) -> u64 {
    let bits = |at: egui::Pos2| u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits());
    let mut mark = mix(mix(texture, bits(seen.min)), bits(seen.max));
    for corner in corners {
        let colour = u32::from_le_bytes(corner.color.to_array());
        mark = mix(mix(mix(mark, bits(corner.pos)), bits(corner.uv)), colour.into());
    }
    mark
}

/// Depends on the order of the words. It runs some 100,000 times a frame, in the dev profile.
fn mix(state: u64, word: u64) -> u64 {
    let product = (state ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Rect, pos2};
    use gridkit::Rng;

    use super::*;

    const PIXELS: UVec2 = UVec2::new(100, 70);
    const BOARD: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(30.0, 30.0) };

    fn patch(rect: Rect, clip_rect: Rect, shade: u8) -> ClippedPrimitive {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, Color32::from_gray(shade));
        ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }
    }

    fn digest(jobs: &[ClippedPrimitive], scale: f32) -> Digest {
        Digest::new(jobs, (PIXELS, scale), BOARD, Some)
    }

    /// The shades that are laid on one pixel, in order. Each triangle counts as its bounds.
    fn layers(jobs: &[ClippedPrimitive], pixel: UVec2, scale: f32) -> Vec<u8> {
        let middle = pos2(pixel.x as f32 + 0.5, pixel.y as f32 + 0.5) / scale;
        let mut shades = Vec::new();
        for job in jobs.iter().filter(|job| job.clip_rect.contains(middle)) {
            let Primitive::Mesh(mesh) = &job.primitive else { unreachable!() };
            let over = triangles(mesh).filter(|corners| bounds(corners).contains(middle));
            shades.extend(over.map(|corners| corners[0].color.r()));
        }
        shades
    }

    #[test]
    fn what_is_kept_and_what_is_painted_make_up_the_whole_picture() {
        let mut rng = Rng::new(1);
        let rect = |rng: &mut Rng, most: usize| {
            let [x, y, width, height] = [110, 80, most, most].map(|n| rng.below(n) as f32 + 0.1);
            Rect::from_min_size(pos2(x - 10.0, y - 10.0), egui::vec2(width, height))
        };
        let (mut jobs, mut last, mut kept) = (Vec::new(), None, 0);
        let mut screen = vec![Vec::new(); PIXELS.element_product() as usize];
        for frame in 0..120 {
            let (scale, count) = (if frame < 60 { 1.0 } else { 1.5 }, jobs.len());
            match rng.below(4) {
                0 if count > 3 => drop(jobs.remove(rng.below(count))),
                1 if count > 3 => jobs.swap(rng.below(count), rng.below(count)),
                2 if count > 3 => {
                    let job: &mut ClippedPrimitive = &mut jobs[rng.below(count)];
                    job.clip_rect = rect(&mut rng, 100);
                }
                _ => jobs.push(patch(rect(&mut rng, 60), Rect::EVERYTHING, frame)),
            }
            let digest = digest(&jobs, scale);
            let parts = digest.compare(last.as_ref());
            let painted = parts.iter().filter(|part| part.0 != Fate::Kept).map(|part| part.1);
            let cut = digest.within(painted, &jobs);
            for (index, shown) in (0..).zip(&mut screen) {
                let pixel = UVec2::new(index % PIXELS.x, index / PIXELS.x);
                let holds =
                    |part: &URect| pixel.cmpge(part.min).all() && pixel.cmplt(part.max).all();
                let fates: Vec<_> = parts.iter().filter(|part| holds(&part.1)).collect();
                assert_eq!(fates.len(), 1);
                if fates[0].0 == Fate::Kept {
                    kept += 1;
                } else {
                    *shown = layers(&cut, pixel, scale);
                }
                assert_eq!(*shown, layers(&jobs, pixel, scale), "frame {frame} at {pixel}");
            }
            last = Some(digest);
        }
        assert!(kept > screen.len() * 120 / 3);
    }

    #[test]
    fn a_still_interface_is_painted_only_over_the_board() {
        let jobs =
            [patch(Rect::from_min_max(pos2(20.0, 0.0), pos2(100.0, 70.0)), Rect::EVERYTHING, 9)];
        let parts = digest(&jobs, 1.0).compare(Some(&digest(&jobs, 1.0)));
        let painted: Vec<_> = parts.into_iter().filter(|part| part.0 != Fate::Kept).collect();
        assert_eq!(painted, [(Fate::Live, URect::new(0, 0, 32, 32))]);
    }

    #[test]
    fn an_edge_that_shows_only_because_its_clip_is_rounded_is_painted() {
        // At 125%, as a panel's smoothed edge is when the panel ends in the middle of a pixel.
        let clip = Rect::from_min_max(pos2(0.0, 0.0), pos2(58.0, 50.0));
        let edge =
            |shade| [patch(Rect::from_min_max(pos2(58.0, 40.0), pos2(59.0, 50.0)), clip, shade)];
        let now = digest(&edge(2), 1.25);
        let parts = now.compare(Some(&digest(&edge(1), 1.25)));
        let changed = parts.iter().filter(|part| part.0 == Fate::Changed).map(|part| part.1);
        assert_eq!(layers(&now.within(changed, &edge(2)), UVec2::new(72, 55), 1.25), [2, 2]);
    }

    #[test]
    fn a_new_or_unknown_texture_is_painted_again() {
        let jobs =
            [patch(Rect::from_min_max(pos2(50.0, 50.0), pos2(60.0, 60.0)), Rect::EVERYTHING, 9)];
        let with = |state: Option<u8>| Digest::new(&jobs, (PIXELS, 1.0), BOARD, |_| state);
        let cell = URect::new(48, 48, 64, 64);
        assert!(with(Some(2)).compare(Some(&with(Some(1)))).contains(&(Fate::Changed, cell)));
        assert!(with(None).compare(Some(&with(None))).contains(&(Fate::Live, cell)));
    }
}
