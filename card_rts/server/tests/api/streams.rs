use card_rts_api::{Events, Update};

use super::*;

#[track_caller]
fn next<T>(events: &mut Events, wanted: impl Fn(Update) -> Option<T>) -> T {
    eventually(|| wanted(events.wait().unwrap()))
}

fn chat(update: Update) -> Option<String> {
    if let Update::Chat(message) = update { Some(message.text) } else { None }
}

#[test]
fn a_stream_shows_rooms_the_match_and_notifications() {
    let site = Site::new(&[CHEATS]);
    let (ada, bo) = (site.user("Ada"), site.user("Bo"));
    let mut events = ada.events(None).unwrap();
    assert_eq!(events.wait().unwrap(), Update::Rooms(ada.rooms().unwrap()));
    bo.join(1).unwrap();
    next(&mut events, |update| {
        matches!(update, Update::Rooms(rooms) if rooms[0].players == 1).then_some(())
    });
    ada.join(1).and_then(|_| bo.play("gift", "1")).unwrap();
    next(&mut events, |update| {
        matches!(update, Update::Match(game) if game.opponent.resources["iron"] == 1).then_some(())
    });
    ada.play("hoard", "1").unwrap();
    next(&mut events, |update| {
        matches!(update, Update::Notifications(waiting) if waiting.unread == 1).then_some(())
    });

    ada.log_out().unwrap();
    eventually(|| events.wait().err());
}

#[test]
fn a_stream_resumes_with_the_chat_that_it_missed_even_across_a_restart() {
    let mut site = Site::new(&[]);
    let [ada, bo] = site.duel();
    let mut events = ada.events(None).unwrap();
    bo.say(1, "one").unwrap();
    assert_eq!(next(&mut events, chat), "one");
    let last = events.last_id().unwrap().to_owned();
    drop(events);
    bo.say(1, "two").unwrap();
    site.restart(&[]);
    bo.say(1, "three").unwrap();
    let mut events = ada.events(Some(&last)).unwrap();
    assert_eq!([next(&mut events, chat), next(&mut events, chat)], ["two", "three"]);
}

#[test]
fn a_mods_pictures_are_listed_and_sent_within_the_limit() {
    let huge = " ".repeat(card_rts_api::MAX_PICTURE + 1);
    let site = Site::new(&[
        ("art/Včelí úl.SVG", "<svg/>"),
        ("art/farm.png", "png"),
        ("art/huge.svg", &huge),
        ("art/notes.txt", "mine"),
    ]);
    let visitor = site.visitor();
    assert_eq!(visitor.catalog(None).unwrap().pictures, ["art/farm.png", "art/včelí úl.svg"]);
    assert_eq!(visitor.picture("art/včelí úl.svg").unwrap(), b"<svg/>");
    assert!(visitor.picture("icons/key.svg").is_ok());
    for path in ["art/huge.svg", "art/notes.txt", "art/farm.svg", "../cards.ron"] {
        assert_eq!(refusal(visitor.picture(path)), "404 no_such_picture", "{path}");
    }
}
