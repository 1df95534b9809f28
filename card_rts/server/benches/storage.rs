//! The storage layer alone: `cargo bench -p card_rts_server --bench storage`.
//!
//! A thousand players' plays are committed in groups, as the server commits all that are waiting.
//! The baseline commits each by itself. Only the commits are timed.
#![allow(
    dead_code,
    unused_imports,
    reason = "the crate keeps its layers to itself, so they are compiled again here"
)]

#[path = "../src/content.rs"]
mod content;
#[path = "../src/error.rs"]
mod error;
#[path = "../src/language.rs"]
mod language;
#[path = "../src/limit.rs"]
mod limit;
#[path = "../src/secrets.rs"]
mod secrets;
#[path = "../src/state/mod.rs"]
mod state;
#[path = "../src/store/mod.rs"]
mod store;
#[path = "../src/text.rs"]
mod text;

use std::sync::Arc;
use std::time::{Duration, Instant};

use card_rts_api::{Play, Solo};
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

use error::ServerError;

const PLAYS: u32 = 10_240;

async fn plays_a_second(group: u32) -> f64 {
    let mut extra = Bundle::new("bench");
    extra.insert(
        "card_rts/cards.ron",
        br#"{"tally": (group: "trade", core: true, cooldown: 0, art: "iron", own: {"iron": 1})}"#,
    );
    let content = content::ContentVersion::load(
        Content::new([gridkit_assets::built_in(), extra]),
        &mut Report::new(),
    );
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (database, content) = (folder.path().join("cards.db"), Arc::new(content.unwrap()));
    let (mut store, mut state) = store::Store::open(&database, &content, 1).await.unwrap();
    let english = content.languages.english();
    let sign_up = |number: u32| {
        state.sign_up(&format!("User {number}"), None, number.to_string()).unwrap();
        let user = state.greet(&secrets::TokenHash::of(&number.to_string())).unwrap();
        state.start_solo(user, serde_json::from_str::<Solo>("{}").unwrap(), english).unwrap();
        user
    };
    let users: Vec<_> = (0..1000).map(sign_up).collect();
    store.commit(std::mem::take(&mut state.journal)).await.unwrap();

    let mut spent = Duration::ZERO;
    for (number, &user) in (1..=PLAYS).zip(users.iter().cycle()) {
        state
            .play(
                user,
                Play { card: "tally".to_owned(), request_id: number.to_string(), target: None },
                english,
            )
            .unwrap();
        if number % group == 0 {
            let began = Instant::now();
            store.commit(std::mem::take(&mut state.journal)).await.unwrap();
            spent += began.elapsed();
        }
    }
    f64::from(PLAYS) / spent.as_secs_f64()
}

#[tokio::main]
async fn main() {
    let baseline = plays_a_second(1).await;
    println!("one transaction a play: {baseline:>6.0} plays a second");
    for group in [8, 64, 512] {
        let rate = plays_a_second(group).await;
        println!(
            "{group:>3} plays waiting:      {rate:>6.0} plays a second, {:.1} times as many",
            rate / baseline
        );
    }
}
