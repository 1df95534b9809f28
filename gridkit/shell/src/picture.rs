//! One SVG or PNG, and its pixels at any size.

use image::imageops::FilterType;
use image::{ImageDecoder, RgbaImage};
use resvg::tiny_skia::{self, IntSize, Pixmap, Transform};
use resvg::usvg;

use serde::{Deserialize, Serialize};

use crate::svg::{self, Remark};

/// The most pixels along a side of a PNG, or of anything that is drawn.
const MAX_SIDE: u32 = 4096;
/// The side of the largest sprite.
pub(crate) const SPRITE_SIDE: u32 = 384;

/// The place that a mod's picture is made to fit. The picture keeps its shape, in the middle.
#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
pub(crate) struct Frame {
    /// In pixels.
    pub size: [u32; 2],
    /// Whether the picture fills it and is cropped, and does not leave clear margins.
    pub is_filled: bool,
}

impl Frame {
    /// The frame's size in the units of a picture.
    fn around(self, [width, height]: [f32; 2]) -> [f32; 2] {
        let [across, down] = self.size.map(|side| side as f32);
        let scale = if self.is_filled { f32::min } else { f32::max }(width / across, height / down);
        [across * scale, down * scale]
    }

    pub fn draw(self, tree: &usvg::Tree) -> Pixmap {
        let (mut pixmap, own) =
            (blank(self.size[0], self.size[1]), [tree.size().width(), tree.size().height()]);
        let [across, down] = self.around(own);
        let scale = self.size[0] as f32 / across;
        let fit = Transform::from_translate((across - own[0]) / 2.0, (down - own[1]) / 2.0)
            .post_scale(scale, scale);
        resvg::render(tree, fit, &mut pixmap.as_mut());
        // What lies off the artist's page stays hidden in the margins too.
        let page = tiny_skia::Rect::from_xywh(0.0, 0.0, own[0], own[1])
            .map(tiny_skia::PathBuilder::from_rect);
        if let Some((page, mut mask)) =
            page.zip(tiny_skia::Mask::new(pixmap.width(), pixmap.height()))
        {
            mask.fill_path(&page, tiny_skia::FillRule::Winding, false, fit);
            pixmap.apply_mask(&mask);
        }
        pixmap
    }
}

/// Pixels are premultiplied, so that scaling leaves no fringes.
pub(crate) enum Picture {
    Vector(Box<usvg::Tree>),
    Raster {
        pixels: RgbaImage,
        /// A copy of a large one, from which sprites are made quickly.
        small: Option<RgbaImage>,
        /// How it is enlarged.
        filter: FilterType,
    },
}

impl Picture {
    /// For the program's own pictures, which are trusted.
    pub fn parse_svg(text: &str) -> Result<Self, Remark> {
        Ok(Self::Vector(Box::new(svg::parse(text)?.0)))
    }

    pub fn from_pixels(pixels: RgbaImage, filter: FilterType) -> Self {
        let [width, height] = [pixels.width(), pixels.height()].map(|side| side.min(SPRITE_SIDE));
        let small = (pixels.len() > 4 * 4 * (width * height) as usize)
            .then(|| image::imageops::thumbnail(&pixels, width, height));
        Self::Raster { pixels, small, filter }
    }

