//! The games in which the computer finds the player's number.

use rand::{Rng, RngExt};

use super::bounds::RulesError;
use super::clue::{Clue, Direction};
use super::possible::Possible;
use super::seek_rules::{SeekRules, SeekStyle};

/// What the player can say to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// My number is higher.
    Higher,
    /// My number is lower.
    Lower,
    /// That is my number.
    Correct,
    /// That is not my number. Only the last of three guesses takes this.
    Wrong,
    /// Take back my last Higher or Lower.
    Undo,
    /// End the game.
    Quit,
}

impl Answer {
    /// The way to go, for Higher and Lower.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Higher => Some(Direction::Higher),
            Self::Lower => Some(Direction::Lower),
            Self::Correct | Self::Wrong | Self::Undo | Self::Quit => None,
        }
    }
}

/// One turn. It names both guesses, so a stored game replays without strategy or randomness.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeekMove {
    /// The guess that was answered.
    pub guess: i64,
    /// What the player said.
    pub answer: Answer,
    /// The guess that follows; `guess` again if the game ends.
    pub next: i64,
}

/// What an answer that would leave no number runs into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    /// This earlier answer.
    #[error("that conflicts with the answer {:?} at {}", .0.direction, .0.guess)]
    Earlier(Clue),
    /// This end of the range.
    #[error("the range ends at {0}")]
    EndOfRange(i64),
    /// Wrong was said of the only number left.
    #[error("{0} is the only number left")]
    OnlyOneLeft(i64),
}

/// Why an answer was not taken. The game is unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekRefusal {
    /// It would leave no number.
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// It is not among [`SeekGame::answers`], or the move belongs to another position.
    #[error("that answer does not fit the game as it stands")]
    NotNow,
}

/// How a [`SeekGame`] ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeekEnd {
    /// The last guess was the number.
    Found,
    /// All three guesses missed.
    Missed,
    /// The player quit.
    Quit,
}

/// The computer guesses, and the player answers.
///
/// ```
/// use hilo::{Answer, Bounds, SeekEnd, SeekGame, SeekRules, SeekStyle};
/// # use rand::SeedableRng;
/// # let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
///
/// let rules = SeekRules::new(SeekStyle::Truthful, Bounds::new(1, 100)?)?;
/// let mut game = SeekGame::start(rules, &mut rng);
/// game.answer(Answer::Lower, &mut rng)?;
/// game.answer(Answer::Undo, &mut rng)?;
/// game.answer(Answer::Higher, &mut rng)?;
/// game.answer(Answer::Correct, &mut rng)?;
/// assert_eq!((game.end(), game.guess(), game.tries()), (Some(SeekEnd::Found), 75, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeekGame {
    rules: SeekRules,
    history: Vec<Clue>,
    guess: i64,
    end: Option<SeekEnd>,
}

impl SeekGame {
    /// A new game, with its first guess made.
    pub fn start(rules: SeekRules, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::at(rules, choose(rules, &rules.possible(), rng))
    }

    /// A stored game as it started, ready to have its moves [applied](Self::apply).
    pub fn resume(rules: SeekRules, first_guess: i64) -> Result<Self, RulesError> {
        if !rules.bounds().contains(first_guess) {
            return Err(RulesError::Outside(first_guess));
        }
        Ok(Self::at(rules, first_guess))
    }

    pub(super) fn with_best_guess(rules: SeekRules) -> Self {
        Self::at(
            rules,
            rules.possible().best_guess().unwrap_or(rules.bounds().min),
        )
    }

    fn at(rules: SeekRules, guess: i64) -> Self {
        Self {
            rules,
            history: Vec::new(),
            guess,
            end: None,
        }
    }

    /// The rules.
    pub fn rules(&self) -> SeekRules {
        self.rules
    }

    /// The guess to be answered, or the last one of a finished game.
    pub fn guess(&self) -> i64 {
        self.guess
    }

    /// How many guesses were made, the present one included and undone ones not.
    pub fn tries(&self) -> u32 {
        self.history.len() as u32 + 1
    }

    /// The answers that stand, oldest first.
    pub fn history(&self) -> &[Clue] {
        &self.history
    }

    /// The numbers that the answers leave.
    pub fn possible(&self) -> Possible {
        self.history
            .iter()
            .fold(self.rules.possible(), |left, &clue| left.after(clue))
    }

    /// How the game ended, if it has.
    pub fn end(&self) -> Option<SeekEnd> {
        self.end
    }

