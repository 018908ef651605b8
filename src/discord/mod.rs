//! The bot's Discord side.
//!
//! An interaction passes through `gateway`, `parse`, `dispatch`, `handle` (which asks the sessions
//! and has `draw` word the answer), `responder` and `rest`, in that order.

mod answer;
mod commands;
mod custom_id;
mod dispatch;
mod draw;
mod follow;
mod gateway;
mod guard;
mod handle;
mod herald;
mod hosting;
mod parse;
mod publish;
mod refuse;
mod request;
mod responder;
mod rest;

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use dispatch::Dispatcher;
use hilo::Player;
use rest::Application;
pub use rest::{Rest, RestError};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use crate::ops::metrics::Metrics;
use crate::sessions::Sessions;
use crate::settings::Settings;
use crate::store::Store;

/// What every task shares.
struct Bot {
    rest: Rest,
    sessions: Arc<Sessions>,
    store: Arc<Store>,
    metrics: Arc<Metrics>,
    /// The bot's own user.
    me: Player,
    /// Tells the herald that a contest has begun or ended.
    contest_news: Notify,
}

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
    /// Any other refusal may be some proxy's, and pass.
    pub fn of(error: &RestError) -> Option<Self> {
        matches!(error, RestError::Refused { status, .. } if status.as_u16() == 401)
            .then_some(Self::Token)
    }
}

pub fn invite_link(application: &Application) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application.id,
        hosting::TO_INVITE.bits()
    )
}

/// Runs the bot until `stop` is cancelled, and then until what was received is answered.
pub async fn serve(
    settings: &Settings,
    rest: Rest,
    sessions: Arc<Sessions>,
    store: Arc<Store>,
    metrics: Arc<Metrics>,
    stop: &CancellationToken,
) -> Result<(), Fatal> {
    let Some(me) = stop.run_until_cancelled(introduce(settings, &rest)).await.transpose()? else {
        return Ok(());
    };
    let bot = Arc::new(Bot { rest, sessions, store, metrics, me, contest_news: Notify::new() });
    let dispatcher = Arc::new(Dispatcher::new(Arc::clone(&bot), settings.rate_limit));
    dispatcher.tasks.spawn(herald::run(bot, stop.clone()));
    let ended = gateway::run(settings.shards.clone(), &settings.token, &dispatcher, stop).await;
    stop.cancel();
    dispatcher.drain().await;
    ended
}

/// Logs the invite link and registers the commands. Gives the bot's own user.
async fn introduce(settings: &Settings, rest: &Rest) -> Result<Player, Fatal> {
    let application = persist(|| rest.application()).await?;
    info!("invite the bot with {}", invite_link(&application));
    let reach = match settings.test_server {
        Some(server) => {
            info!("registering the commands in test server {server} only");
            commands::Reach::TestServer
        }
        None if application.allows_user_install() => commands::Reach::ServersAndUsers,
        None => {
            info!("user install is off in the Developer Portal: registering for servers only");
            commands::Reach::Servers
        }
    };
    let commands = commands::all(reach);
    let register = || async {
        match rest.set_commands(&application, settings.test_server, &commands).await {
            Err(error) if !error.is_passing() => Ok(Err(Fatal::Commands(error))),
            sent => sent.map(Ok),
        }
    };
    persist(register).await??;
    Ok(application.bot())
}

/// Repeats a call for as long as Discord is unreachable.
async fn persist<T, F>(call: impl Fn() -> F) -> Result<T, Fatal>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut backoff = Backoff::default();
    loop {
        match call().await {
            Ok(value) => return Ok(value),
            Err(error) => match Fatal::of(&error) {
                Some(fatal) => return Err(fatal),
                None => backoff.wait(error.retry_after(), error).await,
            },
        }
    }
}

/// Waits of 1 s, 2 s, 4 s and so on, up to a minute.
#[derive(Default)]
struct Backoff(u64);

impl Backoff {
    async fn wait(&mut self, at_least: Option<Duration>, cause: impl Display) {
        self.0 = (self.0 * 2).clamp(1, 60).max(at_least.unwrap_or_default().as_secs());
        warn!("{cause}; trying again in {}s", self.0);
        tokio::time::sleep(Duration::from_secs(self.0)).await;
    }
}
