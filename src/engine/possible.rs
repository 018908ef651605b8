//! Tracks which numbers are still possible after the answers so far. Some games allow one false
//! answer, the *lie*.

use super::bounds::Bounds;
use super::clue::{Clue, Direction};
use super::search::{Search, Shape, binary_search_guesses};

/// Whether one answer in a game may be a lie, and which guesses the lie may be about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LieRule {
    /// Every answer is true.
    Never,
    /// One wrong guess may get the wrong direction. A correct guess always wins.
    AboutMisses,
    /// One guess may get a false answer, even if the guess is correct.
    AboutAnyGuess,
}

/// Consecutive possible numbers that are either all trusted (they fit every answer) or all doubted
/// (one answer contradicts them).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Segment {
    numbers: Bounds,
    /// Whether one answer contradicts these numbers. They are then possible only if that answer
    /// was the lie.
    doubted: bool,
}

/// The numbers that are still possible, judged only by the answers that were given.
///
/// In a game with a lie, a number is ruled out once two answers contradict it. The possible numbers
/// may then have gaps.
///
/// [`SecretGame::possible`](crate::SecretGame::possible) and
/// [`SeekGame::possible`](crate::SeekGame::possible) return this type.
///
/// ```
/// use hilo::{Bounds, Hidden, Player, SecretGame, SecretRules};
///
/// let me = Player(1);
/// let rules = SecretRules::open(Bounds::new(1, 20)?, None, true)?;
/// let mut game = SecretGame::resume(rules, me, Hidden { number: 15, lie_at: None })?;
/// game.guess(me, 10)?; // The answer is "higher", but the player knows that it may be a lie.
///
/// let possible = game.possible(me);
/// assert_eq!(possible.count(), 19);
/// assert_eq!(possible.if_truthful(), Some(Bounds::new(11, 20)?));
/// assert_eq!(possible.if_lied(), [Bounds::new(1, 9)?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Possible {
    /// The possible numbers, in ascending order.
    segments: Vec<Segment>,
    lie_rule: LieRule,
}

impl Possible {
    /// Returns the position at the start of a game, in which all of `numbers` are possible.
    pub(super) fn new(numbers: Bounds, lie_rule: LieRule) -> Self {
        let all = Segment {
            numbers,
            doubted: false,
        };
        Self {
            segments: vec![all],
            lie_rule,
        }
    }

    /// Returns how many numbers are possible.
    pub fn count(&self) -> u128 {
        self.ranges().map(Bounds::count).sum()
    }

    /// Returns whether `number` is possible.
    pub fn contains(&self, number: i64) -> bool {
        self.ranges().any(|range| range.contains(number))
    }

    /// Returns the possible numbers as ranges, in ascending order. Two ranges may be adjacent.
    pub fn ranges(&self) -> impl Iterator<Item = Bounds> {
        self.segments.iter().map(|segment| segment.numbers)
    }

    /// Returns the range from the smallest to the largest possible number, including any gaps.
    /// Returns `None` if no number is possible.
    pub fn span(&self) -> Option<Bounds> {
        let min = self.segments.first()?.numbers.min;
        let max = self.segments.last()?.numbers.max;
        Some(Bounds { min, max })
    }

    /// Returns the numbers that are possible if every answer was true. Returns `None` if the
    /// answers prove that one of them was a lie.
    pub fn if_truthful(&self) -> Option<Bounds> {
        let first = self.segments.iter().find(|segment| !segment.doubted)?;
        let last = self.segments.iter().rfind(|segment| !segment.doubted)?;
        Some(Bounds {
            min: first.numbers.min,
            max: last.numbers.max,
        })
    }

    /// Returns the numbers that are possible only if an answer was a lie.
    ///
    /// The ranges are in ascending order, and adjacent ranges are merged.
    pub fn if_lied(&self) -> Vec<Bounds> {
        let mut ranges: Vec<Bounds> = Vec::new();
        for segment in self.segments.iter().filter(|segment| segment.doubted) {
            let numbers = segment.numbers;
            match ranges.last_mut() {
                Some(previous) if previous.max + 1 == numbers.min => previous.max = numbers.max,
                _ => ranges.push(numbers),
            }
        }
        ranges
    }

    /// Returns the fewest guesses that are certain to find the number, including the correct guess.
    pub fn guesses_needed(&self) -> u32 {
        self.guesses_needed_with(&mut self.new_search())
    }

    /// Returns the best next guess. After this guess, perfect play finds the number within a total
    /// of [`guesses_needed`](Self::guesses_needed) guesses. Returns `None` if no number is
    /// possible.
    ///
    /// If all of the next answers must be true, the guess is the middle number, rounded down. If an
    /// answer may still be a lie, another guess can have a higher [accuracy](Self::accuracy).
    pub fn best_guess(&self) -> Option<i64> {
        self.best_guess_with(&mut self.new_search())
    }

