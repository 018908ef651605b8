//! TLS servers on 127.0.0.1, with a certificate that is made for the test.

use std::sync::Arc;

use rcgen::Certificate;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

/// Returns a new self-signed certificate for 127.0.0.1, and an acceptor that uses the certificate.
pub fn self_signed() -> (Certificate, TlsAcceptor) {
    let generated = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let private_key = PrivatePkcs8KeyDer::from(generated.signing_key.serialize_der());
    let certificate_chain = vec![generated.cert.der().clone()];

    #[allow(
        deprecated,
        reason = "the replacement needs aws-lc, but serenity brings in ring"
    )]
    let builder = ServerConfig::builder().with_no_client_auth();
    let config = builder
        .with_single_cert(certificate_chain, private_key.into())
        .unwrap();

    (generated.cert, TlsAcceptor::from(Arc::new(config)))
}

/// A proxy that accepts TLS connections, and forwards their data to a server without TLS.
pub struct Relay {
    pub port: u16,
    /// The certificate that a client must trust.
    pub certificate: Certificate,
}

impl Relay {
    /// Starts a relay to the server at `url`, such as `http://127.0.0.1:40000`.
    pub async fn to(url: &str) -> Self {
        let server_address = url.replace("http://", "");
        let (certificate, acceptor) = self_signed();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();

        tokio::spawn(forward_connections(listener, acceptor, server_address));
        Self { port, certificate }
    }
}

/// Accepts TLS connections on `listener`. For each client, opens a connection to `server_address`
/// and copies the data in both directions.
async fn forward_connections(listener: TcpListener, acceptor: TlsAcceptor, server_address: String) {
    while let Ok((socket, _)) = listener.accept().await {
        let mut client = acceptor.accept(socket).await.unwrap();
        let mut server = TcpStream::connect(&server_address).await.unwrap();
        tokio::spawn(async move { copy_bidirectional(&mut client, &mut server).await });
    }
}
