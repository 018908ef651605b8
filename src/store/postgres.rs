//! A pool of PostgreSQL connections, which may break or hang at any time.
//!
//! A pooler such as PgBouncer may stand in between, and hand each transaction to another of the
//! server's connections. Then nothing may outlive a transaction: no setting, no lock and no prepared
//! statement. That takes more round trips, so Hilo works that way only behind a pooler.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgPoolOptions, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool};
use tokio::time::timeout;

use super::open::{OpenError, Schema, migrator};
use super::sql::{Arg, Row, Sql};
use super::{LOCK_TIMEOUT, StoreError};

pub(super) const MIGRATIONS: &[(&str, &str)] = &[
    ("hilo", include_str!("../../migrations/postgres/1_hilo.sql")),
    ("jobs", include_str!("../../migrations/postgres/2_jobs.sql")),
    (
        "names",
        include_str!("../../migrations/postgres/3_names.sql"),
    ),
    (
        "rivals",
        include_str!("../../migrations/postgres/4_rivals.sql"),
    ),
    (
        "servers",
        include_str!("../../migrations/postgres/5_servers.sql"),
    ),
    (
        "languages",
        include_str!("../../migrations/postgres/6_languages.sql"),
    ),
];

const CONNECTIONS: u32 = 10;

/// The server gives up before Hilo does, so that a write that waited too long is known to have
/// failed. A direct connection is given these when it opens, and a pooled one in each transaction.
const TIMEOUTS: [(&str, &str); 2] = [
    ("statement_timeout", "8s"),
    ("idle_in_transaction_session_timeout", "8s"),
];
const BEGIN_POOLED: &str = "BEGIN; SET LOCAL statement_timeout = '8s'; \
                            SET LOCAL idle_in_transaction_session_timeout = '8s'";

pub struct Postgres {
    pool: PgPool,
    pooled: bool,
}

impl Postgres {
    /// Tries what a start needs, and takes it back.
    pub async fn check(options: &PgConnectOptions) -> Result<Schema, OpenError> {
        let mut connection = connect_for_migration(options).await?;
        let mut transaction = connection.begin_with(BEGIN_POOLED).await?;
        let (schema, up_to_date) = inspect(&mut transaction).await?;
        // Really migrating would lock the tables of a bot that is running.
        sqlx::raw_sql("CREATE TABLE hilo_check ()")
            .execute(&mut *transaction)
            .await?;
        let barred = "SELECT tablename::text
             FROM pg_tables, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS needed
             WHERE schemaname = current_schema() AND NOT (
                 has_table_privilege(format('%I.%I', schemaname, tablename), needed)
                 AND ($1 OR pg_has_role(tableowner, 'USAGE')))";
        let barred = sqlx::query_scalar::<_, String>(barred).bind(up_to_date);
        if let Some(table) = barred.fetch_optional(&mut *transaction).await? {
            let cause = format!("its user may not write to or alter the table {table}");
            return Err(OpenError::Failed(cause));
        }
        transaction.rollback().await?;
        connection.close().await?;
        Ok(schema)
    }

    pub async fn open(options: &PgConnectOptions) -> Result<Self, OpenError> {
        let mut connection = connect_for_migration(options).await?;
        let mut transaction = connection.begin().await?;
        lock_and_inspect(&mut transaction).await?;
        migrator(MIGRATIONS)
            .set_locking(false)
            .run(&mut *transaction)
            .await?;
        transaction.commit().await?;
        connection.close().await?;

        let direct = options
            .clone()
            .disable_statement_logging()
            .options(TIMEOUTS);
        let pooled = !keeps_settings(&direct).await;
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(LOCK_TIMEOUT)
            .test_before_acquire(false)
            .connect_lazy_with(if pooled { for_pooler(options) } else { direct });
        Ok(Self { pool, pooled })
    }

    pub async fn read<T: Row>(&self, sql: &Sql) -> Result<Vec<T>, StoreError> {
        let rows = self.run(sql, |connection, sql| {
            Box::pin(fetch(connection, query(sql), self.pooled))
        });
        rows.await?
            .iter()
            .map(|row| T::from_row(row).map_err(|_| StoreError::Damaged))
            .collect()
    }

    pub async fn write(&self, statements: &[Sql]) -> Result<bool, StoreError> {
        match self
            .run(statements, |db, all| Box::pin(write(db, all, self.pooled)))
            .await
        {
            // The row that it refers to was deleted meanwhile.
            Err(StoreError::Postgres(sqlx::Error::Database(error)))
                if error.is_foreign_key_violation() =>
            {
                Ok(false)
            }
            other => other,
        }
    }

