//! Gives each interaction a task, and sees it through to one answer whatever happens.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use i18n_embed_fl::fl;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, debug, error_span, field, warn};

use super::guard::Guard;
use super::redraw::Redrawer;
use super::router::Route;
use super::{Bot, Context, Outcome, Reply};
use crate::clock::Time;
use crate::discord::rest::ALREADY_ACKNOWLEDGED;
use crate::discord::{Deferral, Incoming, Interaction, Responder, Sent, Source};
use crate::sessions::Caller;

/// Interactions being played. The others wait in a queue, and are deferred if that takes long.
const AT_ONCE: usize = 1024;

/// Interactions held at all. Past this they are dropped, which bounds memory.
const MOST_HELD: usize = 16_384;

pub struct Dispatcher {
    pub tasks: TaskTracker,
    bot: Arc<Bot>,
    guard: Mutex<Guard>,
    queue: Semaphore,
    redrawer: Redrawer,
    /// Cancelled when a shutdown can wait for the store no longer.
    give_up: CancellationToken,
}

impl Dispatcher {
    pub fn new(bot: Arc<Bot>, rate_limit: u32) -> Self {
        Self {
            tasks: TaskTracker::new(),
            bot,
            guard: Guard::new(rate_limit, Instant::now()).into(),
            queue: Semaphore::new(AT_ONCE),
            redrawer: Redrawer::default(),
            give_up: CancellationToken::new(),
        }
    }

    pub fn accept(self: &Arc<Self>, incoming: Incoming) {
        let (id, received) = (incoming.token.interaction, Instant::now());
        let mut guard = self.guard.lock().unwrap_or_else(PoisonError::into_inner);
        if guard.is_repeat(id, received) {
            return self.count(incoming.source, Outcome::Repeat);
        }
        if self.tasks.len() >= MOST_HELD {
            return self.count(incoming.source, Outcome::Dropped);
        }
        let player = incoming.interaction.as_ref().map(|interaction| interaction.player);
        let flooding = player.is_some_and(|player| guard.is_flooding(player, received));
        // At the level of errors, so that it labels the lines that any log level lets through.
        let span = error_span!("interaction", %id, command = field::Empty);
        self.tasks.spawn(Arc::clone(self).serve(incoming, received, flooding).instrument(span));
    }

    /// Waits for the answers under way: 3 s at most.
    pub async fn drain(&self) {
        self.tasks.close();
        if timeout(Duration::from_secs(2), self.tasks.wait()).await.is_err() {
            self.give_up.cancel();
            let _ = timeout(Duration::from_secs(1), self.tasks.wait()).await;
        }
    }

    async fn serve(self: Arc<Self>, incoming: Incoming, received: Instant, flooding: bool) {
        let (bot, lang) = (&*self.bot, &self.bot.language);
        let Incoming { token, source, interaction } = incoming;
        let (id, now) = (token.interaction, bot.clock.now() - received.elapsed());
        let age = now.since(Time::of_snowflake(id.0));
        let mut responder = Responder::new(&bot.rest, token, source, received, age);
        let Some(interaction @ &Interaction { player, channel, server, .. }) = interaction.as_ref()
        else {
            let reply = Reply::caution(fl!(lang, "unreadable-request"), Outcome::Refused);
            return drop(self.send(responder, source, reply).await);
        };
        let caller = Caller { interaction: id, player, channel, server, now };
        let cx = Context { bot, caller, interaction, lang };

        let mut place_in_queue = None;
        let mut reply = match bot.router.route(&interaction.request) {
            _ if flooding => Reply::caution(fl!(lang, "too-fast"), Outcome::Flooding),
            None => Reply::caution(fl!(lang, "unknown-request"), Outcome::Refused),
            Some(route) => match route.definition.deferral_of(&interaction.request) {
                Deferral::Never => self.answer(route, &cx).await,
                deferral => {
                    if deferral == Deferral::First {
                        responder.defer().await;
                    }
                    place_in_queue = responder.wait_for(self.queue.acquire()).await.ok();
                    if responder.is_lost() {
                        debug!("dropped an interaction that had waited too long");
                        return self.count(source, Outcome::Dropped);
                    }
                    responder.wait_for(Box::pin(self.answer(route, &cx))).await
                }
            },
        };
        let board = reply.board.take();
        let sent = self.send(responder, source, reply).await;
        drop(place_in_queue);
        if let Some((sent, board)) = sent.zip(board) {
            Box::pin(self.redrawer.keep_current(&cx, sent, board)).await;
        }
    }

    /// Runs the command. Neither a panic nor a shutdown keeps the player from getting a reply.
    async fn answer(&self, route: &Route, cx: &Context<'_>) -> Reply {
        Span::current().record("command", route.definition.name);
        // A copy that a panic leaves behind its stored game is caught by the next version check.
        let answering = AssertUnwindSafe(route.answer(cx)).catch_unwind();
        match self.give_up.run_until_cancelled(answering).await {
            Some(Ok(reply)) => reply,
            Some(Err(_panic)) => Reply::caution(fl!(cx.lang, "apology"), Outcome::Panicked),
            None => Reply::caution(fl!(cx.lang, "restarting"), Outcome::Failed),
        }
    }

    /// Sends a reply, and counts how that went.
    fn send<'a>(
        &'a self,
        responder: Responder<'a>,
        source: Source,
        Reply { response, caution, outcome, .. }: Reply,
    ) -> impl Future<Output = Option<Sent>> {
        // Boxed, so that the thousands of tasks that wait in a burst stay small.
        Box::pin(responder.send(response, caution, &self.bot.language)).map(move |sent| {
            let outcome = match &sent {
                Ok(_) => outcome,
                // Another process got the same interaction.
                Err(error) if error.has_code(ALREADY_ACKNOWLEDGED) => Outcome::Repeat,
                Err(error) => {
                    warn!("an answer was lost: {error}");
                    Outcome::Lost
                }
            };
            debug!(?source, ?outcome, "answered");
            self.count(source, outcome);
            sent.ok()
        })
    }

    fn count(&self, source: Source, outcome: Outcome) {
        self.bot.metrics.count_interaction(source.into(), outcome.into());
    }
}
