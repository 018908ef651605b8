//! Tests the bot while its PostgreSQL server is replaced by a real standby, and while its
//! connections go silent.

mod server_settings;

use futures_util::future::join_all;

use crate::contests::{WIDE_RANGE, guess_privately, start_contest, wait_for_result};
use crate::database_faults::lock_database;
use crate::harness::Database;
use crate::harness::postgres_server::Server;
use crate::harness::relay::{Relay, with_port};
use crate::races::{OwnGame, lock_games, until_move_writers};
use crate::table::{Says, Table};
use crate::waits::{until_callback_count, until_true};

/// The name under which the server lists the bot's connections.
const APPLICATION_NAME: &str = "bot-under-test";

/// Returns a table without a bot, whose database is on `server`.
async fn table_on(server: &Server) -> Table {
    let mut table = Table::postgres_without_bot().await;
    table.db = Database::postgres(&server.admin_url()).await;
    table.env.push(("HILO_DATABASE_URL", table.db.url.clone()));
    table
}

/// Starts a bot that reaches `server` through a relay, with a pool of `connections`.
async fn start_behind_relay(server: &Server, connections: u32) -> (Table, Relay) {
    let mut table = table_on(server).await;
    let relay = Relay::to(server).await;
    let url = with_port(&table.db.url, relay.port);
    table.env.extend([
        ("HILO_DATABASE_URL", url),
        ("HILO_DATABASE_CONNECTIONS", connections.to_string()),
        ("PGAPPNAME", APPLICATION_NAME.to_owned()),
    ]);
    table.start().await;
    (table, relay)
}

/// Promotes `standby`. The bot's new connections and the test's own queries then go there.
fn fail_over_to(standby: &Server, table: &mut Table, relay: &Relay) {
    standby.promote();
    table.db.url = with_port(&table.db.url, standby.port);
    relay.switch_to(standby);
}

/// Starts eight games at once, which also makes the bot open several connections.
async fn start_games(table: &Table) -> Vec<OwnGame> {
    join_all(table.users::<8>().map(OwnGame::start)).await
}

/// Asserts that each game takes its first move at the first try, one game after another.
async fn assert_games_continue(table: &Table, games: &[OwnGame]) {
    for game in games {
        assert_eq!(game.click_higher().await.public().title(), "Is it 75?");
    }
    assert_eq!(table.db.count("moves").await, games.len());
}

