//! Reading picture files, each with as much trust as its origin allows.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};

use gridkit::content::{Bundle, File};
use gridkit::text::{Fault, Report, has_extension};
use image::ImageFormat;
use image::imageops::FilterType;

use crate::isolation::{self, Isolated, Undrawn};
use crate::picture::{Frame, Picture, SPRITE_SIDE};
use crate::svg::Remark;

const MAX_SVG_BYTES: usize = 2 << 20;
/// The most pixels of all of a game's PNGs together, which then take 256 MiB.
const MAX_PNG_PIXELS: usize = 64 << 20;
/// The same for SVGs that are drawn once: some 900 sprites.
const MAX_SVG_PIXELS: usize = 128 << 20;

/// What came of each foreign SVG, by a hash of its text and size. Saving one file of a mod then
/// draws only that one.
type Drawn = BTreeMap<u64, Result<(Weak<Picture>, Vec<Remark>), Remark>>;

fn drawn() -> MutexGuard<'static, Drawn> {
    static DRAWN: Mutex<Drawn> = Mutex::new(BTreeMap::new());
    DRAWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One reading of a game's pictures, which share its limits.
pub(crate) struct PictureReader {
    png_room: usize,
    svg_room: usize,
    isolated: Isolated,
}

impl PictureReader {
    pub fn new() -> Self {
        drawn().retain(|_, known| !known.as_ref().is_ok_and(|known| known.0.strong_count() == 0));
        Self { png_room: MAX_PNG_PIXELS, svg_room: MAX_SVG_PIXELS, isolated: Isolated::default() }
    }

    /// `base` is the program's own content, and `folder` the file's place in it.
    pub fn read(
        &mut self,
        file: &File,
        folder: &str,
        base: &Bundle,
        report: &mut Report,
    ) -> Option<Arc<Picture>> {
        let read = self.try_to_read(file, folder, base).map_err(|remark| {
            fault(
                file,
                Remark {
                    message: format!("cannot read the picture: {}", remark.message),
                    ..remark
                },
            )
        });
        let (picture, warnings) = report.keep(read)?;
        for warning in warnings {
            report.push(fault(file, warning).into_warning());
        }
        Some(picture)
    }

    fn try_to_read(&mut self, file: &File, folder: &str, base: &Bundle) -> Result<Read, Remark> {
        let is_svg = has_extension(file.name(), "svg");
        check_kind(file.bytes(), is_svg)?;
        let own = |kind: &str| base.file(&format!("{folder}/{}.{kind}", file.stem()));
        let is_own =
            own(if is_svg { "svg" } else { "png" }).is_some_and(|own| own.bytes() == file.bytes());
        let frame = || frame_for(file, own("svg"));
        if !is_svg {
            let picture =
                Picture::decode_png(file.bytes(), (!is_own).then(frame), &mut self.png_room);
            return picture.map(|picture| (Arc::new(picture), vec![])).map_err(|error| {
                match error.downcast::<image::ImageError>() {
                    Ok(_) => Remark::new(
                        "it is damaged or cut short, or has too much packed beside its pixels",
                        "export it again as a plain PNG",
                    ),
                    Err(limit) => Remark::new(
                        limit.to_string(),
                        "make it smaller: a sprite needs 384 pixels at most",
                    ),
                }
            });
        }
        if file.bytes().len() > MAX_SVG_BYTES {
            return Err(Remark::new(
                format!("an SVG has at most {} MiB", MAX_SVG_BYTES >> 20),
                "export it as a PNG",
            ));
        }
        let source =
            file.source().map_err(|fault| Remark::new(fault.message(), "save it as UTF-8"))?;
        if is_own {
            Ok((Arc::new(Picture::parse_svg(source.text())?), vec![]))
        } else if isolation::is_available() {
            self.draw_once(source.text(), frame())
        } else {
            Err("a program draws a mod's SVG only if its `main` calls `isolate_pictures`"
                .to_owned()
                .into())
        }
    }

    fn draw_once(&mut self, svg: &str, frame: Frame) -> Result<Read, Remark> {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        let room = self.svg_room.checked_sub((frame.size[0] * frame.size[1]) as usize);
        self.svg_room = room.ok_or("the mods have too many SVGs together".to_owned())?;
        let key = HASHER.hash_one((svg, frame));
        let known = drawn().get(&key).cloned().transpose()?;
        if let Some(read) =
            known.and_then(|(picture, warnings)| Some((picture.upgrade()?, warnings)))
        {
            return Ok(read);
        }
        let read = match self.isolated.draw(svg, frame) {
            Ok((pixels, warnings)) => {
                Ok((Arc::new(Picture::from_pixels(pixels, FilterType::Triangle)), warnings))
            }
            Err(Undrawn::Faulty(why)) => Err(why),
            Err(Undrawn::Skipped(why)) => return Err(why.into()),
        };
        drawn().insert(
            key,
            read.clone().map(|(picture, warnings)| (Arc::downgrade(&picture), warnings)),
        );
        read
    }
}

/// A picture, and warnings.
type Read = (Arc<Picture>, Vec<Remark>);

/// Refuses a picture that has only been given another kind's extension.
fn check_kind(bytes: &[u8], is_svg: bool) -> Result<(), Remark> {
    let kind = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) if is_svg => {
            return Err(Remark::new("it is a PNG, named as an SVG", "rename it to .png"));
        }
        Err(_) if !is_svg && bytes.trim_ascii_start().starts_with(b"<") => {
            return Err(Remark::new(
                "it is an SVG or a web page, named as a PNG",
                "if it is an SVG, rename it to .svg",
            ));
        }
        Ok(ImageFormat::Png) | Err(_) => return Ok(()),
        Ok(other) => format!("{other:?}").to_uppercase(),
    };
    Err(Remark::new(
        format!("it is a {kind} file that has been renamed"),
        "open it in an art program, and export it as a PNG",
    ))
}

fn fault(file: &File, Remark { message, help, place }: Remark) -> Fault {
    let span = place.and_then(|(line, column)| {
        let line = file.source().ok()?.whole_lines().nth(line.checked_sub(1)? as usize)?;
        Some(line.char_at(column.saturating_sub(1) as usize))
    });
    let fault =
        span.map_or_else(|| Fault::in_file(file.name(), &message), |span| span.error(&message));
    help.into_iter().fold(fault, Fault::with_help)
}

/// A sprite's square, unless the picture replaces a shipped one that is larger, such as a backdrop.
fn frame_for(file: &File, replaced: Option<&File>) -> Frame {
    const WIDEST: f32 = 1920.0;
    let shipped = replaced.and_then(|file| file.source().ok());
    let size =
        match shipped.and_then(|source| Picture::parse_svg(source.text()).ok()?.vector_size()) {
            Some([width, height]) if width > SPRITE_SIDE as f32 => {
                [WIDEST, WIDEST * height / width].map(|side| side as u32)
            }
            _ => [SPRITE_SIDE; 2],
        };
    Frame { size, is_filled: file.stem().eq_ignore_ascii_case("title") }
}
