//! Bots' turns. A search runs beside the writer, for which every request waits.

use std::sync::LazyLock;

use card_rts_rules::Seat;
use tokio::sync::{Semaphore, oneshot};

use super::{MatchId, ServerState};

/// One core is left to the writer.
static CORES: LazyLock<Semaphore> = LazyLock::new(|| {
    Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1)))
});

/// Runs `work` on another thread, when a core is free, unless nobody wants its result by then.
pub(super) fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> oneshot::Receiver<T> {
    let (sender, receiver) = oneshot::channel();
    tokio::spawn(async move {
        let _core = CORES.acquire().await;
        if !sender.is_closed() {
            let _ = tokio::task::spawn_blocking(move || sender.send(work())).await;
        }
    });
    receiver
}

impl ServerState {
    pub(super) fn move_bot(&mut self, id: MatchId, seat: Seat) {
        let live = self.match_mut(id);
        let (game, player) = (&live.game, &mut live.players[seat.index()]);
        let Some(bot) = player.occupant.bot() else { return };
        let command = match player.search.as_mut().map(oneshot::Receiver::try_recv) {
            _ if !bot.searches() => bot.choose(game, seat),
            Some(Err(oneshot::error::TryRecvError::Empty)) => None,
            Some(found) => {
                player.search = None;
                found.ok().flatten()
            }
            None if bot.looks(game, seat) => {
                let (bot, seen) = (bot.clone(), game.seen_by(seat));
                player.search = Some(in_background(move || bot.choose(&seen, seat)));
                None
            }
            None => None,
        };
        if let Some(command) = command {
            // A refusal changes nothing. It comes if the match moved on during a search.
            let _ = self.command(id, &command, None);
        }
    }
}
