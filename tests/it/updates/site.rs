//! A ready deployment in a project of its own, and the checks that every change to it must pass.

use std::collections::BTreeSet;
use std::ops::Deref;

use reqwest::Method;
use serde_json::{Value, json};

use super::world::{Kube, World};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::client::Reply;
use crate::support::peers::powerdns::PowerDns;
use crate::support::simulator::{Fault, Hetzner, Journal};
use crate::support::tenant::{Deployment, Tenant};

pub struct Site<'a> {
    pub app: &'a TestApp,
    pub tenant: Tenant,
    pub deployment: Deployment,
    pub powerdns: Option<&'a PowerDns>,
}

impl Deref for Site<'_> {
    type Target = Deployment;

    fn deref(&self) -> &Deployment {
        &self.deployment
    }
}

pub fn workers(count: u32) -> Value {
    json!({"regions": {"primary": {"workerCount": count}}})
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no text"))
}

/// What follows the region's key in each node's name, such as `w2`.
pub fn short_names(region: &Value) -> Vec<&str> {
    let nodes = items(&region["nodes"]).iter();
    nodes
        .filter_map(|it| text(&it["name"]).rsplit('-').next())
        .collect()
}

impl Deployment {
    pub async fn patch(&self, body: Value) -> Reply {
        self.client.call(Method::PATCH, &self.path, body).await
    }

    pub async fn post(&self, route: &str, body: Value) -> Reply {
        self.client
            .post(&format!("{}/{route}", self.path), body)
            .await
    }

    /// Waits for the update's end, which must leave the deployment ready and the operation so.
    pub async fn update_ends(&self, state: &str) -> Value {
        let shown = self.ready().await;
        let operation = &shown["operation"];
        if operation["kind"] != "update" || operation["state"] != state {
            panic!("not {state}: {operation}\n{}", self.story().await);
        }
        shown
    }

    /// The deployment, once some region's update waits for `words`.
    pub async fn until_waiting_for(&self, words: &str) -> Value {
        let waits = |region: &Value| {
            region["waitingFor"]
                .as_str()
                .is_some_and(|it| it.contains(words))
        };
        self.until(words, |it| items(&it["regions"]).iter().any(waits))
            .await
    }
}

impl<'a> Site<'a> {
    /// `patch` is laid over the sample request `name`.
    pub async fn start(app: &'a TestApp, name: &str, patch: Value) -> Self {
        Self::of(app, app.tenant().await, name, patch).await
    }

    pub async fn of(app: &'a TestApp, tenant: Tenant, name: &str, patch: Value) -> Self {
        let deployment = tenant.create(name, patch).await;
        deployment.ready().await;
        deployment.booted().await;
        Self {
            app,
            tenant,
            deployment,
            powerdns: None,
        }
    }

