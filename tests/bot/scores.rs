//! `/stats` and `/leaderboard`.

use insta::assert_snapshot;

use crate::daily::ace;
use crate::harness::until;
use crate::stand_in::{Place, SERVER};
use crate::table::{Says, Table, answer_all, guess};

#[tokio::test]
async fn stats_count_each_kind_and_outlive_the_games() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "2s")]).await;
    let [alice, bob] = t.users();
    alice.slash("/stats").await.public().says("No games yet");
    for number in [50, 12, 37] {
        answer_all(
            &alice,
            alice.slash("/guess-my-number").await.public(),
            number,
        )
        .await;
    }
    alice
        .click(&alice.slash("/guess-my-number").await.public(), "Quit")
        .await;
    alice
        .click(&alice.slash("/three-guesses").await.public(), "Correct")
        .await;
    alice
        .click(&bob.slash("/secret start max:1").await.public(), "1")
        .await;
    until(async || (t.db.count("games").await == 0).then_some(())).await;

    assert_snapshot!(bob.slash(&format!("/stats user:{}", alice.id)).await.public().text(), @"
    Player0001
    Stats
    Secret number
    1 game · 1 win
    Accuracy: **100 %**
    `1 try  ` ████████ 1
    Guess my number
    3 games · 3 found
    Three guesses
    1 game · 0 wins
    ");
}

#[tokio::test]
async fn a_daily_counts_once_in_every_server_where_it_was_run() {
    let t = Table::new().await;
    let [first, second, third, never] = [0, 1, 2, 3].map(|n| {
        t.user(1)
            .with(|alice| (alice.place, alice.channel) = (Place::Server(SERVER + n), 1 + n))
    });
    first.slash("/daily").await.private();
    ace(&t, &second).await;
    for alice in [&third, &third, &first] {
        alice.slash("/daily").await.private();
    }
    for alice in [first, second, third] {
        alice
            .slash("/leaderboard")
            .await
            .public()
            .says(&format!("🥇 **{} · 12 points", alice.name()));
    }
    never
        .slash("/leaderboard")
        .await
        .public()
        .says("Nobody is on it yet");
}

#[tokio::test]
async fn the_leaderboard_shows_ties_and_your_own_rank_off_the_top() {
    let mut t = Table::new().await;
    let players: [_; 12] = t.users();
    for player in &players[..11] {
        ace(&t, player).await;
    }
    let last = &players[11];
    let board = last.slash("/daily").await.private();
    t.rig(10, None).await;
    guess(last, &board, 10).await;
    let shown = last.slash("/leaderboard period:all").await.public();
    shown.says(&format!("…\n`#12` **{} · 2 points", last.name()));
    assert_eq!(shown.text().matches("🥇").count(), 10);

    // Games that can be won at will do not rank.
    let other = t.user(99);
    other
        .click(&other.slash("/secret start max:1").await.public(), "1")
        .await;
    other
        .slash("/leaderboard")
        .await
        .public()
        .says("is not on it yet");
}

#[tokio::test]
async fn a_new_week_starts_from_nothing() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "1s")]).await;
    let alice = t.user(1);
    ace(&t, &alice).await;
    t.db.execute("UPDATE standings SET period = CASE WHEN period > 0 THEN period - 2 ELSE period + 14 END WHERE period <> 0").await;
    alice
        .slash("/leaderboard period:week")
        .await
        .public()
        .says("Nobody");
    until(async || (t.db.count("standings").await == 1).then_some(())).await;
    alice
        .slash("/leaderboard period:all")
        .await
        .public()
        .says("12 points");
}
