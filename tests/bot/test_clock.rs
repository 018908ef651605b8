//! Tests the clock that the other tests use to move time forward.

use crate::stand_in::{Discord, TestClock};
use crate::table::{Says, Table};
use crate::two_processes::{on_each_process, table_with_two_processes};

#[tokio::test]
async fn every_process_follows_the_clock_and_a_restart_keeps_the_time() {
    let mut table: Table = table_with_two_processes().await;
    let [on_first_process, _] = on_each_process(&table.user(1));
    let [_, on_second_process] = on_each_process(&table.user(2));
    let board = on_first_process.slash("/daily").await.private();
    board.says("Daily 2027-01-06");

    table.advance_clock("1d").await;
    for user in [on_first_process, on_second_process] {
        let board = user.slash("/daily").await.private();
        board.says("Daily 2027-01-07");
    }

    table.bots[0].kill().await;
    table.restart().await;
    table.run_due_jobs().await;
    let board = table.user(3).slash("/daily").await.private();
    board.says("Daily 2027-01-07");
}

#[test]
fn a_stopped_clock_moves_only_by_jumps() {
    let clock = TestClock::stopped_at(1000);
    clock.clone().jump("1m 1ms");
    assert_eq!(clock.now_millis(), 61_001);
}

#[tokio::test]
async fn the_benchmarks_stand_in_gives_the_bot_no_clock() {
    let discord = Discord::start().await;
    assert_eq!(discord.clock.file(), None);
}