    /// The false answer, once the number is found.
    pub fn lie(&self) -> Option<Clue> {
        self.end.filter(|&end| end == SeekEnd::Found)?;
        self.history
            .iter()
            .copied()
            .find(|clue| !clue.holds_for(self.guess))
    }

    /// What the player may say now.
    pub fn answers(&self) -> &'static [Answer] {
        use Answer::{Correct, Higher, Lower, Quit, Undo, Wrong};
        match (self.rules.style(), self.tries()) {
            _ if self.end.is_some() => &[],
            (SeekStyle::ThreeGuesses, 3) => &[Correct, Wrong, Quit],
            (SeekStyle::ThreeGuesses, _) | (_, 1) => &[Higher, Lower, Correct, Quit],
            _ => &[Higher, Lower, Correct, Undo, Quit],
        }
    }

    /// Takes an answer: [`decide`](Self::decide), then [`apply`](Self::apply).
    pub fn answer(
        &mut self,
        answer: Answer,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<(), SeekRefusal> {
        self.apply(self.decide(answer, rng)?)
    }

    /// The move that `answer` would make, so that it can be stored before it is applied.
    pub fn decide(
        &self,
        answer: Answer,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<SeekMove, SeekRefusal> {
        let next = match self.check(answer)? {
            Next::AnyOf(left) => choose(self.rules, &left, rng),
            Next::Exactly(guess) => guess,
        };
        Ok(SeekMove {
            guess: self.guess,
            answer,
            next,
        })
    }

    /// Makes a move that [`decide`](Self::decide) gave for this position.
    pub fn apply(&mut self, turn: SeekMove) -> Result<(), SeekRefusal> {
        let SeekMove {
            guess,
            answer,
            next,
        } = turn;
        let follows = match self.check(answer)? {
            Next::AnyOf(left) => left.contains(next),
            Next::Exactly(expected) => next == expected,
        };
        if guess != self.guess || !follows {
            return Err(SeekRefusal::NotNow);
        }
        match answer {
            Answer::Higher => self.advance(
                Clue {
                    guess,
                    direction: Direction::Higher,
                },
                next,
            ),
            Answer::Lower => self.advance(
                Clue {
                    guess,
                    direction: Direction::Lower,
                },
                next,
            ),
            Answer::Correct => self.end = Some(SeekEnd::Found),
            Answer::Wrong => self.end = Some(SeekEnd::Missed),
            Answer::Quit => self.end = Some(SeekEnd::Quit),
            Answer::Undo => {
                self.history.pop();
                self.guess = next;
            }
        }
        Ok(())
    }

    fn check(&self, answer: Answer) -> Result<Next, SeekRefusal> {
        if !self.answers().contains(&answer) {
            return Err(SeekRefusal::NotNow);
        }
        if let Some(direction) = answer.direction() {
            return Ok(Next::AnyOf(self.left_by(Clue {
                guess: self.guess,
                direction,
            })?));
        }
        match (answer, self.history.last()) {
            (Answer::Undo, Some(last)) => Ok(Next::Exactly(last.guess)),
            (Answer::Wrong, _) if self.possible().count() == 1 => {
                Err(Conflict::OnlyOneLeft(self.guess).into())
            }
            _ => Ok(Next::Exactly(self.guess)),
        }
    }

    /// The numbers that `clue` would leave: at least one.
    pub(super) fn left_by(&self, clue: Clue) -> Result<Possible, Conflict> {
        let left = self.possible().after(clue);
        if left.count() > 0 {
            return Ok(left);
        }
        let end = match clue.direction {
            Direction::Higher => self.rules.bounds().max,
            Direction::Lower => self.rules.bounds().min,
        };
        let tightest = self
            .history
            .iter()
            .filter(|earlier| earlier.direction != clue.direction && clue.guess != end)
            .max_by_key(|earlier| earlier.guess.abs_diff(end));
        Err(tightest.map_or(Conflict::EndOfRange(end), |&earlier| {
            Conflict::Earlier(earlier)
        }))
    }

    pub(super) fn advance(&mut self, clue: Clue, next: i64) {
        self.history.push(clue);
        self.guess = next;
    }
}

/// Which guess may follow an answer.
enum Next {
    AnyOf(Possible),
    Exactly(i64),
}

fn choose(rules: SeekRules, left: &Possible, rng: &mut (impl Rng + ?Sized)) -> i64 {
    let guess = match rules.style() {
        SeekStyle::ThreeGuesses => left.nth(rng.random_range(0..left.count())),
        SeekStyle::Truthful | SeekStyle::OneLie => left.best_guess(),
    };
    guess.expect("an answer that leaves no number is refused")
}
