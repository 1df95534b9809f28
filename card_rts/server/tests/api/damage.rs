//! Databases that are damaged.

use std::collections::BTreeMap;
use std::fs;

use super::*;

const PAGE: usize = 4096;

type Files = BTreeMap<String, Vec<u8>>;

fn files(site: &Site) -> Files {
    let read = |suffix| {
        Some((
            format!("cards.db{suffix}"),
            fs::read(site.folder.path().join(format!("cards.db{suffix}"))).ok()?,
        ))
    };
    ["", "-wal", "-shm", "-journal"].into_iter().filter_map(read).collect()
}

fn stopped_with(files: &Files) -> Site {
    let site = Site { server: None, folder: tempfile::tempdir().unwrap() };
    for (name, bytes) in files {
        fs::write(site.folder.path().join(name), bytes).unwrap();
    }
    site
}

/// A database's files as a crash leaves them, and as a clean stop does.
fn crashed_and_stopped() -> [Files; 2] {
    let mut site = Site::new(&[]);
    let [ada, _bo] = site.duel();
    ada.play("farm", "1").and_then(|_| ada.resign()).unwrap();
    let crashed = files(&site);
    site.server = None;
    [crashed, files(&site)]
}

#[track_caller]
fn assert_refused_untouched(site: &Site, what: &str) {
    let before = files(site);
    let error = site.start(any_port(), &[]).err().unwrap_or_else(|| panic!("accepted: {what}"));
    assert!(error.to_string().contains("cards.db"), "{what}: {error}");
    assert!(files(site) == before, "changed: {what}");
}

#[test]
fn any_page_that_is_wiped_and_any_end_that_is_cut_off_is_refused() {
    let [_, sound] = crashed_and_stopped();
    let roots = stopped_with(&sound).sql("SELECT '' || rootpage FROM sqlite_schema");
    for page in roots.iter().map(|page| page.parse::<usize>().unwrap()).chain([1]) {
        let mut damaged = sound.clone();
        damaged.get_mut("cards.db").unwrap()[(page - 1) * PAGE..][..PAGE].fill(0);
        assert_refused_untouched(&stopped_with(&damaged), &format!("page {page}"));
    }
    for length in [1, 100, PAGE, sound["cards.db"].len() - PAGE] {
        let mut damaged = sound.clone();
        damaged.get_mut("cards.db").unwrap().truncate(length);
        assert_refused_untouched(&stopped_with(&damaged), &format!("{length} bytes"));
    }
}

#[test]
fn a_database_that_was_used_and_is_now_empty_is_refused() {
    let mut site = Site::new(&[]);
    site.server = None;
    fs::write(site.database(), "").unwrap();
    assert_refused_untouched(&site, "no bytes");
    fs::remove_file(site.database()).unwrap();
    site.restart(&[]);
}

#[test]
fn a_missing_table_or_a_value_of_the_wrong_kind_is_refused() {
    let [_, sound] = crashed_and_stopped();
    for damage in [
        "DROP TABLE play",
        "DROP INDEX message_by_room",
        "ALTER TABLE message DROP COLUMN sent_at",
        "UPDATE user SET rating = 'high'",
        "UPDATE user SET name = CAST(x'ff' AS TEXT)",
    ] {
        let site = stopped_with(&sound);
        site.sql(damage);
        assert_refused_untouched(&site, damage);
    }
}

#[test]
fn after_a_crash_damage_to_the_log_or_the_database_is_refused_but_a_torn_last_commit_is_not() {
    let [crashed, _] = crashed_and_stopped();
    let log = crashed["cards.db-wal"].len();
    for at in [0, 17, 32 + 9, 32 + 100, log / 3] {
        let mut damaged = crashed.clone();
        damaged.get_mut("cards.db-wal").unwrap()[at] ^= 0x55;
        assert_refused_untouched(&stopped_with(&damaged), &format!("byte {at} of the log"));
    }
    let mut wiped = crashed.clone();
    wiped.get_mut("cards.db-wal").unwrap().fill(0);
    assert_refused_untouched(&stopped_with(&wiped), "a log of zeros");
    for length in [0, 2 * PAGE] {
        let mut damaged = crashed.clone();
        damaged.get_mut("cards.db").unwrap().truncate(length);
        assert_refused_untouched(&stopped_with(&damaged), &format!("{length} bytes, and a log"));
    }
    for torn in [0, 100] {
        let mut files = crashed.clone();
        files.get_mut("cards.db-wal").unwrap().truncate(log - torn);
        let mut site = stopped_with(&files);
        site.restart(&[]);
        assert_eq!(site.sql("SELECT card_id FROM play WHERE number = 1"), ["farm"]);
    }
}

#[cfg(unix)]
#[test]
fn a_database_is_its_owners_alone_whether_new_or_old() {
    use std::os::unix::fs::PermissionsExt;
    let [crashed, _] = crashed_and_stopped();
    for files in [Files::new(), crashed] {
        let mut site = stopped_with(&files);
        site.restart(&[]);
        let _user = site.user("Cy");
        for name in ["cards.db", "cards.db-wal", "cards.db-shm"] {
            let mode = site.folder.path().join(name).metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o600, "{name}");
        }
    }
}
