//! Every REST call goes through [`Rest::send`]: one address, timeouts and bounded retries.

mod http;
mod routes;

use std::sync::Arc;
use std::time::Duration;

use http::Http;
use hyper::body::Bytes;
use hyper::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderValue, USER_AGENT};
use hyper::{Method, Request, StatusCode};
pub use routes::{Application, GatewayInfo, Role, Server, Token};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::ops::metrics::{DiscordError, Metrics};
use crate::retry::Backoff;

/// Calls in flight, each on a connection of its own. Half the usual limit on open files.
const CONNECTIONS: usize = 512;
const ATTEMPTS: u32 = 4;
const RETRY: Backoff =
    Backoff { first: Duration::from_millis(50), factor: 4, longest: Duration::from_secs(1) };
const TIMEOUT: Duration = Duration::from_secs(5);

/// Leaves time for a second try inside Discord's 3 s when a connection hangs.
const FIRST_CALLBACK_TIMEOUT: Duration = Duration::from_millis(1200);

const AGENT: HeaderValue = HeaderValue::from_static(concat!(
    "DiscordBot (https://crates.io/crates/hilo-bot, ",
    env!("CARGO_PKG_VERSION"),
    ")"
));

pub const UNKNOWN_MESSAGE: i64 = 10008;
pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
pub const MISSING_ACCESS: i64 = 50001;

/// Holds no URL, since a URL may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}: {message:?} (code {code})")]
    Refused { status: StatusCode, code: i64, message: String, retry_after: Option<Duration> },
    #[error("cannot reach Discord: {0}")]
    Network(String),
    #[error("Discord's answer cannot be read")]
    Unreadable,
    #[error("it was too late to send")]
    Late,
}

impl RestError {
    pub fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// How long Discord has asked us to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        if let Self::Refused { retry_after, .. } = self { *retry_after } else { None }
    }

    /// Whether the same call may work later.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error() || status.as_u16() == 429,
            Self::Network(_) | Self::Unreadable | Self::Late => true,
        }
    }

    fn metric(&self) -> DiscordError {
        match self {
            Self::Refused { status, .. } if status.as_u16() == 429 => DiscordError::RateLimited,
            Self::Refused { status, .. } if status.is_server_error() => DiscordError::Server,
            Self::Refused { .. } => DiscordError::Refused,
            Self::Network(_) | Self::Unreadable | Self::Late => DiscordError::Network,
        }
    }
}

pub struct Rest {
    http: Http,
    base: String,
    authorization: HeaderValue,
    connections: Semaphore,
    pub(super) metrics: Arc<Metrics>,
}

struct Call {
    method: Method,
    path: String,
    /// JSON, or empty.
    body: Bytes,
    /// Interaction routes carry their own token instead.
    as_bot: bool,
    /// Set for a callback: nothing is sent after it.
    deadline: Option<Instant>,
}

impl Call {
    fn bot(method: Method, path: String) -> Self {
        Self { method, path, body: Bytes::new(), as_bot: true, deadline: None }
    }

    fn interaction(method: Method, path: String) -> Self {
        Self { as_bot: false, ..Self::bot(method, path) }
    }

    fn json(self, body: &(impl Serialize + ?Sized)) -> Self {
        Self { body: serde_json::to_vec(body).expect("messages serialize").into(), ..self }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    retry_after: Option<f64>,
}

impl Rest {
    pub fn new(origin: &str, token: &SecretString, metrics: Arc<Metrics>) -> Self {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", token.expose_secret()))
            .expect("the settings admit printable tokens only");
        authorization.set_sensitive(true);
        let base = format!("{origin}/api/v10");
        Self {
            http: Http::new(),
            base,
            authorization,
            connections: Semaphore::new(CONNECTIONS),
            metrics,
        }
    }

    async fn fetch<T: DeserializeOwned>(&self, call: Call) -> Result<T, RestError> {
        serde_json::from_slice(&self.send(call).await?).map_err(|_| RestError::Unreadable)
    }

    async fn send(&self, call: Call) -> Result<Bytes, RestError> {
        let deadline = call.deadline.unwrap_or_else(|| Instant::now() + 2 * TIMEOUT);
        let mut attempt = 0;
        loop {
            let is_first_callback = attempt == 0 && call.deadline.is_some();
            let time_limit = if is_first_callback { FIRST_CALLBACK_TIMEOUT } else { TIMEOUT };
            let connection = timeout_at(deadline, self.connections.acquire()).await;
            if connection.is_err() || Instant::now() >= deadline {
                return Err(RestError::Late);
            }
            let error = match self.attempt(&call, time_limit).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            drop(connection);
            // An earlier try got through, and only its answer was lost.
            if attempt > 0 && error.has_code(ALREADY_ACKNOWLEDGED) {
                return Ok(Bytes::new());
            }
            self.metrics.count_discord_error(error.metric());
            attempt += 1;
            let wait = RETRY.wait(attempt, error.retry_after());
            if !error.is_transient() || attempt == ATTEMPTS || wait >= deadline - Instant::now() {
                return Err(error);
            }
            sleep(wait).await;
        }
    }

    async fn attempt(&self, call: &Call, time_limit: Duration) -> Result<Bytes, RestError> {
        let mut request = Request::builder()
            .method(&call.method)
            .uri(format!("{}{}", self.base, call.path))
            .header(USER_AGENT, AGENT);
        if call.as_bot {
            request = request.header(AUTHORIZATION, &self.authorization);
        }
        if !call.body.is_empty() {
            request = request
                .header(CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
        } else if call.method == Method::PUT {
            request = request.header(CONTENT_LENGTH, 0);
        }
        let response = timeout(time_limit, self.http.exchange(request, call.body.clone()))
            .await
            .map_err(|_| RestError::Network("it did not answer in time".into()))?
            .map_err(|error| RestError::Network(error.root_cause().to_string()))?;
        if !response.status().is_success() {
            return Err(refusal(response.status(), response.body()));
        }
        Ok(response.into_body())
    }
}

fn refusal(status: StatusCode, body: &[u8]) -> RestError {
    let ErrorBody { code, message, retry_after } = serde_json::from_slice(body).unwrap_or_default();
    // A 429 that names no time is a ban, which trying again would only prolong.
    let named = retry_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let retry_after = (status.as_u16() == 429).then(|| named.unwrap_or(Duration::from_mins(10)));
    RestError::Refused { status, code, message, retry_after }
}
