//! The first start, and processes that start at the same time.

use super::{extra_files, only_upgrade_copy, outdated_table, sqlite_table};
use crate::database_faults::lock_database;
use crate::table::{Says, Table};

const CREATED: &str = "created a new database";
const UPGRADED: &str = "upgraded the database";

/// Starts four processes together, and waits until each has opened the database. Returns how many
/// of them have logged `words`.
async fn start_together_and_count(table: &mut Table, words: &str) -> usize {
    // With an endpoint, the processes do not compete for the gateway.
    table.env.push(("HILO_ENDPOINT", "127.0.0.1:0".into()));
    for _ in 0..4 {
        table.start_without_waiting();
    }

    for bot in &table.bots {
        bot.wait_for_log("keeps its games").await;
    }
    let logs = table.bots.iter().map(|bot| bot.log());
    logs.filter(|log| log.contains(words)).count()
}

#[tokio::test]
async fn only_the_first_start_logs_that_the_database_was_created() {
    let mut table = sqlite_table().await;

    table.start().await;
    table.bot().log().says(CREATED).lacks(UPGRADED);

    table.restart().await;
    table.bot().log().lacks(CREATED).lacks(UPGRADED);
    assert_eq!(extra_files(&table), [""; 0]);
}

#[tokio::test]
async fn of_processes_that_start_together_one_creates_the_database() {
    // The processes do not meet at the same step every time.
    for _ in 0..3 {
        let mut table = sqlite_table().await;
        assert_eq!(start_together_and_count(&mut table, CREATED).await, 1);
    }
}

#[tokio::test]
async fn of_processes_that_start_together_one_copies_and_upgrades_the_database() {
    let mut table = outdated_table().await;

    assert_eq!(start_together_and_count(&mut table, UPGRADED).await, 1);

    only_upgrade_copy(&table);
}

#[tokio::test]
async fn a_current_database_opens_while_another_process_writes() {
    let mut table = sqlite_table().await;
    table.start().await;
    table.stop().await;

    let _writer = lock_database(&table).await;
    let bot = table.start_without_waiting();

    bot.wait_for_log("keeps its games").await;
}
