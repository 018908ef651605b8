//! The options of a game in which the computer hides a number.

use super::bounds::{Bounds, RulesError};
use super::possible::{Lie, Possible};

/// The rules of a [`SecretGame`](crate::SecretGame).
///
/// ```
/// use hilo::SecretRules;
///
/// let range = SecretRules::DEFAULT_BOUNDS;
/// assert_eq!(SecretRules::open(range, None, false)?.limit(), 5);
/// assert_eq!(SecretRules::open(range, None, true)?.limit(), 7);
/// # Ok::<(), hilo::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SecretRules {
    bounds: Bounds,
    limit: u32,
    mode: Mode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mode {
    Open { lies: bool },
    Contest { hints: bool },
}

impl SecretRules {
    /// The range to play on when the player names none.
    pub const DEFAULT_BOUNDS: Bounds = Bounds { min: 1, max: 20 };

    /// The most tries a player can have.
    pub const MOST_TRIES: u32 = 100;

    /// The daily puzzle: 1 to 100, one lie, 12 tries.
    pub const DAILY: Self = Self {
        bounds: Bounds { min: 1, max: 100 },
        limit: 12,
        mode: Mode::Open { lies: true },
    };

    /// Everyone sees every answer, and the game is lost when all who joined are out of tries.
    ///
    /// `limit` is the tries each player has; by default the fewest that always suffice. With
    /// `lies`, one answer may be false and the range may hold up to 1,000 numbers.
    pub fn open(bounds: Bounds, limit: Option<u32>, lies: bool) -> Result<Self, RulesError> {
        if lies {
            bounds.check_for_lies()?;
        }
        let rules = Self {
            bounds,
            limit: 0,
            mode: Mode::Open { lies },
        };
        rules.limited(limit.unwrap_or_else(|| rules.possible().guesses_needed()))
    }

    /// Each player knows only their own guesses, and whoever started it may not guess. It runs
    /// until a right guess or until it is closed.
    ///
    /// `limit` is 5 by default. Without `hints` a miss is not answered higher or lower.
    pub fn contest(bounds: Bounds, limit: Option<u32>, hints: bool) -> Result<Self, RulesError> {
        Self {
            bounds,
            limit: 0,
            mode: Mode::Contest { hints },
        }
        .limited(limit.unwrap_or(5))
    }

    fn limited(self, limit: u32) -> Result<Self, RulesError> {
        if !(1..=Self::MOST_TRIES).contains(&limit) {
            return Err(RulesError::Limit {
                most: Self::MOST_TRIES,
            });
        }
        Ok(Self { limit, ..self })
    }

    /// The range the secret is in.
    pub fn bounds(self) -> Bounds {
        self.bounds
    }

    /// The tries each player has, the last one included.
    pub fn limit(self) -> u32 {
        self.limit
    }

    /// Whether one answer may be false.
    pub fn lies(self) -> bool {
        self.mode == Mode::Open { lies: true }
    }

    /// Whether a miss is answered higher or lower.
    pub fn hints(self) -> bool {
        self.mode != Mode::Contest { hints: false }
    }

    /// Whether these are a [contest](Self::contest)'s rules.
    pub fn is_contest(self) -> bool {
        matches!(self.mode, Mode::Contest { .. })
    }

    /// The points for a win in so many tries: 1 with the last try, and one more for each spared.
    /// [`SecretGame::accuracy_score`](crate::SecretGame::accuracy_score) leaves less to luck.
    pub fn score(self, tries: u32) -> u32 {
        (self.limit + 1).saturating_sub(tries)
    }

    pub(super) fn possible(self) -> Possible {
        Possible::new(
            self.bounds,
            if self.lies() {
                Lie::AboutMisses
            } else {
                Lie::Never
            },
        )
    }
}
