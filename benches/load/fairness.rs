//! Whether one user's work, or many deadlines at once, keep others waiting.

use std::time::{Duration, Instant, SystemTime};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::crowd::{Crowd, paced};
use crate::harness::until;
use crate::report::{Run, health};
use crate::rig::{Bot, Rig};
use crate::stand_in::{User, may, snowflake};

fn host(rig: &Rig, n: u64) -> User {
    rig.user(n)
        .with(|host| host.permissions |= may::MANAGE_SERVER)
}

fn numbers(count: u32) -> String {
    format!("WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {count} - 1)")
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}

fn report(what: &str, run: Run) {
    let [p50, most] = [50, 100].map(|percent| run.percentile(percent));
    println!("    {what}: median {p50:.1} ms, longest {most:.1} ms");
    health(&[run]);
}

pub async fn one_users_work(bot: Bot) {
    let rig = Rig::new(bot).await;
    let veteran = rig.user(0);
    let results = format!(
        "INSERT INTO results SELECT {}, 'secret', i, NULL, 1, 1 + i % 7, 1 FROM n",
        veteran.id
    );
    rig.db
        .execute(&format!("{} {results}", numbers(100_000)))
        .await;
    let (_, dailies) = tokio::join!(
        paced(&rig, 30.0, 150, |_| veteran.slash("/stats")),
        paced(&rig, 20.0, 100, |n| rig.user(1 + n).slash("/daily")),
    );
    report(
        "/daily beside 30 /stats a second of 100,000 results",
        dailies,
    );

    let host = host(&rig, 999_999);
    host.slash("/contest start max:1000000000000000")
        .await
        .private();
    let guesses = format!(
        "INSERT INTO moves SELECT id, i, 1 + i, 'guess ' || (i + 1), NULL, {} FROM n, games WHERE owner = {}",
        now(),
        host.id
    );
    rig.db
        .execute(&format!("{} {guesses}", numbers(20_000)))
        .await;
    host.slash("/secret guess number:1").await.private();
    let mut crowd = Crowd::new(50);
    let (moves, ()) = tokio::join!(crowd.play(&rig, 200.0, 1200), async {
        sleep(Duration::from_secs(1)).await;
        host.slash("/contest end").await.private();
    });
    report("moves while a contest of 20,000 ends", moves);
    until(async || (rig.db.count("results WHERE kind = 'contest'").await == 20_000).then_some(()))
        .await;
}

pub async fn deadlines(bot: Bot) {
    let rig = Rig::new(bot).await;
    let deadline = now() + 25_000;
    let start = async |n| {
        let line = format!(
            "/contest start max:1000000000000000 duration:{}ms",
            deadline - now()
        );
        host(&rig, n).slash(&line).await.private();
    };
    for first in (0..300).step_by(20) {
        join_all((first..first + 20).map(start)).await;
    }
    sleep(Duration::from_millis(deadline - now())).await;
    let is_result = |text: String| text.starts_with("No guesses");
    let announced = || {
        rig.discord
            .state()
            .messages
            .values()
            .filter(|m| is_result(m.text()))
            .count()
    };
    let once_there_are = async |count| {
        while announced() < count {
            sleep(Duration::from_millis(50)).await;
        }
        Instant::now()
    };
    let (first, last) = (once_there_are(1).await, once_there_are(300).await);
    let early = rig.discord.state().rate_limits.too_early.len();
    println!(
        "    300 results at {:.0} a second, with {early} calls over a limit",
        300.0 / (last - first).as_secs_f64()
    );

    let (host, sent) = (host(&rig, 999_999), snowflake());
    host.send_as(
        sent,
        host.command("/contest start max:1000000000000000 duration:8s"),
    )
    .await;
    let until_second = |second: u64| {
        sleep(Duration::from_millis(
            (sent + ((second * 1000) << 22)).saturating_sub(snowflake()) >> 22,
        ))
    };
    until_second(5).await;
    let mut lock = rig.db.connect().await;
    let postgres = "BEGIN; LOCK TABLE games, moves IN EXCLUSIVE MODE";
    lock.execute(if rig.db.is_postgres() {
        postgres
    } else {
        "BEGIN IMMEDIATE"
    })
    .await;
    let guess = |n| {
        rig.user(n)
            .with(|it| it.channel = host.channel)
            .slash(&format!("/secret guess number:{}", n + 1))
    };
    tokio::join!(paced(&rig, 1250.0, 2500, guess), async {
        until_second(11).await;
        lock.execute("COMMIT").await;
    });
    let counted = rig.db.count("moves WHERE move LIKE 'guess%'").await;
    println!(
        "    {counted} of 2500 timely guesses counted, with the database locked until 3 s past the deadline"
    );
}
