//! Each client is answered in its own language.

use std::io::{BufRead, BufReader};

use card_rts_api::{BotChoice, NoAnswer, Offer, Problem, Solo};
use card_rts_server::ReplayView;
use gridkit::{Phrase, Tick};
use gridkit_host::{Languages, Translator};
use serde_json::json;

use super::*;

const GERMAN: (&str, &str) = (
    "lang/de/all.ftl",
    "language-name = Deutsch\ncard-rule-free = Umsonst.\nbuildings-farm =\n    .name = Hof\nrules-match =\n    .rooms-1 = Die Furt\n",
);

fn shipped(code: &str) -> Translator {
    Languages::load(&content(&[]), "card_rts", &mut Report::new()).find([code]).unwrap().clone()
}

fn speaking(code: &str, client: Client) -> Client {
    client.set_language(code);
    client
}

fn offer(game: &Match, id: &str) -> Offer {
    game.cards.iter().find(|offer| offer.id == id).unwrap().clone()
}

fn card_text(client: &Client, id: &str) -> String {
    client.catalog(None).unwrap().card(id).unwrap().text.join(" ").replace('\u{a0}', " ")
}

#[track_caller]
fn problem<T: std::fmt::Debug>(answer: Result<T, ClientError>) -> Problem {
    let Err(ClientError::Refused(_, problem)) = answer else { panic!("not refused: {answer:?}") };
    problem
}

fn next_match(events: &mut Events) -> Match {
    next(events, |update| if let Update::Match(game) = update { Some(*game) } else { None })
}

fn next_rooms(events: &mut Events) -> Vec<card_rts_api::Room> {
    next(events, |update| if let Update::Rooms(rooms) = update { Some(rooms) } else { None })
}

fn hard_rush() -> BotChoice {
    BotChoice { strength: Some("hard".to_owned()), style: Some("rush".to_owned()) }
}

#[test]
fn the_header_chooses_by_quality_and_nonsense_gets_english() {
    let site = Site::new(&[]);
    let not_numbers = "de;q=NaN,fr;q=0.3,it;q=0.9,".repeat(10) + "cs";
    for (header, code) in [
        ("cs", "cs"),
        ("RU-ru", "ru"),
        ("de, cs-CZ;q=0.8, en;q=0.5", "cs"),
        ("cs;q=0.2, ru ; q=0.9", "ru"),
        ("ru, cs", "ru"),
        ("en-GB, cs;q=0.9", "en"),
        ("cs;q=0", "en"),
        ("cs;q=NaN, ru;q=0.1", "ru"),
        ("cs;q=7, cs;q=x, cs;q=-1", "en"),
        (&not_numbers, "cs"),
        ("de", "en"),
        ("*", "en"),
        ("", "en"),
        (";;,=,-,../cs,\"", "en"),
        (&"x".repeat(5000), "en"),
    ] {
        let mut answer = site.send("GET", "/api/rooms", &[("accept-language", header)], "");
        assert_eq!(answer.headers()["content-language"], code, "{header}");
        let message = answer.body_mut().read_json::<Problem>().unwrap().message;
        assert_eq!(message, shipped(code).format(&Phrase::key("card-server-unauthorized")));
    }
    assert_eq!(speaking("no\ncode", site.visitor()).languages().unwrap().language, "en");
}

#[test]
fn every_answer_with_text_names_its_language_and_a_picture_does_not() {
    let site = Site::new(&[]);
    let send = |method, path, body| site.send(method, path, &[("accept-language", "ru")], body);
    for (method, path, body, status) in [
        ("GET", "/api/catalog", "", 200),
        ("GET", "/api/leaderboard", "", 200),
        ("GET", "/api/leaderboard?limit=x", "", 400),
        ("GET", "/api/none", "", 404),
        ("PUT", "/api/rooms", "", 405),
        ("POST", "/api/users", "{", 400),
        ("GET", "/web/none.js", "", 404),
    ] {
        let mut answer = send(method, path, body);
        let headers = ["content-language", "vary"].map(|name| answer.headers()[name].clone());
        assert_eq!(headers, ["ru", "Accept-Language"], "{path}");
        assert_eq!(answer.status(), status, "{path}");
        if status != 200 {
            let message = answer.body_mut().read_json::<Problem>().unwrap().message;
            assert!(message.starts_with(|glyph| ('а'..='я').contains(&glyph)), "{message}");
        }
    }
    assert_eq!(send("GET", "/api/openapi.json", "").headers()["content-language"], "en");
    assert!(!send("GET", "/api/pictures/art/farm.svg", "").headers().contains_key("vary"));
}

