//! Connects to PostgreSQL before the bot starts: to check the database, and to migrate it.
//!
//! Everything here also has to work behind a pooler such as PgBouncer.

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};
use tokio::time::timeout;

use super::LOCK_TIMEOUT;
use super::open::{OpenError, Schema, migrator};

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
];

/// The settings that make the server give up on a slow statement or an abandoned transaction.
pub const TIMEOUT_SETTINGS: [(&str, &str); 2] = [
    ("statement_timeout", "8s"),
    ("idle_in_transaction_session_timeout", "8s"),
];

/// Begins a transaction with the [`TIMEOUT_SETTINGS`], for a connection that cannot keep settings.
pub const BEGIN_WITH_TIMEOUTS: &str = "BEGIN; SET LOCAL statement_timeout = '8s'; \
                                       SET LOCAL idle_in_transaction_session_timeout = '8s'";

/// What a database holds.
struct Inspection {
    schema: Schema,
    has_all_migrations: bool,
}

/// Checks that a start would work: that the database is Hilo's or empty, and that its user has the
/// rights that Hilo needs. Changes nothing.
pub async fn check(options: &PgConnectOptions) -> Result<Schema, OpenError> {
    let mut connection = connect_for_migration(options).await?;
    let mut transaction = connection.begin_with(BEGIN_WITH_TIMEOUTS).await?;
    let inspection = inspect(&mut transaction).await?;

    // Trying the real migrations would lock the tables of a bot that is running. So this creates a
    // table of its own, and asks about the rights on the others. Migrating needs their ownership.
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
    Ok(inspection.schema)
}

/// Runs the missing migrations, all in one transaction.
pub async fn migrate(options: &PgConnectOptions) -> Result<(), OpenError> {
    let mut connection = connect_for_migration(options).await?;
    let mut transaction = connection.begin().await?;
    lock_and_inspect(&mut transaction).await?;
    migrator(MIGRATIONS)
        .set_locking(false)
        .run(&mut *transaction)
        .await?;
    transaction.commit().await?;
    connection.close().await?;
    Ok(())
}

/// Takes the lock that makes processes migrate one after another, and then checks what the database
/// holds. The lock ends with the transaction. sqlx's own lock would outlive the transaction, which
/// does not work behind a pooler.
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

/// Changes `options` so that any pooler accepts them and no statement stays prepared.
pub fn options_for_pooler(options: &PgConnectOptions) -> PgConnectOptions {
    options
        .clone()
        .disable_statement_logging()
        .extra_float_digits(None)
        .statement_cache_capacity(0)
}

/// Whether a connection really has the [`TIMEOUT_SETTINGS`] that it is opened with. A pooler such
/// as PgBouncer refuses or drops these settings, so this is how Hilo detects a pooler.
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

/// Finds out from the tables and the applied migrations what the database holds.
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
