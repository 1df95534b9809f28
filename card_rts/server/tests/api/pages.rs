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

#[test]
fn a_sound_comes_as_a_wav_file_of_its_length_and_volume() {
    let site = Site::new(&[]);
    let mut answer = site.send("GET", "/api/sounds/crash.wav", &[], "");
    let bytes = answer.body_mut().read_to_vec().unwrap();
    let mut wav = hound::WavReader::new(&bytes[..]).unwrap();
    let peak = wav.samples::<i16>().map(|sample| sample.unwrap().abs()).max().unwrap();
    // 0.05 s to its second note, which rises for 0.004 s and fades for 0.6 s, at a volume of 0.6.
    assert_eq!((wav.duration(), wav.spec().sample_rate, peak), (28_841, 44_100, 19_660));
    for file in ["crash", "none.wav", "%ff.wav"] {
        assert_eq!(site.send("GET", &format!("/api/sounds/{file}"), &[], "").status(), 404);
    }
}
