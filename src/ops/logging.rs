//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Only Hilo's own events are let through. Serenity's quote whole payloads, tokens included, even
/// as warnings.
pub fn start(level: Level, json: bool) {
    let colour = stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(stderr)
        .with_target(false)
        .with_ansi(colour);
    let lines = if json {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.boxed()
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("hilo", level))
        .init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("a bug in Hilo: {panic}")));
}
