//! A stand-in for Discord on one loopback port: gateway and REST, and a client for the endpoint.
//!
//! It follows Discord's documentation, not what Hilo happens to send. Whatever Discord would refuse
//! is refused, and noted as a violation that fails the test.

mod chat;
mod clock;
mod commands;
mod endpoint;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod message;
mod payloads;
mod rate_limits;
mod rest;
mod schema;
mod user;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
pub use clock::TestClock;
pub use commands::LOCALES;
pub use endpoint::signed;
pub use faults::Fault;
pub use gateway::Signal;
pub use interactions::Reply;
pub use message::Message;
use serde_json::Value;
use tokio::net::TcpListener;
pub use user::{Place, User};

pub const TOKEN: &str = "c3RhbmQtaW4.only-good.on-loopback";
/// Every interaction's token starts with this.
pub const INTERACTION_TOKEN: &str = "aW50ZXJhY3Rpb24";
pub const APPLICATION: u64 = 900_000_000_000_000_001;
pub const SERVER: u64 = 800_000_000_000_000_001;
pub const OWNER: u64 = 100_000_000_000_000_001;
/// The user of some other application.
pub const OTHER_BOT: u64 = 100_000_000_000_000_777;

/// Permission bits.
pub mod may {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const REACT: u64 = 1 << 6;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const EMBED: u64 = 1 << 14;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const CONNECT: u64 = 1 << 20;
    pub const MANAGE_ROLES: u64 = 1 << 28;
    pub const MANAGE_THREADS: u64 = 1 << 34;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
    pub const CHAT: u64 =
        VIEW | SEND | EMBED | REACT | READ_HISTORY | SEND_IN_THREADS | USE_EXTERNAL_APPS;
}

/// The server's roles, from the lowest to the highest.
pub mod role {
    pub const WINNER: u64 = 700_000_000_000_000_001;
    pub const BOT: u64 = 700_000_000_000_000_002;
    pub const VIP: u64 = 700_000_000_000_000_003;
    pub const STAFF: u64 = 700_000_000_000_000_004;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Thread {
    Open,
    /// Takes no edits until something is posted in it.
    Archived,
    /// Takes posts and edits only with Manage Threads.
    Locked,
    /// The bot was not added, so it sees the thread only with Manage Threads.
    Private,
}

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    pub clock: TestClock,
    state: Arc<Mutex<State>>,
    client: reqwest::Client,
}

/// What a test may set up and look at.
#[derive(Default)]
pub struct State {
    pub user_install: bool,
    /// The Portal's switch for Message Content.
    pub content_switch: bool,
    pub advised_shards: u32,
    pub identifies_left: u32,
    pub heartbeat: Duration,
    pub acknowledges_heartbeats: bool,
    /// Answers every Identify with this close code.
    pub refuses_identify: Option<u16>,
    /// Closes an Identify for fewer shards with 4011.
    pub shards_required: u64,
    /// How long READY takes.
    pub ready_delay: Duration,
    /// The gateway takes no connection until then.
    pub gateway_down_until: Option<Instant>,
    /// The application's Interactions Endpoint URL.
    pub endpoint_url: Option<String>,
    /// Where that URL leads: one address for each process, or a proxy's. With none, interactions go
    /// by the gateway.
    pub endpoints: Vec<String>,
    /// A second callback gets 10062 and not 40060, as is reported of Discord.
    pub second_callback_is_unknown: bool,
    /// How long a nonce is remembered.
    pub nonces_last: Duration,
    pub rate_limits: rate_limits::RateLimits,
    /// The roles of each member who has any, as of their last interaction. `None` if they have left.
    pub members: HashMap<u64, Option<Vec<u64>>>,
    /// Named instead of this stand-in's own gateway.
    pub gateway_url: Option<String>,
    /// In every channel, and on the bot's role.
    pub bot_permissions: u64,
    /// The state of each channel that is a thread.
    pub threads: HashMap<u64, Thread>,
    pub deleted_channels: Vec<u64>,
    /// The bot has been removed from the server.
    pub removed: bool,
    /// Each REST call takes a random time in this range to arrive.
    pub latency: (Duration, Duration),
    /// Drops records once they are answered, for long runs.
    pub forgetful: bool,

    /// By server; `None` is global.
    pub commands: HashMap<Option<u64>, Vec<Value>>,
    pub messages: HashMap<u64, Message>,
    /// Member and role.
    pub roles_given: Vec<(u64, u64)>,
    /// The bot's reactions to each message that was typed.
    pub reactions: HashMap<u64, Vec<String>>,
    /// How many responses came in the answer to an HTTP request.
    pub answered_inline: usize,
    /// What the bot has changed of the application.
    pub application_changes: Vec<Value>,
    /// What each Identify asked for.
    pub intents: Vec<u64>,
    /// Such as "PATCH /channels/1/messages/2".
    pub calls: Vec<String>,
    pub identifies: u32,
    pub last_identify: Option<Instant>,
    pub resumes: u32,
    pub violations: Vec<String>,

    clock: TestClock,
    faults: Vec<faults::Planned>,
    interactions: HashMap<u64, interactions::Record>,
    /// For each nonce: the id of its message, and the milliseconds since 1970 when it was sent.
    nonces: HashMap<String, (u64, u64)>,
    gateway: gateway::Gateway,
}

impl Discord {
    /// Starts a stand-in that follows real time.
    pub async fn start() -> Self {
        Self::with_clock(TestClock::default()).await
    }

    pub async fn with_clock(clock: TestClock) -> Self {
        Self::on(TcpListener::bind("127.0.0.1:0").await.unwrap(), clock)
    }

    pub fn on(listener: TcpListener, clock: TestClock) -> Self {
        schema::prepare();
        let state = State {
            user_install: true,
            content_switch: true,
            advised_shards: 1,
            identifies_left: 1000,
            heartbeat: Duration::from_millis(41_250),
            acknowledges_heartbeats: true,
            nonces_last: Duration::from_mins(3),
            bot_permissions: may::CHAT | may::MANAGE_ROLES,
            clock: clock.clone(),
            ..State::default()
        };
        let url = format!("http://{}", listener.local_addr().unwrap());
        let client = reqwest::Client::builder()
            .no_proxy()
            .pool_idle_timeout(Duration::from_secs(3));
        let discord = Self {
            url,
            clock,
            state: Arc::new(state.into()),
            client: client.build().unwrap(),
        };
        let routes = Router::new()
            .route("/", get(gateway::upgrade))
            .route("/resume", get(gateway::upgrade))
            .fallback(rest::serve);
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes.with_state(discord.clone())).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn gateway_url(&self) -> String {
        self.url.replace("http", "ws")
    }
}

impl State {
    pub fn has_role(&self, member: &User, role: u64) -> bool {
        self.members
            .get(&member.id)
            .into_iter()
            .flatten()
            .any(|roles| roles.contains(&role))
    }
}

/// Returns a new id that holds the real time, for the benchmark and for unique names.
///
/// An id that a test sends to the bot must come from the test's [`TestClock`] instead.
pub fn snowflake() -> u64 {
    TestClock::default().snowflake()
}

/// The items of a JSON list; none if it is missing.
fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string; empty if it is missing.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
