//! One SVG or PNG, and its pixels at any size.

use gridkit::content::File;
use gridkit::text::{Fault, has_extension};
use image::imageops::FilterType;
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg;

/// The most pixels along a side of a PNG, or of anything that is drawn.
const MAX_SIDE: u32 = 4096;

pub(crate) enum Picture {
    Vector(Box<usvg::Tree>),
    /// Premultiplied, so that scaling leaves no fringes.
    Raster(image::RgbaImage),
}

impl Picture {
    pub fn decode(file: &File) -> Result<Self, Fault> {
        let unreadable = |error: &dyn std::fmt::Display| {
            Fault::in_file(file.name(), format!("cannot read the picture: {error}"))
        };
        if has_extension(file.name(), "svg") {
            // By default resvg reads any local file that a picture names.
            let image_href = usvg::ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            };
            let resolvers = usvg::Resolvers { image_href };
            let tree =
                usvg::Tree::from_str(file.source()?.text(), &usvg::Options::default(), &resolvers)
                    .map_err(|error| unreadable(&error))?;
            return Ok(Self::Vector(Box::new(tree)));
        }
        let mut limits = image::Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
        let mut reader = image::ImageReader::with_format(
            std::io::Cursor::new(file.bytes()),
            image::ImageFormat::Png,
        );
        reader.limits(limits);
        let mut pixels = reader.decode().map_err(|error| unreadable(&error))?.into_rgba8();
        for image::Rgba([red, green, blue, alpha]) in pixels.pixels_mut() {
            for channel in [red, green, blue] {
                *channel = (u16::from(*channel) * u16::from(*alpha) / 255) as u8;
            }
        }
        Ok(Self::Raster(pixels))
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
            Self::Raster(pixels) => {
                // Pixel art stays sharp when it is enlarged.
                let filter =
                    if width > pixels.width() { FilterType::Nearest } else { FilterType::Triangle };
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
    use gridkit::content::Bundle;

    use super::*;

    fn decode(name: &str, bytes: &[u8]) -> Result<Picture, Fault> {
        let mut bundle = Bundle::new("test");
        bundle.insert(name, bytes);
        Picture::decode(bundle.file(name).unwrap())
    }

    fn png(width: u32) -> Vec<u8> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_pixel(width, 1, image::Rgba([255, 0, 0, 255]))
            .write_to(&mut bytes, image::ImageFormat::Png)
            .unwrap();
        bytes.into_inner()
    }

    #[test]
    fn both_formats_fill_the_size_asked_for() {
        let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="red"/></svg>"#;
        for picture in [decode("a.SVG", svg), decode("a.png", &png(2))] {
            assert_eq!(picture.unwrap().render(3, 2).data(), [255, 0, 0, 255].repeat(6));
        }
    }

    #[test]
    fn a_broken_or_oversized_picture_is_a_fault() {
        assert!(decode("a.svg", b"<svg").is_err());
        assert!(decode("a.png", &png(MAX_SIDE + 1)).is_err());
    }

    #[test]
    fn an_svg_cannot_draw_another_file() {
        let other = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/maze/art/floor_0.svg");
        assert!(std::path::Path::new(other).exists());
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{other}" width="9" height="9"/></svg>"#
        );
        assert_eq!(decode("a.svg", svg.as_bytes()).unwrap().render(2, 2).data(), [0; 16]);
    }
}
