//! Implements the games in which players find the computer's number with a limited number of tries.
//! In a *contest*, each player sees only their own answers. In the other games, every player sees
//! every answer.

use std::collections::{HashMap, HashSet};

use rand::{Rng, RngExt};

use super::bounds::RulesError;
use super::clue::{Clue, Direction};
use super::possible::Possible;
use super::secret_moves::{Guess, Hidden, Player, SecretEnd, SecretMove, SecretRefusal, Verdict};
use super::secret_rules::SecretRules;

/// A game in which the computer hides a number, and one or more players guess it.
///
/// [`SecretRules`] sets the range and the limit of tries. It also decides whether the computer may
/// lie once, and whether the game is a contest.
///
/// ```
/// use hilo::{Direction, Hidden, Player, SecretGame, SecretRefusal, SecretRules, Verdict};
///
/// let me = Player(1);
/// let rules = SecretRules::open(SecretRules::DEFAULT_BOUNDS, Some(5), false)?;
/// let mut game = SecretGame::resume(rules, me, Hidden { number: 12, lie_at: None })?;
///
/// assert_eq!(game.guess(me, 10)?, Verdict::Go(Direction::Higher));
/// assert_eq!(game.guess(me, 7), Err(SecretRefusal::RuledOut(7))); // This costs no try.
/// assert_eq!(game.guess(me, 12)?, Verdict::Hit);
/// assert_eq!(game.winner(), Some(me));
/// assert_eq!(game.tries(me), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SecretGame {
    rules: SecretRules,
    starter: Player,
    hidden: Hidden,
    history: Vec<Guess>,
    /// The indexes in `history` of each player's guesses. They keep a guess fast in a contest with
    /// thousands of players.
    guess_indexes: HashMap<Player, Vec<usize>>,
    forfeited: HashSet<Player>,
    /// The numbers that are possible after the answers that all players have seen. In a contest,
    /// answers are private, so this stays the whole range.
    shared_possible: Possible,
    end: Option<SecretEnd>,
}

impl SecretGame {
    /// Starts a game with a random secret from the range. Every number has the same chance.
    ///
    /// If the rules allow a lie, this function also picks at random which guess gets the false
    /// answer.
    pub fn start(rules: SecretRules, starter: Player, rng: &mut (impl Rng + ?Sized)) -> Self {
        let number = rng.random_range(rules.bounds().numbers());

        let lie_at = if rules.lies() {
            // The false answer goes to one of the first log2(count) guesses, so it comes before a
            // binary search would finish. Few games would last long enough for a later lie.
            let early_guesses = rules.bounds().count().ilog2().max(2);
            Some(rng.random_range(0..early_guesses))
        } else {
            None
        };
        Self::new(rules, starter, Hidden { number, lie_at })
    }

    /// Recreates the start of a stored game. [Apply](Self::apply) the stored moves afterwards.
    ///
    /// [`Hidden::lie_at`] is ignored if the rules allow no lie.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::Outside`] if the secret number is not in the range.
    pub fn resume(rules: SecretRules, starter: Player, hidden: Hidden) -> Result<Self, RulesError> {
        rules.bounds().check_contains(hidden.number)?;
        let lie_at = if rules.lies() { hidden.lie_at } else { None };
        Ok(Self::new(rules, starter, Hidden { lie_at, ..hidden }))
    }

    fn new(rules: SecretRules, starter: Player, hidden: Hidden) -> Self {
        Self {
            rules,
            starter,
            hidden,
            history: Vec::new(),
            guess_indexes: HashMap::new(),
            forfeited: HashSet::new(),
            shared_possible: rules.possible_at_start(),
            end: None,
        }
    }

    /// Returns the rules of the game.
    pub fn rules(&self) -> SecretRules {
        self.rules
    }

    /// Returns the player who started the game. In a contest, this player may not guess.
    pub fn starter(&self) -> Player {
        self.starter
    }

    /// Returns the secret number, and which guess gets the false answer. The caller may store both
    /// values, but must not show them until the game has ended.
    pub fn hidden(&self) -> Hidden {
        self.hidden
    }

