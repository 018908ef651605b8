//! The `hints` scenario, which measures how soon typed guesses get their hints when the hints need
//! almost all of the bot's calls. A hint is the bot's reaction to a guess.
//!
//! The target: 90 % of the hints come within 3 seconds. Boards may wait for that.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::bot::Bot;
use crate::crowd::{call_at_rate, only_digits};
use crate::report::print_figure;
use crate::rig::Rig;
use crate::servers::{is_open_board, poll_until, seconds_until, start_rounds};
use crate::stand_in::{Message, State};

/// Each channel is in its own server.
const CHANNELS: u64 = 80;
const GUESSES_PER_CHANNEL: u64 = 30;
const SECONDS_BETWEEN_GUESSES: f64 = 2.0;
const PLAYERS_PER_CHANNEL: u64 = 5;

const TIMELY_HINT: Duration = Duration::from_secs(3);

/// The hint for a guess that is too low.
const GO_HIGHER: &str = "⬆️";

/// The stand-in does not record the time of a reaction, so the benchmark looks this often. A
/// measured delay can be too long by this much.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

struct Guess {
    message: u64,
    channel: u64,
    /// Which of its channel's guesses this is, counted from 1.
    position: u64,
    typed_at: Instant,
    hint_at: Option<Instant>,
    /// When a board first included this guess.
    shown_at: Option<Instant>,
}

/// Types a wrong guess every 2 seconds in each of 80 channels, for a minute. The channels take
/// turns, so the guesses arrive evenly. Does nothing for the bot that uses an HTTP endpoint,
/// because typed guesses arrive only through the gateway.
pub async fn run(bot: Bot) {
    if bot == Bot::Endpoint {
        return;
    }
    let rig = Rig::start_with_env(bot, &[("HILO_CHAT", "true")]).await;
    // The stand-in records reactions only if it keeps its history.
    rig.discord.state().discards_history = false;
    start_rounds(&rig, CHANNELS).await;

    let total = CHANNELS * GUESSES_PER_CHANNEL;
    let guesses = RefCell::new(Vec::new());
    let typing = call_at_rate(CHANNELS as f64 / SECONDS_BETWEEN_GUESSES, total, |index| {
        guesses.borrow_mut().push(type_guess(&rig, index));
    });

    // The bot may skip a hint, so the benchmark waits for a hint only while it could be timely.
    let is_finished =
        |guess: &Guess| guess.shown_at.is_some() && guess.typed_at.elapsed() > TIMELY_HINT;
    let watching = poll_until(POLL_INTERVAL, async || {
        let mut guesses = guesses.borrow_mut();
        record_progress(&rig.discord.state(), &mut guesses);
        guesses.len() as u64 == total && guesses.iter().all(is_finished)
    });
    tokio::join!(typing, watching);

    print_results(&guesses.into_inner());
    println!("    {} calls got a 429", rig.calls_with_status(429));
}

fn type_guess(rig: &Rig, index: u64) -> Guess {
    let position = 1 + index / CHANNELS;
    let player = rig.member_of(1 + index % CHANNELS, position % PLAYERS_PER_CHANNEL);
    Guess {
        typed_at: Instant::now(),
        message: player.say(position),
        channel: player.channel,
        position,
        hint_at: None,
        shown_at: None,
    }
}

/// Notes the current time for each guess that has just got its hint, or has just reached a board.
fn record_progress(state: &State, guesses: &mut [Guess]) {
    // During a repost, a channel has two boards. The one that shows more guesses counts.
    let mut shown_in_channel: HashMap<u64, u64> = HashMap::new();
    for board in state.messages.values().filter(|post| is_open_board(post)) {
        let shown = shown_in_channel.entry(board.channel).or_default();
        *shown = guesses_on(board).max(*shown);
    }

    let now = Instant::now();
    for guess in guesses {
        if state.reactions[&guess.message] == [GO_HIGHER] {
            guess.hint_at.get_or_insert(now);
        }
        if shown_in_channel.get(&guess.channel) >= Some(&guess.position) {
            guess.shown_at.get_or_insert(now);
        }
    }
}

/// Reads the number of guesses from a board's line such as `5 players · 12 guesses`.
fn guesses_on(board: &Message) -> u64 {
    let text = board.text();
    let line = text.lines().find(|line| line.contains("player"));
    let parts = line.and_then(|line| line.split_once('·'));
    let (_players, guesses) = parts.expect("a board should count its guesses");
    only_digits(guesses).parse().unwrap()
}

/// A hint that never came, or a guess that never reached a board, is printed as `inf`.
fn print_results(guesses: &[Guess]) {
    let hint_delay = |guess: &Guess| seconds_until(guess.typed_at, guess.hint_at);
    let is_timely = |guess: &&Guess| hint_delay(guess) <= TIMELY_HINT.as_secs_f64();

    let total = guesses.len();
    let percent = 100.0 * guesses.iter().filter(is_timely).count() as f64 / total as f64;
    let missing = guesses.iter().filter(|guess| guess.hint_at.is_none());
    println!(
        "    {percent:.1} % of {total} hints came within {TIMELY_HINT:?}, and {} did not come",
        missing.count()
    );
    print_figure("guess to hint, s", guesses.iter().map(hint_delay));

    let board_delay = |guess: &Guess| seconds_until(guess.typed_at, guess.shown_at);
    print_figure("guess to board, s", guesses.iter().map(board_delay));
    let longest = guesses.iter().map(board_delay).fold(0.0, f64::max);
    println!("    a board stayed behind for at most {longest:.1} s");
}
