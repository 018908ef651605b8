//! Defines and validates the options of a game in which the computer guesses.

use super::bounds::{Bounds, RulesError};
use super::possible::{LieRule, Possible};

/// The way in which the computer looks for the player's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeekStyle {
    /// The computer does a binary search, and every answer must be true.
    Truthful,
    /// The player may give one false "higher" or "lower", even when the guess is correct.
    OneLie,
    /// The computer has three guesses, and picks each at random from the possible numbers. The
    /// player cannot undo an answer.
    ThreeGuesses,
}

impl SeekStyle {
    /// Returns the range for a player who chooses no range: 1 to 20 for
    /// [`ThreeGuesses`](Self::ThreeGuesses), and 1 to 100 for the other styles.
    pub fn default_bounds(self) -> Bounds {
        let max = match self {
            Self::ThreeGuesses => 20,
            Self::Truthful | Self::OneLie => 100,
        };
        Bounds { min: 1, max }
    }
}

/// The rules of a [`SeekGame`](crate::SeekGame).
///
/// ```
/// use hilo::{Bounds, SeekRules, SeekStyle};
///
/// let range = Bounds::new(1, 100)?;
/// assert_eq!(SeekRules::new(SeekStyle::Truthful, range)?.most_guesses(), 7);
/// assert_eq!(SeekRules::new(SeekStyle::OneLie, range)?.most_guesses(), 10);
/// # Ok::<(), hilo::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeekRules {
    style: SeekStyle,
    bounds: Bounds,
}

impl SeekRules {
    /// Creates the rules for finding a number in `bounds`.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::TooWideForLies`] if the style is [`SeekStyle::OneLie`] and the range
    /// has more than 1,000 numbers.
    pub fn new(style: SeekStyle, bounds: Bounds) -> Result<Self, RulesError> {
        if style == SeekStyle::OneLie {
            bounds.check_size_for_lie()?;
        }
        Ok(Self { style, bounds })
    }

    /// Returns the way in which the computer looks for the number.
    pub fn style(self) -> SeekStyle {
        self.style
    }

    /// Returns the range that holds the player's number.
    pub fn bounds(self) -> Bounds {
        self.bounds
    }

    /// Returns the most guesses that a game can take, including the correct guess.
    pub fn most_guesses(self) -> u32 {
        match self.style {
            SeekStyle::ThreeGuesses => 3,
            SeekStyle::Truthful | SeekStyle::OneLie => self.possible_at_start().guesses_needed(),
        }
    }

    /// Returns the numbers that are possible before the first guess, which is the whole range. The
    /// result also records whether the player may lie.
    pub(super) fn possible_at_start(self) -> Possible {
        let lie_rule = match self.style {
            SeekStyle::OneLie => LieRule::AboutAnyGuess,
            SeekStyle::Truthful | SeekStyle::ThreeGuesses => LieRule::Never,
        };
        Possible::new(self.bounds, lie_rule)
    }
}
