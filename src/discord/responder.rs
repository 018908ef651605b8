//! The one first response that each interaction gets, and what has to follow a deferral.

use std::pin::pin;
use std::sync::Once;
use std::time::Duration;

use i18n_embed_fl::fl;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse as Callback,
    CreateInteractionResponseMessage, CreateModal,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::rest::Token;
use super::rest::code::UNKNOWN_MESSAGE;
use super::{Message, Rest, RestError, Source};
use crate::i18n::Language;
use crate::ids::MessageId;

/// Discord's limit for the first response.
const DEADLINE: Duration = Duration::from_secs(3);

/// At this age an interaction is deferred, which leaves time for that to need a second try.
const DEFER_AT: Duration = Duration::from_millis(1500);

const MOST_SUGGESTIONS: usize = 25;

pub enum Response {
    /// A new message, for everyone or for the player alone.
    New {
        message: Message,
        private: bool,
    },
    /// Redraws the message that was clicked. If that is gone, a new one takes its place.
    Update {
        message: Message,
        private: bool,
    },
    Modal(CreateModal),
    /// For an option that is being typed: what each shows, and its value.
    Suggestions(Vec<(String, String)>),
}

/// How Discord is told that the response will follow, should it take long.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// Not at all. For what needs no store, and so waits in no queue. A modal has to be this.
    Never,
    /// Nobody else notices: a click shows nothing, and a command "thinking…" in private.
    Quiet,
    /// With a public "thinking…". The response is then an edit of that, which is safe to repeat.
    Public,
}

/// The right to answer one interaction. [`send`](Self::send) uses it up.
pub struct Responder<'a> {
    rest: &'a Rest,
    lang: &'a Language,
    token: Token,
    source: Source,
    received: Instant,
    /// How old the interaction was when it was received, if our clock is right.
    age: Duration,
    /// What the deferral showed, once one was tried.
    deferred: Option<Result<Placeholder, RestError>>,
    /// The HTTP request that brought the interaction, until that is answered.
    inline: Option<oneshot::Sender<Vec<u8>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Placeholder {
    None,
    Private,
    Public,
}

