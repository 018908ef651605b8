//! `/healthz` and `/metrics`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use super::metrics::Metrics;
use crate::sessions::Sessions;
use crate::store::Store;

#[derive(Clone)]
pub struct Watched {
    pub metrics: Arc<Metrics>,
    pub sessions: Arc<Sessions>,
    pub store: Arc<Store>,
}

pub async fn serve(listener: TcpListener, watched: Watched) -> std::io::Result<()> {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    axum::serve(listener, routes.with_state(watched)).await
}

async fn health(State(Watched { metrics, store, .. }): State<Watched>) -> impl IntoResponse {
    let ping = tokio::time::timeout(Duration::from_secs(2), store.ping()).await;
    let reachable = matches!(ping, Ok(Ok(())));
    let (connected, shards) = (metrics.shards_connected.get(), metrics.shards.get());
    let healthy = reachable && shards > 0 && connected == shards;
    let database = if reachable { "reachable" } else { "unreachable" };
    (
        if healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE },
        format!("shards: {connected} of {shards} connected\ndatabase: {database}\n"),
    )
}

async fn metrics(State(Watched { metrics, sessions, .. }): State<Watched>) -> impl IntoResponse {
    metrics.games_in_memory.set(sessions.games_in_memory().try_into().unwrap_or(i64::MAX));
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], metrics.encode())
}
