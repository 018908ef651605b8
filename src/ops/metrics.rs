//! What `/metrics` reports. Label values are fixed words, never ids.

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct InteractionLabels {
    kind: &'static str,
    outcome: &'static str,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct ErrorLabels {
    kind: &'static str,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct TypedLabels {
    outcome: &'static str,
}

/// What went wrong between Hilo and Discord.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DiscordError {
    RateLimited,
    Server,
    Refused,
    Network,
    Gateway,
}

pub struct Metrics {
    interactions: Family<InteractionLabels, Counter>,
    typed: Family<TypedLabels, Counter>,
    discord_errors: Family<ErrorLabels, Counter>,
    pub acknowledge_seconds: Histogram,
    pub store_seconds: Histogram,
    pub games_in_memory: Gauge,
    pub endpoint_open: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let seconds = || Histogram::new([0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 8.0]);
        Self {
            interactions: Family::default(),
            typed: Family::default(),
            discord_errors: Family::default(),
            acknowledge_seconds: seconds(),
            store_seconds: seconds(),
            games_in_memory: Gauge::default(),
            endpoint_open: Gauge::default(),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
        }
    }

    pub fn count_interaction(&self, kind: &'static str, outcome: &'static str) {
        self.interactions
            .get_or_create(&InteractionLabels { kind, outcome })
            .inc();
    }

    pub fn count_typed(&self, outcome: &'static str) {
        self.typed.get_or_create(&TypedLabels { outcome }).inc();
    }

    pub fn count_discord_error(&self, kind: DiscordError) {
        self.discord_errors
            .get_or_create(&ErrorLabels { kind: kind.into() })
            .inc();
    }

    /// In the OpenMetrics text format.
    pub fn encode(&self) -> String {
        let mut all = Registry::with_prefix("hilo");
        let help = "Interactions, by kind and outcome";
        all.register("interactions", help, self.interactions.clone());
        let help = "Numbers typed where a game listens, by outcome";
        all.register("typed_numbers", help, self.typed.clone());
        let help = "Failed calls and lost connections, by kind";
        all.register("discord_errors", help, self.discord_errors.clone());
        let help = "From receipt to an accepted first response";
        all.register(
            "acknowledge_seconds",
            help,
            self.acknowledge_seconds.clone(),
        );
        let help = "One read or commit, waiting included";
        all.register("store_seconds", help, self.store_seconds.clone());
        let help = "Games that this process has loaded";
        all.register("games_in_memory", help, self.games_in_memory.clone());
        all.register(
            "endpoint_open",
            "1 while it takes interactions over HTTP",
            self.endpoint_open.clone(),
        );
        all.register(
            "shards",
            "Shards that this process runs",
            self.shards.clone(),
        );
        all.register(
            "shards_connected",
            "Those that are connected",
            self.shards_connected.clone(),
        );

        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &all)
            .expect("a String takes any write");
        text
    }
}
