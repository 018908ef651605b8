//! A real PostgreSQL server for one test, which may change the server's roles and settings, stop
//! it, or promote its standby.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Output};

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::wait_for;

/// The password of every user.
pub const PASSWORD: &str = "hunter2";

/// Runs its arguments as a shell command, as the user that owns the server. PostgreSQL refuses to
/// run as root. Debian does not put PostgreSQL's programs in `PATH`.
const RUN_AS_OWNER: &str = r#"
    for bin in /usr/lib/postgresql/*/bin; do PATH=$bin:$PATH; done
    [ "$(id -u)" = 0 ] || exec sh -ec "$1"
    chown postgres . && exec runuser -u postgres -- sh -ec "$1""#;

/// A server on loopback, whose superuser is `admin`. Dropping it stops the server.
pub struct Server {
    folder: TempDir,
    pub port: u16,
}

impl Server {
    /// Starts a primary server with an empty database.
    pub fn start() -> Self {
        Self::start_after(&format!(
            "echo {PASSWORD} > password
             initdb -D data -U admin -E UTF8 --locale=C --auth=password --pwfile=password --no-sync"
        ))
    }

    /// Starts an asynchronous standby of this server.
    pub fn standby(&self) -> Self {
        Self::start_after(&format!(
            "pg_basebackup -D data --write-recovery-conf --checkpoint=fast --no-sync -d {}",
            self.admin_url()
        ))
    }

    /// Starts a server in a new folder. The shell script `create_data` must create its files.
    fn start_after(create_data: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            folder: TempDir::new().unwrap(),
            port: listener.local_addr().unwrap().port(),
        };
        server.shell(create_data);
        drop(listener);
        server.restart_with("");
        server
    }

    /// Waits until this standby has everything that `primary` has committed so far.
    pub async fn catch_up_with(&self, primary: &Self) {
        let position = primary.query("SELECT pg_current_wal_lsn()::text").await;
        let has_caught_up = format!("SELECT (pg_last_wal_replay_lsn() >= '{position}')::text");
        self.until_query_gives(&has_caught_up, "true").await;
    }

    /// Turns this standby into a primary server.
    pub fn promote(&self) {
        self.shell("pg_ctl -D data promote");
    }

    /// Stops the server as a crash does.
    pub fn crash(&self) {
        self.shell("pg_ctl -D data -m immediate stop");
    }

    /// Restarts this primary server as a standby, which closes its connections.
    pub fn demote(&self) {
        self.shell("pg_ctl -D data -m fast stop; touch data/standby.signal");
        self.restart_with("");
    }

    /// Changes a setting of the whole server, also for the connections that are open.
    pub async fn set(&self, name: &str, value: &str) {
        let alter = format!("ALTER SYSTEM SET {name} = '{value}'");
        self.execute("postgres", &alter).await;
        self.shell("pg_ctl -D data reload");
        self.until_query_gives(&format!("SHOW {name}"), value).await;
    }

    async fn until_query_gives(&self, sql: &str, expected: &str) {
        wait_for(async || (self.query(sql).await == expected).then_some(())).await;
    }

    /// Starts the server again with extra `settings`, such as `-c max_connections=8`.
    pub fn restart_with(&self, settings: &str) {
        let port = self.port;
        self.shell(&format!(
            "[ ! -e data/postmaster.pid ] || pg_ctl -D data -m fast stop
             pg_ctl -D data -l log start -o \
                 '-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off {settings}'"
        ));
    }

    /// Runs a shell script in the server's folder. Panics if a command fails.
    pub fn shell(&self, script: &str) {
        let output = self.try_shell(script);
        let errors = String::from_utf8_lossy(&output.stderr);
        let log = fs::read_to_string(self.path_of("log")).unwrap_or_default();
        assert!(output.status.success(), "{script}\n{errors}\n{log}");
    }

    fn try_shell(&self, script: &str) -> Output {
        Command::new("sh")
            .args(["-c", RUN_AS_OWNER, "sh", script])
            .current_dir(self.folder.path())
            .output()
            .unwrap()
    }

    /// Returns the path of a file in the server's folder.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn url(&self, user: &str, database: &str) -> String {
        let port = self.port;
        format!("postgres://{user}:{PASSWORD}@127.0.0.1:{port}/{database}")
    }

    /// The URL of the database `postgres`, for the superuser.
    pub fn admin_url(&self) -> String {
        self.url("admin", "postgres")
    }

    /// Connects to `database` as the superuser.
    pub async fn connect(&self, database: &str) -> PgConnection {
        let url = self.url("admin", database);
        PgConnection::connect(&url).await.unwrap()
    }

    /// Runs SQL statements in `database` as the superuser.
    pub async fn try_execute(&self, database: &str, sql: &str) -> sqlx::Result<()> {
        let mut connection = self.connect(database).await;
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        let result = statements.execute(&mut connection).await;
        connection.close().await?;
        result.map(|_| ())
    }

    /// Runs SQL statements in `database` as the superuser. Panics if a statement fails.
    pub async fn execute(&self, database: &str, sql: &str) {
        self.try_execute(database, sql).await.unwrap();
    }

    /// Runs a query in `database` as the superuser, and returns the text of each row.
    pub async fn texts(&self, database: &str, sql: &str) -> Vec<String> {
        let mut connection = self.connect(database).await;
        let query = sqlx::query_scalar(AssertSqlSafe(sql));
        let texts = query.fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        texts
    }

    /// Runs a query that returns one text, in the database `postgres`.
    pub async fn query(&self, sql: &str) -> String {
        self.texts("postgres", sql).await.remove(0)
    }

    pub async fn create_user(&self, name: &str) {
        let create = format!("CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'");
        self.execute("postgres", &create).await;
    }

    /// Creates the tables of release 0.2.0 in `database`, without games or jobs.
    pub async fn restore_release_0_2_0(&self, database: &str) {
        let dump = include_str!("../fixtures/0.2.0/postgres.sql");
        self.execute(database, dump).await;
        self.execute(database, "TRUNCATE games, jobs, results, tallies CASCADE")
            .await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.try_shell("pg_ctl -D data -m immediate stop");
    }
}
