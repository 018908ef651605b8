//! A real PostgreSQL server that belongs to one test, so that the test may stop or promote it.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use crate::hosting::free_port;
use crate::waits::until_true;

const PASSWORD: &str = "throwaway-password";

/// The server is stopped and its files are deleted when this value is dropped.
pub struct Server {
    pub port: u16,
    folder: TempDir,
    /// PostgreSQL refuses to run as root, so root runs its programs as the user `postgres`.
    is_root: bool,
}

impl Server {
    /// Starts a primary server with an empty database.
    pub async fn primary() -> Self {
        let server = Self::with_empty_folder().await;
        fs::write(server.folder.path().join("password"), PASSWORD).unwrap();
        let initdb = "initdb -D data -U hilo -E UTF8 --auth=password --pwfile=password --no-sync";
        server.run(initdb).await;
        server.start().await;
        server
    }

    /// Starts an asynchronous standby of this server.
    pub async fn standby(&self) -> Self {
        let standby = Self::with_empty_folder().await;
        let source = self.url();
        let copy = "pg_basebackup -D data --write-recovery-conf --checkpoint=fast --no-sync";
        standby.run(&format!("{copy} -d {source}")).await;
        standby.start().await;
        standby
    }

    /// The URL for the server's superuser.
    pub fn url(&self) -> String {
        let port = self.port;
        format!("postgres://hilo:{PASSWORD}@127.0.0.1:{port}/postgres")
    }

    /// Waits until this standby has everything that `primary` has committed so far.
    pub async fn catch_up_with(&self, primary: &Self) {
        let position = primary.query("SELECT pg_current_wal_lsn()::text").await;
        let has_caught_up = format!("SELECT (pg_last_wal_replay_lsn() >= '{position}')::text");
        until_true(async || self.query(&has_caught_up).await == "true").await;
    }

    /// Turns this standby into a primary server.
    pub async fn promote(&self) {
        self.run("pg_ctl -D data promote").await;
    }

    /// Stops the server as a crash does.
    pub async fn crash(&self) {
        self.run("pg_ctl -D data -m immediate stop").await;
    }

    /// Restarts this primary server as a standby, which closes its connections.
    pub async fn demote(&self) {
        self.run("pg_ctl -D data -m fast stop").await;
        self.run("touch data/standby.signal").await;
        self.start().await;
    }

    /// Changes a setting of the whole server, also for the connections that are open.
    pub async fn set(&self, name: &str, value: &str) {
        let mut connection = self.connect().await;
        let alter = AssertSqlSafe(format!("ALTER SYSTEM SET {name} = '{value}'"));
        sqlx::raw_sql(alter).execute(&mut connection).await.unwrap();
        self.run("pg_ctl -D data reload").await;

        let show = format!("SHOW {name}");
        until_true(async || self.query(&show).await == value).await;
    }

    /// Runs a query that returns one text.
    pub async fn query(&self, sql: &str) -> String {
        let mut connection = self.connect().await;
        let query = sqlx::query_scalar(AssertSqlSafe(sql));
        let text = query.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        text
    }

    async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url()).await.unwrap()
    }

    async fn with_empty_folder() -> Self {
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            let mut chown = Command::new("chown");
            chown.arg("postgres").arg(folder.path());
            assert!(chown.status().unwrap().success());
        }
        Self {
            port: free_port().await,
            folder,
            is_root,
        }
    }

    async fn start(&self) {
        let port = self.port;
        let options = format!("-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off");
        let mut start = self.command("pg_ctl -D data -l log start -o");
        start.arg(options);
        run_to_success(start).await;
    }

    async fn run(&self, line: &str) {
        run_to_success(self.command(line)).await;
    }

    /// Builds a command that runs in the server's folder. `line` is split at each space.
    fn command(&self, line: &str) -> Command {
        let prefix = if self.is_root {
            "runuser -u postgres --"
        } else {
            ""
        };
        let mut words = prefix.split_whitespace().chain(line.split_whitespace());
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.folder.path());
        command
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This fails if the test has already stopped the server.
        let _ = self.command("pg_ctl -D data -m immediate stop").output();
    }
}

async fn run_to_success(command: Command) {
    let mut command = tokio::process::Command::from(command);
    let output = command.output().await;
    let output = output.expect("this test needs PostgreSQL: run it under .ci/with-postgres");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed: {errors}");
}
