//! An empty database for one test: a SQLite file, or a new schema in a PostgreSQL server.

use std::path::Path;

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use super::super::stand_in::snowflake;

/// Returns the URL of the PostgreSQL server that this run uses, or `None` if the run uses SQLite.
/// The URL looks like `postgres://hilo:password@127.0.0.1:5432/hilo`.
pub fn postgres_url() -> Option<String> {
    std::env::var("HILO_TEST_POSTGRES_URL").ok()
}

/// One test's database. A PostgreSQL schema is deleted when this value is dropped.
pub struct Database {
    /// The URL with which the bot can connect.
    pub url: String,
    /// The name of the PostgreSQL schema, or `None` for SQLite.
    schema: Option<String>,
}

/// An open connection. A test keeps a session open to hold a transaction or a lock.
pub enum Session {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Session {
    /// Connects to the database at `url`. Creates the file of a SQLite database if it is missing.
    async fn open(url: &str) -> Self {
        let Some(path) = url.strip_prefix("sqlite://") else {
            return Self::Postgres(PgConnection::connect(url).await.unwrap());
        };

        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true);
        Self::Sqlite(SqliteConnection::connect_with(&options).await.unwrap())
    }

    /// Runs one or more SQL statements. Panics if a statement fails.
    pub async fn execute(&mut self, sql: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        match self {
            Self::Sqlite(connection) => {
                statements.execute(connection).await.unwrap();
            }
            Self::Postgres(connection) => {
                statements.execute(connection).await.unwrap();
            }
        }
    }

    /// Runs a query, and returns the first column of each row. That column must hold text.
    async fn texts(&mut self, sql: &str) -> Vec<String> {
        let sql = AssertSqlSafe(sql);
        let texts = match self {
            Self::Sqlite(connection) => sqlx::query_scalar(sql).fetch_all(connection).await,
            Self::Postgres(connection) => sqlx::query_scalar(sql).fetch_all(connection).await,
        };
        texts.unwrap()
    }

    async fn close(self) {
        match self {
            Self::Sqlite(connection) => connection.close().await.unwrap(),
            Self::Postgres(connection) => connection.close().await.unwrap(),
        }
    }
}

impl Database {
    /// Returns a PostgreSQL database if this run has a server, or else a SQLite file in `folder`.
    pub async fn for_this_run(folder: &Path) -> Self {
        match postgres_url() {
            Some(url) => Self::postgres(&url).await,
            None => Self::sqlite(folder),
        }
    }

    /// Returns a SQLite database in `folder`. The first connection creates the file.
    pub fn sqlite(folder: &Path) -> Self {
        Self {
            url: format!("sqlite://{}", folder.join("hilo.db").display()),
            schema: None,
        }
    }

    /// Creates a schema with a unique name in the PostgreSQL server at `server_url`.
    pub async fn postgres(server_url: &str) -> Self {
        let schema = format!("hilo_{}", snowflake());
        // The URL sets PostgreSQL's `search_path`, so every connection uses the new schema. `%3D`
        // is the percent-encoded form of `=`.
        let database = Self {
            url: format!("{server_url}?options=-csearch_path%3D{schema}"),
            schema: Some(schema.clone()),
        };

        database.execute(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    pub fn is_postgres(&self) -> bool {
        self.schema.is_some()
    }

    pub async fn connect(&self) -> Session {
        Session::open(&self.url).await
    }

    /// Runs one or more SQL statements on a new connection. Panics if a statement fails.
    pub async fn execute(&self, sql: &str) {
        let mut session = self.connect().await;
        session.execute(sql).await;
        session.close().await;
    }

    /// Runs a query on a new connection, and returns the first column of each row. That column must
    /// hold text.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        let mut session = self.connect().await;
        let texts = session.texts(sql).await;
        session.close().await;
        texts
    }

    /// Counts rows. `from` is the name of a table, which may be followed by a `WHERE` clause.
    pub async fn count(&self, from: &str) -> usize {
        let sql = format!("SELECT CAST(COUNT(*) AS TEXT) FROM {from}");
        let rows = self.texts(&sql).await;
        rows[0].parse().unwrap()
    }

    /// Returns the `secret` column of the newest game that has a secret. The value looks like
    /// `{"number": 42, "lie_at": null}`. `lie_at` is the index, from 0, of the guess that gets a
    /// false answer.
    pub async fn secret_json(&self) -> Value {
        let sql = "SELECT secret FROM games WHERE secret IS NOT NULL ORDER BY id DESC LIMIT 1";
        let rows = self.texts(sql).await;
        serde_json::from_str(&rows[0]).unwrap()
    }

    /// Returns the secret number of the newest game that has a secret.
    pub async fn secret(&self) -> i64 {
        self.secret_json().await["number"].as_i64().unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some(schema) = self.schema.take() else {
            return;
        };
        let url = self.url.clone();

        // `drop` cannot await, and it must not block on the test's runtime. So another thread with
        // its own runtime deletes the schema.
        let cleanup = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .unwrap();
            runtime.block_on(delete_schema(&url, &schema));
        });

        // A schema that is left behind does not fail the test.
        let _ = cleanup.join();
    }
}

/// Deletes a PostgreSQL schema with all of its tables. Panics if a lock blocks this for 5 seconds.
async fn delete_schema(url: &str, schema: &str) {
    let sql = format!("SET lock_timeout = '5s'; DROP SCHEMA {schema} CASCADE");
    let mut session = Session::open(url).await;
    session.execute(&sql).await;
    session.close().await;
}