    /// Its pixels are taken from `room`, before they are decoded. With a frame, it gets that shape.
    pub fn decode_png(
        bytes: &[u8],
        frame: Option<Frame>,
        room: &mut usize,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        // This bounds what is packed beside the pixels, such as a colour profile.
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(16 << 20);
        let decoder =
            image::codecs::png::PngDecoder::with_limits(std::io::Cursor::new(bytes), limits)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "a PNG has at most {MAX_SIDE} pixels a side, not {width}x{height}"
            )
            .into());
        }
        let [across, down] = frame.map_or([width, height], |frame| {
            frame.around([width as f32, height as f32]).map(|side| (side.round() as u32).max(1))
        });
        *room = room
            .checked_sub(width.max(across) as usize * height.max(down) as usize)
            .ok_or("the PNGs have too many pixels together")?;
        let mut pixels = image::DynamicImage::from_decoder(decoder)?.into_rgba8();
        for image::Rgba([red, green, blue, alpha]) in pixels.pixels_mut() {
            for channel in [red, green, blue] {
                *channel = (u16::from(*channel) * u16::from(*alpha) / 255) as u8;
            }
        }
        if (across, down) != (width, height) {
            let margin = |outer: u32, inner: u32| (i64::from(outer) - i64::from(inner)) / 2;
            let picture = std::mem::replace(&mut pixels, RgbaImage::new(across, down));
            image::imageops::replace(
                &mut pixels,
                &picture,
                margin(across, width),
                margin(down, height),
            );
        }
        // Pixel art stays sharp when it is enlarged.
        Ok(Self::from_pixels(pixels, FilterType::Nearest))
    }

    /// An SVG's own width and height.
    pub fn vector_size(&self) -> Option<[f32; 2]> {
        if let Self::Vector(tree) = self {
            Some([tree.size().width(), tree.size().height()])
        } else {
            None
        }
    }

    /// The picture stretched over `width` by `height` pixels.
    pub fn render(&self, width: u32, height: u32) -> Pixmap {
        let mut pixmap = blank(width, height);
        let (width, height) = (pixmap.width(), pixmap.height());
        match self {
            Self::Vector(tree) => {
                let scale = Transform::from_scale(
                    width as f32 / tree.size().width(),
                    height as f32 / tree.size().height(),
                );
                resvg::render(tree, scale, &mut pixmap.as_mut());
            }
            Self::Raster { pixels, small, filter } => {
                let fits = |small: &&RgbaImage| width <= small.width() && height <= small.height();
                let pixels = small.as_ref().filter(fits).unwrap_or(pixels);
                let filter = if width > pixels.width() { *filter } else { FilterType::Triangle };
                pixmap
                    .data_mut()
                    .copy_from_slice(&image::imageops::resize(pixels, width, height, filter));
            }
        }
        pixmap
    }
}

pub(crate) fn blank(width: u32, height: u32) -> Pixmap {
    let size = IntSize::from_wh(width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
    size.and_then(|size| Pixmap::new(size.width(), size.height()))
        .expect("the size is within the limits")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(width: u32) -> Vec<u8> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_pixel(width, 1, image::Rgba([255, 0, 0, 255]))
            .write_to(&mut bytes, image::ImageFormat::Png)
            .unwrap();
        bytes.into_inner()
    }

    #[test]
    fn both_formats_fill_the_size_asked_for() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="red"/></svg>"#;
        for picture in [
            Picture::parse_svg(svg).ok(),
            Picture::decode_png(&png(2), None, &mut 9).ok(),
            Picture::decode_png(&png(MAX_SIDE), None, &mut 5000).ok(),
        ] {
            assert_eq!(picture.unwrap().render(3, 2).data(), [255, 0, 0, 255].repeat(6));
        }
    }

    #[test]
    fn a_broken_or_oversized_picture_is_a_fault() {
        assert!(Picture::parse_svg("<svg").is_err());
        assert!(Picture::decode_png(&png(MAX_SIDE + 1), None, &mut 5000).is_err());
    }

    #[test]
    fn a_wide_picture_keeps_its_shape_in_a_square() {
        let frame = Frame { size: [3, 3], is_filled: false };
        let wide = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><path d="M0-9h3v20H0z" fill="red"/></svg>"#;
        let band = [[0; 4], [255, 0, 0, 255], [0; 4]].map(|row| row.repeat(3)).concat();
        assert_eq!(frame.draw(&svg::parse(wide).unwrap().0).data(), band);
        assert_eq!(
            Picture::decode_png(&png(3), Some(frame), &mut 9).unwrap().render(3, 3).data(),
            band
        );
    }

    #[test]
    fn an_svgs_text_and_embedded_images_are_drawn() {
        let bytes = png(1).iter().map(|byte| format!("%{byte:02x}")).collect::<Vec<_>>().concat();
        for inside in [
            r#"<text x="-4" y="20" font-size="30" fill="red">█</text>"#.to_owned(),
            format!(r#"<image width="9" height="9" href="data:image/png,{bytes}"/>"#),
        ] {
            let text = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>"#
            );
            let drawn = Picture::parse_svg(&text).unwrap().render(9, 9);
            assert_eq!(drawn.data()[40 * 4..][..4], [255, 0, 0, 255], "{inside}");
        }
    }

    #[test]
    fn pngs_share_one_allowance_of_pixels() {
        let mut room = 5;
        let mut decode = || Picture::decode_png(&png(3), None, &mut room).is_ok();
        assert_eq!([decode(), decode()], [true, false]);
    }

    #[test]
    fn an_svg_cannot_draw_another_file() {
        let other = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/maze/art/floor_0.svg");
        assert!(std::path::Path::new(other).exists());
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{other}" width="9" height="9"/></svg>"#
        );
        assert_eq!(Picture::parse_svg(&svg).unwrap().render(2, 2).data(), [0; 16]);
    }
}
