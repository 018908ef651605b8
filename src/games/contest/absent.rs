//! Keeps players who are no longer there from winning a contest by the closest guess. A player is
//! absent if they have left the server, are banned from Hilo's games, or have run `/forget-me`.

use std::time::Duration;

use hilo::{Guess, SecretMove};
use tokio::time::{Instant, timeout_at};

use super::state::Contest;
use crate::bot::Bot;
use crate::discord::rest::Lane;
use crate::discord::rest::code::UNKNOWN_MEMBER;
use crate::ids::{ServerId, UserId};
use crate::sessions::{Game, SessionError};
use crate::store::{RunningGame, StoreError};

/// Discord is asked for at most this long whether players are still in the server. After that, the
/// next player is assumed to be a member, because the result must not wait.
const MAX_LOOKUP_TIME: Duration = Duration::from_secs(2);

/// Returns the index of the first guess in `ranking` whose player is not absent.
pub async fn first_present(
    bot: &Bot,
    server: ServerId,
    ranking: &[Guess],
) -> Result<Option<usize>, StoreError> {
    let banned = bot.store.banned_users(server).await?;
    let end_of_lookups = Instant::now() + MAX_LOOKUP_TIME;

    for (index, guess) in ranking.iter().enumerate() {
        if let Some(user) = UserId::of(guess.player)
            && !banned.contains(&user)
            && !has_left(bot, server, user, end_of_lookups).await
        {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Whether Discord says before `deadline` that `user` is no longer in the server.
async fn has_left(bot: &Bot, server: ServerId, user: UserId, deadline: Instant) -> bool {
    let lookup = bot
        .rest
        .member_roles(Lane::for_user(Some(server)), server, user);
    match timeout_at(deadline, lookup).await {
        Ok(Err(error)) => error.has_code(UNKNOWN_MEMBER),
        Ok(Ok(_)) | Err(_) => false,
    }
}

/// Takes absent players out of a running contest, until the closest guess is by a player who is
/// still there. Call this just before the contest is closed.
pub async fn remove_absent_leaders(bot: &Bot, game: &Game<Contest>) -> Result<(), SessionError> {
    // The engine shows the ranking only after the end, so a clone is closed.
    let mut closed = game.state.engine.clone();
    let (Some(server), Ok(())) = (game.server, closed.apply(SecretMove::Close)) else {
        return Ok(());
    };
    let ranking = closed.ranking();
    let leader = first_present(bot, server, &ranking).await?;

    let running = RunningGame {
        id: game.id,
        channel: game.channel,
    };
    for guess in &ranking[..leader.unwrap_or(ranking.len())] {
        if let Some(user) = UserId::of(guess.player) {
            let now = bot.clock.now();
            bot.sessions
                .remove_from_staff_game(running, user, now)
                .await?;
        }
    }
    Ok(())
}
