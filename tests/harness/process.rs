//! A child process, and the log that the process writes to standard error.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, ChildStderr, Command};
use tokio::task::JoinHandle;

use super::super::stand_in::{Discord, TOKEN};
use super::wait_for;

/// A child process whose log is collected in the background.
pub struct Process {
    pub pid: u32,
    child: Child,
    log: Arc<Mutex<String>>,
    /// The task that collects the log. This is `None` after [`exit`](Self::exit) has waited for it.
    log_task: Option<JoinHandle<()>>,
}

impl Process {
    /// Returns a command that runs `program` in `folder`. The started process is killed when its
    /// handle is dropped.
    ///
    /// The environment holds only `PATH`, and the address, token and clock of the stand-in for
    /// Discord. So the settings of the person who runs the tests cannot make the bot connect to the
    /// real Discord.
    pub fn command(program: impl AsRef<OsStr>, folder: &Path, discord: &Discord) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("HILO_DISCORD_API_URL", &discord.url)
            .env("DISCORD_TOKEN", TOKEN)
            .current_dir(folder)
            .stdin(Stdio::null())
            .kill_on_drop(true);

        if let Some(file) = discord.clock.file() {
            command.env("TEST_CONTROL_CLOCK_FILE", file);
        }
        command
    }

    /// Starts `command`, and starts to collect its log.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let stderr = child.stderr.take().unwrap();

        let log = Arc::new(Mutex::new(String::new()));
        let log_task = tokio::spawn(collect_log(stderr, Arc::clone(&log)));

        Self {
            pid: child.id().unwrap(),
            child,
            log,
            log_task: Some(log_task),
        }
    }

    /// Returns all that the process has logged so far.
    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Waits for a log line that contains `words`, and returns the rest of the first such line.
    /// Panics if the process ends without logging such a line.
    #[track_caller]
    pub fn wait_for_log(&self, words: &str) -> impl Future<Output = String> {
        wait_for(async move || {
            // Check for the end of the log first. In the opposite order, the wanted line could
            // arrive after the search and before the check, and the test would fail by mistake.
            let log_has_ended = self.log_task.as_ref().is_none_or(JoinHandle::is_finished);
            let found = self.rest_of_line(words);

            assert!(
                found.is_some() || !log_has_ended,
                "the process ended without logging {words:?}:\n{}",
                self.log()
            );
            found
        })
    }

    /// Returns what follows `words` in the first log line that contains `words`.
    fn rest_of_line(&self, words: &str) -> Option<String> {
        let log = self.log.lock().unwrap();
        let (_, rest) = log.lines().find_map(|line| line.split_once(words))?;
        Some(rest.to_owned())
    }

    /// Sends a Unix signal to the process. `name` is a name such as `TERM`.
    pub fn signal(&self, name: &str) {
        // The shell has `kill` built in, even where no `kill` program is installed.
        let script = format!("kill -{name} {}", self.pid);
        let status = std::process::Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap();
        assert!(status.success(), "`{script}` failed");
    }

    /// Kills the process as `kill -9` does, and waits until the process has ended.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// Waits until the process has ended by itself and its whole log has been read. Panics if the
    /// process still runs after `timeout`.
    pub async fn exit(&mut self, timeout: Duration) -> ExitStatus {
        let Ok(status) = tokio::time::timeout(timeout, self.child.wait()).await else {
            panic!("the process still runs after {timeout:?}");
        };

        if let Some(log_task) = self.log_task.take() {
            log_task.await.unwrap();
        }
        status.unwrap()
    }
}

/// Appends each line of `stderr` to `log`, until the process closes `stderr`.
async fn collect_log(stderr: ChildStderr, log: Arc<Mutex<String>>) {
    let mut lines = BufReader::new(stderr).lines();

    while let Ok(Some(line)) = lines.next_line().await {
        let mut log = log.lock().unwrap();
        log.push_str(&line);
        log.push('\n');
    }
}