    /// Runs the bulk form of `statements`, and gives the keys of those that were written. `None` if
    /// nothing was, because of what may be wrong with only one of them.
    pub(super) async fn write_bulk(
        &self,
        statements: &[Sql],
    ) -> Result<Option<Vec<Option<(i64, i64)>>>, StoreError> {
        let Some(text) = statements.first().and_then(|first| first.bulk) else {
            return Ok(None);
        };
        let rows = self.run(statements, |db, all| {
            Box::pin(fetch(db, bulk_query(text, all), self.pooled))
        });
        match rows.await {
            Ok(rows) => Ok(Some(
                rows.iter()
                    .map(|row| sqlx::FromRow::from_row(row).ok())
                    .collect(),
            )),
            Err(StoreError::Postgres(sqlx::Error::Database(error)))
                if error.is_foreign_key_violation() =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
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
            let unsure = |error| {
                if dead > 0 {
                    StoreError::NoAnswer
                } else {
                    StoreError::from(error)
                }
            };
            // Boxed, or its kilobytes would be in every future that calls the store.
            let mut connection = Box::pin(self.pool.acquire()).await.map_err(unsure)?;
            let done = timeout(
                LOCK_TIMEOUT + Duration::from_secs(4),
                work(&mut connection, sql),
            )
            .await;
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

/// Options that any pooler accepts, and that leave no statement prepared.
fn for_pooler(options: &PgConnectOptions) -> PgConnectOptions {
    options
        .clone()
        .disable_statement_logging()
        .extra_float_digits(None)
        .statement_cache_capacity(0)
}

pub(super) async fn connect_for_migration(
    options: &PgConnectOptions,
) -> Result<PgConnection, OpenError> {
    connect(&for_pooler(options)).await
}

/// Processes that start together take turns. sqlx's own lock would outlive the transaction.
pub(super) async fn lock_and_inspect(transaction: &mut PgConnection) -> Result<Schema, OpenError> {
    let lock = "SELECT pg_advisory_xact_lock(hashtext('hilo ' || current_schema()))";
    sqlx::raw_sql(lock).execute(&mut *transaction).await?;
    Ok(inspect(transaction).await?.0)
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    Ok(timeout(LOCK_TIMEOUT, options.connect())
        .await
        .map_err(|_| OpenError::NoAnswer)??)
}

/// Whether a connection gets the settings that it opens with. A pooler refuses or drops them.
async fn keeps_settings(options: &PgConnectOptions) -> bool {
    let Ok(mut connection) = connect(options).await else {
        return false;
    };
    let shown = sqlx::raw_sql("SELECT source FROM pg_settings WHERE name = 'statement_timeout'");
    let source = shown
        .fetch_one(&mut connection)
        .await
        .and_then(|row| sqlx::Row::try_get(&row, 0));
    let _ = connection.close().await;
    source.is_ok_and(|source: String| source == "client")
}

/// Says what the database holds, and whether it has had all migrations.
async fn inspect(db: &mut PgConnection) -> Result<(Schema, bool), OpenError> {
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut *db).await?;
    let mut applied = Vec::new();
    if Schema::has_log(&tables) {
        applied = sqlx::query_as(Schema::LOG).fetch_all(db).await?;
    }
    let schema = Schema::identify(&migrator(MIGRATIONS), &tables, &applied)?;
    Ok((schema, applied.len() == MIGRATIONS.len()))
}

async fn fetch(
    connection: &mut PgConnection,
    query: PgQuery<'_>,
    pooled: bool,
) -> sqlx::Result<Vec<PgRow>> {
    if !pooled {
        return query.fetch_all(connection).await;
    }
    let mut transaction = connection.begin_with(BEGIN_POOLED).await?;
    let rows = query.fetch_all(&mut *transaction).await?;
    transaction.commit().await.map(|()| rows)
}

async fn write(connection: &mut PgConnection, all: &[Sql], pooled: bool) -> sqlx::Result<bool> {
    if let ([statement], false) = (all, pooled) {
        return execute(connection, statement).await;
    }
    let mut transaction = connection
        .begin_with(if pooled { BEGIN_POOLED } else { "BEGIN" })
        .await?;
    for statement in all {
        if !execute(&mut transaction, statement).await? {
            return transaction.rollback().await.map(|()| false);
        }
    }
    transaction.commit().await.map(|()| true)
}

async fn execute(connection: &mut PgConnection, statement: &Sql) -> sqlx::Result<bool> {
    Ok(!statement.is_conflict(query(statement).execute(connection).await?.rows_affected()))
}

type PgQuery<'a> = Query<'a, sqlx::Postgres, PgArguments>;

fn bulk_query<'a>(text: &'static str, all: &'a [Sql]) -> PgQuery<'a> {
    all[0]
        .args
        .iter()
        .enumerate()
        .fold(sqlx::query(text), |query, (at, first)| {
            let column = all.iter().map(|sql| &sql.args[at]);
            match first {
                Arg::Int(_) => query.bind(Vec::from_iter(column.map(Arg::int))),
                Arg::Text(_) => query.bind(Vec::from_iter(column.map(Arg::text))),
            }
        })
}

fn query(sql: &Sql) -> PgQuery<'_> {
    sql.args.iter().fold(
        sqlx::query(AssertSqlSafe(&*sql.text)),
        |query, arg| match arg {
            Arg::Int(int) => query.bind(*int),
            Arg::Text(text) => query.bind(text.as_deref()),
        },
    )
}

fn is_dead(error: &sqlx::Error) -> bool {
    let shut_down = |code: &str| code.starts_with("57P");
    matches!(error, sqlx::Error::Io(_))
        || error
            .as_database_error()
            .and_then(|error| error.code())
            .is_some_and(|c| shut_down(&c))
}
