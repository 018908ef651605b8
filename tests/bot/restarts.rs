//! Crashes and clean stops while many people are playing.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tokio::join;

use crate::database_faults::lock_database;
use crate::stand_in::{Latency, Message, User};
use crate::table::{Says, Table, answer_all, bot_guess, honest_answer};
use crate::waits::until_true;

/// The bot's first guess for a number from 1 to 1,023.
const FIRST_GUESS: i64 = 512;

/// How many guesses the bot needs for an odd number from 1 to 1,023.
const GUESSES_PER_GAME: usize = 10;

/// One player's game of `/guess-my-number`.
struct Game {
    player: User,
    /// The number that the player thinks of.
    number: i64,
    /// The board as the player last saw it.
    board: Message,
}

impl Game {
    /// Starts a game with the range 1 to 1,023, in which `player` thinks of `number`.
    async fn start(player: User, number: i64) -> Self {
        let board = player.slash("/guess-my-number max:1023").await.public();
        Self {
            player,
            number,
            board,
        }
    }

    /// Answers the bot's guess truthfully, and does not wait for the reply.
    fn send_answer(&self) {
        let label = honest_answer(&self.board, self.number).unwrap();
        let _unread_reply = self.player.click(&self.board, label);
    }

    /// Asserts that the guess that the board shows is also in the database.
    ///
    /// Each of the `stored_moves` starts with the player's id and ends with the bot's next guess.
    fn assert_board_is_stored(&self, stored_moves: &[String]) {
        let guess = bot_guess(&self.board).unwrap();
        let start = format!("{} ", self.player.id);
        let end = format!(" {guess}");

        let is_stored = stored_moves
            .iter()
            .any(|line| line.starts_with(&start) && line.ends_with(&end));
        // The first guess comes before any move.
        assert!(
            is_stored || guess == FIRST_GUESS,
            "{guess} was shown and not stored"
        );
    }

    /// Plays to the end, and asserts that no guess was lost or counted twice.
    async fn finish(&self) {
        let board = answer_all(&self.player, self.board.clone(), self.number).await;

        let number = with_thousands_separator(self.number);
        board.says(&format!(
            "Your number is {number}\nI found it in {GUESSES_PER_GAME} guesses"
        ));
    }
}

/// Formats a number below a million in the same way as a board, such as "1,023".
fn with_thousands_separator(number: i64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", number / 1000, number % 1000)
    }
}

#[tokio::test]
async fn a_kill_loses_no_move_that_was_shown_and_applies_no_move_twice() {
    const PLAYERS: usize = 200;
    const KILLS: usize = 5;
    const LIST_MOVES: &str = "SELECT owner || ' ' || move FROM moves JOIN games ON id = game";

    let mut table = Table::new().await;
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let players: [User; PLAYERS] = table.users();

    // The games start in batches, so that a slow machine can answer each command in time.
    let mut games = Vec::new();
    for batch in players.chunks(50) {
        let starting = batch.iter().map(|player| {
            let odd_number = rng.random_range(0..512) * 2 + 1;
            Game::start(player.clone(), odd_number)
        });
        games.extend(join_all(starting).await);
    }

    let mut unanswered_clicks = 0;
    for _ in 0..KILLS {
        // Everyone clicks, and the bot is killed when it has answered some of the clicks.
        let callbacks_at_kill = table.callback_count() + rng.random_range(1..100);
        for game in &games {
            game.send_answer();
        }
        until_true(async || table.callback_count() >= callbacks_at_kill).await;
        // The killed bot may leave clicks unanswered. That must not fail the test.
        table.discord.state().excuse_open_interactions();
        table.restart().await;

        let stored_moves = table.db.texts(LIST_MOVES).await;
        for game in &mut games {
            let current_board = table.current(&game.board);
            if bot_guess(&current_board) == bot_guess(&game.board) {
                unanswered_clicks += 1;
            }
            game.board = current_board;
            game.assert_board_is_stored(&stored_moves);
        }
    }
    assert!(unanswered_clicks > 0, "no kill came in the middle of play");

    for batch in games.chunks(25) {
        join_all(batch.iter().map(Game::finish)).await;
    }
    assert_eq!(table.db.count("moves").await, PLAYERS * GUESSES_PER_GAME);
    assert_eq!(table.db.count("results").await, PLAYERS);
}

/// Sends `signal` to a busy bot. Asserts that the bot answers every command that it has received,
/// and then exits successfully.
async fn assert_stops_cleanly_on(signal: &str) {
    const GAMES_BEFORE_THE_SIGNAL: usize = 60;

    // Calls to Discord are slow, so the bot is still sending answers when the signal arrives.
    let mut table = Table::on_gateway().await;
    table.discord.state().latency = Latency {
        min: Duration::from_millis(100),
        max: Duration::from_millis(300),
    };
    let discord = table.discord.clone();
    let players: [User; 40] = table.users();
    let games_started = Cell::new(0);

    let play_while_connected = async |player: &User| {
        while !discord.state().connected().is_empty() {
            player.slash("/guess-my-number").await.public();
            games_started.set(games_started.get() + 1);
        }
    };
    let stop_bot = async {
        until_true(async || games_started.get() >= GAMES_BEFORE_THE_SIGNAL).await;
        table.bot().signal(signal);
        let status = table.bot().exit(Duration::from_secs(5)).await;
        assert_eq!(status.code(), Some(0));
    };
    join!(join_all(players.iter().map(play_while_connected)), stop_bot);

    assert_eq!(table.db.count("games").await, games_started.get());
}

#[tokio::test]
async fn sigterm_stops_the_bot_after_it_has_answered_everything() {
    assert_stops_cleanly_on("TERM").await;
}

#[tokio::test]
async fn ctrl_c_stops_the_bot_after_it_has_answered_everything() {
    assert_stops_cleanly_on("INT").await;
}

#[tokio::test]
async fn a_stop_does_not_wait_for_a_stalled_database() {
    let mut table = Table::new().await;
    let alice = table.user(1);
    let board = alice.slash("/guess-my-number").await.public();

    let _lock = lock_database(&table).await;
    let stalled_click = alice.click(&board, "Higher");
    // `/help` needs no database. When it is answered, the earlier click has arrived too.
    alice.slash("/help").await.private();
    table.stop().await;

    stalled_click.await.private().says("I'm restarting");
}
