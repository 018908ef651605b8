//! The `chat` scenario, which measures guesses that are typed as chat messages. It shows how much
//! other messages slow the bot down, and how soon the bot announces the winner when many members
//! guess.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::bot::Bot;
use crate::crowd::{Crowd, call_at_rate, only_digits};
use crate::harness::wait_for;
use crate::report::{milliseconds, print_figure, print_latency, print_totals};
use crate::rig::{Rig, make_host};
use crate::stand_in::Message;

/// Runs the two measurements of this scenario on one bot. Does nothing for the bot that uses an
/// HTTP endpoint, because typed guesses arrive only through the gateway.
pub async fn run(bot: Bot) {
    if bot == Bot::Endpoint {
        return;
    }
    let rig = Rig::start_with_env(bot, &[("HILO_CHAT", "true")]).await;

    measure_clicks_beside_messages(&rig).await;

    let mut delays = Vec::new();
    for channel in 1..=5 {
        let delay = measure_announcement_delay(&rig, channel).await;
        delays.push(milliseconds(delay));

        // The bot gets time to finish this round's work before the next round starts.
        sleep(Duration::from_secs(4)).await;
    }
    print_figure("hit to announcement at 200 a second, ms", delays);
    println!("    {} calls got a 429", rig.rate_limited_calls());
}

/// Compares the latency of 500 clicks a second with and without 2,000 chat messages a second. The
/// messages are sent in channels where no game accepts typed guesses.
async fn measure_clicks_beside_messages(rig: &Rig) {
    // One message in fifty is a number.
    let send_message = |index: u64| {
        let text = if index.is_multiple_of(50) {
            "42"
        } else {
            "Anyone up for a game?"
        };
        rig.user(index % 5000).say(text);
    };

    let mut crowd = Crowd::new(200);
    let mut quiet_runs = Vec::new();
    let mut noisy_runs = Vec::new();
    for _ in 0..7 {
        quiet_runs.push(crowd.play(rig, 500.0, 2500).await);

        let (noisy_run, ()) = tokio::join!(
            crowd.play(rig, 500.0, 2500),
            call_at_rate(2000.0, 10_000, send_message)
        );
        noisy_runs.push(noisy_run);
    }

    let quiet_latency = print_latency("clicks, p99, ms", &quiet_runs, 99);
    let noisy_latency = print_latency("beside 2,000 messages a second", &noisy_runs, 99);
    println!("    {:.2} times as long", noisy_latency / quiet_latency);
    print_totals(&noisy_runs);
}

/// Plays one round in `channel`: 2,000 wrong guesses at 200 a second, and then the right guess.
/// Returns the time from the right guess to the announcement of the winner.
async fn measure_announcement_delay(rig: &Rig, channel: u64) -> Duration {
    // If the bot has two processes, the first process serves the users with even numbers. Only even
    // numbers are used here, so that one process gets all the guesses.
    let member = |number: u64| rig.user_in_channel(number * 2, channel);

    let host = make_host(member(0));
    let start_command = "/rounds start max:1000000000000000 count:1";
    host.slash(start_command).await.private();
    let secret = read_newest_secret(rig).await;

    let send_wrong_guess = |index: u64| {
        member(1 + index).say(1 + index);
    };
    call_at_rate(200.0, 2000, send_wrong_guess).await;

    let guessed_at = Instant::now();
    member(0).say(secret);
    let announcement = wait_for(async || find_announcement(rig, channel)).await;

    let text = announcement.text();
    assert!(text.contains("2,001 guesses"), "{text}");

    // The first entry of `written` is the time at which the message was posted.
    let announced_at = announcement.written[0];
    announced_at - guessed_at
}

/// Reads the secret number of the newest game from the database.
async fn read_newest_secret(rig: &Rig) -> String {
    let query = "SELECT secret FROM games WHERE secret IS NOT NULL ORDER BY id DESC LIMIT 1";
    let rows = rig.db.texts(query).await;
    only_digits(&rows[0])
}

/// Returns the announcement of the winner in `channel`, which is the only message that pings a
/// user.
fn find_announcement(rig: &Rig, channel: u64) -> Option<Message> {
    let messages = rig.discord.state().public_in(channel);
    messages
        .into_iter()
        .find(|message| !message.pings.is_empty())
}
