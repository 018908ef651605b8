//! The HTTP server for `/healthz` and `/metrics`.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::metrics::Metrics;
use crate::sessions::Sessions;
use crate::store::Store;

/// When this many connections are open, a new connection closes the oldest connection. So idle
/// connections cannot use all the file descriptors, which the games need too. They also cannot
/// block a real health check.
const MAX_CONNECTIONS: usize = 64;

/// The pause after a connection could not be accepted, for example for lack of file descriptors.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// How long the health check waits for the database.
const DATABASE_PROBE_TIMEOUT: Duration = Duration::from_secs(2);

const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const OPEN_METRICS_TEXT: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The parts of the bot that `/healthz` and `/metrics` report on.
#[derive(Clone)]
pub struct Services {
    pub metrics: Arc<Metrics>,
    pub sessions: Arc<Sessions>,
    pub store: Arc<Store>,
}

/// What the health check found out about the database.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DatabaseHealth {
    Reachable,
    NotWritable,
    Unreachable,
}

impl DatabaseHealth {
    fn description(self) -> &'static str {
        match self {
            Self::Reachable => "reachable",
            Self::NotWritable => "not writable",
            Self::Unreachable => "unreachable",
        }
    }
}

/// Accepts connections until the process ends, and serves each connection in its own task.
pub async fn serve(listener: TcpListener, services: Services) {
    // The oldest connection is at the front. Dropping a handle closes its connection.
    let mut connections: VecDeque<AbortOnDropHandle<()>> = VecDeque::new();

    loop {
        let Ok((socket, _peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };

        connections.retain(|connection| !connection.is_finished());
        if connections.len() == MAX_CONNECTIONS {
            connections.pop_front();
        }

        let task = tokio::spawn(serve_connection(socket, services.clone()));
        connections.push_back(AbortOnDropHandle::new(task));

        // This lets an aborted task release its socket before the next connection is accepted.
        tokio::task::yield_now().await;
    }
}

/// Answers the requests on one connection, until the connection closes.
async fn serve_connection(socket: TcpStream, services: Services) {
    let services = &services;
    let service = service_fn(move |request: Request<Incoming>| {
        let (head, _body) = request.into_parts();
        async move {
            let response = services.respond(&head.method, head.uri.path()).await;
            Ok::<_, Infallible>(response)
        }
    });

    // With a timer, hyper closes a connection that sends nothing for 30 seconds.
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .serve_connection(TokioIo::new(socket), service);

    // An error only means that this client disconnected, timed out or sent invalid HTTP.
    let _ = connection.await;
}

impl Services {
    /// Chooses the response to a request by the request's method and path.
    async fn respond(&self, method: &Method, path: &str) -> Response<String> {
        let is_get_or_head = matches!(*method, Method::GET | Method::HEAD);

        match path {
            "/healthz" | "/metrics" if !is_get_or_head => {
                build_response(StatusCode::METHOD_NOT_ALLOWED, PLAIN_TEXT, String::new())
            }
            "/healthz" => self.health_response().await,
            "/metrics" => self.metrics_response(),
            _ => build_response(StatusCode::NOT_FOUND, PLAIN_TEXT, String::new()),
        }
    }

    /// Answers `/metrics`. The number of games in memory is counted at this moment.
    fn metrics_response(&self) -> Response<String> {
        let games = i64::try_from(self.sessions.games_in_memory()).unwrap_or(i64::MAX);
        self.metrics.games_in_memory.set(games);

        build_response(StatusCode::OK, OPEN_METRICS_TEXT, self.metrics.encode())
    }

    /// Answers `/healthz`. The status is 200 if the bot can receive interactions and can read and
    /// write its database, and otherwise 503.
    async fn health_response(&self) -> Response<String> {
        let database = self.probe_database().await;
        let shards = self.metrics.shards.get();
        let connected = self.metrics.shards_connected.get();

        // A shard is one connection to Discord's gateway. A process that receives interactions at
        // an HTTP endpoint is healthy without shards. It needs shards only for guesses that are
        // typed in the chat, and another process may run those shards.
        let is_endpoint_open = self.metrics.endpoint_open.get() == 1;
        let are_all_shards_connected = shards > 0 && connected == shards;
        let receives_interactions = is_endpoint_open || are_all_shards_connected;

        let status = if receives_interactions && database == DatabaseHealth::Reachable {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        let report = format!(
            "shards: {connected} of {shards} connected\ndatabase: {}\n",
            database.description()
        );
        build_response(status, PLAIN_TEXT, report)
    }

    /// Tests the database with a read and a write at the same time. A read or a write that takes
    /// too long counts as failed.
    async fn probe_database(&self) -> DatabaseHealth {
        let (read_result, write_result) = tokio::join!(
            timeout(DATABASE_PROBE_TIMEOUT, self.store.try_reading()),
            timeout(DATABASE_PROBE_TIMEOUT, self.store.try_writing()),
        );
        let can_read = matches!(read_result, Ok(Ok(())));
        let can_write = matches!(write_result, Ok(Ok(())));

        if can_read && can_write {
            DatabaseHealth::Reachable
        } else if can_read {
            DatabaseHealth::NotWritable
        } else {
            DatabaseHealth::Unreachable
        }
    }
}

/// Builds an HTTP response with a text body.
fn build_response(
    status: StatusCode,
    content_type: &'static str,
    body: String,
) -> Response<String> {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, content_type)
        .body(body)
        .expect("the content type is a valid header value")
}
