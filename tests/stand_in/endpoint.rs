//! Interactions over HTTP: signed requests to the bot, and the responses that come back in them.

use std::sync::LazyLock;
use std::time::Duration;

use ring::signature::{Ed25519KeyPair, KeyPair};
use serde_json::Value;
use tokio::sync::Semaphore;

use super::{Discord, payloads, schema};

static KEY: LazyLock<Ed25519KeyPair> =
    LazyLock::new(|| Ed25519KeyPair::from_seed_unchecked(&[7; 32]).unwrap());

/// Discord takes a moment to act on a response, in which the bot's next call can overtake it.
const ON_ITS_WAY: Duration = Duration::from_millis(15);

/// Requests to the bot wait for one of these, as they do in a proxy's pool of connections.
static CONNECTIONS: Semaphore = Semaphore::const_new(1000);

pub(super) fn public_key() -> String {
    hex::encode(KEY.public_key())
}

/// The two headers for a body that is signed at `time`, in seconds since 1970.
pub fn signed(time: u64, body: &str) -> [(&'static str, String); 2] {
    let signature = hex::encode(KEY.sign(format!("{time}{body}").as_bytes()));
    [
        ("x-signature-ed25519", signature),
        ("x-signature-timestamp", time.to_string()),
    ]
}

impl Discord {
    pub(super) async fn post_interaction(self, url: String, id: u64, payload: String) {
        let _connection = CONNECTIONS.acquire().await;
        let (client, now) = (self.client.clone(), self.clock.now_seconds());
        let request = client.post(url).header("content-type", "application/json");
        let request = signed(now, &payload)
            .into_iter()
            .fold(request, |it, (k, v)| it.header(k, v));
        // A bot that is down leaves the interaction unanswered.
        let Ok(response) = request.body(payload).send().await else {
            return;
        };
        let (status, kind) = (
            response.status(),
            response.headers().get("content-type").cloned(),
        );
        let Ok(body) = response.bytes().await else {
            return;
        };
        if !self.state().forgetful {
            tokio::time::sleep(ON_ITS_WAY).await;
        }
        let mut state = self.state();
        let refusal = match status.as_u16() {
            200 if kind.is_some_and(|kind| kind == "application/json") => {
                let body: Value = serde_json::from_slice(&body).unwrap_or_default();
                state.answered_inline += 1;
                let checked = schema::check("POST", "/interactions/1/t/callback", &body);
                let token = payloads::interaction_token(id);
                let taken = checked
                    .map_err(Into::into)
                    .and_then(|()| state.callback(id, &token, &body));
                taken.err().and_then(|refusal| refusal.as_violation())
            }
            202 if body.is_empty() => None,
            // From a proxy whose bot is down.
            502 => None,
            other => Some(format!("status {other}")),
        };
        state
            .violations
            .extend(refusal.map(|cause| format!("the endpoint's response: {cause}")));
    }
}
