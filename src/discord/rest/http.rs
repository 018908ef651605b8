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
use rustls::{ClientConfig, RootCertStore};

use super::RestError;

pub struct Http(Client<HttpsConnector<HttpConnector>, Full<Bytes>>);

impl Http {
    /// The certificate authorities that browsers trust.
    pub fn public_roots() -> RootCertStore {
        webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect()
    }

    pub fn new(roots: RootCertStore) -> Self {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        #[allow(
            deprecated,
            reason = "what replaces it needs aws-lc, and serenity brings ring"
        )]
        let ring = rustls::crypto::ring::default_provider();
        let tls = ClientConfig::builder_with_provider(ring.into())
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions of TLS")
            .with_root_certificates(roots)
            .with_no_client_auth();
        let tls = HttpsConnectorBuilder::new().with_tls_config(tls);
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
    ) -> Result<Response<Bytes>, RestError> {
        let cause = |error: anyhow::Error| error.root_cause().to_string();
        let request = request.body(body.into());
        let request = request.map_err(|error| RestError::Unreachable(cause(error.into())))?;
        let response = self
            .0
            .request(request)
            .await
            .map_err(|error| match error.is_connect() {
                true => RestError::Unreachable(cause(error.into())),
                false => RestError::NoAnswer(cause(error.into())),
            });
        let (head, body) = response?.into_parts();
        let body = body
            .collect()
            .await
            .map_err(|error| RestError::NoAnswer(cause(error.into())))?;
        Ok(Response::from_parts(head, body.to_bytes()))
    }
}
