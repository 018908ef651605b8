//! `/healthz` and `/metrics`.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Response, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::metrics::Metrics;
use crate::sessions::Sessions;
use crate::store::Store;

/// One more connection closes the oldest, so that idle ones can use up neither the files that the
/// games need nor the room for a real health check.
const MOST_CONNECTIONS: usize = 64;

const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

/// What the two routes report on.
#[derive(Clone)]
pub struct Monitored {
    pub metrics: Arc<Metrics>,
    pub sessions: Arc<Sessions>,
    pub store: Arc<Store>,
}

pub async fn serve(listener: TcpListener, monitored: Monitored) {
    let mut open = VecDeque::<AbortOnDropHandle<_>>::new();
    loop {
        let Ok((socket, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        open.retain(|connection| !connection.is_finished());
        if open.len() == MOST_CONNECTIONS {
            open.pop_front();
        }
        let monitored = monitored.clone();
        let service = service_fn(move |request| {
            let (head, monitored) = (request.into_parts().0, monitored.clone());
            async move { Ok::<_, Infallible>(monitored.answer(&head.method, head.uri.path()).await) }
        });
        // With a timer, hyper closes a connection that sends nothing for 30 s.
        let mut http = http1::Builder::new();
        let connection = http
            .timer(TokioTimer::new())
            .serve_connection(TokioIo::new(socket), service);
        open.push_back(AbortOnDropHandle::new(tokio::spawn(connection)));
        // Lets the closed one go before the next is accepted.
        tokio::task::yield_now().await;
    }
}

impl Monitored {
    async fn answer(&self, method: &Method, path: &str) -> Response<String> {
        let text = "text/plain; charset=utf-8";
        let (status, kind, body) = match path {
            "/healthz" | "/metrics" if !matches!(*method, Method::GET | Method::HEAD) => {
                (StatusCode::METHOD_NOT_ALLOWED, text, String::new())
            }
            "/healthz" => match self.health().await {
                (true, report) => (StatusCode::OK, text, report),
                (false, report) => (StatusCode::SERVICE_UNAVAILABLE, text, report),
            },
            "/metrics" => {
                let games = self
                    .sessions
                    .games_in_memory()
                    .try_into()
                    .unwrap_or(i64::MAX);
                self.metrics.games_in_memory.set(games);
                let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
                (StatusCode::OK, kind, self.metrics.encode())
            }
            _ => (StatusCode::NOT_FOUND, text, String::new()),
        };
        let response = Response::builder()
            .status(status)
            .header(header::CONTENT_TYPE, kind);
        response.body(body).expect("the header is fixed")
    }

    async fn health(&self) -> (bool, String) {
        let probes = tokio::join!(
            timeout(PROBE_TIMEOUT, self.store.try_reading()),
            timeout(PROBE_TIMEOUT, self.store.try_writing()),
        );
        let (works, database) = match probes {
            (Ok(Ok(())), Ok(Ok(()))) => (true, "reachable"),
            (Ok(Ok(())), _) => (false, "not writable"),
            _ => (false, "unreachable"),
        };
        let (connected, shards) = (
            self.metrics.shards_connected.get(),
            self.metrics.shards.get(),
        );
        let report = format!("shards: {connected} of {shards} connected\ndatabase: {database}\n");
        // With an endpoint, the shards only carry chat, and another process may hold them.
        let is_reachable =
            self.metrics.endpoint_open.get() == 1 || (shards > 0 && connected == shards);
        (works && is_reachable, report)
    }
}
