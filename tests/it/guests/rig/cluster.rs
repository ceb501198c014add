//! The half of the stand-in for k3s that runs beside the guests: a real etcd and kube-apiserver.
//!
//! `tests/guests/k3s` sends a node's `config.yaml` here. The first server starts the cluster from
//! it, so the API's certificate has only the names that Landfall asked for.

use std::net::Ipv4Addr;
use std::thread;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::post;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{mpsc, oneshot};

use super::network::{self, ROUTER};
use crate::support::peers::controllers::HELM_CHART;
use crate::support::peers::kube_apiserver::KubeApiserver;
use crate::support::ports;
use crate::support::process::Process;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Server,
    Agent,
    Ready,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Config {
    node_name: String,
    node_ip: String,
    token: String,
    agent_token: Option<String>,
    #[serde(default)]
    cluster_init: bool,
    #[serde(default)]
    tls_san: Vec<String>,
}

type Answer = Result<String, &'static str>;
type Call = (Event, Config, oneshot::Sender<Answer>);

struct Cluster {
    api: KubeApiserver,
    agent_token: Option<String>,
    _relay: Process,
}

/// The routes that the stand-in calls. The cluster lasts as long as they do.
pub fn routes() -> Router {
    let (sender, calls) = mpsc::unbounded_channel();
    answer_in_own_thread(calls);
    Router::new()
        .route("/node/{event}", post(pass_on))
        .with_state(sender)
}

async fn pass_on(
    State(sender): State<mpsc::UnboundedSender<Call>>,
    Path(event): Path<Event>,
    config: String,
) -> Result<String, (StatusCode, &'static str)> {
    let (reply, answer) = oneshot::channel();
    let config = serde_saphyr::from_str(&config).unwrap();
    assert!(sender.send((event, config, reply)).is_ok());
    let answer = answer.await.unwrap();
    answer.map_err(|why| (StatusCode::FORBIDDEN, why))
}

/// A guest that is switched off in the middle of a call must not cancel the cluster's start.
fn answer_in_own_thread(mut calls: mpsc::UnboundedReceiver<Call>) {
    let mut serve = async move || {
        let mut cluster = None;
        while let Some((event, config, reply)) = calls.recv().await {
            if cluster.is_none() && config.cluster_init {
                cluster = Some(Cluster::start(&config).await);
            }
            let _ = reply.send(match &cluster {
                Some(cluster) => cluster.answer(event, &config).await,
                None => Err("no server has started a cluster"),
            });
        }
    };
    thread::spawn(move || tokio::runtime::Runtime::new().unwrap().block_on(serve()));
}

impl Cluster {
    async fn start(config: &Config) -> Self {
        let address = (Ipv4Addr::LOCALHOST, ports::free()).into();
        let mut names = config.tls_san.clone();
        names.push(config.node_ip.clone());
        let api = KubeApiserver::start_with_names(address, names).await;
        api.install(&[HELM_CHART]).await;
        api.run_helm();
        Self {
            api,
            agent_token: config.agent_token.clone(),
            _relay: network::relay(&format!("{ROUTER}:6443"), &address.to_string()),
        }
    }

    async fn answer(&self, event: Event, config: &Config) -> Answer {
        match event {
            Event::Server => {
                self.register(&config.node_name).await;
                return Ok(self.api.k3s_kubeconfig());
            }
            Event::Agent if self.agent_token.as_ref() != Some(&config.token) => {
                return Err("that is not the agent token");
            }
            Event::Agent => self.register(&config.node_name).await,
            Event::Ready => self.api.set_node_ready(&config.node_name).await,
        }
        Ok(String::new())
    }

    async fn register(&self, name: &str) {
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}});
        self.api.apply(&format!("/api/v1/nodes/{name}"), node).await;
    }
}
