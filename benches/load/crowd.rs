//! Generates load: simulated players who play whole games of `/guess-my-number`, and other
//! interactions that are sent at a fixed rate.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::report::{Meter, Run};
use crate::rig::Rig;
use crate::stand_in::{Message, Reply, User};

/// A rate at which each interaction is sent as soon as a player is ready to send it.
pub const UNLIMITED_RATE: f64 = f64::INFINITY;

/// A simulated player in the middle of a game.
struct Player {
    user: User,
    /// The number that the player thinks of, and that the bot has to find.
    secret: i64,
    /// The message that shows the game, as the player last saw it.
    board: Message,
}

impl Player {
    /// Returns the label of the button that answers the bot's guess truthfully. Returns `None` if
    /// the game is over. The buttons are recognised by their order, because their labels depend on
    /// the language.
    fn truthful_button(&self) -> Option<&str> {
        let [higher, lower, correct, ..] = self.board.labels()[..] else {
            return None;
        };

        match self.secret.cmp(&self.number_in_title()) {
            Ordering::Greater => Some(higher),
            Ordering::Less => Some(lower),
            Ordering::Equal => Some(correct),
        }
    }

    /// Returns the number in the title of the game's message. That number is the bot's latest
    /// guess.
    fn number_in_title(&self) -> i64 {
        only_digits(self.board.title()).parse().unwrap()
    }
}

/// One interaction of a player, together with the bot's reply.
struct Turn {
    user: User,
    secret: i64,
    reply: Reply,
}

impl Turn {
    /// Waits for the bot's reply, and returns it together with the player's user and secret number.
    async fn wait_for_reply(user: User, secret: i64, reply: impl Future<Output = Reply>) -> Self {
        let reply = reply.await;
        Self {
            user,
            secret,
            reply,
        }
    }
}

/// A fixed number of seats. A seat is a place for one simulated player. When a game ends, a new
/// player takes the seat and starts the next game.
///
/// Each game has a new user and a new channel. So if a bot keeps data for every user or channel,
/// the benchmark shows the growing memory.
pub struct Crowd {
    /// The seats that are not waiting for a reply, in the order in which they send. An empty
    /// seat starts a new game, and a seat with a player clicks a button.
    ready_seats: VecDeque<Option<Player>>,
    games_started: u64,
}

impl Crowd {
    pub fn new(seat_count: usize) -> Self {
        Self {
            ready_seats: (0..seat_count).map(|_| None).collect(),
            games_started: 0,
        }
    }

    /// Sends `count` interactions at a rate of `per_second`, and measures the bot's replies. The
    /// crowd has a fixed number of seats. Each seat holds one player, who sends one interaction at
    /// a time. While all players wait for replies, nothing is sent, so a slow bot lowers the rate.
    pub async fn play(&mut self, rig: &Rig, per_second: f64, count: u32) -> Run {
        let mut meter = Meter::start(rig);
        let started_at = Instant::now();
        let mut pending_turns = JoinSet::new();

        for index in 0..count {
            let send_at = started_at + Duration::from_secs_f64(f64::from(index) / per_second);
            if send_at > Instant::now() {
                sleep_until(send_at).await;
            }

            // If no seat is ready, wait for one reply. Then collect all replies that have arrived.
            if self.ready_seats.is_empty() {
                let turn = pending_turns.join_next().await.unwrap();
                self.finish_turn(rig, &mut meter, turn.unwrap());
            }
            while let Some(turn) = pending_turns.try_join_next() {
                self.finish_turn(rig, &mut meter, turn.unwrap());
            }

            self.start_turn(rig, &mut pending_turns);
        }

        while let Some(turn) = pending_turns.join_next().await {
            self.finish_turn(rig, &mut meter, turn.unwrap());
        }
        meter.stop(rig)
    }

    /// Sends one interaction for the next ready seat. A seat is a place for one player, and is
    /// ready when it is not waiting for a reply. If the seat has a player, the player clicks a
    /// button. Otherwise a new player starts a game. `pending_turns` gets a task that waits for the
    /// reply.
    fn start_turn(&mut self, rig: &Rig, pending_turns: &mut JoinSet<Turn>) {
        let seat = self.ready_seats.pop_front().unwrap();

        if let Some(player) = seat {
            let button = player.truthful_button().unwrap();
            let reply = player.user.click(&player.board, button);
            pending_turns.spawn(Turn::wait_for_reply(player.user, player.secret, reply));
        } else {
            self.games_started += 1;
            let user = rig.user(self.games_started);
            // 37 and 100 have no common factor, so 100 games use each number from 1 to 100 once.
            let secret = (self.games_started * 37 % 100 + 1) as i64;

            let reply = user.slash("/guess-my-number");
            pending_turns.spawn(Turn::wait_for_reply(user, secret, reply));
        }
    }

    /// Records the bot's reply, and puts the player back into the queue for their next click. If
    /// the game is over or the bot did not answer, queues `None` instead, so that a new player
    /// starts a game.
    fn finish_turn(&mut self, rig: &Rig, meter: &mut Meter, turn: Turn) {
        meter.record(&turn.reply);

        let Some(board) = turn.reply.message else {
            self.ready_seats.push_back(None);
            return;
        };
        let player = Player {
            user: turn.user,
            secret: turn.secret,
            board,
        };

        let is_game_over = player.truthful_button().is_none();
        if is_game_over {
            let found_number = player.number_in_title();
            assert_eq!(found_number, player.secret, "{}", player.board.text());

            // Without this, the memory of the fake Discord server would grow with every game.
            rig.discord.state().messages.remove(&player.board.id);
            self.ready_seats.push_back(None);
        } else {
            self.ready_seats.push_back(Some(player));
        }
    }
}

/// Sends `count` interactions at `per_second`, and measures the bot's replies. The rate does not
/// depend on the replies. `send` receives the index of the interaction, starting at 0.
pub async fn send_at_rate<F>(rig: &Rig, per_second: f64, count: u64, send: impl Fn(u64) -> F) -> Run
where
    F: Future<Output = Reply> + Send + 'static,
{
    let mut meter = Meter::start(rig);
    let mut pending_replies = JoinSet::new();

    call_at_rate(per_second, count, |index| {
        pending_replies.spawn(send(index));
    })
    .await;

    for reply in pending_replies.join_all().await {
        meter.record(&reply);
    }
    meter.stop(rig)
}

/// Removes every character that is not an ASCII digit.
pub fn only_digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// Calls `action` `count` times, at a rate of `per_second` calls a second. `action` receives the
/// index of the call, starting at 0.
pub async fn call_at_rate(per_second: f64, count: u64, mut action: impl FnMut(u64)) {
    let started_at = Instant::now();
    for index in 0..count {
        sleep_until(started_at + Duration::from_secs_f64(index as f64 / per_second)).await;
        action(index);
    }
}
