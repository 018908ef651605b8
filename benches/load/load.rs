//! The scenarios that put Hilo under heavy load: `sustained`, `burst` and `endurance`.

use std::time::Duration;

use tokio::task::JoinSet;

use crate::bot::Bot;
use crate::crowd::{Crowd, UNLIMITED_RATE};
use crate::report::{Meter, Run, print_figure, print_latency, print_totals};
use crate::rig::Rig;
use crate::stand_in::{Latency, snowflake};
use crate::usage::Memory;

/// The delay that the `sustained` scenario adds to each REST call, as a real network would.
const REST_LATENCY: Duration = Duration::from_millis(50);

/// The number of games that one burst tries to start.
const BURST_SIZE: u64 = 30_000;

/// Sends 3,000 interactions a second for one minute, and measures whether the bot can answer at
/// that rate.
pub async fn sustained(bot: Bot) {
    let rig = Rig::start(bot).await;
    let mut crowd = Crowd::new(10_000);
    rig.discord.state().latency = Latency {
        min: REST_LATENCY,
        max: REST_LATENCY,
    };

    // This is one long run, because a pause between runs would give the bot time to answer the
    // interactions that are still waiting.
    let run = crowd.play(&rig, 3000.0, 180_000).await;

    let per_second = run.per_second;
    let median = run.latency_percentile(50);
    let p99 = run.latency_percentile(99);
    let longest = run.latency_percentile(100);
    println!(
        "    {per_second:.0} a second; dispatch to callback {median:.0} ms, p99 {p99:.0} ms, \
         longest {longest:.0} ms"
    );
    print_totals(&[run]);
}

/// Sends three bursts. In each burst, 30,000 users start a game at the same time. Measures how many
/// of them get an answer, the bot's peak memory, and the bot's latency under normal load after each
/// burst.
pub async fn burst(bot: Bot) {
    let rig = Rig::start(bot).await;
    let mut crowd = Crowd::new(200);

    let mut burst_runs = Vec::new();
    let mut unseen_games = Vec::new();
    let mut peak_megabytes = Vec::new();
    let mut recovery_runs = Vec::new();
    for round in 1..=3 {
        let first_user = round * 1_000_000;
        let burst = send_burst(&rig, first_user).await;

        unseen_games.push(burst.unseen_games as f64);
        peak_megabytes.push(rig.megabytes(Memory::Peak));
        burst_runs.push(burst.run);
        recovery_runs.push(crowd.play(&rig, 500.0, 1000).await);
    }

    let answered = burst_runs.iter().map(|run| run.answered() as f64);
    print_figure("answered", answered);
    print_figure("played, but answered too late", unseen_games);
    print_figure("peak resident MB", peak_megabytes);
    print_totals(&burst_runs);

    print_latency("afterwards at 500 a second: p99, ms", &recovery_runs, 99);
    print_totals(&recovery_runs);
}

/// The results of one burst.
struct Burst {
    run: Run,
    /// The number of games that the bot stored, but whose players got no answer in time.
    unseen_games: usize,
}

/// Lets [`BURST_SIZE`] users, numbered from `first_user`, each start a game at the same time.
async fn send_burst(rig: &Rig, first_user: u64) -> Burst {
    // The payloads are built in advance, so that building them does not slow the burst down.
    let mut starts = Vec::with_capacity(BURST_SIZE as usize);
    for number in first_user..first_user + BURST_SIZE {
        let user = rig.user(number);
        let payload = user.command("/guess-my-number");
        starts.push((user, payload));
    }

    let mut meter = Meter::start(rig);
    let games_before = rig.db.count("games").await;

    let mut pending_replies = JoinSet::new();
    for (user, payload) in starts {
        // An interaction's id contains its time, so each payload gets a new id when it is sent.
        pending_replies.spawn(user.send_as(snowflake(), payload));
        // The fake Discord server runs on this thread too. This call sometimes lets other tasks
        // run, so that the server can deliver the interactions.
        tokio::task::consume_budget().await;
    }
    for reply in pending_replies.join_all().await {
        meter.record(&reply);
    }
    let run = meter.stop(rig);

    // The bot gets time to store any games that it is still working on.
    tokio::time::sleep(Duration::from_secs(3)).await;
    let games_stored = rig.db.count("games").await - games_before;

    Burst {
        unseen_games: games_stored - run.answered(),
        run,
    }
}

/// Sends a million interactions as fast as the bot answers, and measures whether the bot's memory
/// grows. The memory is sampled after every 10,000 interactions.
pub async fn endurance(bot: Bot) {
    let rig = Rig::start(bot).await;
    let mut crowd = Crowd::new(200);

    let mut runs = Vec::new();
    let mut megabytes = Vec::new();
    for _ in 0..100 {
        runs.push(crowd.play(&rig, UNLIMITED_RATE, 10_000).await);
        megabytes.push(rig.megabytes(Memory::Resident));
    }

    let early_samples = megabytes[8..11].to_vec();
    let late_samples = megabytes[97..].to_vec();
    let early = print_figure("resident MB from 90,000 to 110,000", early_samples);
    let late = print_figure("resident MB from 980,000 to a million", late_samples);
    println!("    growth {:+.1} %", (late / early - 1.0) * 100.0);

    let rates = runs.iter().map(|run| run.per_second);
    print_figure("interactions a second", rates);
    print_totals(&runs);
}
