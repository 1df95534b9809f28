//! What spans crates: the shipped content, stored files of every version, and the corpus.

mod campaign;
mod corpus;
mod one_type;
mod shipped;
mod stored;
