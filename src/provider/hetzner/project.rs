//! One deployment's work in a Hetzner project, and the rules that all kinds of resource share.

use std::net::Ipv4Addr;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;

use async_trait::async_trait;
use serde_json::{Value, json};

use super::client::Client;
use super::refusal::Refusal;
use super::wire::{self, Action, Object, Reply};
use crate::domain::hetzner::{Network, Shape};
use crate::domain::{
    self, DeploymentId, Drift, ErrorCode, Facts, Fault, Ledger, Resource, ResourceKind, Retry,
};
use crate::provider::{Found, Provider, Removal, Step};

/// The owner mark.
pub const DEPLOYMENT_LABEL: &str = "landfall/deployment";
pub const REGION_LABEL: &str = "landfall/region";
pub const ROLE_LABEL: &str = "landfall/role";

pub struct Project {
    pub client: Client,
    pub owner: DeploymentId,
    /// Deletions that have been accepted and not waited for.
    pub deletions: Mutex<Vec<Action>>,
    pub failed_deletion_rounds: AtomicUsize,
}

#[async_trait]
impl Provider for Project {
    fn serves(&self, resource: &Resource) -> bool {
        matches!(resource.shape, domain::Shape::Hetzner(_))
    }

    async fn ensure(&self, step: &dyn Step) -> Result<Facts, Fault> {
        let unplanned = || Fault::permanent(ErrorCode::Internal, "Hetzner cannot make this");
        let domain::Shape::Hetzner(shape) = &step.resource().shape else {
            return Err(unplanned());
        };
        match shape {
            Shape::SshKey(key) => self.ensure_ssh_key(step.resource(), key).await,
            Shape::Firewall(firewall) => self.ensure_firewall(step, firewall).await,
            Shape::Network(network) => self.ensure_plain(step, network_body(network)).await,
            Shape::PlacementGroup => self.ensure_plain(step, json!({"type": "spread"})).await,
            Shape::Server(server) => self.ensure_server(step, server).await,
            Shape::LoadBalancer(balancer) => self.ensure_balancer(step, balancer).await,
            Shape::Targets(targets) => self.ensure_targets(step, targets).await,
            Shape::Found(_) => Err(unplanned()),
        }
    }

    async fn survey(&self, ledger: &Ledger) -> Result<Vec<Found>, Fault> {
        self.find_all(ledger).await
    }

    async fn remove(&self, found: &Found) -> Result<Removal, Fault> {
        self.begin_removal(found).await
    }

    async fn settle(&self) -> Result<(), Fault> {
        self.outwait_deletions().await
    }

    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, Fault> {
        self.find_drift(ledger).await
    }
}

impl Project {
    pub fn new(client: Client, owner: DeploymentId) -> Self {
        Self {
            client,
            owner,
            deletions: Mutex::default(),
            failed_deletion_rounds: AtomicUsize::default(),
        }
    }

    pub fn owns(&self, object: &Object) -> bool {
        object.labels.get(DEPLOYMENT_LABEL) == Some(&self.owner.to_string())
    }

    /// Matches all that the deployment owns, in the resource's region if it has one.
    pub fn selector(&self, resource: Option<&Resource>) -> String {
        match resource.and_then(|it| it.region.as_ref()) {
            Some(region) => format!("{DEPLOYMENT_LABEL}={},{REGION_LABEL}={region}", self.owner),
            None => format!("{DEPLOYMENT_LABEL}={}", self.owner),
        }
    }

