//! Sends commands to the running bots of one test. The bot's side is `src/test_control.rs`.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::timeout;

use super::super::stand_in::TestClock;

/// How long a bot may take to finish a command.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(30);

type Connection = BufReader<TcpStream>;

/// The connections through which a test sends commands to its bots. Each bot connects before the
/// bot takes its first interaction.
pub struct Control {
    listener: TcpListener,
    /// One connection for each bot, in the order in which the bots started.
    bots: Mutex<Vec<Connection>>,
}

impl Control {
    /// Starts to listen on a free loopback port.
    pub fn listen() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self {
            listener,
            bots: Mutex::default(),
        }
    }

    /// Returns the address to which the bots must connect.
    pub fn address(&self) -> SocketAddr {
        self.listener.local_addr().unwrap()
    }

    /// Pauses the background jobs, moves `clock` forward, and resumes the jobs.
    ///
    /// The pause is needed because a bot reserves a job for a limited time. If the reservation
    /// expired while the job was running, the job could run twice.
    pub async fn advance_clock(&self, clock: &TestClock, duration: &str) {
        let mut bots = self.connected_bots().await;
        send_to_all(&mut bots, "pause-jobs").await;
        clock.jump(duration);
        send_to_all(&mut bots, "resume-jobs").await;
    }

    /// Runs every background job that is due, and returns when no job is running and no job is due.
    ///
    /// The newest bot runs the jobs. The other bots are paused, so that none of them can still be
    /// working on a job when the newest bot finds no more jobs.
    pub async fn run_due_jobs(&self) {
        let mut bots = self.connected_bots().await;
        send_to_all(&mut bots, "pause-jobs").await;

        let newest = bots.last_mut().expect("no bot is running");
        let is_alive = send(newest, "run-due-jobs").await;
        assert!(is_alive, "the bot ended while it ran the due jobs");

        send_to_all(&mut bots, "resume-jobs").await;
    }

    /// Makes each bot delete expired data, and returns when all bots have finished.
    pub async fn run_housekeeping(&self) {
        let mut bots = self.connected_bots().await;
        send_to_all(&mut bots, "run-housekeeping").await;
        assert!(!bots.is_empty(), "no bot is running");
    }

    /// Accepts the bots that have connected since the last command, and locks the list of bots.
    async fn connected_bots(&self) -> MutexGuard<'_, Vec<Connection>> {
        let mut bots = self.bots.lock().await;
        loop {
            match self.listener.accept() {
                Ok((socket, _)) => {
                    socket.set_nonblocking(true).unwrap();
                    bots.push(BufReader::new(TcpStream::from_std(socket).unwrap()));
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return bots,
                Err(error) => panic!("cannot accept a bot's connection: {error}"),
            }
        }
    }
}

/// Sends a command to each bot in turn, and removes the bots that have ended from the list.
async fn send_to_all(bots: &mut Vec<Connection>, command: &str) {
    for mut bot in std::mem::take(bots) {
        let is_alive = send(&mut bot, command).await;
        if is_alive {
            bots.push(bot);
        }
    }
}

/// Sends a command, and waits until the bot has finished it. Returns `false` if the bot has ended.
async fn send(bot: &mut Connection, command: &str) -> bool {
    let line = format!("{command}\n");
    if bot.write_all(line.as_bytes()).await.is_err() {
        return false;
    }

    let mut answer = String::new();
    let Ok(read) = timeout(COMMAND_TIMEOUT, bot.read_line(&mut answer)).await else {
        panic!("the bot did not finish {command} in time");
    };
    if read.is_err() || answer.is_empty() {
        return false;
    }

    assert_eq!(answer.trim_end(), "ok", "{command} failed");
    true
}
