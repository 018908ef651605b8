//! A PostgreSQL server for one test, which may change the server's roles and settings.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Output};

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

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
    port: u16,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            folder: TempDir::new().unwrap(),
            port: listener.local_addr().unwrap().port(),
        };
        server.shell(&format!(
            "echo {PASSWORD} > password
             initdb -D data -U admin -E UTF8 --locale=C --auth=password --pwfile=password --no-sync"
        ));
        drop(listener);
        server.restart_with("");
        server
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

    pub async fn create_user(&self, name: &str) {
        let create = format!("CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'");
        self.execute("postgres", &create).await;
    }

    /// Creates the tables of release 0.2.0 in `database`, without games or jobs.
    pub async fn restore_release_0_2_0(&self, database: &str) {
        let dump = include_str!("../../fixtures/0.2.0/postgres.sql");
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
