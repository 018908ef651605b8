//! Takes the numbers that are typed in a channel to the game that listens there.
//!
//! Each process keeps a list of the channels that have such a game, and asks the store for new ones
//! twice a second. A number from any other channel is held until the store's next answer, because
//! another process may have just started a game there. If there is still no game, it is dropped.
//!
//! # Order
//!
//! The first right guess wins, so a channel's numbers must be played in the order in which they
//! were typed. This module keeps the order in which [`on_message`] is called. That is Discord's
//! order only because Hilo runs on a single-threaded runtime: serenity spawns a task for each
//! event, and only a single thread starts tasks in the order in which they were spawned.

mod channel;
mod reactions;

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;
use tracing::debug;

use self::channel::Channel;
use super::Bot;
use crate::clock::Time;
use crate::discord::{ChatSwitch, TypedNumber};
use crate::ids::{ChannelId, GameId};
use crate::store::StoreError;

/// How often the store is asked for new games that take typed guesses.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// Each poll also covers this much time before the previous poll. This finds a game whose commit
/// was slow, or whose id comes from a clock that is slightly different.
const POLL_OVERLAP: Duration = Duration::from_mins(1);

/// How many numbers from unknown channels can wait for the next poll. Further ones are dropped.
const MAX_HELD_NUMBERS: usize = 4096;

/// What a game made of a typed number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TypedOutcome {
    /// The number was not a guess, for example because it is outside the range.
    Ignored,
    /// The guess counted.
    Ok { reaction: Option<&'static str> },
    /// The player may not guess now.
    Refused { reaction: &'static str },
}

/// The state of guessing by typing.
pub struct Chat {
    pub(super) switch: ChatSwitch,
    routing: Mutex<Routing>,
    /// The tasks that are playing a channel's numbers.
    pub(super) tasks: TaskTracker,
}

#[derive(Default)]
struct Routing {
    /// The channels in which a game takes typed guesses.
    channels: HashMap<ChannelId, Arc<Channel>>,
    /// The numbers from other channels that wait for the next poll, oldest first.
    held: VecDeque<TypedNumber>,
}

impl Chat {
    pub fn new(is_on: bool) -> Self {
        Self {
            switch: ChatSwitch::new(is_on),
            routing: Mutex::default(),
            tasks: TaskTracker::new(),
        }
    }

    /// Whether members can guess by typing.
    pub fn is_on(&self) -> bool {
        self.switch.is_on()
    }
}

/// Queues a typed number in its channel, or holds it if no game is known there. Returns at once.
pub(super) fn on_message(bot: &Arc<Bot>, typed: TypedNumber) {
    let mut routing = bot.chat.routing.lock();
    if let Some(channel) = routing.channels.get(&typed.channel) {
        channel.push(bot, typed);
    } else if routing.held.len() < MAX_HELD_NUMBERS {
        routing.held.push_back(typed);
    }
}

/// Polls the store for new games that take typed guesses. This function never returns: once
/// guessing by typing is switched off, it only waits.
pub async fn watch(bot: &Arc<Bot>) -> Infallible {
    // The first poll looks for games of any age.
    let mut started_since = Time::EPOCH;
    while bot.chat.is_on() {
        let now = bot.clock.now();
        match add_new_channels(bot, started_since).await {
            Ok(()) => started_since = now - POLL_OVERLAP,
            Err(error) => debug!("cannot look for new games that take typed guesses: {error}"),
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
    std::future::pending().await
}

/// Adds the channels of the games that have started since `started_since`. Then goes through the
/// held numbers, which were typed where no game was known. Each is passed to its channel, or
/// dropped if the channel still has no game.
async fn add_new_channels(bot: &Arc<Bot>, started_since: Time) -> Result<(), StoreError> {
    let held_before_poll = bot.chat.routing.lock().held.len();

    // A game's id is a Discord id, which grows with the time of its creation.
    let oldest_game = GameId(started_since.first_snowflake());
    let mut found = Vec::new();
    for command in bot.router.commands() {
        if let Some(job_kind) = command.chat_job() {
            for channel in bot.store.channels_with_job(job_kind, oldest_game).await? {
                found.push((channel, command));
            }
        }
    }

    let mut routing = bot.chat.routing.lock();
    for (channel, command) in found {
        routing
            .channels
            .entry(channel)
            .or_insert_with(|| Channel::new(command));
    }

    let held = std::mem::take(&mut routing.held);
    for (position, typed) in held.into_iter().enumerate() {
        if let Some(channel) = routing.channels.get(&typed.channel) {
            channel.push(bot, typed);
        } else if position >= held_before_poll {
            // The number arrived during the poll, so its game may be newer than the store's answer.
            routing.held.push_back(typed);
        }
    }
    Ok(())
}
