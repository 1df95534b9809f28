//! The names and texts of the content, under the keys by which a language file translates them.

use std::collections::BTreeMap;

use gridkit::content::{Bundle, Content, Record};
use gridkit::text::Report;

/// The fields that players read. Each holds a text, or a list of texts.
const FIELDS: [&str; 5] = ["name", "title", "about", "text", "rooms"];

/// By key, and then by field. The key of the entry `farm` in `cards.ron` is `cards-farm`, and that
/// of the file `mazes/cellar.ron` is `mazes-cellar`.
#[derive(Default)]
pub struct ContentTexts(pub BTreeMap<String, BTreeMap<String, String>>);

impl ContentTexts {
    /// Lays one layer's texts over those so far. The game's own reader reports its faults.
    pub fn add(&mut self, layer: &Bundle, game: &str) {
        let alone = Content::new([layer.clone()]);
        for (path, file) in layer.iter() {
            let Some(name) = path.strip_suffix(".ron") else { continue };
            match name.split('/').collect::<Vec<_>>()[..] {
                [top, table] if top == game => {
                    for (id, record) in alone.table(path, &mut Report::new()) {
                        self.add_record(table, &id, &record);
                    }
                }
                [top, folder, id] if top == game => {
                    if let Ok(record) = file.source().and_then(|text| Record::parse(&text.span())) {
                        self.add_record(folder, id, &record);
                    }
                }
                _ => {}
            }
        }
    }

    fn add_record(&mut self, table: &str, id: &str, record: &Record) {
        // Fluent's keys have only these.
        let is_allowed = |glyph: char| glyph.is_ascii_alphanumeric() || glyph == '-';
        let key = format!("{table}-{id}").replace(|glyph| !is_allowed(glyph), "_");
        let texts = self.0.entry(key).or_default();
        for (field, value) in record.fields().filter(|field| FIELDS.contains(&field.0)) {
            texts.extend(value.parse_ron::<String>().map(|text| (field.to_owned(), text)));
            let list = value.parse_ron::<Vec<String>>().unwrap_or_default();
            texts.extend((1..).zip(list).map(|(number, text)| (format!("{field}-{number}"), text)));
        }
    }

    pub fn get(&self, key: &str, field: &str) -> Option<&str> {
        self.0.get(key)?.get(field).map(String::as_str)
    }
}
