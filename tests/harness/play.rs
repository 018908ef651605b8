//! Helpers that play games as a person would, and that check the text that the person reads. A
//! board is the message that shows a game.

use std::cmp::Ordering;

use hilo::{Hidden, Player, SecretGame, SecretRules};
use serde_json::Value;

use super::super::stand_in::{Message, Reply, User};

/// Assertions about the words in a message or a text. The assertions can be chained.
pub trait Says {
    /// Returns the whole text that a reader sees.
    fn shown(&self) -> String;

    /// Panics unless the text contains `words`.
    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        let shown = self.shown();
        assert!(shown.contains(words), "expected {words:?} in:\n{shown}");
        self
    }

    /// Panics if the text contains `words`.
    #[track_caller]
    fn lacks(&self, words: &str) -> &Self {
        let shown = self.shown();
        assert!(
            !shown.contains(words),
            "did not expect {words:?} in:\n{shown}"
        );
        self
    }
}

impl Says for Message {
    fn shown(&self) -> String {
        self.text()
    }
}

impl Says for String {
    fn shown(&self) -> String {
        self.clone()
    }
}

/// Returns the number in a title such as "Is it 50?", or `None` if the board (the game's message)
/// asks no question.
pub fn bot_guess(board: &Message) -> Option<i64> {
    let number = board.title().strip_prefix("Is it ")?.strip_suffix('?')?;
    hilo::parse_number(number).ok()
}

/// Returns the label of the button that answers the bot's guess truthfully, if the player's number
/// is `number`. Returns `None` if the board asks no question.
pub fn honest_answer(board: &Message, number: i64) -> Option<&'static str> {
    let guessed = bot_guess(board)?;

    let label = match number.cmp(&guessed) {
        Ordering::Equal => "Correct",
        // After the bot's last guess, the board only offers Correct and Wrong.
        _ if board.labels().contains(&"Wrong") => "Wrong",
        Ordering::Greater => "Higher",
        Ordering::Less => "Lower",
    };
    Some(label)
}

/// Answers each of the bot's guesses honestly, for a player who thinks of `number`. Returns the
/// final board.
pub async fn answer_all(user: &User, mut board: Message, number: i64) -> Message {
    while let Some(label) = honest_answer(&board, number) {
        board = user.click(&board, label).await.message();
    }
    board
}

/// Guesses `number`. If the board has a Guess button, types the number into the form that this
/// button opens. Otherwise presses the button whose label is `number`.
pub async fn guess(user: &User, board: &Message, number: i64) -> Reply {
    if board.labels().contains(&"Guess") {
        user.type_guess(board, number).await
    } else {
        user.click(board, &number.to_string()).await
    }
}

/// Plays a daily puzzle from its first guess to its end, and always makes the best guess. Returns
/// the final board.
///
/// `secret` is the stored secret of the game, such as `{"number": 42, "lie_at": 3}`. The secret is
/// not used to choose a guess. It only lets a local copy of the game give the same hints as the
/// bot, so the board need not be parsed.
pub async fn play_perfectly(user: &User, mut board: Message, secret: &Value) -> Message {
    let hidden = Hidden {
        number: secret["number"].as_i64().unwrap(),
        lie_at: secret["lie_at"].as_u64().map(|turn| turn as u32),
    };
    let player = Player(1);
    let mut local_game = SecretGame::resume(SecretRules::DAILY, player, hidden).unwrap();

    while local_game.end().is_none() {
        let possible = local_game.possible(player);

        // The score of the daily puzzle depends on accuracy, which measures how much a guess rules
        // out. `best_guess` does not always have the highest accuracy. If another guess has a
        // higher accuracy, that guess is used.
        let suggested = possible.best_guess().unwrap();
        let accuracy = possible.accuracy(suggested).unwrap();
        let best = accuracy.better().unwrap_or(suggested);

        local_game.guess(player, best).unwrap();
        board = guess(user, &board, best).await.private();
    }
    board
}
