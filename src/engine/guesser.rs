//! Bisection with nothing around it.

use super::bounds::{Bounds, RulesError};
use super::clue::{Clue, Direction};
use super::seek::{Conflict, SeekGame};
use super::seek_rules::{SeekRules, SeekStyle};

/// Finds a number by guessing the middle of what is left, rounded down.
///
/// Of `n` numbers it finds any within floor(log2 n) + 1 guesses. [`SeekGame`] adds history, undo
/// and an ending.
///
/// ```
/// let mut guesser = hilo::NumberGuesser::new(1, 100)?;
/// assert_eq!(guesser.current_guess(), 50);
/// guesser.higher()?;
/// assert_eq!(guesser.current_guess(), 75);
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
    /// A guesser for `lower..=upper`. Fails if `lower` is above `upper`.
    pub fn new(lower: i64, upper: i64) -> Result<Self, RulesError> {
        let rules = SeekRules::new(SeekStyle::Truthful, Bounds::new(lower, upper)?)?;
        Ok(Self {
            game: SeekGame::with_best_guess(rules),
        })
    }

    /// The number it asks about.
    pub fn current_guess(&self) -> i64 {
        self.game.guess()
    }

    /// The number is higher than the current guess. If none can be, nothing changes.
    pub fn higher(&mut self) -> Result<(), Conflict> {
        self.go(Direction::Higher)
    }

    /// The number is lower than the current guess. If none can be, nothing changes.
    pub fn lower(&mut self) -> Result<(), Conflict> {
        self.go(Direction::Lower)
    }

    /// Forgets every answer.
    pub fn reset(&mut self) {
        self.game = SeekGame::with_best_guess(self.game.rules());
    }

    fn go(&mut self, direction: Direction) -> Result<(), Conflict> {
        let clue = Clue {
            guess: self.current_guess(),
            direction,
        };
        let next = self.game.left_by(clue)?.best_guess().unwrap_or(clue.guess);
        self.game.advance(clue, next);
        Ok(())
    }
}
