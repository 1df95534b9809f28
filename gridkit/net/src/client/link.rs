//! A client that remembers what it has asked, for an interface.

use std::collections::BTreeMap;

use super::Client;
use crate::protocol::{Member, Protocol, Request, RequestId};

/// A request with no reply yet.
pub struct Pending<G: Protocol> {
    /// What was asked.
    pub request: Request<G>,
    /// The player did not ask for it themselves, so a denial is not worth showing.
    pub quiet: bool,
}

/// A [`Client`] and its unanswered requests.
pub struct Link<G: Protocol> {
    /// The connection.
    pub client: Client<G>,
    pending: BTreeMap<RequestId, Pending<G>>,
}

impl<G: Protocol> Link<G> {
    /// One that has asked nothing yet.
    pub fn new(client: Client<G>) -> Self {
        Self { client, pending: BTreeMap::new() }
    }

    /// Sends what the player asked for.
    pub fn send(&mut self, request: Request<G>) {
        self.pending.insert(self.client.send(request.clone()), Pending { request, quiet: false });
    }

    /// Sends what the interface needs, unless that is on its way already.
    pub fn fetch(&mut self, request: Request<G>) {
        if !self.awaits(|other| *other == request) {
            self.pending
                .insert(self.client.send(request.clone()), Pending { request, quiet: true });
        }
    }

    /// Takes out the request that a reply is for.
    pub fn answered(&mut self, id: RequestId) -> Option<Pending<G>> {
        self.pending.remove(&id)
    }

    /// The requests with no reply yet, oldest first.
    pub fn unanswered(&self) -> impl DoubleEndedIterator<Item = &Request<G>> {
        self.pending.values().map(|pending| &pending.request)
    }

    /// Whether one of those is `wanted`.
    pub fn awaits(&self, wanted: impl Fn(&Request<G>) -> bool) -> bool {
        self.unanswered().any(wanted)
    }

    /// This client in its game.
    pub fn member(&self) -> Option<&Member<G>> {
        self.client.room()?.member(self.client.id()?)
    }

    /// The next round's plan, with the changes that the server has yet to confirm.
    pub fn plan(&self) -> Option<&G::Plan> {
        let latest = self.unanswered().rev().find_map(|request| match request {
            Request::Configure(plan) => Some(plan),
            _ => None,
        });
        latest.or(self.client.room().map(|room| &room.plan))
    }
}
