//! How the games in which players guess store their secret and their results.

use hilo::{Guess, Hidden, SecretEnd, SecretGame, SecretRules};
use serde::{Deserialize, Serialize};

use crate::sessions::LoadError;
use crate::store::{Commit, GameResult, GameRow, ResultSource};

/// The values that a game hides from its players.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredSecret {
    pub number: i64,
    /// The position of the guess that gets a false answer, counted from 0. `None` means no lie.
    pub lie_at: Option<u32>,
    /// A random value that is hashed together with the number. Only a contest has a salt.
    pub salt: Option<String>,
}

impl StoredSecret {
    /// Copies the hidden number and the lie from a game. The salt stays empty, because only a
    /// contest needs a salt. A contest publishes a hash of its number, and adds the random salt so
    /// that nobody can find the number from that hash.
    pub fn of(engine: &SecretGame) -> Self {
        let Hidden { number, lie_at } = engine.hidden();
        Self {
            number,
            lie_at,
            salt: None,
        }
    }
}

/// Rebuilds a stored game's rules and hidden number, as they were before the first guess.
pub fn load_secret_game(row: &GameRow, rules: SecretRules) -> Result<SecretGame, LoadError> {
    let StoredSecret { number, lie_at, .. } = row.read_secret()?;
    Ok(SecretGame::resume(
        rules,
        row.owner,
        Hidden { number, lie_at },
    )?)
}

/// Stores players' results for `/stats`. A game that was stopped has no results.
///
/// `guesses` holds all of the game's guesses, or one batch of them if the game is large. A player
/// gets a result only if their first guess is in `guesses`. So nobody gets two results when this
/// function is called for several batches.
pub fn add_results(
    engine: &SecretGame,
    guesses: &[Guess],
    source: ResultSource,
    commit: &mut Commit,
) {
    if engine.end() == Some(SecretEnd::Stopped) {
        return;
    }
    let winner = engine.winner();
    let mut results = Vec::new();
    for &guess in guesses {
        let player = guess.player;
        let is_first_guess = engine.guesses_of(player).next() == Some(guess);
        if is_first_guess {
            results.push(GameResult {
                player,
                tries: engine.tries(player),
                won: winner == Some(player),
            });
        }
    }
    commit.add_results(source, &results);
}
