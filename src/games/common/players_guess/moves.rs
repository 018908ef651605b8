//! The moves of every game in which players guess, and their stored text.

use std::fmt::{self, Display};

use hilo::{Player, SecretGame, SecretMove};

use crate::sessions::{IllegalMove, Move, UnknownMove};

#[derive(Debug, Clone, Copy)]
pub enum GuessMove {
    Guess {
        player: Player,
        number: i64,
    },
    /// Ends the game without a winner. `by` is `None` if the game ran out of time.
    Stop {
        by: Option<Player>,
    },
}

impl GuessMove {
    pub fn apply_to(self, engine: &mut SecretGame) -> Result<(), IllegalMove> {
        engine.apply(self.to_engine_move())?;
        Ok(())
    }

    /// Whether this move is legal and leaves the game running.
    pub fn is_routine_in(self, engine: &SecretGame) -> bool {
        engine.check(self.to_engine_move()) == Ok(None)
    }

    fn to_engine_move(self) -> SecretMove {
        match self {
            Self::Guess { player, number } => SecretMove::Guess(player, number),
            Self::Stop { .. } => SecretMove::Stop,
        }
    }
}

impl Display for GuessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess { number, .. } => write!(f, "guess {number}"),
            Self::Stop { .. } => write!(f, "stop"),
        }
    }
}

impl Move for GuessMove {
    fn parse(text: &str, player: Option<Player>) -> Result<Self, UnknownMove> {
        let words: Vec<&str> = text.split(' ').collect();
        match (&words[..], player) {
            (["guess", number], Some(player)) => Ok(Self::Guess {
                player,
                number: number.parse()?,
            }),
            (["stop"], by) => Ok(Self::Stop { by }),
            _ => Err(UnknownMove),
        }
    }

    fn player(&self) -> Option<Player> {
        match *self {
            Self::Guess { player, .. } => Some(player),
            Self::Stop { by } => by,
        }
    }
}

/// Takes away a player's remaining tries. The game may end if no other player has a try left.
pub fn forfeit(engine: &mut SecretGame, player: Player) {
    // `Forfeit` fails only if the game is already over, so the error can be ignored.
    let _ = engine.apply(SecretMove::Forfeit(player));
}

/// Ends the game without a winner.
pub fn cancel(engine: &mut SecretGame) {
    // `Stop` fails only if the game is already over, so the error can be ignored.
    let _ = engine.apply(SecretMove::Stop);
}

#[cfg(test)]
mod tests {
    use super::GuessMove;
    use crate::tests::round_trip::{assert_moves_with_player, assert_moves_without_player};

    #[test]
    fn stored_moves_are_read_and_written_back_unchanged() {
        assert_moves_with_player::<GuessMove>(&["guess -7", "stop"]);
        assert_moves_without_player::<GuessMove>(&["stop"]);
    }
}