    pub fn hetzner(&self) -> Hetzner<'a> {
        self.app.simulator.hetzner(&self.tenant.project)
    }

    pub async fn configure(&self, settings: Value) {
        self.app
            .simulator
            .configure(&self.tenant.project, settings)
            .await;
    }

    pub async fn journal(&self) -> Journal {
        self.app.simulator.journal(&self.tenant.project).await
    }

    /// Holds back the first such request until the fault is released.
    pub async fn hold(&self, method: &str, path: &str) -> Fault<'a> {
        let effect = json!({"type": "holdRequest"});
        let rule = json!({"project": self.tenant.project, "method": method, "path": path, "effect": effect});
        self.app.simulator.fault(rule).await
    }

    pub async fn cluster(&self, region: &str) -> Kube {
        Kube::of(self, region).await
    }

    /// The server whose name ends so.
    pub async fn server(&self, ending: &str) -> Value {
        let mut servers = self.hetzner().list("servers").await.into_iter();
        let found = servers.find(|it| text(&it["name"]).ends_with(ending));
        found.unwrap_or_else(|| panic!("no server's name ends with {ending}"))
    }

    /// Runs an action such as `poweroff` on the server whose name ends so.
    pub async fn switch(&self, ending: &str, action: &str) {
        let path = format!(
            "/servers/{}/actions/{action}",
            self.server(ending).await["id"]
        );
        self.hetzner().post(&path, json!({})).await;
    }

    /// Deletes, behind Landfall's back, those of a collection such as `servers` whose names hold `part`.
    pub async fn lose(&self, collection: &str, part: &str) {
        for object in self.hetzner().list(collection).await {
            if text(&object["name"]).contains(part) {
                self.hetzner()
                    .delete(&format!("/{collection}/{}", object["id"]))
                    .await;
            }
        }
    }

    /// Has the region's cluster put a snapshot into the bucket, and returns its name.
    pub async fn save_snapshot(&self, region: usize) -> Value {
        let shown = self.get().await;
        let api: url::Url = text(&shown["regions"][region]["apiURL"]).parse().unwrap();
        let path = format!("/clusters/{}/snapshots", api.host_str().unwrap());
        self.app
            .simulator
            .control(Method::POST, &path, Value::Null)
            .await["name"]
            .take()
    }

    /// How many writes the provider and the clusters have seen.
    pub async fn writes(&self) -> usize {
        let journal = self.journal().await;
        let inside = journal
            .cluster_requests
            .iter()
            .filter(|it| it.method != "GET");
        journal.writes().len() + inside.count()
    }

    pub async fn drift(&self) -> Vec<Value> {
        let report = self.client.get(&format!("{}/drift", self.path)).await;
        items(&report.expect(200)["items"]).into()
    }

    async fn world(&self) -> World {
        let (mut world, shown) = (World::default(), self.get().await);
        world.add_cloud(&self.hetzner()).await;
        for region in items(&shown["regions"])
            .iter()
            .filter(|it| it["kubeconfigReceived"] == true)
        {
            let key = text(&region["key"]);
            world.add_cluster(key, &self.cluster(key).await).await;
        }
        if let Some(powerdns) = self.powerdns {
            let name = text(&shown["sovereignFQDN"]);
            let zone = powerdns.get(&format!("zones/{name}.")).await.unwrap();
            let sets = items(&zone["rrsets"])
                .iter()
                .filter(|it| it["type"] != "SOA");
            let records: BTreeSet<_> = sets.map(|it| it["records"].to_string()).collect();
            world.0.insert(format!("dns {name}"), json!(records));
        }
        world
    }

    /// Previews the patch and sends it. Exactly what the preview lists must change.
    pub async fn change(&self, patch: Value) -> Value {
        self.change_while(patch, async {}).await
    }

    /// The same, with `meanwhile` run once the patch has been accepted.
    pub async fn change_while(&self, patch: Value, meanwhile: impl Future<Output = ()>) -> Value {
        let (before, writes) = (self.world().await, self.writes().await);
        let plan = self.post("plan", patch.clone()).await.expect(200);
        assert_eq!(self.writes().await, writes, "a plan writes nothing");
        let line = |it: &Value| {
            ["action", "kind", "name"]
                .map(|field| text(&it[field]))
                .join(" ")
        };
        let planned: BTreeSet<_> = items(&plan["resources"]).iter().map(line).collect();
        assert!(!planned.is_empty(), "{patch} would change nothing");

        let accepted = self.patch(patch).await.expect(202);
        assert_eq!(accepted["status"], "updating");
        meanwhile.await;
        let shown = self.update_ends("succeeded").await;
        assert_eq!(
            planned,
            before.changes_to(&self.world().await),
            "the plan, then the simulator"
        );
        assert_eq!(shown["cost"], plan["cost"]);
        self.assert_whole(&shown).await;
        shown
    }

    /// The record, the ledger, the provider and the clusters all agree, and every node serves.
    pub async fn assert_whole(&self, shown: &Value) {
        books::assert_agree(self.app, &self.tenant, self).await;
        assert_eq!(self.drift().await, [] as [Value; 0]);
        for region in items(&shown["regions"]) {
            let (nodes, cluster) = (
                items(&region["nodes"]),
                self.cluster(text(&region["key"])).await,
            );
            let names: BTreeSet<_> = nodes.iter().map(|it| text(&it["name"]).into()).collect();
            assert_eq!(cluster.serving().await, names);
            assert_eq!(cluster.nodes().await.len(), names.len());
            assert!(
                nodes
                    .iter()
                    .chain([region])
                    .all(|it| it["passage"].is_null()),
                "{region}"
            );
        }
    }

    /// Each server's creation or deletion since the `earlier`-th request, as `+` or `-`.
    pub async fn server_turnover(&self, earlier: usize) -> String {
        let requests = self.journal().await.requests.into_iter().skip(earlier);
        let done = requests.filter(|it| it.status < 300 && !it.path.contains("actions"));
        let signs = done.filter_map(|it| match &*it.method {
            _ if !it.path.contains("/servers") => None,
            "POST" => Some('+'),
            "DELETE" => Some('-'),
            _ => None,
        });
        signs.collect()
    }
}
