//! Laying pictures over each other. Pixels here are RGBA bytes with premultiplied alpha, row by row.

use std::collections::HashMap;
use std::hash::Hash;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;

/// Draws tiles of layered pictures at one size, each distinct tile once. `P` names a picture.
pub struct TilePainter<P> {
    side: u32,
    layers: HashMap<P, Vec<u8>>,
    tiles: HashMap<Vec<P>, Vec<u8>>,
}

impl<P: Clone + Eq + Hash> TilePainter<P> {
    /// A painter of tiles that are `side` pixels wide and high.
    pub fn new(side: u32) -> Self {
        Self { side: side.max(1), layers: HashMap::new(), tiles: HashMap::new() }
    }

    /// The side of a tile.
    pub fn side(&self) -> u32 {
        self.side
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &P> {
        self.layers.keys()
    }

    /// The pixels of `rows` by `cols` tiles. `at` gives a tile's pictures by row and column, and
    /// `draw` a picture's pixels at this painter's side.
    pub fn paint<'a>(
        &mut self,
        [rows, cols]: [u32; 2],
        at: impl Fn(i32, i32) -> &'a [P],
        draw: impl Fn(&P, u32) -> Vec<u8>,
    ) -> Vec<u8>
    where
        P: 'a,
    {
        let (side, line) = (self.side as usize, self.side as usize * 4);
        let stride = line * cols as usize;
        let mut canvas = vec![0; stride * side * rows as usize];
        for (row, band) in (0..).zip(canvas.chunks_mut((stride * side).max(1))) {
            for (col, left) in (0..).zip((0..stride).step_by(line)) {
                let tile = self.tile(at(row, col), &draw);
                for (target, source) in band.chunks_mut(stride).zip(tile.chunks(line)) {
                    target[left..left + line].copy_from_slice(source);
                }
            }
        }
        canvas
    }

    fn tile(&mut self, pictures: &[P], draw: impl Fn(&P, u32) -> Vec<u8>) -> &[u8] {
        if !self.tiles.contains_key(pictures) {
            let mut tile = vec![0; (self.side * self.side * 4) as usize];
            for picture in pictures {
                let layer =
                    self.layers.entry(picture.clone()).or_insert_with(|| draw(picture, self.side));
                lay_over(&mut tile, layer);
            }
            self.tiles.insert(pictures.to_vec(), tile);
        }
        &self.tiles[pictures]
    }
}

fn lay_over(below: &mut [u8], above: &[u8]) {
    for (below, above) in below.chunks_exact_mut(4).zip(above.chunks_exact(4)) {
        let through = 255 - u16::from(above[3]);
        for (below, &above) in below.iter_mut().zip(above) {
            *below = above.saturating_add(((u16::from(*below) * through + 127) / 255) as u8);
        }
    }
}

/// An image's pixels at another size: the average of those that each one covers. Enlarged pixel art
/// stays sharp.
pub(crate) fn resample(image: &Image, side: u32) -> Vec<u8> {
    let covered = |place: u32, length: u32| {
        let first = place * length / side;
        first..((place + 1) * length / side).max(first + 1)
    };
    let pixel = |index: u32| {
        let (cols, rows) =
            (covered(index % side, image.width()), covered(index / side, image.height()));
        let places = rows.clone().flat_map(|y| cols.clone().map(move |x| (x, y)));
        let colours = places.filter_map(|(x, y)| image.get_color_at(x, y).ok().map(Srgba::from));
        let sum: Vec4 =
            colours.map(|colour| (colour.to_vec3() * colour.alpha).extend(colour.alpha)).sum();
        (sum * 255.0 / (rows.len() * cols.len()) as f32)
            .round()
            .to_array()
            .map(|channel| channel as u8)
    };
    (0..side * side).flat_map(pixel).collect()
}

/// An image of these pixels.
pub fn to_image(mut pixels: Vec<u8>, size: UVec2) -> Image {
    // Bevy blends straight alpha.
    for pixel in pixels.chunks_exact_mut(4).filter(|pixel| !matches!(pixel[3], 0 | 255)) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel[..3] {
            *channel = (u16::from(*channel) * 255 / alpha).min(255) as u8;
        }
    }
    // The default image is 8-bit sRGB with alpha.
    let mut image = Image {
        data: Some(pixels),
        asset_usage: RenderAssetUsages::default(),
        ..Image::default_uninit()
    };
    (image.texture_descriptor.size.width, image.texture_descriptor.size.height) = size.into();
    image
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: [u8; 4] = [255, 0, 0, 255];

    #[test]
    fn tiles_are_layered_in_order_and_placed_by_row_and_column() {
        let (half_blue, purple, clear) = ([0, 0, 128, 128], [127, 0, 128, 255], [0; 4]);
        let both = [RED, half_blue];
        let at = |row, col| if (row, col) == (1, 0) { &both[..] } else { &[] };
        let pixels = TilePainter::new(2).paint([2, 2], at, |colour, _| colour.repeat(4));
        let expected = [
            [clear; 4],
            [clear; 4],
            [purple, purple, clear, clear],
            [purple, purple, clear, clear],
        ];
        assert_eq!(pixels, expected.as_flattened().as_flattened());
    }

    #[test]
    fn an_image_is_averaged_when_shrunk_and_stays_sharp_when_enlarged() {
        let image = to_image([RED, [0; 4]].concat(), UVec2::new(2, 1));
        assert_eq!(resample(&image, 1), [128, 0, 0, 128]);
        assert_eq!(resample(&image, 4)[..16], [RED, RED, [0; 4], [0; 4]].concat());
    }
}
