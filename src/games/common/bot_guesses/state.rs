//! The state and the moves of the games in which the bot guesses, and how they are stored.

use std::fmt::{self, Display};
use std::marker::PhantomData;

use hilo::{Answer, Bounds, Player, SeekEnd, SeekGame, SeekMove, SeekRules};
use serde::{Deserialize, Serialize};

use super::BotGuesses;
use crate::clock::Time;
use crate::sessions::{Game, GameState, IllegalMove, LoadError, Move, Saved, UnknownMove};
use crate::store::{Commit, GameResult, GameRow, Slot};

/// The state of a game in which the bot guesses the player's number. `G` says which game it is.
#[derive(Clone)]
pub struct BotGuessesState<G> {
    pub(super) engine: SeekGame,
    /// Whether the player may lie once, or `None` in a game that has no such option.
    pub(super) lies: Option<bool>,
    /// Holds no data. Rust requires a field that uses the type parameter `G`.
    kind: PhantomData<G>,
}

impl<G> BotGuessesState<G> {
    pub(super) fn new(engine: SeekGame, lies: Option<bool>) -> Self {
        Self {
            engine,
            lies,
            kind: PhantomData,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredOptions {
    min: i64,
    max: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    lies: Option<bool>,
    /// The bot's first guess.
    first: i64,
}

impl<G: BotGuesses> GameState for BotGuessesState<G> {
    const KIND: &str = G::KIND;
    type Move = AnswerMove;

    fn save(&self) -> Saved {
        let range = self.engine.rules().bounds();
        let options = StoredOptions {
            min: range.min(),
            max: range.max(),
            lies: self.lies,
            // A game is saved before its first move, so the current guess is the first guess.
            first: self.engine.guess(),
        };
        Saved::new(Self::KIND, &options)
    }

    fn load(row: &GameRow) -> Result<Self, LoadError> {
        let options: StoredOptions = row.read_options()?;
        let range = Bounds::new(options.min, options.max)?;
        let rules = SeekRules::new(G::style(options.lies), range)?;
        Ok(Self::new(
            SeekGame::resume(rules, options.first)?,
            options.lies,
        ))
    }

    fn slot(game: &Game<Self>) -> Option<Slot> {
        Some(Slot::Own(game.channel, game.owner))
    }

    fn apply(&mut self, next: &AnswerMove, _at: Time) -> Result<(), IllegalMove> {
        self.engine.apply(next.0)?;
        Ok(())
    }

    /// Ends the game when its only player runs `/forget-me` or is banned.
    fn forfeit(&mut self, _player: Player) {
        self.cancel();
    }

    /// Ends the game as if the player had clicked Quit.
    fn cancel(&mut self) {
        let guess = self.engine.guess();
        // The engine refuses Quit only in a game that is already over.
        let _ = self.engine.apply(SeekMove {
            guess,
            answer: Answer::Quit,
            next: guess,
        });
    }

    fn is_over(&self) -> bool {
        self.engine.end().is_some()
    }

    /// Stores the player's result for `/stats`.
    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        let engine = &game.state.engine;
        // A game does not count if quitting was its only move. `version` counts the moves.
        if engine.end() == Some(SeekEnd::Quit) && game.version == 1 {
            return;
        }
        let won = engine.end() == Some(G::PLAYER_WINS_ON);
        let result = GameResult {
            player: game.owner,
            tries: engine.tries(),
            won,
        };
        commit.add_results(game.result_source(), &[result]);
    }
}

/// The player's answer, the guess that it answers, and the bot's next guess. The three values are
/// stored in that order, for example `higher 50 75`.
#[derive(Debug, Clone)]
pub struct AnswerMove(pub SeekMove);

impl Display for AnswerMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SeekMove {
            answer,
            guess,
            next,
        } = self.0;
        write!(f, "{} {guess} {next}", answer_name(answer))
    }
}

impl Move for AnswerMove {
    fn parse(text: &str, _player: Option<Player>) -> Result<Self, UnknownMove> {
        let words: Vec<&str> = text.split(' ').collect();
        let [answer, guess, next] = words[..] else {
            return Err(UnknownMove);
        };
        Ok(Self(SeekMove {
            answer: answer_from_name(answer).ok_or(UnknownMove)?,
            guess: guess.parse()?,
            next: next.parse()?,
        }))
    }

    /// Only the game's owner can answer, so no player is stored.
    fn player(&self) -> Option<Player> {
        None
    }
}

/// How an answer is written in a stored move and in a button's id.
pub(super) fn answer_name(answer: Answer) -> &'static str {
    match answer {
        Answer::Higher => "higher",
        Answer::Lower => "lower",
        Answer::Correct => "correct",
        Answer::Wrong => "wrong",
        Answer::Undo => "undo",
        Answer::Quit => "quit",
    }
}

/// Reads an answer from its name in a stored move or a button's id, such as `higher`.
pub(super) fn answer_from_name(name: &str) -> Option<Answer> {
    match name {
        "higher" => Some(Answer::Higher),
        "lower" => Some(Answer::Lower),
        "correct" => Some(Answer::Correct),
        "wrong" => Some(Answer::Wrong),
        "undo" => Some(Answer::Undo),
        "quit" => Some(Answer::Quit),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::AnswerMove;
    use crate::tests::round_trip::assert_moves_without_player;

    #[test]
    fn stored_moves_are_read_and_written_back_unchanged() {
        assert_moves_without_player::<AnswerMove>(&[
            "higher 50 75",
            "lower -5 -8",
            "correct 7 7",
            "wrong 7 7",
            "undo 75 50",
            "quit 7 7",
        ]);
    }
}
