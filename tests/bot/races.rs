//! Double clicks, redeliveries and people acting at the same moment.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::join;

use crate::table::{Says, Table};

#[tokio::test]
async fn rival_moves_that_wait_for_one_commit_are_told_apart() {
    let t = Table::new().await;
    let board = t.user(1).slash("/daily").await.private();
    // From several channels, so that no lock in memory puts them in a line.
    let places: Vec<_> = (1..=8)
        .map(|n| t.user(1).with(|user| user.channel = n))
        .collect();
    let mut opened = Vec::new();
    for place in &places {
        place.slash("/daily").await.private();
        opened.push(place.click(&board, "Guess").await);
    }
    let mut lock = crate::database_faults::lock(&t).await;
    let typed = places
        .iter()
        .zip(&opened)
        .map(|(place, modal)| place.submit(modal, &board, "50"));
    let typed = join_all(Vec::from_iter(typed));
    tokio::time::sleep(std::time::Duration::from_millis(300)).await;
    lock.execute("COMMIT").await;
    typed.await;
    for place in &places {
        let stored = t.db.count("moves").await;
        let shown = place.slash("/daily").await.private().text();
        assert!(shown.contains(&format!(" {} tries left", 12 - stored)) || shown.contains("Score"));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_shared_commit_that_waits_for_a_lock_holds_up_no_later_move() {
    let mut t = Table::for_postgres().await;
    t.start().await;
    let users: [_; 7] = t.users();
    let boards = join_all(
        users
            .iter()
            .map(async |it| it.slash("/guess-my-number").await.public()),
    );
    let boards = boards.await;
    let click = |n: usize| users[n].click(&boards[n], "Higher");
    let lock_games_of = async |first: usize, last: usize| {
        let (first, last, mut session) = (users[first].id, users[last].id, t.db.connect().await);
        let lock = format!("SELECT FROM games WHERE owner BETWEEN {first} AND {last} FOR UPDATE");
        session.execute(&format!("BEGIN; {lock}")).await;
        session
    };
    let (mut short, mut long) = (lock_games_of(0, 2).await, lock_games_of(3, 3).await);
    // The first three take a connection each, so the next three have to go together.
    let mut clicks = Vec::new();
    for n in 0..6 {
        clicks.push(click(n));
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    short.execute("COMMIT").await;
    join_all(clicks.drain(..3)).await;
    click(6).await.public().says("Is it 75?");
    assert_eq!(t.db.count("moves").await, 4);
    long.execute("COMMIT").await;
    join_all(clicks)
        .await
        .iter()
        .for_each(|reply| assert_eq!(reply.clone().public().title(), "Is it 75?"));
}

#[tokio::test]
async fn higher_twice_on_one_guess_is_one_step() {
    let t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    let (first, second) = join!(alice.click(&board, "Higher"), alice.click(&board, "Higher"));
    assert_eq!(
        [first.public().title(), second.public().title()],
        ["Is it 75?"; 2]
    );
    assert_eq!(t.db.count("moves").await, 1);
}

#[tokio::test]
async fn an_interaction_delivered_twice_is_one_move_and_one_response() {
    let t = Table::new().await;
    let twice = t.user(1).with(|alice| alice.via = vec![0, 0]);
    let board = twice.slash("/guess-my-number").await.public();
    assert_eq!(
        twice.click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
    t.until_metric(r#"hilo_interactions_total{kind="button",outcome="repeat"} 1"#)
        .await;
    assert_eq!(
        (
            t.db.count("games").await,
            t.db.count("moves").await,
            t.answers()
        ),
        (1, 1, 2)
    );
}

#[tokio::test]
async fn two_right_guesses_at_once_have_one_winner() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice.slash("/secret start").await.public();
    let key = t.db.secret().await.to_string();
    let (hers, his) = join!(alice.click(&board, &key), bob.click(&board, &key));
    assert_eq!(hers.clone().public().text(), his.clone().public().text());
    let (winner, loser) = if t.now(&board).text().contains(&alice.name()) {
        (alice, his)
    } else {
        (bob, hers)
    };
    t.aside(&loser)
        .await
        .says(&format!("This game is over. {} won.", winner.name()));
    assert_eq!(t.db.count("results WHERE won = 1").await, 1);
}

#[tokio::test]
async fn two_starts_at_once_make_one_game() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let (hers, his) = join!(alice.slash("/secret start"), bob.slash("/secret start"));
    let mut both = [hers.message(), his.message()];
    both.sort_by_key(|message| message.private_to);
    both[1]
        .says("already running")
        .says(&format!("/{}", both[0].id));
    assert_eq!((t.all_posted("").len(), t.db.count("games").await), (1, 1));
}

#[tokio::test]
async fn the_board_ends_on_the_newest_state_though_callbacks_overtake_each_other() {
    let mut t = Table::new().await;
    let players: [_; 30] = t.users();
    let board = players[0].slash("/secret start max:1000").await.public();
    t.rig(1000, None).await;
    let modals = join_all(players.iter().map(|player| player.click(&board, "Guess"))).await;
    t.discord.state().latency = (Duration::ZERO, Duration::from_millis(300));
    let guesses = players.iter().zip(&modals).zip(1..);
    let replies =
        join_all(guesses.map(|((player, modal), n)| player.submit(modal, &board, &n.to_string())))
            .await;
    assert!(replies.iter().all(|reply| reply.message.is_some()));
    // A clean stop waits for every edit under way.
    t.stop().await;
    t.now(&board).says("Go higher than 30").says("31 to 1,000");
}
