//! Decides the moves of a running duel: asking, resigning and claiming the win.

use std::time::Duration;

use hilo::{Player, Seat};

use super::moves::DuelMove;
use super::refusal::DuelRefusal;
use super::seats::Duelist;
use super::state::{Duel, Stage};
use crate::bot::Context;
use crate::discord::BoardId;
use crate::sessions::Game;

/// A player can claim the win after waiting this long for the opponent's move.
const CLAIM_AFTER: Duration = Duration::from_mins(5);

/// A duel as one of its players sees it.
pub struct Side {
    pub seat: Seat,
    pub opponent: Duelist,
}

/// The seat and the opponent of `player`. Fails if the duel has not been accepted, or if `player`
/// is not in the duel.
pub fn side_of(duel: &Duel, player: Player) -> Result<Side, DuelRefusal> {
    let Stage::Accepted(seats) = duel.stage else {
        return Err(DuelRefusal::OutdatedButton);
    };
    let seat = seats.seat_of(player).ok_or(DuelRefusal::NotInDuel(seats))?;
    Ok(Side {
        seat,
        opponent: seats.at(seat.other()),
    })
}

/// The caller's seat and opponent. Fails if the duel is not running, or if the caller is not in it.
fn running_side(ctx: &Context<'_>, game: &Game<Duel>) -> Result<Side, DuelRefusal> {
    if game.is_over() {
        return Err(DuelRefusal::Over);
    }
    side_of(&game.state, ctx.caller.player())
}

/// The move for a click on a number button, which asks whether the caller's hidden number is higher
/// than `number`. Against the bot, the move also includes the bot's next question.
pub fn decide_ask(
    ctx: &Context<'_>,
    game: &Game<Duel>,
    clicked: BoardId,
    number: i64,
) -> Result<DuelMove, DuelRefusal> {
    let side = running_side(ctx, game)?;
    if game.state.engine.mover() != Some(side.seat) {
        return Err(DuelRefusal::NotYourTurn {
            mover: side.opponent,
        });
    }
    // Refuse a click on an old version of the board. The bot moves at once, so after a double click
    // it is already the player's turn again when the second click arrives. That click must not make
    // a move on a board that the player has not seen.
    if clicked.version != game.version {
        return Err(DuelRefusal::OutdatedButton);
    }

    let mut after_ask = game.state.engine.clone();
    after_ask
        .ask(number)
        .map_err(|_| DuelRefusal::OutdatedButton)?;
    let bot_number = match side.opponent {
        Duelist::Bot => after_ask.best_choice(&mut *ctx.bot.rng()),
        Duelist::Human(_) => None,
    };
    Ok(DuelMove::Ask {
        player: ctx.caller.player(),
        number,
        bot_number,
    })
}

/// The move for a click on Resign. A player may resign on either player's turn.
pub fn decide_resign(ctx: &Context<'_>, game: &Game<Duel>) -> Result<DuelMove, DuelRefusal> {
    // This only checks that the duel is running and that the caller plays in it.
    running_side(ctx, game)?;
    Ok(DuelMove::Resign {
        player: ctx.caller.player(),
    })
}

/// The move for a click on Claim. The caller wins if they have waited at least `CLAIM_AFTER` for
/// the opponent's move.
pub fn decide_claim(ctx: &Context<'_>, game: &Game<Duel>) -> Result<DuelMove, DuelRefusal> {
    let side = running_side(ctx, game)?;
    if game.state.engine.mover() == Some(side.seat) {
        return Err(DuelRefusal::ClaimOnOwnTurn);
    }
    let allowed_from = game.last_move + CLAIM_AFTER;
    if ctx.caller.sent() < allowed_from {
        return Err(DuelRefusal::ClaimTooSoon {
            mover: side.opponent,
            allowed_from,
        });
    }
    Ok(DuelMove::Claim {
        player: ctx.caller.player(),
    })
}
