//! Takes connections, and keeps one machine from holding them all. `axum::serve` would wait for a
//! request for ever.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;

use crate::limit::stranger;

/// How long a connection may take over the head of its next request. Longer than our clients keep
/// an idle one, so that they do not send a play down one that is being closed.
pub(crate) const REQUEST_PATIENCE: Duration = Duration::from_mins(1);
/// From one address. A browser opens six, and a household shares an address.
const MAX_CONNECTIONS: usize = 256;

/// Answers until its task is dropped.
pub(crate) async fn serve(
    mut listener: impl Listener<Io = TcpStream, Addr = SocketAddr>,
    routes: Router,
    patience: Duration,
) {
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    let mut counts = ConnectionCounts::default();
    loop {
        let (stream, from) = listener.accept().await;
        let Some(pass) = counts.admit(from.ip()) else { continue };
        let _ = tune(&stream);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(ConnectInfo(from));
            routes.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let _ = connection.await;
            drop(pass);
        });
    }
}

/// Counts each address's connections, by the passes that they hold.
#[derive(Default)]
struct ConnectionCounts(HashMap<IpAddr, Weak<()>>);

impl ConnectionCounts {
    fn admit(&mut self, from: IpAddr) -> Option<Arc<()>> {
        let Some(from) = stranger(from) else { return Some(Arc::default()) };
        if let Some(pass) = self.0.get(&from).and_then(Weak::upgrade) {
            return (Arc::strong_count(&pass) <= MAX_CONNECTIONS).then_some(pass);
        }
        self.0.retain(|_, passes| passes.strong_count() > 0);
        let pass = Arc::default();
        self.0.insert(from, Arc::downgrade(&pass));
        Some(pass)
    }
}

/// An open stream counts as being there, so one whose other end has gone, or has stopped reading,
/// must be closed soon. Only Linux lets us say how soon; elsewhere the system's own limit holds.
fn tune(stream: &TcpStream) -> std::io::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(15);
    let socket = socket2::SockRef::from(stream);
    socket.set_tcp_nodelay(true)?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(PATIENCE))?;
    socket.set_tcp_keepalive(&socket2::TcpKeepalive::new().with_time(PATIENCE))
}

#[cfg(test)]
mod tests;
