//! A deployment whose simulated servers never boot, with a real kube-apiserver at the address of its
//! first region's load balancer. The test does the rest.

use std::net::SocketAddr;

use reqwest::Method;
use serde_json::{Value, json};

use super::PlatformFile;
use crate::support::app::TestApp;
use crate::support::client::Reply;
use crate::support::peers::controllers::HELM_CHART;
use crate::support::peers::kube_apiserver::KubeApiserver;
use crate::support::peers::postgres;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::wait;

pub struct RealCluster {
    pub app: TestApp,
    pub tenant: Tenant,
    pub deployment: Deployment,
    pub api: KubeApiserver,
    pub address: SocketAddr,
    /// As the API showed it when the cloud resources stood.
    pub region: Value,
    _platform_file: PlatformFile,
}

impl RealCluster {
    /// `patch` is laid over the sample request `name`.
    pub async fn start(platform: &str, name: &str, patch: Value) -> Self {
        let (app, file) = PlatformFile::start_app(platform).await;
        let tenant = app.tenant().await;
        app.simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
        let deployment = tenant.create(name, patch).await;
        let shown = deployment
            .until("servers", |it| it["status"] != "provisioning")
            .await;
        let region = shown["regions"][0].clone();
        let url = region["apiURL"]
            .as_str()
            .unwrap_or_else(|| panic!("{shown}"));
        let address = url.trim_start_matches("https://").parse().unwrap();
        Self {
            api: KubeApiserver::start_at(address).await,
            app,
            tenant,
            deployment,
            address,
            region,
            _platform_file: file,
        }
    }

    /// Control planes first.
    pub fn nodes(&self) -> &[Value] {
        self.region["nodes"].as_array().unwrap()
    }

    pub async fn user_data(&self, node: usize) -> String {
        let journal = self.app.simulator.journal(&self.tenant.project).await;
        journal.user_data[self.nodes()[node]["name"].as_str().unwrap()].clone()
    }

    pub async fn node_token(&self, node: usize) -> String {
        let user_data = self.user_data(node).await;
        let (_, rest) = user_data.split_once("LANDFALL_TOKEN=").unwrap();
        rest.lines().next().unwrap().into()
    }

    /// As the first control plane would.
    pub async fn put_kubeconfig(&self) {
        let founder = self.app.client(Some(&self.node_token(0).await));
        let request = founder.request(Method::PUT, &format!("{}/kubeconfig", self.deployment.path));
        Reply::to(request.body(self.api.k3s_kubeconfig()))
            .await
            .expect(204);
    }

    pub async fn set_nodes_ready(&self) {
        for node in self.nodes() {
            self.api
                .set_node_ready(node["name"].as_str().unwrap())
                .await;
        }
    }

    /// Does what k3s and Cilium would, which is all that a deployment without Flux waits for.
    pub async fn become_ready(&self) -> Value {
        self.api.install(&[HELM_CHART]).await;
        self.api
            .wait_for(&HELM_CHART.path("kube-system/cilium"))
            .await;
        self.set_nodes_ready().await;
        self.deployment
            .until("ready", |it| it["status"] == "ready")
            .await
    }

    /// Waits until the deployment's row in the queue meets an SQL condition.
    pub async fn until_queued(&self, condition: &str) {
        let sql = format!("SELECT FROM queue WHERE {condition}");
        let holds =
            async || (postgres::execute(&self.app.database_url, &sql).await == 1).then_some(());
        wait::until(condition, holds).await;
    }
}
