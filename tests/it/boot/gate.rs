//! All that a sandbox can reach: two Unix sockets, one for HTTP and one for the Kubernetes API.
//!
//! Whatever host a script's curl names, it arrives here. `/v1` is passed on to Landfall, and the
//! rest plays the sites that k3s and the Gateway API are downloaded from.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};

use aws_lc_rs::digest::{SHA256, digest};
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use serde_json::Value;
use tokio::net::{TcpStream, UnixListener};
use tokio::task::JoinSet;

use super::sandbox::STAND_IN;
use crate::support::peers::{self, controllers::Kind};

/// The part of a platform file that sends downloads to the gate.
pub const PLATFORM: &str = r#"
k3s = { version = "v1.34.3+k3s1", releases_url = "http://127.0.0.1/k3s" }
gateway_api.crds_url = "http://127.0.0.1/gateway-api.yaml"
"#;

#[derive(Default)]
pub struct Traffic {
    /// Progress reports that Landfall accepted, as `step state`.
    pub reports: Vec<String>,
    pub refused_reports: u32,
    /// Reports that never reach it.
    pub lose_reports: Vec<&'static str>,
    /// How many answers to a `PUT` are lost after Landfall has acted.
    pub lose_put_replies: u32,
    pub corrupt_k3s: bool,
    /// The last boot script that passed.
    pub script: String,
}

#[derive(Clone)]
struct Shared {
    landfall: String,
    traffic: Arc<Mutex<Traffic>>,
}

pub struct Gate {
    pub traffic: Arc<Mutex<Traffic>>,
    _tasks: JoinSet<()>,
}

impl Gate {
    pub fn open(folder: &Path, landfall: &str, kubernetes: SocketAddr) -> Self {
        let traffic = Arc::<Mutex<Traffic>>::default();
        let release = |file| format!("/k3s/v1.34.3%2Bk3s1/{file}");
        let checksums = |file: &'static str| {
            let sum = hex::encode(digest(&SHA256, STAND_IN.as_bytes()));
            get(async move || format!("{:064}  {file}-airgap-images.tar\n{sum}  {file}\n", 0))
        };
        let crd = Kind::new("gateway.networking.k8s.io/v1", "Gateway", "gateways").crd();
        let router = Router::new()
            .route(&release("sha256sum-amd64.txt"), checksums("k3s"))
            .route(&release("sha256sum-arm64.txt"), checksums("k3s-arm64"))
            .route(&release("k3s"), get(k3s))
            .route(&release("k3s-arm64"), get(k3s))
            .route("/gateway-api.yaml", get(async move || crd.to_string()))
            .route("/v1/{*rest}", any(pass_on))
            .with_state(Shared {
                landfall: landfall.to_owned(),
                traffic: traffic.clone(),
            });
        let [http, api] =
            ["http", "api"].map(|name| UnixListener::bind(folder.join(name)).unwrap());
        let mut tasks = JoinSet::new();
        tasks.spawn(async { axum::serve(http, router).await.unwrap() });
        tasks.spawn(forward(api, kubernetes));
        Self {
            traffic,
            _tasks: tasks,
        }
    }
}

async fn k3s(State(shared): State<Shared>) -> &'static str {
    match shared.traffic.lock().unwrap().corrupt_k3s {
        true => &STAND_IN[..STAND_IN.len() / 2],
        false => STAND_IN,
    }
}

async fn pass_on(
    State(shared): State<Shared>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let report = (method == Method::POST).then(|| {
        let report: Value = serde_json::from_slice(&body).expect("a report is JSON");
        let [step, state] = ["step", "state"].map(|key| report[key].as_str().unwrap());
        format!("{step} {state}")
    });
    let is_lost = |report: &String| {
        shared
            .traffic
            .lock()
            .unwrap()
            .lose_reports
            .contains(&&**report)
    };
    if report.as_ref().is_some_and(is_lost) {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    let client = peers::http().build().unwrap();
    let request = client.request(method.clone(), format!("{}{uri}", shared.landfall));
    let reply = request.headers(headers).body(body).send().await.unwrap();
    let (status, headers) = (reply.status(), reply.headers().clone());
    let text = reply.text().await.unwrap();

    let mut traffic = shared.traffic.lock().unwrap();
    traffic.refused_reports +=
        u32::from(report.is_some() && status == StatusCode::SERVICE_UNAVAILABLE);
    traffic
        .reports
        .extend(report.filter(|_| status.is_success()));
    if method == Method::GET && status.is_success() {
        traffic.script.clone_from(&text);
    } else if method == Method::PUT && traffic.lose_put_replies > 0 {
        traffic.lose_put_replies -= 1;
        return StatusCode::BAD_GATEWAY.into_response();
    }
    (status, headers, text).into_response()
}

async fn forward(listener: UnixListener, to: SocketAddr) {
    assert!(to.ip().is_loopback());
    let mut connections = JoinSet::new();
    while let Ok((mut inside, _)) = listener.accept().await {
        connections.spawn(async move {
            tokio::io::copy_bidirectional(&mut inside, &mut TcpStream::connect(to).await?).await
        });
    }
}
