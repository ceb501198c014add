//! Stands between Landfall and a real PowerDNS, and strikes calls as the simulator's faults do.

use std::sync::{Arc, Mutex};

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

pub struct DnsRelay {
    pub url: String,
    shared: Arc<Shared>,
    _server: AbortOnDropHandle<()>,
}

struct Shared {
    upstream: String,
    http: reqwest::Client,
    calls: Mutex<Vec<String>>,
    rule: Mutex<Option<Rule>>,
}

#[derive(Clone, Copy)]
pub struct Strike {
    /// Whether PowerDNS gets the call.
    pub acts: bool,
    /// Whether the answer waits for [`Struck::release`].
    pub holds: bool,
    pub status: StatusCode,
}

struct Rule {
    start: String,
    skip: usize,
    /// Without one, the call itself waits for [`Struck::release`].
    strike: Option<Strike>,
    struck: Struck,
}

#[derive(Clone, Default)]
pub struct Struck {
    pub fired: CancellationToken,
    released: CancellationToken,
    /// PowerDNS has answered a call that was delayed.
    pub landed: CancellationToken,
}

impl Struck {
    pub fn release(&self) {
        self.released.cancel();
    }
}

impl DnsRelay {
    pub async fn start(upstream: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let shared = Arc::new(Shared {
            upstream,
            http,
            calls: Mutex::default(),
            rule: Mutex::default(),
        });
        let router = axum::Router::new()
            .fallback(relay)
            .with_state(shared.clone());
        let server = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self {
            url,
            shared,
            _server: AbortOnDropHandle::new(server),
        }
    }

    /// The calls since this was last asked, as `GET /zones/pool.example.`.
    pub fn take_calls(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.calls.lock().unwrap())
    }

    /// Strikes one of the calls that begin with `start`, after `skip` of them.
    pub fn strike(&self, start: &str, skip: usize, strike: Strike) -> Struck {
        self.arm(start, skip, Some(strike))
    }

    /// Holds back the call after `skip` others. It is passed on even if its sender has died.
    pub fn delay(&self, skip: usize) -> Struck {
        self.arm("", skip, None)
    }

    fn arm(&self, start: &str, skip: usize, strike: Option<Strike>) -> Struck {
        let struck = Struck::default();
        *self.shared.rule.lock().unwrap() = Some(Rule {
            start: start.into(),
            skip,
            strike,
            struck: struck.clone(),
        });
        struck
    }
}

async fn relay(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let path = request
        .uri()
        .path()
        .trim_start_matches("/api/v1/servers/localhost");
    let call = format!("{} {path}", request.method());
    let due = shared.rule.lock().unwrap().take_if(|rule| {
        call.starts_with(&rule.start)
            && rule
                .skip
                .checked_sub(1)
                .map(|skip| rule.skip = skip)
                .is_none()
    });
    shared.calls.lock().unwrap().push(call);
    let Some(Rule { strike, struck, .. }) = due else {
        return forward(&shared, request).await;
    };
    let Some(strike) = strike else {
        let (head, body) = request.into_parts();
        let body = to_bytes(body, usize::MAX).await.unwrap();
        struck.fired.cancel();
        let late = tokio::spawn(async move {
            struck.released.cancelled().await;
            let _landed = struck.landed.drop_guard();
            forward(&shared, Request::from_parts(head, body.into())).await
        });
        return late.await.unwrap();
    };
    if strike.acts {
        forward(&shared, request).await;
    }
    struck.fired.cancel();
    if strike.holds {
        struck.released.cancelled().await;
    }
    strike.status.into_response()
}

async fn forward(shared: &Shared, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let request = shared
        .http
        .request(head.method, format!("{}{}", shared.upstream, head.uri));
    let request = request
        .headers(head.headers)
        .body(to_bytes(body, usize::MAX).await.unwrap());
    let reply = request.send().await.unwrap();
    (reply.status(), reply.bytes().await.unwrap()).into_response()
}
