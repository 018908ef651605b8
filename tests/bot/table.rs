//! One test's world: a stand-in, a database and the bot between them.
//!
//! When it is dropped, the test fails on an unanswered interaction, on anything Discord would have
//! refused, on a ping for anyone but a winner or a challenged player, and on a secret in the log.

use std::sync::Once;
use std::time::Duration;

use tempfile::TempDir;
use tokio::process::Command;

pub use crate::harness::play::{Says, answer_all, asked, guess, play_perfectly, truth};
use crate::harness::{Control, Database, Process, postgres_url, until};
use crate::stand_in::{
    Discord, INTERACTION_TOKEN, Message, Reply, TOKEN, TestClock, User, may, role,
};

pub const HILO: &str = env!("CARGO_BIN_EXE_hilo");

/// When every test starts: Wednesday 6 January 2027, at 12:00 UTC, in milliseconds since 1970.
///
/// The time is far from midnight and from the end of a week. It must be later than the games in
/// `tests/fixtures`.
const START: u64 = 1_799_236_800_000;

/// The UTC day on which every test starts, counted from 1970.
pub const FIRST_DAY: u64 = START / 86_400_000;

/// The largest integer that Discord sends.
pub const WIDEST: i64 = (1 << 53) - 1;

pub const GATEWAY: (&str, &str) = ("HILO_ENDPOINT", "");

/// Whether this run sends interactions over HTTP, unless a test decides that itself.
pub fn by_endpoint() -> bool {
    std::env::var_os("HILO_TEST_ENDPOINT").is_some()
}

/// Returns the URL of the PostgreSQL server under test. Fails the test if there is no server.
pub fn required_postgres_url() -> String {
    postgres_url().expect("this test needs PostgreSQL: run it under .ci/with-postgres")
}

