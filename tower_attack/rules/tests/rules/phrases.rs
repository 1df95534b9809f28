//! What the rules say, in each language.

use gridkit::Phrase;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::Languages;
use tower_attack_rules::{Catalog, Refusal, Route};

fn content() -> Content {
    Content::new([gridkit_assets::built_in()])
}

fn catalog() -> Catalog {
    Catalog::load(&content(), &mut Report::new()).unwrap()
}

/// In English, Czech and Russian.
fn words(phrase: impl Into<Phrase>) -> Vec<String> {
    let (languages, phrase) =
        (Languages::load(&content(), "tower_attack", &mut Report::new()), phrase.into());
    languages.all().map(|language| language.format(&phrase)).collect()
}

#[test]
fn numbers_choose_their_plurals() {
    let lacking = [1, 2, 5, 21].map(|gold| words(Refusal::TooDear(gold)));
    assert_eq!(lacking[0], ["You need 1 more gold.", "Chybí ti 1 zlaťák.", "Не хватает 1 монеты."]);
    assert_eq!(lacking[1][1..], ["Chybí ti 2 zlaťáky.", "Не хватает 2 монет."]);
    assert_eq!(lacking[2][1..], ["Chybí ti 5 zlaťáků.", "Не хватает 5 монет."]);
    assert_eq!(lacking[3][1..], ["Chybí ti 21 zlaťáků.", "Не хватает 21 монеты."]);
    for (tiles, end) in [(1, " 1 клетку."), (3, " 3 клетки."), (11, " 11 клеток.")]
    {
        assert!(words(Route::Straight(tiles))[2].ends_with(end), "{tiles}");
    }
}

#[test]
fn the_shipped_kinds_of_damage_are_translated_and_a_mods_own_is_shown_as_it_is() {
    let mut tower = catalog().towers()[2].clone();
    assert_eq!(
        words(Phrase::join(" ", tower.notes(70)))[0],
        "Shoots the attacker in front. Deals magic damage. \
         Splashes 100% on others within range 1. Slows by 30% for 2 s."
    );
    assert!(words(&tower.notes(0)[0])[2].ends_with("Тип урона: магия."));
    tower.kind = "acid".to_owned();
    assert!(words(&tower.notes(0)[0])[2].ends_with("Тип урона: acid."));
}

#[test]
fn a_skirmish_is_stored_under_its_english_title_and_shown_under_a_translated_one() {
    let mut level = catalog().skirmish(u64::MAX);
    let expected = ["Skirmish", "Šarvátka", "Схватка"].map(|word| format!("{word} {}", u64::MAX));
    assert_eq!((&level.title, &words(level.shown_title())[..]), (&expected[0], &expected[..]));
    level.title = "Skirmish at dawn".to_owned();
    assert_eq!(words(level.shown_title()), ["Skirmish at dawn"; 3]);
}
