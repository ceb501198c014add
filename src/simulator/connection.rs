//! Serves HTTP/1, with two things that `axum::serve` lacks: hanging up without a clean end,
//! and telling a handler the client's certificate.

use std::{
    io,
    net::IpAddr,
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::{Router, response::Response};
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use rustls::{ServerConfig, pki_types::CertificateDer};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    net::TcpListener,
    task::JoinSet,
};
use tokio_rustls::TlsAcceptor;
use tower::ServiceExt;

/// A request extension: the certificate that the TLS handshake verified, if one was shown.
#[derive(Clone)]
pub struct ClientCertificate(pub Option<CertificateDer<'static>>);

/// A response extension: this text is sent in the response's place, and then the connection is
/// dropped without closing TLS.
#[derive(Clone)]
pub struct RawReply(pub String);

/// A response that closes the connection instead of being sent.
pub fn hang_up() -> Response {
    let mut response = Response::default();
    response.extensions_mut().insert(RawReply(String::new()));
    response
}

/// Serves until dropped, which also closes every open connection.
pub async fn serve(listener: TcpListener, tls: Option<Arc<ServerConfig>>, router: Router) {
    serve_only(|_| true, listener, tls, router).await;
}

/// As [`serve`], but it hangs up on a client whose address it does not admit.
pub async fn serve_only(
    admits: impl Fn(IpAddr) -> bool,
    listener: TcpListener,
    tls: Option<Arc<ServerConfig>>,
    router: Router,
) {
    let mut connections = JoinSet::new();
    loop {
        let Ok((stream, client)) = listener.accept().await else {
            // Out of file descriptors, most likely: wait for a connection to end.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        if !admits(client.ip()) {
            continue;
        }
        while connections.try_join_next().is_some() {}
        stream.set_nodelay(true).ok();
        let (tls, router) = (tls.clone(), router.clone());
        connections.spawn(async move {
            let Some(config) = tls else {
                return converse(stream, router, ClientCertificate(None)).await;
            };
            if let Ok(stream) = TlsAcceptor::from(config).accept(stream).await {
                let chain = stream.get_ref().1.peer_certificates();
                let client = ClientCertificate(chain.and_then(|chain| chain.first()).cloned());
                converse(stream, router, client).await;
            }
        });
    }
}

async fn converse(
    mut stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    client: ClientCertificate,
) {
    let raw_reply = &OnceLock::new();
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(client.clone());
        let answer = router.clone().oneshot(request);
        async move {
            let Ok(response) = answer.await;
            match response.extensions().get::<RawReply>() {
                Some(reply) => {
                    raw_reply.get_or_init(|| reply.clone());
                    Err(io::Error::from(io::ErrorKind::ConnectionAborted))
                }
                None => Ok(response),
            }
        }
    });
    // A broken connection concerns only its client.
    let connection = http1::Builder::new().serve_connection(TokioIo::new(&mut stream), service);
    connection.await.ok();
    if let Some(RawReply(text)) = raw_reply.get() {
        stream.write_all(text.as_bytes()).await.ok();
        stream.flush().await.ok();
    }
}
