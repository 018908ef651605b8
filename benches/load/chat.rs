//! Typed guesses: what other talk costs, and how soon a winner is named in a rush.

use std::time::{Duration, Instant};

use tokio::time::{sleep, sleep_until};

use crate::crowd::Crowd;
use crate::harness::until;
use crate::report::{figure, health};
use crate::rig::{Bot, Rig};
use crate::stand_in::may;

/// Calls `send` so many times, at `rate` a second.
async fn at_rate(rate: f64, count: u64, send: impl Fn(u64) -> u64) {
    let start = Instant::now();
    for n in 0..count {
        sleep_until((start + Duration::from_secs_f64(n as f64 / rate)).into()).await;
        send(n);
    }
}

pub async fn typing(bot: Bot) {
    let (rig, mut crowd) = (
        Rig::with(bot, &[("HILO_CHAT", "true")]).await,
        Crowd::new(200),
    );
    let (mut quiet, mut noisy) = (Vec::new(), Vec::new());
    // One message in fifty is a number, in a channel with no rounds.
    let talk = |n| {
        rig.user(n % 5000).say(if n % 50 == 0 {
            "42"
        } else {
            "Anyone up for a game?"
        })
    };
    for _ in 0..7 {
        quiet.push(crowd.play(&rig, 500.0, 2500).await);
        noisy.push(tokio::join!(crowd.play(&rig, 500.0, 2500), at_rate(2000.0, 10_000, talk)).0);
    }
    let usual = figure(
        "clicks, p99, ms",
        quiet.iter().map(|run| run.percentile(99)),
    );
    let beside = figure(
        "beside 2,000 messages a second",
        noisy.iter().map(|run| run.percentile(99)),
    );
    println!("    {:.2} times as long", beside / usual);
    health(&noisy);

    let mut waits = Vec::new();
    for channel in 1..=5 {
        let user = |n| rig.user(n * 2).with(|user| user.channel = channel);
        let host = user(0).with(|host| host.permissions |= may::MANAGE_SERVER);
        host.slash("/rounds start max:1000000000000000 count:1")
            .await
            .private();
        let newest = "SELECT secret FROM games WHERE secret IS NOT NULL ORDER BY id DESC LIMIT 1";
        let secret = rig.db.texts(newest).await[0].replace(|c: char| !c.is_ascii_digit(), "");
        at_rate(200.0, 2000, |n| user(1 + n).say(1 + n)).await;
        let (typed, _) = (Instant::now(), user(0).say(secret));
        let result = || {
            rig.discord
                .state()
                .public_in(channel)
                .into_iter()
                .find(|it| !it.pings.is_empty())
        };
        let result = until(async || result()).await;
        assert!(result.text().contains("2,001 guesses"), "{}", result.text());
        waits.push((result.written[0] - typed).as_secs_f64() * 1e3);
        sleep(Duration::from_secs(4)).await;
    }
    figure("hit to announcement at 200 a second, ms", waits);
    println!(
        "    {} calls got a 429",
        rig.discord.state().rate_limits.too_early.len()
    );
}
