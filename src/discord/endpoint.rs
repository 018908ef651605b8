//! Takes interactions over HTTP, from behind the operator's TLS proxy.
//!
//! Anyone can reach it, so until a request's signature is checked, its time and its memory are
//! bounded and none of it is parsed.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{CONNECTION, CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use ring::signature::{ED25519, UnparsedPublicKey};
use serde::Deserialize;
use serenity::all::InteractionType;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Receiver, payload};
use crate::clock::Clock;

pub const PATH: &str = "/interactions";

/// Further ones wait in the system's queue.
const MOST_CONNECTIONS: u32 = 4096;

/// A click brings its whole message with it, which is a fraction of this.
const LARGEST_BODY: usize = 128 * 1024;
const LARGEST_HEAD: usize = 16 * 1024;

/// Of all the bodies that are being read.
const MOST_BYTES: usize = 32 * 1024 * 1024;

/// For a request's head. It is also how long an idle connection is kept.
const HEAD_TIMEOUT: Duration = Duration::from_secs(5);
const BODY_TIMEOUT: Duration = Duration::from_secs(2);

/// How far a signature's time may be from ours, in seconds.
const LARGEST_AGE: u64 = 300;

pub struct Endpoint {
    key: UnparsedPublicKey<Vec<u8>>,
    receiver: Arc<dyn Receiver>,
    clock: Clock,
    bytes: Semaphore,
}

impl Endpoint {
    /// `key` is the application's public key.
    pub fn new(key: Vec<u8>, receiver: Arc<dyn Receiver>, clock: Clock) -> Arc<Self> {
        let (key, bytes) = (
            UnparsedPublicKey::new(&ED25519, key),
            Semaphore::new(MOST_BYTES),
        );
        Arc::new(Self {
            key,
            receiver,
            clock,
            bytes,
        })
    }

    /// Runs until `stop` is cancelled, and then until the requests under way are answered.
    pub async fn run(self: Arc<Self>, listener: TcpListener, stop: CancellationToken) {
        let room = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
        let accept = async || {
            (
                Arc::clone(&room).acquire_owned().await,
                listener.accept().await,
            )
        };
        while let Some((place, accepted)) = stop.run_until_cancelled(accept()).await {
            let Ok((socket, _)) = accepted else {
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            let serving = Arc::clone(&self).serve(socket, stop.child_token());
            tokio::spawn(async move { (serving.await, place) });
        }
        drop(listener);
        let _ = room.acquire_many(MOST_CONNECTIONS).await;
    }

    async fn serve(self: Arc<Self>, socket: TcpStream, stop: CancellationToken) {
        let _ = socket.set_nodelay(true);
        let service = service_fn(|request| async {
            Ok::<_, Infallible>(self.answer(request).await.unwrap_or_else(refusal))
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIMEOUT)
            .max_buf_size(LARGEST_HEAD);
        let mut connection = pin!(http.serve_connection(TokioIo::new(socket), service));
        if stop
            .run_until_cancelled(connection.as_mut())
            .await
            .is_none()
        {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
    ) -> Result<Response<Full<Bytes>>, StatusCode> {
        if request.uri().path() != PATH {
            return Err(StatusCode::NOT_FOUND);
        } else if request.method() != Method::POST {
            return Err(StatusCode::METHOD_NOT_ALLOWED);
        }
        let signed = timeout(BODY_TIMEOUT, self.read_signed(request)).await;
        let body = signed.map_err(|_| StatusCode::REQUEST_TIMEOUT)??;
        let Some(mut incoming) = payload::read(&body) else {
            return is_ping(&body)
                .then(|| json(br#"{"type":1}"#.into()))
                .ok_or(StatusCode::BAD_REQUEST);
        };
        let (inline, response) = oneshot::channel();
        incoming.inline = Some(inline);
        drop(body);
        Arc::clone(&self.receiver).accept(incoming);
        Ok(response
            .await
            .map_or_else(|_| status(StatusCode::ACCEPTED), json))
    }

    /// The body, if Discord has signed it lately.
    async fn read_signed(&self, request: Request<Incoming>) -> Result<Bytes, StatusCode> {
        let (head, body) = request.into_parts();
        if body.size_hint().lower() > LARGEST_BODY as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok());
        let signature = header("x-signature-ed25519").and_then(|text| hex::decode(text).ok());
        let now = self.clock.now().0 / 1000;
        let is_recent = |time: &&str| time.parse().is_ok_and(|it| now.abs_diff(it) <= LARGEST_AGE);
        let time = header("x-signature-timestamp").filter(is_recent);
        let (signature, time) = signature.zip(time).ok_or(StatusCode::UNAUTHORIZED)?;

        let size = body.size_hint().exact().unwrap_or(LARGEST_BODY as u64);
        let _room = self.bytes.acquire_many(size as u32).await;
        let body = Limited::new(body, LARGEST_BODY)
            .collect()
            .await
            .map_err(|error| {
                let is_large = error.is::<LengthLimitError>();
                if is_large {
                    StatusCode::PAYLOAD_TOO_LARGE
                } else {
                    StatusCode::BAD_REQUEST
                }
            });
        let body = body?.to_bytes();
        let verified = self
            .key
            .verify(&[time.as_bytes(), &body].concat(), &signature);
        verified
            .map(|()| body)
            .map_err(|_| StatusCode::UNAUTHORIZED)
    }
}

/// Discord's check that the endpoint works.
fn is_ping(body: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Kind {
        r#type: InteractionType,
    }
    serde_json::from_slice::<Kind>(body).is_ok_and(|it| it.r#type == InteractionType::Ping)
}

fn json(body: Vec<u8>) -> Response<Full<Bytes>> {
    let mut response = Response::new(body.into());
    response
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

fn status(status: StatusCode) -> Response<Full<Bytes>> {
    let mut response = Response::default();
    *response.status_mut() = status;
    response
}

fn refusal(why: StatusCode) -> Response<Full<Bytes>> {
    let mut response = status(why);
    response
        .headers_mut()
        .insert(CONNECTION, HeaderValue::from_static("close"));
    response
}
