//! Discord's limits on calls with the bot's token. Every test fails on a call that was sure to get
//! a 429; these make the limits bite.

use std::time::Duration;

use futures_util::future::join_all;

use crate::contests::{WIDE, result, start, try_number};
use crate::harness::until;
use crate::stand_in::{Fault, User};
use crate::table::Table;
use crate::two_processes::{either, two};

fn host_in(t: &Table, channel: u64) -> User {
    either(&t.host())[channel as usize % t.bots.len()].with(|host| host.channel = channel)
}

fn announced(t: &Table) -> usize {
    let is_result = |text: String| text.contains("[Verify]") && !text.starts_with("Contest by");
    t.discord
        .state()
        .messages
        .values()
        .filter(|message| is_result(message.text()))
        .count()
}

#[tokio::test]
async fn nothing_is_sent_on_a_bucket_that_is_used_up() {
    let t = Table::new().await;
    t.discord.state().rate_limits.bucket = (1, Duration::from_secs(2));
    start(&t, "max:1").await;
    try_number(&t.user(1), 1).await;
    result(&t).await;
    assert_eq!(t.calls("POST /channels"), 3);
}

#[tokio::test]
async fn during_a_global_limit_no_process_calls_and_players_are_still_answered() {
    let limited = async |fault| {
        let t = two().await;
        join_all((1..=10).map(|n| host_in(&t, n).slash("/contest start max:1"))).await;
        until(async || (t.db.count("jobs WHERE progress IS NOT NULL").await == 20).then_some(()))
            .await;
        t.discord.fail("POST /channels", fault, 1);
        let before = t.calls("POST /channels");
        join_all((1..=10).map(|n| host_in(&t, n).slash("/contest cancel"))).await;
        until(async || (t.calls("POST /channels") > before).then_some(())).await;
        assert!(!t.user(1).slash("/guess-my-number").await.was_deferred());
        assert!(announced(&t) < 10);
        until(async || (announced(&t) == 10).then_some(())).await;
    };
    tokio::join!(limited(Fault::GlobalLimit(3.0)), limited(Fault::Ban(2)));
}

#[tokio::test]
async fn contests_that_end_together_keep_to_fifty_a_second_and_results_go_before_boards() {
    let mut t = two().await;
    for first in (0..100).step_by(10) {
        join_all(
            (first..first + 10)
                .map(|n| host_in(&t, n + 1).slash(&format!("/contest start {WIDE}"))),
        )
        .await;
    }
    until(async || (t.db.count("jobs WHERE lease < 0").await == 200).then_some(())).await;
    let before = t.discord.state().calls.len();
    t.bots[0].kill().await;
    // All are past their deadline and have been quiet since, so every result is due at once.
    t.rewrite(
        r#"UPDATE games SET rules = REPLACE(rules, '"deadline":1', '"deadline":');
           UPDATE jobs SET not_before = 0;
           UPDATE jobs SET due = 0, progress = '{"version":0}' WHERE kind = 'contest-result'"#,
    )
    .await;
    until(async || (announced(&t) == 100 && t.calls("PATCH /channels") > 0).then_some(())).await;
    let calls = t.discord.state().calls.split_off(before);
    let until_first_edit = calls
        .iter()
        .take_while(|call| !call.starts_with("PATCH /channels"));
    let results = until_first_edit
        .filter(|call| call.starts_with("POST /channels"))
        .count();
    // A process runs 32 jobs at a time, so a board can overtake the 31 results that run beside it.
    assert!(
        results >= 100 - 31,
        "a board was edited after only {results} results"
    );
}

#[tokio::test]
async fn a_429_that_is_not_json_is_waited_out_for_as_long_as_its_header_says() {
    let mut t = Table::empty().await;
    t.discord.fail("GET /applications/@me", Fault::Ban(2), 1);
    t.start().await;
    // A longer wait fails the start, and the stand-in reports a call that comes too early.
    assert_eq!(t.calls("GET /applications/@me"), 2);
}
