//! The one first response that each interaction gets, and what has to follow a deferral.

use std::pin::pin;
use std::sync::Once;
use std::time::Duration;

use serde::Serialize;
use serenity::all::CreateModal;
use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::Bot;
use super::draw::{self, Message};
use super::rest::{RestError, Token};
use crate::game::{MessageId, Time};

/// Discord's limit for the first response.
const DEADLINE: Duration = Duration::from_secs(3);

/// At this age an interaction is deferred, which leaves time for that to need a second try.
const DEFER_AT: Duration = Duration::from_millis(1500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command,
    Button,
    Modal,
}

pub enum Reply {
    /// A new message for everyone.
    Post(Message),
    /// A new message for the player alone.
    Private(Message),
    /// Redraws the message that was clicked, perhaps with a private word beside it.
    Update(Message, Option<Message>),
    Modal(CreateModal),
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Serialize)]
struct Private<'a> {
    #[serde(flatten)]
    message: Option<&'a Message>,
    flags: u8,
}

fn private(message: Option<&Message>) -> Private<'_> {
    Private { message, flags: 64 }
}

/// The right to answer one interaction. [`send`](Self::send) uses it up.
pub struct Responder<'a> {
    bot: &'a Bot,
    token: Token,
    source: Source,
    received: Instant,
    /// How old it was by then, if our clock is right.
    under_way: Duration,
    defer_at: Instant,
    /// How deferring went, once it was tried.
    deferral: Option<Result<(), RestError>>,
}

/// The message that a reply went to, for editing it again.
pub struct Sent {
    pub token: Token,
    pub follow_up: Option<MessageId>,
    /// Set if it is the message that was clicked.
    pub redrawn: Option<MessageId>,
    /// How long the reply was in flight.
    pub took: Duration,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, token: Token, source: Source, received: Instant) -> Self {
        // The id says how long it was on its way, in a backlog or a resume, unless our clock is
        // off. So that brings the deferral forward, and Discord is left to say what is too late.
        let under_way =
            (Time::now() - received.elapsed()).since(Time::of_snowflake(token.interaction.0));
        let defer_at = received + DEFER_AT.saturating_sub(under_way);
        Self { bot, token, source, received, under_way, defer_at, deferral: None }
    }

    /// Makes the next wait defer, however short it is.
    pub fn defer_at_once(&mut self) {
        self.defer_at = self.received;
    }

    /// Waits for `work`, and defers meanwhile if time runs short.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if self.deferral.is_some() {
            return work.await;
        }
        if Instant::now() < self.defer_at
            && let Ok(done) = timeout_at(self.defer_at, &mut work).await
        {
            return done;
        }
        let (done, deferral) = tokio::join!(work, Box::pin(self.defer()));
        self.deferral = Some(deferral);
        done
    }

    /// Whether deferring failed, so that no reply can reach the player any more.
    pub fn is_lost(&self) -> bool {
        matches!(self.deferral, Some(Err(_)))
    }

    async fn defer(&self) -> Result<(), RestError> {
        match self.source {
            // Whether the reply is public is not known yet, and private cannot be taken back.
            Source::Command => self.callback(5, Some(private(None))).await,
            Source::Button | Source::Modal => self.callback(6, None::<()>).await,
        }
    }

    async fn callback(&self, r#type: u8, data: Option<impl Serialize>) -> Result<(), RestError> {
        self.bot
            .rest
            .callback(&self.token, &Callback { r#type, data }, self.received + DEADLINE)
            .await?;
        self.bot.metrics.acknowledge_seconds.observe(self.received.elapsed().as_secs_f64());
        if self.under_way > DEADLINE {
            warn_of_clock(self.under_way);
        }
        Ok(())
    }

    pub async fn send(mut self, reply: Reply) -> Result<Sent, RestError> {
        let start = Instant::now();
        let follow_up = match self.deferral.take().transpose()? {
            None => self.respond(&reply).await.map(|()| None)?,
            Some(()) => Box::pin(self.complete(&reply)).await?,
        };
        if let Reply::Update(_, Some(aside)) = &reply {
            Box::pin(self.bot.rest.follow_up(&self.token, &private(Some(aside)))).await?;
        }
        let redrawn = self.token.clicked.filter(|_| matches!(reply, Reply::Update(..)));
        Ok(Sent { token: self.token, follow_up, redrawn, took: start.elapsed() })
    }

    async fn respond(&self, reply: &Reply) -> Result<(), RestError> {
        match reply {
            Reply::Post(message) => self.callback(4, Some(message)).await,
            Reply::Private(message) => self.callback(4, Some(private(Some(message)))).await,
            Reply::Update(message, _) => self.callback(7, Some(message)).await,
            Reply::Modal(modal) => self.callback(9, Some(modal)).await,
        }
    }

    /// The reply after a deferral. Gives the follow-up that holds it, if it took one.
    async fn complete(&self, reply: &Reply) -> Result<Option<MessageId>, RestError> {
        let (rest, token) = (&self.bot.rest, &self.token);
        match (reply, self.source) {
            (Reply::Update(message, _), _) | (Reply::Private(message), Source::Command) => {
                rest.edit_reply(token, None, message).await.map(|()| None)
            }
            (Reply::Private(message), _) => {
                rest.follow_up(token, &private(Some(message))).await.map(Some)
            }
            (Reply::Post(message), Source::Command) => {
                // A follow-up would otherwise take the private placeholder's place, and stay
                // private.
                rest.edit_reply(token, None, &draw::notes::coming_up()).await?;
                let posted = rest.follow_up(token, message).await?;
                let _ = rest.delete_reply(token).await;
                Ok(Some(posted))
            }
            (Reply::Post(message), _) => rest.follow_up(token, message).await.map(Some),
            (Reply::Modal(_), _) => Err(RestError::Late),
        }
    }
}

/// Discord has taken an answer that by our clock was too late.
fn warn_of_clock(ahead: Duration) {
    static WARNED: Once = Once::new();
    let ahead = humantime::format_duration(Duration::from_secs(ahead.as_secs()));
    WARNED.call_once(|| {
        warn!("this machine's clock runs about {ahead} ahead, which slows answers; synchronise it");
    });
}
