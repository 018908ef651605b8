//! Implements the games in which the computer finds the player's number.

use rand::{Rng, RngExt};

use super::bounds::RulesError;
use super::clue::{Clue, Direction};
use super::possible::Possible;
use super::seek_moves::{Answer, Conflict, SeekEnd, SeekMove, SeekRefusal};
use super::seek_rules::{SeekRules, SeekStyle};

/// A game in which the player thinks of a number, the computer guesses, and the player answers.
///
/// ```
/// use hilo::{Answer, Bounds, SeekEnd, SeekGame, SeekRules, SeekStyle};
/// # use rand::SeedableRng;
/// # let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
///
/// let rules = SeekRules::new(SeekStyle::Truthful, Bounds::new(1, 100)?)?;
/// let mut game = SeekGame::start(rules, &mut rng);
/// assert_eq!(game.guess(), 50);
///
/// game.answer(Answer::Lower, &mut rng)?;
/// game.answer(Answer::Undo, &mut rng)?;
/// game.answer(Answer::Higher, &mut rng)?;
/// assert_eq!(game.guess(), 75);
///
/// game.answer(Answer::Correct, &mut rng)?;
/// assert_eq!(game.end(), Some(SeekEnd::Found));
/// assert_eq!(game.tries(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeekGame {
    rules: SeekRules,
    history: Vec<Clue>,
    guess: i64,
    end: Option<SeekEnd>,
}

/// The guesses that may follow an answer.
enum NextGuess {
    AnyOf(Possible),
    Exactly(i64),
}

impl SeekGame {
    /// Starts a game and makes the first guess. Only [`SeekStyle::ThreeGuesses`] uses `rng`.
    pub fn start(rules: SeekRules, rng: &mut (impl Rng + ?Sized)) -> Self {
        let first_guess = choose_guess(rules.style(), &rules.possible_at_start(), rng);
        Self::new(rules, first_guess)
    }

    /// Recreates the start of a stored game. [Apply](Self::apply) the stored moves afterwards.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::Outside`] if `first_guess` is not in the range.
    pub fn resume(rules: SeekRules, first_guess: i64) -> Result<Self, RulesError> {
        rules.bounds().check_contains(first_guess)?;
        Ok(Self::new(rules, first_guess))
    }

    /// Starts a game with the best first guess. This function needs no random number generator.
    pub(super) fn start_with_best_guess(rules: SeekRules) -> Self {
        let best_guess = rules.possible_at_start().best_guess();
        Self::new(rules, best_guess.unwrap_or(rules.bounds().min))
    }

    fn new(rules: SeekRules, first_guess: i64) -> Self {
        Self {
            rules,
            history: Vec::new(),
            guess: first_guess,
            end: None,
        }
    }

    /// Returns the rules of the game.
    pub fn rules(&self) -> SeekRules {
        self.rules
    }

    /// Returns the guess that is waiting for an answer, or the last guess of a finished game.
    pub fn guess(&self) -> i64 {
        self.guess
    }

    /// Returns how many guesses were made. The current guess counts, and undone guesses do not.
    pub fn tries(&self) -> u32 {
        self.history.len() as u32 + 1
    }

    /// Returns the "higher" and "lower" answers that were not undone, oldest first.
    pub fn history(&self) -> &[Clue] {
        &self.history
    }

    /// Returns the numbers that are possible after the answers so far.
    pub fn possible(&self) -> Possible {
        let mut possible = self.rules.possible_at_start();
        for &clue in &self.history {
            possible = possible.after_clue(clue);
        }
        possible
    }

    /// Returns how the game ended, or `None` while the game is running.
    pub fn end(&self) -> Option<SeekEnd> {
        self.end
    }

    /// Returns the player's false answer. Returns `None` if the player did not lie, or if the
    /// number has not been found.
    pub fn lie(&self) -> Option<Clue> {
        if self.end != Some(SeekEnd::Found) {
            return None;
        }
        let number = self.guess;
        self.history
            .iter()
            .copied()
            .find(|clue| !clue.holds_for(number))
    }

    /// Returns the answers to offer to the player now. A finished game has none.
    ///
    /// An offered answer is still refused, with a [`Conflict`], if it would leave no possible
    /// number.
    pub fn answers(&self) -> &'static [Answer] {
        use Answer::{Correct, Higher, Lower, Quit, Undo, Wrong};

