//! Rate limits on calls with the bot's token: a bucket for each route in each channel or server,
//! and 50 a second in all.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// A call that was on its way when a global limit began is not held against the bot.
const IN_FLIGHT: Duration = Duration::from_millis(500);

pub struct RateLimits {
    /// How many calls a bucket takes, and in what time. Discord does not document its own.
    pub bucket: (u32, Duration),
    /// The calls that a bot which reads the headers would not have sent.
    pub too_early: Vec<String>,
    /// By bucket name and by channel or server: the calls made, and when that count resets.
    used: HashMap<(String, String), (u32, Instant)>,
    recent: VecDeque<Instant>,
    /// When a global limit began, and when it ends.
    paused: Option<(Instant, Instant)>,
}

impl Default for RateLimits {
    fn default() -> Self {
        let (too_early, used, recent, paused) = Default::default();
        Self {
            bucket: (20, Duration::from_secs(2)),
            too_early,
            used,
            recent,
            paused,
        }
    }
}

pub type Headers = Vec<(&'static str, String)>;

impl RateLimits {
    pub(super) fn pause(&mut self, seconds: f64) {
        self.paused = Some((
            Instant::now(),
            Instant::now() + Duration::from_secs_f64(seconds),
        ));
    }

    /// Counts a call. Gives the headers for its response, and the wait if it is refused.
    pub(super) fn count(&mut self, call: &str, now_millis: u64) -> (Headers, Option<Duration>) {
        let now = Instant::now();
        self.recent
            .retain(|&then| now - then < Duration::from_secs(3));
        self.recent.push_back(now);
        let paused = self.paused.filter(|&(_, until)| now < until);
        let last_second = self
            .recent
            .iter()
            .filter(|&&then| now - then < Duration::from_secs(1));
        if paused.is_some() || last_second.count() > 50 {
            // Calls bunch up when the test's machine stalls, so blame goes by the last three seconds.
            if paused.map_or(self.recent.len() > 150, |(since, _)| {
                now - since > IN_FLIGHT
            }) {
                self.too_early.push(format!("{call}: the global limit"));
            }
            return (
                global(),
                Some(paused.map_or(Duration::from_secs(1), |(_, until)| until - now)),
            );
        }
        let (route, is_reaction) = call
            .split_once("/reactions/")
            .map_or((call, false), |it| (it.0, true));
        let name: String = route.chars().filter(char::is_ascii_alphabetic).collect();
        let resource = call.split('/').nth(2).unwrap_or_default();
        // Four a second, as is reported of Discord.
        let (limit, window) = if is_reaction {
            (1, Duration::from_millis(250))
        } else {
            self.bucket
        };
        let (used, resets) = self
            .used
            .entry((name.clone(), resource.into()))
            .or_insert((0, now));
        if now >= *resets {
            (*used, *resets) = (0, now + window);
        }
        *used += 1;
        let (left, refused) = (*resets - now, *used > limit);
        let reset = Duration::from_millis(now_millis) + left;
        let mut headers = vec![
            ("x-ratelimit-bucket", name),
            ("x-ratelimit-limit", limit.to_string()),
            (
                "x-ratelimit-remaining",
                limit.saturating_sub(*used).to_string(),
            ),
            ("x-ratelimit-reset", format!("{:.3}", reset.as_secs_f64())),
            (
                "x-ratelimit-reset-after",
                format!("{:.3}", left.as_secs_f64() + 0.0005),
            ),
        ];
        if refused {
            headers.push(("x-ratelimit-scope", "user".into()));
            self.too_early.push(format!("{call}: its bucket"));
        }
        (headers, refused.then_some(left))
    }
}

pub(super) fn global() -> Headers {
    vec![
        ("x-ratelimit-global", "true".into()),
        ("x-ratelimit-scope", "global".into()),
    ]
}

pub(super) fn with(headers: Headers, mut response: Response) -> Response {
    for (name, value) in headers {
        response.headers_mut().insert(name, value.parse().unwrap());
    }
    response
}

pub(super) fn too_many(mut headers: Headers, seconds: f64) -> Response {
    let is_global = headers
        .iter()
        .any(|header| header.0 == "x-ratelimit-global");
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": is_global });
    headers.push(("retry-after", seconds.ceil().to_string()));
    with(
        headers,
        (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response(),
    )
}
