//! Levels that are drawn in the Tiled map editor.
//!
//! [`starter_files`] makes a tileset from the editor's brushes, in which each tile has a property
//! `glyph` or `piece`. [`read`] turns a map of such tiles into a level's RON. The map's own
//! properties become the level's fields.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::io::{self, Cursor};
use std::path::Path;

use gridkit::text::{Fault, MAX_LEVEL_BYTES, Report, Source, has_extension};
use gridkit::{Grid, Pos, Size};
use gridkit_shell::{Art, without_panicking};
use tiled::{Layer, LayerType, Loader, Map, Orientation, PropertyValue, TileLayer};

use crate::draft::Draft;
use crate::form::{Form, Input, Mark};

/// Of a tile in the tileset, in pixels.
const SIDE: u32 = 48;

/// Whether `path` is named as a Tiled map is.
pub fn is_map(path: &Path) -> bool {
    has_extension(path, "tmx")
}

/// The level in a Tiled map, as RON, unless the report has an error. Fields that the map does not
/// set are those of a new level.
pub fn read(path: &Path, form: &Form) -> (Option<Source>, Report) {
    let mut reader = Reader {
        file: path.display().to_string(),
        form,
        report: Report::new(),
        unknown: BTreeSet::new(),
    };
    // The `tiled` crate panics on a layer with too few tiles.
    let draft = without_panicking(|| reader.read(path))
        .unwrap_or_else(|_| Err(reader.fault("the map is damaged")));
    let Reader { file, mut report, .. } = reader;
    let draft = report.keep(draft).filter(|_| !report.has_errors());
    (draft.map(|draft| Source::new(&format!("{file} as RON"), &draft.write(form))), report)
}

struct Reader<'a> {
    file: String,
    form: &'a Form,
    report: Report,
    /// The tilesets with a tile that means nothing.
    unknown: BTreeSet<String>,
}

impl Reader<'_> {
    fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::in_file(&self.file, message)
    }

    fn read(&mut self, path: &Path) -> Result<Draft, Fault> {
        let map = self.load(path)?;
        if map.orientation != Orientation::Orthogonal || map.infinite() {
            let help = "in Map Properties, choose Orthogonal and untick Infinite";
            return Err(self.fault("a level is a square grid of a fixed size").with_help(help));
        }
        let (sides, (rows, cols)) = (&self.form.sides, (map.height, map.width));
        let size = Size::new(rows as usize, cols as usize).ok();
        let size = size
            .filter(|size| sides.contains(&size.rows()) && sides.contains(&size.cols()))
            .ok_or_else(|| {
                let fault = self.fault(format!(
                    "a level has {} to {} rows and columns, not {rows}x{cols}",
                    sides.start(),
                    sides.end()
                ));
                fault.with_help("choose Map, then Resize Map")
            })?;
        let mut draft = Draft::parse("", &Source::new("new.ron", &self.form.blank), self.form)?;
        draft.map = Grid::filled(size, self.form.floor);
        draft.set(
            "title",
            format!(
                "{:?}",
                path.file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .chars()
                    .take(40)
                    .collect::<String>()
            ),
        );
        map.layers().for_each(|layer| self.read_layer(layer, &mut draft));
        let mut properties: Vec<_> = map.properties.iter().collect();
        properties.sort_by_key(|property| property.0);
        for (name, value) in properties {
            let value = self.field(name, value);
            self.report.keep(value).into_iter().for_each(|value| draft.set(name, value));
        }
        Ok(draft)
    }

    fn load(&self, path: &Path) -> Result<Map, Fault> {
        let open = |path: &Path| {
            let source = Source::read_up_to(path, MAX_LEVEL_BYTES)
                .map_err(|fault| io::Error::other(fault.message().to_owned()));
            source.map(|source| Cursor::new(source.text().to_owned()))
        };
        Loader::with_reader(open).load_tmx_map(path).map_err(|error| match error {
            tiled::Error::ResourceLoadingError { path: other, err } if other != path => {
                let fault = self.fault(format!("it needs {}: {err}", other.display()));
                fault.with_help(
                    "keep the tileset where it was when the map was saved, or embed it in the map",
                )
            }
            tiled::Error::ResourceLoadingError { err, .. } => self.fault(err.to_string()),
            tiled::Error::InvalidEncodingFormat { .. } => self
                .fault("its layers are packed in a way that cannot be read")
                .with_help("in Map Properties, set Tile Layer Format to CSV"),
            _ => self
                .fault("this is not a whole Tiled map")
                .with_help("open it in Tiled, and save it again as TMX"),
        })
    }

    /// Later layers paint over earlier ones.
    fn read_layer(&mut self, layer: Layer, draft: &mut Draft) {
        let unread = |why: &str| {
            self.fault(format!("the layer `{}` is not read, since {why}", layer.name))
                .into_warning()
        };
        match layer.layer_type() {
            _ if !layer.visible => self.report.push(unread("it is hidden")),
            LayerType::Group(group) => {
                group.layers().for_each(|layer| self.read_layer(layer, draft));
            }
            LayerType::Tiles(tiles) => {
                draft.map.size().positions().for_each(|pos| self.read_tile(&tiles, pos, draft));
            }
            _ => self.report.push(unread("it is not a tile layer")),
        }
    }

    fn read_tile(&mut self, layer: &TileLayer, pos: Pos, draft: &mut Draft) {
        let Some(placed) = layer.get_tile(pos.col, pos.row) else { return };
        let tile = placed.get_tile();
        let text = |name: &str| match tile.as_ref()?.properties.get(name)? {
            PropertyValue::StringValue(text) => Some(text.clone()),
            _ => None,
        };
        if let Some(glyph) = text("glyph").and_then(|glyph| glyph.parse().ok()) {
            draft.map[pos] = glyph;
        } else if let Some(piece) = text("piece").filter(|_| self.form.pieces.is_some()) {
            draft.pieces.insert(pos, piece);
        } else if self.unknown.insert(placed.get_tileset().name.clone()) {
            let message = format!(
                "the tile at x {}, y {}, from the tileset `{}`, means nothing to the game",
                pos.col,
                pos.row,
                placed.get_tileset().name
            );
            let help = "draw with the tileset that `export-assets` writes, or give each tile a `glyph` property of one character";
            self.report.push(self.fault(message).with_help(help));
        }
    }

    /// A property as RON. Text is RON already, unless the field is one of text.
    fn field(&self, name: &str, value: &PropertyValue) -> Result<String, Fault> {
        let is_text = self
            .form
            .fields
            .iter()
            .any(|field| field.name == name && matches!(field.input, Input::Text(_)));
        let text = match value {
            PropertyValue::StringValue(text) if is_text => format!("{text:?}"),
            PropertyValue::StringValue(text) => text.trim().to_owned(),
            PropertyValue::IntValue(number) => number.to_string(),
            PropertyValue::FloatValue(number) => number.to_string(),
            PropertyValue::BoolValue(flag) => flag.to_string(),
            _ => String::new(),
        };
        let is_name = !name.starts_with(char::is_numeric)
            && name.chars().all(|glyph| glyph.is_ascii_alphanumeric() || glyph == '_');
        let is_value = Source::new("", &format!("[{text}]"))
            .span()
            .parse_ron::<Vec<serde::de::IgnoredAny>>()
            .is_ok_and(|items| items.len() == 1);
        (is_name && is_value && name != "map" && Some(name) != self.form.pieces).then_some(text).ok_or_else(|| {
            let help = "a property has the name of a level's field, and a number or the text that the field has in RON";
            self.fault(format!("the map's property `{name}` cannot be a field of the level")).with_help(help)
        })
    }
}

