//! What the bot asks of the operating system: ports and signals.

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpSocket};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::ExitError;

/// Gives the address too, in case the port was left to the system.
pub fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), ExitError> {
    let open = || {
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // The usual 128 would turn connections away in a burst.
        let listener = socket.listen(4096)?;
        listener.local_addr().map(|address| (listener, address))
    };
    open().map_err(|error| ExitError::Failed(format!("cannot listen on {address}: {error}")))
}

/// A token that Ctrl-C or SIGTERM cancels.
pub fn on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        )
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (
        tokio::signal::windows::ctrl_c()?,
        tokio::signal::windows::ctrl_close()?,
    );

    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        info!("stopping: answering what was received");
        drop(guard);
    });
    Ok(stop)
}
