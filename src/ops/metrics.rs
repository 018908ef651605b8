//! What `/metrics` reports. Label values are fixed words, never ids.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    registry: Registry,
    interactions: Family<Labels<2>, Counter>,
    discord_errors: Family<Labels<1>, Counter>,
    pub acknowledge_seconds: Histogram,
    pub store_seconds: Histogram,
    pub games_in_memory: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let seconds = || Histogram::new([0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 8.0]);
        let mut registry = Registry::with_prefix("hilo");
        let r = &mut registry;
        Self {
            interactions: add(
                r,
                "interactions",
                "Interactions, by kind and outcome",
                Family::default(),
            ),
            discord_errors: add(
                r,
                "discord_errors",
                "Failed calls and lost connections, by kind",
                Family::default(),
            ),
            acknowledge_seconds: add(
                r,
                "acknowledge_seconds",
                "From receipt to an accepted first response",
                seconds(),
            ),
            store_seconds: add(
                r,
                "store_seconds",
                "One read or commit, waiting included",
                seconds(),
            ),
            games_in_memory: add(
                r,
                "games_in_memory",
                "Games that this process has loaded",
                Gauge::default(),
            ),
            shards: add(r, "shards", "Shards that this process runs", Gauge::default()),
            shards_connected: add(
                r,
                "shards_connected",
                "Those that are connected",
                Gauge::default(),
            ),
            registry,
        }
    }

    pub fn count_interaction(&self, kind: &'static str, outcome: &'static str) {
        self.interactions.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
    }

    pub fn count_discord_error(&self, kind: &'static str) {
        self.discord_errors.get_or_create(&[("kind", kind)]).inc();
    }

    /// In the OpenMetrics text format.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String takes any write");
        text
    }
}
