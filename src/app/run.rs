//! `hilo run`: puts the parts together, and takes them apart on a signal.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::Stop;
use crate::discord;
use crate::game::Time;
use crate::ops::logging;
use crate::ops::metrics::Metrics;
use crate::ops::server::{Watched, serve};
use crate::sessions::Sessions;
use crate::settings::Settings;
use crate::store::Store;

pub async fn run(settings: Settings) -> Result<(), Stop> {
    logging::start(settings.log_level, settings.json_logs);
    let stop =
        on_signal().map_err(|error| Stop::Failed(format!("cannot catch signals: {error}")))?;
    let metrics = Arc::new(Metrics::new());

    let opening = Store::open(&settings.database, metrics.store_seconds.clone());
    let Some(store) = stop.run_until_cancelled(opening).await else { return Ok(()) };
    let store = Arc::new(store.map_err(|error| Stop::database(&settings.database, &error))?);
    info!("Hilo {} keeps its games in the {}", env!("CARGO_PKG_VERSION"), settings.database);

    info!("the token is from {}", settings.token_place);

    let sessions = Arc::new(Sessions::new(Arc::clone(&store), settings.idle_timeout));
    let watched = Watched { metrics, sessions, store };
    tokio::spawn(sweep(watched.clone(), settings.idle_timeout));
    if let Some(address) = settings.listen {
        let cannot = |error| Stop::Failed(format!("cannot listen on {address}: {error}"));
        let listener = TcpListener::bind(address).await.map_err(cannot)?;
        info!("/healthz and /metrics are at http://{}", listener.local_addr().map_err(cannot)?);
        tokio::spawn(serve(listener, watched.clone()));
    }

    let Watched { metrics, sessions, store } = watched;
    let rest = discord::Rest::new(&settings.discord_api_url, &settings.token, Arc::clone(&metrics));
    let served =
        discord::serve(&settings, rest, sessions, Arc::clone(&store), metrics, &stop).await;
    let _ = tokio::time::timeout(Duration::from_millis(400), store.close()).await;
    served?;
    info!("stopped");
    Ok(())
}

/// Drops quiet games from memory, and expired ones from the store.
async fn sweep(Watched { sessions, store, .. }: Watched, idle: Duration) {
    // A move that was made just in time may still be on its way to the store.
    let grace = (idle / 2).min(Duration::from_mins(1));
    loop {
        tokio::time::sleep(idle.min(Duration::from_secs(5))).await;
        sessions.tidy(Time::now());
        if let Err(error) = store.sweep(Time::now() - grace, idle).await {
            warn!("cannot delete expired games for now: {error}");
        }
    }
}

/// A token that Ctrl-C or SIGTERM cancels.
fn on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);

    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        info!("stopping: answering what was received");
        drop(guard);
    });
    Ok(stop)
}
