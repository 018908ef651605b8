//! Tests `/stats` and `/leaderboard`.

use insta::assert_snapshot;

use crate::daily::win_daily_perfectly;
use crate::stand_in::{Place, SERVER};
use crate::table::{Says, Table, answer_all, guess};
use crate::waits::expire_idle_games;

#[tokio::test]
async fn stats_count_each_kind_of_game_and_outlast_the_games() {
    let table = Table::new().await;
    let [alice, bob] = table.users();
    alice.slash("/stats").await.public().says("No games yet");

    for number in [50, 12, 37] {
        let board = alice.slash("/guess-my-number").await.public();
        answer_all(&alice, board, number).await;
    }
    // A game that the player quits does not count.
    let board = alice.slash("/guess-my-number").await.public();
    alice.click(&board, "Quit").await;
    let board = alice.slash("/three-guesses").await.public();
    alice.click(&board, "Correct").await;
    let board = bob.slash("/secret start max:1").await.public();
    alice.click(&board, "1").await;

    expire_idle_games(&table).await;
    assert_eq!(table.db.count("games").await, 0);

    let command = format!("/stats user:{}", alice.id);
    let stats = bob.slash(&command).await.public();
    assert_snapshot!(stats.text(), @"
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
async fn a_daily_counts_once_in_every_server_where_it_was_opened() {
    let table = Table::new().await;
    // All four users are Alice, each in a different server.
    let [opened_before, won_here, opened_after, never_opened] = [0, 1, 2, 3].map(|offset| {
        table.user(1).with(|alice| {
            alice.place = Place::Server(SERVER + offset);
            alice.channel = 1 + offset;
        })
    });

    opened_before.slash("/daily").await.private();
    win_daily_perfectly(&table, &won_here).await;
    opened_after.slash("/daily").await.private();
    // Opening the daily puzzle again must not add the points again.
    opened_after.slash("/daily").await.private();
    opened_before.slash("/daily").await.private();

    for alice in [opened_before, won_here, opened_after] {
        let leaderboard = alice.slash("/leaderboard").await.public();
        leaderboard.says(&format!("🥇 **{} · 12 points", alice.name()));
    }
    let leaderboard = never_opened.slash("/leaderboard").await.public();
    leaderboard.says("Nobody is on it yet");
}

#[tokio::test]
async fn the_leaderboard_shows_ties_and_your_own_rank_below_the_top_ten() {
    let mut table = Table::new().await;
    for player in table.users::<11>() {
        win_daily_perfectly(&table, &player).await;
    }
    // A lucky first guess gives only two points.
    let last_player = table.user(12);
    let board = last_player.slash("/daily").await.private();
    table.set_secret(10, None).await;
    guess(&last_player, &board, 10).await;

    let leaderboard = last_player.slash("/leaderboard period:all").await.public();

    leaderboard.says(&format!("…\n`#12` **{} · 2 points", last_player.name()));
    assert_eq!(leaderboard.text().matches("🥇").count(), 10);
}

#[tokio::test]
async fn a_game_whose_range_the_player_can_choose_does_not_rank() {
    let table = Table::new().await;
    let [alice, bob] = table.users();
    win_daily_perfectly(&table, &alice).await;

    let board = bob.slash("/secret start max:1").await.public();
    bob.click(&board, "1").await.public().says("wins");

    let leaderboard = bob.slash("/leaderboard").await.public();
    leaderboard.says("is not on it yet");
}

#[tokio::test]
async fn a_new_week_starts_from_nothing() {
    let table = Table::new().await;
    let alice = table.user(1);
    win_daily_perfectly(&table, &alice).await;

    table.advance_clock("7d").await;
    let this_week = alice.slash("/leaderboard period:week").await.public();
    this_week.says("Nobody");

    // The rows for the old day and the old week are deleted. The row for all time stays.
    table.advance_clock("7d").await;
    table.run_housekeeping().await;
    assert_eq!(table.db.count("standings").await, 1);
    let all_time = alice.slash("/leaderboard period:all").await.public();
    all_time.says("12 points");
}
