//! Sets up the log, which is written to standard error.

use std::io::{IsTerminal, stderr};

use tracing::Level;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::settings::LogFormat;

/// Starts to log the events of `level` and above, and sends panic messages to the log too.
///
/// The log contains only Hilo's own events. The events of serenity, the Discord library, are left
/// out. Even its warnings quote whole payloads, which contain tokens.
pub fn start(level: Level, format: LogFormat) {
    let use_colour = stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let text_output = tracing_subscriber::fmt::layer()
        .with_writer(stderr)
        .with_target(false)
        .with_ansi(use_colour);

    // The two formats have different types. Boxing gives both branches the same type.
    let output = match format {
        LogFormat::Text => text_output.boxed(),
        LogFormat::Json => text_output.json().flatten_event(true).boxed(),
    };

    let only_hilo_events = Targets::new().with_target("hilo", level);
    tracing_subscriber::registry()
        .with(output)
        .with(only_hilo_events)
        .init();

    std::panic::set_hook(Box::new(|panic| tracing::error!("a bug in Hilo: {panic}")));
}
