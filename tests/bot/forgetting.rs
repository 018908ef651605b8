//! `/forget-me`.

use crate::contests::{self, WIDE, try_number};
use crate::daily::ace;
use crate::stand_in::User;
use crate::table::{Says, Table};
use crate::two_processes::{either, two};

pub async fn forget(user: &User) {
    let question = user.slash("/forget-me").await.private();
    user.click(&question, "Forget me")
        .await
        .private()
        .says("Done");
}

pub async fn rows_naming(t: &Table, user: &User) -> usize {
    let id = user.id;
    t.db.count(&format!(
        "games WHERE owner = {id} OR slot LIKE '%{id}%' OR rules LIKE '%{id}%'"
    ))
    .await
        + t.db
            .count(&format!("moves WHERE player = {id} OR move LIKE '%{id}%'"))
            .await
        + t.db.count(&format!("results WHERE player = {id}")).await
        + t.db.count(&format!("standings WHERE player = {id}")).await
        + t.db.count(&format!("names WHERE player = {id}")).await
        + t.db.count(&format!("tallies WHERE player = {id}")).await
        + t.db.count(&format!("accuracies WHERE player = {id}")).await
        + t.db
            .count(&format!("rivalries WHERE winner = {id} OR loser = {id}"))
            .await
        + t.db
            .count(&format!("channel_wins WHERE player = {id}"))
            .await
        + t.db.count(&format!("prizes WHERE player = {id}")).await
        + t.db
            .count(&format!("role_holders WHERE player = {id}"))
            .await
        + t.db.count(&format!("markers WHERE mark = {id}")).await
}

#[tokio::test]
async fn nothing_names_a_forgotten_player_and_there_is_no_second_daily() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    ace(&t, &bob).await;
    ace(&t, &alice).await;
    alice
        .click(&bob.slash("/secret start max:1").await.public(), "1")
        .await;
    let own = alice.slash("/guess-my-number").await.public();

    let before = rows_naming(&t, &alice).await;
    alice
        .click(&alice.slash("/forget-me").await.private(), "Cancel")
        .await
        .private()
        .says("Nothing was deleted");
    assert!(before >= 16 && rows_naming(&t, &alice).await == before);
    forget(&alice).await;
    assert_eq!(rows_naming(&t, &alice).await, 0);

    alice.click(&own, "Higher").await.private().says("expired");
    alice
        .slash("/daily")
        .await
        .private()
        .says("before `/forget-me`");
    alice.slash("/stats").await.public().says("No games yet");
    bob.slash("/leaderboard")
        .await
        .public()
        .says(&bob.name())
        .lacks(&alice.name());
}

#[tokio::test]
async fn a_shared_game_goes_on_without_them_in_every_process() {
    let t = two().await;
    let ([alice, _], [_, bob]) = (either(&t.user(1)), either(&t.user(2)));
    let board = alice
        .slash(&format!("/secret start limit:2 {WIDE}"))
        .await
        .public();
    bob.type_guess(&board, 1).await.public();
    alice.type_guess(&board, 2).await.public();
    let pointer = bob.slash("/secret start").await.private();
    bob.click(&pointer, "Bring the board here")
        .await
        .public()
        .says(&alice.name());
    forget(&alice).await;
    let board = bob.click(&pointer, "Bring the board here").await.public();
    board.says("Go higher than 2").lacks(&alice.name());
    alice
        .type_guess(&board, 3)
        .await
        .private()
        .says("can't enter again");
    // Her unused try does not keep the game open.
    bob.type_guess(&board, 3).await.public().says("Game over");
    assert_eq!(
        (rows_naming(&t, &alice).await, t.db.count("results").await),
        (0, 1)
    );
}

#[tokio::test]
async fn it_buys_no_new_tries_in_a_contest_and_forfeits_the_closest_guess() {
    let t = two().await;
    let ([alice, elsewhere], bob) = (either(&t.user(1)), t.user(2));
    let (_, secret) = contests::start(&t, WIDE).await;
    try_number(&elsewhere, secret + 1).await;
    try_number(&bob, secret + 50).await;
    for user in [&alice, &t.host()] {
        forget(user).await;
        assert_eq!(rows_naming(&t, user).await, 0);
    }
    for user in [&alice, &elsewhere, &t.host()] {
        try_number(user, secret).await.says("can't enter again");
    }
    t.host()
        .with(|other| other.id += 1)
        .slash("/contest end")
        .await
        .private();
    assert_eq!(
        contests::result(&t).await.lacks(&alice.name()).pings,
        [bob.mention()]
    );
    assert_eq!(
        (t.db.count("markers").await, rows_naming(&t, &alice).await),
        (0, 0)
    );
}

#[tokio::test]
async fn it_leaves_other_peoples_games_alone_even_if_they_cannot_be_read() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    contests::start(&t, WIDE).await;
    try_number(&alice, 1).await;
    alice.slash("/daily").await.private();
    t.rewrite("UPDATE games SET format = 2").await;
    forget(&alice).await;
    assert_eq!(
        (t.db.count("games").await, rows_naming(&t, &alice).await),
        (1, 0)
    );
    alice
        .slash("/daily")
        .await
        .private()
        .says("before `/forget-me`");
}
