//! One gateway session, run by serenity: from its Identify until it cannot be resumed.
//!
//! Serenity's `Client` would identify again without limit, and fall back to Discord's real address.
//! So its `ShardRunner` is driven directly, and `discord::gateway` decides what follows.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{
    Context, Event, GatewayError, GatewayIntents, Http, HttpBuilder, OnlineStatus, RawEventHandler,
    Shard, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use tracing::info;

use super::events;
use crate::discord::{Fatal, Incoming};

/// How long to wait for a connection, for READY, and for a resume to get through.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Session {
    runner: ShardRunner,
    url: Arc<Mutex<String>>,
    handler: Arc<Handler>,
}

struct Handler {
    receiver: Arc<dyn Fn(Incoming) + Send + Sync>,
    shards_connected: Gauge,
    ready: AtomicBool,
    connected: AtomicBool,
}

impl Handler {
    fn set_connected(&self, connected: bool) {
        let before = self.connected.swap(connected, Relaxed);
        self.shards_connected.inc_by(i64::from(connected) - i64::from(before));
    }
}

#[async_trait::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        if let Event::Ready(_) = event {
            self.ready.store(true, Relaxed);
            self.set_connected(true);
            info!("shard {} is connected", context.shard_id);
        } else if let Some(incoming) = events::read(event) {
            (self.receiver)(incoming);
        }
    }
}

impl Session {
    pub async fn open(
        url: String,
        token: &SecretString,
        info: ShardInfo,
        receiver: Arc<dyn Fn(Incoming) + Send + Sync>,
        shards_connected: Gauge,
    ) -> Result<Self, String> {
        let url = Arc::new(Mutex::new(url));
        let shard = Shard::new(
            Arc::clone(&url),
            token.expose_secret(),
            info,
            GatewayIntents::empty(),
            None,
        );
        let shard = timeout(CONNECT_TIMEOUT, shard)
            .await
            .map_err(|_| "no answer")?
            .map_err(|e| e.to_string())?;

        // Serenity insists on a REST client. This one has no token and is never called.
        let http = Arc::new(HttpBuilder::new("").ratelimiter_disabled(true).build());
        let manager = inert_manager(Arc::clone(&http)).map_err(|error| error.to_string())?;
        // A runner that gives up would otherwise wait 5 s to be told that it has shut down.
        manager.shutdown_finished(info.id);
        let handler = Arc::new(Handler {
            receiver,
            shards_connected,
            ready: false.into(),
            connected: false.into(),
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![handler.clone()],
            manager,
            shard,
            http,
        });
        Ok(Self { runner, url, handler })
    }

    /// Runs until the session is lost or `stop` is cancelled. Says whether it ever reached READY.
    pub async fn run(self, stop: &CancellationToken) -> Result<bool, Fatal> {
        let Self { runner, url, handler } = self;
        let messenger = ShardMessenger::new(&runner);
        let (mut task, pulse) = spawn_watched(runner, messenger.clone());
        let (started, mut alive, mut last_pulse) = (Instant::now(), Instant::now(), 0);

        let ended = loop {
            match stop.run_until_cancelled(timeout(Duration::from_secs(1), &mut task)).await {
                Some(Ok(ended)) => break ended.ok().and_then(Result::err),
                Some(Err(_tick)) => {}
                None => {
                    // Reads on until Discord confirms the close, so that nothing it sent is lost.
                    // With no address, the resume that serenity then tries fails at once.
                    url.lock().await.clear();
                    messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
                    let _ = timeout(Duration::from_millis(1200), &mut task).await;
                    break None;
                }
            }
            // A healthy runner wakes twice a second. One that does not hangs in a reconnect.
            if std::mem::replace(&mut last_pulse, pulse.load(Relaxed)) != last_pulse {
                alive = Instant::now();
            }
            let ready = handler.ready.load(Relaxed);
            handler.set_connected(ready && alive.elapsed() < Duration::from_secs(2));
            if (if ready { alive } else { started }).elapsed() > CONNECT_TIMEOUT {
                break None;
            }
        };
        // The runner's last events are still queued as tasks.
        tokio::task::yield_now().await;
        handler.set_connected(false);
        match ended {
            Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                Err(Fatal::TokenAtGateway)
            }
            Some(serenity::Error::Gateway(GatewayError::InvalidGatewayIntents)) => {
                Err(Fatal::InvalidIntents)
            }
            Some(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
                Err(Fatal::DisallowedIntents)
            }
            _ => Ok(handler.ready.load(Relaxed)),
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
