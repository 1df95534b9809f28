//! The snippets in the docs, as a modder would save them or a developer would type them.

use std::collections::BTreeMap;
use std::path::Path;

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

/// The blocks of one kind in a page. Each starts with a comment that is its path in a mod.
fn snippets(page: &str, kind: &str) -> Vec<(String, String)> {
    let text =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(page))
            .unwrap();
    let block = |rest: &str| {
        let block = rest.split("```").next().unwrap();
        let path = block
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("// ").or(line.strip_prefix("# ")));
        (
            path.unwrap_or_else(|| panic!("this names no file:\n{block}")).to_owned(),
            block.to_owned(),
        )
    };
    text.split(&format!("```{kind}\n")).skip(1).map(block).collect()
}

#[test]
fn every_snippet_of_the_modding_guide_loads_without_a_fault_and_adds_what_it_says() {
    // A later snippet for the same file goes into a mod of its own, over the earlier.
    let (mut layers, mut seen) = (vec![gridkit_assets::built_in()], BTreeMap::new());
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in snippets("modding.md", "ron") {
        let count = seen.entry(path.clone()).and_modify(|count| *count += 1).or_insert(0);
        gridkit::save::write_text(&folder.path().join(format!("{count}/{path}")), &text).unwrap();
    }
    let mut report = Report::new();
    let read = |count: u32| -> Bundle {
        gridkit_host::read_mod(
            &folder.path().join(count.to_string()),
            &gridkit_assets::built_in(),
            &mut report,
        )
    };
    layers.extend((0..=*seen.values().max().unwrap()).map(read));

    let [plain, modded] =
        [Content::new([gridkit_assets::built_in()]), Content::new(layers)].map(|content| {
            let mazes = maze_rules::Library::load(&content, &mut report);
            let siege = tower_attack_rules::Catalog::load(&content, &mut report).unwrap();
            let cards = card_rts_rules::Catalog::load(&content, &mut report).unwrap();
            cards.audit(&content, |_| true, &mut report);
            let cards = content.table("card_rts/cards.ron", &mut report).len();
            [mazes.mazes().len(), siege.attackers().len(), siege.towers().len(), cards]
        });
    assert!(report.is_empty(), "{report}");
    assert!(
        plain.iter().zip(modded).all(|(plain, modded)| modded > *plain),
        "{plain:?}, {modded:?}"
    );
}

#[test]
fn every_piece_of_rust_in_the_tutorial_is_in_the_snakes_source() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let files = std::fs::read_dir(root.join("examples/snake/src")).unwrap();
    let source: String =
        files.map(|file| words(&std::fs::read_to_string(file.unwrap().path()).unwrap())).collect();
    let page = std::fs::read_to_string(root.join("docs/tutorial.md")).unwrap();
    let pieces: Vec<_> =
        page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(!pieces.is_empty());
    for piece in pieces {
        assert!(source.contains(&words(piece)), "this is not in the source:\n{piece}");
    }
}

#[test]
fn the_snippets_on_languages_translate_a_maze_and_add_german() {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in snippets("languages.md", "ftl") {
        gridkit::save::write_text(&folder.path().join(path), &text).unwrap();
    }
    let (base, mut report) = (gridkit_assets::built_in(), Report::new());
    let layer = gridkit_host::read_mod(folder.path(), &base, &mut report);
    let languages =
        gridkit_host::Languages::load(&Content::new([base, layer]), "maze", &mut report);
    assert!(report.is_empty(), "{report}");
    assert_eq!(languages.find(["cs"]).unwrap().content("The Cellar"), "Sklípek");
    let errors = gridkit::phrase!("mods-errors", count = 1);
    assert_eq!(languages.find(["de-AT"]).unwrap().format(&errors), "ein Fehler");
}
