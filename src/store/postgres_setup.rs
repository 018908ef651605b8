//! Connects to PostgreSQL before the bot starts: to check the database, and to migrate it.
//!
//! Everything here also has to work through a pooler. A pooler, such as PgBouncer, is a proxy that
//! may give each transaction a different connection to the server.

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};
use tokio::time::timeout;

use super::LOCK_TIMEOUT;
use super::open::{Checked, OpenError, Schema, migrator};

/// The migrations in order, each with its name and its SQL.
pub const MIGRATIONS: &[(&str, &str)] = &[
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
    (
        "upkeep",
        include_str!("../../migrations/postgres/7_upkeep.sql"),
    ),
];

/// The settings that make the server cancel a slow statement or an abandoned transaction.
pub const TIMEOUT_SETTINGS: [(&str, &str); 2] = [
    ("statement_timeout", "8s"),
    ("idle_in_transaction_session_timeout", "8s"),
];

/// Begins a transaction with the [`TIMEOUT_SETTINGS`], for a connection that cannot keep settings.
pub const BEGIN_WITH_TIMEOUTS: &str = "BEGIN; SET LOCAL statement_timeout = '8s'; \
                                       SET LOCAL idle_in_transaction_session_timeout = '8s'";

/// The result of `inspect`: whether the database is empty or Hilo's, and whether it is up to date.
struct Inspection {
    schema: Schema,
    has_all_migrations: bool,
}

/// Checks that the bot could start with this database. The database must be empty or have Hilo's
/// tables, and the database user must have the permissions that Hilo needs. Changes nothing.
pub async fn check(
    options: &PgConnectOptions,
    _max_connections: u32,
) -> Result<Checked, OpenError> {
    let mut connection = connect_for_migration(options).await?;
    let mut transaction = connection.begin_with(BEGIN_WITH_TIMEOUTS).await?;
    let inspection = inspect(&mut transaction).await?;

    // Running the real migrations as a test would lock the tables of a running bot. So this code
    // creates a test table, which the rollback removes again. Then it looks for an existing table
    // that the user may not read or write. If migrations are missing, the user must also own each
    // table, because only the owner may alter a table.
    sqlx::raw_sql("CREATE TABLE hilo_check ()")
        .execute(&mut *transaction)
        .await?;
    let forbidden_table: Option<String> = sqlx::query_scalar(
        "SELECT tablename::text
         FROM pg_tables, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS needed
         WHERE schemaname = current_schema() AND NOT (
             has_table_privilege(format('%I.%I', schemaname, tablename), needed)
             AND ($1 OR pg_has_role(tableowner, 'USAGE')))",
    )
    .bind(inspection.has_all_migrations)
    .fetch_optional(&mut *transaction)
    .await?;
    if let Some(table) = forbidden_table {
        let cause = format!("its user may not write to or alter the table {table}");
        return Err(OpenError::Failed(cause));
    }

    transaction.rollback().await?;
    connection.close().await?;
    Ok(Checked {
        schema: inspection.schema,
        warnings: Vec::new(),
    })
}

/// Runs the missing migrations, all in one transaction.
pub async fn migrate(options: &PgConnectOptions) -> Result<(), OpenError> {
    let mut connection = connect_for_migration(options).await?;
    let mut transaction = connection.begin().await?;
    lock_and_inspect(&mut transaction).await?;
    migrator(MIGRATIONS)
        // The lock of sqlx is not needed, because `lock_and_inspect` has taken a lock.
        .set_locking(false)
        .run(&mut *transaction)
        .await?;
    transaction.commit().await?;
    connection.close().await?;
    Ok(())
}

/// Takes the lock that makes processes migrate one after another, and then checks whether the
/// database is empty or Hilo's. The lock ends with the transaction. The lock that sqlx offers would
/// last longer than the transaction, which does not work through a pooler such as PgBouncer.
pub async fn lock_and_inspect(transaction: &mut PgConnection) -> Result<Schema, OpenError> {
    sqlx::raw_sql("SELECT pg_advisory_xact_lock(hashtext('hilo ' || current_schema()))")
        .execute(&mut *transaction)
        .await?;
    Ok(inspect(transaction).await?.schema)
}

/// Opens a single connection that works with or without a pooler.
pub async fn connect_for_migration(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    connect(&options_for_pooler(options)).await
}

/// Returns a copy of `options` that works through any pooler, such as PgBouncer. With these
/// options, no prepared statement is kept for later use.
pub fn options_for_pooler(options: &PgConnectOptions) -> PgConnectOptions {
    options
        .clone()
        .disable_statement_logging()
        .extra_float_digits(None)
        .statement_cache_capacity(0)
}

/// Opens a connection with `options`, which must include the [`TIMEOUT_SETTINGS`], and returns
/// whether the server received those settings. A pooler such as PgBouncer refuses or drops these
/// settings, so this is how Hilo detects a pooler.
pub async fn keeps_settings(options: &PgConnectOptions) -> bool {
    let Ok(mut connection) = connect(options).await else {
        return false;
    };
    let row = sqlx::raw_sql("SELECT source FROM pg_settings WHERE name = 'statement_timeout'")
        .fetch_one(&mut connection)
        .await;
    let _ = connection.close().await;

    let source: sqlx::Result<String> = row.and_then(|row| row.try_get("source"));
    // The source is "client" for a setting that was sent when the connection was opened.
    source.is_ok_and(|source| source == "client")
}

/// Opens one connection, or fails with [`OpenError::NoAnswer`] if that takes too long.
async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    match timeout(LOCK_TIMEOUT, options.connect()).await {
        Ok(connected) => Ok(connected?),
        Err(_timed_out) => Err(OpenError::NoAnswer),
    }
}

/// Reads the list of tables and the applied migrations, to find out whether the database is empty
/// or Hilo's. Fails if it belongs to another program or to a newer release.
async fn inspect(connection: &mut PgConnection) -> Result<Inspection, OpenError> {
    let tables: Vec<String> = sqlx::query_scalar(
        "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
    )
    .fetch_all(&mut *connection)
    .await?;
    let applied = if Schema::has_migration_log(&tables) {
        sqlx::query_as(Schema::APPLIED_MIGRATIONS)
            .fetch_all(connection)
            .await?
    } else {
        Vec::new()
    };
    Ok(Inspection {
        schema: Schema::identify(&migrator(MIGRATIONS), &tables, &applied)?,
        has_all_migrations: applied.len() == MIGRATIONS.len(),
    })
}
