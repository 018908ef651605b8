//! Shared code for the games that a server's staff run (`/contest` and `/rounds`): prizes, bans,
//! and a board that the bot posts by itself.

pub mod board_job;
pub mod permissions;
pub mod prize_role;
mod role_rules;

use std::sync::Arc;
use std::time::Duration;

use hilo::Bounds;
use i18n_embed_fl::fl;

use super::common::options::MIN;
use crate::board::markup::escape_except_links;
use crate::bot::{Bot, CommandError};
use crate::clock::Time;
use crate::discord::{CommandOption, Options, RequiredOption};
use crate::i18n::Language;
use crate::ids::{GameId, RoleId};
use crate::jobs::JobError;
use crate::sessions::{Caller, Game, GameState, SessionError};
use crate::store::StoreError;

/// How many characters the description of a prize may have.
const MAX_PRIZE_LENGTH: u16 = 200;

/// If a job cannot read its game, the job waits for a newer release of Hilo that can read the game.
/// It waits this long, counted from the game's start. No contest runs for longer.
const WAIT_FOR_NEWER_RELEASE: Duration = Duration::from_hours(31 * 24);

pub const MAX: RequiredOption<i64> =
    CommandOption::integer("max", |lang| fl!(lang, "option-required-max")).required();

pub const PRIZE: CommandOption<String> =
    CommandOption::string("prize", |lang| fl!(lang, "option-prize"))
        .with(|option, _| option.max_length(MAX_PRIZE_LENGTH));

pub const ENTRY_ROLE: CommandOption<RoleId> =
    CommandOption::role("entry-role", |lang| fl!(lang, "option-entry-role"));

/// The range of numbers that the caller chose. It starts at 1 unless the caller gave a `min`.
pub fn read_range(options: &Options<'_>) -> Result<Bounds, CommandError> {
    let min = options.get(MIN).unwrap_or(1);
    let max = options.require(MAX)?;
    Ok(Bounds::new(min, max)?)
}

/// The prize that the caller typed, trimmed and on one line. Returns `None` if it is missing or
/// empty.
pub fn read_prize(options: &Options<'_>) -> Option<String> {
    let typed = options.get(PRIZE)?;
    let prize: String = typed
        .trim()
        .chars()
        .take(MAX_PRIZE_LENGTH.into())
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    if prize.is_empty() { None } else { Some(prize) }
}

/// The line of a board that names the prize, or `None` if there is no prize.
pub fn prize_line(prize: Option<&str>, lang: &Language) -> Option<String> {
    Some(fl!(lang, "prize", prize = escape_except_links(prize?)))
}

/// Whether the staff have banned the caller from Hilo's games in this server with `/server ban`.
///
/// This is called before the caller's move is made. So a failure of the store is marked with
/// `while_saving`, which tells the caller that their move was not saved.
pub async fn is_banned(bot: &Bot, caller: &Caller) -> Result<bool, StoreError> {
    let Some(server) = caller.server else {
        return Ok(false);
    };
    bot.store
        .is_banned(server, caller.user)
        .await
        .map_err(StoreError::while_saving)
}

/// The id of the shared game that is running in the caller's channel, if that game is of the kind
/// `S`.
pub async fn running_game<S: GameState>(
    bot: &Bot,
    caller: &Caller,
) -> Result<Option<GameId>, SessionError> {
    match bot.sessions.channel_game(caller).await? {
        Some(holder) if holder.kind == S::KIND => Ok(Some(holder.id)),
        _ => Ok(None),
    }
}

/// Loads a game for a background job. Returns `None` if the game no longer exists, and then the job
/// should end.
pub async fn load<S: GameState>(bot: &Bot, id: GameId) -> Result<Option<Arc<Game<S>>>, JobError> {
    // The closure returns no move, so `advance` only loads the game.
    advance(bot, id, |_| None).await
}

/// Makes moves in a game for a background job. Calls `decide` and makes the move that it returns,
/// until `decide` returns `None`. Returns the game after those moves, or `None` if the game no
/// longer exists.
///
/// A game that cannot be read may have been stored by a newer release of Hilo. The job then fails
/// and is tried again later. When such a game is older than [`WAIT_FOR_NEWER_RELEASE`], it is
/// treated as deleted.
pub async fn advance<S: GameState>(
    bot: &Bot,
    id: GameId,
    decide: impl Fn(&Game<S>) -> Option<S::Move>,
) -> Result<Option<Arc<Game<S>>>, JobError> {
    let now = bot.clock.now();
    match bot.sessions.play_automatically(id, now, decide).await {
        Ok(game) => Ok(Some(game)),
        Err(SessionError::Gone) => Ok(None),
        Err(SessionError::Store(error @ StoreError::Unreadable { .. })) => {
            // A game's id is a Discord id (a "snowflake"), which contains its creation time.
            let started = Time::of_snowflake(id.0);
            if now > started + WAIT_FOR_NEWER_RELEASE {
                Ok(None)
            } else {
                Err(JobError::lasting(error.to_string()))
            }
        }
        Err(SessionError::Store(error)) => Err(error.into()),
        Err(error) => Err(JobError::lasting(error.to_string())),
    }
}
