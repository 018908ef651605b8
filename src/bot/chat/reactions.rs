//! One channel's reactions. They are a courtesy: when they fall behind, the old ones are skipped.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;
use tracing::debug;

use crate::bot::Bot;
use crate::discord::rest::code::{MISSING_ACCESS, MISSING_PERMISSIONS};
use crate::ids::{ChannelId, MessageId};

/// Three seconds' worth, at the four a second that a channel is said to take.
const MOST_WAITING: usize = 12;

/// None is tried for this long after Discord has forbidden one, since refusals count toward a ban.
const PAUSE: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct Reactions(Mutex<State>);

#[derive(Default)]
struct State {
    waiting: VecDeque<(MessageId, &'static str)>,
    sending: bool,
    paused_until: Option<Instant>,
}

impl Reactions {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(
        self: &Arc<Self>,
        bot: &Arc<Bot>,
        channel: ChannelId,
        message: MessageId,
        emoji: &'static str,
    ) {
        let mut state = self.state();
        if state.paused_until > Some(Instant::now()) {
            return;
        } else if state.waiting.len() == MOST_WAITING {
            state.waiting.pop_front();
        }
        state.waiting.push_back((message, emoji));
        if !std::mem::replace(&mut state.sending, true) {
            tokio::spawn(Arc::clone(self).send_all(Arc::clone(bot), channel));
        }
    }

    async fn send_all(self: Arc<Self>, bot: Arc<Bot>, channel: ChannelId) {
        while let Some((message, emoji)) = self.next() {
            let Err(error) = bot.rest.react(channel, message, emoji).await else {
                continue;
            };
            debug!(%channel, "a reaction is skipped: {error}");
            if error.has_code(MISSING_PERMISSIONS) || error.has_code(MISSING_ACCESS) {
                let mut state = self.state();
                state.waiting.clear();
                state.paused_until = Some(Instant::now() + PAUSE);
            }
        }
    }

    fn next(&self) -> Option<(MessageId, &'static str)> {
        let mut state = self.state();
        state.sending = !state.waiting.is_empty();
        state.waiting.pop_front()
    }
}
