//! What the games that a server's staff run have in common: prizes, bans, and a board that the bot
//! posts by itself.

pub mod board_job;
pub mod permissions;
pub mod prize_role;

use std::sync::Arc;
use std::time::Duration;

use hilo::Bounds;

use super::common::MIN;
use crate::bot::prelude::*;
use crate::jobs::JobError;

/// In characters.
const LONGEST_PRIZE: u16 = 200;

/// A job waits this long for a release that can read its game. No contest runs for longer.
const UNREADABLE_FOR: Duration = Duration::from_hours(31 * 24);

pub const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "option-required-max"))
    .with(|option, _| option.required(true));
pub const PRIZE: Opt<String> = Opt::text("prize", |lang| fl!(lang, "option-prize"))
    .with(|option, _| option.max_length(LONGEST_PRIZE));
pub const ENTRY_ROLE: Opt<RoleId> = Opt::role("entry-role", |lang| fl!(lang, "option-entry-role"));

pub fn range(options: &Options<'_>) -> Result<Bounds, Failure> {
    Ok(Bounds::new(
        options.get(MIN).unwrap_or(1),
        options.get(MAX).ok_or(Failure::Unknown)?,
    )?)
}

/// The prize that was typed, on one line.
pub fn prize(options: &Options<'_>) -> Option<String> {
    let typed = options.get(PRIZE)?;
    let characters = typed.trim().chars().take(LONGEST_PRIZE.into());
    let line: String = characters
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    (!line.is_empty()).then_some(line)
}

pub fn prize_line(prize: Option<&str>, lang: &Language) -> Option<String> {
    Some(fl!(lang, "prize", prize = escape_but_links(prize?)))
}

pub async fn is_banned(bot: &Bot, caller: &Caller) -> Result<bool, StoreError> {
    let Some(server) = caller.server else {
        return Ok(false);
    };
    bot.store.is_banned(server, caller.player).await
}

/// The game that the caller's channel shares, if it is an `R`.
pub async fn running<R: Rules>(bot: &Bot, caller: &Caller) -> Result<Option<GameId>, SessionError> {
    let holder = bot.sessions.channel_game(caller).await?;
    Ok(holder
        .filter(|game| game.kind == R::KIND)
        .map(|game| game.id))
}

/// For a job: its game, after the move that `decide` gives, if any. `None` if that is gone.
pub async fn load<R: Rules>(
    bot: &Bot,
    id: GameId,
    decide: impl Fn(&Game<R>) -> Option<String>,
) -> Result<Option<Arc<Game<R>>>, JobError> {
    let now = bot.clock.now();
    match bot
        .sessions
        .play_by_timer(id, now, |game| Some(Move::new(decide(game)?, now)))
        .await
    {
        Ok(game) => Ok(Some(game)),
        Err(SessionError::Store(error @ StoreError::Unreadable(_))) => {
            let is_too_old = now > Time::of_snowflake(id.0) + UNREADABLE_FOR;
            if is_too_old {
                Ok(None)
            } else {
                Err(JobError::lasting(error.to_string()))
            }
        }
        Err(SessionError::Store(error)) => Err(error.into()),
        Err(_) => Ok(None),
    }
}
