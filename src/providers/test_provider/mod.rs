//! The smallest provider that works. It exists only in unit tests, where it shows that a provider
//! needs nothing outside its own folder but its line in the list.
//!
//! Its machines are the simulator's hosts, and a static map stands for its API's list of them.

mod tests;

use std::collections::BTreeMap;
use std::sync::Mutex;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    DeletionOrder, Environment, Formats, Layout, NoData, OwnedResource, Provider, ProviderAccount,
    ProviderClient, Removal, Step,
};
use crate::integrations::WriteGate;
use crate::model::{
    Capabilities, Credentials, Deployment, DeploymentId, Drift, Ledger, Node, NodePool,
    ObservedResource, PlannedResource, ProviderKind, ProviderResource, Region, RegionSpec,
    Resource, ResourceKey, ResourceKind, ResourceSpec, Spec, StepError,
};

const TINY: ProviderKind = ProviderKind {
    name: "tiny",
    capabilities: Capabilities {
        makes_machines: true,
        sells_sizes: false,
        takes_token: false,
        has_load_balancer: false,
        has_volumes: false,
        has_firewall: false,
        uses_tenant_network: false,
        ejects_boot_image: false,
        replaces_machines_for_ssh_key: false,
        has_autoscaler: false,
        can_migrate: false,
    },
};

static SIMULATOR_URL: std::sync::OnceLock<String> = std::sync::OnceLock::new();
static MACHINES: Mutex<BTreeMap<String, OwnedResource>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Machine {}

impl ProviderResource for Machine {
    fn kind(&self) -> ResourceKind {
        ResourceKind::Server
    }

    fn runs_node(&self) -> bool {
        true
    }
}

pub struct Tiny;

impl Provider for Tiny {
    fn kind(&self) -> ProviderKind {
        TINY
    }

    fn formats(&self) -> Formats {
        Formats::with_resource::<Machine>()
    }

    fn connect(&self, _environment: &Environment) -> anyhow::Result<Box<dyn ProviderClient>> {
        Ok(Box::new(Tiny))
    }

    fn lay_out(&self, region: &mut Region, layout: &Layout, warnings: &mut Vec<String>) {
        for pool in &layout.region_spec.pools {
            for _ in 0..pool.count {
                let node = self.new_node(region, pool, layout, &|_| false, warnings);
                region.nodes.push(node.unwrap());
            }
        }
        region.founder = Some(region.nodes[0].name.clone());
    }

    fn new_node(
        &self,
        region: &Region,
        pool: &NodePool,
        layout: &Layout,
        is_used: &dyn Fn(&str) -> bool,
        _warnings: &mut Vec<String>,
    ) -> Result<Node, String> {
        let mut names = (1..1000).map(|number| {
            format!(
                "{}-{}-{}-{number}",
                layout.id.short(),
                region.key,
                pool.name
            )
        });
        let name = names.find(|name| !is_used(name) && region.node(name).is_none());
        Ok(Node::new(
            name.ok_or("no name is left")?,
            pool,
            NoData {},
            None,
        ))
    }

    fn region_resources(&self, _deployment: &Deployment, region: &Region) -> Vec<PlannedResource> {
        let machine = |node: &Node| {
            PlannedResource::new(
                &node.name,
                Some(&region.key),
                ResourceSpec::of(TINY, Machine {}),
            )
        };
        region.nodes.iter().map(machine).collect()
    }

    fn sync_from_ledger(&self, _spec: &Spec, region: &mut Region, ledger: &Ledger) {
        for node in &mut region.nodes {
            let entry = ledger.get(&ResourceKey::new(ResourceKind::Server, &node.name));
            node.private_ip = entry.and_then(|entry| entry.observed.public_ip);
        }
        region.addresses.api = region.nodes[0].private_ip;
        region.addresses.ingress = region.nodes[0].private_ip;
        let mut wanted = region.nodes.iter().filter(|node| node.needs_machine());
        region.open_for_boot = wanted.all(|node| node.private_ip.is_some());
    }
}

#[async_trait]
impl ProviderClient for Tiny {
    fn is_on_loopback(&self, _region: &RegionSpec) -> bool {
        true
    }

    async fn accounts(
        &self,
        deployment: &Deployment,
        _ledger: &Ledger,
        _credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn ProviderAccount>>, StepError> {
        Ok(vec![Box::new(Account {
            owner: deployment.id,
            gate: gate.clone(),
        })])
    }
}

struct Account {
    owner: DeploymentId,
    gate: WriteGate,
}

impl Account {
    async fn call(
        &self,
        method: reqwest::Method,
        path: &str,
        body: Value,
    ) -> Result<reqwest::Response, StepError> {
        let url = format!("{}/_sim/{path}", SIMULATOR_URL.get().unwrap());
        let request = reqwest::Client::new().request(method, url).json(&body);
        let send = async { Ok(request.send().await.unwrap().error_for_status().unwrap()) };
        self.gate.pass(send).await
    }
}

#[async_trait]
impl ProviderAccount for Account {
    fn serves(&self, resource: &Resource) -> bool {
        resource.is_at(TINY)
    }

    async fn ensure(&self, step: &dyn Step) -> Result<ObservedResource, StepError> {
        let resource = step.resource().clone();
        if let Some(made) = MACHINES.lock().unwrap().get(&resource.name) {
            return Ok(made.observed.clone());
        }
        let reply = self
            .call(reqwest::Method::POST, "addresses", json!({}))
            .await?;
        let ip = reply.json::<Value>().await.unwrap()["ip"].take();
        // A simulated host takes its settings as the words of a command.
        let user_data: Value = serde_saphyr::from_str(&step.user_data().await?).unwrap();
        let command = &user_data["write_files"][0]["content"];
        self.call(
            reqwest::Method::POST,
            "hosts",
            json!({"ip": ip, "command": command}),
        )
        .await?;

        let observed = ObservedResource {
            public_ip: serde_json::from_value(ip).unwrap(),
            ..ObservedResource::with_id(&resource.name)
        };
        let made = OwnedResource {
            resource,
            observed: observed.clone(),
            order: DeletionOrder::Machine,
        };
        MACHINES
            .lock()
            .unwrap()
            .insert(made.resource.name.clone(), made);
        Ok(observed)
    }

    async fn list_owned(&self, _ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError> {
        let mut machines: Vec<_> = MACHINES.lock().unwrap().values().cloned().collect();
        machines.retain(|machine| machine.resource.name.starts_with(&self.owner.short()));
        Ok(machines)
    }

    async fn remove(&self, found: &OwnedResource) -> Result<Removal, StepError> {
        let path = format!("hosts/{}", found.observed.public_ip.unwrap());
        self.call(reqwest::Method::DELETE, &path, json!({})).await?;
        MACHINES.lock().unwrap().remove(&found.resource.name);
        Ok(Removal::Begun)
    }

    async fn wait_for_removals(&self) -> Result<(), StepError> {
        Ok(())
    }

    async fn drift(&self, _ledger: &Ledger) -> Result<Vec<Drift>, StepError> {
        Ok(Vec::new())
    }
}
