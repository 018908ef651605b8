//! Why a call to Discord failed, and what that says about trying it again.

use std::time::Duration;

use hyper::body::Bytes;
use hyper::{Response, StatusCode};
use serde::Deserialize;

use super::limits::seconds;
use crate::ops::metrics::DiscordError;

/// The codes in Discord's error responses that Hilo acts on.
pub mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10003;
    pub const UNKNOWN_GUILD: i64 = 10004;
    pub const UNKNOWN_MEMBER: i64 = 10007;
    pub const UNKNOWN_MESSAGE: i64 = 10008;
    pub const UNKNOWN_ROLE: i64 = 10011;
    pub const TOO_MANY_COMMANDS_TODAY: i64 = 30034;
    pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
    pub const MISSING_ACCESS: i64 = 50001;
    pub const MISSING_PERMISSIONS: i64 = 50013;
    pub const THREAD_ARCHIVED: i64 = 50083;
    pub const TWO_FACTOR_REQUIRED: i64 = 60003;
}

/// Holds no URL, since a URL may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}: {message:?} (code {code})")]
    Refused {
        status: StatusCode,
        code: i64,
        message: String,
        retry_after: Option<Duration>,
    },
    /// Nothing was sent.
    #[error("cannot reach Discord: {0}")]
    Unreachable(String),
    /// The request may have arrived.
    #[error("cannot reach Discord: {0}")]
    NoAnswer(String),
    #[error("Discord's answer cannot be read")]
    Unreadable,
    #[error("Discord's rate limit allows no such call for {} s", .0.as_secs())]
    Limited(Duration),
    #[error("it was too late to send")]
    Late,
}

impl RestError {
    pub(super) fn of(response: &Response<Bytes>) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Body {
            code: i64,
            message: String,
            retry_after: Option<f64>,
        }
        let Body {
            code,
            message,
            retry_after,
        } = serde_json::from_slice(response.body()).unwrap_or_default();
        let header = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok());
        let named = retry_after
            .and_then(|exact| seconds(&exact.to_string()))
            .or(header.and_then(seconds));
        // A 429 that names no time is a ban, which trying again would only prolong.
        let status = response.status();
        let retry_after = (status == 429).then(|| named.unwrap_or(Duration::from_mins(10)));
        Self::Refused {
            status,
            code,
            message,
            retry_after,
        }
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    pub fn status(&self) -> Option<u16> {
        if let Self::Refused { status, .. } = self {
            Some(status.as_u16())
        } else {
            None
        }
    }

    /// How long Discord has asked us to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            Self::Limited(wait) => Some(*wait),
            _ => None,
        }
    }

    /// Whether the same call may work later.
    pub fn is_transient(&self) -> bool {
        matches!(self.status(), None | Some(429 | 500..))
    }

    /// Whether Discord may have done what was asked all the same. Even a 502 can follow the deed.
    pub fn may_have_worked(&self) -> bool {
        matches!(self, Self::NoAnswer(_) | Self::Unreadable) || self.status() >= Some(500)
    }

    pub(super) fn metric(&self) -> DiscordError {
        match self.status() {
            Some(429) => DiscordError::RateLimited,
            Some(500..) => DiscordError::Server,
            Some(_) => DiscordError::Refused,
            None => DiscordError::Network,
        }
    }
}