/// The message that a response went to, for editing it again.
pub struct Sent {
    pub token: Token,
    pub follow_up: Option<MessageId>,
    /// Set if it is the message that was clicked.
    pub redrawn: Option<MessageId>,
    /// Whether the player alone sees it.
    pub private: bool,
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
        inline: Option<oneshot::Sender<Vec<u8>>>,
        lang: &'a Language,
    ) -> Self {
        Self {
            rest,
            lang,
            token,
            source,
            received,
            age,
            deferred: None,
            inline,
        }
    }

    /// Waits for `work`, and defers meanwhile if time runs short.
    pub async fn wait_for<T>(&mut self, how: Deferral, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if self.deferred.is_some() {
            return work.await;
        }
        let defer_at = self.received + DEFER_AT.saturating_sub(self.age);
        if Instant::now() < defer_at
            && let Ok(done) = timeout_at(defer_at, &mut work).await
        {
            return done;
        }
        let request = self.inline.take();
        let defer = async { (Box::pin(self.defer(how)).await, drop(request)).0 };
        let (done, deferred) = tokio::join!(work, defer);
        self.deferred = Some(deferred);
        done
    }

    async fn defer(&self, how: Deferral) -> Result<Placeholder, RestError> {
        let thinking = CreateInteractionResponseMessage::new();
        let (callback, placeholder) = match (how, self.source) {
            (Deferral::Public, _) => (Callback::Defer(thinking), Placeholder::Public),
            (_, Source::Command) => (
                Callback::Defer(thinking.ephemeral(true)),
                Placeholder::Private,
            ),
            (_, _) => (Callback::Acknowledge, Placeholder::None),
        };
        self.callback(callback).await.map(|()| placeholder)
    }

    /// Whether deferring failed, so that no response can reach the player any more.
    pub fn is_lost(&self) -> bool {
        matches!(self.deferred, Some(Err(_)))
    }

    /// Puts a response in the answer to the HTTP request, which saves a call. But nothing confirms
    /// that, and a later call can overtake it. Gives `false` if it has to go by [`send`](Self::send).
    pub fn send_inline(&mut self, response: &Response) -> bool {
        let Some(request) = self.inline.take() else {
            return false;
        };
        let callback = self.first(response);
        let sent = serde_json::to_vec(&callback).is_ok_and(|json| request.send(json).is_ok());
        if sent {
            self.rest
                .metrics
                .acknowledge_seconds
                .observe(self.received.elapsed().as_secs_f64());
        }
        sent
    }

    /// The response as a first one.
    fn first(&self, response: &Response) -> Callback {
        match response {
            Response::Modal(modal) => Callback::Modal(modal.clone()),
            Response::Suggestions(all) => {
                let choices = all
                    .iter()
                    .map(|(name, value)| AutocompleteChoice::new(name, &**value));
                let choices = choices.take(MOST_SUGGESTIONS).collect();
                Callback::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices))
            }
            Response::Update { message, .. } if self.token.clicked.is_some() => {
                Callback::UpdateMessage(message.clone().build())
            }
            Response::New { message, private } | Response::Update { message, private } => {
                Callback::Message(message.clone().build().ephemeral(*private))
            }
        }
    }

    /// Sends the response, and after it a private `caution` if there is one.
    pub async fn send(
        mut self,
        response: Response,
        caution: Option<Message>,
    ) -> Result<Sent, RestError> {
        let (start, deferred) = (Instant::now(), self.deferred.take().transpose()?);
        let (mut follow_up, mut redrawn) = (None, None);
        let mut shown_in_private = !matches!(
            response,
            Response::New { private: false, .. } | Response::Update { private: false, .. }
        );
        match response {
            Response::Modal(_) | Response::Suggestions(_) => {
                self.callback(self.first(&response)).await?
            }
            Response::Update { message, .. } if self.update(&message, deferred).await? => {
                redrawn = self.token.clicked;
            }
            // After a public deferral the clicked message is out of reach, so the caution will do.
            Response::Update { .. }
                if deferred == Some(Placeholder::Public) && caution.is_some() =>
            {
                self.rest.delete_response(&self.token).await?;
                shown_in_private = true;
            }
            Response::New { message, private } | Response::Update { message, private } => {
                match deferred {
                    None => {
                        self.callback(Callback::Message(message.build().ephemeral(private)))
                            .await?
                    }
                    Some(shown) => {
                        follow_up = Box::pin(self.post(message, private, shown)).await?;
                        shown_in_private |= follow_up.is_none() && shown == Placeholder::Private;
                    }
                }
            }
        }
        self.inline = None;
        if let Some(caution) = caution
            && let Err(error) = Box::pin(self.rest.follow_up(&self.token, caution, true)).await
        {
            warn!("the note after an answer was lost: {error}");
        }
        let (token, took) = (self.token, start.elapsed());
        Ok(Sent {
            token,
            follow_up,
            redrawn,
            private: shown_in_private,
            took,
        })
    }

    async fn callback(&self, callback: Callback) -> Result<(), RestError> {
        self.rest
            .callback(&self.token, callback, self.received + DEADLINE)
            .await?;
        self.rest
            .metrics
            .acknowledge_seconds
            .observe(self.received.elapsed().as_secs_f64());
        if self.age > DEADLINE {
            warn_of_clock(self.age);
        }
        Ok(())
    }

    /// Redraws the clicked message. `false` if there is none to redraw.
    async fn update(
        &self,
        message: &Message,
        deferred: Option<Placeholder>,
    ) -> Result<bool, RestError> {
        let updated = match (self.token.clicked, deferred) {
            (Some(_), None) => {
                self.callback(Callback::UpdateMessage(message.clone().build()))
                    .await
            }
            (Some(_), Some(Placeholder::None)) => {
                Box::pin(self.rest.edit_response(&self.token, None, message.clone())).await
            }
            _ => return Ok(false),
        };
        match updated {
            Err(error) if error.has_code(UNKNOWN_MESSAGE) => Ok(false),
            other => other.map(|()| true),
        }
    }

    /// Posts a new message after a deferral. Gives the follow-up that holds it, if it took one.
    async fn post(
        &self,
        message: Message,
        private: bool,
        shown: Placeholder,
    ) -> Result<Option<MessageId>, RestError> {
        let (rest, token) = (self.rest, &self.token);
        if shown == Placeholder::None {
            return rest.follow_up(token, message, private).await.map(Some);
        } else if private == (shown == Placeholder::Private) {
            return rest
                .edit_response(token, None, message)
                .await
                .map(|()| None);
        }
        // Who sees a message cannot be changed, so it takes a follow-up. That would only fill the
        // placeholder, unless something else has done so first.
        rest.edit_response(token, None, Message::note(fl!(self.lang, "coming-up")))
            .await?;
        match rest.follow_up(token, message.clone(), private).await {
            // It cannot be sent again, but the player can still be shown it in private.
            Err(_) if !private => rest
                .edit_response(token, None, message)
                .await
                .map(|()| None),
            posted => {
                let _ = rest.delete_response(token).await;
                posted.map(Some)
            }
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
