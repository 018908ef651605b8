//! The shared parts of the games in which players guess a number that the bot hides.

mod action;
pub mod board;
mod moves;
mod refusal;
mod review;
pub mod stored;

use hilo::{NumberError, SecretGame, SecretMove, SecretRefusal, parse_number};

pub use self::action::{GuessAction, ModalPrompt, guess_modal};
pub use self::moves::{GuessMove, cancel, forfeit};
pub use self::refusal::GuessRefusal;
pub use self::review::draw_review;
use crate::bot::Context;
use crate::sessions::{Caller, Game, GameState};

/// A guess as the player entered it. Text from a modal may not be a number.
pub type Entered = Result<i64, NumberError>;

/// Reads the guess that the caller typed into the modal.
pub fn entered_in_modal(ctx: &Context<'_>) -> Entered {
    parse_number(ctx.interaction.modal_text())
}

/// Checks the caller's guess against the rules, and returns the move that it makes. `secret` is the
/// engine's part of `game`.
///
/// It does not matter which version of the board the guess came from. A guess counts as long as its
/// number is still possible.
pub fn decide_guess<S: GameState>(
    game: &Game<S>,
    secret: &SecretGame,
    caller: &Caller,
    entered: Entered,
) -> Result<GuessMove, GuessRefusal> {
    if game.is_over() {
        return Err(GuessRefusal::game_over(secret));
    }
    let number = entered.map_err(GuessRefusal::NotANumber)?;

    let player = caller.player();
    match secret.check(SecretMove::Guess(player, number)) {
        Ok(_) if game.was_left_by(caller.user) => Err(GuessRefusal::LeftTheGame),
        Ok(_) => Ok(GuessMove::Guess { player, number }),
        Err(SecretRefusal::NoTriesLeft) => Err(GuessRefusal::NoTriesLeft),
        Err(SecretRefusal::RuledOut(number)) => Err(GuessRefusal::RuledOut {
            number,
            possible: secret.possible(player),
        }),
        Err(other) => Err(GuessRefusal::AgainstTheRules(other)),
    }
}
