//! Connections: deadlines for slow clients, and a stop that lets requests finish.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::App;

const MAX_HEADER_BYTES: usize = 64 * 1024;
const LINGER: Duration = Duration::from_secs(2);
const GRACE: Duration = Duration::from_secs(10);

pub async fn run(mut listener: TcpListener, router: Router, app: &App) {
    let connections = TaskTracker::new();
    // Histograms grow until they are drained, whether or not anybody scrapes them.
    let mut upkeep = tokio::time::interval(Duration::from_secs(5));
    loop {
        tokio::select! {
            (stream, _) = Listener::accept(&mut listener) => {
                connections.spawn(converse(stream, router.clone(), app.read_timeout, app.stop.clone()));
            }
            _ = upkeep.tick() => app.metrics.run_upkeep(),
            () = app.stop.cancelled() => break,
        }
    }
    drop(listener);
    connections.close();
    if timeout(GRACE, connections.wait()).await.is_err() {
        tracing::warn!(open = connections.len(), "stopping with connections open");
    }
}

async fn converse(
    mut stream: TcpStream,
    router: Router,
    read_timeout: Duration,
    stop: CancellationToken,
) {
    stream.set_nodelay(true).ok();
    let outcome = {
        // A client that stops reading would keep its reply in memory for ever.
        let mut io = TimeoutWriter::new(&mut stream);
        io.set_timeout(Some(read_timeout));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(read_timeout)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(Box::pin(io)), TowerToHyperService::new(router));
        let mut connection = pin!(connection);
        match stop.run_until_cancelled(connection.as_mut()).await {
            Some(outcome) => outcome,
            None => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%error, "a connection ended early");
    }
    // Closing on unread bytes resets the connection, and a client that is still sending a body
    // which was refused would never see the refusal.
    let linger = async {
        stream.shutdown().await?;
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    };
    stop.run_until_cancelled(timeout(LINGER, linger)).await;
}
