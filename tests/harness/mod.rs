//! Tools that the tests and the benchmark share: the bot as a child process, a database for the
//! bot, and helpers that play games.

mod control;
mod database;
pub mod play;
pub mod postgres_server;
mod process;
pub mod relay;
pub mod tls;

use std::panic::Location;
use std::time::{Duration, Instant};

pub use self::control::Control;
pub use self::database::{Database, Session, postgres_url};
pub use self::process::Process;

/// How long [`wait_for`] waits before it fails the test.
const WAIT_TIMEOUT: Duration = Duration::from_secs(30);

const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Calls `find` again and again until it returns a value, and returns that value. Panics after 30
/// seconds, with the line from which `wait_for` was called.
///
/// This is not an `async fn`, because `#[track_caller]` does not work on an `async fn`.
#[track_caller]
pub fn wait_for<T>(mut find: impl AsyncFnMut() -> Option<T>) -> impl Future<Output = T> {
    let caller = Location::caller();
    let start = Instant::now();

    async move {
        loop {
            if let Some(found) = find().await {
                return found;
            }
            assert!(
                start.elapsed() < WAIT_TIMEOUT,
                "timed out while waiting at {caller}"
            );
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}
