//! Tests connections to Discord over IPv6 and over TLS.

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::cli::{path_of, write_file};
use crate::harness::tls::{self, Relay};
use crate::stand_in::Discord;
use crate::table::{Says, Table};

#[tokio::test]
#[ignore = "needs IPv6 on loopback; .ci/run runs it if the machine has that"]
async fn discord_can_be_reached_over_ipv6() {
    let mut table = Table::gateway_without_bot().await;
    let listener = TcpListener::bind("[::1]:0").await;
    let listener = listener.expect("this test needs IPv6 on loopback");
    table.discord = Discord::on(listener, table.clock().clone());

    table.start().await;

    table.user(1).slash("/guess-my-number").await.public();
}

#[tokio::test]
async fn the_gateway_connects_over_tls_to_a_certificate_that_it_trusts() {
    let mut table = Table::gateway_without_bot().await;
    let relay = Relay::to(&table.discord.url).await;
    table.discord.state().gateway_url = Some(format!("wss://127.0.0.1:{}", relay.port));

    write_file(&table, "trusted.pem", relay.certificate.pem());
    let trusted_file = path_of(&table, "trusted.pem").display().to_string();
    table.env.push(("SSL_CERT_FILE", trusted_file));
    table.start().await;

    table.user(1).slash("/guess-my-number").await.public();
}

/// Offers a self-signed certificate to each client until `stop` is cancelled, and returns the error
/// of each handshake. Fails the test if a client accepts the certificate.
async fn offer_self_signed(listener: TcpListener, stop: &CancellationToken) -> Vec<String> {
    let (_, acceptor) = tls::self_signed();
    let mut errors = Vec::new();

    while let Some(connection) = stop.run_until_cancelled(listener.accept()).await {
        let (socket, _) = connection.unwrap();
        let handshake = acceptor.accept(socket).await;
        let error = handshake.expect_err("the bot trusted the certificate");
        errors.push(error.to_string());
    }

    errors
}

/// Starts a bot whose settings make it connect to `listener`, which offers a self-signed
/// certificate. Asserts that the bot refuses the certificate.
async fn assert_refuses_self_signed(mut table: Table, listener: TcpListener) {
    let stop_server = CancellationToken::new();
    let run_bot = async {
        let reason = table
            .start_without_waiting()
            .wait_for_log("cannot reach Discord")
            .await;
        reason.says("invalid peer certificate: UnknownIssuer");
        table.stop().await;
        stop_server.cancel();
    };

    let (errors, ()) = tokio::join!(offer_self_signed(listener, &stop_server), run_bot);

    // The bot told the server that it does not know the certificate authority (CA).
    errors[0].says("UnknownCA");
}

#[tokio::test]
async fn the_rest_client_refuses_a_self_signed_certificate() {
    let mut table = Table::gateway_without_bot().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    table.env.push(("HILO_DISCORD_API_URL", url));

    assert_refuses_self_signed(table, listener).await;
}

#[tokio::test]
async fn the_gateway_refuses_a_self_signed_certificate() {
    let table = Table::gateway_without_bot().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("wss://{}", listener.local_addr().unwrap());
    table.discord.state().gateway_url = Some(url);

    assert_refuses_self_signed(table, listener).await;
}
