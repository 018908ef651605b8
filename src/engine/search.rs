//! Finds the fewest guesses that are certain to be enough when one answer may be a lie.
//!
//! A possible number is *trusted* if it fits every answer so far. It is *doubted* if exactly one
//! answer contradicts it, so that a second such answer would rule it out. In ascending order, the
//! possible numbers always form three *blocks*:
//!
//! ```text
//! doubted ... doubted | trusted ... trusted | doubted ... doubted
//!        left                 trusted                right
//! ```
//!
//! The strategy depends only on the sizes of the three blocks, which are called the [`Shape`].
//!
//! Moving a guess to the right makes the game easier after the answer "higher", and harder after
//! the answer "lower". So a binary search finds the best guess, without trying every guess.

use std::collections::HashMap;

/// The sizes of the three blocks of possible numbers. The *trusted* numbers in the middle fit every
/// answer. The *doubted* numbers on each side are contradicted by exactly one answer.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    /// How many doubted numbers are below the trusted numbers.
    pub left: u32,
    /// How many numbers fit every answer.
    pub trusted: u32,
    /// How many doubted numbers are above the trusted numbers.
    pub right: u32,
}

impl Shape {
    /// Returns how many numbers are possible.
    pub fn count(self) -> u32 {
        self.left + self.trusted + self.right
    }

    /// Returns the shape with left and right swapped.
    fn mirrored(self) -> Self {
        Self {
            left: self.right,
            trusted: self.trusted,
            right: self.left,
        }
    }
}

/// Returns how many guesses a binary search of `count` numbers needs: floor(log2 count) + 1.
pub fn binary_search_guesses(count: u128) -> u32 {
    u128::BITS - count.leading_zeros()
}

/// Returns the size of the largest range in which a binary search always finds the number within
/// `guesses` guesses.
fn binary_search_capacity(guesses: u32) -> u32 {
    (1 << guesses) - 1
}

/// The arguments of [`Search::max_right`], as the key of its cache.
#[derive(PartialEq, Eq, Hash)]
struct CacheKey {
    left: u32,
    trusted: u32,
    guesses: u32,
}

/// A search for the best strategy. It caches its results, so reuse it within one game.
pub struct Search {
    /// How many numbers stay possible at the guess itself, when a trusted number is guessed and the
    /// answer is "higher" or "lower".
    ///
    /// This is 1 if the rules allow a lie about a correct guess. The guessed number then becomes
    /// doubted. Otherwise this is 0.
    kept_after_miss: u32,
    max_right_cache: HashMap<CacheKey, Option<u32>>,
}

impl Search {
    /// Creates a search with an empty cache. `may_deny_correct_guess` says whether the lie may be a
    /// "higher" or "lower" for a guess that is correct.
    pub fn new(may_deny_correct_guess: bool) -> Self {
        Self {
            kept_after_miss: may_deny_correct_guess.into(),
            max_right_cache: HashMap::new(),
        }
    }

    /// Returns the fewest guesses that are certain to find the number.
    pub fn guesses_needed(&mut self, shape: Shape) -> u32 {
        // A game with a lie is never shorter than a binary search, so start counting there.
        let mut guesses = binary_search_guesses(shape.count().into());
        while !self.is_solvable(shape, guesses) {
            guesses += 1;
        }
        guesses
    }

    /// Returns the best next guess, which needs the fewest guesses in the worst case. The result is
    /// a position among the possible numbers, counted from 0. `shape` must hold at least one
    /// number.
    pub fn best_index(&mut self, shape: Shape) -> u32 {
        let later_guesses = self.guesses_needed(shape) - 1;

        // Use a binary search to find a guess after which `later_guesses` more guesses are enough,
        // whether the answer is "lower" or "higher".
        let mut low = 0;
        let mut high = shape.count() - 1;
        loop {
            let index = u32::midpoint(low, high);
            if !self.is_solvable(self.after_lower(shape, index), later_guesses) {
                high = index - 1;
            } else if !self.is_solvable(self.after_higher(shape, index), later_guesses) {
                low = index + 1;
            } else {
                return index;
            }
        }
    }

    /// Returns whether `guesses` guesses are certain to find the number, among the possible numbers
    /// that `shape` describes.
    fn is_solvable(&mut self, shape: Shape, guesses: u32) -> bool {
        self.max_right(shape.left, shape.trusted, guesses)
            .is_some_and(|max_right| shape.right <= max_right)
    }

    /// Returns the shape after the guess at `index` is answered "higher". `index` is a position
    /// among the possible numbers, counted from 0.
    ///
    /// The possible numbers form three blocks: the trusted numbers, which fit every answer, and the
    /// doubted numbers to their left and right, which one answer contradicts.
    fn after_higher(&self, shape: Shape, index: u32) -> Shape {
        if index < shape.left {
            // The guess is in the left block. The guess and all numbers below it are ruled out.
            Shape {
                left: shape.left - index - 1,
                ..shape
            }
        } else if index < shape.left + shape.trusted {
            // The guess is trusted. The left block is ruled out, and the trusted numbers below the
            // guess become the new left block.
            let trusted_below = index - shape.left;
            Shape {
                left: trusted_below + self.kept_after_miss,
                trusted: shape.trusted - trusted_below - 1,
                right: shape.right,
            }
        } else {
            // The guess is in the right block. All trusted numbers become doubted, and the doubted
            // numbers up to the guess are ruled out.
            Shape {
                left: shape.trusted,
                trusted: 0,
                right: shape.count() - index - 1,
            }
        }
    }

