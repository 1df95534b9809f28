use super::*;

#[test]
fn it_comes_in_pages_and_each_user_knows_their_own_place() {
    let mut site = Site::new(&[]);
    let ada = site.user("Ada");
    let others = "WITH RECURSIVE n(id) AS (SELECT 2 UNION SELECT id + 1 FROM n WHERE id < 250)
        INSERT INTO user (id, name, name_key, rating) SELECT id, id, id, 980 + id FROM n";
    site.edit(others, &[]);
    let pages = [0, 100, 200, 300].map(|offset| ada.leaderboard_from(offset).unwrap());
    assert_eq!(pages.each_ref().map(Vec::len), [100, 100, 50, 0]);
    let all = pages.concat();
    assert!(all.iter().map(|player| player.rank).eq(1..=250));
    assert!(all.is_sorted_by(|one, other| one.rating >= other.rating));
    assert_eq!((&ada.account().unwrap().player, all[230].name.as_str()), (&all[230], "Ada"));

    let ask = |query: &str| site.send("GET", &format!("/api/leaderboard?{query}"), &[], "");
    let count = |query| ask(query).body_mut().read_json::<Vec<serde_json::Value>>().unwrap().len();
    assert_eq!(["limit=3", "limit=9999"].map(count), [3, 100]);
    assert_eq!(ask("offset=-1").status(), 400);
}
