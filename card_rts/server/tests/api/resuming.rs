//! Running matches that a restart cannot bring back.

use card_rts_api::Status;

use super::*;

const WHOLE_MATCH: &str = "SELECT concat_ws(' ', clock, ending, checksum, seed, (SELECT group_concat(card_id) FROM play WHERE match_id = 1)) FROM match WHERE id = 1";

#[test]
fn such_a_match_is_kept_and_its_players_are_told_until_they_play_another() {
    for damage in [
        "UPDATE match SET rules_version = 99",
        "UPDATE match SET seed = seed + 1",
        "UPDATE match SET clock = 99999999999",
        "UPDATE play SET card_id = 'sawmill'",
        "UPDATE play SET card_id = 'assault'",
        "DELETE FROM play",
        "DELETE FROM content_file",
        "UPDATE match SET checksum = NULL, clock = 9001",
    ] {
        let mut site = Site::new(&[CHEATS]);
        let [ada, bo] = site.duel();
        ada.play("farm", "1").unwrap();
        site.edit(damage, &[]);
        let stored = site.sql(WHOLE_MATCH);
        assert_eq!(refusal(ada.current_match()), "404 match_not_resumed", "{damage}");
        let mut events = bo.events(None).unwrap();
        let notice = next(&mut events, |update| {
            if let Update::Notice(notice) = update { Some(notice) } else { None }
        });
        assert!(notice.message.contains("could not be resumed"));

        assert!(!ada.join(1).unwrap().playing && bo.join(1).unwrap().playing);
        site.restart(&[]);
        assert_eq!((view(&ada).id, view(&bo).status), (2, Status::Running));
        assert_eq!(site.sql(WHOLE_MATCH), stored);
    }
}

#[test]
fn it_goes_on_once_the_cause_is_gone() {
    let mut site = Site::new(&[]);
    let [ada, _bo] = site.duel();
    ada.play("farm", "1").unwrap();
    site.edit("UPDATE match SET rules_version = rules_version + 1", &[]);
    assert!(ada.current_match().is_err());
    site.edit("UPDATE match SET rules_version = rules_version - 1", &[]);
    assert_eq!(view(&ada).you.buildings["farm"], 2);
}
