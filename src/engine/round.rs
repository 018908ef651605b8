//! One round of a game that a whole channel plays: no limit on tries, and the first hit wins.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::bounds::{Bounds, RulesError};
use super::clue::Direction;
use super::secret::{Player, SecretRefusal, Verdict};

/// The computer hides a number, and any number of players guess it as often as they like.
///
/// It keeps each player's closest guess and no history, so a guess costs the same among thousands.
///
/// ```
/// use hilo::{Bounds, Direction, Player, RoundGame, Verdict};
///
/// let mut round = RoundGame::resume(Bounds::new(1, 100)?, true, 42)?;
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
    number: i64,
    left: Bounds,
    guesses: u32,
    entries: HashMap<Player, Entry>,
    over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    tries: u32,
    closest: i64,
    /// How many guesses the round had had before that one.
    made_after: u32,
}

impl RoundGame {
    /// With this many guesses a round ends, and the closest wins.
    pub const MOST_GUESSES: u32 = 20_000;

    /// A new round. With `hints`, each miss tells everyone which way to go.
    pub fn start(bounds: Bounds, hints: bool, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::hiding(bounds, hints, rng.random_range(bounds.min..=bounds.max))
    }

    /// A stored round as it started.
    pub fn resume(bounds: Bounds, hints: bool, number: i64) -> Result<Self, RulesError> {
        let round = bounds
            .contains(number)
            .then(|| Self::hiding(bounds, hints, number));
        round.ok_or(RulesError::Outside(number))
    }

    fn hiding(bounds: Bounds, hints: bool, number: i64) -> Self {
        let entries = HashMap::new();
        Self {
            bounds,
            hints,
            number,
            left: bounds,
            guesses: 0,
            entries,
            over: false,
        }
    }

    /// The range that it started with.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether a miss is told which way to go.
    pub fn hints(&self) -> bool {
        self.hints
    }

    /// The secret: for storing, and for showing once the round has ended.
    pub fn number(&self) -> i64 {
        self.number
    }

    /// What everyone knows to be left.
    pub fn left(&self) -> Bounds {
        self.left
    }

    /// How many guesses were made.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// How many have guessed and not withdrawn.
    pub fn players(&self) -> usize {
        self.entries.len()
    }

    /// How often `player` has guessed.
    pub fn tries(&self, player: Player) -> u32 {
        self.entries.get(&player).map_or(0, |entry| entry.tries)
    }

    /// Whether the number was found, or the round has had its most guesses.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Who was closest and with what, the earliest among equals. `None` until the round has ended.
    pub fn winner(&self) -> Option<(Player, i64)> {
        let entries = self.over.then_some(&self.entries)?.iter();
        let best = entries.min_by_key(|(_, it)| (it.closest.abs_diff(self.number), it.made_after));
        best.map(|(&player, entry)| (player, entry.closest))
    }

    /// The answer to a guess, without making it.
    pub fn verdict(&self, number: i64) -> Verdict {
        match number.cmp(&self.number) {
            std::cmp::Ordering::Equal => Verdict::Hit,
            _ if !self.hints => Verdict::Miss,
            std::cmp::Ordering::Less => Verdict::Go(Direction::Higher),
            std::cmp::Ordering::Greater => Verdict::Go(Direction::Lower),
        }
    }

    /// Whether a guess would end the round, or else why it cannot be made.
    pub fn would_end(&self, number: i64) -> Result<bool, SecretRefusal> {
        if self.over {
            Err(SecretRefusal::Over)
        } else if !self.bounds.contains(number) {
            Err(SecretRefusal::OutOfRange(self.bounds))
        } else {
            Ok(number == self.number || self.guesses + 1 == Self::MOST_GUESSES)
        }
    }

    /// Makes a guess and gives its answer. One that is already ruled out counts too.
    pub fn guess(&mut self, player: Player, number: i64) -> Result<Verdict, SecretRefusal> {
        self.over = self.would_end(number)?;
        let fresh = Entry {
            tries: 0,
            closest: number,
            made_after: self.guesses,
        };
        let entry = self.entries.entry(player).or_insert(fresh);
        if number.abs_diff(self.number) < entry.closest.abs_diff(self.number) {
            *entry = Entry {
                tries: entry.tries,
                ..fresh
            };
        }
        entry.tries += 1;
        self.guesses += 1;
        let narrowed = match self.verdict(number) {
            Verdict::Go(Direction::Higher) => self.left.above(number),
            Verdict::Go(Direction::Lower) => self.left.below(number),
            _ => None,
        };
        self.left = narrowed.unwrap_or(self.left);
        Ok(self.verdict(number))
    }

    /// Halves what is left, and gives the half that holds the number. `None` if the round is over,
    /// or if either half would be a single number.
    pub fn halve(&mut self) -> Option<Bounds> {
        if self.over || self.left.count() < 4 {
            return None;
        }
        let middle = self.left.min + (self.left.max.abs_diff(self.left.min) / 2).cast_signed();
        self.left = match self.number > middle {
            true => Bounds {
                min: middle + 1,
                ..self.left
            },
            false => Bounds {
                max: middle,
                ..self.left
            },
        };
        Some(self.left)
    }

    /// Takes a player's guesses out of a running round. What they showed stays known.
    pub fn withdraw(&mut self, player: Player) {
        if !self.over {
            self.entries.remove(&player);
        }
    }
}
