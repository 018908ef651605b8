//! Playing as a person would, and checking what they read.

use hilo::{Hidden, Player, SecretGame, SecretRules};

use super::super::stand_in::{Message, Reply, User};

/// Asserts that a message or a text shows some words.
pub trait Says {
    fn shown(&self) -> String;

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(
            self.shown().contains(words),
            "expected {words:?} in:\n{}",
            self.shown()
        );
        self
    }

    #[track_caller]
    fn lacks(&self, words: &str) -> &Self {
        assert!(
            !self.shown().contains(words),
            "did not expect {words:?} in:\n{}",
            self.shown()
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

/// The number in "Is it 50?".
pub fn asked(board: &Message) -> Option<i64> {
    hilo::parse_number(board.title().strip_prefix("Is it ")?.strip_suffix('?')?).ok()
}

/// The true answer to a board, for a player who thinks of `number`.
pub fn truth(board: &Message, number: i64) -> Option<&'static str> {
    Some(match number.cmp(&asked(board)?) {
        std::cmp::Ordering::Equal => "Correct",
        _ if board.labels().contains(&"Wrong") => "Wrong",
        std::cmp::Ordering::Greater => "Higher",
        std::cmp::Ordering::Less => "Lower",
    })
}

/// Answers truthfully to the end.
pub async fn answer_all(user: &User, mut board: Message, number: i64) -> Message {
    while let Some(label) = truth(&board, number) {
        board = user.click(&board, label).await.message();
    }
    board
}

/// Guesses on the keypad if there is one, or else in the modal.
pub async fn guess(user: &User, board: &Message, number: i64) -> Reply {
    if board.labels().contains(&"Guess") {
        user.type_guess(board, number).await
    } else {
        user.click(board, &number.to_string()).await
    }
}

/// Plays a fresh daily to its end, always with the best guess. What it `hides` only serves to work
/// out the bot's answers, which saves reading them off the board.
pub async fn play_perfectly(user: &User, mut board: Message, hides: &serde_json::Value) -> Message {
    let (number, me) = (hides["number"].as_i64().unwrap(), Player(1));
    let lie_at = hides["lie_at"].as_u64().map(|at| at as u32);
    let mut game = SecretGame::resume(SecretRules::DAILY, me, Hidden { number, lie_at }).unwrap();
    while game.end().is_none() {
        let possible = game.possible(me);
        let safe = possible.best_guess().unwrap();
        let best = possible.accuracy(safe).unwrap().better().unwrap_or(safe);
        game.guess(me, best).unwrap();
        board = guess(user, &board, best).await.private();
    }
    board
}
