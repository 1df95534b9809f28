//! The one task that changes anything: requests and ticks in, a commit, then answers and events out.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use card_rts_rules::TICKS_A_SECOND;
use gridkit::phrase;
use gridkit_host::{Archive, Languages};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use crate::ServerError;
use crate::content::ContentVersion;
use crate::error::{Answer, ApiError};
use crate::language::english;
use crate::secrets::TokenHash;
use crate::state::{ServerState, UserId};
use crate::store::{Lookup, Records, Store};

const TICK: Duration = Duration::from_millis(1000 / TICKS_A_SECOND);
/// A longer stall is downtime, which counts against nobody.
const MAX_CATCH_UP: Duration = Duration::from_secs(1);
/// The most requests in one commit.
const MAX_GROUP: usize = 512;
const RETRY: Duration = Duration::from_secs(1);

/// Sends an answer once it is known whether its changes are on disk.
type Reply = Box<dyn FnOnce(Answer<()>) + Send>;
type Work = Box<dyn FnOnce(Answer<(&mut ServerState, Option<UserId>)>) -> Reply + Send>;

enum Job {
    Request(Option<TokenHash>, Work),
    Lookup(TokenHash, Lookup, oneshot::Sender<Answer<Records>>),
    Reload(Arc<ContentVersion>),
    Close,
}

/// Where requests are handed to the writer.
#[derive(Clone)]
pub(crate) struct WriterHandle {
    jobs: mpsc::Sender<Job>,
    /// Those of the present content. A request may be refused before it reaches the writer.
    languages: watch::Sender<Arc<Languages>>,
}

impl WriterHandle {
    pub fn languages(&self) -> Arc<Languages> {
        Arc::clone(&self.languages.borrow())
    }

    /// Runs `work` for the token's user, if it has one, and answers once its changes are on disk.
    pub async fn ask<T: Send + 'static>(
        &self,
        token: Option<TokenHash>,
        work: impl FnOnce(&mut ServerState, Option<UserId>) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (sender, receiver) = oneshot::channel();
        let work: Work = Box::new(move |state| {
            let answer = state.and_then(|(state, user)| work(state, user));
            Box::new(move |stored| drop(sender.send(stored.and(answer))))
        });
        let _ = self.jobs.send(Job::Request(token, work)).await;
        receiver
            .await
            .unwrap_or_else(|_| Err(ApiError::unavailable(phrase!("card-server-stopping"))))
    }

    /// Reads a user's history.
    pub async fn look_up(&self, token: TokenHash, lookup: Lookup) -> Answer<Records> {
        let (sender, receiver) = oneshot::channel();
        let _ = self.jobs.send(Job::Lookup(token, lookup, sender)).await;
        receiver
            .await
            .unwrap_or_else(|_| Err(ApiError::unavailable(phrase!("card-server-stopping"))))
    }

    pub async fn reload(&self, content: ContentVersion) {
        self.languages.send_replace(Arc::clone(&content.languages));
        let _ = self.jobs.send(Job::Reload(Arc::new(content))).await;
    }

    pub async fn close(&self) {
        let _ = self.jobs.send(Job::Close).await;
    }
}

struct DbWriter {
    store: Store,
    content: Arc<ContentVersion>,
    seed: u64,
    archive: Option<Archive>,
    /// After a failed commit, memory is ahead of the disk. It is dropped, and read again as after
    /// a crash; until that works, this holds the reason.
    state: Answer<ServerState>,
    next_tick: Instant,
}

pub(crate) async fn start(
    database: &Path,
    content: Arc<ContentVersion>,
    seed: u64,
    archive: Option<Archive>,
) -> Result<(WriterHandle, JoinHandle<()>), ServerError> {
    let (store, state) = Store::open(database, &content, seed).await?;
    let (jobs, receiver) = mpsc::channel(MAX_GROUP * 4);
    let languages = watch::Sender::new(Arc::clone(&content.languages));
    let db_writer = DbWriter {
        store,
        content,
        seed,
        archive,
        state: Ok(state),
        next_tick: Instant::now() + TICK,
    };
    Ok((WriterHandle { jobs, languages }, tokio::spawn(db_writer.run(receiver))))
}

impl DbWriter {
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
                    Job::Lookup(token, lookup, sender) => {
                        _ = sender.send(self.look_up(&token, lookup).await);
                    }
                    Job::Reload(content) => {
                        self.state.iter_mut().for_each(|state| state.reload(Arc::clone(&content)));
                        self.content = content;
                    }
                    Job::Close => is_open = false,
                }
            }
            if let (false, Ok(state)) = (is_open, &mut self.state) {
                state.store_all_matches();
            }
            let stored = self.commit().await;
            for reply in replies {
                reply(stored.clone());
            }
            if let Ok(state) = &mut self.state {
                state.publish();
                for recording in state.recordings.drain(..) {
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
            if let Ok(state) = &mut self.state {
                state.tick();
                self.next_tick += TICK;
            } else {
                self.state = self
                    .store
                    .load(Arc::clone(&self.content), self.seed)
                    .await
                    .map_err(|error| unusable(&error));
                self.next_tick = Instant::now() + if self.state.is_ok() { TICK } else { RETRY };
            }
        }
    }

    async fn serve(&mut self, token: Option<TokenHash>, work: Work) -> Reply {
        let state = match &mut self.state {
            Ok(state) => state,
            Err(error) => return work(Err(error.clone())),
        };
        let user = token.and_then(|token| state.greet(&token));
        if let Some(Err(error)) = user.map(|user| state.meter(user)) {
            return work(Err(error));
        }
        if let Some(user) = user
            && let Some(id) = state.forgotten_match(user)
        {
            self.store.recall(state, user, id).await;
        }
        work(Ok((state, user)))
    }

    async fn look_up(&mut self, token: &TokenHash, lookup: Lookup) -> Answer<Records> {
        let state = self.state.as_mut().map_err(|error| error.clone())?;
        let user = state.greet(token).ok_or_else(ApiError::unauthorized)?;
        state.meter(user)?;
        self.store.look_up(state, user, lookup).await
    }

    async fn commit(&mut self) -> Answer<()> {
        let journal =
            std::mem::take(&mut self.state.as_mut().map_err(|error| error.clone())?.journal);
        self.store.commit(journal).await.map_err(|error| {
            let error = unusable(&error);
            tracing::error!("{}; matches stand still until it can", english(&error.message));
            (self.state, self.next_tick) = (Err(error.clone()), Instant::now() + RETRY);
            error
        })
    }
}

fn unusable(error: &sqlx::Error) -> ApiError {
    ApiError::unavailable(phrase!("card-server-database-down", cause = error.to_string()))
}
