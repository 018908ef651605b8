//! `hilo check` as a test of a SQLite file or of a backup.

use super::{back_up, check_file, damage_moves, extra_files, outdated_table, read_file};
use crate::cli::{EXIT_CONFIG, EXIT_SUCCESS, write_file};
use crate::table::Says;

#[tokio::test]
async fn check_accepts_a_good_backup_unchanged_and_names_a_damaged_table() {
    let table = outdated_table().await;
    back_up(&table, "backup.db").await.exits_with(EXIT_SUCCESS);
    let before = read_file(&table, "backup.db");

    let report = check_file(&table, "backup.db").await;
    report.exits_with(EXIT_SUCCESS).says("will be upgraded");
    assert!(read_file(&table, "backup.db") == before);
    assert_eq!(extra_files(&table), ["backup.db"]);

    damage_moves(&table, "backup.db").await;
    let report = check_file(&table, "backup.db").await;
    report.exits_with(EXIT_CONFIG);
    report.says("table moves is damaged").lacks("Database: ok");
}

#[tokio::test]
async fn check_refuses_a_file_that_was_cut_short() {
    let table = outdated_table().await;
    let bytes = read_file(&table, "hilo.db");

    for length in [100, 4096, bytes.len() / 2, bytes.len() - 4096] {
        write_file(&table, "short.db", &bytes[..length]);

        let report = check_file(&table, "short.db").await;
        report.exits_with(EXIT_CONFIG).says("is damaged");
    }
}
