//! Why a REST call failed, and whether the call can be tried again.

use std::time::Duration;

use hyper::body::Bytes;
use hyper::{HeaderMap, Response, StatusCode};
use serde::Deserialize;

use super::rate_limit_headers;
use crate::ops::metrics::DiscordError;

/// How long to wait after a "429 Too Many Requests" that does not say how long to wait.
///
/// Such a response means that the bot's IP address is banned for a while, and more requests would
/// only make the ban longer. Discord counts invalid requests over 10 minutes.
///
/// <https://discord.com/developers/docs/topics/rate-limits#invalid-request-limit-aka-cloudflare-bans>
const WAIT_AFTER_BAN: Duration = Duration::from_mins(10);

/// HTTP statuses from this number upward mean that the server failed, not the request.
const FIRST_SERVER_ERROR_STATUS: u16 = 500;

/// The reason why a REST call failed.
///
/// The error never contains the URL, because a URL can contain an interaction's token and errors
/// are logged.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    /// Discord responded with an error status.
    #[error("Discord answered {status}: {message:?} (code {code})")]
    Refused {
        status: StatusCode,
        /// Discord's [error code](super::code), or 0 if the response has none.
        code: i64,
        message: String,
        /// How long to wait before the next attempt. Only set for "429 Too Many Requests".
        retry_after: Option<Duration>,
    },

    /// No connection could be made, so the request was certainly not sent.
    #[error("cannot reach Discord: {0}")]
    Unreachable(String),

    /// No complete response arrived, but the request may have reached Discord.
    #[error("cannot reach Discord: {0}")]
    NoAnswer(String),

    /// Discord reported success, but the body is not the JSON that Hilo expected.
    #[error("Discord's answer cannot be read")]
    Unreadable,

    /// The request was not sent, because a rate limit lasts beyond the call's deadline. The
    /// duration is the time until the rate limit ends.
    #[error("Discord's rate limit allows no such call for {} s", .0.as_secs())]
    RateLimited(Duration),

    /// The request was not sent, because the call's deadline had passed.
    #[error("it was too late to send")]
    DeadlinePassed,
}

/// The JSON body of an error response.
///
/// <https://discord.com/developers/docs/reference#error-messages>
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    /// The number of seconds to wait after "429 Too Many Requests".
    retry_after: Option<f64>,
}

impl RestError {
    /// Returns the error that `response` reports, or `None` if the response reports success.
    pub(super) fn from_response(response: &Response<Bytes>) -> Option<Self> {
        let status = response.status();
        if status.is_success() {
            return None;
        }

        // An error from a proxy or from Cloudflare may have a body that is not JSON.
        let body: ErrorBody = serde_json::from_slice(response.body()).unwrap_or_default();
        let retry_after = if status == StatusCode::TOO_MANY_REQUESTS {
            Some(wait_after_rate_limit(&body, response.headers()))
        } else {
            None
        };

        Some(Self::Refused {
            status,
            code: body.code,
            message: body.message,
            retry_after,
        })
    }

    /// Returns whether Discord responded with the given [error code](super::code).
    pub fn has_code(&self, expected: i64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == expected)
    }

    /// Returns whether Discord responded with the given HTTP status.
    pub fn has_status(&self, expected: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == expected)
    }

    /// Returns how long to wait before the next attempt, if the call failed because of a rate
    /// limit.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            Self::RateLimited(wait) => Some(*wait),
            _ => None,
        }
    }

    /// Returns whether the call failed only because of a rate limit, or because other calls came
    /// first.
    pub fn is_rate_limit(&self) -> bool {
        self.retry_after().is_some() || matches!(self, Self::DeadlinePassed)
    }

    /// Returns whether the failure may be temporary, so that the same call may succeed later.
    pub fn is_transient(&self) -> bool {
        let is_refused = matches!(self, Self::Refused { .. });

        !is_refused || self.has_status(StatusCode::TOO_MANY_REQUESTS) || self.is_server_error()
    }

    /// Returns whether Discord may have executed the request, although the call returned an error.
    ///
    /// This includes server errors. For example, "502 Bad Gateway" can arrive after Discord has
    /// already posted the message.
    pub fn may_have_worked(&self) -> bool {
        matches!(self, Self::NoAnswer(_) | Self::Unreadable) || self.is_server_error()
    }

    /// Returns the label under which this error is counted in the metrics.
    pub(super) fn metric_label(&self) -> DiscordError {
        if self.has_status(StatusCode::TOO_MANY_REQUESTS) {
            DiscordError::RateLimited
        } else if self.is_server_error() {
            DiscordError::Server
        } else if matches!(self, Self::Refused { .. }) {
            DiscordError::Refused
        } else {
            DiscordError::Network
        }
    }

    /// Returns whether the status is 500 or higher, which means that Discord itself failed.
    fn is_server_error(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if status.as_u16() >= FIRST_SERVER_ERROR_STATUS)
    }
}

/// Returns how long to wait after "429 Too Many Requests". The body and the headers can both
/// contain this time. The body is tried first, because its value is more exact.
///
/// <https://discord.com/developers/docs/topics/rate-limits#exceeding-a-rate-limit>
fn wait_after_rate_limit(body: &ErrorBody, headers: &HeaderMap) -> Duration {
    let from_body = body
        .retry_after
        .and_then(rate_limit_headers::wait_from_seconds);
    let from_headers = rate_limit_headers::retry_after(headers);

    from_body.or(from_headers).unwrap_or(WAIT_AFTER_BAN)
}
