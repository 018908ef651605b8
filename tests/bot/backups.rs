//! Tests what keeps a SQLite file safe: `hilo backup`, `hilo check`, the first start, upgrades and
//! the stop. These tests use SQLite even when the other tests use PostgreSQL.

mod checking;
mod command;
#[cfg(target_os = "linux")]
mod disk;
mod starting;
mod stopping;
mod upgrading;

use std::fs;

use crate::cli::{self, Output, path_of};
use crate::copying::use_database;
use crate::harness::Database;
use crate::table::Table;

/// The start of the name of a copy that the bot makes before an upgrade.
const UPGRADE_COPY: &str = "hilo.db.before-upgrade-";

/// The number of migrations in release 0.2.0.
const OLD_SCHEMA: usize = 6;

/// Returns a table without a bot, whose database will be the file `hilo.db`.
async fn sqlite_table() -> Table {
    let mut table = Table::gateway_without_bot().await;
    use_file(&mut table, "hilo.db");
    table
}

/// Returns a table without a bot, whose `hilo.db` is from release 0.2.0.
async fn outdated_table() -> Table {
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/0.2.0/sqlite.db"
    );
    let table = sqlite_table().await;
    fs::copy(fixture, path_of(&table, "hilo.db")).unwrap();
    table
}

/// Returns the SQLite database with this file name in the table's folder.
fn database_in(table: &Table, name: &str) -> Database {
    let mut database = Database::sqlite(table.folder.path());
    database.url = format!("sqlite://{}", path_of(table, name).display());
    database
}

/// Makes the test, and every bot that starts later, use the SQLite file `name`.
fn use_file(table: &mut Table, name: &str) {
    let database = database_in(table, name);
    use_database(table, database);
}

/// Runs `hilo backup` on `hilo.db`, without a token.
async fn back_up(table: &Table, target: &str) -> Output {
    cli::run(table, &["backup", target], &[]).await
}

/// Runs `hilo check` on the SQLite file `name`.
async fn check_file(table: &Table, name: &str) -> Output {
    cli::check(table, &[("HILO_DATABASE_URL", &format!("sqlite://{name}"))]).await
}

fn read_file(table: &Table, name: &str) -> Vec<u8> {
    fs::read(path_of(table, name)).unwrap()
}

/// Returns the sorted names in the table's folder, except `hilo.db` and SQLite's files for it.
fn extra_files(table: &Table) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(table.folder.path())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| !["hilo.db", "hilo.db-wal", "hilo.db-shm"].contains(&name.as_str()))
        .collect();
    names.sort();
    names
}

/// Returns the name of the copy from before an upgrade. Fails the test unless that copy is the only
/// extra file.
#[track_caller]
fn only_upgrade_copy(table: &Table) -> String {
    let mut names = extra_files(table);
    assert!(
        names.len() == 1 && names[0].starts_with(UPGRADE_COPY),
        "the extra files are {names:?}"
    );
    names.remove(0)
}

/// Overwrites the first page of the table `moves` in the SQLite file `name`.
async fn damage_moves(table: &Table, name: &str) {
    const PAGE_SIZE: usize = 4096;
    const FIND_PAGE: &str = "SELECT CAST(rootpage AS TEXT) FROM sqlite_master WHERE name = 'moves'";

    let rows = database_in(table, name).texts(FIND_PAGE).await;
    let page: usize = rows[0].parse().unwrap();

    // Pages count from 1.
    let mut bytes = read_file(table, name);
    bytes[(page - 1) * PAGE_SIZE..page * PAGE_SIZE].fill(0xAB);
    cli::write_file(table, name, bytes);
}
