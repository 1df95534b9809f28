//! What spans crates: the shipped content, stored files of every version, and the corpus.

mod corpus;
mod shipped;
mod stored;
