//! Parsing an SVG with its text and embedded images, and saying what cannot be drawn.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use resvg::usvg::{self, Font, FontData, FontFamily, FontKey, FontResolver};
use serde::{Deserialize, Serialize};

/// Something to tell a picture's author.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub message: String,
    pub help: Option<String>,
    /// The line and the column, from 1.
    pub place: Option<(u32, u32)>,
}

impl Remark {
    pub fn new(message: impl Into<String>, help: &str) -> Self {
        Self { message: message.into(), help: Some(help.to_owned()), place: None }
    }
}

impl From<String> for Remark {
    fn from(message: String) -> Self {
        Self { message, help: None, place: None }
    }
}

/// By kind of face; then regular, bold, slanted, and both. The same on every machine, unlike a
/// system's fonts.
const FACES: [[fn() -> &'static [u8]; 4]; 3] = {
    use dejavu::{sans_condensed as sans, sans_mono as mono, serif_condensed as serif};
    [
        [sans::regular, sans::bold, sans::oblique, sans::bold_oblique],
        [serif::regular, serif::bold, serif::italic, serif::bold_italic],
        [mono::regular, mono::bold, mono::oblique, mono::bold_oblique],
    ]
};
const TO_PATHS: &str = "to keep its look, convert the text to paths in your art program";

/// Collects what parsing finds.
#[derive(Default)]
struct Warnings(Mutex<BTreeSet<Remark>>);

impl Warnings {
    fn add(&self, message: String, help: &str) {
        const MOST: usize = 10;
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() < MOST {
            all.insert(Remark::new(message, help));
        }
    }
}

impl FontResolver for Warnings {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let kind_of = |family: &FontFamily| match family {
            FontFamily::Serif => Some(1),
            FontFamily::Monospace => Some(2),
            FontFamily::Named(name) if !name.starts_with("DejaVu") => None,
            FontFamily::Named(name) => {
                Some(u64::from(name.contains("Serif")) + 2 * u64::from(name.contains("Mono")))
            }
            _ => Some(0),
        };
        if let Some(FontFamily::Named(name)) =
            font.families().first().filter(|first| kind_of(first).is_none())
        {
            self.add(
                format!(
                    "the font `{}` is not built in, so its text is drawn in DejaVu",
                    shorten(name)
                ),
                TO_PATHS,
            );
        }
        let style = u64::from(font.weight() >= 600)
            + 2 * u64::from(font.style() != usvg::FontStyle::Normal);
        Some(FontKey(font.families().iter().find_map(kind_of).unwrap_or(0).min(2) * 4 + style))
    }

    /// The first face has the most characters.
    fn select_fallback(&self, glyph: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        if used.contains(&FontKey(0)) {
            self.add(format!("no built-in font has `{}`", glyph.escape_debug()), TO_PATHS);
            return None;
        }
        Some(FontKey(0))
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let key = usize::try_from(key).ok()?;
        Some(FontData::new(FACES.get(key / 4)?[key % 4](), 0))
    }
}

fn shorten(text: &str) -> String {
    text.chars().take(60).flat_map(char::escape_debug).collect()
}

/// With warnings of what will not look as it did in the art program. Takes whatever time, memory and
/// stack the text asks for, and so does drawing it.
pub(crate) fn parse(text: &str) -> Result<(usvg::Tree, Vec<Remark>), Remark> {
    let (warnings, decode) =
        (Warnings::default(), usvg::ImageHrefResolver::default_data_resolver());
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|kind, data, options, resolvers| {
            let image = decode(kind, data, options, resolvers);
            if image.is_none() {
                warnings.add(
                    format!("an embedded `{}` cannot be drawn", shorten(kind)),
                    "embed a PNG, JPEG, GIF or WebP",
                );
            }
            image
        }),
        // By default resvg reads any local file that a picture names.
        resolve_string: Box::new(|link, _, _| {
            warnings.add(
                format!("the linked image `{}` is not drawn", shorten(link)),
                "embed it in the SVG",
            );
            None
        }),
    };
    let options =
        usvg::Options { font_family: "DejaVu Serif".to_owned(), ..usvg::Options::default() };
    let tree =
        usvg::Tree::from_str(text, &options, &usvg::Resolvers { image_href, font: &warnings })
            .map_err(explain)?;
    Ok((
        tree,
        warnings.0.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().collect(),
    ))
}

fn explain(error: usvg::Error) -> Remark {
    use usvg::roxmltree::Error as Xml;
    let usvg::Error::ParsingFailed(error) = error else {
        return match error {
            usvg::Error::InvalidSize => {
                Remark::new("it has no size", "give `<svg>` a `viewBox`, such as \"0 0 64 64\"")
            }
            _ => Remark::new("it has too many parts", "simplify it, or export it as a PNG"),
        };
    };
    let again = "mend it there, or save it again from your art program as plain SVG";
    let remark = match &error {
        Xml::UnexpectedCloseTag(open, found, _) => Remark::new(
            format!("`<{open}>` is not closed before `</{found}>`"),
            "end it with `/>`, or with its own closing tag",
        ),
        Xml::UnclosedRootNode | Xml::UnexpectedEndOfStream => {
            return Remark::new("it ends too soon", "is `</svg>` or a closing quote missing?");
        }
        Xml::NoRootNode => {
            return Remark::new(
                "it has no `<svg>` in it",
                "begin it with <svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 64 64\">",
            );
        }
        Xml::DuplicatedAttribute(name, _) => {
            Remark::new(format!("`{name}` is given twice"), "delete one of the two")
        }
        Xml::UnknownNamespace(name, _) => Remark::new(format!("`{name}:` is not declared"), again),
        Xml::MalformedEntityReference(_) | Xml::UnknownEntityReference(..) => {
            Remark::new("`&` cannot stand here", "write `&amp;` for the sign itself")
        }
        _ => Remark::new("this is not how SVG is written", again),
    };
    Remark { place: Some((error.pos().row, error.pos().col)), ..remark }
}
