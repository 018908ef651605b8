//! Every REST call goes through [`Rest::send`]: one address, timeouts, rate limits and retries.

mod application;
mod error;
pub mod http;
mod limits;
mod routes;
mod webhooks;

use std::sync::Arc;
use std::time::Duration;

pub use application::Application;
pub use error::{RestError, code};
use http::Http;
use hyper::body::Bytes;
use hyper::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderValue, USER_AGENT};
use hyper::{Method, Request};
use limits::{Limits, Route};
pub use routes::{GatewayInfo, Role, Server};
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};
pub use webhooks::Token;

use crate::ops::metrics::Metrics;
use crate::retry::Backoff;
use crate::store::Store;

/// Calls in flight, each on a connection of its own. Half the usual limit on open files.
const CONNECTIONS: usize = 512;

/// For one attempt.
const TIMEOUT: Duration = Duration::from_secs(5);

/// The fourth attempt comes after 2.3 s, which is still in time to answer an interaction.
const RETRY: Backoff = Backoff {
    first: Duration::from_millis(110),
    factor: 4,
    longest: Duration::from_secs(4),
};

const AGENT: HeaderValue = HeaderValue::from_static(concat!(
    "DiscordBot (https://crates.io/crates/hilo-bot, ",
    env!("CARGO_PKG_VERSION"),
    ")"
));

pub struct Rest {
    http: Http,
    base: String,
    authorization: HeaderValue,
    connections: Semaphore,
    limits: Limits,
    pub(super) metrics: Arc<Metrics>,
}

struct Call {
    method: Method,
    path: String,
    /// JSON, or empty.
    body: Bytes,
    /// Set for a call with the bot's token. The others carry an interaction's token in their path.
    route: Option<Route>,
    /// Nothing is sent after this.
    deadline: Instant,
    attempts: u32,
    first_timeout: Duration,
    /// Whether doing it twice is the same as doing it once.
    repeatable: bool,
}

impl Call {
    fn new(method: Method, path: String) -> Self {
        let (body, deadline) = (Bytes::new(), Instant::now() + 2 * TIMEOUT);
        let (attempts, first_timeout, repeatable) = (4, TIMEOUT, true);
        Self {
            method,
            path,
            body,
            route: None,
            deadline,
            attempts,
            first_timeout,
            repeatable,
        }
    }

    fn bot(method: Method, path: String) -> Self {
        Self {
            route: Some(Route::new(&method, &path)),
            ..Self::new(method, path)
        }
    }

    fn json(self, body: &(impl Serialize + ?Sized)) -> Self {
        Self {
            body: serde_json::to_vec(body).expect("messages serialize").into(),
            ..self
        }
    }
}

/// A call that failed for good.
struct Failed {
    last: RestError,
    /// Whether any attempt may have worked, though its answer did not say so.
    in_doubt: bool,
}

impl From<Failed> for RestError {
    fn from(failed: Failed) -> Self {
        failed.last
    }
}

impl Rest {
    /// All processes that use the same `store` share Discord's global rate limit.
    pub fn new(
        origin: &str,
        token: &SecretString,
        metrics: Arc<Metrics>,
        store: Option<Arc<Store>>,
    ) -> Self {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", token.expose_secret()))
            .expect("the settings admit printable tokens only");
        authorization.set_sensitive(true);
        let (http, base) = (Http::new(Http::public_roots()), format!("{origin}/api/v10"));
        let (connections, limits) = (Semaphore::new(CONNECTIONS), Limits::new(store));
        Self {
            http,
            base,
            authorization,
            connections,
            limits,
            metrics,
        }
    }

    async fn fetch<T: DeserializeOwned>(&self, call: Call) -> Result<T, RestError> {
        serde_json::from_slice(&self.send(call).await?).map_err(|_| RestError::Unreadable)
    }

    async fn run(&self, call: Call) -> Result<(), RestError> {
        self.send(call).await.map(drop).map_err(RestError::from)
    }

    async fn send(&self, call: Call) -> Result<Bytes, Failed> {
        let (mut failures, mut in_doubt) = (0, false);
        loop {
            let time_limit = if failures == 0 {
                call.first_timeout
            } else {
                TIMEOUT
            };
            let last = match self.attempt(&call, time_limit).await {
                Ok(body) => return Ok(body),
                // An earlier attempt got through, and only its answer was lost.
                Err(error) if in_doubt && error.has_code(code::ALREADY_ACKNOWLEDGED) => {
                    return Ok(Bytes::new());
                }
                Err(last @ (RestError::Late | RestError::Limited(_))) => {
                    return Err(Failed { last, in_doubt });
                }
                Err(error) => error,
            };
            self.metrics.count_discord_error(last.metric());
            (failures, in_doubt) = (failures + 1, in_doubt || last.may_have_worked());
            let wait = RETRY.wait(failures, last.retry_after());
            let may_retry = last.is_transient() && (call.repeatable || !in_doubt);
            if !may_retry || failures == call.attempts || Instant::now() + wait >= call.deadline {
                return Err(Failed { last, in_doubt });
            }
            sleep(wait).await;
        }
    }

    async fn attempt(&self, call: &Call, time_limit: Duration) -> Result<Bytes, RestError> {
        let mut request = Request::builder()
            .method(&call.method)
            .uri(format!("{}{}", self.base, call.path))
            .header(USER_AGENT, AGENT);
        if !call.body.is_empty() {
            request = request.header(
                CONTENT_TYPE,
                const { HeaderValue::from_static("application/json") },
            );
        } else if call.method == Method::PUT {
            request = request.header(CONTENT_LENGTH, 0);
        }
        let mut _bucket = None;
        if let Some(route) = &call.route {
            request = request.header(AUTHORIZATION, &self.authorization);
            // Boxed, since it would make the future of every answer larger.
            _bucket = Some(Box::pin(self.limits.admit(route, call.deadline)).await?);
        }
        let connection = timeout_at(call.deadline, self.connections.acquire()).await;
        if connection.is_err() || Instant::now() >= call.deadline {
            return Err(RestError::Late);
        }
        let response = timeout(time_limit, self.http.exchange(request, call.body.clone()))
            .await
            .map_err(|_| RestError::NoAnswer("it did not answer in time".into()))??;
        let error = (!response.status().is_success()).then(|| RestError::of(&response));
        if let Some(route) = &call.route {
            let refused_for = error.as_ref().and_then(RestError::retry_after);
            Box::pin(self.limits.note(route, response.headers(), refused_for)).await;
        }
        error.map_or(Ok(response.into_body()), Err)
    }
}
