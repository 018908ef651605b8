//! The record of the bot's invalid requests. Discord bans an IP address for some time after 10,000
//! invalid requests in 10 minutes.
//!
//! <https://discord.com/developers/docs/topics/rate-limits#invalid-request-limit-aka-cloudflare-bans>

use axum::http::StatusCode;

use super::State;

const INVALID_STATUSES: [StatusCode; 3] = [
    StatusCode::UNAUTHORIZED,
    StatusCode::FORBIDDEN,
    StatusCode::TOO_MANY_REQUESTS,
];

/// A call that got the status 401, 403 or 429.
#[derive(Debug, Clone)]
pub struct InvalidRequest {
    /// The method and the path, such as `POST /channels/1/messages`.
    pub call: String,
    pub status: u16,
    /// When the call was answered, in milliseconds since 1970 by the test's clock.
    pub at_millis: u64,
}

impl State {
    /// Returns how many invalid requests the bot has made at `start_millis` or later. The time is
    /// in milliseconds since 1970 by the test's clock.
    pub fn invalid_requests_since(&self, start_millis: u64) -> usize {
        self.invalid_requests
            .iter()
            .filter(|request| request.at_millis >= start_millis)
            .count()
    }

    /// Records `call` if Discord counts a response with this `status` as an invalid request.
    pub(super) fn record_if_invalid(&mut self, call: String, status: StatusCode) {
        if INVALID_STATUSES.contains(&status) {
            self.invalid_requests.push(InvalidRequest {
                call,
                status: status.as_u16(),
                at_millis: self.clock.now_millis(),
            });
        }
    }
}
