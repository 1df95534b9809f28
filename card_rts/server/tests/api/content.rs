use gridkit::Tick;
use gridkit::text::Report;

use crate::*;

#[test]
fn new_content_is_announced_and_leaves_a_running_match_alone() {
    let site = Site::new(&[CHEATS]);
    let [ada, bo] = site.duel();
    let (before, mut events) = (view(&ada).catalog, ada.events(None).unwrap());
    let newer = [("cards", r#"{"farm": (name: "Ferme")}"#), ("art/farm.svg", "<svg/>")];
    site.server.as_ref().unwrap().offer(content(&newer), &mut Report::new()).unwrap();
    while events.wait().unwrap() != Update::Content {}

    assert_eq!(ada.catalog(None).unwrap().card("farm").unwrap().info.name, "Ferme");
    assert_eq!(ada.picture("art/farm.svg").unwrap(), b"<svg/>");
    assert_eq!(ada.play("gift", "1").unwrap().catalog, before);
    ada.resign().unwrap();
    bo.join(2).unwrap();
    ada.join(2).unwrap();
    assert_eq!(refusal(ada.play("gift", "1")), "409 unknown_card");
}

#[test]
fn a_match_that_went_through_a_restart_is_recorded_whole_and_once() {
    let mut site = Site::new(&[CHEATS]);
    let [ada, bo] = site.duel();
    bo.play("farm", "1").unwrap();
    eventually(|| (view(&ada).seconds > 0.5).then_some(()));
    site.restart(&[]);
    eventually(|| ada.play("crown", "1").ok()).result.unwrap();
    site.restart(&[]);
    eventually(|| ada.current_match().ok());
    site.server = None;

    let [(path, _)] = &site.archive().list()[..] else { panic!("not one replay") };
    let mut playback = gridkit_host::open_replay::<card_rts_rules::Match>(path).unwrap();
    playback.seek(Tick(u64::MAX));
    let recording = playback.recording();
    assert_eq!(
        (recording.title(), recording.result(), recording.commands().len()),
        ("Ada against Bo", "Ada won", 2)
    );
    assert!(playback.is_verified());
}
