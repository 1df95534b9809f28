use serde_json::Value;

use super::*;

#[test]
fn a_user_signs_up_logs_in_and_logs_out() {
    let site = Site::new(&[]);
    let (visitor, first) = (site.visitor(), site.user("Žofie <b>"));
    assert_eq!(refusal(visitor.sign_up(&credentials("žOFIE <B>", "another"))), "409 name_taken");
    assert_eq!(refusal(visitor.sign_up(&credentials(" ", "another"))), "400 invalid_name");
    assert_eq!(refusal(visitor.sign_up(&credentials("Bo", "short"))), "400 invalid_password");
    assert_eq!(refusal(visitor.log_in(&credentials("Žofie <b>", "Secret"))), "401 wrong_login");
    assert_eq!(refusal(visitor.rooms()), "401 unauthorized");

    let session = visitor.log_in(&credentials("žofie <b>", "secret")).unwrap();
    assert_eq!(session.name, "Žofie <b>");
    first.log_out().unwrap();
    assert_eq!(refusal(first.rooms()), "401 unauthorized");
    assert_eq!(refusal(visitor.with_token(&session.token).current_match()), "404 no_match");

    assert!(site.sql("SELECT password_hash FROM user")[0].starts_with("$argon2id$"));
    let stored = site.sql("SELECT token_hash FROM session");
    assert!(stored.len() == 1 && stored[0] != session.token);
    assert_eq!(refusal(visitor.with_token(&stored[0]).rooms()), "401 unauthorized");
}

#[test]
fn a_login_outlives_a_restart_until_it_expires() {
    let mut site = Site::new(&[]);
    let user = site.user("Ada");
    site.restart(&[]);
    assert!(user.rooms().is_ok());
    site.sql("UPDATE session SET expires_at = unixepoch()");
    site.restart(&[]);
    assert_eq!(refusal(user.rooms()), "401 unauthorized");
}

#[test]
fn guessing_one_password_is_limited_and_bars_nobody_else() {
    let site = Site::new(&[]);
    let (visitor, _users) = (site.visitor(), [site.user("Ada"), site.user("Bo")]);
    let answers: Vec<String> =
        (0..10).map(|_| refusal(visitor.log_in(&credentials("Ada", "guess")))).collect();
    assert_eq!((&*answers[0], &*answers[9]), ("401 wrong_login", "429 rate_limited"));
    assert_eq!(refusal(visitor.log_in(&credentials("ADA", "secret"))), "429 rate_limited");
    for _ in 0..8 {
        visitor.log_in(&credentials("Bo", "secret")).unwrap();
    }
}

#[test]
fn the_owner_needs_no_password_and_is_one_user_under_any_name() {
    let site = Site::new(&[]);
    let (server, _other) = (site.server.as_ref().unwrap(), site.user("Ada"));
    assert_eq!(server.log_in_owner("Cy").unwrap().name, "Cy");
    assert_eq!(server.log_in_owner("ada").unwrap().name, "ada 2");
    assert_eq!(site.sql("SELECT name FROM user"), ["Ada", "ada 2"]);
    assert_eq!(refusal(site.visitor().log_in(&credentials("ada 2", ""))), "401 wrong_login");
}

fn raw(site: &Site, method: &str, path: &str, body: &str) -> (u16, Value) {
    let mut response = site.send(method, path, &[], body);
    (response.status().as_u16(), response.body_mut().read_json().unwrap())
}

#[test]
fn every_error_is_json_with_a_code_and_a_message() {
    let (site, long) = (Site::new(&[]), "x".repeat(20_000));
    for (method, path, body, status, code) in [
        ("POST", "/api/users", "{", 400, "invalid_body"),
        ("POST", "/api/users", r#"{"name": 1}"#, 400, "invalid_body"),
        ("POST", "/api/users", &long, 413, "body_too_large"),
        ("PUT", "/api/users", "", 405, "method_not_allowed"),
        ("POST", "/api/nothing", "", 404, "not_found"),
        ("POST", "/api/rooms/x/join", "", 401, "unauthorized"),
    ] {
        let (found, problem) = raw(&site, method, path, body);
        assert_eq!(
            (found, problem["error"].as_str(), problem["message"].is_string()),
            (status, Some(code), true),
            "{method} {path}"
        );
    }
}

#[test]
fn the_description_has_every_schema_that_it_refers_to() {
    let (status, description) = raw(&Site::new(&[]), "GET", "/api/openapi.json", "");
    assert_eq!(status, 200);
    assert!(description["paths"]["/api/match/plays"]["post"]["responses"]["409"].is_object());
    let text = description.to_string();
    let names: Vec<&str> = text
        .split("#/components/schemas/")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .collect();
    assert!(names.contains(&"Offer"));
    for name in names {
        assert!(description["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[test]
fn nobody_takes_a_bots_name() {
    let site = Site::new(&[]);
    assert_eq!(refusal(site.visitor().join_as("HARD  rush\u{200b} Bot")), "409 name_taken");
    assert_eq!(
        site.server.as_ref().unwrap().log_in_owner("Easy rush bot").unwrap().name,
        "Easy rush bot 2"
    );
}

#[test]
fn stored_names_that_have_come_to_look_alike_both_log_in() {
    let mut site = Site::new(&[]);
    let (_users, odd) = ([site.user("Ada"), site.user("Bo")], "Ada\u{1d173}");
    site.edit(
        &format!("UPDATE user SET name = '{odd}', name_key = lower('{odd}') WHERE id = 2"),
        &[],
    );
    for name in ["Ada", odd] {
        let session = site.visitor().log_in(&credentials(name, "secret")).unwrap();
        assert_eq!(session.name, name);
        site.visitor().with_token(&session.token).join(1).unwrap();
    }
}

/// The status of a request that a proxy on this machine passes on.
fn by_proxy(site: &Site, forwarded_for: &str, path: &str, body: &Value) -> u16 {
    site.send("POST", path, &[("x-forwarded-for", forwarded_for)], &body.to_string())
        .status()
        .as_u16()
}

#[test]
fn behind_a_proxy_each_caller_has_limits_of_their_own() {
    let site = Site::new(&[]);
    let _ada = site.user("Ada");
    for (path, key) in
        [("/api/sessions", "name"), ("/api/sessions/code", "code"), ("/api/users", "name")]
    {
        // What the caller wrote into the header comes first, and the proxy's own entry last.
        let refused = (0..400).find(|number| {
            let mut body = serde_json::json!({ key: format!("nobody {number}") });
            body["password"] =
                if path == "/api/sessions" { "wrong one".into() } else { Value::Null };
            let from = format!("10.0.0.{}, 2001:db8:{}::{number}", number % 200, path.len());
            by_proxy(&site, &from, path, &body) == 429
        });
        assert!(refused >= Some(40), "{path}: {refused:?}");
    }
    let login = serde_json::json!({"name": "Ada", "password": "secret"});
    assert_eq!(by_proxy(&site, "203.0.113.1", "/api/sessions", &login), 200);
    assert_eq!(
        by_proxy(&site, "203.0.113.1", "/api/users", &serde_json::json!({"name": "Bo"})),
        201
    );
}

#[test]
fn callers_whom_the_proxy_does_not_name_are_limited_together() {
    let site = Site::new(&[]);
    let sign_up = |number| {
        by_proxy(
            &site,
            "unknown",
            "/api/users",
            &serde_json::json!({"name": format!("User {number}")}),
        )
    };
    assert!((0..250).map(sign_up).any(|status| status == 429));
}
