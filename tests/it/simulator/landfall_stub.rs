//! Landfall's side of the boot protocol, with nothing behind it, so that a test can hand a node
//! scripts that Landfall never would. A node's token is its name.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Json, Router,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::{get, post, put},
};
use kube::config::{KubeConfigOptions, Kubeconfig};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::support::{simulator::Simulator, wait};

/// As in Landfall's own script, whose reports have this field.
const NAMES_THE_STEP_BEFORE: &str = "\nprintf \"\\\"after\\\"\"\n";

#[derive(Default)]
struct Seen {
    scripts: HashMap<String, String>,
    reports: HashMap<String, Vec<Value>>,
    kubeconfig: Option<String>,
}

type Shared = Arc<Mutex<Seen>>;

pub struct Stub {
    url: String,
    api: String,
    seen: Shared,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    First,
    ControlPlane,
    Worker,
}

fn token(headers: &HeaderMap) -> String {
    headers["authorization"]
        .to_str()
        .unwrap()
        .replace("Bearer ", "")
}

async fn script(State(seen): State<Shared>, headers: HeaderMap) -> Response {
    match seen.lock().unwrap().scripts.get(&token(&headers)) {
        Some(script) => script.clone().into_response(),
        None => (StatusCode::SERVICE_UNAVAILABLE, [("retry-after", "5")]).into_response(),
    }
}

async fn progress(State(seen): State<Shared>, headers: HeaderMap, Json(report): Json<Value>) {
    seen.lock()
        .unwrap()
        .reports
        .entry(token(&headers))
        .or_default()
        .push(report);
}

async fn kubeconfig(State(seen): State<Shared>, body: String) {
    seen.lock().unwrap().kubeconfig = Some(body);
}

impl Stub {
    pub async fn start(simulator: &Simulator) -> Self {
        let seen = Shared::default();
        let router = Router::new()
            .route("/v1/deployments/d/bootstrap", get(script))
            .route("/v1/deployments/d/bootstrap/progress", post(progress))
            .route("/v1/deployments/d/kubeconfig", put(kubeconfig))
            .with_state(seen.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, router).into_future());
        let api = format!("https://{}:6443", simulator.address().await);
        Self { url, api, seen }
    }

    fn variables(&self, token: &str) -> [String; 4] {
        [
            format!("LANDFALL_URL='{}'", self.url),
            "LANDFALL_DEPLOYMENT=d".into(),
            "LANDFALL_REGION=primary".into(),
            format!("LANDFALL_TOKEN='{token}'"),
        ]
    }

    pub fn user_data(&self, token: &str) -> String {
        let file =
            json!({"path": "/etc/landfall/node.env", "content": self.variables(token).join("\n")});
        format!("#cloud-config\n{}", json!({"write_files": [file]}))
    }

    /// Lets the holder of `token` have a script, which names it `name`.
    pub fn offer(&self, token: &str, name: &str, role: Role) {
        let (api, first) = (&self.api, role == Role::First);
        let join = if first { "" } else { api };
        let role = if role == Role::Worker {
            "worker"
        } else {
            "control-plane"
        };
        let script = format!(
            "#!/bin/bash\nset -eu\nNODE_NAME={name}\nNODE_ROLE={role}\nCLUSTER_INIT={first}\n\
             API_URL='{api}'\nJOIN_URL='{join}'\nJOIN_TOKEN=t\nK3S_VERSION='v1.36.6+k3s1'\nmain\n"
        );
        self.seen
            .lock()
            .unwrap()
            .scripts
            .insert(token.to_owned(), script + NAMES_THE_STEP_BEFORE);
    }

    /// Changes the k3s version in the script that `token` was offered.
    pub fn set_version(&self, token: &str, version: &str) {
        let scripts = &mut self.seen.lock().unwrap().scripts;
        let script = scripts[token].replace("v1.36.6+k3s1", version);
        scripts.insert(token.to_owned(), script);
    }

    /// Starts an existing host, and gives its address.
    pub async fn enrol(&self, simulator: &Simulator, token: &str) -> String {
        let (ip, variables) = (simulator.address().await, self.variables(token).join(" "));
        simulator
            .enrol(&ip, &format!("env {variables} sh -c 'true'"))
            .await;
        ip
    }

    pub fn reports(&self, token: &str) -> Vec<Value> {
        self.seen
            .lock()
            .unwrap()
            .reports
            .get(token)
            .cloned()
            .unwrap_or_default()
    }

    /// `finished`, or the failed step and its log.
    pub async fn outcome(&self, token: &str) -> String {
        wait::until(&format!("{token}'s boot to end"), async || {
            let last = self.reports(token).pop()?;
            let [step, state, log] =
                ["step", "state", "log"].map(|it| last[it].as_str().unwrap_or_default());
            match (step, state) {
                ("finished", _) => Some(step.to_owned()),
                (_, "failed") => Some(format!("{step}: {log}")),
                _ => None,
            }
        })
        .await
    }

    pub async fn config(&self) -> kube::Config {
        let text = wait::until("a kubeconfig", async || {
            self.seen.lock().unwrap().kubeconfig.clone()
        })
        .await;
        let kubeconfig = Kubeconfig::from_yaml(&text).unwrap();
        let options = KubeConfigOptions::default();
        let mut config = kube::Config::from_custom_kubeconfig(kubeconfig, &options)
            .await
            .unwrap();
        config.proxy_url = None;
        config
    }
}
