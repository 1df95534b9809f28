//! Feeds libFuzzer's inputs to the reader that `READER` names.
#![no_main]

mod private;
#[path = "../suite/readers.rs"]
mod readers;

use std::sync::LazyLock;

// What `events.rs` expects of its crate.
use card_rts_api::{ClientError, Match, Message, NoAnswer, Problem, Room, RoomChanges, Unread};
// And `draft.rs` of its own.
use private::Form;

static READER: LazyLock<readers::Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").expect("READER names a reader");
    let mut all = readers::READERS.iter().chain(&private::READERS);
    all.find(|reader| reader.0 == name).expect("there is such a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER(bytes);
});
