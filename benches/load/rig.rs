//! Runs one bot for a measurement. The bot gets its own database and its own stand-in, which is a
//! fake Discord server.

use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::bot::Bot;
use crate::harness::{Database, Process, postgres_url};
use crate::stand_in::{Discord, User, permission};
use crate::usage::{self, Memory};

/// Hilo's limit of interactions a second for one user. The limit stays switched on, so that the
/// cost of checking it is measured. But the limit is so high that a user who sends one interaction
/// after another never reaches it.
const UNREACHABLE_RATE_LIMIT: &str = "100000";

/// A running bot, with everything that the bot needs.
pub struct Rig {
    pub bot: Bot,
    processes: Vec<Process>,
    /// The index of the first process's gateway session in the stand-in. The sessions of the other
    /// processes follow it.
    first_session: usize,
    pub discord: Discord,
    pub db: Database,
    folder: TempDir,
    /// Extra environment variables for the bot's processes.
    env: &'static [(&'static str, &'static str)],
}

impl Rig {
    /// Starts `bot` with an empty database, and waits until the bot is ready.
    pub async fn start(bot: Bot) -> Self {
        Self::start_with_env(bot, &[]).await
    }

    /// Starts `bot` with an empty database and the extra environment variables `env`, and waits
    /// until the bot is ready.
    pub async fn start_with_env(bot: Bot, env: &'static [(&str, &str)]) -> Self {
        // The system's temporary folder may be in memory, which would make SQLite look too fast.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let db = if bot.uses_postgres() {
            Database::postgres(&postgres_url().unwrap()).await
        } else {
            Database::sqlite(folder.path())
        };

        let discord = Discord::start().await;
        // The stand-in must drop its records of answered interactions, or they would fill the
        // memory.
        discord.state().discards_history = true;

        let mut rig = Self {
            bot,
            processes: Vec::new(),
            first_session: 0,
            discord,
            db,
            folder,
            env,
        };
        rig.restart().await;
        rig
    }

    /// Kills the bot's processes. The stand-in and the database stay.
    pub async fn stop(&mut self) {
        for mut process in self.processes.drain(..) {
            process.kill().await;
        }
    }

    /// Kills the bot's processes and starts new processes. Returns the start-up time of the last
    /// new process.
    pub async fn restart(&mut self) -> Duration {
        self.stop().await;
        self.first_session = self.discord.state().sessions();

        let mut startup_time = Duration::ZERO;
        for _ in 0..self.bot.process_count() {
            startup_time = self.start_process().await;
        }
        startup_time
    }

    /// Starts one process of the bot, and waits until the process is ready. Returns the start-up
    /// time. That time ends when the process logs in to the gateway (sends Identify) or, for
    /// [`Bot::Endpoint`], when the process opens its HTTP endpoint.
    async fn start_process(&mut self) -> Duration {
        let program = self.bot.program();
        let mut command = Process::command(&program, self.folder.path(), &self.discord);
        command
            .args(self.bot.arguments())
            .envs(self.env.iter().copied())
            .env("HILO_DATABASE_URL", &self.db.url)
            .env("HILO_RATE_LIMIT", UNREACHABLE_RATE_LIMIT);
        if self.bot == Bot::Endpoint {
            command.env("HILO_ENDPOINT", "127.0.0.1:0");
        }
        // Like Discord, the stand-in requires five seconds between two logins. Skip that wait.
        self.discord.state().allow_identify();

        let started_at = Instant::now();
        let process = Process::spawn(&mut command);
        let ready_at = if self.bot == Bot::Endpoint {
            let url = process.wait_for_log("taking interactions at ").await;
            self.discord.state().endpoints = vec![url];
            // Here `first_session` is an index into `endpoints`, which has only one entry.
            self.first_session = 0;
            Instant::now()
        } else {
            process.wait_for_log("is connected").await;
            self.discord.state().last_identify.unwrap()
        };

        self.processes.push(process);
        ready_at - started_at
    }

    /// Returns the user with this number. Each user has their own channel, and the users are spread
    /// evenly over the bot's processes.
    pub fn user(&self, number: u64) -> User {
        let mut user = self.discord.user(number);
        user.channel += number;
        user.locale = if self.bot == Bot::German {
            "de"
        } else {
            "en-US"
        };

        let process_index = number as usize % self.processes.len();
        // `via` chooses the connection that delivers this user's interactions to the bot.
        user.via = vec![self.first_session + process_index];
        user
    }

    /// Returns the user with this number, in `channel` instead of in their own channel.
    pub fn user_in_channel(&self, number: u64, channel: u64) -> User {
        self.user(number).with(|user| user.channel = channel)
    }

    /// Returns the CPU time of all the bot's processes. The database server is not included.
    pub fn cpu_time(&self) -> Duration {
        self.processes
            .iter()
            .map(|process| usage::cpu_time(process.pid))
            .sum()
    }

    /// Returns the memory of all the bot's processes. The database server is not included.
    pub fn megabytes(&self, memory: Memory) -> f64 {
        self.processes
            .iter()
            .map(|process| usage::megabytes(process.pid, memory).unwrap())
            .sum()
    }

    /// Counts the calls that the bot sent too early: at a time when the rate limit headers had told
    /// the bot to wait.
    pub fn rate_limited_calls(&self) -> usize {
        self.discord.state().rate_limits.too_early.len()
    }
}

impl Drop for Rig {
    /// Prints a warning if the bot broke one of Discord's rules during the measurement.
    fn drop(&mut self) {
        if let Some(violation) = self.discord.state().violations.first() {
            let name = self.bot.name();
            println!("    Discord would have refused a call of {name}: {violation}");
        }
    }
}

/// Gives `user` the Manage Server permission, which is needed to start a contest or rounds.
pub fn make_host(mut user: User) -> User {
    user.permissions |= permission::MANAGE_SERVER;
    user
}
