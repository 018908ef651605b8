//! One HTTP exchange, on a pool of connections. No proxy is used and no redirect followed.
//!
//! This is hyper itself, since reqwest's layers on top of it show in the benchmark.

use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::{Response, http::request};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};

pub struct Http(Client<HttpsConnector<HttpConnector>, Full<Bytes>>);

impl Http {
    pub fn new() -> Self {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        #[allow(deprecated, reason = "what replaces it needs aws-lc, and serenity brings ring")]
        let ring = rustls::crypto::ring::default_provider();
        let tls = HttpsConnectorBuilder::new()
            .with_provider_and_webpki_roots(ring)
            .expect("ring supports the default versions of TLS");
        let client = Client::builder(TokioExecutor::new())
            .pool_timer(TokioTimer::new())
            .pool_idle_timeout(Duration::from_secs(30))
            .build(tls.https_or_http().enable_http1().wrap_connector(tcp));
        Self(client)
    }

    /// No error quotes the URL.
    pub async fn exchange(
        &self,
        request: request::Builder,
        body: Bytes,
    ) -> anyhow::Result<Response<Bytes>> {
        let (head, body) = self.0.request(request.body(body.into())?).await?.into_parts();
        Ok(Response::from_parts(head, body.collect().await?.to_bytes()))
    }
}
