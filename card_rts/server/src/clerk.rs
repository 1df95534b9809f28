//! The one task that changes anything: requests and ticks in, a commit, then answers and events out.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use card_rts_rules::TICKS_A_SECOND;
use gridkit_host::Archive;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use crate::ServerError;
use crate::edition::Edition;
use crate::error::{Answer, ApiError};
use crate::hall::{Hall, UserId};
use crate::secrets::TokenHash;
use crate::store::Store;

const TICK: Duration = Duration::from_millis(1000 / TICKS_A_SECOND);
/// A longer stall is downtime, which counts against nobody.
const MAX_CATCH_UP: Duration = Duration::from_secs(1);
/// The most requests in one commit.
const MAX_GROUP: usize = 512;
const RETRY: Duration = Duration::from_secs(1);

/// Sends an answer once it is known whether its changes are on disk.
type Reply = Box<dyn FnOnce(Answer<()>) + Send>;
type Work = Box<dyn FnOnce(Answer<(&mut Hall, Option<UserId>)>) -> Reply + Send>;

enum Job {
    Request(Option<TokenHash>, Work),
    Renew(Arc<Edition>),
    Close,
}

/// Where requests are handed to the clerk.
#[derive(Clone)]
pub(crate) struct Desk(mpsc::Sender<Job>);

impl Desk {
    /// Runs `work` for the token's user, if it has one, and answers once its changes are on disk.
    pub async fn ask<T: Send + 'static>(
        &self,
        token: Option<TokenHash>,
        work: impl FnOnce(&mut Hall, Option<UserId>) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (sender, receiver) = oneshot::channel();
        let work: Work = Box::new(move |hall| {
            let answer = hall.and_then(|(hall, user)| work(hall, user));
            Box::new(move |stored| drop(sender.send(stored.and(answer))))
        });
        let _ = self.0.send(Job::Request(token, work)).await;
        receiver.await.unwrap_or_else(|_| Err(ApiError::unavailable("the server is stopping")))
    }

    /// As [`Desk::ask`], for a request that needs a login.
    pub async fn ask_as<T: Send + 'static>(
        &self,
        token: TokenHash,
        work: impl FnOnce(&mut Hall, UserId) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        self.ask(Some(token), |hall, user| work(hall, user.ok_or_else(ApiError::unauthorized)?))
            .await
    }

    pub async fn renew(&self, edition: Edition) {
        let _ = self.0.send(Job::Renew(Arc::new(edition))).await;
    }

    pub async fn close(&self) {
        let _ = self.0.send(Job::Close).await;
    }
}

struct Clerk {
    store: Store,
    edition: Arc<Edition>,
    seed: u64,
    archive: Option<Archive>,
    /// After a failed commit, memory is ahead of the disk. It is dropped, and read again as after
    /// a crash; until that works, this holds the reason.
    hall: Answer<Hall>,
    next_tick: Instant,
}

pub(crate) async fn start(
    database: &Path,
    edition: Arc<Edition>,
    seed: u64,
    archive: Option<Archive>,
) -> Result<(Desk, JoinHandle<()>), ServerError> {
    let (store, hall) = Store::open(database, &edition, seed).await?;
    let (sender, receiver) = mpsc::channel(MAX_GROUP * 4);
    let clerk =
        Clerk { store, edition, seed, archive, hall: Ok(hall), next_tick: Instant::now() + TICK };
    Ok((Desk(sender), tokio::spawn(clerk.run(receiver))))
}

impl Clerk {
    async fn run(mut self, mut receiver: mpsc::Receiver<Job>) {
        let mut is_open = true;
        while is_open {
            let mut jobs = Vec::new();
            tokio::select! {
                count = receiver.recv_many(&mut jobs, MAX_GROUP) => is_open = count > 0,
                () = sleep_until(self.next_tick) => {}
            }
            self.keep_time().await;
            let mut replies = Vec::new();
            for job in jobs {
                match job {
                    Job::Request(token, work) => replies.push(self.serve(token, work).await),
                    Job::Renew(edition) => {
                        self.hall.iter_mut().for_each(|hall| hall.renew(Arc::clone(&edition)));
                        self.edition = edition;
                    }
                    Job::Close => is_open = false,
                }
            }
            if let (false, Ok(hall)) = (is_open, &mut self.hall) {
                hall.store_all_matches();
            }
            let stored = self.commit().await;
            for reply in replies {
                reply(stored.clone());
            }
            if let Ok(hall) = &mut self.hall {
                hall.publish();
                for recording in hall.recordings.drain(..) {
                    if let Some(archive) = &self.archive {
                        archive.record(recording);
                    }
                }
            }
        }
        self.store.close().await;
    }

    async fn keep_time(&mut self) {
        let now = Instant::now();
        self.next_tick = self.next_tick.max(now.checked_sub(MAX_CATCH_UP).unwrap_or(now));
        while self.next_tick <= now {
            if let Ok(hall) = &mut self.hall {
                hall.tick();
                self.next_tick += TICK;
            } else {
                self.hall = self
                    .store
                    .load(Arc::clone(&self.edition), self.seed)
                    .await
                    .map_err(|error| unusable(&error));
                self.next_tick = Instant::now() + if self.hall.is_ok() { TICK } else { RETRY };
            }
        }
    }

    async fn serve(&mut self, token: Option<TokenHash>, work: Work) -> Reply {
        let hall = match &mut self.hall {
            Ok(hall) => hall,
            Err(error) => return work(Err(error.clone())),
        };
        let user = token.and_then(|token| hall.greet(&token));
        if let Some(Err(error)) = user.map(|user| hall.meter(user)) {
            return work(Err(error));
        }
        if let Some(user) = user
            && let Some(id) = hall.forgotten_match(user)
        {
            self.store.recall(hall, user, id).await;
        }
        work(Ok((hall, user)))
    }

    async fn commit(&mut self) -> Answer<()> {
        let journal =
            std::mem::take(&mut self.hall.as_mut().map_err(|error| error.clone())?.journal);
        self.store.commit(journal).await.map_err(|error| {
            let error = unusable(&error);
            tracing::error!("{}; matches stand still until it can", error.message);
            (self.hall, self.next_tick) = (Err(error.clone()), Instant::now() + RETRY);
            error
        })
    }
}

fn unusable(error: &sqlx::Error) -> ApiError {
    ApiError::unavailable(format!("the server cannot use its database ({error})"))
}
