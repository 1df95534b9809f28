//! What spans crates: the shipped content, stored files of every version, and the corpus.

mod campaign;
mod corpus;
mod docs;
mod languages;
mod mangled;
mod mod_files;
mod one_type;
mod readers;
mod shipped;
mod stored;
