//! What the bot asks of Discord before it connects, and what can end it for good.

use std::time::Duration;

use hilo::Player;
use serenity::all::Permissions;
use tracing::{info, warn};

use super::rest::Application;
use super::{Definition, Rest, RestError};
use crate::i18n::Language;
use crate::ids::ServerId;
use crate::retry::Backoff;

/// The waits while Discord cannot be reached.
pub(super) const UNREACHABLE: Backoff =
    Backoff { first: Duration::from_secs(1), factor: 2, longest: Duration::from_mins(1) };

/// What no retry can mend.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error("Discord rejected the token. {NEW_TOKEN}")]
    Token,
    #[error("Discord rejected the token (close code 4004). {NEW_TOKEN}")]
    TokenAtGateway,
    #[error(
        "Discord calls the gateway intents invalid (close code 4013), though Hilo asks for none"
    )]
    InvalidIntents,
    #[error("Discord disallows the gateway intents (close code 4014), though Hilo asks for none")]
    DisallowedIntents,
    #[error(
        "cannot register the commands: {0}. If test_server is set, check its id and invite the \
         bot there first"
    )]
    Commands(RestError),
}

const NEW_TOKEN: &str = "Get a new one at https://discord.com/developers/applications (your \
    application, Bot, Reset Token). The client secret and the public key are not the token";

impl Fatal {
    /// Only a 401 is fatal. Any other refusal may be some proxy's, and pass.
    pub fn of(error: &RestError) -> Option<Self> {
        matches!(error, RestError::Refused { status, .. } if status.as_u16() == 401)
            .then_some(Self::Token)
    }
}

/// It asks for what posting takes. Manage Roles is left for those servers to add that want it.
pub fn invite_link(application: &Application) -> String {
    let to_post = Permissions::VIEW_CHANNEL
        | Permissions::EMBED_LINKS
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS;
    format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application.id,
        to_post.bits()
    )
}

/// Logs the invite link and registers the commands. Gives the bot's own user.
pub async fn register(
    rest: &Rest,
    mut commands: Vec<Definition>,
    test_server: Option<ServerId>,
    lang: &Language,
) -> Result<Player, Fatal> {
    let application = until_reached(|| rest.application()).await?;
    info!("invite the bot with {}", invite_link(&application));
    let user_install = application.allows_user_install();
    if let Some(server) = test_server {
        info!("registering the commands in test server {server} only");
    } else if !user_install {
        info!("user install is off in the Developer Portal: registering for servers only");
    }
    commands.sort_by_key(|command| command.reach);
    let build = |command: &Definition| match test_server {
        Some(_) => command.build(lang),
        None => command.build_global(lang, user_install),
    };
    let commands: Vec<_> = commands.iter().map(build).collect();
    let put = || async {
        match rest.set_commands(&application, test_server, &commands).await {
            Err(error) if !error.is_transient() => Ok(Err(Fatal::Commands(error))),
            sent => sent.map(Ok),
        }
    };
    until_reached(put).await??;
    Ok(application.bot())
}

/// Repeats a call for as long as Discord is unreachable.
pub(super) async fn until_reached<T, F>(call: impl Fn() -> F) -> Result<T, Fatal>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut failures = 0;
    loop {
        let error = match call().await {
            Ok(value) => return Ok(value),
            Err(error) => Fatal::of(&error).map_or(Ok(error), Err)?,
        };
        failures += 1;
        let wait = UNREACHABLE.wait(failures, error.retry_after());
        warn!("{error}; trying again in {}s", wait.as_secs());
        tokio::time::sleep(wait).await;
    }
}
