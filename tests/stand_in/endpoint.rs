//! Sends interactions to the bot's HTTP endpoint, as Discord does. The bot's HTTP response can hold
//! the callback, which is the bot's first answer to the interaction.
//!
//! <https://discord.com/developers/docs/interactions/receiving-and-responding#receiving-an-interaction>

use std::sync::LazyLock;
use std::time::Duration;

use ring::signature::{Ed25519KeyPair, KeyPair};
use serde_json::Value;
use tokio::sync::Semaphore;

use super::interactions::token_for;
use super::refusal::Answer;
use super::{Discord, State, schema};

/// The key with which the fake Discord signs its requests.
static SIGNING_KEY: LazyLock<Ed25519KeyPair> =
    LazyLock::new(|| Ed25519KeyPair::from_seed_unchecked(&[7; 32]).unwrap());

/// How long the fake Discord waits before it handles the endpoint's response. The real Discord also
/// needs some time. So the bot's next REST call can arrive before the callback has been accepted.
const RESPONSE_DELAY: Duration = Duration::from_millis(15);

/// Limits the requests that are open at the same time, as the connection pool of a proxy does.
static CONNECTIONS: Semaphore = Semaphore::const_new(1000);

/// Returns the public key in hexadecimal. The bot uses it to verify the signature of each request.
pub fn public_key() -> String {
    hex::encode(SIGNING_KEY.public_key())
}

/// Returns the two signature headers for a body that is signed at `time`, in seconds since 1970.
///
/// <https://discord.com/developers/docs/interactions/overview#setting-up-an-endpoint-validating-security-request-headers>
pub fn signed(time: u64, body: &str) -> [(&'static str, String); 2] {
    let signature = SIGNING_KEY.sign(format!("{time}{body}").as_bytes());
    [
        ("x-signature-ed25519", hex::encode(signature)),
        ("x-signature-timestamp", time.to_string()),
    ]
}

impl Discord {
    /// Posts interaction `id` to the endpoint at `url`, and accepts the callback if the bot's
    /// response holds one. A response that Discord would refuse fails the test.
    pub(super) async fn post_interaction(self, url: String, id: u64, payload: String) {
        let _connection = CONNECTIONS.acquire().await;

        let mut request = self
            .client
            .post(url)
            .header("content-type", "application/json");
        for (name, value) in signed(self.clock.now_seconds(), &payload) {
            request = request.header(name, value);
        }

        // If the bot is down, the interaction stays unanswered.
        let Ok(response) = request.body(payload).send().await else {
            return;
        };
        let status = response.status().as_u16();
        let content_type = response.headers().get("content-type");
        let is_json = content_type.is_some_and(|value| value == "application/json");
        let Ok(body) = response.bytes().await else {
            return;
        };

        // The benchmark measures only the bot, so it gets no delay.
        let is_benchmark = self.state().discards_history;
        if !is_benchmark {
            tokio::time::sleep(RESPONSE_DELAY).await;
        }

        let mut state = self.state();
        let violation = match status {
            200 if is_json => match accept_callback_in_response(&mut state, id, &body) {
                Err(refusal) if refusal.is_violation => refusal.message,
                _ => return,
            },
            // The bot sends its callback through the REST API instead.
            202 if body.is_empty() => return,
            // A proxy answers with this status when the bot behind the proxy is down.
            502 => return,
            _ => format!("status {status}"),
        };
        state
            .violations
            .push(format!("the endpoint's response: {violation}"));
    }
}

/// Checks and applies the callback to interaction `id` that the bot sent in the body of its HTTP
/// response. The rules are the same as for a callback that is sent through the REST API.
fn accept_callback_in_response(state: &mut State, id: u64, body: &[u8]) -> Answer {
    state.answered_inline += 1;

    let callback: Value = serde_json::from_slice(body).unwrap_or_default();
    schema::check("POST", "/interactions/id/token/callback", &callback)?;
    state.accept_callback(id, &token_for(id), &callback)
}
