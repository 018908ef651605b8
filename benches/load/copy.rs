//! The memory that `hilo copy-database` takes, for a small file and for a large one.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::harness::{Database, Process, postgres_url};
use crate::rig::{self, Bot, HILO, Rig};
use crate::stored::filling;

pub async fn memory() {
    let Some(url) = postgres_url() else { return };
    for games in [100_000, 1_000_000] {
        let (mut rig, target) = (Rig::new(Bot::Sqlite).await, Database::postgres(&url).await);
        rig.stop().await;
        rig.db.execute(&filling(1, games)).await;
        let mut command = Process::command(HILO, &std::env::temp_dir(), &rig.discord);
        command
            .args(["copy-database", "--to", &target.url])
            .env("HILO_DATABASE_URL", &rig.db.url);
        let (start, mut peak) = (Instant::now(), 0.0);
        let mut copying = command.stdout(Stdio::null()).spawn().unwrap();
        while copying.try_wait().unwrap().is_none() {
            peak = copying
                .id()
                .and_then(|pid| rig::megabytes(pid, "VmHWM"))
                .unwrap_or(peak);
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        let (took, copied) = (start.elapsed().as_secs(), target.count("games").await);
        assert_eq!(copied, games);
        println!("    {games} games, as many moves and results: {took} s, at most {peak:.1} MB");
    }
}
