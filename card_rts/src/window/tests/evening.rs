//! Drafts, targets, spectators, cups and the history. They are in Russian, whose texts are the longest.

use card_rts_api::{Client, Credentials, Mode};
use gridkit_testing::TestApp;

use super::languages::{open_in_russian, visit};
use super::*;

/// A window that has joined a server as Ada, and is at its rooms.
fn guest(folder: &TestFolder, server: &Server) -> TestApp {
    let mut app = open_in_russian(folder, "");
    app.press("F A");
    app.type_line(&server.address().to_string());
    app.see("Кто вы?");
    app.type_line("Ada");
    app.see("Пусто");
    app
}

fn user(server: &Server, name: &str) -> Client {
    let (visitor, password) =
        (Client::new(&server.address().to_string()).unwrap(), "secret".to_owned());
    let token = visitor.sign_up(&Credentials { name: name.to_owned(), password }).unwrap().token;
    visitor.with_token(&token)
}

#[test]
fn a_blitz_is_drafted_by_keys_and_its_replay_is_fetched_from_the_history() {
    let folder = TestFolder::default();
    folder.write("short/card_rts/cards.ron", SHORT);
    folder.write("short/card_rts/rules.ron", r#"{"match": (picks: 2)}"#);
    let mut app = open_in_russian(&folder, "--mod ./short");
    app.press("M");
    app.see("Общая раздача");
    visit(&mut app, "F2 F3", "Драфт");
    visit(&mut app, "Enter", "Ваш выбор");
    app.until("the draft never ended", |app| {
        app.press("ArrowRight Space");
        battle(app).game.draft.is_none().then_some(())
    });
    let (game, catalog) =
        (&battle(&app).game, app.resource::<LoadedContent<card_rts_rules::Catalog>>());
    let picks = game.cards.iter().filter(|offer| !catalog[catalog.card(&offer.id).unwrap()].core);
    assert_eq!((picks.count(), game.setup.preset.as_deref()), (2, Some("blitz")));
    win_by_festivals(&mut app);
    visit(&mut app, "", "Хозяйство");
    app.wait(1.5);
    visit(&mut app, "Escape A", "Ваши матчи");
    visit(&mut app, "H", "Победа, соперник");
    visit(&mut app, "Enter", "Она в «Записях»");
    assert!(folder.verify_replays::<card_rts_rules::Match>("card_rts").contains(&true));
}

#[test]
fn a_card_with_a_target_asks_for_one() {
    let folder = TestFolder::default();
    let mut app = open_in_russian(&folder, "");
    app.send(Request::StartSolo { mode: Mode::Sandbox, resume: false });
    app.see("Закрыты");
    app.send(Request::Play("siege_miners".into()));
    visit(&mut app, "", "выберите цель");
    visit(&mut app, "Escape", "Закрыты");
    assert!(
        battle(&app).game.opponent.incoming.is_empty()
            && !app.resource::<ModalCount>().is_any_open()
    );
    app.send(Request::Play("siege_miners".into()));
    app.see("выберите цель");
    app.press("W");
    let attack = app.until("no attack", |app| battle(app).game.opponent.incoming.first().cloned());
    assert_eq!(
        attack.changes.iter().map(|change| (&*change.id, change.amount)).collect::<Vec<_>>(),
        [("sawmill", -1)]
    );
}

#[test]
fn a_spectator_watches_chats_mutes_and_leaves() {
    let folder = TestFolder::default();
    let server = serve(&folder, "server.db", ([127, 0, 0, 1], 0).into());
    let mut app = guest(&folder, &server);
    let [first, second, other] = ["Боря", "Вера", "Гоша"].map(|name| user(&server, name));
    first.join(1).and_then(|_| second.join(1)).and_then(|_| other.watch(1)).unwrap();
    app.see("Смотреть");
    app.send(Request::Watch(1));
    visit(&mut app, "", "Чат зрителей");
    other.say(1, "скучно").unwrap();
    app.see("скучно");
    app.press("Enter");
    app.type_line("тише");
    app.until("nobody heard", |_| (other.messages(1).unwrap().len() == 2).then_some(()));
    visit(&mut app, "Escape M", "Сообщения видны");
    app.send(Request::Mute("Гоша".into(), true));
    app.see("Сообщения скрыты");
    app.press("Escape");
    app.see_no_more("скучно");
    second.resign().unwrap();
    visit(&mut app, "", "Побеждает Боря");
    app.press("Escape");
    app.reach(Screen::Rooms);
}

#[test]
fn a_cup_takes_the_player_to_their_match_and_back_to_the_table() {
    let folder = TestFolder::default();
    let server = serve(&folder, "server.db", ([127, 0, 0, 1], 0).into());
    let mut app = guest(&folder, &server);
    visit(&mut app, "U", "Новый кубок");
    visit(&mut app, "F Enter", "Участников: 1 из 4");
    visit(&mut app, "Enter", "Закрыты");
    assert!(battle(&app).game.cup);
    win_by_festivals(&mut app);
    visit(&mut app, "", "К кубку");
    app.wait(1.5);
    visit(&mut app, "Escape", "Тур 2 из 2");
    visit(&mut app, "L", "Выйти из кубка?");
    visit(&mut app, "Enter", "Кубок получает");
}
