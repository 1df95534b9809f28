//! Users without a password.

use super::*;

#[test]
fn a_name_is_enough_and_the_login_outlasts_one_with_a_password() {
    let mut site = Site::new(&[]);
    let (visitor, bo) = (site.visitor(), site.user("Bo"));
    let ada = visitor.with_token(&visitor.join_as("Ada").unwrap().token);
    assert_eq!(refusal(visitor.join_as("ADA")), "409 name_taken");
    assert_eq!(refusal(visitor.log_in(&credentials("Ada", ""))), "401 wrong_login");
    site.edit("UPDATE session SET expires_at = expires_at - 3650 * 24 * 3600", &[]);
    assert_eq!(refusal(bo.rooms()), "401 unauthorized");
    assert!(!ada.account().unwrap().has_password);
    assert_eq!(site.server.as_ref().unwrap().log_in_owner("Ada").unwrap().name, "Ada 2");
}

#[test]
fn a_code_carries_a_user_to_one_other_device() {
    let site = Site::new(&[]);
    let visitor = site.visitor();
    let ada = visitor.with_token(&visitor.join_as("Ada").unwrap().token);
    let [replaced, code] = [(); 2].map(|()| ada.device_code().unwrap().code);
    assert_eq!(refusal(visitor.log_in_with_code(&replaced)), "401 wrong_code");
    let phone =
        visitor.log_in_with_code(&format!(" {}", code.to_lowercase().replace('-', " "))).unwrap();
    assert_eq!(refusal(visitor.log_in_with_code(&code)), "401 wrong_code");
    assert_eq!(visitor.with_token(&phone.token).account(), ada.account());
}

#[test]
fn a_password_can_be_chosen_later_but_not_changed_with_a_token() {
    let mut site = Site::new(&[]);
    let visitor = site.visitor();
    let ada = visitor.with_token(&visitor.join_as("Ada").unwrap().token);
    assert_eq!(refusal(ada.set_password("short")), "400 invalid_password");
    ada.set_password("long enough").unwrap();
    assert_eq!(refusal(ada.set_password("another one")), "409 has_password");
    site.restart(&[]);
    assert!(ada.account().unwrap().has_password);
    assert_eq!(visitor.log_in(&credentials("ada", "long enough")).unwrap().name, "Ada");
    site.edit("UPDATE session SET expires_at = expires_at - 31 * 24 * 3600", &[]);
    assert_eq!(refusal(ada.account()), "401 unauthorized");
}

#[test]
fn a_new_user_inherits_nothing_from_one_who_was_deleted() {
    let mut site = Site::new(&[]);
    let ada = site.user("Ada");
    site.edit("PRAGMA foreign_keys = OFF; DELETE FROM user", &[]);
    let _bo = site.user("Bo");
    site.restart(&[]);
    assert_eq!(refusal(ada.account()), "401 unauthorized");
}

#[test]
fn the_owners_other_device_stays_logged_in_when_the_window_opens_again() {
    let mut site = Site::new(&[]);
    let (visitor, token) =
        (site.visitor(), site.server.as_ref().unwrap().log_in_owner("Ada").unwrap().token);
    let code = visitor.with_token(&token).device_code().unwrap().code;
    let phone = visitor.with_token(&visitor.log_in_with_code(&code).unwrap().token);
    site.restart(&[]);
    for _ in 0..60 {
        site.server.as_ref().unwrap().log_in_owner("Cy").unwrap();
    }
    assert_eq!(phone.account().unwrap().player.name, "Cy");
}