/// Asserts that the health check passes, and plays a contest, whose messages are posted by jobs.
async fn assert_health_and_jobs_work(table: &Table) {
    assert_eq!(table.status_of("/healthz").await, 200);
    start_contest(table, "max:1").await;
    guess_privately(&table.user(1), 1).await;
    wait_for_result(table).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn games_continue_when_the_old_primary_stays_connected_and_read_only() {
    let primary = Server::start();
    let standby = primary.standby();
    let (mut table, relay) = start_behind_relay(&primary, 10).await;
    let games = start_games(&table).await;

    standby.catch_up_with(&primary).await;
    fail_over_to(&standby, &mut table, &relay);
    primary.set("default_transaction_read_only", "on").await;

    assert_games_continue(&table, &games).await;
    assert_health_and_jobs_work(&table).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_bot_that_only_reads_leaves_the_old_primary_too() {
    let primary = Server::start();
    let standby = primary.standby();
    let (mut table, relay) = start_behind_relay(&primary, 10).await;
    start_games(&table).await;

    standby.catch_up_with(&primary).await;
    fail_over_to(&standby, &mut table, &relay);
    primary.set("default_transaction_read_only", "on").await;
    let player = table.user(1);
    let id = player.id;
    let add_result = format!("INSERT INTO results VALUES ({id}, 'secret', 1, NULL, 1, 3, 1)");
    table.db.execute(&add_result).await;

    let bots_connections = format!(
        "SELECT COUNT(*)::text FROM pg_stat_activity WHERE application_name = '{APPLICATION_NAME}'"
    );
    until_true(async || primary.query(&bots_connections).await == "0").await;
    player.slash("/stats").await.public().says("1 game · 1 win");
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_move_waits_while_the_address_still_leads_to_the_demoted_primary() {
    let primary = Server::start();
    let standby = primary.standby();
    let (mut table, relay) = start_behind_relay(&primary, 10).await;
    let game = OwnGame::start(table.user(1)).await;

    standby.catch_up_with(&primary).await;
    primary.demote();
    assert_eq!(table.status_of("/healthz").await, 503);
    let callbacks_before = table.callback_count();
    let click = game.click_higher();
    until_callback_count(&table, callbacks_before + 1).await;
    fail_over_to(&standby, &mut table, &relay);

    assert_eq!(click.await.public().title(), "Is it 75?");
    assert_eq!(table.db.count("moves").await, 1);
    assert_health_and_jobs_work(&table).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn moves_that_were_sent_to_a_primary_that_vanished_reach_the_new_primary() {
    let primary = Server::start();
    let standby = primary.standby();
    let (mut table, relay) = start_behind_relay(&primary, 2).await;
    let games = start_games(&table).await;
    standby.catch_up_with(&primary).await;

    // Both of the pool's connections are waiting for an answer when the server vanishes.
    let _lock = lock_games(&table, &games).await;
    let mut clicks = Vec::new();
    for game in &games[..2] {
        clicks.push(game.click_higher());
        until_move_writers(&table, clicks.len()).await;
    }
    relay.go_silent();
    primary.crash();
    fail_over_to(&standby, &mut table, &relay);

    for reply in join_all(clicks).await {
        assert_eq!(reply.public().title(), "Is it 75?");
    }
    assert_eq!(table.db.count("moves").await, 2);
    assert_health_and_jobs_work(&table).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn no_command_fails_when_the_open_connections_go_silent() {
    let server = Server::start();
    let (table, relay) = start_behind_relay(&server, 10).await;
    let games = start_games(&table).await;

    relay.go_silent();
    relay.switch_to(&server);

    assert_games_continue(&table, &games).await;
    assert_health_and_jobs_work(&table).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_move_whose_confirmation_is_lost_is_stored_once_and_shown() {
    let server = Server::start();
    let (table, relay) = start_behind_relay(&server, 10).await;
    let games = [OwnGame::start(table.user(1)).await];

    let mut lock = lock_games(&table, &games).await;
    let click = games[0].click_higher();
    until_move_writers(&table, 1).await;
    relay.go_silent();
    lock.execute("COMMIT").await;
    until_true(async || table.db.count("moves").await == 1).await;
    relay.switch_to(&server);

    assert_eq!(click.await.public().title(), "Is it 75?");
    assert_eq!(table.db.count("moves").await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_call_that_the_health_check_cancels_frees_its_place_in_the_pool() {
    let server = Server::start();
    let (table, relay) = start_behind_relay(&server, 1).await;
    let games = [OwnGame::start(table.user(1)).await];

    // The health check gives up on its write, and the answer to that write never arrives.
    let mut lock = lock_database(&table).await;
    assert_eq!(table.status_of("/healthz").await, 503);
    relay.go_silent();
    relay.switch_to(&server);
    lock.execute("COMMIT").await;

    assert_games_continue(&table, &games).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_contest_can_be_won_after_a_failover_has_lost_its_last_guess() {
    let primary = Server::start();
    let standby = primary.standby();
    let (mut table, relay) = start_behind_relay(&primary, 10).await;
    let [alice, bob, carol, dave, erin] = table.users();
    let (_, secret) = start_contest(&table, WIDE_RANGE).await;
    guess_privately(&alice, 1).await;
    guess_privately(&bob, 2).await;

    // A promoted standby takes nothing more from the old primary, so it lacks Carol's guess.
    table.run_due_jobs().await;
    standby.catch_up_with(&primary).await;
    standby.promote();
    guess_privately(&carol, 3).await;
    assert_eq!(table.db.count("moves WHERE move = 'guess 3'").await, 1);
    primary.crash();
    table.db.url = with_port(&table.db.url, standby.port);
    relay.switch_to(&standby);

    guess_privately(&dave, 4).await;
    let guesses = "SELECT move FROM moves WHERE move LIKE 'guess %' ORDER BY seq";
    let stored = table.db.texts(guesses).await;
    assert_eq!(stored, ["guess 1", "guess 2", "guess 4"]);

    // A job that the restart interrupted would have to wait for its lease to end.
    table.run_due_jobs().await;
    table.restart().await;
    guess_privately(&erin, secret).await;
    wait_for_result(&table).await.says(&erin.mention());
    let after_a_gap = "moves WHERE seq >= (SELECT COUNT(*) FROM moves)";
    assert_eq!(table.db.count(after_a_gap).await, 0);
}
