//! TLS on loopback, with a certificate made for the test.

use std::sync::Arc;

use rcgen::Certificate;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

pub fn self_signed() -> (Certificate, TlsAcceptor) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    #[allow(
        deprecated,
        reason = "what replaces it needs aws-lc, and serenity brings ring"
    )]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config
        .with_single_cert(vec![made.cert.der().clone()], key.into())
        .unwrap();
    (made.cert, Arc::new(config).into())
}

/// Takes TLS connections, and passes what they carry on to a plain server.
pub struct Relay {
    pub port: u16,
    pub certificate: Certificate,
}

impl Relay {
    pub async fn to(url: &str) -> Self {
        let (address, (certificate, acceptor)) = (url.replace("http://", ""), self_signed());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let mut client = acceptor.accept(socket).await.unwrap();
                let mut server = TcpStream::connect(&address).await.unwrap();
                tokio::spawn(async move {
                    tokio::io::copy_bidirectional(&mut client, &mut server).await
                });
            }
        });
        Self { port, certificate }
    }
}
