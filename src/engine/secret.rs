//! The games in which players find the computer's number.

use std::collections::{HashMap, HashSet};

use rand::{Rng, RngExt};

use super::bounds::{Bounds, RulesError};
use super::clue::{Clue, Direction};
use super::possible::Possible;
use super::secret_rules::SecretRules;

/// A player, by any number that the front end chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Player(pub u64);

/// What is drawn at the start and kept from the players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hidden {
    /// The secret number.
    pub number: i64,
    /// Which guess of the game, counted from 0, gets a false answer if it misses.
    pub lie_at: Option<u32>,
}

/// The answer to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is the secret number.
    Hit,
    /// It is not, and the secret lies this way.
    Go(Direction),
    /// It is not, and this contest gives no hints.
    Miss,
}

/// A guess that cost a try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// Who made it.
    pub player: Player,
    /// The number guessed.
    pub number: i64,
    /// The answer given.
    pub verdict: Verdict,
}

impl Guess {
    /// The way to go, if one was given.
    pub fn direction(self) -> Option<Direction> {
        if let Verdict::Go(direction) = self.verdict {
            Some(direction)
        } else {
            None
        }
    }

    /// The same, together with the number.
    pub fn clue(self) -> Option<Clue> {
        Some(Clue {
            guess: self.number,
            direction: self.direction()?,
        })
    }
}

/// One turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SecretMove {
    /// A player guesses a number, and joins by doing so.
    Guess(Player, i64),
    /// A player gives up their tries and their claim to be closest.
    Forfeit(Player),
    /// The game ends and the closest guess wins.
    Close,
    /// The game ends and nobody wins.
    Stop,
}

/// How a [`SecretGame`] ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SecretEnd {
    /// The last guess was right.
    Found,
    /// All who joined are out of tries.
    OutOfTries,
    /// By [`SecretMove::Close`].
    Closed,
    /// By [`SecretMove::Stop`].
    Stopped,
}

/// Why a move was not made. It costs no try, and says nothing that the player was not told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SecretRefusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// Whoever started a contest may not guess in it.
    #[error("the host may not guess")]
    Host,
    /// This player has used all their tries.
    #[error("no tries left")]
    NoTriesLeft,
    /// The number is not in this range.
    #[error("the secret is from {} to {}", .0.min(), .0.max())]
    OutOfRange(Bounds),
    /// The answers so far exclude this number.
    #[error("{0} is already ruled out")]
    RuledOut(i64),
}

/// The computer hides a number, and one or more players guess it.
///
/// ```
/// use hilo::{Direction, Hidden, Player, SecretGame, SecretRefusal, SecretRules, Verdict};
///
/// let me = Player(1);
/// let rules = SecretRules::open(SecretRules::DEFAULT_BOUNDS, Some(5), false)?;
/// let mut game = SecretGame::resume(rules, me, Hidden { number: 12, lie_at: None })?;
///
/// assert_eq!(game.guess(me, 10)?, Verdict::Go(Direction::Higher));
/// assert_eq!(game.guess(me, 7), Err(SecretRefusal::RuledOut(7)));
/// assert_eq!(game.guess(me, 12)?, Verdict::Hit);
/// assert_eq!((game.winner(), game.tries(me)), (Some(me), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SecretGame {
    rules: SecretRules,
    starter: Player,
    hidden: Hidden,
    history: Vec<Guess>,
    /// Each player's places in `history`, so that a guess costs the same among thousands.
    by_player: HashMap<Player, Vec<usize>>,
    forfeited: HashSet<Player>,
    /// What everyone knows. In a contest that stays the whole range.
    common: Possible,
    end: Option<SecretEnd>,
}

impl SecretGame {
    /// A new game. The secret is uniform over the range.
    pub fn start(rules: SecretRules, starter: Player, rng: &mut (impl Rng + ?Sized)) -> Self {
        let number = rng.random_range(rules.bounds().min..=rules.bounds().max);
        // Before halving would have found the number, or the lie would seldom be met.
        let early = rules.bounds().count().ilog2().max(2);
        let lie_at = rules.lies().then(|| rng.random_range(0..early));
        Self::hiding(rules, starter, Hidden { number, lie_at })
    }

