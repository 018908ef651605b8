//! REST calls that are refused, dropped or left hanging.

use std::time::Duration;

use crate::stand_in::Fault;
use crate::table::{Says, Table};

#[tokio::test]
async fn a_429_is_waited_out_if_the_deadline_allows() {
    let t = Table::on_gateway().await;
    t.discord.fail("/callback", Fault::RateLimit(0.8), 1);
    let reply = t.user(1).slash("/guess-my-number").await;
    assert!(reply.callback.unwrap().1 >= Duration::from_millis(800));
    assert_eq!(t.calls("/callback"), 2);

    t.discord.fail("/callback", Fault::RateLimit(10.0), 1);
    assert_eq!(
        t.user(1).click(&reply.public(), "Higher").await.callback,
        None
    );
    assert_eq!(t.calls("/callback"), 3);
    t.until_metric(r#"hilo_discord_errors_total{kind="rate_limited"} 2"#)
        .await;
}

#[tokio::test]
async fn a_failed_callback_is_tried_again_and_moves_once() {
    let t = Table::on_gateway().await;
    let alice = t.user(1);
    let mut board = alice.slash("/guess-my-number").await.public();
    let faults = [
        Fault::Status(502),
        Fault::DropBefore,
        Fault::DropAfter,
        Fault::HangBefore,
        Fault::HangAfter,
    ];
    for (fault, clicks) in faults.into_iter().zip(1..) {
        t.discord.fail("/callback", fault, 1);
        board = alice.click(&board, "Higher").await.public();
        board.says(&format!("Guess {} of", clicks + 1));
        // Also where the second try is told "already acknowledged".
        t.until_metric(&format!(
            r#"hilo_interactions_total{{kind="button",outcome="ok"}} {clicks}"#
        ))
        .await;
    }
    assert_eq!(t.calls("/callback"), 11);
}

#[tokio::test]
async fn retries_are_bounded() {
    let t = Table::on_gateway().await;
    t.discord.fail("/callback", Fault::Status(500), 100);
    assert_eq!(t.user(1).slash("/help").await.callback, None);
    assert_eq!(t.calls("/callback"), 4);
}

#[tokio::test]
async fn after_a_lost_callback_the_next_click_shows_the_true_state() {
    let mut t = Table::on_gateway().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    t.discord.fail("/callback", Fault::Lose, 1);
    drop(alice.click(&board, "Higher"));
    t.bot().logs("an answer was lost").await;
    assert_eq!(t.now(&board).title(), "Is it 50?");
    assert_eq!(
        alice.click(&board, "Lower").await.public().title(),
        "Is it 75?"
    );
}

#[tokio::test]
async fn an_interaction_that_arrives_late_is_played_only_if_discord_still_takes_an_answer() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    let clock = t.clock().clone();
    let late = |seconds: u64| {
        alice.send_as(
            clock.snowflake() - ((seconds * 1000) << 22),
            alice.command("/three-guesses"),
        )
    };

    t.discord.fail("/callback", Fault::Lose, 2);
    drop([late(4), late(3600)]);
    t.until_metric(r#"hilo_interactions_total{kind="command",outcome="dropped"} 2"#)
        .await;
    assert_eq!(
        alice.click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
    t.bot().log().lacks("clock");

    // So a host whose clock runs ahead still works, and is told.
    assert!(late(3600).await.was_deferred());
    t.posted("· three guesses").await;
    t.bot().logs("clock runs about 1h ahead").await;
}
