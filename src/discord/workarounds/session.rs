//! A gateway session, and the connections that carry it, each run by serenity.
//!
//! Serenity's `Client` would identify again without limit, and fall back to Discord's real address.
//! So its `ShardRunner` is driven directly, and `discord::gateway` decides what follows.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{
    Context, Event, GatewayError, GatewayEvent, GatewayIntents, Http, HttpBuilder, OnlineStatus,
    RawEventHandler, ReadyEvent, Shard, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use tracing::info;

use super::{events, messages};
use crate::discord::FatalError;
use crate::discord::Receiver;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

/// How long to wait for READY or RESUMED on a connection that answers heartbeats.
const READY_TIMEOUT: Duration = Duration::from_mins(3);

pub struct Session {
    pub shard: ShardInfo,
    token: SecretString,
    intents: GatewayIntents,
    receiver: Arc<dyn Receiver>,
    /// The address that serenity connects to. It ignores `resume_gateway_url`, so that is put here.
    url: Arc<Mutex<String>>,
    ready: OnceLock<ReadyEvent>,
    /// The number of the last event. Serenity keeps that to itself, so the events are counted. If
    /// one is missed, a resume replays one too many, which is dropped as a repeat.
    sequence: AtomicU64,
    /// Whether the present connection has had its READY or RESUMED.
    established: AtomicBool,
    connected: AtomicBool,
    shards_connected: Gauge,
}

pub struct Connection {
    runner: ShardRunner,
    session: Arc<Session>,
}

#[async_trait::async_trait]
impl RawEventHandler for Session {
    async fn raw_event(&self, _: Context, event: Event) {
        self.sequence.fetch_add(1, Relaxed);
        match event {
            Event::Ready(ready) => {
                self.url
                    .lock()
                    .await
                    .clone_from(&ready.ready.resume_gateway_url);
                let _ = self.ready.set(ready);
                info!("shard {} is connected", self.shard.id);
            }
            Event::Resumed(_) => info!("shard {} has resumed", self.shard.id),
            other => {
                if let Some(typed) = messages::read(&other) {
                    self.receiver.hear(typed);
                } else if let Some(incoming) = events::read(other) {
                    Arc::clone(&self.receiver).accept(incoming);
                }
                return;
            }
        }
        self.established.store(true, Relaxed);
        self.set_connected(true);
    }
}

impl Session {
    pub fn new(
        shard: ShardInfo,
        token: &SecretString,
        intents: GatewayIntents,
        receiver: Arc<dyn Receiver>,
        shards_connected: Gauge,
    ) -> Arc<Self> {
        let (token, (url, ready, sequence, established, connected)) =
            (token.clone(), Default::default());
        Arc::new(Self {
            shard,
            token,
            intents,
            receiver,
            url,
            ready,
            sequence,
            established,
            connected,
            shards_connected,
        })
    }

    /// Opens the connection that starts the session.
    pub async fn identify(self: &Arc<Self>, url: String) -> Result<Connection, String> {
        *self.url.lock().await = url;
        self.resume().await
    }

    /// Opens a connection that carries the session on, once it has had its READY.
    pub async fn resume(self: &Arc<Self>) -> Result<Connection, String> {
        let (url, token) = (Arc::clone(&self.url), self.token.expose_secret());
        let shard = Shard::new(url, token, self.shard, self.intents, None);
        let shard = timeout(CONNECT_TIMEOUT, shard)
            .await
            .map_err(|_| "no answer")?;
        let mut shard = shard.map_err(|error| error.to_string())?;
        // A runner drops its session after a missed heartbeat or two failed connections, and has no
        // way to be given one. But a shard that has been shown READY resumes at the next Hello.
        if let Some(ready) = self.ready.get() {
            let ready =
                GatewayEvent::Dispatch(self.sequence.load(Relaxed), Event::Ready(ready.clone()));
            shard
                .handle_event(&Ok(ready))
                .map_err(|error| error.to_string())?;
        }
        // Serenity insists on a REST client. This one has no token and is never called.
        let http = Arc::new(HttpBuilder::new("").ratelimiter_disabled(true).build());
        let manager = inert_manager(Arc::clone(&http)).map_err(|error| error.to_string())?;
        // A runner that gives up would otherwise wait 5 s to be told that it has shut down.
        manager.shutdown_finished(self.shard.id);
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![self.clone()],
            manager,
            shard,
            http,
        });
        Ok(Connection {
            runner,
            session: Arc::clone(self),
        })
    }

    fn set_connected(&self, connected: bool) {
        let before = self.connected.swap(connected, Relaxed);
        self.shards_connected
            .inc_by(i64::from(connected) - i64::from(before));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.set_connected(false);
    }
}

