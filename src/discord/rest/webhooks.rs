//! The routes that answer an interaction. They take its token, and count toward no global limit.

use std::time::Duration;

use hyper::Method;
use serenity::all::{ApplicationId, CreateInteractionResponse};
use tokio::time::Instant;

use super::{Call, Failed, Rest, RestError};
use crate::discord::Message;
use crate::ids::{InteractionId, MessageId};

/// Leaves time for a second try inside Discord's 3 s when a connection hangs.
const FIRST_CALLBACK_TIMEOUT: Duration = Duration::from_millis(1200);

/// What it takes to answer one interaction. It has no `Debug`, so it cannot be logged.
pub struct Token {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub secret: String,
    /// The message whose button was clicked.
    pub clicked: Option<MessageId>,
}

impl Token {
    /// A call under the interaction's webhook. A player is waiting for it and the token lasts, so
    /// it is tried for longer than others.
    fn call(&self, method: Method, path: &str) -> Call {
        let path = format!("/webhooks/{}/{}{path}", self.application, self.secret);
        let deadline = Instant::now() + Duration::from_secs(30);
        Call { deadline, attempts: 10, ..Call::new(method, path) }
    }

    /// A call about a follow-up, or with `None` about the message of the first response.
    fn message(&self, method: Method, id: Option<MessageId>) -> Call {
        self.call(method, &id.map_or("/messages/@original".into(), |id| format!("/messages/{id}")))
    }
}

impl Rest {
    /// The first response. `Ok` means that Discord has taken it.
    pub async fn callback(
        &self,
        token: &Token,
        callback: CreateInteractionResponse,
        deadline: Instant,
    ) -> Result<(), RestError> {
        let path = format!("/interactions/{}/{}/callback", token.interaction, token.secret);
        let call = Call::new(Method::POST, path).json(&callback);
        let has_message = !matches!(callback, CreateInteractionResponse::Modal(_));
        match self.send(Call { deadline, first_timeout: FIRST_CALLBACK_TIMEOUT, ..call }).await {
            Ok(_) => Ok(()),
            // Even "unknown interaction" does not prove that an earlier attempt was lost. The
            // response's message exists only if one was taken.
            Err(Failed { last, in_doubt: true }) if has_message => {
                Box::pin(self.run(token.message(Method::GET, None))).await.map_err(|_| last)
            }
            Err(failed) => Err(failed.last),
        }
    }

    /// A follow-up has no nonce, so it is sent again only if it is certain not to have arrived.
    pub async fn follow_up(
        &self,
        token: &Token,
        message: Message,
        private: bool,
    ) -> Result<MessageId, RestError> {
        let call = token.call(Method::POST, "").json(&message.build().ephemeral(private));
        self.create(Call { repeatable: false, ..call }).await
    }

    pub async fn edit_response(
        &self,
        token: &Token,
        id: Option<MessageId>,
        message: Message,
    ) -> Result<(), RestError> {
        self.run(token.message(Method::PATCH, id).json(&message.build())).await
    }

    pub async fn delete_response(&self, token: &Token) -> Result<(), RestError> {
        self.run(token.message(Method::DELETE, None)).await
    }
}
