//! A server with the roles and the default grants of Supabase. The API roles must not reach Hilo's
//! tables.

use super::{Server, check, copy_to, play_on};
use crate::cli::EXIT_SUCCESS;
use crate::table::{Says, Table};

/// Lists the tables that an API role can read or write.
const OPEN_TABLES: &str = "
    SELECT DISTINCT tablename::text
    FROM pg_tables, unnest('{anon,authenticated,service_role}'::text[]) AS role
    WHERE schemaname = 'public' AND has_table_privilege(role, schemaname || '.' || tablename,
        'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')";

/// Starts a server on which the API roles get every table that `bot` or `admin` creates.
async fn start_like_supabase() -> Server {
    let server = Server::start();
    server.create_user("bot").await;
    let setup = "
        CREATE ROLE anon; CREATE ROLE authenticated; CREATE ROLE service_role BYPASSRLS;
        GRANT anon, authenticated, service_role TO bot;
        GRANT ALL ON SCHEMA public TO bot;
        ALTER DEFAULT PRIVILEGES FOR ROLE bot, admin IN SCHEMA public
            GRANT ALL ON TABLES TO anon, authenticated, service_role";
    server.execute("postgres", setup).await;
    server
}

async fn open_tables(server: &Server) -> Vec<String> {
    server.texts("postgres", OPEN_TABLES).await
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn the_api_roles_reach_no_table_of_a_new_or_a_copied_database() {
    let mut table = Table::without_bot().await;

    let server = start_like_supabase().await;
    let log = play_on(&mut table, &server.url("bot", "postgres")).await;
    log.lacks("can read or write");
    assert_eq!(open_tables(&server).await, Vec::<String>::new());
    let read_secrets = "SET ROLE anon; SELECT secret FROM games";
    let refusal = server.try_execute("postgres", read_secrets).await;
    refusal.unwrap_err().to_string().says("permission denied");

    let server = start_like_supabase().await;
    let output = copy_to(&mut table, &server.url("bot", "postgres")).await;
    output.exits_with(EXIT_SUCCESS);
    assert_eq!(open_tables(&server).await, Vec::<String>::new());
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn an_existing_database_is_closed_to_the_api_roles_and_keeps_other_grants() {
    let mut table = Table::without_bot().await;
    let server = start_like_supabase().await;
    server.restore_release_0_2_0("postgres").await;
    let operators_own = "
        CREATE ROLE dashboard; GRANT SELECT ON standings TO dashboard;
        CREATE TABLE contests (title TEXT)";
    server.execute("postgres", operators_own).await;
    let url = server.url("admin", "postgres");

    let output = check(&table, &url).await;
    output.says("anon, authenticated, service_role. Hilo revokes their grants at the next start");
    assert!(open_tables(&server).await.contains(&"games".to_owned()));

    // Release 0.1.0 had a table named `contests`. This one is the operator's.
    play_on(&mut table, &url).await.says("revoking the grants");
    assert_eq!(open_tables(&server).await, ["contests"]);
    let read_standings = "SET ROLE dashboard; SELECT * FROM standings";
    server.execute("postgres", read_standings).await;
    check(&table, &url).await.lacks("API roles");

    // A start with nothing to migrate revokes too. A grant to everyone stays, with a warning.
    let grants = "GRANT ALL ON moves TO anon; GRANT SELECT ON games TO PUBLIC";
    server.execute("postgres", grants).await;
    let log = play_on(&mut table, &url).await;
    log.says("Hilo cannot revoke the access of anon to the table games");
    let mut open = open_tables(&server).await;
    open.sort();
    assert_eq!(open, ["contests", "games"]);
}