impl Connection {
    /// Runs until the connection is lost or `stop` is cancelled. Says whether it got as far as READY
    /// or RESUMED.
    pub async fn run(self, stop: &CancellationToken) -> Result<bool, FatalError> {
        let Self { runner, session } = self;
        let messenger = ShardMessenger::new(&runner);
        let (mut task, pulse) = spawn_watched(runner, messenger.clone());
        let (started, mut alive, mut last_pulse) = (Instant::now(), Instant::now(), 0);

        let ended = loop {
            match stop
                .run_until_cancelled(timeout(Duration::from_secs(1), &mut task))
                .await
            {
                Some(Ok(ended)) => break ended.ok().and_then(Result::err),
                Some(Err(_tick)) => {}
                None => {
                    // Reads on until Discord confirms the close, so that nothing it sent is lost.
                    // With no address, the resume that serenity then tries fails at once.
                    session.url.lock().await.clear();
                    messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
                    let _ = timeout(Duration::from_millis(1200), &mut task).await;
                    break None;
                }
            }
            // A healthy runner wakes twice a second. One that does not hangs in a reconnect.
            if std::mem::replace(&mut last_pulse, pulse.load(Relaxed)) != last_pulse {
                alive = Instant::now();
            }
            let established = session.established.load(Relaxed);
            session.set_connected(established && alive.elapsed() < Duration::from_secs(2));
            if alive.elapsed() > CONNECT_TIMEOUT
                || (!established && started.elapsed() > READY_TIMEOUT)
            {
                break None;
            }
        };
        // The runner's last events are still queued as tasks.
        drop(task);
        tokio::task::yield_now().await;
        session.set_connected(false);
        match ended {
            Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                Err(FatalError::TokenAtGateway)
            }
            Some(serenity::Error::Gateway(GatewayError::InvalidGatewayIntents)) => {
                Err(FatalError::InvalidIntents)
            }
            Some(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
                Err(FatalError::DisallowedIntents)
            }
            _ => Ok(session.established.swap(false, Relaxed)),
        }
    }
}

/// A runner needs a manager, and a manager spawns a task that reconnects on its own. Here that task
/// lands on a runtime that never runs.
fn inert_manager(http: Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let nowhere = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = nowhere.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    });
    drop(entered);
    nowhere.shutdown_background();
    Ok(manager)
}

/// Spawns the runner with a pulse that counts up before and after each poll: odd while it runs.
fn spawn_watched(
    mut runner: ShardRunner,
    messenger: ShardMessenger,
) -> (AbortOnDropHandle<serenity::Result<()>>, Arc<AtomicU64>) {
    let pulse = Arc::new(AtomicU64::new(0));
    let (beat, watched) = (Arc::clone(&pulse), Arc::downgrade(&pulse));
    std::thread::spawn(move || break_spins(&watched, &messenger));
    let task = tokio::spawn(async move {
        let mut run = pin!(runner.run());
        std::future::poll_fn(|context| {
            beat.fetch_add(1, Relaxed);
            let poll = run.as_mut().poll(context);
            beat.fetch_add(1, Relaxed);
            poll
        })
        .await
    });
    (AbortOnDropHandle::new(task), pulse)
}

/// After close codes 4003, 4010 and 4011, and a close with no code, the runner spins on its ended
/// socket without yielding, which would freeze the bot. Asked to send anything, it fails and
/// returns.
fn break_spins(pulse: &Weak<AtomicU64>, messenger: &ShardMessenger) {
    let mut before = 0;
    while let Some(now) = pulse.upgrade().map(|pulse| pulse.load(Relaxed)) {
        if now == before && now % 2 == 1 {
            messenger.set_status(OnlineStatus::Online);
        }
        before = now;
        std::thread::sleep(Duration::from_millis(250));
    }
}
