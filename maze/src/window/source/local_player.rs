//! One player at this computer, and their connection.

use bevy::prelude::{Deref, DerefMut};

use gridkit::Dir;
use gridkit_net::Link;
use maze_net::{Client, MazeRace, Request};
use maze_rules::{Action, Effect, Refusal, SeenPlayer};

#[derive(Deref, DerefMut)]
pub struct LocalPlayer(Link<MazeRace>);

impl LocalPlayer {
    pub(super) fn new(client: Client) -> Self {
        Self(Link::new(client))
    }

    /// The actions that the server has not answered, oldest first.
    pub fn unanswered_actions(&self) -> impl Iterator<Item = Action> {
        self.unanswered().filter_map(|request| match *request {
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