    /// A stored game as it started, ready to have its moves [applied](Self::apply).
    pub fn resume(rules: SecretRules, starter: Player, hidden: Hidden) -> Result<Self, RulesError> {
        if !rules.bounds().contains(hidden.number) {
            return Err(RulesError::Outside(hidden.number));
        }
        let lie_at = hidden.lie_at.filter(|_| rules.lies());
        Ok(Self::hiding(rules, starter, Hidden { lie_at, ..hidden }))
    }

    fn hiding(rules: SecretRules, starter: Player, hidden: Hidden) -> Self {
        let (history, by_player, forfeited) = Default::default();
        Self {
            rules,
            starter,
            hidden,
            history,
            by_player,
            forfeited,
            common: rules.possible(),
            end: None,
        }
    }

    /// The rules.
    pub fn rules(&self) -> SecretRules {
        self.rules
    }

    /// Who started the game.
    pub fn starter(&self) -> Player {
        self.starter
    }

    /// The secret and the place of the lie: for storing, and for showing once the game has ended.
    pub fn hidden(&self) -> Hidden {
        self.hidden
    }

    /// Everyone's guesses, oldest first.
    pub fn history(&self) -> &[Guess] {
        &self.history
    }

    /// One player's guesses, oldest first.
    pub fn guesses_of(&self, player: Player) -> impl Iterator<Item = Guess> {
        self.by_player
            .get(&player)
            .into_iter()
            .flatten()
            .map(|&at| self.history[at])
    }

