//! The web sites that guests download from: a package repository, k3s's releases and their seeds.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{env, fs};

use aws_lc_rs::digest::{SHA256, digest};
use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::network::ROUTER;
use crate::support::peers::controllers::Kind;
use crate::support::tools;

/// The platform file that sends nodes here.
pub const PLATFORM: &str = r#"
k3s.releases_url = "http://downloads.test/k3s"
gateway_api.crds_url = "http://downloads.test/gateway-api.yaml"
"#;

const STAND_IN: &str = include_str!("../../../guests/k3s");

#[derive(Default)]
struct Content {
    /// Small files, by their path.
    texts: HashMap<String, String>,
    is_k3s_down: bool,
}

type Shared = Arc<Mutex<Content>>;
type Download = Result<Vec<u8>, StatusCode>;

pub struct Sites {
    content: Shared,
    _server: JoinSet<()>,
}

impl Sites {
    /// `more` is served beside them.
    pub async fn start(more: Router) -> Self {
        let content = Shared::default();
        let router = Router::new()
            .route("/debian/{*file}", get(package))
            .route("/k3s/{version}/{file}", get(k3s_release))
            .route("/kubectl", get(async || read(tools::find("kubectl"))))
            .fallback(get(text))
            .with_state(content.clone())
            .merge(more);
        let listener = TcpListener::bind((ROUTER, 80)).await.unwrap();
        let mut server = JoinSet::new();
        server.spawn(async { axum::serve(listener, router).await.unwrap() });
        let sites = Self {
            content,
            _server: server,
        };
        let gateway = Kind::new("gateway.networking.k8s.io/v1", "Gateway", "gateways");
        sites.publish("/gateway-api.yaml", &gateway.crd().to_string());
        sites
    }

    pub fn publish(&self, path: &str, text: &str) {
        let texts = &mut self.content.lock().unwrap().texts;
        texts.insert(path.into(), text.into());
    }

    pub fn set_k3s_down(&self, is_down: bool) {
        self.content.lock().unwrap().is_k3s_down = is_down;
    }
}

async fn text(State(content): State<Shared>, uri: Uri) -> Result<String, StatusCode> {
    let texts = &content.lock().unwrap().texts;
    texts.get(uri.path()).cloned().ok_or(StatusCode::NOT_FOUND)
}

async fn package(Path(file): Path<String>) -> Download {
    read(tools::file("guest/debian").join(file))
}

/// A real release, if `scripts/test-guests` has downloaded one, and otherwise the stand-in.
async fn k3s_release(
    State(content): State<Shared>,
    Path((_version, file)): Path<(String, String)>,
) -> Download {
    if content.lock().unwrap().is_k3s_down {
        return Err(StatusCode::SERVICE_UNAVAILABLE);
    }
    if let Some(folder) = env::var_os("LANDFALL_TEST_K3S") {
        return read(PathBuf::from(folder).join(file));
    }
    let checksum = hex::encode(digest(&SHA256, STAND_IN.as_bytes()));
    match file.as_str() {
        "k3s" => Ok(STAND_IN.into()),
        "sha256sum-amd64.txt" => Ok(format!("{checksum}  k3s\n").into()),
        _ => Err(StatusCode::NOT_FOUND),
    }
}

fn read(file: PathBuf) -> Download {
    fs::read(file).map_err(|_| StatusCode::NOT_FOUND)
}
