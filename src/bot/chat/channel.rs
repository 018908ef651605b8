//! One channel's typed numbers, played one at a time by a task that lives while there are any.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::FutureExt;
use tracing::warn;

use super::reactions::Reactions;
use super::{Heard, Listener};
use crate::bot::{Bot, Outcome};
use crate::discord::TypedNumber;
use crate::i18n::Locale;
use crate::ids::InteractionId;
use crate::sessions::{Caller, SessionError};

/// Numbers that wait to be played. Past this the newest are dropped.
const MOST_WAITING: usize = 4096;

pub struct Channel {
    listener: &'static dyn Listener,
    /// `None` while no task is at work.
    waiting: Mutex<Option<VecDeque<TypedNumber>>>,
    reactions: Arc<Reactions>,
}

impl Channel {
    pub fn new(listener: &'static dyn Listener) -> Arc<Self> {
        Arc::new(Self {
            listener,
            waiting: Mutex::default(),
            reactions: Arc::default(),
        })
    }

    fn waiting(&self) -> MutexGuard<'_, Option<VecDeque<TypedNumber>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(self: &Arc<Self>, bot: &Arc<Bot>, typed: TypedNumber) {
        match &mut *self.waiting() {
            Some(waiting) if waiting.len() >= MOST_WAITING => {
                bot.metrics.count_typed(Outcome::Dropped.into());
            }
            Some(waiting) => waiting.push_back(typed),
            idle => {
                *idle = Some(VecDeque::new());
                bot.chat
                    .tasks
                    .spawn(Arc::clone(self).play_all(Arc::clone(bot), typed));
            }
        }
    }

    async fn play_all(self: Arc<Self>, bot: Arc<Bot>, mut typed: TypedNumber) {
        loop {
            let played = AssertUnwindSafe(self.play(&bot, &typed))
                .catch_unwind()
                .await;
            let has_game = !matches!(played, Ok(Err(SessionError::Gone)));
            bot.metrics.count_typed(match played {
                Ok(Ok(heard)) => heard.into(),
                Ok(Err(SessionError::Gone)) => Heard::Ignored.into(),
                Ok(Err(error)) => {
                    warn!(channel = %typed.channel, "a typed guess was not played: {error}");
                    Outcome::Failed.into()
                }
                Err(_panic) => Outcome::Panicked.into(),
            });
            // In the order in which `hear` takes the two locks.
            let (mut known, mut waiting) = (bot.chat.known(), self.waiting());
            let Some(next) = waiting.as_mut().and_then(VecDeque::pop_front) else {
                if !has_game {
                    known.channels.remove(&typed.channel);
                }
                return *waiting = None;
            };
            typed = next;
        }
    }

    async fn play(&self, bot: &Arc<Bot>, typed: &TypedNumber) -> Result<Heard, SessionError> {
        let TypedNumber {
            id,
            player,
            channel,
            server,
            ..
        } = *typed;
        let (interaction, server) = (InteractionId(id.0), Some(server));
        let caller = Caller {
            interaction,
            player,
            channel,
            server,
            locale: Locale::default(),
            now: bot.clock.now(),
        };
        // Before the move, whose announcement may need it at once.
        bot.names.see(player, server, &typed.name);
        let heard = self.listener.hear(bot, &caller, typed).await?;
        if let Heard::Ok(Some(emoji)) | Heard::Refused(emoji) = heard {
            self.reactions.add(bot, channel, id, emoji);
        }
        if let Heard::Ok(_) = heard {
            bot.note_play(&caller, &[]).await;
        }
        Ok(heard)
    }
}
