//! Tests what the person who runs the bot sees: the health check, the metrics and the log. Also
//! tests the limit on how many interactions one user may send in a second.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::Value;

use crate::table::{Says, Table, tests_use_endpoint};

#[tokio::test]
async fn metrics_count_what_happened() {
    let table = Table::new().await;
    let [alice, bob] = table.users();

    let board = alice.slash("/guess-my-number").await.public();
    bob.click(&board, "Higher").await.private();

    let refused_click = r#"hilo_interactions_total{kind="button",outcome="refused"} 1"#;
    let answered_command = r#"hilo_interactions_total{kind="command",outcome="ok"} 1"#;
    table.until_metric(refused_click).await;
    table.until_metric(answered_command).await;

    let (_, metrics) = table.get("/metrics").await;
    metrics.says("hilo_acknowledge_seconds_count 2\n");
    metrics.says("hilo_games_in_memory 1\n");
    metrics.says("hilo_store_seconds_count ");
    metrics.lacks("hilo_store_seconds_count 0");
    metrics.lacks(&alice.id.to_string());
}

#[tokio::test]
async fn the_health_check_reports_the_shards_and_the_database() {
    let table = Table::new().await;
    table.user(1).slash("/help").await.private();

    let (status, health) = table.get("/healthz").await;

    // A shard is one connection to Discord's gateway. A bot that receives interactions over HTTP
    // needs no shard.
    let shards = if tests_use_endpoint() {
        "0 of 0"
    } else {
        "1 of 1"
    };
    let expected = format!("shards: {shards} connected\ndatabase: reachable\n");
    assert_eq!(status, 200);
    assert_eq!(health, expected);
}

#[tokio::test]
async fn the_json_log_has_one_object_on_each_line_and_names_the_interaction() {
    // `RUST_LOG` must not switch on the messages of other crates.
    let mut table = Table::with(&[("HILO_LOG_FORMAT", "json"), ("RUST_LOG", "trace")]).await;
    let reply = table.user(1).slash("/guess-my-number").await;
    let interaction_id = reply.interaction.to_string();
    reply.public();
    table.stop().await;

    let log = table.bot().log();
    assert!(log.lines().count() < 10, "{log}");
    for line in log.lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        assert!(entry["message"].is_string(), "{line}");
        assert!(entry["level"].is_string(), "{line}");
    }

    let answer_line = log.lines().find(|line| line.contains("answered")).unwrap();
    let entry: Value = serde_json::from_str(answer_line).unwrap();
    assert_eq!(entry["span"]["id"], interaction_id);
    assert_eq!(entry["span"]["command"], "guess-my-number");
}

#[tokio::test]
async fn a_flood_is_refused_in_private_and_other_players_can_still_play() {
    const LIMIT_PER_SECOND: usize = 5;
    const FLOOD_SIZE: usize = 60;
    let table = Table::with(&[("HILO_RATE_LIMIT", &LIMIT_PER_SECOND.to_string())]).await;
    let [alice, bob] = table.users();

    let start = Instant::now();
    let flood = join_all((0..FLOOD_SIZE).map(|_| alice.slash("/three-guesses")));
    bob.slash("/guess-my-number").await.public();
    let replies = flood.await;
    // The limit applies to each second of the clock. Even a short flood of commands can start in
    // one second and end in the next.
    let seconds_touched = start.elapsed().as_secs() as usize + 2;

    let mut played = 0;
    for reply in replies {
        let message = reply.message();
        if message.private_to.is_some() {
            message.says("too fast");
        } else {
            played += 1;
        }
    }

    let allowed = LIMIT_PER_SECOND..=LIMIT_PER_SECOND * seconds_touched;
    assert!(allowed.contains(&played), "{played} were played");
    assert!(played < FLOOD_SIZE, "nothing was refused");
    // The one other game is Bob's.
    assert_eq!(table.db.count("games").await, played + 1);
}

#[tokio::test]
async fn a_finished_game_leaves_memory_and_an_open_game_stays() {
    let table = Table::new().await;
    let [alice, bob, carol] = table.users();
    alice.slash("/guess-my-number").await.public();
    for player in [bob, carol] {
        let board = player.slash("/guess-my-number").await.public();
        player.click(&board, "Correct").await.public();
    }

    // The bot keeps a finished game for two seconds.
    table.advance_clock("3s").await;
    table.run_housekeeping().await;

    table.until_metric("hilo_games_in_memory 1").await;
}
