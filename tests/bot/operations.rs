//! Health, metrics, logs, panics and floods.

use futures_util::future::join_all;

use crate::table::{Says, Table, by_endpoint};

#[tokio::test]
async fn metrics_count_what_happened() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice.slash("/guess-my-number").await.public();
    bob.click(&board, "Higher").await.private();
    t.until_metric(r#"hilo_interactions_total{kind="button",outcome="refused"} 1"#)
        .await;
    t.until_metric(r#"hilo_interactions_total{kind="command",outcome="ok"} 1"#)
        .await;
    let (_, metrics) = t.get("/metrics").await;
    metrics
        .says("hilo_acknowledge_seconds_count 2\n")
        .says("hilo_games_in_memory 1\n");
    metrics
        .says("hilo_store_seconds_count ")
        .lacks("hilo_store_seconds_count 0")
        .lacks(&alice.id.to_string());
    let shards = u8::from(!by_endpoint());
    let health = format!("shards: {shards} of {shards} connected\ndatabase: reachable\n");
    assert_eq!(t.get("/healthz").await, (200, health));
}

#[tokio::test]
async fn json_logs_are_one_object_a_line_and_other_crates_stay_silent() {
    let mut t = Table::with(&[("HILO_LOG_FORMAT", "json"), ("RUST_LOG", "trace")]).await;
    t.user(1).slash("/guess-my-number").await.public();
    t.stop().await;
    let log = t.bot().log();
    for line in log.says("answered").lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        assert!(
            entry["message"].is_string() && entry["level"].is_string(),
            "{line}"
        );
    }
    assert!(log.lines().count() < 10, "{log}");
}

#[tokio::test]
async fn each_line_about_an_interaction_names_it_and_its_command() {
    let mut t = Table::with(&[("HILO_LOG_FORMAT", "json")]).await;
    let reply = t.user(1).slash("/guess-my-number").await;
    t.stop().await;
    let log = t.bot().log();
    let line = log.lines().find(|line| line.contains("answered")).unwrap();
    let span = serde_json::from_str::<serde_json::Value>(line).unwrap()["span"].take();
    let id = reply.interaction.to_string();
    assert_eq!(
        [&span["id"], &span["command"]],
        [id.as_str(), "guess-my-number"]
    );
}

#[tokio::test]
async fn a_flood_is_refused_in_private_and_others_play_on() {
    let t = Table::with(&[("HILO_RATE_LIMIT", "5")]).await;
    let [alice, bob] = t.users();
    let flood = join_all((0..60).map(|_| alice.slash("/three-guesses")));
    bob.slash("/guess-my-number").await.public();
    let (played, refused): (Vec<_>, Vec<_>) = flood
        .await
        .into_iter()
        .map(|reply| reply.message())
        .partition(|m| m.private_to.is_none());
    // The flood may span two of the guard's seconds.
    assert!(
        (5..=10).contains(&played.len()),
        "{} were played",
        played.len()
    );
    assert!(refused.iter().all(|note| note.text().contains("too fast")));
    assert_eq!(t.db.count("games").await, played.len() + 1);
}

#[tokio::test]
async fn a_finished_game_leaves_memory_and_an_open_one_stays() {
    let t = Table::new().await;
    let [alice, bob, carol] = t.users();
    alice.slash("/guess-my-number").await.public();
    for player in [bob, carol] {
        player
            .click(&player.slash("/guess-my-number").await.public(), "Correct")
            .await
            .public();
    }
    t.until_metric("hilo_games_in_memory 1").await;
}
