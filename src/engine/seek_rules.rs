//! The options of a game in which the computer seeks.

use super::bounds::{Bounds, RulesError};
use super::possible::{Lie, Possible};

/// How the computer looks for the player's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeekStyle {
    /// It bisects, and every answer is true.
    Truthful,
    /// The player may give one false Higher or Lower, even about the right number.
    OneLie,
    /// It has three guesses, each drawn at random from what is possible. There is no undo.
    ThreeGuesses,
}

impl SeekStyle {
    /// The range to play on when the player names none.
    pub fn default_bounds(self) -> Bounds {
        Bounds {
            min: 1,
            max: if self == Self::ThreeGuesses { 20 } else { 100 },
        }
    }
}

/// The rules of a [`SeekGame`](crate::SeekGame).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeekRules {
    style: SeekStyle,
    bounds: Bounds,
}

impl SeekRules {
    /// Fails if a lie is allowed on more than 1,000 numbers.
    pub fn new(style: SeekStyle, bounds: Bounds) -> Result<Self, RulesError> {
        if style == SeekStyle::OneLie {
            bounds.check_for_lies()?;
        }
        Ok(Self { style, bounds })
    }

    /// How the computer seeks.
    pub fn style(self) -> SeekStyle {
        self.style
    }

    /// The range the number is in.
    pub fn bounds(self) -> Bounds {
        self.bounds
    }

    /// The most guesses a game can take.
    pub fn most_guesses(self) -> u32 {
        match self.style {
            SeekStyle::ThreeGuesses => 3,
            SeekStyle::Truthful | SeekStyle::OneLie => self.possible().guesses_needed(),
        }
    }

    pub(super) fn possible(self) -> Possible {
        let lie = if self.style == SeekStyle::OneLie {
            Lie::AboutAnyGuess
        } else {
            Lie::Never
        };
        Possible::new(self.bounds, lie)
    }
}
