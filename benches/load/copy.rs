//! The `copy` scenario, which measures the time and the memory that `hilo copy-database` needs for
//! a small SQLite file and for a large SQLite file.

use std::process::Stdio;
use std::time::{Duration, Instant};

use tokio::process::Child;

use crate::bot::{Bot, HILO_PROGRAM};
use crate::harness::{Database, Process, postgres_url};
use crate::rig::Rig;
use crate::stored::sql_to_fill_database;
use crate::usage::{self, Memory};

/// Measures the copy of a small file and of a large file. Does nothing if no PostgreSQL server is
/// configured.
pub async fn run() {
    let Some(url) = postgres_url() else {
        return;
    };
    for game_count in [100_000, 1_000_000] {
        measure_copy(&url, game_count).await;
    }
}

/// Fills a SQLite file with `game_count` games, copies the file to the PostgreSQL server at
/// `server_url`, and prints the time and the peak memory of the copy.
async fn measure_copy(server_url: &str, game_count: usize) {
    // The bot is started only to create the tables in the SQLite file.
    let mut rig = Rig::start(Bot::Sqlite).await;
    let target = Database::postgres(server_url).await;
    rig.stop().await;
    rig.db.execute(&sql_to_fill_database(1, game_count)).await;

    let mut command = Process::command(HILO_PROGRAM, &std::env::temp_dir(), &rig.discord);
    command
        .args(["copy-database", "--to", &target.url])
        .env("HILO_DATABASE_URL", &rig.db.url)
        .stdout(Stdio::null());

    let started_at = Instant::now();
    let peak_megabytes = watch_peak_memory(command.spawn().unwrap()).await;
    let seconds = started_at.elapsed().as_secs();

    assert_eq!(target.count("games").await, game_count);
    println!(
        "    {game_count} games, as many moves and results: {seconds} s, at most \
         {peak_megabytes:.1} MB"
    );
}

/// Waits for `process` to end, and returns its peak memory in megabytes. The peak is read again and
/// again, because it cannot be read after the process has ended.
async fn watch_peak_memory(mut process: Child) -> f64 {
    let mut peak_megabytes = 0.0;
    while process.try_wait().unwrap().is_none() {
        if let Some(pid) = process.id()
            && let Some(megabytes) = usage::megabytes(pid, Memory::Peak)
        {
            peak_megabytes = megabytes;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    peak_megabytes
}
