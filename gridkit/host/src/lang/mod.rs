//! The languages of a game: Fluent files in `GAME/lang/CODE/` and `common/lang/CODE/`, over the ones
//! in this crate's `lang/`, which have the words of the host, the shell and the editor.

mod content_texts;
mod fluent_file;
mod languages;
#[cfg(test)]
mod tests;
mod translator;

pub use languages::Languages;
pub(crate) use languages::{is_language_file, library_files};
pub use translator::Translator;
