//! What every game offers to modders.

use std::path::Path;

use crate::Sandbox;

/// Checks the commands that every game has for modders, and that its example mod is sound.
pub fn assert_modding_commands_work(sandbox: &Sandbox, game: &str) {
    let made = sandbox.run("new-mod Мой/mód");
    assert!(
        made.code == Some(0) && made.stdout.contains(&format!("-p {game} -- --mod")),
        "{made:?}"
    );
    assert_eq!(sandbox.run("export-assets all").code, Some(0));
    assert!(sandbox.path(&format!("all/{game}/rules.ron")).is_file());
    for args in ["check Мой/mód", "check all", "check --mod Мой/mód"] {
        let checked = sandbox.run(args);
        assert_eq!((checked.code, checked.stderr.as_str()), (Some(0), ""), "{args}");
    }

    assert_eq!(sandbox.run("pack Мой/mód mód.zip").code, Some(0));
    assert!(sandbox.run("pack Мой/mód mód.zip").stderr.contains("exists already"));
    for args in ["check {} --json", "check --mod {} --json"] {
        let [folder, zip] = ["Мой/mód", "mód.zip"]
            .map(|path| sandbox.run(&args.replace("{}", path)).stdout.replace(path, ""));
        assert_eq!(folder, zip);
    }
    sandbox.write("Мой/mód/mod.ron", "(nane: \"Mine\")");
    assert!(sandbox.run("new-mod Мой/mód").stderr.contains("is not empty"));
    let checked = sandbox.run("check Мой/mód");
    assert!(checked.code == Some(1) && checked.stderr.contains("mod.ron:1:2"), "{checked:?}");
    assert!(
        sandbox.run("pack Мой/mód broken.zip").code == Some(1)
            && !sandbox.path("broken.zip").exists()
    );
}

/// Packs one of `examples/mods` into the installed mods. It must not get even a warning.
pub fn install_example_mod(sandbox: &Sandbox, name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/mods").join(name);
    let packed =
        sandbox.command("pack").arg(folder).arg(format!("data/mods/{name}.zip")).output().unwrap();
    assert!(
        packed.status.success() && packed.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&packed.stderr)
    );
}

/// Exports the assets to `all`, and converts the Tiled map among them, whole and damaged.
pub fn assert_a_tiled_map_converts(sandbox: &Sandbox) {
    assert_eq!(sandbox.run("export-assets all").code, Some(0));
    for args in
        ["check all/tiled/level.tmx", "convert all/tiled/level.tmx level.ron", "check level.ron"]
    {
        let ran = sandbox.run(args);
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{args}");
    }
    let map = std::fs::read_to_string(sandbox.path("all/tiled/level.tmx")).unwrap();
    for (old, new, cause) in [
        ("orthogonal", "isometric", "Orthogonal"),
        (".tsx", "_gone.tsx", "_gone.tsx"),
        ("\n</data>", ",</map>", "save it again"),
        ("name=\"Ground\"", "name=\"Ground\" visible=\"0\"", "hidden"),
    ] {
        sandbox.write("all/tiled/bad.tmx", map.replace(old, new));
        let ran = sandbox.run("convert all/tiled/bad.tmx bad.ron");
        assert!(ran.code == Some(1) && ran.stderr.contains(cause), "{ran:?}");
    }
}
