use super::*;

#[test]
fn each_mistake_is_named_at_its_place() {
    for (file, text, column, message) in [
        (
            "cards",
            r#"{"feast": (own: {"glod": -1})}"#,
            18,
            "there is no resource, building or upgrade `glod`",
        ),
        ("cards", r#"{"feast": (own: {"gold": 1, "gold": 2})}"#, 29, "`gold` is given twice"),
        (
            "cards",
            r#"{"feast": (opponent: {"gold": -1})}"#,
            22,
            "what takes from the opponent is an attack",
        ),
        ("cards", r#"{"raid": (delay: 4)}"#, 18, "`delay` must be from 5 to 7200, not 4"),
        ("cards", r#"{"feast": (group: "al")}"#, 19, "there is no group `al`"),
        (
            "cards",
            r#"{"wall": (blocks: {"foot": 101})}"#,
            20,
            "`foot` must be from 0 to 100 here, not 101",
        ),
        ("cards", r#"{"a b": (group: "all")}"#, 9, "`a b` cannot be an id"),
        ("buildings", r#"{"gold": ()}"#, 10, "`gold` is taken"),
        ("buildings", r#"{"mine": (rates: {"forge": 1})}"#, 19, "there is no resource `forge`"),
        ("resources", r#"{"power": (start: 0)}"#, 19, "Power starts above 0"),
        ("notifications", r#"{"n": (when: [Won])}"#, 15, "only an achievement"),
        (
            "achievements",
            r#"{"n": (when: [AgainstBot("dull")])}"#,
            15,
            "there is no strength `dull`",
        ),
        ("rules", r#"{"match": (town: ["K#G"])}"#, 18, "no road leads"),
        ("rules", r#"{"match": (town: ["K?G"])}"#, 21, "`?` is not a tile"),
    ] {
        let (catalog, report) = load(&[(file, text)]);
        let [fault] = report.faults() else { panic!("{text}: {report}") };
        assert!(fault.message().starts_with(message), "{text}: {fault}");
        assert_eq!(
            (fault.file(), fault.position()),
            (&*format!("mod/card_rts/{file}.ron"), Some((1, column))),
            "{text}"
        );
        assert_eq!(
            catalog.as_ref(),
            Some(&*sound(&[])),
            "the game goes on as without the mod: {text}"
        );
    }
}

#[test]
fn there_is_no_game_without_power() {
    let (catalog, report) = load(&[("resources", r#"{"power": Remove}"#)]);
    assert!(
        catalog.is_none() && report.to_string().contains("the game needs a sound resource `power`")
    );
}

#[test]
fn the_shipped_groups_fit_one_page_of_twelve() {
    let catalog = shipped();
    for (index, group) in catalog.groups.iter().enumerate() {
        let core = catalog.cards.iter().filter(|card| card.group == index && card.core).count();
        assert!(core + group.draw <= 12, "{}", group.info.id);
    }
}

#[test]
fn mistakes_of_meaning_are_named_at_their_place() {
    let audit = |patch: &[(&str, &str)]| {
        let (content, mut report) =
            (Content::new([bundle("base", &FILES), bundle("mod", patch)]), Report::new());
        sound(patch).audit(&content, |picture| picture != "art/lost", &mut report);
        report
    };
    assert!(audit(&[]).is_empty(), "{}", audit(&[]));
    let circle = |gold: u8| {
        format!(
            r#"{{"buy": (group: "all", own: {{"gold": -10, "ore": 3}}), "sell": (group: "all", own: {{"ore": -6, "gold": {gold}}})}}"#
        )
    };
    assert!(audit(&[("cards", &circle(20))]).is_empty());
    // Neither of these two pays alone, and one has two costs.
    let two_costs = |ore: u8| {
        format!(
            r#"{{"cast": (group: "all", rise: 0, own: {{"gold": -10, "ore": -2, "power": 4}}), "melt": (group: "all", rise: 0, own: {{"power": -2, "gold": 5, "ore": {ore}}})}}"#
        )
    };
    assert!(audit(&[("cards", &two_costs(1))]).is_empty());
    for (file, text, is_error, message) in [
        ("cards", r#"{"feast": (art: "lost")}"#, true, "there is no picture `art/lost`"),
        (
            "cards",
            r#"{"feast": (requires: {"power": 21})}"#,
            true,
            "it needs 21 `power`, and a town has at most 10",
        ),
        ("cards", r#"{"carts": (requires: {"carts": 1})}"#, true, "`carts` can never be played"),
        ("resources", r#"{"silk": (start: 3)}"#, false, "nothing produces `silk`"),
        (
            "achievements",
            r#"{"a": (when: [AtLeast("gold", 10000)])}"#,
            false,
            "a town has at most 9999 `gold`",
        ),
        ("achievements", r#"{"a": (when: [Lost, Won])}"#, false, "rule each other out"),
        (
            "notifications",
            r#"{"a": (when: [AtMost("ore", 1), AtLeast("ore", 2)])}"#,
            false,
            "rule each other out",
        ),
        ("cards", &circle(21), false, "out of nothing"),
        ("cards", &two_costs(2), false, "`cast`, `melt` make `ore` out of nothing"),
    ] {
        let report = audit(&[(file, text)]);
        let [fault] = report.faults() else { panic!("{text}: {report}") };
        assert!(
            fault.message().contains(message) && report.has_errors() == is_error,
            "{text}: {fault}"
        );
        assert!(fault.file().starts_with("mod/") && fault.position().is_some(), "{text}: {fault}");
    }
}
