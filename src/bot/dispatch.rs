//! Gives each interaction a task, and sees it through to one answer whatever happens.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use i18n_embed_fl::fl;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, debug, error_span, field, warn};

use super::guard::Guard;
use super::redraw::{Redrawer, ShownBoard};
use super::router::Route;
use super::{Bot, Context, Outcome, Reply, chat, live_board};
use crate::clock::Time;
use crate::discord::Receiver;
use crate::discord::rest::code::ALREADY_ACKNOWLEDGED;
use crate::discord::{
    Deferral, Incoming, Interaction, Responder, Response, Sent, Source, TypedNumber,
};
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

impl Receiver for Dispatcher {
    fn accept(self: Arc<Self>, incoming: Incoming) {
        let (id, received) = (incoming.token.interaction, Instant::now());
        let mut guard = self.guard.lock().unwrap_or_else(PoisonError::into_inner);
        if guard.is_repeat(id, received) {
            return self.count(incoming.source, Outcome::Repeat);
        }
        if self.tasks.len() >= MOST_HELD {
            return self.count(incoming.source, Outcome::Dropped);
        }
        let player = incoming
            .interaction
            .as_ref()
            .map(|interaction| interaction.player);
        let flooding = player.is_some_and(|player| guard.is_flooding(player, received));
        // At the level of errors, so that it labels the lines that any log level lets through.
        let span = error_span!("interaction", %id, command = field::Empty);
        let serving = Arc::clone(&self).serve(incoming, received, self.bot.clock.now(), flooding);
        self.tasks.spawn(serving.instrument(span));
    }

    fn hear(&self, typed: TypedNumber) {
        chat::hear(&self.bot, typed);
    }

    fn listens(&self) -> bool {
        self.bot.chat.is_on()
    }

    fn stop_listening(&self) {
        self.bot.chat.switch_off();
    }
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

    /// Waits for the answers under way: 3 s at most.
    pub async fn drain(&self) {
        self.tasks.close();
        self.bot.chat.tasks.close();
        let all = async { tokio::join!(self.tasks.wait(), self.bot.chat.tasks.wait()) };
        if timeout(Duration::from_secs(2), all).await.is_err() {
            self.give_up.cancel();
            let _ = timeout(Duration::from_secs(1), self.tasks.wait()).await;
        }
    }

    async fn serve(
        self: Arc<Self>,
        incoming: Incoming,
        received: Instant,
        now: Time,
        flooding: bool,
    ) {
        let Incoming {
            token,
            source,
            interaction,
            inline,
        } = incoming;
        let locale = interaction.as_ref().map(|it| it.locale).unwrap_or_default();
        let (bot, lang) = (&*self.bot, self.bot.languages.get(locale));
        let id = token.interaction;
        let age = now.since(Time::of_snowflake(id.0));
        let mut responder = Responder::new(&bot.rest, token, source, received, age, inline, lang);
        let Some(
            interaction @ &Interaction {
                player,
                channel,
                server,
                ..
            },
        ) = interaction.as_ref()
        else {
            let reply = Reply::caution(fl!(lang, "unreadable-request"), Outcome::Refused);
            return drop(self.send(responder, source, reply).await);
        };
        let caller = Caller {
            interaction: id,
            player,
            channel,
            server,
            locale,
            now,
        };
        let cx = Context {
            bot,
            caller,
            interaction,
            lang,
        };
        let Some(route) = bot.router.route(&interaction.request).filter(|_| !flooding) else {
            let reply = match flooding {
                true => Reply::caution(fl!(lang, "too-fast"), Outcome::Flooding),
                false => Reply::caution(fl!(lang, "unknown-request"), Outcome::Refused),
            };
            return drop(self.send(responder, source, reply).await);
        };
        let deferral = route.definition.deferral_of(&interaction.request);
        if deferral == Deferral::Never {
            let reply = Box::pin(self.answer(route, &cx)).await;
            return drop(self.send(responder, source, reply).await);
        }

        let in_backlog = bot.backlog.enter(&caller);
        let place_in_queue = responder.wait_for(deferral, self.queue.acquire()).await;
        if responder.is_lost() {
            debug!("dropped an interaction that had waited too long");
            return self.count(source, Outcome::Dropped);
        }
        let reply = responder
            .wait_for(deferral, Box::pin(self.answer(route, &cx)))
            .await;
        drop(in_backlog);
        let board = reply.board;
        if route.is_game() && reply.outcome == Outcome::Ok {
            responder
                .wait_for(
                    deferral,
                    Box::pin(bot.note_play(&caller, interaction.named())),
                )
                .await;
        }
        let sending = self.send(responder, source, reply);
        let showing = async {
            let sent = sending.await;
            drop(place_in_queue);
            if let Some((sent, board)) = sent.zip(board) {
                Box::pin(self.tidy(&cx, sent, board)).await;
            }
        };
        tokio::join!(bot.names.save(&caller, interaction.named(), false), showing);
    }