#[test]
fn card_texts_read_as_sentences_with_the_right_plurals() {
    let waits =
        [1, 2, 5, 21].map(|wait| format!(r#""wait{wait}": (group: "trade", cooldown: {wait})"#));
    let site = Site::new(&[("cards", &format!("{{{}}}", waits.join(",")))]);
    let [czech, russian] = ["cs", "ru"].map(|code| speaking(code, site.visitor()));
    for (wait, in_czech, in_russian) in [
        (1, "sekundu", "секунду"),
        (2, "sekundy", "секунды"),
        (5, "sekund", "секунд"),
        (21, "sekund", "секунду"),
    ] {
        let id = format!("wait{wait}");
        assert_eq!(
            card_text(&czech, &id),
            format!("Zdarma. Znovu lze zahrát za {wait} {in_czech}.")
        );
        assert_eq!(
            card_text(&russian, &id),
            format!("Бесплатно. Снова готова через {wait} {in_russian}.")
        );
    }
    assert_eq!(
        card_text(&czech, "barricade"),
        "Cena poprvé: 30× Dřevo a 10× Kámen, pak pokaždé o 22 % víc. Na 20 sekund oslabí útoky: Obléhání o 60 % a Vojsko o 30 %. Znovu lze zahrát za 40 sekund."
    );
}

#[test]
fn the_russian_catalogue_has_the_same_ids_and_no_english_text() {
    fn compare(field: &str, english: &serde_json::Value, russian: &serde_json::Value) {
        use serde_json::Value::{Array, Object, String};
        match (english, russian) {
            (Object(one), Object(other)) => {
                one.iter().for_each(|(field, one)| compare(field, one, &other[field]));
            }
            (Array(one), Array(other)) if one.len() == other.len() => {
                one.iter().zip(other).for_each(|(one, other)| compare(field, one, other));
            }
            (_, String(text)) if ["name", "about", "text"].contains(&field) => {
                assert!(!text.contains(|glyph: char| glyph.is_ascii_alphabetic()), "{text}");
            }
            _ => assert_eq!(english, russian, "{field}"),
        }
    }
    let site = Site::new(&[]);
    let [english, russian] =
        ["en", "ru"].map(|code| json!(speaking(code, site.visitor()).catalog(None).unwrap()));
    compare("", &english, &russian);
}

#[test]
fn two_players_read_one_match_each_in_their_own_language() {
    let site = Site::new(&[CHEATS]);
    let [ada, bo] = site.duel();
    let players = [speaking("cs", ada), speaking("ru", bo)];
    let mut streams = players.each_ref().map(|client| client.events(None).unwrap());
    assert_eq!(
        streams.each_mut().map(|events| next_rooms(events).remove(0).name),
        ["Brod", "Брод"]
    );
    let raids = streams.each_mut().map(|events| offer(&next_match(events), "raid"));
    assert_eq!(raids.each_ref().map(|raid| &raid.name), ["Nájezd", "Набег"]);
    assert_eq!(
        raids.each_ref().map(|raid| raid.reason.as_deref().unwrap()),
        ["chybí: Vojáci (máš 2 z 4)", "не хватает: Солдаты (у вас 2 из 4)"]
    );
    let [ada, bo] = &players;
    let refused = problem(ada.play("raid", "1"));
    assert_eq!(
        (Some(refused.message), &refused.phrase),
        (raids[0].reason.clone(), &raids[0].phrase)
    );
    assert_eq!(
        json!(refused.phrase),
        json!({"code": "card-rule-lacks", "args": {"name": "Vojáci", "have": 2, "need": 4}})
    );

    bo.play("militia", "1").unwrap();
    assert_eq!(view(ada).opponent.defences[0].name, "Domobrana");
    let won = ada.play("crown", "2").unwrap().result.unwrap();
    assert_eq!(won.text, "Moc tvého města je na maximu.");
    assert_eq!(
        json!(won.phrase),
        json!({"code": "card-server-won-power-max", "args": {"power": "Moc"}})
    );
    let lost = eventually(|| next_match(&mut streams[1]).result);
    assert_eq!(lost.text, "Власть соперника на максимуме.");
}

#[test]
fn users_own_text_stays_and_bots_are_named_in_each_language() {
    let site = Site::new(&[]);
    let visitor = site.visitor();
    let farm = visitor.with_token(&visitor.join_as("Farm").unwrap().token);
    // Its clone follows.
    visitor.set_language("cs");
    let room = farm.create_room("The Ford").unwrap().id;
    farm.join(room).unwrap();
    assert_eq!(farm.say(room, "Gold").unwrap().text, "Gold");
    let room = farm.add_bot(room, &hard_rush()).unwrap();
    assert_eq!(
        [&room.name, &room.seats[0].name, &room.seats[1].name],
        ["The Ford", "Farm", "Těžký bot (Nápor)"]
    );
    assert_eq!(view(&farm).opponent.name, "Těžký bot (Nápor)");
    assert_eq!(view(&speaking("en", farm)).opponent.name, "Hard rush bot");
    assert_eq!(problem(site.visitor().join_as("těžký bot (nápor)")).message, "a bot has that name");
}

#[test]
fn stored_medals_and_notifications_and_a_resumed_match_use_the_present_languages() {
    let prize = ("achievements", r#"{"prize": (name: "Prize", when: [AtLeast("gold", 500)])}"#);
    let mut site = Site::new(&[CHEATS, prize]);
    let [ada, _bo] = site.duel();
    let before = ada.play("hoard", "1").unwrap().catalog;
    let czech = (
        "lang/cs/mod.ftl",
        "achievements-prize =\n    .name = Cena\nbuildings-farm =\n    .name = Statek",
    );
    site.restart(&[prize, czech]);
    ada.set_language("cs");
    let game = eventually(|| ada.current_match().ok());
    assert_eq!([&offer(&game, "farm").name, &game.earned[0].info.name], ["Statek", "Cena"]);
    assert_eq!(ada.catalog(Some(&before)).unwrap().card("farm").unwrap().info.name, "Statek");
    assert_eq!(ada.notifications().unwrap()[0].name, "Zlato leží ladem");
    assert_eq!(ada.account().unwrap().player.medals[0].info.name, "Cena");
    assert_eq!(ada.leaderboard().unwrap()[0].medals[0].info.name, "Cena");
    assert_eq!(site.sql("SELECT name FROM card WHERE id = 'farm'"), ["Farm"]);
}

#[test]
fn a_mods_new_name_shows_in_every_sentence_and_language() {
    let site = Site::new(&[
        CHEATS,
        ("resources", r#"{"power": (name: "Glory")}"#),
        ("lang/ru/mod.ftl", "resources-power =\n    .name = Слава"),
    ]);
    let [ada, _bo] = site.duel();
    ada.play("crown", "1").unwrap();
    for (code, name) in [("en", "Glory"), ("cs", "Glory"), ("ru", "Слава")] {
        ada.set_language(code);
        for text in [view(&ada).result.unwrap().text, card_text(&ada, "raid")] {
            assert!(text.contains(name), "{text}");
        }
    }
}

#[test]
fn a_mod_adds_a_language_while_the_server_runs_and_matches_stay_rated() {
    let site = Site::new(&[]);
    let [ada, bo] = site.duel();
    let (ada, plain) = (speaking("de", ada), bo.catalog(None).unwrap());
    let mut events = ada.events(None).unwrap();
    assert_eq!(offer(&next_match(&mut events), "farm").name, "Farm");
    let mut report = Report::new();
    let czech = ("lang/cs/mod.ftl", "card-rule-free = Gratis.");
    assert!(card_text(&speaking("cs", site.visitor()), "demolish").starts_with("Zdarma."));
    site.server.as_ref().unwrap().offer(content(&[GERMAN, czech]), &mut report).unwrap();
    assert!(report.is_empty(), "{report}");
    while events.wait().unwrap() != Update::Content {}

    assert_eq!(offer(&next_match(&mut events), "farm").name, "Hof");
    assert!(card_text(&ada, "demolish").starts_with("Umsonst. Pulls down"));
    assert!(card_text(&speaking("cs", site.visitor()), "demolish").starts_with("Gratis."));
    assert_eq!(bo.catalog(None).unwrap(), plain);
    ada.resign().unwrap();
    assert_eq!(next_rooms(&mut events)[0].name, "Die Furt");
    ada.join(1).and_then(|_| bo.join(1)).unwrap();
    assert_eq!((view(&ada).id, view(&ada).rated, view(&ada).catalog), (2, true, plain.id));
}

#[test]
fn the_language_files_come_with_the_mods_and_only_again_if_they_have_changed() {
    let site = Site::new(&[GERMAN]);
    let files = speaking("de-AT", site.visitor()).languages().unwrap();
    let names: Vec<_> =
        files.available.iter().map(|it| format!("{} {}", it.code, it.name)).collect();
    assert_eq!(names, ["en English", "cs Čeština", "de Deutsch", "ru Русский"]);
    assert_eq!((files.language, files.sources), ("de".to_owned(), vec![GERMAN.1.to_owned()]));
    assert_eq!(files.fallback, site.visitor().languages().unwrap().sources);

    let send = |code, tag| {
        site.send("GET", "/api/languages", &[("accept-language", code), ("if-none-match", tag)], "")
    };
    let tag = send("de", "\"0\"").headers()["etag"].to_str().unwrap().to_owned();
    let again = send("de", &tag);
    assert_eq!((again.status().as_u16(), send("cs", &tag).status().as_u16()), (304, 200));
    assert_eq!(again.headers()["vary"], "Accept-Language");

    let mut report = Report::new();
    let broken = ("lang/de/all.ftl", "card-rule-free = { $price }");
    site.server.as_ref().unwrap().offer(content(&[broken]), &mut report).unwrap();
    assert!(report.to_string().contains("unknown argument `price`"), "{report}");
    assert_eq!(send("de", &tag).status(), 200);
    assert!(card_text(&speaking("de", site.visitor()), "demolish").starts_with("Free."));
}

#[test]
fn a_streams_address_can_choose_its_language() {
    let site = Site::new(&[]);
    let token = format!("Bearer {}", site.visitor().join_as("Ada").unwrap().token);
    let headers = [("authorization", &*token), ("accept-language", "cs")];
    for (code, chosen, room) in [("ru", "ru", "Брод"), ("xx", "cs", "Brod")] {
        let answer = site.send("GET", &format!("/api/events?lang={code}"), &headers, "");
        assert_eq!(answer.headers()["content-language"], chosen);
        let mut lines =
            BufReader::new(answer.into_body().into_reader()).lines().map(Result::unwrap);
        assert!(lines.find(|line| line.starts_with("data:")).unwrap().contains(room));
    }
}

#[test]
fn a_replay_is_stored_in_english_and_shown_in_any_language() {
    let mut site = Site::new(&[CHEATS]);
    let ada = speaking("ru", site.user("Ada"));
    ada.start_solo(&Solo { setup: card_rts_api::Setup::default(), mode: None, bot: hard_rush() })
        .unwrap();
    ada.play("crown", "1").unwrap();
    site.server = None;

    let path = site.archive().list().remove(0).0;
    let mut playback = gridkit_host::open_replay::<card_rts_rules::Match>(&path).unwrap();
    let (recording, czech) = (playback.recording(), shipped("cs"));
    assert_eq!(recording.title(), "Ada against Hard rush bot");
    assert_eq!(
        recording.phrases().map(|it| czech.format(&it)),
        ["Ada vs. Těžký bot (Nápor)", "Vítězí Ada"]
    );
    let mut replay = ReplayView::new(recording, playback.game());
    playback.seek(Tick(u64::MAX));
    let words = |replay: &mut ReplayView| {
        let game = replay.show(playback.game(), vec![], true);
        let farm = replay.catalog().card("farm").unwrap().info.name.clone();
        [farm, game.opponent.name, game.result.unwrap().text]
    };
    assert_eq!(words(&mut replay), ["Farm", "Hard rush bot", "Ada reached full Power."]);
    replay.set_language(czech);
    assert_eq!(words(&mut replay), ["Farma", "Těžký bot (Nápor)", "Ada: Moc je na maximu."]);
}

#[test]
fn failures_on_the_players_own_side_are_phrases() {
    let (english, czech) = (shipped("en"), shipped("cs"));
    let causes = [
        NoAnswer::UnknownHost,
        NoAnswer::NotRunning,
        NoAnswer::Silent,
        NoAnswer::ConnectionLost,
        NoAnswer::Other("why".to_owned()),
    ];
    let others = [ClientError::Foreign, Client::new("a b").unwrap_err()];
    for error in causes.map(ClientError::Unreachable).into_iter().chain(others) {
        assert_eq!(english.format(&Phrase::from(&error)), error.to_string());
        assert_ne!(czech.format(&Phrase::from(&error)), error.to_string());
    }
    let site = Site::new(&[]);
    let in_use = Phrase::from(site.start(any_port(), &[]).err().unwrap());
    assert!(czech.format(&in_use).ends_with("cards.db používá jiná spuštěná kopie hry"));

    let older: Problem = serde_json::from_str(r#"{"error": "x", "message": "Farm"}"#).unwrap();
    assert_eq!(czech.format(&ClientError::Refused(400, older).into()), "Farm");
}
