//! Crashes and clean stops, under load.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tokio::join;

use crate::harness::until;
use crate::table::{Says, Table, answer_all, asked, truth};

#[tokio::test]
async fn kill_9_loses_no_move_that_was_shown_and_applies_none_twice() {
    let mut t = Table::new().await;
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let players: [_; 200] = t.users();
    let mut boards = Vec::new();
    for some in players.chunks(50) {
        let started = join_all(
            some.iter()
                .map(|player| player.slash("/guess-my-number max:1023")),
        )
        .await;
        boards.extend(started.into_iter().map(|reply| reply.public()));
    }
    // An odd number takes all ten guesses.
    let numbers: Vec<i64> = (0..200).map(|_| rng.random_range(0..512) * 2 + 1).collect();

    let mut cut_off = 0;
    for _ in 0..5 {
        let kill_after = t.answers() + rng.random_range(1..100);
        for ((player, board), &number) in players.iter().zip(&boards).zip(&numbers) {
            drop(player.click(board, truth(board, number).unwrap()));
        }
        until(async || (t.answers() >= kill_after).then_some(())).await;
        t.discord.state().excuse_open_interactions();
        t.restart().await;

        let stored =
            t.db.texts("SELECT owner || ' ' || move FROM moves JOIN games ON id = game")
                .await;
        for (player, board) in players.iter().zip(&mut boards) {
            let shown = t.now(board);
            cut_off += usize::from(asked(&shown) == asked(board));
            let (owner, guess) = (format!("{} ", player.id), asked(&shown).unwrap());
            let leads_here =
                |line: &String| line.starts_with(&owner) && line.ends_with(&format!(" {guess}"));
            assert!(
                guess == 512 || stored.iter().any(leads_here),
                "{guess} was shown and not stored"
            );
            *board = shown;
        }
    }
    assert!(cut_off > 0, "no kill came in the middle of play");

    let games: Vec<_> = players.iter().zip(boards).zip(numbers).collect();
    for some in games.chunks(25) {
        let finish = some.iter().map(async |((player, board), number)| {
            answer_all(player, board.clone(), *number)
                .await
                .says(&format!(
                    "Your number is {}\nI found it in 10 guesses",
                    grouped(*number)
                ));
        });
        join_all(finish).await;
    }
    assert_eq!(
        (t.db.count("moves").await, t.db.count("results").await),
        (2000, 200)
    );
}

#[tokio::test]
async fn sigterm_and_ctrl_c_answer_what_was_received_and_exit_0() {
    for signal in ["TERM", "INT"] {
        let mut t = Table::on_gateway().await;
        t.discord.state().latency = (Duration::from_millis(100), Duration::from_millis(300));
        let (discord, played) = (t.discord.clone(), Cell::new(0));
        let players: [_; 40] = t.users();
        // Everyone plays on for as long as Discord has a connection to deliver on.
        let load = join_all(players.iter().map(async |player| {
            while !discord.state().connected().is_empty() {
                player.slash("/guess-my-number").await.public();
                played.set(played.get() + 1);
            }
        }));
        join!(load, async {
            until(async || (played.get() >= 60).then_some(())).await;
            t.bot().signal(signal);
            assert_eq!(t.bot().exit(Duration::from_secs(5)).await.code(), Some(0));
        });
        assert_eq!(t.db.count("games").await, played.get());
    }
}

#[tokio::test]
async fn a_stop_does_not_wait_for_a_stalled_database() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    let _lock = crate::database_faults::lock(&t).await;
    let reply = alice.click(&board, "Higher");
    // This needs no database. Once it is answered, the click before it has arrived too.
    alice.slash("/help").await.private();
    t.stop().await;
    reply.await.private().says("I'm restarting");
}

/// As a board writes a number below a million.
fn grouped(number: i64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", number / 1000, number % 1000)
    }
}
