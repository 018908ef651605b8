//! A bot under measurement, with its own stand-in and database. Reads Linux's `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::harness::{Database, Process, postgres_url};
use crate::stand_in::{Discord, User};

pub const HILO: &str = env!("CARGO_BIN_EXE_hilo");
const DISCORD_JS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rivals/discordjs");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    Sqlite,
    /// On SQLite, with players who speak German.
    German,
    /// On SQLite, over HTTP.
    Endpoint,
    /// With so many processes.
    Postgres(usize),
    /// The program that `HILO_BENCH_BASELINE` names, on SQLite.
    Baseline,
    Serenity,
    DiscordJs,
}

impl Bot {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sqlite => "sqlite",
            Self::German => "german",
            Self::Endpoint => "endpoint",
            Self::Postgres(1) => "postgres",
            Self::Postgres(_) => "postgres-2",
            Self::Baseline => "baseline",
            Self::Serenity => "serenity",
            Self::DiscordJs => "discord.js",
        }
    }

    pub fn is_hilo(self) -> bool {
        matches!(
            self,
            Self::Sqlite | Self::German | Self::Endpoint | Self::Postgres(_) | Self::Baseline
        )
    }

    pub fn build(self) {
        let (program, args, folder) = match self {
            Self::Serenity => (
                env!("CARGO"),
                "build -q --profile dist --example bare-serenity",
                env!("CARGO_MANIFEST_DIR"),
            ),
            Self::DiscordJs => ("npm", "ci --silent --ignore-scripts", DISCORD_JS),
            Self::Sqlite | Self::German | Self::Endpoint | Self::Postgres(_) | Self::Baseline => {
                return;
            }
        };
        let mut command = Command::new(program);
        // What cargo sets for this run would make a nested cargo build everything again.
        let set_by_cargo =
            |name: &String| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for name in std::env::vars().map(|(name, _)| name).filter(set_by_cargo) {
            command.env_remove(name);
        }
        let status = command.args(args.split(' ')).current_dir(folder).status();
        assert!(
            status.is_ok_and(|status| status.success()),
            "`{program} {args}` failed"
        );
    }
}

/// Another build of Hilo, to hold this one against.
pub fn baseline() -> Option<PathBuf> {
    std::env::var_os("HILO_BENCH_BASELINE").map(PathBuf::from)
}

pub struct Rig {
    pub bot: Bot,
    processes: Vec<Process>,
    /// The gateway session of the first process.
    first_session: usize,
    pub discord: Discord,
    pub db: Database,
    folder: TempDir,
    env: &'static [(&'static str, &'static str)],
}

impl Rig {
    pub async fn new(bot: Bot) -> Self {
        Self::with(bot, &[]).await
    }

    pub async fn with(bot: Bot, env: &'static [(&str, &str)]) -> Self {
        // Not the system's temporary folder, which may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let db = match bot {
            Bot::Postgres(_) => Database::postgres(&postgres_url().unwrap()).await,
            _ => Database::sqlite(folder.path()),
        };
        let discord = Discord::start().await;
        discord.state().forgetful = true;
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

    pub async fn stop(&mut self) {
        for mut process in self.processes.drain(..) {
            process.kill().await;
        }
    }

    /// Gives the time from the last process's start to its Identify.
    pub async fn restart(&mut self) -> Duration {
        self.stop().await;
        self.first_session = self.discord.state().sessions();
        let (program, script): (PathBuf, _) = match self.bot {
            Bot::Serenity => (
                Path::new(HILO).with_file_name("examples/bare-serenity"),
                None,
            ),
            Bot::Baseline => (baseline().unwrap(), None),
            Bot::DiscordJs => ("node".into(), Some(format!("{DISCORD_JS}/bot.mjs"))),
            Bot::Sqlite | Bot::German | Bot::Endpoint | Bot::Postgres(_) => (HILO.into(), None),
        };
        let mut took = Duration::ZERO;
        for _ in 0..if let Bot::Postgres(count) = self.bot {
            count
        } else {
            1
        } {
            let mut command = Process::command(&program, self.folder.path(), &self.discord);
            // The guard stays on, out of reach of one user who is timed call after call.
            command
                .args(&script)
                .envs(self.env.iter().copied())
                .env("HILO_DATABASE_URL", &self.db.url)
                .env("HILO_RATE_LIMIT", "100000");
            self.discord.state().allow_identify();
            let start = Instant::now();
            if self.bot == Bot::Endpoint {
                command.env("HILO_ENDPOINT", "127.0.0.1:0");
            }
            let process = Process::spawn(&mut command);
            if self.bot == Bot::Endpoint {
                let url = process.logs("taking interactions at ").await;
                (self.discord.state().endpoints, self.first_session) = (vec![url], 0);
                took = start.elapsed();
            } else {
                process.logs("is connected").await;
                took = self.discord.state().last_identify.unwrap() - start;
            }
            self.processes.push(process);
        }
        took
    }

    /// User `n` in a channel of their own, whose interactions go to one of the processes.
    pub fn user(&self, n: u64) -> User {
        let mut user = self.discord.user(n);
        user.channel += n;
        user.locale = if self.bot == Bot::German {
            "de"
        } else {
            "en-US"
        };
        user.via = vec![self.first_session + n as usize % self.processes.len()];
        user
    }

    /// Of all its processes, without the database server.
    pub fn cpu(&self) -> Duration {
        self.processes.iter().map(|process| cpu(process.pid)).sum()
    }

    /// `VmRSS`, or `VmHWM` for the peak, of all its processes.
    pub fn megabytes(&self, field: &str) -> f64 {
        self.processes
            .iter()
            .map(|process| megabytes(process.pid, field).unwrap())
            .sum()
    }
}

/// `None` once the process has ended.
pub fn megabytes(pid: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

impl Drop for Rig {
    fn drop(&mut self) {
        if let Some(violation) = self.discord.state().violations.first() {
            println!(
                "    Discord would have refused a call of {}: {violation}",
                self.bot.name()
            );
        }
    }
}

/// The time that a process's threads have run, user and system.
pub fn cpu(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    Duration::from_nanos(
        stats
            .map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap())
            .sum(),
    )
}

/// How long the machine's cores have been idle, together.
pub fn idle() -> Duration {
    let uptime = fs::read_to_string("/proc/uptime").unwrap();
    Duration::from_secs_f64(uptime.split_whitespace().nth(1).unwrap().parse().unwrap())
}
