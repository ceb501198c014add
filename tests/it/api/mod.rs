//! The HTTP contract, tenants' isolation, and bad input.

mod admin;
mod boot_protocol;
mod create;
pub mod document;
mod fuzz;
mod hints;
mod http;
mod keys;
mod lifetime;
mod limits;
mod logs;
mod names;
mod oidc;
mod passed_on;
mod providers;
mod quotas;
mod reading;
mod secrets;
mod ssh_access;
mod walk;
mod webhooks;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::hardware::lines;
use crate::support::app::{Builder, TestApp};
use crate::support::client::{Client, Reply};
use crate::support::tenant::{Deployment, Tenant};

/// An app in which what is accepted stays queued, which is all that most of these tests need.
pub fn without_worker() -> Builder {
    TestApp::builder().set("LANDFALL_ROLE", "api")
}

/// A new key of the tenant.
pub async fn key(tenant: &Tenant, role: &str) -> Client {
    let body = json!({"name": role, "role": role});
    let key = tenant.post("/v1/api-keys", body).await.expect(201);
    Client::new(&tenant.url, key["apiKey"].as_str())
}

/// One field of each item.
fn each<'a>(items: &'a [Value], field: &str) -> Vec<&'a str> {
    let values = items.iter().map(|item| item[field].as_str());
    values.map(Option::unwrap).collect()
}

/// The places of a 422's faults.
pub fn pointers(reply: Reply) -> Vec<String> {
    let problem = reply.expect_problem(422, "invalid-request");
    let faults = each(problem["errors"].as_array().unwrap(), "pointer");
    let mut pointers: Vec<_> = faults.into_iter().map(String::from).collect();
    pointers.sort();
    pointers
}

/// Creates from each body. Its reply must hold the text beside it: a refusal as `pointer detail`
/// lines, and a deployment as JSON.
pub async fn assert_replies(tenant: &Tenant, cases: impl IntoIterator<Item = (Value, &str)>) {
    let mut wrong = Vec::new();
    for (number, (mut body, expected)) in cases.into_iter().enumerate() {
        if body["sovereignFQDN"].is_string() && body["sovereignSubdomain"].is_null() {
            body["sovereignFQDN"] = json!(format!(
                "{}.case{number}.example",
                body["sovereignFQDN"].as_str().unwrap()
            ));
        }
        let reply = tenant.post("/v1/deployments", body).await;
        let (said, summary) = match reply.status {
            422 => (lines(&reply.json), lines(&reply.json)),
            status => (reply.text, format!("{status} {}", reply.json["warnings"])),
        };
        if !said.contains(expected) {
            wrong.push(format!("case {number}: no {expected:?} in: {summary}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// How often each status came.
fn tally(replies: &[Reply]) -> Vec<(u16, usize)> {
    let mut counts = BTreeMap::new();
    for reply in replies {
        *counts.entry(reply.status).or_default() += 1;
    }
    counts.into_iter().collect()
}

/// A deployment whose servers run but stay silent, so that a test can speak for them.
pub struct Silent {
    deployment: Deployment,
    /// By region, control planes first.
    nodes: Vec<Vec<Client>>,
}

impl Silent {
    pub async fn start(app: &TestApp, tenant: &Tenant, patch: Value) -> Self {
        let simulator = &app.simulator;
        simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
        let deployment = tenant.create("minimal", patch).await;
        let has_servers = |shown: &Value| shown["status"] == "bootstrapping";
        let shown = deployment.until("the servers", has_servers).await;
        let user_data = simulator.journal(&tenant.project).await.user_data;
        let as_node = |node: &Value| {
            let text = &user_data[node["name"].as_str().unwrap()];
            app.client(Some(&text[text.find("lfn_").unwrap()..][..68]))
        };
        let regions = shown["regions"].as_array().unwrap().iter();
        let nodes = regions.map(|it| {
            it["nodes"]
                .as_array()
                .unwrap()
                .iter()
                .map(as_node)
                .collect()
        });
        Self {
            nodes: nodes.collect(),
            deployment,
        }
    }

    fn path(&self, rest: &str) -> String {
        format!("{}/{rest}", self.deployment.path)
    }

    /// The YAML that the first node's boot script assigns to `variable`.
    pub async fn first_nodes_yaml(&self, variable: &str) -> Value {
        let script = self.nodes[0][0].get(&self.path("bootstrap")).await.text;
        let (_, rest) = script.split_once(&format!("\n{variable}=")).unwrap();
        serde_saphyr::from_str(&shlex::Shlex::new(rest).next().unwrap()).unwrap()
    }

    async fn report(&self, node: &Client, step: &str, state: &str, log: &str) -> Reply {
        let report = json!({"step": step, "state": state, "log": log});
        node.post(&self.path("bootstrap/progress"), report).await
    }

    async fn put(&self, node: &Client, query: &str, file: &str) -> Reply {
        let path = self.path(&format!("kubeconfig{query}"));
        Reply::to(
            node.request(reqwest::Method::PUT, &path)
                .body(file.to_owned()),
        )
        .await
    }
}

/// Serves `router` on a loopback port until the test ends, and returns its URL.
pub async fn serve(router: axum::Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}
