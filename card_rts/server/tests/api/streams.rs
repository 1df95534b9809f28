use std::io::{BufRead, BufReader};

use super::*;

fn chat(update: Update) -> Option<String> {
    if let Update::Chat(message) = update { Some(message.text) } else { None }
}

#[test]
fn a_stream_shows_rooms_the_match_and_notifications() {
    let site = Site::new(&[CHEATS]);
    let (ada, bo) = (site.user("Ada"), site.user("Bo"));
    let mut events = ada.events(None).unwrap();
    let mut rooms =
        next(
            &mut events,
            |update| if let Update::Rooms(rooms) = update { Some(rooms) } else { None },
        );
    let _stream = bo.events(None).unwrap();
    let joined = bo.join(1).unwrap();
    let changes = next(&mut events, |update| {
        if let Update::RoomChanges(changes) = update { Some(changes) } else { None }
    });
    assert_eq!(changes.changed, [joined]);
    changes.apply_to(&mut rooms);
    assert_eq!(rooms, ada.rooms().unwrap());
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

#[test]
fn a_ticket_opens_one_stream_which_by_default_has_the_whole_list_of_rooms_at_each_change() {
    let site = Site::new(&[]);
    let token = site.visitor().join_as("Ada").unwrap().token;
    let mut answer = site.send(
        "POST",
        "/api/events/tickets",
        &[("authorization", &format!("bearer {token}"))],
        "",
    );
    let ticket = answer.body_mut().read_json::<card_rts_api::Ticket>().unwrap().ticket;
    let open = || site.send("GET", &format!("/api/events?ticket={ticket}"), &[], "");
    let mut lines = BufReader::new(open().into_body().into_reader()).lines().map(Result::unwrap);
    assert_eq!(open().status(), 401);
    assert_eq!(refusal(site.visitor().with_token(&ticket).rooms()), "401 unauthorized");

    site.visitor().with_token(&token).create_room("Attic").unwrap();
    assert!(lines.find(|line| line.contains("Attic")).unwrap().contains("Heron Bridge"));
    assert_eq!(lines.find(|line| line.starts_with("event:")).unwrap(), "event: alive");
}
