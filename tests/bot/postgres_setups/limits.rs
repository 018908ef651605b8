//! Servers that allow fewer connections than Hilo would open.

use sqlx::{Connection, PgConnection};

use super::{Server, check, play_on};
use crate::cli::{self, EXIT_FAILURE, EXIT_SUCCESS};
use crate::table::{Says, Table};

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn the_lowest_connection_limit_is_named() {
    let mut table = Table::without_bot().await;
    let server = Server::start();
    server.create_user("bot").await;
    let create_database = "CREATE DATABASE games OWNER bot";
    server.execute("postgres", create_database).await;
    let url = server.url("bot", "games");
    check(&table, &url).await.lacks("database_connections");

    server.restart_with("-c max_connections=12 -c superuser_reserved_connections=3");
    let output = check(&table, &url).await;
    output.exits_with(EXIT_SUCCESS);
    output.says("is 10, but the server's max_connections lets Hilo open only 9");

    let limit_database = "ALTER DATABASE games CONNECTION LIMIT 8";
    server.execute("postgres", limit_database).await;
    let output = check(&table, &url).await;
    output.says("the CONNECTION LIMIT of the database games lets Hilo open only 8");

    let limit_role = "ALTER ROLE bot CONNECTION LIMIT 7";
    server.execute("postgres", limit_role).await;
    let output = check(&table, &url).await;
    output.says("the CONNECTION LIMIT of the role bot lets Hilo open only 7");
    let log = play_on(&mut table, &url).await;
    log.says("(HILO_DATABASE_CONNECTIONS) to 5");

    let fixed = [
        ("HILO_DATABASE_URL", url.as_str()),
        ("HILO_DATABASE_CONNECTIONS", "5"),
    ];
    let output = cli::check(&table, &fixed).await;
    output.says("Database: ok").lacks("database_connections");

    // None of these limits applies to a superuser.
    let output = check(&table, &server.url("admin", "games")).await;
    output.says("Database: ok").lacks("database_connections");

    // Other processes have taken every connection.
    let mut taken = Vec::new();
    while let Ok(connection) = PgConnection::connect(&url).await {
        taken.push(connection);
    }
    let output = check(&table, &url).await;
    output.exits_with(EXIT_FAILURE);
    output.says("lower database_connections");
}
