//! Defines the answer to a wrong guess: "higher" or "lower".

/// The side of a guess on which the hidden number is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// The hidden number is higher than the guess.
    Higher,
    /// The hidden number is lower than the guess.
    Lower,
}

impl Direction {
    /// Returns the other direction.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Higher => Self::Lower,
            Self::Lower => Self::Higher,
        }
    }
}

/// The statement that the hidden number is higher, or lower, than a guess.
///
/// In a game with a lie, one clue may be false.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    /// The guess that was answered.
    pub guess: i64,
    /// The answer that was given.
    pub direction: Direction,
}

impl Clue {
    /// Returns whether the clue would be true if the hidden number were `number`.
    pub fn holds_for(self, number: i64) -> bool {
        match self.direction {
            Direction::Higher => number > self.guess,
            Direction::Lower => number < self.guess,
        }
    }
}
