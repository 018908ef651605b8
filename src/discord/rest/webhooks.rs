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
    /// How long it can be used, with a minute to spare.
    pub const LASTS: Duration = Duration::from_mins(14);

    fn path(&self) -> String {
        format!("/webhooks/{}/{}", self.application, self.secret)
    }

    /// The way to a follow-up, or with `None` to the message of the first response. It holds the
    /// token, and so must not be logged.
    pub fn webhook(&self, follow_up: Option<MessageId>) -> String {
        let id = follow_up.map_or("@original".into(), |id| id.to_string());
        format!("{}/messages/{id}", self.path())
    }
}

/// A call under an interaction's webhook. A player is waiting for it and the token lasts, so it is
/// tried for longer than others.
fn call(method: Method, path: String) -> Call {
    let deadline = Instant::now() + Duration::from_secs(30);
    Call {
        deadline,
        attempts: 10,
        ..Call::new(method, path)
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
        let path = format!(
            "/interactions/{}/{}/callback",
            token.interaction, token.secret
        );
        let first = Call::new(Method::POST, path).json(&callback);
        let has_message = !matches!(
            callback,
            CreateInteractionResponse::Modal(_) | CreateInteractionResponse::Autocomplete(_)
        );
        match self
            .send(Call {
                deadline,
                first_timeout: FIRST_CALLBACK_TIMEOUT,
                ..first
            })
            .await
        {
            Ok(_) => Ok(()),
            // Even "unknown interaction" does not prove that an earlier attempt was lost. The
            // response's message exists only if one was taken.
            Err(Failed {
                last,
                in_doubt: true,
            }) if has_message => Box::pin(self.run(call(Method::GET, token.webhook(None))))
                .await
                .map_err(|_| last),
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
        let call = call(Method::POST, token.path()).json(&message.build().ephemeral(private));
        self.message_id(Call {
            repeatable: false,
            ..call
        })
        .await
    }

    pub async fn edit_response(
        &self,
        token: &Token,
        id: Option<MessageId>,
        message: Message,
    ) -> Result<(), RestError> {
        self.edit_by_webhook(token.webhook(id), message).await
    }

    /// Edits the message that [`Token::webhook`] leads to.
    pub async fn edit_by_webhook(
        &self,
        webhook: String,
        message: Message,
    ) -> Result<(), RestError> {
        self.run(call(Method::PATCH, webhook).json(&message.build()))
            .await
    }

    /// The id of the first response's message.
    pub async fn response_id(&self, token: &Token) -> Result<MessageId, RestError> {
        self.message_id(call(Method::GET, token.webhook(None)))
            .await
    }

    pub async fn delete_response(&self, token: &Token) -> Result<(), RestError> {
        self.run(call(Method::DELETE, token.webhook(None))).await
    }
}
