//! Passes the numbers that members type in one channel to the channel's game, one at a time and in
//! order. To "play" a number is to pass it to the game as a guess.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tracing::warn;

use super::TypedOutcome;
use super::reactions::Reactions;
use crate::bot::{Bot, Command, Outcome};
use crate::discord::TypedNumber;
use crate::i18n::Locale;
use crate::ids::InteractionId;
use crate::sessions::{Caller, SessionError};

/// How many numbers can wait in one channel. Any more numbers are dropped.
const MAX_WAITING_NUMBERS: usize = 4096;

/// The reaction to a number that the bot failed to play, for example because the database is down.
const NOT_PLAYED_REACTION: &str = "⚠️";

/// A channel in which a game accepts typed guesses. The channel has a tokio task only while there
/// are numbers to play.
pub struct Channel {
    /// The command of the game that runs in this channel.
    command: &'static dyn Command,
    queue: Mutex<Queue>,
    reactions: Arc<Reactions>,
}

#[derive(Default)]
struct Queue {
    has_task: bool,
    /// The numbers that wait while the task plays an earlier number.
    waiting: VecDeque<TypedNumber>,
}

impl Channel {
    pub fn new(command: &'static dyn Command) -> Arc<Self> {
        Arc::new(Self {
            command,
            queue: Mutex::default(),
            reactions: Arc::default(),
        })
    }

    /// Adds a number to the queue, or drops the number if the queue is full. If no task is playing
    /// this channel's numbers, starts a task for the number instead.
    pub fn push(self: &Arc<Self>, bot: &Arc<Bot>, typed: TypedNumber) {
        let mut queue = self.queue.lock();
        if !queue.has_task {
            queue.has_task = true;
            bot.chat
                .tasks
                .spawn(Arc::clone(self).play_all(Arc::clone(bot), typed));
        } else if queue.waiting.len() < MAX_WAITING_NUMBERS {
            queue.waiting.push_back(typed);
        } else {
            bot.metrics.count_typed_number(Outcome::Dropped.into());
        }
    }

    /// Plays `typed` and then each number in the queue, and counts the outcomes in the metrics.
    /// This function is the channel's task, and ends when the queue is empty. If the last number
    /// found no game, the channel is removed from the list of channels that accept typed guesses.
    async fn play_all(self: Arc<Self>, bot: Arc<Bot>, mut typed: TypedNumber) {
        loop {
            // A panic must not end the task. `has_task` would stay `true`, so the channel would
            // never get a new task.
            let played = AssertUnwindSafe(self.play(&bot, &typed))
                .catch_unwind()
                .await;
            let game_is_gone = matches!(played, Ok(Err(SessionError::Gone)));
            let label = match played {
                Ok(Ok(outcome)) => outcome.into(),
                Ok(Err(SessionError::Gone)) => TypedOutcome::Ignored.into(),
                Ok(Err(error)) => {
                    warn!(channel = %typed.channel, "a typed guess was not played: {error}");
                    self.reactions.add(&bot, &typed, NOT_PLAYED_REACTION);
                    Outcome::Failed.into()
                }
                Err(_panic) => {
                    self.reactions.add(&bot, &typed, NOT_PLAYED_REACTION);
                    Outcome::Panicked.into()
                }
            };
            bot.metrics.count_typed_number(label);

            // `on_message` takes these two locks in the same order, so there can be no deadlock.
            let mut routing = bot.chat.routing.lock();
            let mut queue = self.queue.lock();
            let Some(next) = queue.waiting.pop_front() else {
                *queue = Queue::default();
                if game_is_gone {
                    routing.channels.remove(&typed.channel);
                }
                return;
            };
            typed = next;
        }
    }

    /// Passes one number to the game. If the game returns an emoji, adds the emoji as a reaction to
    /// the member's message.
    async fn play(
        &self,
        bot: &Arc<Bot>,
        typed: &TypedNumber,
    ) -> Result<TypedOutcome, SessionError> {
        let caller = Caller {
            // A typed guess has no interaction, so the message's id is used as the interaction id.
            // This id prevents a message from being played twice.
            interaction: InteractionId(typed.id.0),
            user: typed.user,
            channel: typed.channel,
            server: Some(typed.server),
            locale: Locale::default(),
            now: bot.clock.now(),
        };
        // If this guess wins, the announcement of the winner needs the user's name as soon as the
        // move is stored. So the name is remembered first.
        bot.names.remember(caller.user, caller.server, &typed.name);

        let outcome = self.command.on_message(bot, &caller, typed).await?;
        if let TypedOutcome::Ok {
            reaction: Some(emoji),
        }
        | TypedOutcome::Refused { reaction: emoji } = outcome
        {
            self.reactions.add(bot, typed, emoji);
        }
        if matches!(outcome, TypedOutcome::Ok { .. }) {
            bot.record_play(&caller, &[]).await;
        }
        Ok(outcome)
    }
}
