//! Measuring a run, and printing figures with their spread.

use std::time::{Duration, Instant};

use crate::rig::{self, Rig};
use crate::stand_in::Reply;

pub struct Meter {
    start: Instant,
    bot: Duration,
    stand_in: Duration,
    idle: Duration,
    run: Run,
}

#[derive(Default)]
pub struct Run {
    pub sent: usize,
    pub deferred: usize,
    /// No callback within 3 s, or nothing after a deferral.
    pub unanswered: usize,
    /// From dispatch to callback, in milliseconds and sorted.
    latencies: Vec<f64>,
    pub per_second: f64,
    /// Of the bot, for each interaction.
    pub cpu_micros: f64,
    /// Of its one thread.
    stand_in_busy: f64,
    idle_cores: f64,
}

impl Meter {
    pub fn start(rig: &Rig) -> Self {
        let (stand_in, idle) = (rig::cpu(std::process::id()), rig::idle());
        Self {
            start: Instant::now(),
            bot: rig.cpu(),
            stand_in,
            idle,
            run: Run::default(),
        }
    }

    pub fn record(&mut self, reply: &Reply) {
        self.run.sent += 1;
        self.run.deferred += usize::from(reply.was_deferred());
        self.run.unanswered += usize::from(reply.message.is_none());
        self.run
            .latencies
            .extend(reply.callback.map(|(_, took)| took.as_secs_f64() * 1e3));
    }

    pub fn stop(self, rig: &Rig) -> Run {
        let (mut run, wall) = (self.run, self.start.elapsed());
        run.latencies.sort_by(f64::total_cmp);
        run.per_second = run.sent as f64 / wall.as_secs_f64();
        run.cpu_micros = (rig.cpu() - self.bot).as_secs_f64() * 1e6 / run.sent as f64;
        run.stand_in_busy =
            (rig::cpu(std::process::id()).saturating_sub(self.stand_in)).div_duration_f64(wall);
        run.idle_cores = (rig::idle() - self.idle).div_duration_f64(wall);
        run
    }
}

impl Run {
    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let at = self.latencies.len().saturating_sub(1) * percent / 100;
        self.latencies.get(at).copied().unwrap_or(f64::NAN)
    }
}

/// Prints a figure, and gives its median.
pub fn figure(name: &str, samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    let (median, digits) = (
        samples[samples.len() / 2],
        if samples[0] < 100.0 { 2 } else { 0 },
    );
    println!(
        "    {name:<44} {median:>8.digits$}  [{:.digits$} to {:.digits$}]",
        samples[0],
        samples[samples.len() - 1]
    );
    median
}

/// Prints what went unanswered, and whether something other than the bot set the pace.
pub fn health(runs: &[Run]) {
    let total = |count: fn(&Run) -> usize| runs.iter().map(count).sum::<usize>();
    let (sent, deferred, unanswered) = (
        total(|r| r.sent),
        total(|r| r.deferred),
        total(|r| r.unanswered),
    );
    println!("    {sent} sent, {deferred} deferred, {unanswered} late or unanswered");
    let busiest = runs.iter().map(|run| run.stand_in_busy).fold(0.0, f64::max);
    if busiest > 0.85 {
        println!(
            "    the stand-in is the bottleneck: it was busy {:.0} % of the time",
            busiest * 100.0
        );
    } else if runs.iter().any(|run| run.idle_cores < 0.2) {
        println!(
            "    the machine is the bottleneck: no core was idle, and the stand-in took {:.0} % of one",
            busiest * 100.0
        );
    }
}
