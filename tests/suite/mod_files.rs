//! Mods as they are shared: zipped, nested, and with what an operating system adds.

use std::io::{Cursor, Write};
use std::path::Path;

use gridkit::text::Report;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RULES: (&str, &[u8]) = ("maze/rules.ron", b"{}");

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The paths that are read, and the messages with their advice.
fn read(path: &Path) -> (Vec<String>, Vec<String>) {
    let mut report = Report::new();
    let files = gridkit_host::read_mod(path, &gridkit_assets::built_in(), &mut report);
    let said = report
        .faults()
        .iter()
        .map(|fault| format!("{} / {}", fault.message(), fault.help().unwrap_or("")));
    (files.iter().map(|file| file.0.to_owned()).collect(), said.collect())
}

fn read_zip(bytes: &[u8]) -> (Vec<String>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m.ZIP"), bytes).unwrap();
    read(&folder.path().join("m.ZIP"))
}

/// As a folder and as a zip, which must agree.
#[track_caller]
fn read_both(files: &[(&str, &[u8])]) -> (Vec<String>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        gridkit::save::write_bytes(&folder.path().join(name), bytes).unwrap();
    }
    let found = read(folder.path());
    assert_eq!(found, read_zip(&zipped(files)));
    found
}

#[test]
fn files_may_be_inside_one_more_folder_and_beside_litter() {
    for top in ["", "My mod/", "maze/"] {
        let rules = format!("{top}{}", RULES.0);
        let (twin, thumbs) =
            (format!("__MACOSX/{top}maze/._rules.ron"), format!("{top}maze/art/Thumbs.db"));
        let files = [
            (&*rules, RULES.1),
            (&twin, b"\0"),
            (&thumbs, b"\0"),
            (".DS_Store", b"\0"),
            ("desktop.ini", b""),
        ];
        assert_eq!(read_both(&files), (vec![RULES.0.to_owned()], vec![]), "{top}");
    }
    assert_eq!(read_zip(&zipped(&[("m\\maze\\rules.ron", b"{}")])).0, [RULES.0]);
}

#[test]
fn accents_match_however_they_are_stored() {
    let [composed, decomposed] =
        ["maze/art/kl\u{ed}\u{10d}.svg", "maze/art/KLi\u{301}c\u{30c}.svg"];
    assert_eq!(read_both(&[(decomposed, b"")]).0, [composed]);
}

#[test]
fn a_file_that_is_not_read_is_named_with_the_cause() {
    for (path, cause) in [
        ("maze/art/key.jpg", "pictures are SVG or PNG"),
        ("maze/rule.ron", "maze/rules.ron"),
        ("maze/maze/a.ron", "maze/mazes"),
        ("attackers.ron", "its place is `tower_attack/attackers.ron`"),
        ("maze/mazes/a.tmx", "`convert`"),
        ("maze/lang/cs.ftl", "GAME/lang/CODE/NAME.ftl"),
    ] {
        let (files, said) = read_both(&[RULES, ("common/sounds.ron", b"{}"), (path, b"")]);
        assert!(files.len() == 2 && said.len() == 1 && said[0].contains(cause), "{path}: {said:?}");
    }
    assert_eq!(read_both(&[RULES, ("README.txt", b""), ("screenshot.png", b"")]).1, [""; 0]);
}

#[test]
fn no_entry_leads_out_of_the_mod() {
    let mut archive = ZipWriter::new_append(Cursor::new(zipped(&[
        RULES,
        ("../maze/a.ron", b""),
        ("/maze/b.ron", b""),
        ("maze\\..\\..\\c.ron", b""),
    ])))
    .unwrap();
    archive
        .add_symlink("maze/mazes/d.ron", "../../../d.ron", SimpleFileOptions::default())
        .unwrap();
    let (files, said) = read_zip(&archive.finish().unwrap().into_inner());
    assert_eq!(files, [RULES.0]);
    assert!(said.len() == 4 && said.iter().all(|said| said.contains("leads out")), "{said:?}");
}

#[test]
fn the_limits_count_unpacked_bytes_whatever_the_zip_claims() {
    let zeros = vec![0; (16 << 20) + 1];
    let mut bomb = zipped(&[("maze/art/a.png", &zeros)]);
    let (files, said) = read_zip(&bomb);
    assert!(files.is_empty() && said[0].contains("16 MiB"), "{said:?}");

    let size = u32::try_from(zeros.len()).unwrap().to_le_bytes();
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == size) {
        bomb[at + 3] = 0;
    }
    let (files, said) = read_zip(&bomb);
    assert!(files.is_empty() && said.len() == 1, "{said:?}");

    let names = [0, 1, 2, 3, 4, 5].map(|number| format!("maze/art/{number}.png"));
    let (files, said) =
        read_zip(&zipped(&names.each_ref().map(|name| (&**name, &zeros[..15 << 20]))));
    assert!(files.len() == 4 && said.len() == 1 && said[0].contains("64 MiB"), "{said:?}");
}

#[test]
fn a_zip_that_is_cut_short_or_changed_anywhere_is_reported_or_read_as_it_was() {
    let whole = zipped(&[RULES]);
    for at in 0..whole.len() {
        assert_eq!(read_zip(&whole[..at]).1.len(), 1, "cut at {at}");
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        let (files, said) = read_zip(&changed);
        assert!(!said.is_empty() || files.len() == 1, "changed at {at}");
    }
}