    /// Sees to the board that was `sent`, and to its other copies.
    async fn tidy(&self, cx: &Context<'_>, sent: Sent, board: ShownBoard) {
        self.redrawer.keep_current(cx, &sent, board).await;
        if board.one_live_board
            && let Err(error) = Box::pin(live_board::settle(cx, &sent, board)).await
        {
            warn!("a board stays as it is until its game's next move: {error}");
        }
    }

    /// Runs the command. Neither a panic nor a shutdown keeps the player from getting a reply.
    async fn answer(&self, route: &Route, cx: &Context<'_>) -> Reply {
        let (names, interaction, server) = (&self.bot.names, cx.interaction, cx.caller.server);
        Span::current().record("command", route.definition.name);
        names.see(interaction.player, server, &interaction.name);
        interaction
            .named()
            .iter()
            .for_each(|user| names.see(user.player, server, &user.name));
        // A copy that a panic leaves behind its stored game is caught by the next version check.
        let answering = AssertUnwindSafe(route.answer(cx)).catch_unwind();
        let mut reply = match self.give_up.run_until_cancelled(answering).await {
            Some(Ok(reply)) => reply.with_names(&self.bot, server).await,
            Some(Err(_panic)) => Reply::caution(fl!(cx.lang, "apology"), Outcome::Panicked),
            None => Reply::caution(fl!(cx.lang, "restarting"), Outcome::Failed),
        };
        let redraws = matches!(reply.response, Response::Update { .. });
        if interaction.is_forced_private() || (redraws && interaction.on_private_message) {
            reply = reply.keep_private();
        }
        reply
    }

    /// Sends a reply, and counts how that went. Gives the message, if Discord confirmed it.
    /// It is boxed, so that the thousands of tasks that wait in a burst stay small.
    fn send<'a>(
        &'a self,
        mut responder: Responder<'a>,
        source: Source,
        mut reply: Reply,
    ) -> BoxFuture<'a, Option<Sent>> {
        // Suggestions are all that an option can be answered with, even in a refusal.
        if source == Source::Autocomplete && reply.outcome != Outcome::Ok {
            reply.response = Response::Suggestions(Vec::new());
        }
        let is_sent = reply.stands_alone() && responder.send_inline(&reply.response);
        let Reply {
            response,
            caution,
            mut outcome,
            if_lost,
            ..
        } = reply;
        Box::pin(async move {
            if is_sent {
                debug!(?source, ?outcome, "answered");
                self.count(source, outcome);
                return None;
            }
            let sent = responder.send(response, caution).await;
            match &sent {
                Ok(_) => debug!(?source, ?outcome, "answered"),
                // Another process got the same interaction.
                Err(error) if error.has_code(ALREADY_ACKNOWLEDGED) => outcome = Outcome::Repeat,
                Err(error) => {
                    if let Some(undo) = if_lost {
                        undo(&self.bot).await;
                    }
                    warn!("an answer was lost: {error}");
                    outcome = Outcome::Lost;
                }
            }
            self.count(source, outcome);
            sent.ok()
        })
    }

    fn count(&self, source: Source, outcome: Outcome) {
        self.bot
            .metrics
            .count_interaction(source.into(), outcome.into());
    }
}