    /// What an earlier attempt made, with its actions ended. A stranger's namesake is a fault.
    pub async fn left_by_earlier_attempt(&self, step: &dyn Step) -> Result<Option<Object>, Fault> {
        if !step.is_resumed() {
            return Ok(None);
        }
        let kind = step.resource().kind();
        if step.has_stood() {
            let found = self
                .client
                .find(kind, step.id_of(&step.resource().key())?)
                .await?;
            match found.filter(|it| self.owns(it)) {
                Some(object) => return Ok(Some(object)),
                None if matches!(kind, ResourceKind::Firewall | ResourceKind::PlacementGroup) => {}
                // Another in its place would have other addresses, or an empty disk.
                None => {
                    let detail = "it is gone or has lost its label; see the drift report";
                    return Err(Fault::permanent(ErrorCode::ProviderRefused, detail));
                }
            }
        }
        let Some(object) = self.own_namesake(step.resource()).await? else {
            return Ok(None);
        };
        if !matches!(
            kind,
            ResourceKind::Server | ResourceKind::LoadBalancer | ResourceKind::Firewall
        ) {
            return Ok(Some(object));
        }
        let history = self.client.history(kind, object.id).await?;
        if history
            .iter()
            .any(|it| it.command.starts_with("create_") && it.has_failed())
        {
            // What a failed create leaves behind cannot be trusted to work.
            if let Some(reply) = self.client.delete(kind, object.id).await? {
                self.client.complete(&reply).await?;
            }
            return Ok(None);
        }
        self.client.find(kind, object.id).await
    }

    async fn own_namesake(&self, resource: &Resource) -> Result<Option<Object>, Fault> {
        match self
            .client
            .objects(resource.kind(), ("name", &resource.name))
            .await?
            .pop()
        {
            Some(other) if !self.owns(&other) => {
                let detail = format!(
                    "the project has a {} of this name (id {}) that is not this deployment's",
                    resource.kind(),
                    other.id
                );
                Err(Fault::permanent(ErrorCode::NameTaken, detail))
            }
            own => Ok(own),
        }
    }

    /// Sends the create call, with the name and the owner mark added to `body`.
    pub async fn create(&self, resource: &Resource, mut body: Value) -> Result<Reply, Refusal> {
        body["name"] = json!(resource.name);
        body["labels"][DEPLOYMENT_LABEL] = json!(self.owner);
        if let Some(region) = &resource.region {
            body["labels"][REGION_LABEL] = json!(region);
        }
        match self
            .client
            .post(&wire::collection(resource.kind()), &body)
            .await
        {
            Err(refusal) if refusal.code == "uniqueness_error" => {
                // Unless a stranger has the name, the next attempt looks first and finds the answer.
                let retry = self
                    .own_namesake(resource)
                    .await?
                    .map_or(Retry::Slowly, |_| Retry::Soon);
                Err(Fault::from(refusal).retried(retry).into())
            }
            other => other,
        }
    }

    /// Records a new resource's id, then waits for its actions.
    pub async fn see_through(&self, step: &dyn Step, created: &Reply) -> Result<Object, Fault> {
        let object = created.object(step.resource().kind())?;
        if created.actions()?.iter().any(Action::is_running) {
            step.record(&object.facts()).await?;
        }
        self.client.complete(created).await?;
        Ok(object)
    }

    /// Gives a server or a load balancer its fixed address, unless it has it.
    pub async fn attach(
        &self,
        kind: ResourceKind,
        object: &Object,
        network: u64,
        ip: Ipv4Addr,
    ) -> Result<(), Fault> {
        match object.private_net.iter().find(|it| it.network == network) {
            Some(attachment) if attachment.ip == ip => return Ok(()),
            Some(_) => {
                let body = json!({"network": network});
                self.client
                    .act(kind, object.id, "detach_from_network", &body)
                    .await?;
            }
            None => {}
        }
        let path = wire::action_path(kind, object.id, "attach_to_network");
        let body = json!({"network": network, "ip": ip});
        match self.client.post(&path, &body).await {
            Ok(reply) => self.client.complete(&reply).await,
            // An earlier attempt's call has landed late. The next attempt checks the address.
            Err(it) if it.code.ends_with("_already_attached") => {
                Err(Fault::from(it).retried(Retry::Soon))
            }
            Err(refusal) => Err(Fault::from(refusal).during(format_args!("attaching it at {ip}"))),
        }
    }

    /// For the kinds that one call makes whole.
    async fn ensure_plain(&self, step: &dyn Step, body: Value) -> Result<Facts, Fault> {
        let object = match self.left_by_earlier_attempt(step).await? {
            Some(object) => object,
            None => {
                self.see_through(step, &self.create(step.resource(), body).await?)
                    .await?
            }
        };
        Ok(object.facts())
    }
}

fn network_body(network: &Network) -> Value {
    json!({
        "ip_range": network.range,
        "subnets": [{"type": "cloud", "ip_range": network.subnet, "network_zone": network.zone}],
    })
}
