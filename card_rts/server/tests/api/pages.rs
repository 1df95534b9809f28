use crate::*;

#[test]
fn the_pages_come_with_a_strict_policy_and_only_again_if_they_have_changed() {
    let site = Site::new(&[]);
    let agent: ureq::Agent =
        ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let url = |path: &str| format!("{}{path}", site.visitor().url());
    for path in ["/", "/rooms", "/battle", "/achievements", "/api/pictures/art/farm.svg"] {
        let page = agent.get(url(path)).call().unwrap();
        let header = |name: &str| page.headers()[name].to_str().unwrap();
        assert_eq!(page.status(), 200, "{path}");
        assert!(header("content-security-policy").starts_with("default-src 'none';"), "{path}");
        assert_eq!(
            agent.get(url(path)).header("if-none-match", header("etag")).call().unwrap().status(),
            304
        );
        assert_eq!(
            agent.get(url(path)).header("if-none-match", "\"0\"").call().unwrap().status(),
            200
        );
    }
    for path in ["/web/none.js", "/web/..%2fCargo.toml", "/web/%ff"] {
        assert_eq!(agent.get(url(path)).call().unwrap().status(), 404, "{path}");
    }
}

#[test]
fn an_address_that_is_nearly_right_leads_to_a_page() {
    let site = Site::new(&[]);
    for (typed, page) in
        [("/rooms/", "/rooms"), ("/Battle", "/battle"), ("/login", "/"), ("//x.example", "/")]
    {
        assert_eq!(site.send("GET", typed, &[], "").headers()["location"], page, "{typed}");
    }
    let script = site.send("GET", "/web/api/client.js", &[], "");
    assert_eq!(script.headers()["content-type"], "text/javascript");
}
