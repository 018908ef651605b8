//! Tests that need to give the bot something that no setting does: a stopped clock, a seeded
//! generator, a made-up language or a command that panics.
//!
//! They are compiled into the binary's own unit tests, and run the bot in the test's process,
//! against the same stand-in as `tests/bot`.

#[allow(dead_code, unused_imports, reason = "`tests/bot` uses the rest")]
#[path = "../harness/mod.rs"]
mod harness;
#[allow(dead_code, unused_imports, reason = "`tests/bot` uses the rest")]
#[path = "../stand_in/mod.rs"]
mod stand_in;

mod calendar;
mod catalogue;
mod daily_post;
mod gallery;
mod leases;
mod lists;
mod panics;
mod stored_forms;
mod tls;
mod waiting;

use std::sync::Arc;

use harness::{Database, postgres_url, until};
use rand::SeedableRng;
use rand::rngs::StdRng;
use stand_in::{Discord, Message, TOKEN, User, may, role};
use tempfile::TempDir;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::app::run::{Parts, serve};
use crate::bot::{Command, Router};
use crate::clock::{Clock, DAY, Time};
use crate::i18n::{Language, Languages, Locale};
use crate::settings::Settings;
use crate::store::Location;
use crate::{commands, games};

/// Sunday 27 December 2026, at 23:00 UTC.
const START: u64 = 1_798_412_400_000;

struct World {
    _running: DropGuard,
    discord: Discord,
    db: Database,
    _folder: TempDir,
}

impl World {
    async fn new() -> Self {
        Self::with(Language::load, commands::ALL).await
    }

    async fn with(load: fn(Locale) -> Language, commands: &[&'static dyn Command]) -> Self {
        let (folder, discord) = (TempDir::new().unwrap(), Discord::start().await);
        discord.state().stopped_clock = Some(START);
        let db = match postgres_url() {
            Some(url) => Database::postgres(&url).await,
            None => Database::sqlite(folder.path()),
        };
        let settings = Settings {
            token: TOKEN.into(),
            token_place: String::new(),
            test_server: None,
            database: Location::parse(&db.url, folder.path()).unwrap(),
            idle_timeout: DAY,
            rate_limit: 0,
            chat: true,
            shards: None,
            endpoint: None,
            listen: None,
            log_level: tracing::Level::INFO,
            json_logs: false,
            discord_api_url: discord.url.clone(),
            warnings: Vec::new(),
        };
        let told = discord.clone();
        let parts = Parts {
            router: Router::new(games::ALL, commands),
            languages: Languages::new(load),
            clock: Clock(Arc::new(move || {
                Time(told.state().stopped_clock.unwrap().cast_signed())
            })),
            rng: StdRng::seed_from_u64(1),
        };
        let stop = CancellationToken::new();
        let running = stop.clone().drop_guard();
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            runtime
                .unwrap()
                .block_on(serve(&settings, parts, &stop))
                .unwrap();
        });
        until(async || discord.state().connected().pop()).await;
        Self {
            _running: running,
            discord,
            db,
            _folder: folder,
        }
    }

    /// Moves the clock on, by something like `1h` or `59m 59s`.
    fn wait(&self, time: &str) {
        let millis = humantime::parse_duration(time).unwrap().as_millis() as u64;
        *self.discord.state().stopped_clock.as_mut().unwrap() += millis;
    }

    fn user(&self, n: u64) -> User {
        self.discord.user(n)
    }

    fn host(&self) -> User {
        self.user(9000).with(|host| {
            host.roles = vec![role::STAFF];
            host.permissions |= may::MANAGE_SERVER | may::MANAGE_ROLES;
        })
    }

    /// Waits for the newest public message of which `wanted` holds.
    async fn posted(&self, wanted: impl Fn(&Message) -> bool) -> Message {
        let channel = self.user(0).channel;
        until(async || {
            self.discord
                .state()
                .public_in(channel)
                .into_iter()
                .rfind(&wanted)
        })
        .await
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.discord.state().violations, [""; 0]);
            assert_eq!(
                self.discord.state().unanswered(),
                [0; 0],
                "unanswered interactions"
            );
        }
    }
}