    /// Returns the guesses of all players, oldest first.
    pub fn history(&self) -> &[Guess] {
        &self.history
    }

    /// Returns the guesses of one player, oldest first.
    pub fn guesses_of(&self, player: Player) -> impl Iterator<Item = Guess> {
        let indexes = self.guess_indexes_of(player);
        indexes.iter().map(|&index| self.history[index])
    }

    /// Returns the positions of a player's guesses in `history`. The list is empty for a player who
    /// has not guessed.
    fn guess_indexes_of(&self, player: Player) -> &[usize] {
        match self.guess_indexes.get(&player) {
            Some(indexes) => indexes,
            None => &[],
        }
    }

    /// Returns every player who has guessed, in no particular order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        self.guess_indexes.keys().copied()
    }

    /// Returns how many tries `player` has used.
    pub fn tries(&self, player: Player) -> u32 {
        self.guess_indexes_of(player).len() as u32
    }

    /// Returns how many tries `player` has left. A player who has forfeited has none.
    pub fn tries_left(&self, player: Player) -> u32 {
        if self.forfeited.contains(&player) {
            0
        } else {
            self.rules.limit() - self.tries(player)
        }
    }

    /// Returns whether any player has [forfeited](SecretMove::Forfeit).
    pub fn has_forfeits(&self) -> bool {
        !self.forfeited.is_empty()
    }

    /// Returns the numbers that are possible after the answers that `player` has seen.
    ///
    /// In a contest, a player sees only their own answers. Otherwise a player sees all answers.
    pub fn possible(&self, player: Player) -> Possible {
        if !self.rules.is_contest() {
            return self.shared_possible.clone();
        }

        let mut possible = self.rules.possible_at_start();
        for miss in self.misses_seen_by(player) {
            possible = possible.after_miss(miss.number, miss.direction());
        }
        possible
    }

    /// Returns the [possible numbers](Self::possible) for `player` at the start of the game, and
    /// then after each wrong guess that the player has seen.
    pub fn progress(&self, player: Player) -> impl Iterator<Item = Possible> {
        let start = self.rules.possible_at_start();
        let mut misses = self.misses_seen_by(player);
        std::iter::successors(Some(start), move |previous| {
            let miss = misses.next()?;
            Some(previous.after_miss(miss.number, miss.direction()))
        })
    }

    /// Returns the wrong guesses whose answers `player` has seen, oldest first.
    fn misses_seen_by(&self, player: Player) -> impl Iterator<Item = Guess> {
        // The iterator is boxed because the two branches have different types.
        let seen: Box<dyn Iterator<Item = Guess> + Send> = if self.rules.is_contest() {
            Box::new(self.guesses_of(player))
        } else {
            Box::new(self.history.iter().copied())
        };
        seen.filter(|guess| guess.verdict != Verdict::Hit)
    }

    /// Returns how the game ended, or `None` while the game is running.
    pub fn end(&self) -> Option<SecretEnd> {
        self.end
    }

    /// Returns the player who found the number, or who was closest when the game was
    /// [closed](SecretMove::Close). Returns `None` if nobody has won.
    pub fn winner(&self) -> Option<Player> {
        match self.end? {
            SecretEnd::Found => self.history.last().map(|guess| guess.player),
            SecretEnd::Closed => self.ranking().first().map(|guess| guess.player),
            SecretEnd::OutOfTries | SecretEnd::Stopped => None,
        }
    }

    /// Returns each player's closest guess, with the closest first. The earlier guess wins a tie.
    ///
    /// Players who have forfeited are left out. The ranking is empty until the game has ended.
    pub fn ranking(&self) -> Vec<Guess> {
        if self.end.is_none() {
            return Vec::new();
        }

        // The sort is stable, so equally close guesses stay in the order in which they were made.
        let mut guesses = self.history.clone();
        guesses.sort_by_key(|guess| guess.number.abs_diff(self.hidden.number));

        let mut ranked_players = HashSet::new();
        guesses.retain(|guess| {
            let is_players_closest = ranked_players.insert(guess.player);
            is_players_closest && !self.forfeited.contains(&guess.player)
        });
        guesses
    }

    /// Returns the false answer. Returns `None` if no lie was told, and until the game has ended.
    pub fn lie(&self) -> Option<Clue> {
        match (self.end, self.hidden.lie_at) {
            (Some(_), Some(index)) => self.history.get(index as usize)?.clue(),
            _ => None,
        }
    }

    /// Makes a guess and returns its answer.
    ///
    /// # Errors
    ///
    /// Returns a [`SecretRefusal`], and changes nothing, if the guess is not allowed.
    pub fn guess(&mut self, player: Player, number: i64) -> Result<Verdict, SecretRefusal> {
        // The answer depends on how many guesses came before, so get it before adding this guess.
        let verdict = self.next_verdict(number);
        self.apply(SecretMove::Guess(player, number))?;
        Ok(verdict)
    }

    /// Checks a move without making it. Returns how the move would end the game, or `None` if the
    /// game would go on.
    ///
    /// Use this to store a move before you [apply](Self::apply) it.
    ///
    /// # Errors
    ///
    /// Returns a [`SecretRefusal`] if the move is not allowed.
    pub fn check(&self, turn: SecretMove) -> Result<Option<SecretEnd>, SecretRefusal> {
        if self.end.is_some() {
            return Err(SecretRefusal::Over);
        }

        let end = match turn {
            SecretMove::Guess(player, number) => {
                self.check_guess(player, number)?;
                if number == self.hidden.number {
                    Some(SecretEnd::Found)
                } else if self.tries_left(player) == 1 && self.ends_without(player) {
                    Some(SecretEnd::OutOfTries)
                } else {
                    None
                }
            }
            SecretMove::Forfeit(player) if self.ends_without(player) => Some(SecretEnd::OutOfTries),
            SecretMove::Forfeit(_) => None,
            SecretMove::Close => Some(SecretEnd::Closed),
            SecretMove::Stop => Some(SecretEnd::Stopped),
        };
        Ok(end)
    }

    /// Fails if `player` may not guess `number` in the running game.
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

    /// Returns whether the game would end if `player` had no tries left. The game ends when no
    /// player who joined has a try left. A player joins with their first guess, but the player who
    /// started the game has joined from the start.
    fn ends_without(&self, player: Player) -> bool {
        // A contest stays open for new players.
        if self.rules.is_contest() {
            return false;
        }
        let joined = self.players().chain([self.starter]);
        joined
            .filter(|&other| other != player)
            .all(|other| self.tries_left(other) == 0)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// Returns a [`SecretRefusal`], and changes nothing, if the move is not allowed.
    pub fn apply(&mut self, turn: SecretMove) -> Result<(), SecretRefusal> {
        self.end = self.check(turn)?;
        match turn {
            SecretMove::Guess(player, number) => self.record_guess(player, number),
            SecretMove::Forfeit(player) => {
                self.forfeited.insert(player);
            }
            SecretMove::Close | SecretMove::Stop => {}
        }
        Ok(())
    }

    /// Answers a guess that has been checked, and adds the guess to the history.
    fn record_guess(&mut self, player: Player, number: i64) {
        let verdict = self.next_verdict(number);
        let guess = Guess {
            player,
            number,
            verdict,
        };

        if !self.rules.is_contest()
            && let Some(clue) = guess.clue()
        {
            self.shared_possible = self.shared_possible.after_clue(clue);
        }

        let index = self.history.len();
        self.guess_indexes.entry(player).or_default().push(index);
        self.history.push(guess);
    }

    /// Returns the answer that `number` would get as the next guess. The answer may be the lie.
    fn next_verdict(&self, number: i64) -> Verdict {
        if number == self.hidden.number {
            return Verdict::Hit;
        }
        if !self.rules.hints() {
            return Verdict::Miss;
        }

        let true_direction = if self.hidden.number > number {
            Direction::Higher
        } else {
            Direction::Lower
        };
        let guess_index = self.history.len() as u32;
        if self.hidden.lie_at == Some(guess_index) {
            Verdict::Go(true_direction.opposite())
        } else {
            Verdict::Go(true_direction)
        }
    }
}
