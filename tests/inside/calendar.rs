//! Midnight and the end of a week. The clock starts one hour before both.

use super::World;
use super::harness::play::{Says, play_perfectly};
use super::harness::until;
use super::stand_in::{Message, User};

async fn win_daily(w: &World, user: &User) -> Message {
    let board = user.slash("/daily").await.private();
    play_perfectly(user, board, &w.db.hidden().await).await
}

#[tokio::test]
async fn the_next_daily_opens_at_midnight_and_not_a_millisecond_sooner() {
    let w = World::new().await;
    let alice = w.user(1);
    win_daily(&w, &alice)
        .await
        .says("Daily 2026-12-27")
        .says("opens <t:1798416000:R>");
    w.wait("59m 59s 999ms");
    alice.slash("/daily").await.private().says("Score 12/12");
    w.wait("1ms");
    alice
        .slash("/daily")
        .await
        .private()
        .says("Daily 2026-12-28")
        .says("12 tries left");
}

#[tokio::test]
async fn a_daily_that_is_won_after_midnight_counts_for_the_day_and_week_it_started_in() {
    let w = World::new().await;
    let alice = w.user(1);
    let (sundays, hidden) = (alice.slash("/daily").await.private(), w.db.hidden().await);
    w.wait("1h");
    play_perfectly(&alice, sundays, &hidden)
        .await
        .says("Daily 2026-12-27")
        .says("Score 12/12");
    alice
        .slash("/leaderboard")
        .await
        .public()
        .says("Nobody is on it yet");
    win_daily(&w, &alice).await;
    alice.slash("/leaderboard").await.public().says("12 points");
    alice
        .slash("/leaderboard period:all")
        .await
        .public()
        .says("24 points");
    alice
        .slash("/stats")
        .await
        .public()
        .says("streak: **2 days**");
}

#[tokio::test]
async fn a_streak_lasts_until_a_whole_day_has_been_missed() {
    let w = World::new().await;
    let alice = w.user(1);
    win_daily(&w, &alice).await;
    w.wait("24h 59m 59s");
    alice
        .slash("/stats")
        .await
        .public()
        .says("streak: **1 day**");
    w.wait("1s");
    alice
        .slash("/stats")
        .await
        .public()
        .says("streak: **0 days**");
}

#[tokio::test]
async fn a_week_of_points_ends_with_sunday_and_is_kept_for_one_more() {
    let w = World::new().await;
    let alice = w.user(1);
    win_daily(&w, &alice).await;
    w.wait("59m 59s");
    alice.slash("/leaderboard").await.public().says("12 points");
    w.wait("1s");
    alice
        .slash("/leaderboard")
        .await
        .public()
        .says("Nobody is on it yet");
    alice
        .slash("/leaderboard period:today")
        .await
        .public()
        .says("Nobody is on it yet");
    w.wait("6d 23h 59m");
    until(async || (w.db.count("standings WHERE period < 0").await == 0).then_some(())).await;
    alice
        .slash("/leaderboard period:last-week")
        .await
        .public()
        .says("12 points");
    w.wait("1m");
    alice
        .slash("/leaderboard period:last-week")
        .await
        .public()
        .says("Nobody scored");
    w.wait("2m");
    until(async || (w.db.count("standings WHERE period > 0").await == 0).then_some(())).await;
    alice
        .slash("/leaderboard period:all")
        .await
        .public()
        .says("12 points");
}

#[tokio::test]
async fn a_contest_is_won_in_the_week_in_which_it_ends() {
    let w = World::new().await;
    let alice = w.user(1);
    w.host()
        .slash("/contest start max:1000000000000 duration:2h")
        .await
        .private();
    alice
        .slash("/secret guess number:1")
        .await
        .private()
        .says("is not it");
    w.wait("2h");
    until(async || {
        w.wait("100ms");
        (w.db.count("results").await == 1).then_some(())
    })
    .await;
    w.posted(|message| !message.pings.is_empty())
        .await
        .says("the closest guess");
    alice
        .slash("/leaderboard board:contests")
        .await
        .public()
        .says("1 win");
}

#[tokio::test]
async fn a_forgotten_player_gets_a_daily_again_at_midnight() {
    let w = World::new().await;
    let alice = w.user(1);
    win_daily(&w, &alice).await;
    alice
        .click(&alice.slash("/forget-me").await.private(), "Forget me")
        .await;
    alice
        .slash("/daily")
        .await
        .private()
        .says("The next opens at 00:00 UTC");
    w.wait("1h");
    alice.slash("/daily").await.private().says("12 tries left");
}

#[tokio::test]
async fn a_game_expires_a_day_after_its_last_move_and_a_running_contest_does_not() {
    let w = World::new().await;
    let alice = w.user(1);
    w.host()
        .slash("/contest start max:1000000000000 duration:5d")
        .await
        .private();
    let mut board = alice.slash("/guess-my-number").await.public();
    for title in ["Is it 75?", "Is it 88?"] {
        w.wait("23h 59m 59s");
        board = alice.click(&board, "Higher").await.public();
        assert_eq!(board.title(), title);
    }
    w.wait("24h");
    alice
        .click(&board, "Higher")
        .await
        .private()
        .says("expired");
    alice
        .slash("/secret guess number:1")
        .await
        .private()
        .says("is not it");
}

#[tokio::test]
async fn the_sweep_leaves_a_game_for_a_minute_past_its_end() {
    let w = World::new().await;
    w.user(1).slash("/guess-my-number").await.public();
    w.wait("2s");
    w.user(2).slash("/guess-my-number").await.public();
    w.wait("24h 59s");
    until(async || {
        (w.db
            .count(&format!("games WHERE owner = {}", w.user(1).id))
            .await
            == 0)
            .then_some(())
    })
    .await;
    assert_eq!(w.db.count("games").await, 1);
}
