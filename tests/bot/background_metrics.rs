//! Tests what an operator can see of the bot's background work, in the metrics and in the log.

use serde_json::Value;

use crate::contest_boards::TRIES_PER_CALL;
use crate::fairness::{BACKLOG, SLOW_CALLS, daily_post_count, schedule_daily_posts};
use crate::staff_games::{
    CHAT, guess_right, host_contest, host_rounds, in_channel, pass_seconds, settle, type_numbers,
    win_next_round,
};
use crate::stand_in::{Fault, SERVER};
use crate::table::Table;
use crate::waits::until_true;

const DUE_JOBS: &str = "hilo_jobs_due";
const OLDEST_DUE_JOB: &str = "hilo_oldest_due_job_seconds";
const LISTENING_CHANNELS: &str = "hilo_listening_channels";
const STORE_CALLS: &str = "hilo_store_seconds_count";

/// How many numbers are typed to count the store calls. The bot also calls the store in the
/// background, and with many numbers those calls matter little.
const TYPED_NUMBERS: i64 = 200;

/// Returns the value of a metric that has no labels.
async fn metric(table: &Table, name: &str) -> f64 {
    let (_, page) = table.get("/metrics").await;
    let prefix = format!("{name} ");
    let Some(value) = page.lines().find_map(|line| line.strip_prefix(&prefix)) else {
        panic!("there is no metric {name}");
    };
    value.parse().unwrap()
}

#[tokio::test]
async fn metrics_show_how_many_jobs_are_due_and_how_long_the_oldest_has_waited() {
    let table = Table::with(&[SLOW_CALLS]).await;
    schedule_daily_posts(&table, BACKLOG).await;
    table.run_housekeeping().await;
    assert_eq!(metric(&table, DUE_JOBS).await, 0.0);

    // The daily posts are now ten minutes late, and the bot needs some seconds to send them.
    table.advance_clock("1h 10m").await;
    table.run_housekeeping().await;
    let due = metric(&table, DUE_JOBS).await;
    assert!((1.0..=BACKLOG as f64).contains(&due), "{due} jobs are due");
    let wait = metric(&table, OLDEST_DUE_JOB).await;
    assert!((590.0..700.0).contains(&wait), "the wait is {wait} seconds");

    until_true(async || daily_post_count(&table) == BACKLOG).await;
    table.run_due_jobs().await;
    table.run_housekeeping().await;
    assert_eq!(metric(&table, DUE_JOBS).await, 0.0);
    assert_eq!(metric(&table, OLDEST_DUE_JOB).await, 0.0);
}

#[tokio::test]
async fn the_bot_stops_listening_in_a_channel_whose_rounds_have_ended() {
    let table = Table::with(&[CHAT]).await;
    let other_host = in_channel(&table.host(), 7);
    let listening_channels = async || {
        table.run_housekeeping().await;
        metric(&table, LISTENING_CHANNELS).await
    };
    host_rounds(&table, &table.host(), "count:1").await;
    host_rounds(&table, &other_host, "").await;
    host_contest(&table, &in_channel(&table.host(), 8), "").await;
    assert_eq!(listening_channels().await, 2.0);

    other_host.slash("/rounds stop").await.private();
    settle(&table).await;
    assert_eq!(listening_channels().await, 1.0);

    win_next_round(&table, &table.user(1)).await;
    settle(&table).await;
    assert_eq!(listening_channels().await, 0.0);
}

/// Returns a table with rounds without hints, in which user 1 has already typed a guess.
async fn table_with_typing_player() -> Table {
    let table = Table::with(&[CHAT]).await;
    host_rounds(&table, &table.host(), "hints:False").await;
    type_numbers(&table, &table.user(1), [1]).await;
    pass_seconds(&table, 10).await;
    table
}

#[tokio::test]
async fn a_typed_guess_takes_about_one_store_call() {
    let table = table_with_typing_player().await;
    let calls_before = metric(&table, STORE_CALLS).await;

    type_numbers(&table, &table.user(1), 1..=TYPED_NUMBERS).await;

    let calls = metric(&table, STORE_CALLS).await - calls_before;
    assert!(calls < 1.6 * TYPED_NUMBERS as f64, "{calls} store calls");
}

#[tokio::test]
async fn a_typed_number_outside_the_range_takes_no_store_call() {
    let table = table_with_typing_player().await;
    let ann = table.user(1);
    let calls_before = metric(&table, STORE_CALLS).await;

    for _ in 0..TYPED_NUMBERS {
        ann.say(0);
    }
    // The bot handles messages in order, so this guess is stored after the others were ignored.
    type_numbers(&table, &ann, [2]).await;

    let calls = metric(&table, STORE_CALLS).await - calls_before;
    assert!(calls < 0.5 * TYPED_NUMBERS as f64, "{calls} store calls");
}

#[tokio::test]
async fn the_warning_about_a_failed_job_names_its_server_and_channel_as_strings() {
    let mut table = Table::with(&[("HILO_LOG_FORMAT", "json")]).await;
    let ann = table.user(1);
    host_contest(&table, &table.host(), "").await;
    table
        .discord
        .fail("POST /channels", Fault::Status(503), TRIES_PER_CALL);

    guess_right(&table, &ann).await;
    table.run_due_jobs().await;
    table.stop().await;

    let mut warning_spans = Vec::new();
    for line in table.bot().log().lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        if entry["level"] == "WARN" && entry["span"].is_object() {
            warning_spans.push(entry["span"].clone());
        }
    }
    assert!(!warning_spans.is_empty(), "the job logged no warning");
    for span in warning_spans {
        assert_eq!(span["server"], SERVER.to_string(), "{span}");
        assert_eq!(span["channel"], ann.channel.to_string(), "{span}");
    }
}