    /// Returns the sizes of the blocks of possible numbers after a guess is answered "lower".
    /// `index` is the position of the guess among the possible numbers, counted from 0.
    fn after_lower(&self, shape: Shape, index: u32) -> Shape {
        // "Lower" is the mirror image of "higher".
        let mirrored_index = shape.count() - 1 - index;
        self.after_higher(shape.mirrored(), mirrored_index)
            .mirrored()
    }

    /// Returns the size of the largest right block for which `guesses` guesses are still certain to
    /// find the number. Returns `None` if the other two blocks alone need more guesses.
    ///
    /// The possible numbers form three blocks: the `trusted` numbers, which fit every answer, and
    /// the doubted numbers to their left and right, which one answer contradicts.
    fn max_right(&mut self, left: u32, trusted: u32, guesses: u32) -> Option<u32> {
        // A strategy is a binary tree with one guess in each node. The tree has at most `guesses`
        // levels, which limits the number of nodes. A doubted number needs one node. A trusted
        // number needs one node for the case that no answer is a lie. It needs one more node for
        // each answer on the way to that node, because each of those answers could be the lie.
        let depth = binary_search_guesses(trusted.into());
        // This is the total number of guesses in the binary searches for all trusted numbers.
        let honest_guesses = (trusted + 1) * depth - binary_search_capacity(depth);
        let needed_nodes = left + honest_guesses + trusted * self.kept_after_miss;
        let spare_nodes = binary_search_capacity(guesses).checked_sub(needed_nodes)?;

        // With no trusted number, the lie has been told, and a binary search can use every node.
        if trusted == 0 {
            return Some(spare_nodes);
        }

        let key = CacheKey {
            left,
            trusted,
            guesses,
        };
        if let Some(&cached) = self.max_right_cache.get(&key) {
            return cached;
        }
        let max_right = self.max_right_by_next_guess(left, trusted, guesses - 1);
        self.max_right_cache.insert(key, max_right);
        max_right
    }

    /// Returns the largest size that the right block may have, so that the next guess and
    /// `later_guesses` more guesses are certain to find the number. Returns `None` if no size is
    /// small enough. `left` and `trusted` are the sizes of the other two blocks.
    ///
    /// The next guess is the highest guess for which `later_guesses` are still enough after the
    /// answer "lower". The answer "higher" then decides how large the right block can be.
    fn max_right_by_next_guess(
        &mut self,
        left: u32,
        trusted: u32,
        later_guesses: u32,
    ) -> Option<u32> {
        // After a guess outside the trusted block, one of the answers makes all trusted numbers
        // doubted. The rest of the game is then a binary search. `spare` is how many other numbers
        // that search can include.
        let spare = binary_search_capacity(later_guesses).checked_sub(trusted);

        // First choice: a guess in the right block.
        if let Some(right_below_guess) = self.max_right(left, trusted, later_guesses) {
            let right_above_guess = spare?;
            return Some(right_below_guess + 1 + right_above_guess);
        }

        // Second choice: a guess in the trusted block.
        if let Some(trusted_below) =
            self.highest_solvable_trusted_guess(left, trusted, later_guesses)
        {
            let new_left = trusted_below + self.kept_after_miss;
            let new_trusted = trusted - trusted_below - 1;
            return self.max_right(new_left, new_trusted, later_guesses);
        }

        // Last choice: a guess in the left block, with up to `spare` numbers below the guess.
        let left_without_guess = left.checked_sub(1)?;
        let left_above_guess = left_without_guess.saturating_sub(spare?);
        self.max_right(left_above_guess, trusted, later_guesses)
    }

    /// Finds the highest solvable guess among the `trusted` numbers. A guess is *solvable* if
    /// `later_guesses` more guesses are enough after the answer "lower". Returns the position of
    /// the guess among the trusted numbers, counted from 0, or `None` if no guess is solvable.
    ///
    /// `left` is how many lower numbers are possible only if an answer was a lie.
    fn highest_solvable_trusted_guess(
        &mut self,
        left: u32,
        trusted: u32,
        later_guesses: u32,
    ) -> Option<u32> {
        // Every index below `low` is solvable. No index at or above `high` is solvable.
        let mut low = 0;
        let mut high = trusted;
        while low < high {
            let index = u32::midpoint(low, high);
            let after_lower = Shape {
                left,
                trusted: index,
                right: trusted - index - 1 + self.kept_after_miss,
            };
            if self.is_solvable(after_lower, later_guesses) {
                low = index + 1;
            } else {
                high = index;
            }
        }
        low.checked_sub(1)
    }
}
