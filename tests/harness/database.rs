//! A fresh database: a SQLite file, or a schema of its own in the PostgreSQL under test.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use super::super::stand_in::snowflake;

/// Such as `postgres://hilo:password@127.0.0.1:5432/hilo`.
pub fn postgres_url() -> Option<String> {
    std::env::var("HILO_TEST_POSTGRES_URL").ok()
}

pub struct Database {
    pub url: String,
    /// For PostgreSQL.
    schema: Option<String>,
}

pub enum Session {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

macro_rules! on_either {
    ($session:expr, |$connection:ident| $work:expr) => {
        match $session {
            Session::Sqlite($connection) => $work,
            Session::Postgres($connection) => $work,
        }
    };
}

impl Session {
    pub async fn execute(&mut self, sql: &str) {
        on_either!(self, |db| drop(
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(db).await.unwrap()
        ));
    }
}

impl Database {
    pub fn sqlite(folder: &Path) -> Self {
        Self {
            url: format!("sqlite://{}", folder.join("hilo.db").display()),
            schema: None,
        }
    }

    pub async fn postgres(url: &str) -> Self {
        let schema = format!("hilo_{}", snowflake());
        let url = format!("{url}?options=-csearch_path%3D{schema}");
        let database = Self {
            url,
            schema: Some(schema.clone()),
        };
        database.execute(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    pub fn is_postgres(&self) -> bool {
        self.schema.is_some()
    }

    pub async fn connect(&self) -> Session {
        match self.url.strip_prefix("sqlite://") {
            Some(path) => {
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(true);
                Session::Sqlite(SqliteConnection::connect_with(&options).await.unwrap())
            }
            None => Session::Postgres(PgConnection::connect(&self.url).await.unwrap()),
        }
    }

    pub async fn execute(&self, sql: &str) {
        let mut session = self.connect().await;
        session.execute(sql).await;
        on_either!(session, |db| db.close().await.unwrap());
    }

    /// The first column of each row, which must be text.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        on_either!(self.connect().await, |db| {
            let mut db = db;
            let texts = sqlx::query_scalar(AssertSqlSafe(sql))
                .fetch_all(&mut db)
                .await
                .unwrap();
            db.close().await.unwrap();
            texts
        })
    }

    /// `from` is a table, perhaps with a `WHERE`.
    pub async fn count(&self, from: &str) -> usize {
        self.texts(&format!("SELECT CAST(COUNT(*) AS TEXT) FROM {from}"))
            .await[0]
            .parse()
            .unwrap()
    }

    /// What the newest game that has a secret hides.
    pub async fn hidden(&self) -> serde_json::Value {
        let newest = "SELECT secret FROM games WHERE secret IS NOT NULL ORDER BY id DESC LIMIT 1";
        serde_json::from_str(&self.texts(newest).await[0]).unwrap()
    }

    /// Its secret number.
    pub async fn secret(&self) -> i64 {
        self.hidden().await["number"].as_i64().unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some(schema) = self.schema.take() else {
            return;
        };
        let database = Self {
            url: self.url.clone(),
            schema: None,
        };
        // A thread of its own, since the test's runtime cannot be waited on from here.
        let cleanup = std::thread::spawn(move || {
            let sql = format!("SET lock_timeout = '5s'; DROP SCHEMA {schema} CASCADE");
            tokio::runtime::Runtime::new()
                .unwrap()
                .block_on(database.execute(&sql));
        });
        drop(cleanup.join());
    }
}
