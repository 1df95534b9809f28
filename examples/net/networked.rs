//! A networked game of one's own. Two players count in turns, each adding 1 or 2, and whoever
//! reaches 10 wins. `gridkit_net` brings the rest: seats, chat, spectators and reconnecting.

use std::net::Ipv4Addr;
use std::time::Duration;

use gridkit::{NoBots, Phrase, PlayerId};
use gridkit_net::{
    CheckedPlan, Client, Host, Member, Protocol, Request, RoomInfo, Round, Score, Server, Status,
};
use serde::{Deserialize, Serialize};

const GOAL: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Counting;

/// One round. Nothing in it is secret, so clients are sent all of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Count {
    total: u8,
    /// The next to play comes first.
    players: Vec<PlayerId>,
    winner: Option<PlayerId>,
}

// What crosses the wire. `()` stands for what this game does not have.
impl Protocol for Counting {
    const GAME: &str = "counting";
    const VERSION: u32 = 1;
    const DEFAULT_PORT: u16 = 47700;
    const SEATS: &[u8] = &[1, 2];
    const MIN_PLAYERS: usize = 2;

    type Seat = u8;
    type Action = u8;
    type Denial = String;
    type View = Count;
    type Change = Count;
    type Skill = NoBots;
    type Plan = ();
    type Terms = ();
    type Listing = ();
    type Catalog = ();
    type Query = ();
    type Report = ();
    type Effect = ();
    type News = ();

    fn apply(view: &mut Count, change: Count) {
        *view = change;
    }

    fn explain(denial: &String) -> Phrase {
        denial.clone().into()
    }
}

// How the server makes a round.
impl Host for Counting {
    type Content = ();
    type Prepared = ();
    type Round = Count;

    fn catalog((): &()) {}

    fn prepare((): &(), (): ()) -> Result<CheckedPlan<Self>, String> {
        Ok(CheckedPlan { plan: (), terms: (), prepared: () })
    }

    fn listing(_: &RoomInfo<Self>) {}

    fn begin((): &(), (): &(), _seed: u64) -> Count {
        Count::default()
    }

    fn query((): &(), _: Option<(&RoomInfo<Self>, Option<&Count>)>, (): ()) -> Result<(), String> {
        Ok(())
    }
}

// The rules.
impl Round<Counting> for Count {
    type Sent = Self;

    fn join(&mut self, member: &Member<Counting>, _seed: u64) -> Result<(), String> {
        self.players.push(member.id);
        Ok(())
    }

    fn leave(&mut self, id: PlayerId) {
        if self.is_playing(id) && !self.is_over() {
            self.winner = self.players.iter().copied().find(|&other| other != id);
        }
    }

    fn act(&mut self, id: PlayerId, step: u8) -> Result<(), String> {
        if self.is_over() || self.players.first() != Some(&id) || !(1..=2).contains(&step) {
            return Err("Add 1 or 2, on your turn.".to_owned());
        }
        self.total += step;
        self.winner = (self.total >= GOAL).then_some(id);
        self.players.rotate_left(1);
        Ok(())
    }

    fn stop(&mut self, owner: PlayerId) -> Result<(), String> {
        self.leave(owner);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    fn is_playing(&self, id: PlayerId) -> bool {
        self.players.contains(&id)
    }

    fn score(&self, id: PlayerId) -> Score {
        Score { has_won: self.winner == Some(id), points: 0 }
    }

    fn view(&self, _viewer: PlayerId) -> (Self, Self) {
        (self.clone(), self.clone())
    }

    fn change(&self, _viewer: PlayerId, sent: &mut Self) -> Option<Self> {
        (std::mem::replace(sent, self.clone()) != *self).then(|| self.clone())
    }
}

/// Takes in what the server says, until there is an answer. A window would poll once a frame.
fn wait_for<T>(
    client: &mut Client<Counting>,
    answer: impl Fn(&Client<Counting>) -> Option<T>,
) -> Result<T, String> {
    loop {
        client.poll();
        if let Some(answer) = answer(client) {
            return Ok(answer);
        } else if let Status::Ended(ending) = client.status() {
            return Err(Counting::in_english(ending));
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // On the LAN's address, the server would also announce itself.
    let server =
        Server::<Counting>::start((Ipv4Addr::LOCALHOST, 0).into(), "Counting", (), 0, None)?;
    let mut players = ["North", "South"]
        .map(|name| Client::<Counting>::connect(&server.address().to_string(), name));

    players[0].send(Request::Create { plan: (), at_once: false });
    let game = wait_for(&mut players[0], |client| Some(client.room()?.id))?;
    players[1].send(Request::Join(game));
    wait_for(&mut players[0], |client| client.room()?.is_full().then_some(()))?;
    for client in &mut players {
        client.send(Request::Ready(true));
    }

    // North adds 1 and South adds 2, each when the other's step has arrived.
    let mut total = 0;
    for (player, step) in [(0, 1), (1, 2)].into_iter().cycle() {
        let client = &mut players[player];
        let count =
            wait_for(client, |client| client.view().filter(|count| count.total == total).cloned())?;
        if let Some(winner) = count.winner {
            println!("{} reaches {total} and wins.", Counting::in_english(client.name_of(winner)));
            break;
        }
        client.send(Request::Act(step));
        total += step;
    }
    Ok(())
}
