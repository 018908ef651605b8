//! The real binary as a child process, and a database for it.

mod control;
mod database;
pub mod play;
mod process;
pub mod tls;

use std::time::{Duration, Instant};

pub use control::Control;
pub use database::{Database, Session, postgres_url};
pub use process::Process;

/// Waits until `found` gives something. Panics after 30 s.
#[track_caller]
pub fn until<T>(mut found: impl AsyncFnMut() -> Option<T>) -> impl Future<Output = T> {
    let (caller, start) = (std::panic::Location::caller(), Instant::now());
    async move {
        loop {
            if let Some(found) = found().await {
                return found;
            }
            assert!(
                start.elapsed() < Duration::from_secs(30),
                "waited in vain at {caller}"
            );
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}
