//! A pool of PostgreSQL connections, which may break or hang at any time.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgPoolOptions};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool};
use tokio::time::timeout;

use super::open::{OpenError, Schema, migrator};
use super::sql::{Arg, Row, Sql};
use super::{LOCK_TIMEOUT, StoreError};

const MIGRATIONS: &[(&str, &str)] = &[
    ("hilo", include_str!("../../migrations/postgres/1_hilo.sql")),
    ("jobs", include_str!("../../migrations/postgres/2_jobs.sql")),
];

const CONNECTIONS: u32 = 10;

pub struct Postgres {
    pool: PgPool,
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    Ok(timeout(LOCK_TIMEOUT, options.connect()).await.map_err(|_| OpenError::NoAnswer)??)
}

impl Postgres {
    /// Says what the database holds, and leaves it as it is.
    pub async fn inspect(options: &PgConnectOptions) -> Result<Schema, OpenError> {
        let mut connection = connect(options).await?;
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
        let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut connection).await?;
        let mut applied = Vec::new();
        if Schema::has_log(&tables) {
            applied = sqlx::query_as(Schema::LOG).fetch_all(&mut connection).await?;
        }
        connection.close().await?;
        Schema::identify(&migrator(MIGRATIONS), &tables, &applied)
    }

    pub async fn open(options: &PgConnectOptions) -> Result<Self, OpenError> {
        Self::inspect(options).await?;
        let mut connection = connect(options).await?;
        migrator(MIGRATIONS).run(&mut connection).await?;
        connection.close().await?;

        // The server gives up first, so that a write that waited too long is known to have failed.
        let limit = LOCK_TIMEOUT.as_millis();
        let options = options.clone().disable_statement_logging().options([
            ("statement_timeout", limit),
            ("idle_in_transaction_session_timeout", limit),
        ]);
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(LOCK_TIMEOUT)
            .test_before_acquire(false)
            .connect_lazy_with(options);
        Ok(Self { pool })
    }

    pub async fn read<T: Row>(&self, sql: &Sql) -> Result<Vec<T>, StoreError> {
        let rows = self.run(sql, |connection, sql| Box::pin(query(sql).fetch_all(connection)));
        rows.await?.iter().map(|row| T::from_row(row).map_err(|_| StoreError::Damaged)).collect()
    }

    pub async fn write(&self, statements: &[Sql]) -> Result<bool, StoreError> {
        let written = self.run(statements, |connection, all| Box::pin(write(connection, all)));
        match written.await {
            // The row that it refers to was deleted meanwhile.
            Err(StoreError::Postgres(sqlx::Error::Database(error)))
                if error.is_foreign_key_violation() =>
            {
                Ok(false)
            }
            other => other,
        }
    }

    /// Moves on to the next connection when one turns out to be dead, as all are after a restart
    /// of the server. A write that did get through meets its own version check the second time.
    async fn run<S: ?Sized, T>(
        &self,
        sql: &S,
        work: impl for<'a> Fn(&'a mut PgConnection, &'a S) -> BoxFuture<'a, sqlx::Result<T>>,
    ) -> Result<T, StoreError> {
        let mut dead = 0;
        loop {
            // A write whose connection died may have been committed first.
            let unsure =
                |error| if dead > 0 { StoreError::NoAnswer } else { StoreError::from(error) };
            // Boxed, or its kilobytes would be in every future that calls the store.
            let mut connection = Box::pin(self.pool.acquire()).await.map_err(unsure)?;
            let done =
                timeout(LOCK_TIMEOUT + Duration::from_secs(4), work(&mut connection, sql)).await;
            match done {
                Ok(Err(error)) if is_dead(&error) && dead < CONNECTIONS => dead += 1,
                Ok(result) => return result.map_err(unsure),
                Err(_) => {
                    drop(connection.detach());
                    return Err(StoreError::NoAnswer);
                }
            }
            drop(connection.detach());
        }
    }
}

async fn write(connection: &mut PgConnection, statements: &[Sql]) -> sqlx::Result<bool> {
    if let [statement] = statements {
        return execute(connection, statement).await;
    }
    let mut transaction = connection.begin().await?;
    for statement in statements {
        if !execute(&mut transaction, statement).await? {
            return Ok(false);
        }
    }
    transaction.commit().await.map(|()| true)
}

async fn execute(connection: &mut PgConnection, statement: &Sql) -> sqlx::Result<bool> {
    Ok(!statement.is_conflict(query(statement).execute(connection).await?.rows_affected()))
}

fn query(sql: &Sql) -> Query<'_, sqlx::Postgres, PgArguments> {
    sql.args.iter().fold(sqlx::query(AssertSqlSafe(&*sql.text)), |query, arg| match arg {
        Arg::Int(int) => query.bind(*int),
        Arg::Text(text) => query.bind(text.as_deref()),
    })
}

fn is_dead(error: &sqlx::Error) -> bool {
    let shut_down = |code: &str| code.starts_with("57P");
    matches!(error, sqlx::Error::Io(_))
        || error.as_database_error().and_then(|error| error.code()).is_some_and(|c| shut_down(&c))
}
