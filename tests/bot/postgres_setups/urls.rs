//! The parameters that people's `postgres://` URLs have.

use super::{Server, assert_refused, check, play_on};
use crate::cli::{self, EXIT_USAGE, VALID_TOKEN};
use crate::table::{Says, Table};

/// Returns a URL with these parameters. Its server is a socket that does not exist, in the test's
/// folder. So each command ends after it has printed its warnings.
fn url_without_server(table: &Table, parameters: &str) -> String {
    let folder = table.folder.path().display();
    format!("postgres:///hilo?host={folder}&{parameters}")
}

/// Returns what the check, the start and `copy-database` print for a URL with these parameters.
async fn outputs_for(table: &Table, parameters: &str) -> [cli::Output; 3] {
    let url = url_without_server(table, parameters);
    let env = [
        VALID_TOKEN,
        ("HILO_DATABASE_URL", &url),
        ("HILO_LOG_LEVEL", "debug"),
        ("RUST_LOG", "trace"),
    ];
    [
        cli::run(table, &["check"], &env).await,
        cli::run(table, &[], &env).await,
        cli::run(table, &["copy-database", "--to", &url], &[]).await,
    ]
}

#[tokio::test]
async fn each_parameter_that_is_not_applied_is_named() {
    let table = Table::without_bot().await;

    let ignored = "schema=hilo&channel_binding=require&connection_limit=5&colour=blue";
    for output in outputs_for(&table, ignored).await {
        output.says("the parameter schema. To use that schema, write ");
        output.says("options=-c%20search_path%3Dhilo ");
        output.says("the parameter channel_binding");
        output.says("the parameter connection_limit. Use the setting database_connections");
        output.says("the parameter colour").lacks("blue");
    }

    let applied = "sslmode=require&user=ann&port=5432&application_name=hilo\
                   &options=-c%20search_path%3Dhilo&options[work_mem]=1MB";
    for output in outputs_for(&table, applied).await {
        output.lacks("does not apply");
    }
}

#[tokio::test]
async fn no_message_about_a_parameter_shows_a_password() {
    let table = Table::without_bot().await;

    for (parameters, message) in [
        ("sslpassword=hunter2", "the parameter sslpassword"),
        ("Password=hunter2", "the parameter Password"),
        ("hunter2", "parameter number 2"),
        ("password=my&hunter2=x", "parameter number 3"),
        ("password:hunter2=x", "parameter number 2"),
        ("sslmode=require;password=hunter2", "sslmode must be"),
    ] {
        for output in outputs_for(&table, parameters).await {
            output.says(message).lacks("hunter2");
        }
    }
}

#[tokio::test]
async fn an_invalid_value_is_blamed_on_its_parameter() {
    let table = Table::without_bot().await;

    let url = url_without_server(&table, "sslmode=no-verify");
    assert_refused(&table, &url, "write sslmode=require").await;
    check(&table, &url).await.lacks("password");
    let copy = cli::run(&table, &["copy-database", "--to", &url], &[]).await;
    copy.exits_with(EXIT_USAGE).says("write sslmode=require");

    let url = url_without_server(&table, "port=5432,5433");
    assert_refused(&table, &url, "port must be one port number").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn schema_is_not_applied_and_the_form_in_its_warning_is() {
    let mut table = Table::without_bot().await;
    let server = Server::start();
    server.execute("postgres", "CREATE SCHEMA hilo").await;
    let url = server.url("admin", "postgres");
    let schemas = "SELECT schemaname::text FROM pg_tables WHERE tablename = 'games' ORDER BY 1";

    let working_form = "options=-c%20search_path%3Dhilo";
    let log = play_on(&mut table, &format!("{url}?schema=hilo")).await;
    log.says(working_form);
    assert_eq!(server.texts("postgres", schemas).await, ["public"]);

    play_on(&mut table, &format!("{url}?{working_form}")).await;
    assert_eq!(server.texts("postgres", schemas).await, ["hilo", "public"]);
}
