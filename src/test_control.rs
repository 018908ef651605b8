//! Lets a test move the bot's clock, and make the bot do its background work at once.
//!
//! This module is compiled only with the `test-control` feature. `cargo test` turns the feature on,
//! and `cargo build` and `cargo install` do not. The module does nothing unless a test sets the
//! environment variables below. A broken test setup causes a panic.
//!
//! The test's side is in `tests/stand_in/clock.rs` and `tests/harness/control.rs`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::{env, fs, io};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_util::sync::CancellationToken;

use crate::app::run::do_housekeeping;
use crate::bot::Bot;
use crate::bot::upkeep::seen_permissions::retry_where_permitted;
use crate::clock::{Clock, Time};
use crate::jobs::Runner;

/// The environment variable with the path of a file. The file holds the milliseconds to add to the
/// real time.
const CLOCK_FILE_VARIABLE: &str = "TEST_CONTROL_CLOCK_FILE";

/// The environment variable with the address on which the test waits for the bot to connect.
const ADDRESS_VARIABLE: &str = "TEST_CONTROL_ADDRESS";

/// Returns the test's clock, or `None` if no test has named a clock file.
///
/// The clock reads the file each time that it is asked for the time. So every process of a test
/// sees a change at once, and a restart does not reset the clock.
pub fn clock_from_env() -> Option<Clock> {
    let path = env::var_os(CLOCK_FILE_VARIABLE)?;
    let real_clock = Clock::system();

    Some(Clock::new(move || {
        let text = fs::read_to_string(&path).expect("the test's clock file should be readable");
        let offset: i64 = text.parse().expect("the clock file should hold a number");
        Time(real_clock.now().0 + offset)
    }))
}

/// Returns the address on which a test waits for the bot, or `None` if no test is waiting.
pub fn address_from_env() -> Option<SocketAddr> {
    let text = env::var(ADDRESS_VARIABLE).ok()?;
    Some(text.parse().expect("the test's address should be valid"))
}

/// Connects to the test at `address`, and runs the test's commands in a background task until
/// `stop` is cancelled. Does nothing if `address` is `None`.
pub async fn connect(
    address: Option<SocketAddr>,
    bot: &Arc<Bot>,
    jobs: &Arc<Runner<Bot>>,
    stop: &CancellationToken,
) {
    let Some(address) = address else {
        return;
    };
    let connection = TcpStream::connect(address)
        .await
        .expect("the test should be listening");

    let following = follow_commands(connection, Arc::clone(bot), Arc::clone(jobs));
    tokio::spawn(stop.clone().run_until_cancelled_owned(following));
}

/// Reads the test's commands from `connection`, one on each line, and runs them. When a command has
/// finished, answers with a line that holds `ok` or the reason for the failure.
async fn follow_commands(
    mut connection: TcpStream,
    bot: Arc<Bot>,
    jobs: Arc<Runner<Bot>>,
) -> io::Result<()> {
    let (reader, mut writer) = connection.split();
    let mut lines = BufReader::new(reader).lines();
    // While this holds a value, the bot starts no background job by itself.
    let mut paused_jobs = None;

    while let Some(command) = lines.next_line().await? {
        let result = match (command.as_str(), &mut paused_jobs) {
            ("pause-jobs", None) => {
                paused_jobs = Some(jobs.pause().await);
                Ok(())
            }
            ("run-due-jobs", Some(paused)) => paused.run_due_jobs().await,
            ("resume-jobs", _) => {
                paused_jobs = None;
                Ok(())
            }
            ("run-housekeeping", _) => match retry_where_permitted(&bot).await {
                Ok(()) => do_housekeeping(&bot).await,
                Err(error) => Err(error),
            },
            _ => panic!("the test sent {command:?}, which is unknown or out of order"),
        };

        let answer = match result {
            Ok(()) => "ok\n".to_owned(),
            Err(error) => format!("{:?}\n", error.to_string()),
        };
        writer.write_all(answer.as_bytes()).await?;
    }
    Ok(())
}
