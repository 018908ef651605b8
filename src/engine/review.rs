//! What each guess of a finished game was worth.

use super::clue::Direction;
use super::secret::{Guess, SecretGame};

/// One guess, judged by what was known when it was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct GuessReview {
    /// The guess and its answer.
    pub guess: Guess,
    /// How many numbers were possible before it.
    pub before: u128,
    /// How many were possible after it: 1 for the right guess.
    pub after: u128,
    /// If the guess missed and gave up the quickest certain win, one that would have kept it.
    pub better: Option<i64>,
}

impl SecretGame {
    /// Every guess, reviewed. Empty until the game has ended, and for a contest, whose players
    /// share no knowledge.
    ///
    /// ```
    /// # use hilo::{Hidden, Player, SecretGame, SecretRules};
    /// # let (me, hidden) = (Player(1), Hidden { number: 12, lie_at: None });
    /// # let rules = SecretRules::open(SecretRules::DEFAULT_BOUNDS, None, false)?;
    /// let mut game = SecretGame::resume(rules, me, hidden)?;
    /// game.guess(me, 2)?;
    /// game.guess(me, 12)?;
    /// let first = game.review().next().unwrap();
    /// assert_eq!((first.before, first.after, first.better), (20, 18, Some(10)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self) -> impl Iterator<Item = GuessReview> {
        let open = self.end().is_some() && !self.rules().is_contest();
        let guesses = if open { self.history() } else { &[] };
        let mut search = self.rules().possible().search();
        guesses.iter().zip(self.progress(self.starter())).map(move |(&guess, before)| {
            let after = |direction| before.after_miss(guess.number, Some(direction));
            let needed = before.guesses_needed_in(&mut search);
            let slower = guess.clue().is_some()
                && [Direction::Higher, Direction::Lower]
                    .into_iter()
                    .any(|direction| after(direction).guesses_needed_in(&mut search) >= needed);
            GuessReview {
                guess,
                before: before.count(),
                after: guess.direction().map_or(1, |direction| after(direction).count()),
                better: if slower { before.best_guess_in(&mut search) } else { None },
            }
        })
    }
}
