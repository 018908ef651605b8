//! What each guess of a finished game was worth.

use std::collections::HashMap;

use super::accuracy::Accuracy;
use super::clue::Direction;
use super::possible::Possible;
use super::secret::{Guess, Player, SecretGame};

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
    /// `None` too where the player had too few tries left to be certain.
    pub better: Option<i64>,
    /// How much it was sure to rule out.
    pub accuracy: Accuracy,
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
        let mut search = self.rules().possible().search();
        let mut tries_left = HashMap::new();
        self.judged().map(move |(guess, before, accuracy)| {
            let after = |direction| before.after_miss(guess.number, Some(direction));
            let needed = before.guesses_needed_in(&mut search);
            let tries_left = tries_left
                .entry(guess.player)
                .or_insert(self.rules().limit());
            let slower = guess.clue().is_some()
                && needed <= *tries_left
                && [Direction::Higher, Direction::Lower]
                    .into_iter()
                    .any(|direction| after(direction).guesses_needed_in(&mut search) >= needed);
            *tries_left -= 1;
            GuessReview {
                guess,
                before: before.count(),
                after: guess
                    .direction()
                    .map_or(1, |direction| after(direction).count()),
                better: if slower {
                    before.best_guess_in(&mut search)
                } else {
                    None
                },
                accuracy,
            }
        })
    }

    /// Who made each guess of the [review](Self::review), and its accuracy. It is much quicker.
    pub fn accuracies(&self) -> impl Iterator<Item = (Player, Accuracy)> {
        self.judged()
            .map(|(guess, _, accuracy)| (guess.player, accuracy))
    }

    /// The winner's mean accuracy times the limit of tries, rounded and at least 1. It is 0 if
    /// nobody has won, and for a contest.
    pub fn accuracy_score(&self) -> u32 {
        let winners = self.accuracies().filter(|it| Some(it.0) == self.winner());
        let score = |mean: f64| (mean * f64::from(self.rules().limit())).round().max(1.0) as u32;
        Accuracy::mean(winners.map(|it| it.1)).map_or(0, score)
    }

    /// Each guess, with what was possible before it.
    fn judged(&self) -> impl Iterator<Item = (Guess, Possible, Accuracy)> {
        let open = self.end().is_some() && !self.rules().is_contest();
        let guesses = if open { self.history() } else { &[] };
        guesses
            .iter()
            .zip(self.progress(self.starter()))
            .map(|(&guess, before)| {
                let accuracy = before
                    .accuracy(guess.number)
                    .expect("only what is possible is guessed");
                (guess, before, accuracy)
            })
    }
}
