//! Decides when a contest's messages, which nobody clicks for, are due, and which process sends
//! them.
//!
//! What remains to do is in the store, so any process can pick it up, also after a restart. A lease
//! keeps two from doing it at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{debug, warn};

use super::Bot;
use super::publish::{EDIT_GAP, publish};
use super::rest::RestError;
use crate::game::{ChannelId, Contest, DAY, GameId, Time};
use crate::store::StoreError;

/// A quiet contest's board is edited this often, to notice if it was deleted.
const CHECK_IN: Duration = Duration::from_mins(5);

/// How long a contest waits for a process that died while at work on it.
const LEASE: Duration = Duration::from_secs(15);

/// Contests that one process works on at a time.
const AT_ONCE: usize = 32;

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    let mut tasks = JoinSet::new();
    while !stop.is_cancelled() {
        while tasks.try_join_next().is_some() {}
        match bot.store.contests_due(Time::now()).await {
            Ok(due) => {
                for (game, channel) in due.into_iter().take(AT_ONCE - tasks.len()) {
                    tasks.spawn(tend(Arc::clone(&bot), game, channel));
                }
            }
            Err(error) => debug!("cannot look for due contests: {error}"),
        }
        stop.run_until_cancelled(timeout(Duration::from_secs(1), bot.contest_news.notified()))
            .await;
    }
    while tasks.join_next().await.is_some() {}
}

async fn tend(bot: Arc<Bot>, id: GameId, channel: ChannelId) {
    if let Err(error) = try_tend(&bot, id, channel).await {
        warn!(game = %id, "a contest has to wait: {error}");
    }
}

async fn try_tend(bot: &Bot, id: GameId, channel: ChannelId) -> Result<(), StoreError> {
    let start = Time::now();
    let Some(mut posting) = bot.store.lease(id, start, start + LEASE).await? else { return Ok(()) };
    let game = match bot.sessions.settle(channel, id, start).await {
        Ok(Some(game)) => game,
        Ok(None) => return Ok(()),
        // Its deadline cannot be read either, but there is a latest one.
        Err(StoreError::Unreadable(_))
            if start > Time::of_snowflake(id.0) + Contest::LONGEST + DAY =>
        {
            return bot.store.retire(&posting).await;
        }
        Err(error @ StoreError::Unreadable(_)) => {
            return bot.store.record(&posting, start + CHECK_IN, start).await.and(Err(error));
        }
        Err(error) => return Err(error),
    };
    let Some(closes) = game.contest().map(Contest::closes) else {
        return bot.store.retire(&posting).await;
    };

    // Nothing is sent once the lease is about to pass to another process.
    let left = (posting.lease - Duration::from_secs(2)).since(Time::now());
    if left.is_zero() {
        return Err(StoreError::Busy);
    }
    let too_soon = start < posting.next_edit;
    let published = timeout(left, publish(bot, &game, &mut posting)).await;
    let now = Time::now();
    let (rest, due) = match published.unwrap_or(Err(RestError::Late)) {
        Ok(()) if !game.is_over() => {
            (now, closes.min(if too_soon { posting.next_edit } else { now + CHECK_IN }))
        }
        Ok(()) if posting.shown == game.turn => return bot.store.retire(&posting).await,
        Ok(()) => (now, posting.next_edit),
        Err(error) => {
            warn!(game = %id, %channel, "cannot post for a contest: {error}");
            if !error.is_passing() && game.is_over() && now.since(game.last_move) > DAY {
                return bot.store.retire(&posting).await;
            }
            // Refusals count toward a ban by Discord, so those are tried again seldom.
            let usual = if error.is_passing() { EDIT_GAP } else { CHECK_IN };
            let again = now + usual.max(error.retry_after().unwrap_or_default());
            if game.is_over() {
                (again, now)
            } else {
                // Only the board waits, so that a result is still posted at once.
                posting.next_edit = again;
                (now, closes.min(again))
            }
        }
    };
    bot.store.record(&posting, rest, due).await
}
