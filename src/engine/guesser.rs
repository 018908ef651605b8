//! Offers a plain binary search, for programs that do not need a whole game.

use super::bounds::{Bounds, RulesError};
use super::clue::{Clue, Direction};
use super::seek::SeekGame;
use super::seek_moves::Conflict;
use super::seek_rules::{SeekRules, SeekStyle};

/// Finds a number by binary search. It guesses the middle of the possible numbers, rounded down.
///
/// Among `n` numbers, it needs at most floor(log2 n) + 1 guesses. Use [`SeekGame`] if you also
/// need a history, undo or an ending.
///
/// ```
/// let mut guesser = hilo::NumberGuesser::new(1, 100)?;
/// assert_eq!(guesser.current_guess(), 50);
///
/// guesser.higher()?;
/// assert_eq!(guesser.current_guess(), 75);
///
/// guesser.reset();
/// guesser.lower()?;
/// assert_eq!(guesser.current_guess(), 25);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NumberGuesser {
    game: SeekGame,
}

impl NumberGuesser {
    /// Creates a guesser for the numbers from `lower` to `upper`, including both.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::Backwards`] if `lower` is above `upper`.
    pub fn new(lower: i64, upper: i64) -> Result<Self, RulesError> {
        let bounds = Bounds::new(lower, upper)?;
        // A `SeekGame` is a game in which the computer guesses. With true answers, that game is a
        // binary search.
        let rules = SeekRules::new(SeekStyle::Truthful, bounds)?;
        Ok(Self {
            game: SeekGame::start_with_best_guess(rules),
        })
    }

    /// Returns the guess that is waiting for an answer.
    pub fn current_guess(&self) -> i64 {
        self.game.guess()
    }

    /// Answers that the number is higher than the current guess, and moves to the next guess.
    ///
    /// # Errors
    ///
    /// Returns a [`Conflict`], and changes nothing, if no higher number is possible.
    pub fn higher(&mut self) -> Result<(), Conflict> {
        self.answer(Direction::Higher)
    }

    /// Answers that the number is lower than the current guess, and moves to the next guess.
    ///
    /// # Errors
    ///
    /// Returns a [`Conflict`], and changes nothing, if no lower number is possible.
    pub fn lower(&mut self) -> Result<(), Conflict> {
        self.answer(Direction::Lower)
    }

    /// Forgets every answer and returns to the first guess.
    pub fn reset(&mut self) {
        self.game = SeekGame::start_with_best_guess(self.game.rules());
    }

    /// Records an answer and makes the next guess. [`SeekGame::answer`] would do the same, but that
    /// method needs a random number generator.
    fn answer(&mut self, direction: Direction) -> Result<(), Conflict> {
        let guess = self.current_guess();
        let possible = self.game.possible_after(Clue { guess, direction })?;
        let next_guess = possible.best_guess().unwrap_or(guess);
        self.game.advance(direction, next_guess);
        Ok(())
    }
}
