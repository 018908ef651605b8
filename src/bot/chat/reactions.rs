//! Adds emoji reactions to the guesses that members type in one channel.
//!
//! A guess counts with or without its reaction. So when guesses arrive faster than Discord accepts
//! reactions, the oldest reactions are skipped.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;
use tracing::debug;

use crate::bot::Bot;
use crate::discord::TypedNumber;
use crate::discord::rest::code::{MISSING_ACCESS, MISSING_PERMISSIONS, REACTION_BLOCKED};
use crate::ids::{ChannelId, MessageId, UserId};

/// How many reactions can wait. Discord does not document its limit, but a channel is reported to
/// accept four a second. At that rate, no reaction is more than three seconds late.
const MAX_WAITING_REACTIONS: usize = 12;

/// How long Hilo sends no reactions after Discord has forbidden a reaction. Discord bans a bot that
/// makes too many forbidden calls:
/// <https://discord.com/developers/docs/topics/rate-limits#invalid-request-limit-aka-cloudflare-bans>.
const PAUSE_WHEN_FORBIDDEN: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct Reactions {
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Reaction>,
    has_task: bool,
    paused_until: Option<Instant>,
}

struct Reaction {
    message: MessageId,
    /// The user who typed the message.
    author: UserId,
    emoji: &'static str,
}

impl Reactions {
    /// Adds a reaction to the queue, and starts the task that sends the reactions if that task is
    /// not running. If the queue is full, the oldest reaction is dropped. Does nothing while
    /// reactions are paused because of a missing permission.
    pub fn add(self: &Arc<Self>, bot: &Arc<Bot>, typed: &TypedNumber, emoji: &'static str) {
        let mut queue = self.queue.lock();
        if queue
            .paused_until
            .is_some_and(|until| Instant::now() < until)
        {
            return;
        }
        if queue.waiting.len() == MAX_WAITING_REACTIONS {
            queue.waiting.pop_front();
        }
        queue.waiting.push_back(Reaction {
            message: typed.id,
            author: typed.user,
            emoji,
        });

        if !queue.has_task {
            queue.has_task = true;
            tokio::spawn(Arc::clone(self).send_all(Arc::clone(bot), typed.channel));
        }
    }

    /// The task that sends reactions until the queue is empty.
    async fn send_all(self: Arc<Self>, bot: Arc<Bot>, channel: ChannelId) {
        while let Some(reaction) = self.take_next() {
            self.send(&bot, channel, reaction).await;
        }
    }

    /// Sends one reaction, unless the message's author is known to have blocked the bot. A failed
    /// reaction is not sent again.
    async fn send(&self, bot: &Bot, channel: ChannelId, reaction: Reaction) {
        let blocked_by = &bot.chat.blocked_by;
        if blocked_by.contains(reaction.author, bot.clock.now()) {
            return;
        }

        let call = bot
            .rest
            .add_reaction(channel, reaction.message, reaction.emoji);
        if let Err(error) = call.await {
            debug!(%channel, "a reaction is skipped: {error}");
            if error.has_code(REACTION_BLOCKED) {
                blocked_by.add(reaction.author, bot.clock.now());
            } else if error.has_code(MISSING_PERMISSIONS) || error.has_code(MISSING_ACCESS) {
                self.pause();
            }
        }
    }

    /// Takes the oldest reaction from the queue. If the queue is empty, the sending task will end,
    /// so `has_task` becomes `false`.
    fn take_next(&self) -> Option<Reaction> {
        let mut queue = self.queue.lock();
        let next = queue.waiting.pop_front();
        queue.has_task = next.is_some();
        next
    }

    /// Drops the waiting reactions, and accepts no new reactions for `PAUSE_WHEN_FORBIDDEN`.
    fn pause(&self) {
        let mut queue = self.queue.lock();
        queue.waiting.clear();
        queue.paused_until = Some(Instant::now() + PAUSE_WHEN_FORBIDDEN);
    }
}
