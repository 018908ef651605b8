//! The scenarios that put a bot under load.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::task::JoinSet;

use crate::crowd::{Crowd, paced};
use crate::report::{Meter, Run, figure, health};
use crate::rig::{Bot, Rig};
use crate::stand_in::{may, snowflake};

const FLAT_OUT: f64 = f64::INFINITY;

/// 500 interactions a second over 200 games. The bots take turns, so that all meet the same noise.
pub async fn steady(bots: &[Bot]) {
    let mut entrants = Vec::new();
    for &bot in bots {
        let (rig, mut crowd) = (Rig::new(bot).await, Crowd::new(200));
        // Long enough for Node's compiler to settle.
        crowd.play(&rig, 1000.0, 8000).await;
        entrants.push((rig, crowd, Vec::new()));
    }
    for _ in 0..11 {
        for (rig, crowd, runs) in &mut entrants {
            runs.push(crowd.play(rig, 500.0, 2500).await);
        }
    }
    for (rig, _, runs) in &entrants {
        println!("  {}", rig.bot.name());
        figure(
            "CPU for each interaction, µs",
            runs.iter().map(|run| run.cpu_micros),
        );
        for (rival, _, theirs) in entrants.iter().filter(|(rival, ..)| {
            rig.bot.is_hilo()
                && rival.bot != rig.bot
                && (!rival.bot.is_hilo()
                    || rival.bot == Bot::Baseline
                    || (rig.bot, rival.bot) == (Bot::German, Bot::Sqlite))
        }) {
            let ratios = runs
                .iter()
                .zip(theirs)
                .map(|(ours, theirs)| ours.cpu_micros / theirs.cpu_micros);
            figure(&format!("  as a multiple of {}", rival.bot.name()), ratios);
        }
        figure(
            "dispatch to callback, p50, ms",
            runs.iter().map(|run| run.percentile(50)),
        );
        figure(
            "dispatch to callback, p99, ms",
            runs.iter().map(|run| run.percentile(99)),
        );
        health(runs);
    }
}

/// 20,000 games that were started and are left open.
pub async fn open_games(bots: &[Bot]) {
    let mut samples = vec![Vec::new(); bots.len()];
    for _ in 0..3 {
        for (&bot, samples) in bots.iter().zip(&mut samples) {
            let rig = Rig::new(bot).await;
            for batch in 0..400 {
                let replies =
                    join_all((0..50).map(|n| rig.user(batch * 50 + n).slash("/guess-my-number")))
                        .await;
                assert!(
                    replies
                        .into_iter()
                        .all(|reply| reply.public().title().contains("50"))
                );
            }
            samples.push(rig.megabytes("VmRSS"));
        }
    }
    for (bot, samples) in bots.iter().zip(samples) {
        figure(&format!("{}, resident MB", bot.name()), samples);
    }
}

/// 3,000 interactions a second for a minute, with 50 ms added to each REST call.
pub async fn sustained(bot: Bot) {
    let (rig, mut crowd) = (Rig::new(bot).await, Crowd::new(10_000));
    rig.discord.state().latency = (Duration::from_millis(50), Duration::from_millis(50));
    // One run, since a pause would let a backlog drain.
    let run = crowd.play(&rig, 3000.0, 180_000).await;
    let [p50, p99, most] = [50, 99, 100].map(|percent| run.percentile(percent));
    println!(
        "    {:.0} a second; dispatch to callback {p50:.0} ms, p99 {p99:.0} ms, longest {most:.0} ms",
        run.per_second
    );
    health(&[run]);
}

/// 30,000 starts at once, three times over.
pub async fn burst(bot: Bot) {
    let (rig, mut crowd) = (Rig::new(bot).await, Crowd::new(200));
    let (mut runs, mut peaks, mut unseen, mut after) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for round in 1..=3 {
        let users = (0..30_000).map(|n| rig.user(round * 1_000_000 + n));
        let commands: Vec<_> = users
            .map(|user| (user.command("/guess-my-number"), user))
            .collect();
        let (mut meter, before) = (Meter::start(&rig), rig.db.count("games").await);
        let mut waiting = JoinSet::new();
        for (command, user) in commands {
            waiting.spawn(user.send_as(snowflake(), command));
            tokio::task::consume_budget().await;
        }
        waiting
            .join_all()
            .await
            .iter()
            .for_each(|reply| meter.record(reply));
        let run = meter.stop(&rig);
        tokio::time::sleep(Duration::from_secs(3)).await;
        unseen.push((rig.db.count("games").await - before - (run.sent - run.unanswered)) as f64);
        peaks.push(rig.megabytes("VmHWM"));
        runs.push(run);
        after.push(crowd.play(&rig, 500.0, 1000).await);
    }
    figure(
        "answered",
        runs.iter().map(|run| (run.sent - run.unanswered) as f64),
    );
    figure("played, but answered too late", unseen);
    figure("peak resident MB", peaks);
    health(&runs);
    figure(
        "afterwards at 500 a second: p99, ms",
        after.iter().map(|run| run.percentile(99)),
    );
    health(&after);
}

/// A million interactions, with the memory sampled every 10,000.
pub async fn endurance(bot: Bot) {
    let (rig, mut crowd) = (Rig::new(bot).await, Crowd::new(200));
    let (mut runs, mut memory) = (Vec::new(), Vec::new());
    for _ in 0..100 {
        runs.push(crowd.play(&rig, FLAT_OUT, 10_000).await);
        memory.push(rig.megabytes("VmRSS"));
    }
    let early = figure("resident MB from 90,000 to 110,000", memory[8..11].to_vec());
    let late = figure(
        "resident MB from 980,000 to a million",
        memory[97..].to_vec(),
    );
    println!("    growth {:+.1} %", (late / early - 1.0) * 100.0);
    figure(
        "interactions a second",
        runs.iter().map(|run| run.per_second),
    );
    health(&runs);
}

/// 500 first guesses in one second: in one contest that they take to 5,000 players or more, and in
/// ten contests that they take to 50 each.
pub async fn contest(bot: Bot) {
    let rig = Rig::new(bot).await;
    let user_in = |channel, n| rig.user(n).with(|user| user.channel = channel);
    let open = async |channel| {
        let host = user_in(channel, 0).with(|host| host.permissions |= may::MANAGE_SERVER);
        host.slash("/contest start max:1000000000000000")
            .await
            .private();
    };
    let guess = |channel, n| user_in(channel, n).slash(&format!("/secret guess number:{n}"));
    open(1).await;
    let entering = paced(&rig, 500.0, 4500, |n| guess(1, 1 + n)).await;
    let (mut large, mut small): (Vec<Run>, Vec<Run>) = Default::default();
    for round in 1..=5 {
        large.push(paced(&rig, 500.0, 500, |n| guess(1, round * 10_000 + n)).await);
        join_all((0..10).map(|n| open(round * 100 + n))).await;
        small.push(paced(&rig, 500.0, 500, |n| guess(round * 100 + n / 50, 1 + n)).await);
    }
    assert_eq!(rig.db.count("moves").await, 9500, "a guess did not count");
    figure(
        "CPU for a guess among 5,000, µs",
        large.iter().map(|run| run.cpu_micros),
    );
    figure(
        "CPU for a guess among 50, µs",
        small.iter().map(|run| run.cpu_micros),
    );
    figure(
        "  the first as a multiple of the second",
        large
            .iter()
            .zip(&small)
            .map(|(l, s)| l.cpu_micros / s.cpu_micros),
    );
    figure(
        "dispatch to callback among 5,000, p99, ms",
        large.iter().map(|run| run.percentile(99)),
    );
    large.push(entering);
    health(&large);
}
