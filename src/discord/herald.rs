//! Posts what nobody clicks for: a contest's board, its edits, and the result.
//!
//! What remains to do is in the store, so any process can pick it up, also after a restart. A lease
//! keeps two from doing it at once, and a nonce keeps a retry from posting twice.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{debug, warn};

use super::Bot;
use super::draw::contest::{self, Prize};
use super::rest::{RestError, UNKNOWN_MESSAGE};
use crate::game::{ChannelId, DAY, Game, GameId, Time, is_alias};
use crate::store::{Posting, StoreError};

const EDIT_GAP: Duration = Duration::from_secs(5);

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
        Err(error @ StoreError::Unreadable(_)) => {
            return bot.store.release(id, posting, start + CHECK_IN, start).await.and(Err(error));
        }
        Err(error) => return Err(error),
    };
    let Some(deadline) = game.contest().map(|contest| contest.deadline) else {
        return bot.store.retire(id).await;
    };

    let within_lease = LEASE - Duration::from_secs(2);
    let published = timeout(within_lease, publish(bot, &game, &mut posting)).await;
    let now = Time::now();
    let (rest, due) = match published.unwrap_or(Err(RestError::Late)) {
        Ok(()) if !game.is_over() => (now, deadline.min(now + CHECK_IN)),
        Ok(()) if posting.shown == game.turn => return bot.store.retire(id).await,
        Ok(()) => (now, posting.next_edit),
        Err(error) => {
            warn!(game = %id, %channel, "cannot post for a contest: {error}");
            if !error.is_passing() && game.is_over() && now.since(game.last_move) > DAY {
                return bot.store.retire(id).await;
            }
            // Refusals count toward a ban by Discord, so those are tried again seldom.
            let rest = now + if error.is_passing() { EDIT_GAP } else { Duration::from_mins(1) };
            (if game.is_over() { rest } else { rest.min(deadline) }, now)
        }
    };
    bot.store.release(id, posting, rest, due).await
}

/// Does what is due, and notes each step in `posting` as it succeeds.
async fn publish(bot: &Bot, game: &Game, posting: &mut Posting) -> Result<(), RestError> {
    if game.is_over() && !posting.announced {
        let result = contest::result(game, give_role(bot, game).await);
        bot.rest.post(game.channel, &result, format!("r{}", game.id)).await?;
        posting.announced = true;
    }
    if Time::now() < posting.next_edit {
        return Ok(());
    }
    let drawn = draw_board(bot, game, posting).await;
    posting.next_edit = Time::now() + EDIT_GAP;
    drawn.map(|()| posting.shown = game.turn)
}

async fn draw_board(bot: &Bot, game: &Game, posting: &mut Posting) -> Result<(), RestError> {
    let board = contest::board(game);
    if let Some(message) = posting.board {
        match bot.rest.edit(game.channel, message, &board).await {
            Err(error) if error.has_code(UNKNOWN_MESSAGE) => {}
            edited => return edited,
        }
    }
    if !game.is_over() {
        // A new board's nonce names the one it replaces.
        let nonce = format!("b{}", posting.board.map_or(game.id.0, |deleted| deleted.0));
        posting.board = Some(bot.rest.post(game.channel, &board, nonce).await?);
    }
    Ok(())
}

async fn give_role(bot: &Bot, game: &Game) -> Option<Prize> {
    let role = game.contest()?.terms.role?;
    let winner = game.secret()?.winner().filter(|&winner| !is_alias(winner))?;
    Some(match bot.rest.give_role(game.server?, winner, role).await {
        Ok(()) => Prize::Given(role),
        Err(error) => {
            warn!(game = %game.id, "cannot give a contest's role: {error}");
            Prize::NotGiven(role)
        }
    })
}
