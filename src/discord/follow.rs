//! Callbacks land in any order, so an old board can overwrite a newer one. This mends that.

use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use tracing::warn;

use super::responder::Sent;
use super::{Bot, draw};
use crate::game::{ChannelId, Game, GameId, MessageId, Time};

/// Less than it takes to click again, see another process's redraw and answer that.
const PROMPTLY: Duration = Duration::from_millis(500);

/// The state of a game that a reply showed.
#[derive(Debug, Clone, Copy)]
pub struct Shown {
    pub channel: ChannelId,
    pub game: GameId,
    pub turn: u32,
    /// Its player has to see this turn before they can make the next. So if it was shown promptly,
    /// the store is not asked.
    pub in_step: bool,
}

#[derive(Default)]
pub struct Follower {
    /// The messages being edited, and whether a stale callback has landed on each meanwhile.
    editing: DashMap<MessageId, bool>,
}

impl Follower {
    /// If the game moved on while `sent` was in flight, edits the message until it is current.
    pub async fn keep_current(&self, bot: &Bot, sent: Sent, shown: Shown) {
        let in_step = shown.in_step && (sent.redrawn.is_none() || sent.took < PROMPTLY);
        let Some(mut game) = newer(bot, Shown { in_step, ..shown }).await else { return };
        let key = sent.redrawn.unwrap_or(MessageId(sent.token.interaction.0));
        match self.editing.entry(key) {
            Entry::Occupied(mut other) => return *other.get_mut() = true,
            Entry::Vacant(free) => drop(free.insert(false)),
        }
        loop {
            let edited =
                bot.rest.edit_reply(&sent.token, sent.follow_up, &draw::board(&game)).await;
            if let Err(error) = edited {
                warn!(game = %game.id, "a board stays behind until its next click: {error}");
                self.editing.remove(&key);
                return;
            }
            match newer(bot, Shown { in_step: false, turn: game.turn, ..shown }).await {
                Some(newer) => game = newer,
                None if self.editing.remove_if(&key, |_, overwritten| !overwritten).is_some() => {
                    return;
                }
                None => {}
            }
            self.editing.insert(key, false);
        }
    }
}

async fn newer(bot: &Bot, shown: Shown) -> Option<Arc<Game>> {
    let game = if shown.in_step {
        bot.sessions.known(shown.channel, shown.game, Time::now()).await?
    } else {
        bot.sessions.current(shown.channel, shown.game, Time::now()).await.ok()?
    };
    (game.turn > shown.turn).then_some(game)
}
