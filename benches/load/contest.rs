//! The `contest` scenario, which measures whether a guess costs more in a large contest than in a
//! small contest.

use futures_util::future::join_all;

use crate::bot::Bot;
use crate::crowd::send_at_rate;
use crate::report::{print_cpu, print_cpu_ratio, print_latency, print_totals};
use crate::rig::{Rig, make_host};
use crate::stand_in::{Reply, User};

/// Starts a contest whose range is so large that no guess in the benchmark finds the secret number.
pub const START_CONTEST: &str = "/contest start max:1000000000000000";

const LARGE_CONTEST_CHANNEL: u64 = 1;

/// Sends the first guesses of 500 new players in one second, and compares two cases. In the first
/// case, all players join one contest, which then has 5,000 players or more. In the second case,
/// they join ten new contests, which then have 50 players each. Each case runs five times.
pub async fn run(bot: Bot) {
    let rig = Rig::start(bot).await;

    start_contest(&rig, LARGE_CONTEST_CHANNEL).await;
    // These 4,500 players fill the large contest before the measured runs.
    let filling_run = send_at_rate(&rig, 500.0, 4500, |index| {
        guess_own_number(&rig, LARGE_CONTEST_CHANNEL, 1 + index)
    })
    .await;

    let mut large_runs = Vec::new();
    let mut small_runs = Vec::new();
    for round in 1..=5 {
        let first_user = round * 10_000;
        let large_run = send_at_rate(&rig, 500.0, 500, |index| {
            guess_own_number(&rig, LARGE_CONTEST_CHANNEL, first_user + index)
        })
        .await;
        large_runs.push(large_run);

        let first_channel = round * 100;
        let channels = first_channel..first_channel + 10;
        join_all(channels.map(|channel| start_contest(&rig, channel))).await;
        let small_run = send_at_rate(&rig, 500.0, 500, |index| {
            guess_own_number(&rig, first_channel + index / 50, 1 + index)
        })
        .await;
        small_runs.push(small_run);
    }
    // There are 4,500 guesses at the start, and 1,000 guesses in each of the five rounds.
    assert_eq!(rig.db.count("moves").await, 9500, "a guess did not count");

    print_cpu("CPU for a guess among 5,000, µs", &large_runs);
    print_cpu("CPU for a guess among 50, µs", &small_runs);
    print_cpu_ratio(
        "  the first as a multiple of the second",
        &large_runs,
        &small_runs,
    );
    print_latency("dispatch to callback among 5,000, p99, ms", &large_runs, 99);

    large_runs.push(filling_run);
    print_totals(&large_runs);
}

/// Lets user 0 start a contest in `channel`, and waits for the reply.
async fn start_contest(rig: &Rig, channel: u64) {
    let host = make_host(rig.user_in_channel(0, channel));
    host.slash(START_CONTEST).await.private();
}

/// Sends a guess to the contest in `channel`. `number` chooses both the user and the guess: user 7
/// guesses 7.
fn guess_own_number(rig: &Rig, channel: u64, number: u64) -> impl Future<Output = Reply> + use<> {
    guess(&rig.user_in_channel(number, channel), number)
}

/// Sends a guess to the contest in the user's channel. The guess is sent at once, and the future
/// only waits for the reply.
pub fn guess(user: &User, number: u64) -> impl Future<Output = Reply> + use<> {
    user.slash(&format!("/secret guess number:{number}"))
}
