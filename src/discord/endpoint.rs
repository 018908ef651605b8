//! An HTTP server that receives interactions (commands, clicks and submitted forms) from Discord.
//! This server is an alternative to the gateway, Discord's WebSocket connection.
//!
//! The server speaks plain HTTP, and runs behind the operator's TLS proxy. Anyone on the internet
//! can send requests to the server. So until a request's signature is verified, the request gets
//! limited time and limited memory, and its body is not parsed.
//!
//! <https://discord.com/developers/docs/interactions/overview#configuring-an-interactions-endpoint-url>

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming as RequestBody};
use hyper::header::{CONNECTION, CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use ring::signature::{ED25519, UnparsedPublicKey};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::rest::JSON_CONTENT_TYPE;
use super::rest::http::header_text;
use super::{Handlers, Incoming, payload};
use crate::clock::Clock;

/// The only path that the server answers.
pub const PATH: &str = "/interactions";

/// The header with Discord's signature of a request, in hexadecimal.
///
/// <https://discord.com/developers/docs/interactions/overview#setting-up-an-endpoint-validating-security-request-headers>
const SIGNATURE_HEADER: &str = "x-signature-ed25519";

/// The header with the time of the signature, in seconds since 1970.
const TIMESTAMP_HEADER: &str = "x-signature-timestamp";

/// The response that Discord expects when it sends a ping to check that the endpoint works.
///
/// <https://discord.com/developers/docs/interactions/overview#acknowledging-ping-requests>
const PONG: &[u8] = br#"{"type":1}"#;

/// The most connections that are served at the same time. Further connections wait in the operating
/// system's queue.
const MAX_CONNECTIONS: u32 = 4096;

/// The largest request body that is accepted. A click includes the whole clicked message, and is
/// still much smaller than this limit.
const MAX_BODY_BYTES: usize = 128 * 1024;

/// The largest size of a request's first line and headers together.
const MAX_HEADER_BYTES: usize = 16 * 1024;

/// The limit on the total memory for all request bodies that are being read at the same time.
const MAX_TOTAL_BODY_BYTES: usize = 32 * 1024 * 1024;

/// How long a client may take to send the headers. An idle connection is closed after this time.
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);

/// How long a client may take to send the body.
const BODY_TIMEOUT: Duration = Duration::from_secs(2);

/// How long to wait after accepting a connection fails, for example because too many files are
/// open. Without a wait, the server would try again in a busy loop.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);

/// How far the time of a signature may differ from this machine's clock. The limit stops anyone
/// from sending a recorded request again much later.
const MAX_SIGNATURE_AGE_SECONDS: u64 = 300;

type HttpResponse = Response<Full<Bytes>>;

/// The HTTP server for interactions.
pub struct Endpoint {
    public_key: UnparsedPublicKey<Vec<u8>>,
    handlers: Handlers,
    clock: Clock,
    /// Has one permit for each byte of [`MAX_TOTAL_BODY_BYTES`].
    body_memory: Semaphore,
}

/// Discord's signature of a request. Discord signs the timestamp followed by the body.
struct Signature<'a> {
    bytes: Vec<u8>,
    timestamp: &'a str,
}

impl Endpoint {
    /// Creates a server that accepts the requests whose signature matches the application's
    /// `public_key`, and passes their interactions to `handlers`.
    pub fn new(public_key: Vec<u8>, handlers: Handlers, clock: Clock) -> Arc<Self> {
        Arc::new(Self {
            public_key: UnparsedPublicKey::new(&ED25519, public_key),
            handlers,
            clock,
            body_memory: Semaphore::new(MAX_TOTAL_BODY_BYTES),
        })
    }

