//! Which numbers the answers so far leave.

use super::bounds::Bounds;
use super::clue::{Clue, Direction};
use super::search::{Search, Shape, bisections};

/// Whether one answer may be false, and about what.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Lie {
    Never,
    /// A right guess always wins.
    AboutMisses,
    /// Even the right guess may be denied.
    AboutAnyGuess,
}

/// Neighbouring numbers with the same standing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Run {
    numbers: Bounds,
    /// One answer speaks against these, so they are possible only if it was the lie.
    doubted: bool,
}

/// The numbers that are still possible, worked out from the answers alone.
///
/// In a game with a lie, a number is out once two answers speak against it, so there may be gaps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Possible {
    runs: Vec<Run>,
    lie: Lie,
}

impl Possible {
    pub(super) fn new(numbers: Bounds, lie: Lie) -> Self {
        Self {
            runs: vec![Run {
                numbers,
                doubted: false,
            }],
            lie,
        }
    }

    /// How many numbers are possible.
    pub fn count(&self) -> u128 {
        self.ranges().map(Bounds::count).sum()
    }

    /// Whether `number` is possible.
    pub fn contains(&self, number: i64) -> bool {
        self.ranges().any(|range| range.contains(number))
    }

    /// The possible numbers as ranges, in ascending order. Two ranges may touch.
    pub fn ranges(&self) -> impl Iterator<Item = Bounds> {
        self.runs.iter().map(|run| run.numbers)
    }

    /// From the smallest possible number to the largest.
    pub fn span(&self) -> Option<Bounds> {
        Bounds::new(
            self.runs.first()?.numbers.min,
            self.runs.last()?.numbers.max,
        )
        .ok()
    }

    /// The numbers that are possible if every answer was true. `None` means that one was not.
    pub fn if_truthful(&self) -> Option<Bounds> {
        let mut trusted = self
            .runs
            .iter()
            .filter(|run| !run.doubted)
            .map(|run| run.numbers);
        let first = trusted.next()?;
        Bounds::new(first.min, trusted.next_back().unwrap_or(first).max).ok()
    }

    /// The numbers that are possible only if an answer was false, as ranges that do not touch.
    pub fn if_lied(&self) -> Vec<Bounds> {
        let mut ranges: Vec<Bounds> = Vec::new();
        for Run { numbers, .. } in self.runs.iter().filter(|run| run.doubted) {
            match ranges.last_mut() {
                Some(last) if last.max + 1 == numbers.min => last.max = numbers.max,
                _ => ranges.push(*numbers),
            }
        }
        ranges
    }

    /// The fewest guesses that are certain to find the number, the right one included.
    pub fn guesses_needed(&self) -> u32 {
        self.guesses_needed_in(&mut self.search())
    }

    /// A guess that keeps to [`guesses_needed`](Self::guesses_needed): with no lie to fear, the
    /// middle number, rounded down. With one, another may have a higher [accuracy](Self::accuracy).
    pub fn best_guess(&self) -> Option<i64> {
        self.best_guess_in(&mut self.search())
    }

    /// A new search. Positions of one game can share it, and what it has found.
    pub(super) fn search(&self) -> Search {
        Search::new(self.lie == Lie::AboutAnyGuess)
    }

    pub(super) fn guesses_needed_in(&self, search: &mut Search) -> u32 {
        self.shape().map_or_else(
            || bisections(self.count()),
            |shape| search.guesses_needed(shape),
        )
    }

    pub(super) fn best_guess_in(&self, search: &mut Search) -> Option<i64> {
        self.nth(match self.shape() {
            Some(shape) => search.best_index(shape).into(),
            None => self.count().checked_sub(1)? / 2,
        })
    }

    /// `None` when there is no lie left to fear.
    pub(super) fn shape(&self) -> Option<Shape> {
        if self.lie == Lie::Never {
            return None;
        }
        let mut shape = Shape {
            left: 0,
            sturdy: 0,
            right: 0,
        };
        for run in &self.runs {
            let part = match (run.doubted, shape.sturdy) {
                (false, _) => &mut shape.sturdy,
                (true, 0) => &mut shape.left,
                (true, _) => &mut shape.right,
            };
            *part += u32::try_from(run.numbers.count()).ok()?;
        }
        (shape.sturdy > 0).then_some(shape)
    }

    /// The possible number at `index`, counting up from 0.
    pub(super) fn nth(&self, mut index: u128) -> Option<i64> {
        for range in self.ranges() {
            if index < range.count() {
                return range.min.checked_add_unsigned(index.try_into().ok()?);
            }
            index -= range.count();
        }
        None
    }

    /// How many possible numbers are below `number`, if that is possible itself.
    pub(super) fn index_of(&self, number: i64) -> Option<u128> {
        let below = self
            .ranges()
            .filter_map(|range| range.below(number))
            .map(Bounds::count);
        self.contains(number).then(|| below.sum())
    }

    /// What is left after `guess` missed, with or without a word on the way to go.
    pub(super) fn after_miss(&self, guess: i64, direction: Option<Direction>) -> Self {
        let mut runs = Vec::with_capacity(self.runs.len());
        for &Run { numbers, doubted } in &self.runs {
            let itself = Bounds {
                min: guess,
                max: guess,
            }
            .intersect(numbers);
            let parts = [
                (numbers.below(guess), direction == Some(Direction::Higher)),
                (itself.filter(|_| self.lie == Lie::AboutAnyGuess), true),
                (numbers.above(guess), direction == Some(Direction::Lower)),
            ];
            for (numbers, contradicted) in parts {
                let out = contradicted && (doubted || self.lie == Lie::Never);
                if let Some(numbers) = numbers.filter(|_| !out) {
                    runs.push(Run {
                        numbers,
                        doubted: doubted || contradicted,
                    });
                }
            }
        }
        Self {
            runs,
            lie: self.lie,
        }
    }

    /// What is left after `clue`.
    pub(super) fn after(&self, clue: Clue) -> Self {
        self.after_miss(clue.guess, Some(clue.direction))
    }
}