/// By their paths: a tileset of the brushes called `name`, its picture, and a new level as a map.
pub fn starter_files(name: &str, form: &Form, art: &Art) -> Vec<(String, Vec<u8>)> {
    let mut tiles = Vec::new();
    for brush in &form.brushes {
        match &brush.mark {
            &Mark::Tile(glyph) | &Mark::Only(glyph) => {
                tiles.push((brush, "glyph", glyph.to_string()));
            }
            &Mark::Numbered(last) => {
                tiles.extend(('1'..=last).map(|digit| (brush, "glyph", digit.to_string())));
            }
            Mark::Piece(id) => tiles.push((brush, "piece", id.clone())),
            Mark::Link(_) | Mark::Route(_) => {}
        }
    }
    let floor = form
        .brushes
        .iter()
        .filter(|brush| brush.mark == Mark::Tile(form.floor))
        .flat_map(|brush| &brush.art);
    let pictures = tiles.iter().map(|(brush, _, value)| {
        let label =
            if matches!(brush.mark, Mark::Numbered(_)) { value.clone() } else { String::new() };
        (floor.clone().chain(&brush.art).cloned().collect(), label)
    });
    let sheet = art.tile_sheet(&pictures.collect::<Vec<_>>(), SIDE);

    let (head, count) = ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>", tiles.len());
    let sides = format!("tilewidth=\"{SIDE}\" tileheight=\"{SIDE}\"");
    let mut set = format!(
        "{head}\n<tileset version=\"1.10\" name=\"{name}\" {sides} tilecount=\"{count}\" columns=\"{count}\">\n"
    );
    let _ = writeln!(
        set,
        " <image source=\"{name}.png\" width=\"{}\" height=\"{SIDE}\"/>",
        count * SIDE as usize
    );
    for (id, (_, kind, value)) in tiles.iter().enumerate() {
        let _ = writeln!(
            set,
            " <tile id=\"{id}\"><properties>{}</properties></tile>",
            property(kind, value)
        );
    }

    let mut files = vec![
        (format!("tiled/{name}.tsx"), (set + "</tileset>\n").into_bytes()),
        (format!("tiled/{name}.png"), sheet),
    ];
    let Ok(blank) = Draft::parse("", &Source::new("new.ron", &form.blank), form) else {
        return files;
    };
    let number = |glyph: &char| {
        tiles
            .iter()
            .position(|tile| (tile.1, &tile.2) == ("glyph", &glyph.to_string()))
            .map_or(0, |id| id + 1)
            .to_string()
    };
    let rows: Vec<String> =
        blank.map.rows().map(|row| row.iter().map(number).collect::<Vec<_>>().join(",")).collect();
    let settings = blank.fields.iter().filter(|field| !["version", "title"].contains(&&*field.0));
    let size =
        format!("width=\"{}\" height=\"{}\"", blank.map.size().cols(), blank.map.size().rows());
    let map = [
        format!(
            "{head}\n<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\" {size} {sides} infinite=\"0\">"
        ),
        format!(
            " <properties>{}</properties>",
            settings.map(|(name, value)| property(name, value)).collect::<String>()
        ),
        format!(" <tileset firstgid=\"1\" source=\"{name}.tsx\"/>"),
        format!(
            " <layer id=\"1\" name=\"Ground\" {size}><data encoding=\"csv\">\n{}\n</data></layer>\n</map>\n",
            rows.join(",\n")
        ),
    ];
    files.push(("tiled/level.tmx".to_owned(), map.join("\n").into_bytes()));
    files
}

fn property(name: &str, value: &str) -> String {
    let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    format!("<property name=\"{name}\" value=\"{value}\"/>")
}
