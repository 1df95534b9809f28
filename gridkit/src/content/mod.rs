//! A game's files, with mods stacked on top.
//!
//! A [`Bundle`] is paths and bytes. [`Content`] stacks bundles: a later one replaces whole files,
//! and in a [table](Content::table) it adds entries, changes single fields, or removes entries. A
//! [`Record`] then gives each field a type, and reports every fault at its place in its own file.
//!
//! ```
//! use gridkit::content::{Bundle, Content};
//! use gridkit::text::Report;
//!
//! let (mut base, mut tweak) = (Bundle::new("base"), Bundle::new("tweak"));
//! base.insert("units.ron", br#"{ "rat": (health: 3, speed: 5) }"#);
//! tweak.insert("units.ron", br#"{ "rat": (speed: 9) }"#);
//! let content = Content::new([base, tweak]);
//!
//! let mut report = Report::new();
//! let (id, mut rat) = content.table("units.ron", &mut report).remove(0);
//! assert_eq!(id, "rat");
//! assert_eq!(rat.required::<u32>("health"), Some(3));
//! assert_eq!(rat.required::<u32>("speed"), Some(9));
//! assert!(rat.finish().is_empty());
//! ```

mod blame;
mod bundle;
mod conflict;
mod deserialize;
#[cfg(feature = "fs")]
mod folder;
mod outline;
mod raw;
mod record;
mod table;

use std::collections::BTreeMap;

pub use bundle::{Bundle, File, fold_name, is_litter};
pub use conflict::Conflict;
pub use outline::{Item, Outline};
pub use record::Record;

/// Bundles in the order in which they apply: the game's own first, then each mod.
#[derive(Clone, Debug, Default)]
pub struct Content {
    layers: Vec<Bundle>,
    merged: table::Merged,
}

impl Content {
    /// Stacks `layers`. Later ones win.
    pub fn new(layers: impl IntoIterator<Item = Bundle>) -> Self {
        Self { layers: layers.into_iter().collect(), merged: table::Merged::default() }
    }

    /// The layers, from the bottom up.
    pub fn layers(&self) -> &[Bundle] {
        &self.layers
    }

    /// The file at `path`, from the last layer that has it.
    pub fn file(&self, path: &str) -> Option<&File> {
        self.layers.iter().rev().find_map(|layer| layer.file(path))
    }

    /// The files directly inside `folder`, by name. Of files that differ only in letter case or
    /// extension, those of the last layer count, so a mod's `rat.png` replaces `rat.svg`.
    pub fn files_in(&self, folder: &str) -> Vec<&File> {
        let mut by_stem = BTreeMap::new();
        for layer in &self.layers {
            let mut own = BTreeMap::<String, Vec<&File>>::new();
            for file in layer.files_in(folder) {
                own.entry(file.stem().to_lowercase()).or_default().push(file);
            }
            by_stem.extend(own);
        }
        by_stem.into_values().flatten().collect()
    }
}
