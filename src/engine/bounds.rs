//! The range a game is played on, and what can be wrong with a game's options.

/// An inclusive range of at least one number.
///
/// ```
/// let bounds = hilo::Bounds::new(-5, 5)?;
/// assert_eq!(bounds.count(), 11);
/// assert!(hilo::Bounds::new(5, -5).is_err());
/// # Ok::<(), hilo::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    pub(super) min: i64,
    pub(super) max: i64,
}

/// Why a game cannot be played with the options given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The range holds no number.
    #[error("min ({min}) is above max ({max})")]
    Backwards {
        /// The lower bound given.
        min: i64,
        /// The upper bound given.
        max: i64,
    },
    /// The limit of tries is 0 or too large.
    #[error("limit must be from 1 to {most}")]
    Limit {
        /// The largest limit there is.
        most: u32,
    },
    /// The range is too wide for a game with a lie.
    #[error("a game with a lie takes at most {most} numbers")]
    TooWideForLies {
        /// How many numbers such a range may hold.
        most: u32,
    },
    /// A resumed game's secret or first guess is outside its range.
    #[error("{0} is outside the range")]
    Outside(i64),
}

impl Bounds {
    /// The numbers from `min` to `max`. Fails if `min` is above `max`.
    pub fn new(min: i64, max: i64) -> Result<Self, RulesError> {
        if min > max {
            return Err(RulesError::Backwards { min, max });
        }
        Ok(Self { min, max })
    }

    /// The smallest number.
    pub fn min(self) -> i64 {
        self.min
    }

    /// The largest number.
    pub fn max(self) -> i64 {
        self.max
    }

    /// How many numbers there are. All of `i64` is one more than `u64` holds.
    pub fn count(self) -> u128 {
        u128::from(self.max.abs_diff(self.min)) + 1
    }

    /// Whether `number` is in the range.
    pub fn contains(self, number: i64) -> bool {
        (self.min..=self.max).contains(&number)
    }

    /// This range with either end replaced, for options that a player may leave out.
    pub fn with(self, min: Option<i64>, max: Option<i64>) -> Result<Self, RulesError> {
        Self::new(min.unwrap_or(self.min), max.unwrap_or(self.max))
    }

    /// The numbers that are in both ranges.
    pub(super) fn intersect(self, other: Self) -> Option<Self> {
        Self::new(self.min.max(other.min), self.max.min(other.max)).ok()
    }

    /// The part of the range below `number`.
    pub(super) fn below(self, number: i64) -> Option<Self> {
        Self::new(self.min, self.max.min(number.checked_sub(1)?)).ok()
    }

    /// The part of the range above `number`.
    pub(super) fn above(self, number: i64) -> Option<Self> {
        Self::new(self.min.max(number.checked_add(1)?), self.max).ok()
    }

    /// Keeps the exact search for a lie quick.
    pub(super) fn check_for_lies(self) -> Result<(), RulesError> {
        const MOST: u32 = 1000;
        if self.count() > MOST.into() {
            return Err(RulesError::TooWideForLies { most: MOST });
        }
        Ok(())
    }
}