    /// Creates the search that finds the best guesses when an answer may be a lie. The search
    /// caches its results, so it can be reused for all positions of one game.
    pub(super) fn new_search(&self) -> Search {
        Search::new(self.lie_rule == LieRule::AboutAnyGuess)
    }

    /// Returns the fewest guesses that are certain to find the number, including the correct guess.
    /// Reuses the results that `search` has cached.
    pub(super) fn guesses_needed_with(&self, search: &mut Search) -> u32 {
        match self.shape() {
            Some(shape) => search.guesses_needed(shape),
            None => binary_search_guesses(self.count()),
        }
    }

    /// Returns the best next guess, which needs the fewest guesses in the worst case. Returns
    /// `None` if no number is possible. Reuses the results that `search` has cached.
    pub(super) fn best_guess_with(&self, search: &mut Search) -> Option<i64> {
        let index = match self.shape() {
            Some(shape) => search.best_index(shape).into(),
            None => self.count().checked_sub(1)? / 2,
        };
        self.nth(index)
    }

    /// Counts the trusted numbers, and the doubted numbers below and above them. A *trusted* number
    /// fits every answer. A *doubted* number is contradicted by one answer.
    ///
    /// Returns `None` if no later answer can be a lie. Either the rules allow no lie, or no number
    /// is trusted, which proves that an earlier answer was the lie.
    pub(super) fn shape(&self) -> Option<Shape> {
        if self.lie_rule == LieRule::Never {
            return None;
        }

        let mut shape = Shape {
            left: 0,
            trusted: 0,
            right: 0,
        };
        for segment in &self.segments {
            // The count always fits, because a game with a lie has a small range.
            let count = u32::try_from(segment.numbers.count()).ok()?;
            if !segment.doubted {
                shape.trusted += count;
            } else if shape.trusted == 0 {
                shape.left += count;
            } else {
                shape.right += count;
            }
        }
        if shape.trusted > 0 { Some(shape) } else { None }
    }

    /// Returns the possible number at `index`. The smallest possible number has the index 0.
    pub(super) fn nth(&self, mut index: u128) -> Option<i64> {
        for range in self.ranges() {
            if index < range.count() {
                let offset = u64::try_from(index).ok()?;
                return range.min.checked_add_unsigned(offset);
            }
            index -= range.count();
        }
        None
    }

    /// Returns the position of `number` among the possible numbers, or `None` if `number` is ruled
    /// out. The smallest possible number has the position 0.
    pub(super) fn index_of(&self, number: i64) -> Option<u128> {
        if !self.contains(number) {
            return None;
        }
        let ranges_below = self.ranges().filter_map(|range| range.below(number));
        Some(ranges_below.map(Bounds::count).sum())
    }

    /// Returns the numbers that are possible after `clue`.
    pub(super) fn after_clue(&self, clue: Clue) -> Self {
        self.after_miss(clue.guess, Some(clue.direction))
    }

    /// Returns the numbers that are possible after the answer that `guess` is wrong. `direction` is
    /// the hint "higher" or "lower", or `None` in a game without hints.
    pub(super) fn after_miss(&self, guess: i64, direction: Option<Direction>) -> Self {
        let mut after = Self {
            segments: Vec::with_capacity(self.segments.len()),
            lie_rule: self.lie_rule,
        };

        // Split each segment into the part below the guess, the guess, and the part above it.
        // `doubted` means that an earlier answer contradicts the segment's numbers.
        for segment in &self.segments {
            let doubted = segment.doubted;

            if let Some(numbers) = segment.numbers.below(guess) {
                let contradicted = direction == Some(Direction::Higher);
                after.push_if_possible(Segment { numbers, doubted }, contradicted);
            }

            // The guess itself can stay possible only if the rules allow a lie about a correct
            // guess.
            if self.lie_rule == LieRule::AboutAnyGuess && segment.numbers.contains(guess) {
                let numbers = Bounds {
                    min: guess,
                    max: guess,
                };
                let contradicted = true;
                after.push_if_possible(Segment { numbers, doubted }, contradicted);
            }

            if let Some(numbers) = segment.numbers.above(guess) {
                let contradicted = direction == Some(Direction::Lower);
                after.push_if_possible(Segment { numbers, doubted }, contradicted);
            }
        }
        after
    }

    /// Appends a segment (a range of numbers), unless the newest answer rules the segment out.
    ///
    /// A segment that the answer contradicts stays possible only if that answer can be the lie.
    /// The segment is then marked as doubted, so that a second contradiction rules it out.
    fn push_if_possible(&mut self, segment: Segment, contradicted: bool) {
        if !contradicted {
            self.segments.push(segment);
        } else if self.lie_rule != LieRule::Never && !segment.doubted {
            self.segments.push(Segment {
                doubted: true,
                ..segment
            });
        }
    }
}
