//! Implements one round of a game for a whole channel. Tries are unlimited, and the first correct
//! guess wins.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::bounds::{Bounds, RulesError};
use super::clue::Direction;
use super::secret_moves::{Player, SecretRefusal, Verdict};

/// A smaller range is not halved, because a half with one number would reveal the secret.
const MIN_NUMBERS_TO_HALVE: u128 = 4;

/// A game in which any number of players guess the computer's number as often as they like.
///
/// The round keeps only each player's closest guess, and no history. So a guess is as fast with
/// thousands of players as with one player.
///
/// ```
/// use hilo::{Bounds, Direction, Player, RoundGame, Verdict};
///
/// let hints = true;
/// let mut round = RoundGame::resume(Bounds::new(1, 100)?, hints, 42)?;
/// assert_eq!(round.guess(Player(1), 60)?, Verdict::Go(Direction::Lower));
/// assert_eq!(round.halve(), Some(Bounds::new(31, 59)?));
/// assert_eq!(round.guess(Player(2), 42)?, Verdict::Hit);
/// assert_eq!(round.winner(), Some((Player(2), 42)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundGame {
    bounds: Bounds,
    hints: bool,
    secret: i64,
    /// The numbers that are still possible, as far as the players know.
    left: Bounds,
    guess_count: u32,
    entries: HashMap<Player, Entry>,
    is_over: bool,
}

/// What a round remembers about one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    tries: u32,
    closest_guess: i64,
    /// How many guesses the round had before `closest_guess`. The earlier guess wins a tie.
    closest_guess_index: u32,
}

impl RoundGame {
    /// The most guesses that a round takes. The round then ends, and the closest guess wins.
    pub const MOST_GUESSES: u32 = 20_000;

    /// Starts a round with a random secret from `bounds`. Every number has the same chance.
    ///
    /// With `hints`, a wrong guess is answered "higher" or "lower", and all players see the answer.
    pub fn start(bounds: Bounds, hints: bool, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::new(bounds, hints, rng.random_range(bounds.numbers()))
    }

    /// Recreates the start of a stored round whose secret is `number`.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::Outside`] if `number` is not in `bounds`.
    pub fn resume(bounds: Bounds, hints: bool, number: i64) -> Result<Self, RulesError> {
        bounds.check_contains(number)?;
        Ok(Self::new(bounds, hints, number))
    }

    fn new(bounds: Bounds, hints: bool, secret: i64) -> Self {
        Self {
            bounds,
            hints,
            secret,
            left: bounds,
            guess_count: 0,
            entries: HashMap::new(),
            is_over: false,
        }
    }

    /// Returns the range that the round started with.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Returns whether a wrong guess is answered "higher" or "lower".
    pub fn hints(&self) -> bool {
        self.hints
    }

    /// Returns the secret number. The caller may store the number, but must not show it until the
    /// round has ended.
    pub fn number(&self) -> i64 {
        self.secret
    }

    /// Returns the range that is still possible after all hints and [halvings](Self::halve).
    pub fn left(&self) -> Bounds {
        self.left
    }

    /// Returns how many guesses were made, including those of players who have withdrawn.
    pub fn guesses(&self) -> u32 {
        self.guess_count
    }

    /// Returns how many players have guessed and have not [withdrawn](Self::withdraw).
    pub fn players(&self) -> usize {
        self.entries.len()
    }

    /// Returns how many guesses `player` has made.
    pub fn tries(&self, player: Player) -> u32 {
        self.entries.get(&player).map_or(0, |entry| entry.tries)
    }

    /// Returns whether the secret was found or the round has reached [`Self::MOST_GUESSES`].
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Returns the player with the closest guess, and that guess. The earlier guess wins a tie.
    ///
    /// Returns `None` until the round has ended.
    pub fn winner(&self) -> Option<(Player, i64)> {
        if !self.is_over {
            return None;
        }
        let (&player, entry) = self.entries.iter().min_by_key(|(_, entry)| {
            let distance = entry.closest_guess.abs_diff(self.secret);
            (distance, entry.closest_guess_index)
        })?;
        Some((player, entry.closest_guess))
    }

    /// Returns the answer that a guess of `number` would get, without making the guess.
    pub fn verdict(&self, number: i64) -> Verdict {
        if number == self.secret {
            Verdict::Hit
        } else if !self.hints {
            Verdict::Miss
        } else if self.secret > number {
            Verdict::Go(Direction::Higher)
        } else {
            Verdict::Go(Direction::Lower)
        }
    }

    /// Returns whether a guess of `number` would end the round, without making the guess.
    ///
    /// # Errors
    ///
    /// Fails if the round has ended, or if `number` is outside the round's [range](Self::bounds).
    pub fn would_end(&self, number: i64) -> Result<bool, SecretRefusal> {
        if self.is_over {
            return Err(SecretRefusal::Over);
        }
        if !self.bounds.contains(number) {
            return Err(SecretRefusal::OutOfRange(self.bounds));
        }
        let is_last_guess = self.guess_count + 1 == Self::MOST_GUESSES;
        Ok(number == self.secret || is_last_guess)
    }

    /// Makes a guess and returns its answer. A guess counts even if earlier answers have ruled out
    /// its number.
    ///
    /// # Errors
    ///
    /// Fails if the round has ended, or if `number` is outside the round's [range](Self::bounds).
    pub fn guess(&mut self, player: Player, number: i64) -> Result<Verdict, SecretRefusal> {
        self.is_over = self.would_end(number)?;
        self.count_guess(player, number);

        let verdict = self.verdict(number);
        let narrowed = match verdict {
            Verdict::Go(Direction::Higher) => self.left.above(number),
            Verdict::Go(Direction::Lower) => self.left.below(number),
            Verdict::Hit | Verdict::Miss => None,
        };
        if let Some(narrowed) = narrowed {
            self.left = narrowed;
        }
        Ok(verdict)
    }

    /// Counts a guess, and remembers the guess if it is the player's closest so far.
    fn count_guess(&mut self, player: Player, number: i64) {
        let entry = self.entries.entry(player).or_insert(Entry {
            tries: 0,
            closest_guess: number,
            closest_guess_index: self.guess_count,
        });
        if number.abs_diff(self.secret) < entry.closest_guess.abs_diff(self.secret) {
            entry.closest_guess = number;
            entry.closest_guess_index = self.guess_count;
        }

        entry.tries += 1;
        self.guess_count += 1;
    }

    /// Helps the players: narrows [`left`](Self::left) to the half that holds the secret, and
    /// returns that half.
    ///
    /// Returns `None`, and changes nothing, if the round has ended or if a half would hold only one
    /// number.
    pub fn halve(&mut self) -> Option<Bounds> {
        if self.is_over || self.left.count() < MIN_NUMBERS_TO_HALVE {
            return None;
        }

        let half_width = self.left.max.abs_diff(self.left.min) / 2;
        let middle = self.left.min + half_width.cast_signed();
        if self.secret > middle {
            self.left.min = middle + 1;
        } else {
            self.left.max = middle;
        }
        Some(self.left)
    }

    /// Removes a player's guesses from a running round, so that those guesses cannot win.
    ///
    /// The "higher" and "lower" answers to those guesses still narrow the range. A finished round
    /// is not changed.
    pub fn withdraw(&mut self, player: Player) {
        if !self.is_over {
            self.entries.remove(&player);
        }
    }
}
