//! Ways to wait for the bot.
//!
//! The `until_…` functions wait in real time for something that the bot does at once. The
//! `fast_forward_…` functions move the clock, for something that a job does some seconds later.

use crate::harness::wait_for;
use crate::stand_in::Message;
use crate::table::Table;

/// How far [`fast_forward_until`] may move the clock. This is long enough for several retries of a
/// job. It is too short for the work that the bot does only every five minutes.
const MAX_FAST_FORWARD_SECONDS: u32 = 90;

/// Waits until `condition` returns `true`. Fails the test if that takes more than 30 seconds.
#[track_caller]
pub fn until_true(mut condition: impl AsyncFnMut() -> bool) -> impl Future<Output = ()> {
    wait_for(async move || if condition().await { Some(()) } else { None })
}

/// Waits until `message`, with all of its edits, shows `words`.
#[track_caller]
pub fn until_shown(table: &Table, message: &Message, words: &str) -> impl Future<Output = ()> {
    until_true(async move || table.current(message).text().contains(words))
}

/// Waits until `message` has no button that can be pressed.
#[track_caller]
pub fn until_no_buttons(table: &Table, message: &Message) -> impl Future<Output = ()> {
    until_true(async move || table.current(message).labels().is_empty())
}

/// Waits until the bot has sent `total` callbacks since the start of the test. A callback is the
/// bot's first response to an interaction.
///
/// If an interaction has waited 1.5 seconds of real time, the bot sends a callback that says that
/// the answer will come later. So while the database is locked, a callback proves that the
/// interaction has arrived and is waiting.
#[track_caller]
pub fn until_callback_count(table: &Table, total: usize) -> impl Future<Output = ()> {
    until_true(async move || table.callback_count() >= total)
}

/// Runs the due jobs and moves the clock, one second at a time, until `condition` returns `true`.
pub async fn fast_forward_until(table: &Table, mut condition: impl AsyncFnMut() -> bool) {
    for _ in 0..MAX_FAST_FORWARD_SECONDS {
        table.run_due_jobs().await;
        if condition().await {
            return;
        }
        table.advance_clock("1s").await;
    }
    panic!("the condition is still false after {MAX_FAST_FORWARD_SECONDS} seconds");
}

/// Moves the clock until a public message in the main channel shows `words`. Returns the message.
pub async fn fast_forward_to_post(table: &Table, words: &str) -> Message {
    fast_forward_until(table, async || !table.all_posted(words).is_empty()).await;
    table.posted(words).await
}

/// Runs the due jobs and moves the clock until every job has finished.
pub async fn fast_forward_past_all_jobs(table: &Table) {
    fast_forward_until(table, async || table.db.count("jobs").await == 0).await;
}

/// Moves the clock past the default idle timeout of one day, and deletes what has expired.
pub async fn expire_idle_games(table: &Table) {
    table.advance_clock("2d").await;
    table.run_housekeeping().await;
}
