//! Measures a run, which is one series of interactions, and prints the results. The interactions
//! come from the stand-in, which is a fake Discord server.

use std::time::{Duration, Instant};

use crate::rig::Rig;
use crate::stand_in::Reply;
use crate::usage;

/// If the stand-in is busy for more than this share of a run, the stand-in limits the result.
const MAX_STAND_IN_BUSY_SHARE: f64 = 0.85;

/// If fewer cores than this are idle during a run, on average, the machine limits the result.
const MIN_IDLE_CORES: f64 = 0.2;

/// A measurement in progress. Stopping the meter gives a [`Run`].
pub struct Meter {
    started_at: Instant,
    bot_cpu_at_start: Duration,
    stand_in_cpu_at_start: Duration,
    idle_time_at_start: Duration,
    run: Run,
}

/// The results of one series of interactions.
#[derive(Default)]
pub struct Run {
    /// The number of interactions that were sent.
    pub sent: usize,
    /// The number of interactions that the bot deferred: its first response only told Discord that
    /// the answer comes later.
    pub deferred: usize,
    /// The number of interactions that got no response within 3 seconds, or no message after a
    /// deferral.
    pub unanswered: usize,
    /// For each interaction, the milliseconds from sending the interaction to the bot's first
    /// response. The list is sorted when the meter stops.
    latencies: Vec<f64>,
    /// The number of interactions that were sent in a second, on average.
    pub per_second: f64,
    /// The bot's CPU time for one interaction, in microseconds.
    pub cpu_micros: f64,
    /// The share of the time, from 0 to 1, in which the stand-in's single thread was busy.
    stand_in_busy_share: f64,
    /// The number of the machine's cores that were idle, on average.
    idle_cores: f64,
}

impl Meter {
    /// Starts a measurement of the bot in `rig`.
    pub fn start(rig: &Rig) -> Self {
        let stand_in_cpu_at_start = stand_in_cpu_time();
        let idle_time_at_start = usage::machine_idle_time();

        Self {
            started_at: Instant::now(),
            bot_cpu_at_start: rig.cpu_time(),
            stand_in_cpu_at_start,
            idle_time_at_start,
            run: Run::default(),
        }
    }

    /// Adds the outcome of one interaction to the measurement.
    pub fn record(&mut self, reply: &Reply) {
        self.run.sent += 1;
        if reply.was_deferred() {
            self.run.deferred += 1;
        }
        if reply.message.is_none() {
            self.run.unanswered += 1;
        }
        // The callback is the bot's first response to the interaction.
        if let Some(callback) = reply.callback {
            self.run.latencies.push(milliseconds(callback.elapsed));
        }
    }

    /// Ends the measurement, and calculates the averages.
    pub fn stop(self, rig: &Rig) -> Run {
        let elapsed = self.started_at.elapsed();
        let mut run = self.run;
        run.latencies.sort_by(f64::total_cmp);

        let bot_cpu = rig.cpu_time() - self.bot_cpu_at_start;
        let stand_in_cpu = stand_in_cpu_time().saturating_sub(self.stand_in_cpu_at_start);
        let idle_time = usage::machine_idle_time() - self.idle_time_at_start;

        run.per_second = run.sent as f64 / elapsed.as_secs_f64();
        run.cpu_micros = bot_cpu.as_secs_f64() * 1e6 / run.sent as f64;
        run.stand_in_busy_share = stand_in_cpu.div_duration_f64(elapsed);
        run.idle_cores = idle_time.div_duration_f64(elapsed);
        run
    }
}

impl Run {
    /// Returns the number of interactions that the bot answered in time.
    pub fn answered(&self) -> usize {
        self.sent - self.unanswered
    }

    /// Returns a percentile of the latencies, in milliseconds: 50 gives the median, and 100 gives
    /// the longest latency. Returns NaN if no interaction got a response.
    pub fn latency_percentile(&self, percent: usize) -> f64 {
        let last_index = self.latencies.len().saturating_sub(1);
        let index = last_index * percent / 100;
        self.latencies.get(index).copied().unwrap_or(f64::NAN)
    }
}

/// Returns the CPU time of the benchmark's own process, in which the stand-in runs.
fn stand_in_cpu_time() -> Duration {
    usage::cpu_time(std::process::id())
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

/// Prints one line with the median, the lowest and the highest of `samples`. Returns the median.
pub fn print_figure(label: &str, samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);

    let lowest = samples[0];
    let median = samples[samples.len() / 2];
    let highest = samples[samples.len() - 1];

    let decimals = if lowest < 100.0 { 2 } else { 0 };
    println!(
        "    {label:<44} {median:>8.decimals$}  [{lowest:.decimals$} to {highest:.decimals$}]"
    );
    median
}

/// Takes the latency at percentile `percent` from each run, and prints the median, the lowest and
/// the highest of those latencies. Returns the median.
pub fn print_latency(label: &str, runs: &[Run], percent: usize) -> f64 {
    let samples = runs.iter().map(|run| run.latency_percentile(percent));
    print_figure(label, samples)
}

/// Takes the CPU time for one interaction from each run, and prints the median, the lowest and the
/// highest of those times.
pub fn print_cpu(label: &str, runs: &[Run]) {
    print_figure(label, runs.iter().map(|run| run.cpu_micros));
}

/// Prints the CPU time of `runs` as a multiple of the CPU time of `reference_runs`. Each run is
/// compared with the reference run at the same index.
pub fn print_cpu_ratio(label: &str, runs: &[Run], reference_runs: &[Run]) {
    let ratios = runs
        .iter()
        .zip(reference_runs)
        .map(|(run, reference)| run.cpu_micros / reference.cpu_micros);
    print_figure(label, ratios);
}

/// Prints how many interactions in `runs` were sent, deferred (the bot told Discord to wait) and
/// unanswered. Adds a warning if the stand-in or the machine was so busy that the results do not
/// show the bot's real speed.
pub fn print_totals(runs: &[Run]) {
    let sent: usize = runs.iter().map(|run| run.sent).sum();
    let deferred: usize = runs.iter().map(|run| run.deferred).sum();
    let unanswered: usize = runs.iter().map(|run| run.unanswered).sum();
    println!("    {sent} sent, {deferred} deferred, {unanswered} late or unanswered");

    let highest_busy_share = runs
        .iter()
        .map(|run| run.stand_in_busy_share)
        .fold(0.0, f64::max);
    let busy_percent = highest_busy_share * 100.0;

    if highest_busy_share > MAX_STAND_IN_BUSY_SHARE {
        println!("    the stand-in is the bottleneck: it was busy {busy_percent:.0} % of the time");
    } else if runs.iter().any(|run| run.idle_cores < MIN_IDLE_CORES) {
        println!(
            "    the machine is the bottleneck: no core was idle, and the stand-in took \
             {busy_percent:.0} % of one"
        );
    }
}
