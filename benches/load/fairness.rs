//! The `fairness` scenario, which measures whether expensive work for one user makes other users
//! wait.

use std::time::Duration;

use tokio::time::sleep;

use crate::bot::Bot;
use crate::contest::{START_CONTEST, guess};
use crate::crowd::{Crowd, send_at_rate};
use crate::harness::wait_for;
use crate::report::{Run, print_totals};
use crate::rig::{Rig, make_host};
use crate::stand_in::clock::real_millis;

/// The number of players in the contest that is ended.
const CONTEST_PLAYERS: usize = 20_000;

/// Runs the two measurements of this scenario on one bot.
pub async fn run(bot: Bot) {
    let rig = Rig::start(bot).await;
    measure_beside_large_stats(&rig).await;
    measure_beside_contest_end(&rig).await;
}

/// Measures `/daily` for other users, while a player with 100,000 results asks for `/stats` 30
/// times a second.
async fn measure_beside_large_stats(rig: &Rig) {
    let veteran = rig.user(0);
    // The columns of `results` are player, kind, game, server, day, tries and won.
    let insert_results = format!(
        "{} INSERT INTO results SELECT {}, 'secret', i, NULL, 1, 1 + i % 7, 1 FROM n",
        sql_numbers_below(100_000),
        veteran.id
    );
    rig.db.execute(&insert_results).await;

    let (_stats_run, daily_run) = tokio::join!(
        send_at_rate(rig, 30.0, 150, |_| veteran.slash("/stats")),
        send_at_rate(rig, 20.0, 100, |index| rig.user(1 + index).slash("/daily")),
    );
    print_result(
        "/daily beside 30 /stats a second of 100,000 results",
        daily_run,
    );
}

/// Measures the moves in other games, while the bot ends a contest and stores a result for each of
/// the contest's 20,000 players.
async fn measure_beside_contest_end(rig: &Rig) {
    let host = make_host(rig.user(999_999));
    host.slash(START_CONTEST).await.private();

    // The columns of `moves` are game, seq, player, move, interaction and at.
    let insert_guesses = format!(
        "{} INSERT INTO moves SELECT id, i, 1 + i, 'guess ' || (i + 1), NULL, {} \
         FROM n, games WHERE owner = {}",
        sql_numbers_below(CONTEST_PLAYERS),
        real_millis(),
        host.id
    );
    rig.db.execute(&insert_guesses).await;
    // This guess makes the bot load the inserted guesses before the measurement starts.
    guess(&host, 1).await.private();

    let mut crowd = Crowd::new(50);
    let end_contest = async {
        sleep(Duration::from_secs(1)).await;
        host.slash("/contest end").await.private();
    };
    let (moves_run, ()) = tokio::join!(crowd.play(rig, 200.0, 1200), end_contest);
    print_result("moves while a contest of 20,000 ends", moves_run);

    // The measurement is valid only if the bot really stores every player's result.
    wait_for(async || {
        let stored = rig.db.count("results WHERE kind = 'contest'").await;
        if stored == CONTEST_PLAYERS {
            Some(())
        } else {
            None
        }
    })
    .await;
}

/// Returns a SQL `WITH` clause for a table `n`, whose column `i` counts from 0 to `count - 1`.
fn sql_numbers_below(count: usize) -> String {
    format!("WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {count} - 1)")
}

/// Prints the median latency, the longest latency and the totals of `run`.
fn print_result(label: &str, run: Run) {
    let median = run.latency_percentile(50);
    let longest = run.latency_percentile(100);
    println!("    {label}: median {median:.1} ms, longest {longest:.1} ms");
    print_totals(&[run]);
}
