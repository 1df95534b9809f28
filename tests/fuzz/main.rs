//! Feeds libFuzzer's inputs to the reader that `READER` names.
#![no_main]

#[path = "../suite/readers.rs"]
mod readers;

use std::sync::LazyLock;

static READER: LazyLock<readers::Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").expect("READER names a reader");
    readers::READERS.iter().find(|reader| reader.0 == name).expect("there is such a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER(bytes);
});
