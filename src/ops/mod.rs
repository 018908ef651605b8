//! What an operator watches: logs, metrics and health.

pub mod logging;
pub mod metrics;
pub mod server;
