//! One SVG or PNG, and its pixels at any size.

use gridkit::content::File;
use gridkit::text::has_extension;
use image::ImageDecoder;
use image::imageops::FilterType;
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg;

/// The most pixels along a side of a PNG, or of anything that is drawn.
const MAX_SIDE: u32 = 4096;
const MAX_SVG_BYTES: usize = 2 << 20;
/// How deep an SVG's elements may lie in each other. Its parser goes by recursion.
const MAX_DEPTH: usize = 64;

pub(crate) enum Picture {
    Vector(Box<usvg::Tree>),
    /// Premultiplied, so that scaling leaves no fringes.
    Raster(image::RgbaImage),
}

impl Picture {
    /// A PNG's pixels are taken from `room`, before they are decoded.
    pub fn decode(file: &File, room: &mut usize) -> Result<Self, Box<dyn std::error::Error>> {
        if has_extension(file.name(), "svg") {
            let source = file.source().map_err(|fault| fault.message().to_owned())?;
            if file.bytes().len() > MAX_SVG_BYTES {
                return Err(format!("an SVG has at most {} MiB", MAX_SVG_BYTES >> 20).into());
            }
            let depth = crate::nesting::depth(source.text()).ok_or("its DOCTYPE holds markup")?;
            if depth > MAX_DEPTH {
                return Err(
                    format!("its elements lie more than {MAX_DEPTH} deep in each other").into()
                );
            }
            // By default resvg reads any local file that a picture names.
            let image_href = usvg::ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            };
            let resolvers = usvg::Resolvers { image_href };
            let tree = usvg::Tree::from_str(source.text(), &usvg::Options::default(), &resolvers)?;
            return Ok(Self::Vector(Box::new(tree)));
        }
        let decoder = image::codecs::png::PngDecoder::with_limits(
            std::io::Cursor::new(file.bytes()),
            image::Limits::default(),
        )?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "a PNG has at most {MAX_SIDE} pixels a side, not {width}x{height}"
            )
            .into());
        }
        *room = room
            .checked_sub(width as usize * height as usize)
            .ok_or("the PNGs have too many pixels together")?;
        let mut pixels = image::DynamicImage::from_decoder(decoder)?.into_rgba8();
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

    fn decode(name: &str, bytes: &[u8]) -> Result<Picture, Box<dyn std::error::Error>> {
        let mut bundle = Bundle::new("test");
        bundle.insert(name, bytes);
        Picture::decode(bundle.file(name).unwrap(), &mut 5000)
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
        let svg = |inside: String| {
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{inside}</svg>"#)
        };
        for (open, close) in
            [("<g>", "</g>"), (r#"<g id="/>">"#, "</g>"), ("<g><!-- </g> -->", "</g>")]
        {
            assert!(decode("a.svg", svg(open.repeat(60) + &close.repeat(60)).as_bytes()).is_ok());
            assert!(
                decode("a.svg", svg(open.repeat(50_000) + &close.repeat(50_000)).as_bytes())
                    .is_err()
            );
        }
        assert!(decode("a.svg", svg(" ".repeat(MAX_SVG_BYTES)).as_bytes()).is_err());
    }

    #[test]
    fn pngs_share_one_allowance_of_pixels() {
        let (mut bundle, mut room) = (Bundle::new("test"), 5);
        bundle.insert("a.png", &png(3));
        let mut decode = || Picture::decode(bundle.file("a.png").unwrap(), &mut room).is_ok();
        assert_eq!([decode(), decode()], [true, false]);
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
