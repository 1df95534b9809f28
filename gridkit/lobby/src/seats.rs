//! Who sits where, and getting ready.

use gridkit_net::{Client, Denial, Link, Member, Protocol, Request, RoomInfo};
use gridkit_shell::prelude::*;

/// Why the player may not change the game's terms, if so.
pub fn not_owner<G: Protocol>(client: &Client<G>) -> Option<Phrase> {
    let owner = client.room()?.owner;
    (Some(owner) != client.id()).then(|| phrase!("lobby-only-owner", owner = client.name_of(owner)))
}

/// How many watch, if any do.
pub fn spectators<G: Protocol>(ui: &mut egui::Ui, room: &RoomInfo<G>) {
    let names: Vec<_> = room
        .members
        .iter()
        .filter(|member| member.seat.is_none())
        .map(|member| &member.name)
        .collect();
    if !names.is_empty() {
        ui::figure(
            ui,
            "icons/eye",
            names.len(),
            phrase!("lobby-spectators", names = Phrase::join(", ", names)),
        );
    }
}

/// A line about someone in a seat.
pub fn standing<G: Protocol>(room: &RoomInfo<G>, member: &Member<G>) -> Phrase {
    let state = match member {
        Member { away: true, .. } => phrase!("lobby-away"),
        Member { bot: Some(_), .. } => phrase!("lobby-seat-bot"),
        Member { ready: true, .. } => phrase!("lobby-seat-ready"),
        _ => phrase!("lobby-seat-not-ready"),
    };
    if member.id == room.owner { phrase!("lobby-seat-owner", state = state) } else { state }
}

/// The button that takes a seat, or gives it up.
pub fn seat_button<G: Protocol>(
    ui: &mut egui::Ui,
    link: &Link<G>,
    width: f32,
) -> Option<Request<G>> {
    let (label, request) = match link.member() {
        Some(Member { seat: Some(_), .. }) => (phrase!("lobby-stand"), Request::Stand),
        Some(Member { queued: true, .. }) => (phrase!("lobby-leave-queue"), Request::Stand),
        _ => (phrase!("lobby-sit"), Request::Sit),
    };
    KeyButton::new(label, Key::J).min_size(width, 32.0).show(ui).then_some(request)
}

/// The button that votes for the next round.
pub struct ReadyButton {
    /// What it reads if nobody at another computer has a say.
    pub alone: Phrase,
    /// The key that presses it.
    pub key: Key,
    /// Whether it is the screen's obvious button, until the player has voted.
    pub primary: bool,
    /// Its least size.
    pub size: egui::Vec2,
    /// How many play at this computer.
    pub players_here: usize,
    /// Why the round could not start, by the game's own rules.
    pub obstacle: Option<Phrase>,
}

impl ReadyButton {
    /// Adds it.
    pub fn show<G: Protocol>(self, ui: &mut egui::Ui, link: &Link<G>) -> Option<Request<G>> {
        let room = link.client.room()?;
        let (voters, ready) =
            (room.voters().count(), room.voters().filter(|member| member.ready).count());
        let mine = room
            .voters()
            .find(|member| Some(member.id) == link.client.id())
            .map(|member| member.ready);
        let tally = |label| phrase!("lobby-vote", label = label, ready = ready, voters = voters);
        let label = match mine {
            Some(true) => tally(phrase!("lobby-vote-waiting")),
            _ if voters == self.players_here => self.alone,
            _ if room.round == 0 => tally(phrase!("lobby-ready")),
            _ => tally(self.alone),
        };
        let nobody = room
            .members
            .iter()
            .all(|member| member.seat.is_none())
            .then(|| phrase!("lobby-nobody-seated"));
        let problem = mine
            .is_none()
            .then(|| Phrase::from(&Denial::<G>::NoVote))
            .or(nobody)
            .or(self.obstacle.filter(|_| mine == Some(false)));
        let button = KeyButton::new(label, self.key)
            .primary(self.primary && mine == Some(false))
            .min_size(self.size.x, self.size.y);
        // A second press before the answer would vote for the round after this one.
        let is_pressed = button.unless(problem).show(ui)
            && !link.awaits(|request| matches!(request, Request::Ready(_)));
        is_pressed.then_some(Request::Ready(mine == Some(false)))
    }
}
