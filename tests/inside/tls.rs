//! A REST call over TLS. The binary trusts public authorities only, so this gives it another.

use hyper::Request;
use rustls::RootCertStore;

use super::harness::tls::Relay;
use super::stand_in::Discord;
use crate::discord::rest::http::Http;

#[tokio::test]
async fn a_call_gets_through_to_a_certificate_that_is_trusted() {
    let relay = Relay::to(&Discord::start().await.url).await;
    let mut roots = RootCertStore::empty();
    roots.add(relay.certificate.der().clone()).unwrap();
    let request = Request::get(format!("https://127.0.0.1:{}/api/v10/gateway", relay.port));
    let request = request.header("user-agent", "DiscordBot (test, 0)");
    let response = Http::new(roots)
        .exchange(request, Default::default())
        .await
        .unwrap();
    assert!(response.body().starts_with(br#"{"url":"ws://127.0.0.1"#));
}
