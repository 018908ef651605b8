//! Tests contests that have damaged or unreadable rows in the database, or very many rows.

use crate::contests::{
    WIDE_RANGE, expire_finished_contest, guess_privately, pass_deadline, start_contest,
    wait_for_result,
};
use crate::table::{Says, Table};

/// Puts impossible values into the rows of the contest in channel 1.
const DAMAGE_ON_SQLITE: &str = "
    UPDATE jobs SET due = 0, failures = -1, progress = 'x'
    WHERE of_game IN (SELECT id FROM games WHERE channel = 1);
    UPDATE games SET channel = 'x', started = 'x', due = 0 WHERE channel = 1";

/// PostgreSQL refuses values of the wrong type, so this damages only the columns that hold JSON.
const DAMAGE_ON_POSTGRES: &str = "
    UPDATE jobs SET due = 0, progress = 'x'
    WHERE of_game IN (SELECT id FROM games WHERE channel = 1);
    UPDATE games SET rules = 'x' WHERE channel = 1";

#[tokio::test]
async fn one_damaged_row_stops_no_other_contest() {
    let mut table = Table::new().await;
    let other_host = table.host().with(|host| host.channel = 1);
    other_host.slash("/contest start max:10").await.private();
    start_contest(&table, "max:10 duration:1m").await;
    table.run_due_jobs().await;

    if table.db.is_postgres() {
        table.restart_after_sql(DAMAGE_ON_POSTGRES).await;
    } else {
        table.restart_after_sql(DAMAGE_ON_SQLITE).await;
    }
    table.bot().wait_for_log("is damaged").await;
    pass_deadline(&table, "1m").await;

    wait_for_result(&table).await.says("nobody wins");
}

#[tokio::test]
async fn a_job_row_that_cannot_be_read_is_named_in_the_log_and_stops_no_other_job() {
    let mut table = Table::new().await;
    // PostgreSQL refuses text that is not UTF-8, so there the job only has an unknown kind.
    let kind = if table.db.is_postgres() {
        "'unknown'"
    } else {
        "CAST(X'ff' AS TEXT)"
    };
    // There are more of these rows than workers, and they are older than any other job.
    let add_damaged_jobs = format!(
        "WITH RECURSIVE n(i) AS (SELECT 4001 UNION ALL SELECT i + 1 FROM n WHERE i < 4040)
         INSERT INTO jobs (kind, subject, server, priority, due) SELECT {kind}, i, i, 1, 0 FROM n"
    );
    table.restart_after_sql(&add_damaged_jobs).await;

    start_contest(&table, "max:1").await;

    table.bot().wait_for_log("subject=4001 server=4001").await;
    table.bot().wait_for_log("subject=4040 server=4040").await;
    table.run_due_jobs().await;
    assert_eq!(table.db.count("jobs WHERE due = 0").await, 0);
}

#[tokio::test]
async fn a_running_contest_that_cannot_be_read_is_left_alone() {
    let mut table = Table::new().await;
    let alice = table.user(1);
    let (_, secret) = start_contest(&table, WIDE_RANGE).await;

    // The contest looks as if a newer release had stored it.
    table.restart_after_sql("UPDATE games SET format = 2").await;
    let refusal = alice.slash("/secret start").await.private();
    refusal.says("Staff can delete it");
    let refusal = table.host().slash("/contest start max:5").await.private();
    refusal.says("Staff can delete it");

    table.restart_after_sql("UPDATE games SET format = 1").await;
    guess_privately(&alice, secret).await.says("You win");
}

#[tokio::test]
async fn an_unreadable_contest_expires_only_when_it_must_have_ended() {
    let mut table = Table::with(&[("HILO_IDLE_TIMEOUT", "1m")]).await;
    start_contest(&table, WIDE_RANGE).await;
    table
        .restart_after_sql("UPDATE games SET rules = 'nonsense'")
        .await;
    let let_time_pass = async |duration: &str| {
        table.advance_clock(duration).await;
        table.run_due_jobs().await;
        // A game can expire only after its background jobs have stopped retrying.
        table.advance_clock("5m").await;
        table.run_housekeeping().await;
    };

    // A contest can run for up to 30 days.
    let_time_pass("30d").await;
    assert_eq!(table.db.count("games").await, 1);
    let timers = table.db.count("jobs WHERE kind = 'contest-timer'").await;
    assert_eq!(timers, 1);

    let_time_pass("2d").await;
    assert_eq!(table.db.count("games").await, 0);
}

#[tokio::test]
async fn each_player_of_a_large_contest_gets_one_result_that_outlasts_the_contest() {
    let mut table = Table::new().await;
    start_contest(&table, WIDE_RANGE).await;

    // Players 1 to 1,700 take turns to guess the numbers 1 to 2,201. So players 1 to 501 guess
    // twice, and player 501 makes the highest guess, which is the closest to the secret.
    let now = table.clock().now_millis();
    let add_guesses = format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2200)
         INSERT INTO moves
         SELECT id, i, 1 + i % 1700, 'guess ' || (i + 1), NULL, {now} FROM n, games"
    );
    table.run_due_jobs().await;
    table.restart_after_sql(&add_guesses).await;

    table.host().slash("/contest end").await.private();
    wait_for_result(&table)
        .await
        .says("1,700 players · 2,201 guesses");
    assert_eq!(table.db.count("moves WHERE move = 'close'").await, 1);

    expire_finished_contest(&table).await;
    for (rows, expected) in [
        ("results", 1700),
        ("results WHERE kind = 'contest' AND tries = 1", 1199),
        ("results WHERE kind = 'contest' AND tries = 2", 501),
        ("results WHERE won = 1", 1),
        ("results WHERE won = 1 AND player = 501", 1),
        ("tallies WHERE games = 1", 1700),
        ("moves", 0),
    ] {
        assert_eq!(table.db.count(rows).await, expected, "{rows}");
    }
}
