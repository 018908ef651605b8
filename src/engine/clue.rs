//! What one side tells the other about a guess.

/// Where the number is, seen from a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// The number is higher than the guess.
    Higher,
    /// The number is lower than the guess.
    Lower,
}

impl Direction {
    /// The other direction.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Higher => Self::Lower,
            Self::Lower => Self::Higher,
        }
    }
}

/// "The number is higher (or lower) than `guess`."
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    /// The guess that was answered.
    pub guess: i64,
    /// The answer.
    pub direction: Direction,
}

impl Clue {
    /// Whether the clue is true of `number`.
    pub fn holds_for(self, number: i64) -> bool {
        match self.direction {
            Direction::Higher => number > self.guess,
            Direction::Lower => number < self.guess,
        }
    }
}
