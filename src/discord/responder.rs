//! The one first response that each interaction gets, and what has to follow a deferral.

use std::pin::pin;
use std::sync::Once;
use std::time::Duration;

use i18n_embed_fl::fl;
use serenity::all::{
    CreateInteractionResponse as Callback, CreateInteractionResponseMessage, CreateModal,
};
use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::rest::Token;
use super::{Message, Rest, RestError, Source};
use crate::i18n::Language;
use crate::ids::MessageId;

/// Discord's limit for the first response.
const DEADLINE: Duration = Duration::from_secs(3);

/// At this age an interaction is deferred, which leaves time for that to need a second try.
const DEFER_AT: Duration = Duration::from_millis(1500);

pub enum Response {
    Public(Message),
    Private(Message),
    Update(Message),
    Modal(CreateModal),
}

/// When Discord is told that the response will follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// For what needs no store, and so waits in no queue. A modal cannot follow a deferral.
    Never,
    IfSlow,
    /// Before anything is done, for what no later click could show if the response were lost.
    First,
}

/// The right to answer one interaction. [`send`](Self::send) uses it up.
pub struct Responder<'a> {
    rest: &'a Rest,
    token: Token,
    source: Source,
    received: Instant,
    /// How old the interaction was when it was received, if our clock is right.
    age: Duration,
    /// How deferring went, once it was tried.
    deferral: Option<Result<(), RestError>>,
}

/// The message that a response went to, for editing it again.
pub struct Sent {
    pub token: Token,
    pub follow_up: Option<MessageId>,
    /// Set if it is the message that was clicked.
    pub redrawn: Option<MessageId>,
    /// How long the response was in flight.
    pub took: Duration,
}

impl<'a> Responder<'a> {
    /// An `age`, from a backlog or a resume, brings the deferral forward. It does not count against
    /// the deadline, since our clock may be off: Discord is left to say what is too late.
    pub fn new(
        rest: &'a Rest,
        token: Token,
        source: Source,
        received: Instant,
        age: Duration,
    ) -> Self {
        Self { rest, token, source, received, age, deferral: None }
    }

    /// Waits for `work`, and defers meanwhile if time runs short.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if self.deferral.is_some() {
            return work.await;
        }
        let defer_at = self.received + DEFER_AT.saturating_sub(self.age);
        if Instant::now() < defer_at
            && let Ok(done) = timeout_at(defer_at, &mut work).await
        {
            return done;
        }
        tokio::join!(work, self.defer()).0
    }

    /// Tells Discord that the response will follow.
    pub async fn defer(&mut self) {
        let callback = match self.source {
            // Whether the response is public is not known yet, and public cannot be taken back.
            Source::Command => {
                Callback::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
            }
            Source::Button | Source::Modal => Callback::Acknowledge,
        };
        self.deferral = Some(Box::pin(self.callback(callback)).await);
    }

    /// Whether deferring failed, so that no response can reach the player any more.
    pub fn is_lost(&self) -> bool {
        matches!(self.deferral, Some(Err(_)))
    }

    /// Sends the response, and after it a private `caution` if there is one.
    pub async fn send(
        mut self,
        response: Response,
        caution: Option<String>,
        lang: &Language,
    ) -> Result<Sent, RestError> {
        let start = Instant::now();
        let redrawn = self.token.clicked.filter(|_| matches!(response, Response::Update(_)));
        let follow_up = match self.deferral.take().transpose()? {
            None => self.callback(response.into()).await.map(|()| None)?,
            Some(()) => Box::pin(self.after_deferral(response, lang)).await?,
        };
        if let Some(text) = caution {
            Box::pin(self.rest.follow_up(&self.token, Message::caution(text), true)).await?;
        }
        Ok(Sent { token: self.token, follow_up, redrawn, took: start.elapsed() })
    }

    async fn callback(&self, callback: Callback) -> Result<(), RestError> {
        self.rest.callback(&self.token, callback, self.received + DEADLINE).await?;
        self.rest.metrics.acknowledge_seconds.observe(self.received.elapsed().as_secs_f64());
        if self.age > DEADLINE {
            warn_of_clock(self.age);
        }
        Ok(())
    }

    /// Sends the response that a deferral promised. Gives the follow-up that holds it, if any.
    async fn after_deferral(
        &self,
        response: Response,
        lang: &Language,
    ) -> Result<Option<MessageId>, RestError> {
        let (rest, token) = (self.rest, &self.token);
        match (response, self.source) {
            (Response::Update(message), _) | (Response::Private(message), Source::Command) => {
                rest.edit_response(token, None, message).await.map(|()| None)
            }
            (Response::Private(message), _) => rest.follow_up(token, message, true).await.map(Some),
            (Response::Public(message), Source::Command) => {
                // A follow-up would otherwise take the private placeholder's place, and stay
                // private.
                rest.edit_response(token, None, Message::note(fl!(lang, "coming-up"))).await?;
                let posted = rest.follow_up(token, message, false).await?;
                let _ = rest.delete_response(token).await;
                Ok(Some(posted))
            }
            (Response::Public(message), _) => rest.follow_up(token, message, false).await.map(Some),
            (Response::Modal(_), _) => Err(RestError::Late),
        }
    }
}

impl From<Response> for Callback {
    fn from(response: Response) -> Self {
        match response {
            Response::Public(message) => Self::Message(message.build()),
            Response::Private(message) => Self::Message(message.build().ephemeral(true)),
            Response::Update(message) => Self::UpdateMessage(message.build()),
            Response::Modal(modal) => Self::Modal(modal),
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