    /// Serves connections until `stop` is cancelled. Then stops listening, and waits until the
    /// requests in progress are answered.
    pub async fn run(self: Arc<Self>, listener: TcpListener, stop: CancellationToken) {
        let connection_permits = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));

        let accept_forever = self.accept_connections(&listener, &connection_permits, &stop);
        stop.run_until_cancelled(accept_forever).await;
        drop(listener);

        // Each open connection holds one permit, so this waits until all connections have ended.
        let _all_permits = connection_permits.acquire_many(MAX_CONNECTIONS).await;
    }

    /// Accepts connections, and serves each connection in a task of its own. Each connection holds
    /// one of the `permits`, which limits how many connections are open.
    ///
    /// This function never returns. `stop` ends only the connections.
    async fn accept_connections(
        self: &Arc<Self>,
        listener: &TcpListener,
        permits: &Arc<Semaphore>,
        stop: &CancellationToken,
    ) {
        loop {
            let permit = Arc::clone(permits).acquire_owned().await;
            let Ok((socket, _address)) = listener.accept().await else {
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };

            let endpoint = Arc::clone(self);
            let stop = stop.child_token();
            tokio::spawn(async move {
                endpoint.serve_connection(socket, stop).await;
                drop(permit);
            });
        }
    }

    /// Answers the requests on one connection until the connection closes. When `stop` is
    /// cancelled, finishes the current request and closes the connection.
    async fn serve_connection(&self, socket: TcpStream, stop: CancellationToken) {
        // Send each response immediately, instead of waiting for more data to fill a packet.
        let _ = socket.set_nodelay(true);

        let service = service_fn(|request| async {
            let result = self.handle_request(request).await;
            Ok::<_, Infallible>(result.unwrap_or_else(error_response))
        });

        let mut server = http1::Builder::new();
        server
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES);
        let mut connection = pin!(server.serve_connection(TokioIo::new(socket), service));

        let was_stopped = stop
            .run_until_cancelled(connection.as_mut())
            .await
            .is_none();
        if was_stopped {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }

    /// Answers one request. If the request is refused, the error is the HTTP status to send.
    async fn handle_request(
        &self,
        request: Request<RequestBody>,
    ) -> Result<HttpResponse, StatusCode> {
        if request.uri().path() != PATH {
            return Err(StatusCode::NOT_FOUND);
        }
        if request.method() != Method::POST {
            return Err(StatusCode::METHOD_NOT_ALLOWED);
        }

        let body = match timeout(BODY_TIMEOUT, self.read_verified_body(request)).await {
            Ok(result) => result?,
            Err(_elapsed) => return Err(StatusCode::REQUEST_TIMEOUT),
        };

        if let Some(incoming) = payload::parse_interaction(&body) {
            // Free the body's memory before waiting for the bot's response.
            drop(body);
            Ok(self.wait_for_response(incoming).await)
        } else if payload::is_ping(&body) {
            Ok(json_response(PONG.to_vec()))
        } else {
            Err(StatusCode::BAD_REQUEST)
        }
    }

    /// Passes an interaction to its handler, and waits for the HTTP response.
    ///
    /// The handler can send its first response as JSON through `json_sender`. Or the handler
    /// responds through the REST API and drops `json_sender`. In the second case, Discord expects
    /// an empty "202 Accepted".
    async fn wait_for_response(&self, mut incoming: Incoming) -> HttpResponse {
        let (json_sender, json_receiver) = oneshot::channel();
        incoming.http_response_sender = Some(json_sender);
        (self.handlers.on_interaction)(incoming);

        match json_receiver.await {
            Ok(json) => json_response(json),
            Err(_sender_dropped) => empty_response(StatusCode::ACCEPTED),
        }
    }

    /// Reads the body of `request`, and returns the body only if Discord signed it recently.
    async fn read_verified_body(&self, request: Request<RequestBody>) -> Result<Bytes, StatusCode> {
        let (head, body_stream) = request.into_parts();

        // The checks that need only the headers come first, so that a bad request costs little.
        let announced_size = body_stream.size_hint();
        if announced_size.lower() > MAX_BODY_BYTES as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let Some(signature) = self.read_recent_signature(&head.headers) else {
            return Err(StatusCode::UNAUTHORIZED);
        };

        // A body of unknown size is counted as a body of the largest allowed size.
        let size = announced_size.exact().unwrap_or(MAX_BODY_BYTES as u64);
        // Wait until this body fits into the memory that all bodies share.
        let _memory_permit = self.body_memory.acquire_many(size as u32).await;
        let body = read_limited_body(body_stream).await?;

        let signed_data = [signature.timestamp.as_bytes(), &body].concat();
        match self.public_key.verify(&signed_data, &signature.bytes) {
            Ok(()) => Ok(body),
            Err(_) => Err(StatusCode::UNAUTHORIZED),
        }
    }

    /// Reads the signature from a request's headers, without verifying the signature. Returns
    /// `None` if a header is missing or malformed, or if the timestamp is not recent.
    fn read_recent_signature<'a>(&self, headers: &'a HeaderMap) -> Option<Signature<'a>> {
        let signature_hex = header_text(headers, SIGNATURE_HEADER)?;
        let bytes = hex::decode(signature_hex).ok()?;

        let timestamp = header_text(headers, TIMESTAMP_HEADER)?;
        let signed_at_seconds: i64 = timestamp.parse().ok()?;
        let now_seconds = self.clock.now().0 / 1000;
        if now_seconds.abs_diff(signed_at_seconds) > MAX_SIGNATURE_AGE_SECONDS {
            return None;
        }

        Some(Signature { bytes, timestamp })
    }
}

/// Reads a whole request body, and fails as soon as the body exceeds [`MAX_BODY_BYTES`].
async fn read_limited_body(body_stream: RequestBody) -> Result<Bytes, StatusCode> {
    match Limited::new(body_stream, MAX_BODY_BYTES).collect().await {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(StatusCode::PAYLOAD_TOO_LARGE),
        Err(_) => Err(StatusCode::BAD_REQUEST),
    }
}

/// Builds a "200 OK" response with a JSON body.
fn json_response(json: Vec<u8>) -> HttpResponse {
    let mut response = Response::new(Full::from(json));
    response
        .headers_mut()
        .insert(CONTENT_TYPE, JSON_CONTENT_TYPE);
    response
}

/// Builds a response that has a status and no body.
fn empty_response(status: StatusCode) -> HttpResponse {
    let mut response = Response::default();
    *response.status_mut() = status;
    response
}

/// Builds a response that refuses a request and closes the connection.
fn error_response(status: StatusCode) -> HttpResponse {
    let mut response = empty_response(status);
    let close = HeaderValue::from_static("close");
    response.headers_mut().insert(CONNECTION, close);
    response
}