    /// Everyone who has guessed, in no order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        self.by_player.keys().copied()
    }

    /// The tries that `player` has used.
    pub fn tries(&self, player: Player) -> u32 {
        self.by_player
            .get(&player)
            .map_or(0, |places| places.len() as u32)
    }

    /// The tries that `player` still has.
    pub fn tries_left(&self, player: Player) -> u32 {
        if self.forfeited.contains(&player) {
            0
        } else {
            self.rules.limit() - self.tries(player)
        }
    }

    /// Whether anyone has forfeited.
    pub fn has_forfeits(&self) -> bool {
        !self.forfeited.is_empty()
    }

    /// The numbers that are possible by what `player` has been told.
    pub fn possible(&self, player: Player) -> Possible {
        if !self.rules.is_contest() {
            return self.common.clone();
        }
        let miss = |left: Possible, guess: Guess| left.after_miss(guess.number, guess.direction());
        self.misses_known_to(player)
            .fold(self.rules.possible(), miss)
    }

    /// What `player` knew to be possible at the start and after each miss they were told of.
    pub fn progress(&self, player: Player) -> impl Iterator<Item = Possible> {
        let mut misses = self.misses_known_to(player);
        std::iter::successors(Some(self.rules.possible()), move |left| {
            misses
                .next()
                .map(|guess| left.after_miss(guess.number, guess.direction()))
        })
    }

    fn misses_known_to(&self, player: Player) -> impl Iterator<Item = Guess> {
        let known: Box<dyn Iterator<Item = Guess> + Send> = if self.rules.is_contest() {
            Box::new(self.guesses_of(player))
        } else {
            Box::new(self.history.iter().copied())
        };
        known.filter(|guess| guess.verdict != Verdict::Hit)
    }

    /// How the game ended, if it has.
    pub fn end(&self) -> Option<SecretEnd> {
        self.end
    }

    /// Who guessed the number, or was closest when the game was closed.
    pub fn winner(&self) -> Option<Player> {
        match self.end? {
            SecretEnd::Found => self.history.last().map(|guess| guess.player),
            SecretEnd::Closed => self.ranking().first().map(|guess| guess.player),
            SecretEnd::OutOfTries | SecretEnd::Stopped => None,
        }
    }

    /// Each player's best guess: the closest first, the earliest among equals. Empty until the
    /// game has ended.
    pub fn ranking(&self) -> Vec<Guess> {
        let mut guesses = self.end.map(|_| self.history.clone()).unwrap_or_default();
        guesses.sort_by_key(|guess| guess.number.abs_diff(self.hidden.number));
        let mut passed_over = self.forfeited.clone();
        guesses.retain(|guess| passed_over.insert(guess.player));
        guesses
    }

    /// The false answer, if there was one. `None` until the game has ended.
    pub fn lie(&self) -> Option<Clue> {
        self.end?;
        self.history.get(self.hidden.lie_at? as usize)?.clue()
    }

    /// Makes a guess and gives its answer.
    pub fn guess(&mut self, player: Player, number: i64) -> Result<Verdict, SecretRefusal> {
        let verdict = self.answer_to(number);
        self.apply(SecretMove::Guess(player, number))
            .map(|()| verdict)
    }

    /// Whether a move can be made and how it would end the game, so that it can be stored before
    /// it is applied.
    pub fn check(&self, turn: SecretMove) -> Result<Option<SecretEnd>, SecretRefusal> {
        if self.end.is_some() {
            return Err(SecretRefusal::Over);
        }
        match turn {
            SecretMove::Guess(player, number) => {
                self.check_guess(player, number)?;
                if number == self.hidden.number {
                    return Ok(Some(SecretEnd::Found));
                }
                Ok(self
                    .end_without(player)
                    .filter(|_| self.tries_left(player) == 1))
            }
            SecretMove::Forfeit(player) => Ok(self.end_without(player)),
            SecretMove::Close => Ok(Some(SecretEnd::Closed)),
            SecretMove::Stop => Ok(Some(SecretEnd::Stopped)),
        }
    }

    fn check_guess(&self, player: Player, number: i64) -> Result<(), SecretRefusal> {
        if self.rules.is_contest() && player == self.starter {
            Err(SecretRefusal::Host)
        } else if self.tries_left(player) == 0 {
            Err(SecretRefusal::NoTriesLeft)
        } else if !self.rules.bounds().contains(number) {
            Err(SecretRefusal::OutOfRange(self.rules.bounds()))
        } else if !self.possible(player).contains(number) {
            Err(SecretRefusal::RuledOut(number))
        } else {
            Ok(())
        }
    }

    /// The ending, if `player` is the last who can guess. The starter counts as having joined.
    fn end_without(&self, player: Player) -> Option<SecretEnd> {
        let mut others = self
            .players()
            .chain([self.starter])
            .filter(|&other| other != player);
        let last = !self.rules.is_contest() && others.all(|other| self.tries_left(other) == 0);
        last.then_some(SecretEnd::OutOfTries)
    }

    /// Makes a move.
    pub fn apply(&mut self, turn: SecretMove) -> Result<(), SecretRefusal> {
        self.end = self.check(turn)?;
        match turn {
            SecretMove::Guess(player, number) => {
                self.by_player
                    .entry(player)
                    .or_default()
                    .push(self.history.len());
                let guess = Guess {
                    player,
                    number,
                    verdict: self.answer_to(number),
                };
                if let Some(clue) = guess.clue().filter(|_| !self.rules.is_contest()) {
                    self.common = self.common.after(clue);
                }
                self.history.push(guess);
            }
            SecretMove::Forfeit(player) => drop(self.forfeited.insert(player)),
            SecretMove::Close | SecretMove::Stop => {}
        }
        Ok(())
    }

    fn answer_to(&self, number: i64) -> Verdict {
        if number == self.hidden.number {
            return Verdict::Hit;
        } else if !self.rules.hints() {
            return Verdict::Miss;
        }
        let truth = if number < self.hidden.number {
            Direction::Higher
        } else {
            Direction::Lower
        };
        let lying = self.hidden.lie_at == Some(self.history.len() as u32);
        Verdict::Go(if lying { truth.opposite() } else { truth })
    }
}
