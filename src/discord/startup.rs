//! What the bot asks of Discord before it connects, and what can end it for good.

use std::time::Duration;

use serenity::all::Permissions;
use tracing::{info, warn};

use super::chat::SWITCH_WARNING;
use super::rest::Application;
use super::{Rest, RestError};
use crate::retry::Backoff;

/// The waits while Discord cannot be reached.
pub(super) const UNREACHABLE: Backoff = Backoff {
    first: Duration::from_secs(1),
    factor: 2,
    longest: Duration::from_mins(1),
};

/// What no retry can mend.
#[derive(Debug, thiserror::Error)]
pub enum FatalError {
    #[error("Discord rejected the token. {NEW_TOKEN}")]
    Token,
    #[error("Discord rejected the token (close code 4004). {NEW_TOKEN}")]
    TokenAtGateway,
    #[error(
        "Discord calls the gateway intents invalid (close code 4013); this release may be too old"
    )]
    InvalidIntents,
    #[error("Discord disallows the gateway intents (close code 4014), though Hilo asks for none")]
    DisallowedIntents,
}

const NEW_TOKEN: &str = "Get a new one at https://discord.com/developers/applications (your \
    application, Bot, Reset Token). The client secret and the public key are not the token";

impl FatalError {
    /// Only a 401 is fatal. Any other refusal may be some proxy's, and pass.
    pub fn of(error: &RestError) -> Option<Self> {
        (error.status() == Some(401)).then_some(Self::Token)
    }
}

/// The settings that have a counterpart in the Developer Portal.
#[derive(Clone, Copy)]
pub struct PortalSettings {
    pub chat: bool,
    pub endpoint: bool,
}

impl PortalSettings {
    /// What posting takes, and with chat what reacting does. Manage Roles is left for those servers
    /// to add that want it.
    pub fn permissions(self) -> Permissions {
        let to_post = Permissions::VIEW_CHANNEL
            | Permissions::EMBED_LINKS
            | Permissions::SEND_MESSAGES
            | Permissions::SEND_MESSAGES_IN_THREADS;
        let to_react = Permissions::ADD_REACTIONS | Permissions::READ_MESSAGE_HISTORY;
        if self.chat {
            to_post | to_react
        } else {
            to_post
        }
    }

    pub fn invite_link(self, application: &Application) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            application.id,
            self.permissions().bits()
        )
    }

    /// Where the Portal disagrees.
    pub fn warnings(self, application: &Application) -> impl Iterator<Item = &'static str> {
        let endpoint = match (self.endpoint, application.has_endpoint()) {
            (false, true) => Some(UNWANTED_URL),
            (true, false) => Some(MISSING_URL),
            _ => None,
        };
        let chat = (self.chat && !application.may_read_messages()).then_some(SWITCH_WARNING);
        endpoint.into_iter().chain(chat)
    }
}

const UNWANTED_URL: &str = "the application has an Interactions Endpoint URL, so Discord sends \
    every command and click there and none to Hilo. Clear it in the Developer Portal, under General \
    Information, or set `endpoint`";

const MISSING_URL: &str = "`endpoint` is set, but the application has no Interactions Endpoint \
    URL, so Discord sends nothing to it. While Hilo runs, enter your proxy's address, ending in \
    /interactions, in the Developer Portal under General Information";

/// Asks who the bot is, and logs its invite link.
pub async fn introduce(rest: &Rest, wanted: PortalSettings) -> Result<Application, FatalError> {
    let application = until_reached(|| rest.application()).await?;
    info!("invite the bot with {}", wanted.invite_link(&application));
    wanted
        .warnings(&application)
        .for_each(|warning| warn!("{warning}"));
    Ok(application)
}

/// Repeats a call for as long as Discord is unreachable.
pub(super) async fn until_reached<T, F>(call: impl Fn() -> F) -> Result<T, FatalError>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut failures = 0;
    loop {
        let error = match call().await {
            Ok(value) => return Ok(value),
            Err(error) => FatalError::of(&error).map_or(Ok(error), Err)?,
        };
        failures += 1;
        let wait = UNREACHABLE.wait(failures, error.retry_after());
        warn!("{error}; trying again in {}s", wait.as_secs());
        tokio::time::sleep(wait).await;
    }
}
