//! Real files with random damage, through every reader.

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::readers::{READERS, Reader};

fn samples(folder: &str) -> Vec<(Reader, PathBuf)> {
    let of = |(name, reader): (&str, Reader)| {
        let files =
            std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name));
        let mut paths: Vec<_> =
            files.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.into_iter().map(move |path| (reader, path))
    };
    READERS.into_iter().flat_map(of).collect()
}

#[test]
fn the_samples_are_sound_however_they_are_saved() {
    for (reader, path) in samples("samples/readers") {
        let text = std::fs::read_to_string(&path).unwrap();
        let windows = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
        assert!(reader(text.as_bytes()) && reader(windows.as_bytes()), "{}", path.display());
    }
}

const WORDS: &[&str] = &[
    "",
    "0",
    "-1",
    "255",
    "65536",
    "4294967295",
    "18446744073709551615",
    "1e39",
    "NaN",
    "é",
    "\t",
    "\n",
    "\"",
    "(",
    "]",
    ",",
    "//",
    "#",
    "Remove",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn no_damage_makes_a_reader_panic(
        (reader, path) in select(samples("samples/readers")),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, select(WORDS), any::<bool>()), 1..4),
    ) {
        let mut bytes = std::fs::read(path).unwrap();
        for (at, length, word, at_a_number) in edits {
            let mut at = at.index(bytes.len());
            let mut end = (at + length).min(bytes.len());
            // Most damage elsewhere is caught as syntax, and goes no deeper.
            if at_a_number && let Some(digit) = bytes[at..].iter().position(u8::is_ascii_digit) {
                at += digit;
                end = at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            }
            bytes.splice(at..end, word.bytes());
        }
        reader(&bytes);
    }
}

#[test]
fn text_past_the_limit_is_refused_for_its_size_before_it_is_parsed() {
    let source =
        gridkit::text::Source::new("big.ron", &format!("(map: [{}])", "\"#\",".repeat(300_000)));
    let content = gridkit::content::Content::new([gridkit_assets::built_in()]);
    let catalog =
        tower_attack_rules::Catalog::load(&content, &mut gridkit::text::Report::new()).unwrap();
    for report in [
        maze_rules::format::read("", &source, &maze_rules::Kinds::default()).1,
        tower_attack_rules::format::read("", &source, &catalog).1,
    ] {
        assert!(
            report.faults().len() == 1 && report.to_string().contains("at most 1 MiB"),
            "{report}"
        );
    }
}
