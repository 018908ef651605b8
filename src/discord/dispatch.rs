//! Gives each interaction a task, and sees it through to one answer whatever happens.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::Event;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{debug, warn};

use super::Bot;
use super::answer::{Answered, Outcome};
use super::draw::notes;
use super::follow::Follower;
use super::guard::Guard;
use super::handle;
use super::parse::{Incoming, parse};
use super::request::{Asked, Invalid, Quick, Request};
use super::responder::{Responder, Source};
use super::rest::ALREADY_ACKNOWLEDGED;
use crate::sessions::Caller;

/// Interactions being played. The others wait their turn, and are deferred if that takes long.
const AT_ONCE: usize = 1024;

/// Interactions held at all. Past this they are dropped, which bounds memory.
const MOST: usize = 16_384;

pub struct Dispatcher {
    pub bot: Arc<Bot>,
    pub tasks: TaskTracker,
    guard: Mutex<Guard>,
    turns: Semaphore,
    follower: Follower,
    /// Cancelled when a shutdown can wait for the store no longer.
    last_call: CancellationToken,
}

impl Dispatcher {
    pub fn new(bot: Arc<Bot>, rate_limit: u32) -> Self {
        Self {
            bot,
            tasks: TaskTracker::new(),
            guard: Guard::new(rate_limit, Instant::now()).into(),
            turns: Semaphore::new(AT_ONCE),
            follower: Follower::default(),
            last_call: CancellationToken::new(),
        }
    }

    pub fn accept(self: &Arc<Self>, event: Event) {
        let Some(mut incoming) = parse(event) else { return };
        let now = Instant::now();
        let mut guard = self.guard.lock().unwrap_or_else(PoisonError::into_inner);
        if guard.is_repeat(incoming.token.interaction, now) {
            return self.count(incoming.source, Outcome::Repeat);
        }
        if self.tasks.len() >= MOST {
            return self.count(incoming.source, Outcome::Dropped);
        }
        if let Some((caller, request)) = &mut incoming.asked
            && guard.is_flooding(caller.player, now)
        {
            *request = Asked::Quick(Quick::Flooding);
        }
        self.tasks.spawn(Arc::clone(self).serve(incoming, now));
    }

    /// Waits for the answers under way: 3 s at most.
    pub async fn drain(&self) {
        self.tasks.close();
        if timeout(Duration::from_secs(2), self.tasks.wait()).await.is_err() {
            self.last_call.cancel();
            let _ = timeout(Duration::from_secs(1), self.tasks.wait()).await;
        }
    }

    async fn serve(
        self: Arc<Self>,
        Incoming { token, source, asked }: Incoming,
        received: Instant,
    ) {
        let id = token.interaction;
        let mut responder = Responder::new(&self.bot, token, source, received);
        let mut turn = None;
        let answered = match asked {
            None => handle::invalid(Invalid::Unreadable),
            Some((caller, Asked::Quick(request))) => {
                catch_unwind(|| handle::quick(&caller, request))
                    .unwrap_or_else(|_| handle::panicked())
            }
            Some((caller, Asked::Stored(request))) => {
                // No later click can bring back a lost Share, so Discord has to be listening first.
                if let Request::Share(_) = request {
                    responder.defer_at_once();
                }
                turn = responder.wait_for(self.turns.acquire()).await.ok();
                if responder.is_lost() {
                    debug!(%id, "dropped an interaction that had waited too long");
                    return self.count(source, Outcome::Dropped);
                }
                responder.wait_for(Box::pin(self.work(&caller, request))).await
            }
        };
        let Answered { reply, outcome, shows } = answered;
        let sent = Box::pin(responder.send(reply)).await;
        drop(turn);
        match sent {
            Ok(sent) => {
                debug!(%id, ?source, ?outcome, "answered");
                self.count(source, outcome);
                if let Some(shows) = shows {
                    Box::pin(self.follower.keep_current(&self.bot, sent, shows)).await;
                }
            }
            // Another process got the same interaction.
            Err(error) if error.has_code(ALREADY_ACKNOWLEDGED) => {
                self.count(source, Outcome::Repeat)
            }
            Err(error) => {
                warn!(%id, "an answer was lost: {error}");
                self.count(source, Outcome::Lost);
            }
        }
    }

    async fn work(&self, caller: &Caller, request: Request) -> Answered {
        // A copy that a panic leaves behind its stored game is caught by the next version check.
        let work =
            pin!(AssertUnwindSafe(handle::request(&self.bot, caller, request)).catch_unwind());
        match self.last_call.run_until_cancelled(work).await {
            Some(worked) => worked.unwrap_or_else(|_| handle::panicked()),
            None => Answered::private(notes::restarting(), Outcome::Failed),
        }
    }

    fn count(&self, source: Source, outcome: Outcome) {
        let kind = match source {
            Source::Command => "command",
            Source::Button => "button",
            Source::Modal => "modal",
        };
        self.bot.metrics.count_interaction(kind, outcome.name());
    }
}