pub struct Table {
    /// In the order they were started.
    pub bots: Vec<Process>,
    pub discord: Discord,
    pub db: Database,
    pub folder: TempDir,
    pub env: Vec<(&'static str, String)>,
    control: Control,
}

impl Table {
    /// With the bot running.
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(env: &[(&'static str, &str)]) -> Self {
        let mut table = Self::empty().await;
        table
            .env
            .extend(env.iter().map(|&(name, value)| (name, value.into())));
        table.start().await;
        table
    }

    /// With a bot that takes interactions by the gateway, whatever `HILO_TEST_ENDPOINT` says. It is
    /// for the tests of the gateway itself, and of the callback route.
    pub async fn on_gateway() -> Self {
        Self::with(&[GATEWAY]).await
    }

    /// The same, with no bot yet.
    pub async fn for_gateway() -> Self {
        let mut table = Self::empty().await;
        table.env.push((GATEWAY.0, GATEWAY.1.into()));
        table
    }

    /// With no bot yet, for a test that is `#[ignore]`d because it needs PostgreSQL.
    pub async fn for_postgres() -> Self {
        required_postgres_url();
        Self::empty().await
    }

    /// With no bot yet.
    pub async fn empty() -> Self {
        static NOTED: Once = Once::new();
        NOTED.call_once(crate::say_what_is_skipped);
        let folder = TempDir::new().unwrap();
        let db = match postgres_url() {
            Some(url) => Database::postgres(&url).await,
            None => Database::sqlite(folder.path()),
        };
        let control = Control::listen();
        let env = vec![
            ("HILO_DATABASE_URL", db.url.clone()),
            ("HILO_LOG_LEVEL", "debug".into()),
            ("HILO_LISTEN", "127.0.0.1:0".into()),
            ("HILO_RATE_LIMIT", "0".into()),
            ("TEST_CONTROL_ADDRESS", control.address().to_string()),
        ];
        Self {
            bots: Vec::new(),
            discord: Discord::with_clock(TestClock::running_from(START)).await,
            db,
            folder,
            env,
            control,
        }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Process::command(program, self.folder.path(), &self.discord);
        command.envs(self.env.iter().cloned());
        command
    }

    /// Starts one more process, without waiting for it.
    pub fn spawn(&mut self, mut command: Command) -> &mut Process {
        self.discord.state().allow_identify();
        self.bots.push(Process::spawn(&mut command));
        self.bot()
    }

    pub fn launch(&mut self) -> &mut Process {
        self.spawn(self.command(HILO))
    }

    /// Starts one more process, and waits until it takes interactions.
    pub async fn start(&mut self) {
        self.start_with(self.command(HILO)).await;
    }

    pub async fn start_with(&mut self, mut command: Command) {
        let set = self.env.iter().rfind(|(name, _)| *name == "HILO_ENDPOINT");
        if !set.map_or(by_endpoint(), |(_, address)| !address.is_empty()) {
            return drop(self.spawn(command).logs("is connected").await);
        }
        self.discord.state().endpoint_url = Some("https://example.com/interactions".into());
        if set.is_none() {
            command.env("HILO_ENDPOINT", "127.0.0.1:0");
        }
        let url = self.spawn(command).logs("taking interactions at ").await;
        self.discord
            .state()
            .endpoints
            .push(url.split('"').next().unwrap().into());
        if self.has_chat() && self.bots.len() == 1 {
            self.bot().logs("is connected").await;
        }
    }

    fn has_chat(&self) -> bool {
        self.env.iter().any(|(name, _)| *name == "HILO_CHAT")
    }

    /// The newest process.
    pub fn bot(&mut self) -> &mut Process {
        self.bots.last_mut().unwrap()
    }

    pub async fn stop(&mut self) {
        self.bot().signal("TERM");
        assert!(self.bot().exit(Duration::from_secs(5)).await.success());
    }

    /// `kill -9`, and a new process.
    pub async fn restart(&mut self) {
        self.rewrite("").await;
    }

    /// The clock that the stand-in and all of the bot's processes share.
    pub fn clock(&self) -> &TestClock {
        &self.discord.clock
    }

    /// Waits for the running jobs to end, and then moves the clock forward by a duration such as
    /// `10m` or `1d 2h`. This also works while no bot is running.
    pub async fn advance_clock(&self, duration: &str) {
        self.control.advance_clock(self.clock(), duration).await;
    }

    /// Runs every job that is due, and returns when no job is running and no job is due.
    pub async fn run_due_jobs(&self) {
        self.control.run_due_jobs().await;
    }

    /// Deletes what has expired, which the bot otherwise does every few seconds.
    pub async fn run_housekeeping(&self) {
        self.control.run_housekeeping().await;
    }

    /// Changes the database while the bot is down.
    pub async fn rewrite(&mut self, sql: &str) {
        self.bot().kill().await;
        self.db.execute(sql).await;
        self.start().await;
    }

    /// Sets the secret of every game, and the guess at which it lies.
    pub async fn rig(&mut self, number: i64, lie_at: Option<u32>) {
        let secret = serde_json::json!({ "number": number, "lie_at": lie_at });
        self.rewrite(&format!(
            "UPDATE games SET secret = '{secret}' WHERE secret IS NOT NULL"
        ))
        .await;
    }

    pub fn user(&self, n: u64) -> User {
        self.discord.user(n)
    }

    pub fn users<const N: usize>(&self) -> [User; N] {
        std::array::from_fn(|n| self.user(n as u64 + 1))
    }

    /// Has Manage Server and Manage Roles.
    pub fn host(&self) -> User {
        self.user(9000).with(|host| {
            host.roles = vec![role::STAFF];
            host.permissions |= may::MANAGE_SERVER | may::MANAGE_ROLES;
        })
    }

    /// A message as it is now.
    pub fn now(&self, message: &Message) -> Message {
        self.discord.state().messages[&message.id].clone()
    }

    /// Waits for a public message in the main channel that shows `words`.
    #[track_caller]
    pub fn posted(&self, words: &str) -> impl Future<Output = Message> {
        until(async move || self.all_posted(words).pop())
    }

    pub fn all_posted(&self, words: &str) -> Vec<Message> {
        let mut messages = self.discord.state().public_in(self.user(0).channel);
        messages.retain(|message| message.text().contains(words));
        messages
    }

    /// Waits for the private note that follows a redrawn board.
    pub async fn aside(&self, reply: &Reply) -> Message {
        let aside = until(async || self.discord.state().follow_ups(reply).pop()).await;
        assert!(aside.private_to.is_some());
        aside
    }

    /// Waits for the bot's reaction to a typed message.
    #[track_caller]
    pub fn reaction(&self, message: u64) -> impl Future<Output = String> {
        until(async move || self.discord.state().reactions[&message].first().cloned())
    }

    /// How many first responses the bot has sent, by either way.
    pub fn answers(&self) -> usize {
        self.calls("/callback") + self.discord.state().answered_inline
    }

    pub fn calls(&self, words: &str) -> usize {
        self.discord
            .state()
            .calls
            .iter()
            .filter(|call| call.contains(words))
            .count()
    }

    /// The status and body of one of the newest process's own routes.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let origin = self.bots.last().unwrap().logs("/metrics are at ").await;
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response = client.get(origin + path).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// A metric's value, once it has stopped changing.
    pub async fn settled(&self, metric: &str) -> u64 {
        let read = async || {
            tokio::time::sleep(Duration::from_millis(50)).await;
            let page = self.get("/metrics").await.1;
            page.lines()
                .find_map(|line| line.strip_prefix(metric)?.trim().parse::<u64>().ok())
        };
        until(async || read().await.zip(read().await).filter(|(a, b)| a == b))
            .await
            .0
    }

    pub async fn until_metric(&self, line: &str) {
        until(async || {
            self.get("/metrics")
                .await
                .1
                .lines()
                .any(|shown| shown == line)
                .then_some(())
        })
        .await;
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let alone = self.bots.len() == 1;
        let log: String = self.bots.drain(..).map(|bot| bot.log()).collect();
        let state = self.discord.state();
        if std::thread::panicking() {
            let notable: Vec<_> = log
                .lines()
                .filter(|line| !line.contains("DEBUG"))
                .take(40)
                .collect();
            eprintln!(
                "the bot's log:\n{}\nviolations: {:#?}",
                notable.join("\n"),
                state.violations
            );
            return;
        }
        assert_eq!(state.violations, [""; 0]);
        // One process cannot know what another, or the one before it, was told of a bucket.
        let early = state
            .rate_limits
            .too_early
            .iter()
            .filter(|call| alone || call.contains("global"));
        assert_eq!(
            early.collect::<Vec<_>>(),
            [""; 0],
            "calls that were sure to get a 429"
        );
        assert_eq!(state.unanswered(), [0; 0], "unanswered interactions");
        for message in state
            .messages
            .values()
            .filter(|message| !message.pings.is_empty())
        {
            let is_result =
                message.title() == "🏆 Contest over" || message.title().starts_with("🎉");
            let is_challenge = message.first_content.contains("challenges you to a duel");
            assert!(
                message.pings.len() == 1 && (is_result || is_challenge),
                "a stray ping"
            );
        }
        assert!(
            self.has_chat() || state.intents.iter().all(|&it| it == 0),
            "it asked for intents"
        );
        let url = reqwest::Url::parse(&self.db.url).unwrap();
        for secret in [TOKEN, INTERACTION_TOKEN].into_iter().chain(url.password()) {
            assert!(!log.contains(secret), "{secret} is in the log:\n{log}");
        }
        assert!(!log.contains("a bug in Hilo"), "{log}");
    }
}