        let is_three_guesses = self.rules.style() == SeekStyle::ThreeGuesses;
        if self.end.is_some() {
            &[]
        } else if is_three_guesses && self.tries() == self.rules.most_guesses() {
            &[Correct, Wrong, Quit]
        } else if is_three_guesses || self.history.is_empty() {
            &[Higher, Lower, Correct, Quit]
        } else {
            &[Higher, Lower, Correct, Undo, Quit]
        }
    }

    /// Takes the player's answer to the current guess. The computer then makes its next guess,
    /// unless the answer ends the game. To store the move first, use [`decide`](Self::decide) and
    /// [`apply`](Self::apply) instead.
    ///
    /// # Errors
    ///
    /// Returns a [`SeekRefusal`], and changes nothing, if the answer is not among
    /// [`answers`](Self::answers) or would leave no possible number.
    pub fn answer(
        &mut self,
        answer: Answer,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<(), SeekRefusal> {
        let turn = self.decide(answer, rng)?;
        self.apply(turn)
    }

    /// Returns the move that `answer` leads to, without making the move.
    ///
    /// Use this to store a move before you [apply](Self::apply) it.
    ///
    /// # Errors
    ///
    /// Returns a [`SeekRefusal`] if the answer is not among [`answers`](Self::answers) or would
    /// leave no possible number.
    pub fn decide(
        &self,
        answer: Answer,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<SeekMove, SeekRefusal> {
        let next = match self.check_answer(answer)? {
            NextGuess::AnyOf(possible) => choose_guess(self.rules.style(), &possible, rng),
            NextGuess::Exactly(guess) => guess,
        };
        Ok(SeekMove {
            guess: self.guess,
            answer,
            next,
        })
    }

    /// Makes a move that [`decide`](Self::decide) returned for the current state.
    ///
    /// # Errors
    ///
    /// Returns a [`SeekRefusal`], and changes nothing, if the move does not fit the current state.
    pub fn apply(&mut self, turn: SeekMove) -> Result<(), SeekRefusal> {
        let next_is_allowed = match self.check_answer(turn.answer)? {
            NextGuess::AnyOf(possible) => possible.contains(turn.next),
            NextGuess::Exactly(expected) => turn.next == expected,
        };
        if turn.guess != self.guess || !next_is_allowed {
            return Err(SeekRefusal::NotNow);
        }

        match turn.answer {
            Answer::Higher => self.advance(Direction::Higher, turn.next),
            Answer::Lower => self.advance(Direction::Lower, turn.next),
            Answer::Correct => self.end = Some(SeekEnd::Found),
            Answer::Wrong => self.end = Some(SeekEnd::Missed),
            Answer::Quit => self.end = Some(SeekEnd::Quit),
            Answer::Undo => {
                self.history.pop();
                self.guess = turn.next;
            }
        }
        Ok(())
    }

    /// Checks that the player may give `answer` now, and returns the guesses that may follow.
    fn check_answer(&self, answer: Answer) -> Result<NextGuess, SeekRefusal> {
        if !self.answers().contains(&answer) {
            return Err(SeekRefusal::NotNow);
        }
        let guess = self.guess;

        if let Some(direction) = answer.direction() {
            let possible = self.possible_after(Clue { guess, direction })?;
            return Ok(NextGuess::AnyOf(possible));
        }
        if answer == Answer::Undo
            && let Some(undone) = self.history.last()
        {
            return Ok(NextGuess::Exactly(undone.guess));
        }
        if answer == Answer::Wrong && self.possible().count() == 1 {
            return Err(Conflict::OnlyOneLeft(guess).into());
        }

        // The answer ends the game, so the guess stays.
        Ok(NextGuess::Exactly(guess))
    }

    /// Returns the numbers that would be possible after `clue`. Fails if there would be none.
    pub(super) fn possible_after(&self, clue: Clue) -> Result<Possible, Conflict> {
        let possible = self.possible().after_clue(clue);
        if possible.count() == 0 {
            return Err(self.find_conflict(clue));
        }
        Ok(possible)
    }

    /// Finds the best explanation for why `clue` leaves no possible number.
    fn find_conflict(&self, clue: Clue) -> Conflict {
        let range_end = match clue.direction {
            Direction::Higher => self.rules.bounds().max,
            Direction::Lower => self.rules.bounds().min,
        };
        if clue.guess == range_end {
            return Conflict::EndOfRange(range_end);
        }

        // Of the earlier answers in the opposite direction, pick the answer that ruled out the
        // most numbers.
        let strictest_opposite = self
            .history
            .iter()
            .filter(|earlier| earlier.direction != clue.direction)
            .max_by_key(|earlier| earlier.guess.abs_diff(range_end));
        match strictest_opposite {
            Some(&earlier) => Conflict::Earlier(earlier),
            None => Conflict::EndOfRange(range_end),
        }
    }

    /// Records `direction` as the answer to the current guess, and moves on to `next_guess`.
    pub(super) fn advance(&mut self, direction: Direction, next_guess: i64) {
        self.history.push(Clue {
            guess: self.guess,
            direction,
        });
        self.guess = next_guess;
    }
}

/// Chooses the computer's next guess. `possible` must hold at least one number.
fn choose_guess(style: SeekStyle, possible: &Possible, rng: &mut (impl Rng + ?Sized)) -> i64 {
    let guess = match style {
        SeekStyle::ThreeGuesses => possible.nth(rng.random_range(0..possible.count())),
        SeekStyle::Truthful | SeekStyle::OneLie => possible.best_guess(),
    };
    guess.expect("an answer that leaves no number is refused")
}
