//! Runs serenity's `ShardRunner`, which reads one gateway connection, and stops the runner if it is
//! stuck in an endless loop.
//!
//! **What serenity does.** After close codes 4003, 4010 and 4011, and after a close without a code,
//! the runner keeps reading from its closed socket. Each read returns immediately, so the runner
//! loops without ever yielding to the runtime.
//!
//! **Why that is a problem.** Hilo runs all its tasks on one thread, so the loop freezes the whole
//! bot. A timeout cannot help, because timers run on the same thread.
//!
//! **What Hilo does.** A separate thread, the watchdog, checks whether one poll of the runner's
//! future is taking too long. If so, the watchdog asks the runner to send something to Discord.
//! The runner looks for such requests in every round of its loop. Sending on the closed socket
//! fails, and that failure makes the runner return.

use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use serenity::all::{GatewayError, OnlineStatus, ShardMessenger, ShardRunner, ShardRunnerMessage};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use crate::discord::close_code;

/// How often the watchdog thread checks the runner.
const WATCHDOG_INTERVAL: Duration = Duration::from_millis(250);

/// A runner that runs as a task and has a watchdog thread. Dropping this value stops both.
pub struct WatchedRunner {
    task: AbortOnDropHandle<serenity::Result<()>>,
    /// Sends requests to the runner.
    messenger: ShardMessenger,
    /// Increases by one before each poll of the runner, and by one after each poll. The count is
    /// therefore an odd number during a poll, and an even number between polls.
    poll_counter: Arc<AtomicU64>,
    /// The value that [`measure_idle_time`](Self::measure_idle_time) last read from the counter.
    last_count: u64,
    /// When [`measure_idle_time`](Self::measure_idle_time) last saw the counter change.
    last_active: Instant,
}

impl WatchedRunner {
    /// Starts the runner's task and the watchdog thread.
    pub fn spawn(runner: ShardRunner) -> Self {
        let messenger = ShardMessenger::new(&runner);
        let poll_counter = Arc::new(AtomicU64::new(0));

        let watchdog_counter = Arc::downgrade(&poll_counter);
        let watchdog_messenger = messenger.clone();
        std::thread::spawn(move || run_watchdog(&watchdog_counter, &watchdog_messenger));

        let task = tokio::spawn(run_and_count_polls(runner, Arc::clone(&poll_counter)));

        Self {
            task: AbortOnDropHandle::new(task),
            messenger,
            poll_counter,
            last_count: 0,
            last_active: Instant::now(),
        }
    }

    /// Waits until the runner's task ends. Returns an error only if a gateway error ended the
    /// runner. Any other ending, even a panic, only means that the connection is lost.
    pub async fn wait_for_end(&mut self) -> Result<(), GatewayError> {
        let task = &mut self.task;

        match task.await {
            Ok(Err(serenity::Error::Gateway(error))) => Err(error),
            _ => Ok(()),
        }
    }

    /// Returns the time since the runner's future was last polled. Call this method regularly: it
    /// notices a poll only by comparing the poll counter with the counter's value at the previous
    /// call.
    pub fn measure_idle_time(&mut self) -> Duration {
        let count = self.poll_counter.load(Ordering::Relaxed);
        if count != self.last_count {
            self.last_count = count;
            self.last_active = Instant::now();
        }

        self.last_active.elapsed()
    }

    /// Asks the runner to tell Discord that the bot is closing the connection.
    pub fn send_close_frame(&self) {
        let reason = None;
        let close = ShardRunnerMessage::Close(close_code::NORMAL_CLOSURE, reason);
        self.messenger.send_to_shard(close);
    }
}

/// Runs `runner`, and adds one to `poll_counter` before and after each poll of the runner's future.
async fn run_and_count_polls(
    mut runner: ShardRunner,
    poll_counter: Arc<AtomicU64>,
) -> serenity::Result<()> {
    let mut run = pin!(runner.run());

    let counted_run = std::future::poll_fn(|context| {
        poll_counter.fetch_add(1, Ordering::Relaxed);
        let poll = run.as_mut().poll(context);
        poll_counter.fetch_add(1, Ordering::Relaxed);
        poll
    });

    counted_run.await
}

/// The watchdog thread. Checks the runner regularly, and returns when the runner is gone. If one
/// poll of the runner's future lasts from one check to the next, the runner is probably stuck
/// reading a closed socket. The watchdog then asks the runner to send something. Sending on a
/// closed socket fails, and that failure ends the runner.
fn run_watchdog(poll_counter: &Weak<AtomicU64>, messenger: &ShardMessenger) {
    let mut previous_count = 0;

    loop {
        let count = match poll_counter.upgrade() {
            Some(counter) => counter.load(Ordering::Relaxed),
            None => return,
        };

        // The counter grows by one before and after each poll, so the count is odd during a poll.
        // The same odd count at two checks means that one poll has lasted the whole time.
        let is_being_polled = count % 2 == 1;
        if is_being_polled && count == previous_count {
            // Any request that sends something would work. This request is harmless if the runner
            // was only slow, because the bot's status is already "online".
            messenger.set_status(OnlineStatus::Online);
        }

        previous_count = count;
        std::thread::sleep(WATCHDOG_INTERVAL);
    }
}
