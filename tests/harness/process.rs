//! A child process whose log is collected.

use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;

use super::super::stand_in::{Discord, TOKEN};
use super::until;

pub struct Process {
    pub pid: u32,
    child: Child,
    log: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Process {
    /// `program` in `folder`, knowing of nothing but the stand-in, its token and its clock.
    pub fn command(
        program: impl AsRef<std::ffi::OsStr>,
        folder: &Path,
        discord: &Discord,
    ) -> Command {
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

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let log = Arc::<Mutex<String>>::default();
        let written = Arc::clone(&log);
        let reader = tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                written.lock().unwrap().extend([line.as_str(), "\n"]);
            }
        });
        Self {
            pid: child.id().unwrap(),
            child,
            log,
            reader: Some(reader),
        }
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Waits for a log line that holds `words`, and gives what follows them.
    #[track_caller]
    pub fn logs(&self, words: &str) -> impl Future<Output = String> {
        until(async move || {
            let ended = self.reader.as_ref().is_none_or(JoinHandle::is_finished);
            let found = self
                .log()
                .lines()
                .find_map(|line| Some(line.split_once(words)?.1.to_owned()));
            assert!(
                found.is_some() || !ended,
                "it ended without logging {words:?}:\n{}",
                self.log()
            );
            found
        })
    }

    /// Such as "TERM".
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid);
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// Waits for the process to end by itself, and for the end of its log.
    pub async fn exit(&mut self, within: Duration) -> ExitStatus {
        let status = tokio::time::timeout(within, self.child.wait())
            .await
            .expect("it still runs");
        if let Some(reader) = self.reader.take() {
            reader.await.unwrap();
        }
        status.unwrap()
    }
}
