//! The staff's commands for running rounds: `/rounds hint` and `/rounds stop`.

use std::convert::Infallible;

use i18n_embed_fl::fl;

use super::board;
use super::current::play_current_round;
use super::moves::RoundMove;
use super::state::Round;
use crate::bot::{CommandResult, Context, Refusal, Reply};
use crate::discord::Message;
use crate::games::staff::running;
use crate::i18n::Language;
use crate::sessions::Game;

enum HintRefusal {
    NotOpen,
    TooFewNumbersLeft,
}

impl Refusal for HintRefusal {
    fn explain(&self, lang: &Language) -> String {
        match self {
            Self::NotOpen => fl!(lang, "rounds-not-open"),
            Self::TooFewNumbersLeft => fl!(lang, "rounds-no-hint"),
        }
    }
}

/// Removes half of the possible numbers in the current round, and posts the remaining range in the
/// channel.
pub async fn hint(ctx: &Context<'_>) -> CommandResult {
    let decide = |game: &Game<Round>| {
        if !game.state.is_open_at(ctx.caller.sent()) {
            return Err(HintRefusal::NotOpen);
        }
        // The hint is tried on a clone, because `decide` must not change the game.
        if game.state.engine.clone().halve().is_none() {
            return Err(HintRefusal::TooFewNumbersLeft);
        }
        Ok(RoundMove::Hint {
            host: ctx.caller.player(),
        })
    };
    let game = play_current_round(ctx.bot, &ctx.caller, None, decide)
        .await?
        .into_result()?;
    Ok(Reply::public(board::hint(
        &game.state,
        ctx.bot.language_of(&game),
    )))
}

/// Ends the current round without a winner. No other round follows.
pub async fn stop(ctx: &Context<'_>) -> CommandResult {
    if let Some(cleared) = running::clear_unreadable(ctx).await? {
        return Ok(cleared);
    }
    let decide = |_: &Game<Round>| -> Result<RoundMove, Infallible> {
        Ok(RoundMove::Stop {
            host: ctx.caller.player(),
        })
    };
    play_current_round(ctx.bot, &ctx.caller, None, decide).await?;
    Ok(Reply::ephemeral(Message::note(fl!(
        ctx.lang,
        "rounds-stopped"
    ))))
}
