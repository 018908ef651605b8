//! How the games in which players guess store their secret and their results.

use hilo::{Guess, Hidden, SecretEnd, SecretGame, SecretRules};
use serde::{Deserialize, Serialize};

use crate::sessions::LoadError;
use crate::store::{Commit, GameResult, GameRow, ResultSource};

/// What a game hides from its players.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredSecret {
    pub number: i64,
    /// Which of the bot's answers is a lie, if one is.
    pub lie_at: Option<u32>,
    /// Set in a game that publishes a hash of its secret.
    pub salt: Option<String>,
}

impl StoredSecret {
    /// The secret of a game, without a salt.
    pub fn of(secret: &SecretGame) -> Self {
        let Hidden { number, lie_at } = secret.hidden();
        Self {
            number,
            lie_at,
            salt: None,
        }
    }
}

/// Rebuilds the engine's part of a stored game, as it was at the start.
pub fn load_secret_game(row: &GameRow, rules: SecretRules) -> Result<SecretGame, LoadError> {
    let StoredSecret { number, lie_at, .. } = row.read_secret()?;
    Ok(SecretGame::resume(
        rules,
        row.owner,
        Hidden { number, lie_at },
    )?)
}

/// Adds a result for each player whose first guess is among `guesses`. Passing the game's history
/// in parts therefore gives every player exactly one result. A game that was stopped has no
/// results.
pub fn add_results(
    secret: &SecretGame,
    guesses: &[Guess],
    source: ResultSource,
    commit: &mut Commit,
) {
    if secret.end() == Some(SecretEnd::Stopped) {
        return;
    }
    let winner = secret.winner();
    let mut results = Vec::new();
    for &guess in guesses {
        let player = guess.player;
        let is_first_guess = secret.guesses_of(player).next() == Some(guess);
        if is_first_guess {
            results.push(GameResult {
                player,
                tries: secret.tries(player),
                won: winner == Some(player),
            });
        }
    }
    commit.add_results(source, &results);
}
