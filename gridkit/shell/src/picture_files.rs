//! Reading picture files, each with as much trust as its origin allows.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};

use gridkit::content::{Bundle, File};
use gridkit::text::has_extension;
use image::imageops::FilterType;

use crate::isolation::{self, Isolated, Undrawn};
use crate::picture::{Picture, SPRITE_SIDE};

const MAX_SVG_BYTES: usize = 2 << 20;
/// The most pixels of all of a game's PNGs together, which then take 256 MiB.
const MAX_PNG_PIXELS: usize = 64 << 20;
/// The same for SVGs that are drawn once: some 900 sprites.
const MAX_SVG_PIXELS: usize = 128 << 20;

/// What came of each foreign SVG, by a hash of its text and size. Saving one file of a mod then
/// draws only that one.
type Drawn = BTreeMap<u64, Result<Weak<Picture>, String>>;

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
        drawn().retain(|_, known| !known.as_ref().is_ok_and(|picture| picture.strong_count() == 0));
        Self { png_room: MAX_PNG_PIXELS, svg_room: MAX_SVG_PIXELS, isolated: Isolated::default() }
    }

    /// `base` is the program's own content, and `folder` the file's place in it.
    pub fn read(
        &mut self,
        file: &File,
        folder: &str,
        base: &Bundle,
    ) -> Result<Arc<Picture>, String> {
        if !has_extension(file.name(), "svg") {
            let picture = Picture::decode_png(file.bytes(), &mut self.png_room);
            return picture.map(Arc::new).map_err(|error| error.to_string());
        }
        if file.bytes().len() > MAX_SVG_BYTES {
            return Err(format!("an SVG has at most {} MiB", MAX_SVG_BYTES >> 20));
        }
        let source =
            file.source().map_err(|fault| format!("{}: save it as UTF-8", fault.message()))?;
        let own = base.file(&format!("{folder}/{}.svg", file.stem()));
        if own.is_some_and(|own| own.bytes() == file.bytes()) {
            Picture::parse_svg(source.text()).map(Arc::new)
        } else if isolation::is_available() {
            self.draw_once(source.text(), size_for(own))
        } else {
            Err("a program draws a mod's SVG only if its `main` calls `isolate_pictures`"
                .to_owned())
        }
    }

    fn draw_once(&mut self, svg: &str, size: [u32; 2]) -> Result<Arc<Picture>, String> {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        let room = self.svg_room.checked_sub((size[0] * size[1]) as usize);
        self.svg_room = room.ok_or("the mods have too many SVGs together")?;
        let key = HASHER.hash_one((svg, size));
        let known = drawn().get(&key).cloned().transpose()?;
        if let Some(picture) = known.and_then(|picture| picture.upgrade()) {
            return Ok(picture);
        }
        let picture = match self.isolated.draw(svg, size) {
            Ok(pixels) => Ok(Arc::new(Picture::from_pixels(pixels, FilterType::Triangle))),
            Err(Undrawn::Faulty(why)) => Err(why),
            Err(Undrawn::Skipped(why)) => return Err(why),
        };
        drawn().insert(key, picture.as_ref().map(Arc::downgrade).map_err(String::clone));
        picture
    }
}

/// A sprite's size, unless the picture replaces a shipped one that is larger, such as a backdrop.
fn size_for(replaced: Option<&File>) -> [u32; 2] {
    const WIDEST: f32 = 1920.0;
    let shipped = replaced.and_then(|file| file.source().ok());
    match shipped.and_then(|source| Picture::parse_svg(source.text()).ok()?.vector_size()) {
        Some([width, height]) if width > SPRITE_SIDE as f32 => {
            [WIDEST, WIDEST * height / width].map(|side| side as u32)
        }
        _ => [SPRITE_SIDE; 2],
    }
}
