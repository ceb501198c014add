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

fn api_address(region: &Value) -> SocketAddr {
    let url = region["apiURL"]
        .as_str()
        .unwrap_or_else(|| panic!("{region}"));
    url.trim_start_matches("https://").parse().unwrap()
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
        let address = api_address(&region);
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
        self.user_data_of(&self.nodes()[node]).await
    }

    async fn user_data_of(&self, node: &Value) -> String {
        let journal = self.app.simulator.journal(&self.tenant.project).await;
        journal.user_data[node["name"].as_str().unwrap()].clone()
    }

    pub async fn node_token(&self, node: usize) -> String {
        self.token_of(&self.nodes()[node]).await
    }

    async fn token_of(&self, node: &Value) -> String {
        let user_data = self.user_data_of(node).await;
        let (_, rest) = user_data.split_once("LANDFALL_TOKEN=").unwrap();
        rest.lines().next().unwrap().into()
    }

    /// As the first control plane would.
    pub async fn put_kubeconfig(&self) {
        self.put_kubeconfig_of(&self.region, &self.api).await;
    }

    async fn put_kubeconfig_of(&self, region: &Value, api: &KubeApiserver) {
        let founder = self
            .app
            .client(Some(&self.token_of(&region["nodes"][0]).await));
        let key = region["key"].as_str().unwrap();
        let path = format!("{}/kubeconfig?region={key}", self.deployment.path);
        let request = founder.request(Method::PUT, &path);
        Reply::to(request.body(api.k3s_kubeconfig()))
            .await
            .expect(204);
    }

    /// Gives a further region, which has one node, a real API server, and makes it ready.
    pub async fn start_other_region(&self, region: &Value) -> KubeApiserver {
        let api = KubeApiserver::start_at(api_address(region)).await;
        api.install(&[HELM_CHART]).await;
        api.run_helm();
        let node = region["nodes"][0]["name"].as_str().unwrap();
        api.set_node_ready(node).await;
        self.put_kubeconfig_of(region, &api).await;
        api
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
        self.api.run_helm();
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
