//! Tests `/forget-me`.

use crate::contests::{self, WIDE, try_number};
use crate::daily::ace;
use crate::stand_in::User;
use crate::table::{Says, Table};
use crate::two_processes::{either, two};

/// Runs `/forget-me` and confirms it.
pub async fn forget(user: &User) {
    let question = user.slash("/forget-me").await.private();
    let answer = user.click(&question, "Forget me").await.private();
    answer.says("Done");
}

/// Counts the rows that hold the id of `user` in the tables that `/forget-me` has to clear.
pub async fn rows_naming(table: &Table, user: &User) -> usize {
    let id = user.id;
    let searches = [
        format!("games WHERE owner = {id} OR slot LIKE '%{id}%' OR rules LIKE '%{id}%'"),
        format!("moves WHERE player = {id} OR move LIKE '%{id}%'"),
        format!("results WHERE player = {id}"),
        format!("standings WHERE player = {id}"),
        format!("names WHERE player = {id}"),
        format!("tallies WHERE player = {id}"),
        format!("accuracies WHERE player = {id}"),
        format!("rivalries WHERE winner = {id} OR loser = {id}"),
        format!("channel_wins WHERE player = {id}"),
        format!("prizes WHERE player = {id}"),
        format!("role_holders WHERE player = {id}"),
        format!("markers WHERE mark = {id}"),
    ];

    let mut total = 0;
    for rows in &searches {
        total += table.db.count(rows).await;
    }
    total
}

#[tokio::test]
async fn nothing_names_a_forgotten_player_and_there_is_no_second_daily() {
    let table = Table::new().await;
    let [alice, bob] = table.users();
    ace(&table, &bob).await;
    ace(&table, &alice).await;
    let shared_board = bob.slash("/secret start max:1").await.public();
    alice.click(&shared_board, "1").await;
    let own_board = alice.slash("/guess-my-number").await.public();
    let rows_before = rows_naming(&table, &alice).await;
    assert!(rows_before >= 16, "only {rows_before} rows name Alice");

    let question = alice.slash("/forget-me").await.private();
    let cancelled = alice.click(&question, "Cancel").await.private();
    cancelled.says("Nothing was deleted");
    assert_eq!(rows_naming(&table, &alice).await, rows_before);

    forget(&alice).await;
    assert_eq!(rows_naming(&table, &alice).await, 0);

    let refusal = alice.click(&own_board, "Higher").await.private();
    refusal.says("expired");
    let refusal = alice.slash("/daily").await.private();
    refusal.says("before `/forget-me`");
    alice.slash("/stats").await.public().says("No games yet");
    let leaderboard = bob.slash("/leaderboard").await.public();
    leaderboard.says(&bob.name()).lacks(&alice.name());
}

#[tokio::test]
async fn a_shared_game_goes_on_without_a_forgotten_player_in_every_process() {
    let table = two().await;
    // Alice reaches the first process, and Bob reaches the second process.
    let [alice, _] = either(&table.user(1));
    let [_, bob] = either(&table.user(2));
    let command = format!("/secret start limit:2 {WIDE}");
    let board = alice.slash(&command).await.public();
    bob.type_guess(&board, 1).await.public();
    alice.type_guess(&board, 2).await.public();

    // This loads Alice's guess into the memory of the second process.
    let note = bob.slash("/secret start").await.private();
    let board = bob.click(&note, "Bring the board here").await.public();
    board.says(&alice.name());

    forget(&alice).await;
    let board = bob.click(&note, "Bring the board here").await.public();
    board.says("Go higher than 2").lacks(&alice.name());
    let refusal = alice.type_guess(&board, 3).await.private();
    refusal.says("can't enter again");

    // Alice's unused try does not keep the game open.
    bob.type_guess(&board, 3).await.public().says("Game over");
    assert_eq!(rows_naming(&table, &alice).await, 0);
    assert_eq!(table.db.count("results").await, 1);
}

#[tokio::test]
async fn a_forgotten_player_gets_no_new_tries_in_a_contest_and_loses_the_closest_guess() {
    let table = two().await;
    let [alice, alice_on_second_process] = either(&table.user(1));
    let bob = table.user(2);
    let host = table.host();
    let (_, secret) = contests::start(&table, WIDE).await;
    try_number(&alice_on_second_process, secret + 1).await;
    try_number(&bob, secret + 50).await;

    for user in [&alice, &host] {
        forget(user).await;
        assert_eq!(rows_naming(&table, user).await, 0);
    }
    for user in [&alice, &alice_on_second_process, &host] {
        try_number(user, secret).await.says("can't enter again");
    }

    let other_host = host.with(|host| host.id += 1);
    other_host.slash("/contest end").await.private();
    let result = contests::result(&table).await;
    result.lacks(&alice.name());
    assert_eq!(result.pings, [bob.mention()]);

    // The markers that kept the forgotten players out are deleted when the contest ends.
    assert_eq!(table.db.count("markers").await, 0);
    assert_eq!(rows_naming(&table, &alice).await, 0);
}

#[tokio::test]
async fn forgetting_keeps_other_peoples_games_even_if_they_cannot_be_read() {
    let mut table = Table::new().await;
    let alice = table.user(1);
    contests::start(&table, WIDE).await;
    try_number(&alice, 1).await;
    alice.slash("/daily").await.private();
    // Both games look as if a newer release had stored them.
    table.restart_after_sql("UPDATE games SET format = 2").await;

    forget(&alice).await;

    assert_eq!(table.db.count("games").await, 1);
    assert_eq!(rows_naming(&table, &alice).await, 0);
    let refusal = alice.slash("/daily").await.private();
    refusal.says("before `/forget-me`");
}
