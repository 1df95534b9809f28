//! One player at this computer, and their connection.

use std::collections::BTreeMap;

use gridkit::Dir;
use maze_net::{Client, Member, Request, RequestId};
use maze_rules::{Action, Effect, Refusal, SeenPlayer};

/// A request with no answer yet.
pub(super) struct Pending {
    pub request: Request,
    /// The player did not ask for it themselves, so a denial is not shown.
    pub quiet: bool,
}

pub struct LocalPlayer {
    pub client: Client,
    pub(super) pending: BTreeMap<RequestId, Pending>,
}

impl LocalPlayer {
    pub(super) fn new(client: Client) -> Self {
        Self { client, pending: BTreeMap::new() }
    }

    /// Sends what the player asked for. If it is denied, they are told why.
    pub(super) fn send(&mut self, request: Request) {
        self.pending.insert(self.client.send(request.clone()), Pending { request, quiet: false });
    }

    /// Sends what the window needs, unless that is on its way already.
    pub(super) fn fetch(&mut self, request: Request) {
        if !self.awaits(|other| *other == request) {
            self.pending
                .insert(self.client.send(request.clone()), Pending { request, quiet: true });
        }
    }

    pub fn awaits(&self, wanted: impl Fn(&Request) -> bool) -> bool {
        self.pending.values().any(|pending| wanted(&pending.request))
    }

    /// The actions that the server has not answered, oldest first.
    pub fn unanswered_actions(&self) -> impl Iterator<Item = Action> {
        self.pending.values().filter_map(|pending| match pending.request {
            Request::Act(action) => Some(action),
            _ => None,
        })
    }

    pub fn me(&self) -> Option<&SeenPlayer> {
        self.client.view()?.player(self.client.id()?)
    }

    /// What the rules would say to an action now, if the player has a board.
    pub fn check(&self, action: Action) -> Option<Result<Effect, Refusal>> {
        Some(self.client.view()?.check(self.client.id()?, action))
    }

    pub fn member(&self) -> Option<&Member> {
        self.client.room()?.member(self.client.id()?)
    }

    /// The way that the player will face once the server has caught up.
    pub fn facing(&self) -> Option<Dir> {
        let turn = |facing: Dir, action| match action {
            Action::Left => facing.left(),
            Action::Right => facing.right(),
            _ => facing,
        };
        Some(self.unanswered_actions().fold(self.me()?.player.facing, turn))
    }

    /// Sends the turns and the step that a player would type.
    pub(super) fn walk(&mut self, dir: Dir) {
        let Some(((me, facing), view)) = self.me().zip(self.facing()).zip(self.client.view())
        else {
            return;
        };
        let unanswered_step = self.unanswered_actions().any(|action| action == Action::Step);
        if (me.player.held == Some(dir) && !unanswered_step) || (me.player.going && facing == dir) {
            return;
        }
        let takes = !unanswered_step && view.check_step(me.player.id, dir) == Err(Refusal::Key);
        // The latest key replaces a step that is still waiting.
        let stop = me.player.held.map(|_| Action::Stop);
        let last = if takes { Action::Take } else { Action::Step };
        for action in
            stop.into_iter().chain(Action::turns(facing, dir).iter().copied()).chain([last])
        {
            self.send(Request::Act(action));
        }
    }
}
