//! Takes the numbers that are typed in a channel to the game that listens there, in their order.
//!
//! Each process keeps the channels that have such a game in memory, and asks the store for new ones
//! twice a second. A number from any other channel waits for that answer, since another process may
//! have just started a game there, and is then dropped.

mod channel;
mod reactions;

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use channel::Channel;
use tokio_util::task::TaskTracker;
use tracing::debug;

use super::Bot;
use crate::clock::Time;
use crate::discord::TypedNumber;
use crate::ids::{ChannelId, GameId};
use crate::sessions::{Caller, SessionError};
use crate::store::StoreError;

const ASK_EVERY: Duration = Duration::from_millis(500);

/// How far back to ask for new games. It covers a slow commit and a clock that is a little off.
const NEW_FOR: Duration = Duration::from_mins(1);

/// The numbers from other channels that wait for the store's next answer.
const MOST_HELD: usize = 4096;

/// A game that takes typed guesses.
#[async_trait]
pub trait Listener: Sync {
    /// The kind of job that each of its running games has. That is how they are found.
    fn job(&self) -> &'static str;

    /// Plays a number. [`SessionError::Gone`] says that it has no game in that channel any more.
    async fn hear(
        &self,
        bot: &Bot,
        by: &Caller,
        typed: &TypedNumber,
    ) -> Result<Heard, SessionError>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Heard {
    /// It was no guess.
    Ignored,
    /// It counted, and gets this reaction, if any.
    Ok(Option<&'static str>),
    Refused(&'static str),
}

pub struct Chat {
    on: AtomicBool,
    known: Mutex<Known>,
    /// The tasks that play a channel's numbers.
    pub(super) tasks: TaskTracker,
}

#[derive(Default)]
struct Known {
    channels: HashMap<ChannelId, Arc<Channel>>,
    /// Oldest first.
    held: VecDeque<TypedNumber>,
}

impl Chat {
    pub fn new(on: bool) -> Self {
        Self {
            on: on.into(),
            known: Mutex::default(),
            tasks: TaskTracker::new(),
        }
    }

    /// Whether members can guess by typing.
    pub fn is_on(&self) -> bool {
        self.on.load(Relaxed)
    }

    pub(super) fn switch_off(&self) {
        self.on.store(false, Relaxed);
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn hear(bot: &Arc<Bot>, typed: TypedNumber) {
    let mut known = bot.chat.known();
    if let Some(channel) = known.channels.get(&typed.channel) {
        channel.push(bot, typed);
    } else if known.held.len() < MOST_HELD {
        known.held.push_back(typed);
    }
}

/// Keeps up with the channels in which a game listens.
pub async fn watch(bot: &Arc<Bot>) -> Infallible {
    let mut since = Time(0);
    while bot.chat.is_on() {
        let now = bot.clock.now();
        match add_channels(bot, GameId(since.first_snowflake())).await {
            Ok(()) => since = now - NEW_FOR,
            Err(error) => debug!("cannot look for new games that take typed guesses: {error}"),
        }
        tokio::time::sleep(ASK_EVERY).await;
    }
    std::future::pending().await
}

async fn add_channels(bot: &Arc<Bot>, from: GameId) -> Result<(), StoreError> {
    let (held_before, mut found) = (bot.chat.known().held.len(), Vec::new());
    for listener in bot
        .router
        .commands()
        .filter_map(|command| command.listener())
    {
        let channels = bot.store.channels_with_job(listener.job(), from).await?;
        found.extend(channels.into_iter().map(|id| (id, listener)));
    }
    let mut known = bot.chat.known();
    for (id, listener) in found {
        known
            .channels
            .entry(id)
            .or_insert_with(|| Channel::new(listener));
    }
    for (place, typed) in std::mem::take(&mut known.held).into_iter().enumerate() {
        match known.channels.get(&typed.channel) {
            Some(channel) => channel.push(bot, typed),
            // It came while the store was being asked, so its game may be newer than the answer.
            None if place >= held_before => known.held.push_back(typed),
            None => {}
        }
    }
    Ok(())
}
