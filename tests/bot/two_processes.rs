//! Two processes on one database, where any interaction may reach either.

use futures_util::future::join_all;
use tokio::join;

use crate::harness::until;
use crate::stand_in::{Fault, User};
use crate::table::{Says, Table, truth};

pub async fn two() -> Table {
    let mut t = Table::new().await;
    t.start().await;
    t
}

/// The user as heard by the first process, and by the second.
pub fn either(user: &User) -> [User; 2] {
    [0, 1].map(|session| user.with(|user| user.via = vec![session]))
}

#[tokio::test]
async fn clicks_sent_to_them_in_turn_play_one_game() {
    let t = two().await;
    let alice = either(&t.user(1));
    let mut board = alice[1].slash("/guess-my-number").await.public();
    for (alice, title) in alice.iter().cycle().zip([
        "75?",
        "88?",
        "81?",
        "78?",
        "76?",
        "77?",
        "Your number is 77",
    ]) {
        board = alice
            .click(&board, truth(&board, 77).unwrap())
            .await
            .public();
        board.says(title);
    }
}

#[tokio::test]
async fn what_one_has_cached_never_gives_a_wrong_answer() {
    let t = two().await;
    let [here, there] = either(&t.user(1));
    here.slash("/secret guess number:1")
        .await
        .private()
        .says("No game");
    there.slash("/secret start min:1 max:1").await.public();
    there
        .slash("/secret start min:5 max:5 solo:True")
        .await
        .public();
    here.slash("/secret guess number:1")
        .await
        .private()
        .says("from 5 to 5");
    there.slash("/secret stop").await.public().says("was 5");
    here.slash("/secret guess number:1")
        .await
        .public()
        .says("wins");

    let first = here.slash("/guess-my-number").await.public();
    let second = there.click(&first, "Higher").await.public();
    assert_eq!(
        here.click(&first, "Lower").await.public().title(),
        "Is it 75?"
    );
    there.slash("/three-guesses").await.public();
    here.click(&second, "Lower")
        .await
        .public()
        .says("You started a newer game");
}

#[tokio::test]
async fn one_interaction_sent_to_both_moves_once() {
    let t = two().await;
    let both = t.user(1).with(|user| user.via = vec![0, 1]);
    let board = both.slash("/guess-my-number").await.public();
    assert_eq!(
        both.click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
    both.slash("/secret start max:1000")
        .await
        .public()
        .lacks("already");
    let secret = t.db.secret().await;
    both.slash(&format!("/secret guess number:{}", secret % 1000 + 1))
        .await
        .public()
        .says("9 tries left");
    both.slash(&format!("/secret guess number:{secret}"))
        .await
        .public()
        .says("It took you 2 tries");
    assert_eq!(
        (t.db.count("games").await, t.db.count("moves").await),
        (2, 3)
    );
}

#[tokio::test]
async fn races_between_them_have_one_game_and_one_winner() {
    let t = two().await;
    join_all((1..=10).map(async |channel| {
        let [alice, bob] = t
            .users()
            .map(|user| user.with(|user| user.channel = channel));
        let ([alice, _], [_, bob]) = (either(&alice), either(&bob));
        let line = "/secret start min:7 max:7";
        let (hers, his) = join!(alice.slash(line), bob.slash(line));
        let board = [hers.message(), his.message()]
            .into_iter()
            .find(|it| it.private_to.is_none());
        let board = &board.unwrap();
        let (hers, his) = join!(alice.click(board, "7"), bob.click(board, "7"));
        assert!(
            hers.public()
                .says("wins")
                .buttons()
                .eq(his.public().buttons())
        );
    }))
    .await;
    assert_eq!(
        (t.db.count("games").await, t.db.count("results").await),
        (10, 10)
    );
}

#[tokio::test]
async fn the_games_of_a_killed_process_go_on_in_the_other_and_in_its_replacement() {
    let mut t = two().await;
    let [other, doomed] = either(&t.user(1));
    let board = doomed.slash("/guess-my-number").await.public();
    t.bot().kill().await;
    let board = other.click(&board, "Higher").await.public();
    t.start().await;
    let replacement = other.with(|user| user.via = vec![2]);
    assert_eq!(
        replacement.click(&board, "Lower").await.public().title(),
        "Is it 62?"
    );
}

#[tokio::test]
async fn a_late_second_delivery_is_answered_with_the_game_it_moved_in() {
    let t = two().await;
    let [here, there] = either(&t.user(1));
    t.user(2).slash("/secret start").await.public();
    here.slash("/secret start solo:True min:5 max:5")
        .await
        .public();
    let command = here.command("/secret guess number:5");
    here.send(command.clone()).await.public();
    there
        .send(command)
        .await
        .public()
        .says("It took you 1 try")
        .lacks("1 to 20");
    assert_eq!(t.db.count("moves").await, 1);
}

#[tokio::test]
async fn a_slow_callback_does_not_leave_the_board_behind_what_the_other_has_played() {
    let mut t = Table::on_gateway().await;
    t.start().await;
    let [here, there] = either(&t.user(1));
    let board = here.slash("/guess-my-number").await.public();
    t.discord.fail("/callback", Fault::RateLimit(1.5), 1);
    let slow = here.click(&board, "Higher");
    until(async || (t.calls("/callback") == 2).then_some(())).await;
    let redrawn = there.click(&board, "Higher").await.public();
    there
        .click(&redrawn, "Higher")
        .await
        .public()
        .says("Is it 88?");
    slow.await.public().says("Is it 75?");
    t.posted("Is it 88?").await;
}
