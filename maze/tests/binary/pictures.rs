//! Pictures that would take a game's time, memory or stack.

use gridkit_tests::Desktop;

use crate::sandbox::with_corridor;

fn svg(inside: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{inside}</svg>"#)
}

/// Each of `links` definitions uses the one before it `fan` times.
fn chain(element: &str, attribute: &str, links: usize, fan: usize) -> String {
    let user =
        |link: usize| format!(r#"<rect width="64" height="64" {attribute}="url(#a{link})"/>"#);
    let link = |link: usize| {
        let inside = user(link - 1).repeat(fan);
        format!(r#"<{element} id="a{link}" width="1" height="1">{inside}</{element}>"#)
    };
    svg(&((1..=links).map(link).collect::<String>() + &user(links)))
}

#[test]
fn each_is_refused_by_name_and_the_pictures_beside_it_are_read() {
    let sandbox = with_corridor();
    let hostile = [
        ("chained", chain("clipPath", "clip-path", 15_000, 1)),
        ("nested", svg(&("<g>".repeat(200_000) + &"</g>".repeat(200_000)))),
        ("slow", chain("pattern", "fill", 7, 10)),
        (
            "vast",
            svg(
                r#"<pattern id="a" width="4000" height="4000" patternUnits="userSpaceOnUse"><rect width="4000" height="4000"/></pattern><rect width="64" height="64" fill="url(#a)"/>"#,
            ),
        ),
    ];
    for (name, text) in &hostile {
        sandbox.write(&format!("m/maze/art/{name}.svg"), text);
        sandbox.write(
            &format!("m/maze/art/{name}_not.svg"),
            svg(&format!(r#"<circle id="{name}" r="9"/>"#)),
        );
    }
    let ran = sandbox.run("check m --json");
    let faults = ran.json().remove(0)["faults"].take();
    let files: Vec<_> = faults
        .as_array()
        .unwrap()
        .iter()
        .filter(|fault| fault["severity"] == "error")
        .map(|fault| fault["file"].as_str().unwrap().replace('\\', "/"))
        .collect();
    assert_eq!(
        (ran.code, files),
        (Some(1), hostile.map(|(name, _)| format!("m/maze/art/{name}.svg")).into())
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_guest_gets_a_servers_sound_picture_and_survives_its_hostile_one() {
    let sandbox = with_corridor();
    sandbox.write("m/maze/art/gate.svg", chain("clipPath", "clip-path", 8000, 1));
    sandbox.write("m/maze/art/key.svg", svg(r##"<rect width="64" height="64" fill="#01fe03"/>"##));
    let (_server, address) = sandbox.serve("--bind 127.0.0.1:0 --mod m");
    let guest = Desktop::open(&sandbox, &format!("--join {address}"));
    guest.click("New game");
    let has_green = || guest.pixels().chunks(4).any(|pixel| pixel[..3] == [3, 254, 1]);
    guest.until("the server's key never showed", || has_green().then_some(()));
}
