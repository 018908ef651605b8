//! A few people type any command and press any button, through faults and a kill. Whatever is
//! registered is played, so a new command joins by itself.

use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::harness::until;
use crate::stand_in::{Fault, Message, User, role};
use crate::table::{Says, Table};

const ROUTES: [&str; 5] = [
    "/callback",
    "PATCH /webhooks",
    "POST /webhooks",
    "/channels",
    "/guilds",
];
const FAULTS: [Fault; 5] = [
    Fault::Status(500),
    Fault::StatusAfter(502),
    Fault::DropBefore,
    Fault::DropAfter,
    Fault::RateLimit(0.1),
];

/// A command as someone might type it, with some of its options.
fn line(command: &Value, rng: &mut ChaCha8Rng) -> String {
    let mut line = command["name"].as_str().unwrap().to_owned();
    let options = command["options"].as_array().unwrap();
    if let Some(subcommand) = options.choose(rng).filter(|option| option["type"] == 1) {
        return format!("{line} {}", self::line(subcommand, rng));
    }
    for option in options {
        let choice = option["choices"]
            .as_array()
            .and_then(|choices| choices.choose(rng));
        let value = match (option["type"].as_u64().unwrap(), choice) {
            _ if option["required"] != true && rng.random_bool(0.8) => continue,
            (_, Some(choice)) => choice["value"].as_str().unwrap().into(),
            (3, _) => "3s".into(),
            (4, _) => [1, 1, 2, 3, 5, 30].choose(rng).unwrap().to_string(),
            (5, _) => "True".into(),
            (6, _) => "200000000000000001".into(),
            _ => role::WINNER.to_string(),
        };
        line += &format!(" {}:{value}", option["name"].as_str().unwrap());
    }
    line
}

/// Decides what a player does next, and gives the doing of it.
fn step<'a>(t: &Table, user: &'a User, rng: &mut ChaCha8Rng) -> impl Future<Output = ()> + use<'a> {
    let state = t.discord.state();
    let sees =
        |m: &&Message| m.channel == user.channel && m.private_to.is_none_or(|id| id == user.id);
    let mut boards: Vec<_> = state
        .messages
        .values()
        .filter(sees)
        .filter(|m| !m.labels().is_empty())
        .collect();
    boards.sort_by_key(|message| message.id);
    let board = boards[boards.len().saturating_sub(4)..]
        .choose(rng)
        .filter(|_| rng.random_bool(0.65));
    let click = board.map(|&board| {
        (
            board.clone(),
            (*board.labels().choose(rng).unwrap()).to_owned(),
        )
    });
    let command = format!("/{}", line(state.commands[&None].choose(rng).unwrap(), rng));
    let typed = rng.random_range(0..=30).to_string();
    async move {
        let Some((board, label)) = click else {
            return drop(user.slash(&command).await);
        };
        let reply = user.click(&board, &label).await;
        if reply.modal.is_some() {
            user.submit(&reply, &board, &typed).await;
        }
    }
}

async fn walk(seed: u64) {
    let (mut t, rng) = (Table::new().await, &mut ChaCha8Rng::seed_from_u64(seed));
    let users = [1, 2, 3, 4, 5].map(|n| {
        t.host()
            .with(|user| (user.id, user.channel) = (t.user(n).id, 1 + n % 2))
    });
    for round in 0..80 {
        if rng.random_bool(0.3) {
            t.discord
                .fail(ROUTES.choose(rng).unwrap(), *FAULTS.choose(rng).unwrap(), 1);
        }
        let steps = join_all(
            users
                .iter()
                .map(|user| step(&t, user, rng))
                .collect::<Vec<_>>(),
        );
        if round == 10 {
            drop(tokio::time::timeout(Duration::from_millis(3), steps).await);
            t.discord.state().excuse_open_interactions();
            t.restart().await;
        } else {
            steps.await;
        }
    }
    t.discord.heal();
    for host in &users[..2] {
        host.slash("/contest end").await;
        host.slash("/rounds stop").await;
        host.slash("/server daily off:True").await;
    }
    until(async || (t.db.count("jobs WHERE kind <> 'duel-expiry'").await == 0).then_some(())).await;
    t.stop().await;

    assert!(t.db.count("moves").await > 30, "little was played");
    for broken in [
        "(SELECT game FROM results WHERE won = 1 GROUP BY game HAVING COUNT(*) > 1) AS two_winners",
        "(SELECT game FROM moves GROUP BY game HAVING COUNT(*) <> MAX(seq) + 1) AS gaps",
        "(SELECT COALESCE(SUM(wins), 0) AS wins FROM rivalries WHERE winner <> 0) AS duels
            WHERE wins > (SELECT COUNT(*) FROM results WHERE kind = 'duel' AND won = 1)",
        "tallies AS t WHERE games <> (SELECT COUNT(*) FROM results
            WHERE player = t.player AND kind = t.kind AND won = t.won AND tries = t.tries)",
        "names WHERE player NOT IN (SELECT owner FROM games UNION SELECT player FROM standings
            UNION SELECT player FROM moves WHERE player IS NOT NULL)",
    ] {
        assert_eq!(t.db.count(broken).await, 0, "{broken}");
    }
    let messages: Vec<_> = t.discord.state().messages.values().cloned().collect();
    let count = |wanted: &dyn Fn(&Message) -> bool| messages.iter().filter(|m| wanted(m)).count();
    for message in &messages {
        message
            .lacks("Sorry")
            .lacks("know that button")
            .lacks("not saved")
            .lacks("{$");
    }
    let on_board = |m: &Message| m.private_to.is_none() && m.text().starts_with("Contest by");
    assert_eq!(count(&|m| on_board(m) && m.labels() == ["Guess"]), 0);
    let results = count(&|m| !on_board(m) && m.labels() == ["Verify"]);
    let contests = t.db.count("games WHERE rules LIKE '%\"contest\"%'").await;
    assert_eq!(
        results,
        contests + t.db.count("moves WHERE move LIKE 'reroll%'").await
    );
    // A Share for each, and one daily post.
    assert!(count(&|m| m.labels() == ["Play"]) <= users.len() + 1);
}

#[tokio::test]
async fn whatever_people_do_the_guarantees_hold() {
    let seeds =
        std::env::var("HILO_TEST_SEED").map_or(vec![1, 2], |seed| vec![seed.parse().unwrap()]);
    join_all(seeds.into_iter().map(walk)).await;
}
