use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit::{Phrase, phrase};

use super::Languages;

const GAME: &[(&str, &str)] = &[
    ("game/units.ron", r#"{"rat": (name: "Rat", about: "It bites."), "bat": (name: "Bat")}"#),
    (
        "game/lang/en/a.ftl",
        "has = { $who } has { $count } { $count ->\n [one] key\n *[other] keys\n}\nbye = Bye",
    ),
    (
        "game/lang/cs/a.ftl",
        "\u{feff}has = { $who } má { $count } { $count ->\r\n [one] klíč\r\n [few] klíče\r\n *[other] klíčů\r\n}\r\nunits-rat =\r\n .name = Krysa\r\n",
    ),
];

fn load(mods: &[&[(&str, &str)]]) -> (Languages, Report) {
    let layer = |files: &&[(&str, &str)]| {
        let mut bundle = Bundle::new("layer");
        for (path, text) in *files {
            bundle.insert(path, text.as_bytes());
        }
        bundle
    };
    let mut report = Report::new();
    (
        Languages::load(&Content::new([GAME].iter().chain(mods).map(layer)), "game", &mut report),
        report,
    )
}

fn rat_has(languages: &Languages, code: &str, name: &str, count: u32) -> String {
    languages.find([code]).unwrap().format(&phrase!(
        "has",
        who = Phrase::content(name),
        count = count
    ))
}

#[test]
fn plurals_and_names_follow_the_language_and_what_it_lacks_is_english() {
    let (languages, report) = load(&[]);
    assert!(report.is_empty(), "{report}");
    assert_eq!(
        [1, 2, 5].map(|count| rat_has(&languages, "cs-CZ", "Rat", count)),
        ["Krysa má 1 klíč", "Krysa má 2 klíče", "Krysa má 5 klíčů"]
    );
    // In Russian 21 takes the singular, but this falls back to English.
    assert_eq!(rat_has(&languages, "ru", "Rat", 21), "Rat has 21 keys");
    let czech = languages.find(["sk", "cs", "en"]).unwrap();
    assert_eq!(
        czech.format(&Phrase::list([phrase!("bye"), "Rat".into(), 0.5.into()])),
        "Bye, Rat a 0.5"
    );
    assert_eq!(languages.missing("cs"), ["bye", "units-bat.name", "units-rat.about"]);
    assert_eq!(languages.find(["de", "C", ""]), None);
}

#[test]
fn a_mods_new_name_shows_in_every_language_until_a_mod_translates_it() {
    let rename = &[("game/units.ron", r#"{"rat": (name: "Mouse")}"#)];
    let czech = &[("game/lang/cs/mine.ftl", "units-rat =\n .name = Myš")];
    assert_eq!(rat_has(&load(&[rename]).0, "cs", "Mouse", 1), "Mouse má 1 klíč");
    let languages = load(&[rename, czech]).0;
    assert_eq!(rat_has(&languages, "cs", "Mouse", 1), "Myš má 1 klíč");
    // As in a replay from before the mod.
    assert_eq!(rat_has(&languages, "cs", "Rat", 1), "Krysa má 1 klíč");
}

#[test]
fn a_mod_adds_a_language() {
    let (languages, report) =
        load(&[&[("common/lang/pt-BR/a.ftl", "language-name = Português\nbye = Tchau")]]);
    let added = languages.find(["pt"]).unwrap();
    assert!(report.is_empty(), "{report}");
    assert_eq!(
        [added.code(), &added.name(), &added.format(&phrase!("bye"))],
        ["pt-BR", "Português", "Tchau"]
    );
}

#[test]
fn each_mistake_is_reported_at_its_place_and_leaves_the_other_words_working() {
    let (deep, spread) =
        (format!("bye = {}", "{".repeat(100_000)), format!("bye = {}", "{\nf(\n".repeat(50_000)));
    for (text, line, message) in [
        ("\nby = Ahoj", 2, "unknown key `by`"),
        ("has = { $cuont }", 1, "unknown argument `cuont`"),
        ("bye = { -missing }", 1, "unknown key `missing`"),
        ("bye = a\nbye = b", 2, "given twice"),
        ("units-rat =\n .nane = Krysa", 2, "unknown text `nane`"),
        ("units-rat = Krysa", 1, "several texts"),
        ("bye = a\nžluť: b", 2, "Expected"),
        ("bye = { NUMBER($n) }", 1, "no Fluent functions"),
        ("bye = { 99999999999999999999999 ->\n *[one] a\n}", 1, "too long"),
        (&deep, 1, "brackets"),
        (&spread, 101, "brackets"),
    ] {
        let (languages, report) = load(&[&[("game/lang/cs/mine.ftl", text)]]);
        let [fault] = report.faults() else { panic!("{report}") };
        assert!(
            fault.message().contains(message) && fault.position().unwrap().0 == line,
            "{fault}"
        );
        assert!(rat_has(&languages, "cs", "Rat", 2).starts_with("Krysa "), "{message}");
    }
    let (_, report) = load(&[&[("game/lang/czech/a.ftl", "bye = Ahoj")]]);
    assert_eq!(report.faults()[0].message(), "`czech` is not a language's code");
}

#[test]
fn no_number_is_too_large_for_a_plural() {
    let languages = load(&[]).0;
    for count in [i64::MIN.into(), u64::MAX.into(), f64::NAN.into(), Phrase::from(f64::INFINITY)] {
        let words =
            languages.find(["cs"]).unwrap().format(&phrase!("has", who = "A", count = count));
        assert!(words.ends_with("klíčů"), "{words}");
    }
}
