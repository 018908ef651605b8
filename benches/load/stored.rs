//! A database with a million games and results, beside an empty one.

use std::time::SystemTime;

use crate::crowd::Crowd;
use crate::report::{Meter, figure};
use crate::rig::{Bot, Rig};
use crate::stand_in::SERVER;

/// Open games with one move each, and the results of 20,000 players who are all on one server's
/// leaderboard. `reader` has won a year of dailies, has 500 other results, and ranks in the middle.
pub fn filling(reader: u64, games: usize) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let (today, due) = (now / 86_400_000, now + 86_400_000);
    let up_to = |count| {
        format!(
            "WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
        )
    };
    let (all, player) = (up_to(games), format!("{reader} + 1 + i * 7919 % 20000"));
    let rules = r#"{"game":"guess-my-number","min":1,"max":100,"lies":false,"first":50}"#;
    format!(
        "{all} INSERT INTO games SELECT i, 1, i, {SERVER}, {player}, 'own:' || (600000000000000000 + i) || ':1', '{rules}', NULL, {now}, {due} + i, NULL FROM n;
         {all} INSERT INTO moves SELECT i, 0, NULL, 'higher 50 75', i, {now} FROM n;
         {all} INSERT INTO results SELECT {player}, 'secret', i, {SERVER}, {today}, 1 + i % 7, 1 FROM n;
         {} INSERT INTO results SELECT {reader}, 'daily', 1000 - i, {SERVER}, {today} - i, 1 + i % 12, 1 FROM n;
         {} INSERT INTO results SELECT {reader}, 'secret', i, {SERVER}, {today}, 1 + i % 7, i % 2 FROM n;
         {} INSERT INTO standings SELECT {reader} + i - 1, 0, {SERVER}, 'daily', 1 + (i + 1000) % 2000 FROM n",
        up_to(365),
        up_to(500),
        up_to(20_000),
    )
}

pub async fn million(bot: Bot) {
    let mut rigs = [Rig::new(bot).await, Rig::new(bot).await];
    rigs[1]
        .db
        .execute(&filling(rigs[1].user(0).id, 1_000_000))
        .await;
    if rigs[1].db.is_postgres() {
        // What autovacuum would have done while the rows came in.
        rigs[1]
            .db
            .execute("VACUUM ANALYZE games, moves, results, standings")
            .await;
    }
    let mut starts: [Vec<f64>; 2] = Default::default();
    for _ in 0..15 {
        for (rig, starts) in rigs.iter_mut().zip(&mut starts) {
            starts.push(rig.restart().await.as_secs_f64() * 1e3);
        }
    }
    // One at a time, so that each figure is the time of one interaction.
    let (mut crowds, mut moves): (_, [Vec<f64>; 2]) =
        ([Crowd::new(1), Crowd::new(1)], Default::default());
    for _ in 0..7 {
        for ((rig, crowd), moves) in rigs.iter().zip(&mut crowds).zip(&mut moves) {
            moves.push(crowd.play(rig, f64::INFINITY, 700).await.percentile(50));
        }
    }
    let mut a_move = 0.0;
    for (name, [empty, full]) in [("start-up", starts), ("a move", moves)] {
        let empty = figure(&format!("{name}, empty, ms"), empty);
        a_move = figure(&format!("{name}, a million stored, ms"), full);
        println!("    {:+.0} %", (a_move / empty - 1.0) * 100.0);
    }
    for (command, shows) in [
        ("/stats", "365 days"),
        ("/leaderboard period:all", "#9,981"),
    ] {
        let mut samples = Vec::new();
        for _ in 0..7 {
            let mut meter = Meter::start(&rigs[1]);
            for _ in 0..50 {
                let reply = rigs[1].user(0).slash(command).await;
                meter.record(&reply);
                let text = reply.public().text();
                assert!(text.contains(shows), "{text}");
            }
            samples.push(meter.stop(&rigs[1]).percentile(50) / a_move);
        }
        figure(&format!("{command}, in moves' time"), samples);
    }
}
