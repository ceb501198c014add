//! One deployment's work in a Hetzner project, and the rules that all kinds of resource share.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;

use async_trait::async_trait;
use serde_json::{Value, json};

use super::http::Client;
use super::refusal::Refusal;
use super::wire;
use super::wire::{Action, Object, Reply};
use crate::model::{
    Deployment, DeploymentId, Drift, ErrorCode, Ledger, ObservedResource, RegionKey, Resource,
    ResourceKind, Retry, StepError,
};
use crate::providers::hetzner::HETZNER;
use crate::providers::hetzner::types::HetznerResource;
use crate::providers::{AutoscaledMachine, OwnedResource, ProviderAccount, Removal, Step};

/// The label that marks a resource's owner.
pub const DEPLOYMENT_LABEL: &str = "landfall/deployment";
pub const REGION_LABEL: &str = "landfall/region";
pub const ROLE_LABEL: &str = "landfall/role";

pub struct Project {
    pub client: Client,
    pub owner: DeploymentId,
    /// The uids of the Services for which the clusters may have made load balancers, and their regions.
    pub services: HashMap<String, RegionKey>,
    /// Deletions that have been accepted and not waited for.
    pub deletions: Mutex<Vec<Action>>,
    pub failed_deletion_rounds: AtomicUsize,
}

#[async_trait]
impl ProviderAccount for Project {
    fn serves(&self, resource: &Resource) -> bool {
        resource.is_at(HETZNER)
    }

    async fn ensure(&self, step: &dyn Step) -> Result<ObservedResource, StepError> {
        let unplanned = || StepError::permanent(ErrorCode::Internal, "Hetzner cannot make this");
        match step.resource().downcast().ok_or_else(unplanned)? {
            HetznerResource::SshKey(key) if step.was_created() => {
                self.change_ssh_key(step.resource(), key).await
            }
            HetznerResource::SshKey(key) => self.ensure_ssh_key(step.resource(), key).await,
            HetznerResource::Firewall(firewall) => self.ensure_firewall(step, firewall).await,
            HetznerResource::Network(network) => self.ensure_network(step, network).await,
            HetznerResource::PlacementGroup => self.ensure_placement_group(step).await,
            HetznerResource::PoolPlacementGroup => match self.ensure_placement_group(step).await {
                Err(error) if error.code == ErrorCode::ProviderQuota => {
                    Ok(ObservedResource::default())
                }
                outcome => outcome,
            },
            HetznerResource::Server(server) => self.ensure_server(step, server).await,
            HetznerResource::LoadBalancer(balancer) => self.ensure_balancer(step, balancer).await,
            HetznerResource::Targets(targets) => self.ensure_targets(step, targets).await,
            HetznerResource::AutoscaledServer | HetznerResource::Unplanned(_) => Err(unplanned()),
        }
    }

    async fn list_owned(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError> {
        self.find_all(ledger).await
    }

    async fn remove(&self, found: &OwnedResource) -> Result<Removal, StepError> {
        self.begin_removal(found).await
    }

    async fn autoscaled_machines(&self) -> Result<Vec<AutoscaledMachine>, StepError> {
        self.find_autoscaled().await
    }

    async fn throttled(&self) -> String {
        self.client.throttled.cancelled().await;
        "the Hetzner project has few of its hourly requests left, and its clusters need some too"
            .into()
    }

    async fn wait_for_removals(&self) -> Result<(), StepError> {
        self.wait_for_deletions().await
    }

    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, StepError> {
        self.find_drift(ledger).await
    }
}

impl Project {
    pub fn new(client: Client, deployment: &Deployment) -> Self {
        let mut services = HashMap::new();
        for region in &deployment.regions {
            let uids = region.load_balancer_services.iter();
            services.extend(uids.map(|uid| (uid.clone(), region.key.clone())));
        }
        Self {
            client,
            owner: deployment.id,
            services,
            deletions: Mutex::default(),
            failed_deletion_rounds: AtomicUsize::default(),
        }
    }

    pub fn owns(&self, object: &Object) -> bool {
        object.labels.get(DEPLOYMENT_LABEL) == Some(&self.owner.to_string())
    }

    /// Returns a label selector for all that the deployment owns, in the resource's
    /// region if it has one.
    pub fn selector(&self, resource: Option<&Resource>) -> String {
        match resource.and_then(|it| it.region.as_ref()) {
            Some(region) => format!("{DEPLOYMENT_LABEL}={},{REGION_LABEL}={region}", self.owner),
            None => format!("{DEPLOYMENT_LABEL}={}", self.owner),
        }
    }

    /// Returns what an earlier attempt created, once its actions have finished. A resource of the
    /// same name that the deployment does not own is an error.
    pub async fn left_by_earlier_attempt(
        &self,
        step: &dyn Step,
    ) -> Result<Option<Object>, StepError> {
        if !step.is_resumed() {
            return Ok(None);
        }
        let kind = step.resource().kind();
        if step.was_created() {
            let found = self
                .client
                .find(kind, step.id_of(&step.resource().key())?)
                .await?;
            match found.filter(|it| self.owns(it)) {
                Some(object) => return Ok(Some(object)),
                None if matches!(kind, ResourceKind::Firewall | ResourceKind::PlacementGroup) => {}
                // A replacement would have different addresses, or an empty disk.
                None => {
                    let detail = "it is gone or has lost its label; see the drift report";
                    return Err(StepError::permanent(ErrorCode::ProviderRefused, detail));
                }
            }
        }
        let Some(object) = self.find_own_by_name(step.resource()).await? else {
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

    async fn find_own_by_name(&self, resource: &Resource) -> Result<Option<Object>, StepError> {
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
                Err(StepError::permanent(ErrorCode::NameTaken, detail))
            }
            own => Ok(own),
        }
    }

    /// Sends the create call, with the name and the owner label added to `body`.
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
                // If the name is taken by our own resource, the next attempt looks it up and continues.
                let retry = self
                    .find_own_by_name(resource)
                    .await?
                    .map_or(Retry::Slowly, |_| Retry::Soon);
                Err(StepError::from(refusal).retried(retry).into())
            }
            other => other,
        }
    }

    /// Records a new resource's id, then waits for its actions.
    pub async fn wait_until_created(
        &self,
        step: &dyn Step,
        created: &Reply,
    ) -> Result<Object, StepError> {
        let object = created.object(step.resource().kind())?;
        if created.actions()?.iter().any(Action::is_running) {
            step.record(&object.observed()).await?;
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
    ) -> Result<(), StepError> {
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
            // An earlier attempt's call has taken effect late. The next attempt checks the address.
            Err(it) if it.code.ends_with("_already_attached") => {
                Err(StepError::from(it).retried(Retry::Soon))
            }
            Err(refusal) => {
                Err(StepError::from(refusal).during(format_args!("attaching it at {ip}")))
            }
        }
    }

    async fn ensure_placement_group(&self, step: &dyn Step) -> Result<ObservedResource, StepError> {
        let body = json!({"type": "spread"});
        let object = match self.left_by_earlier_attempt(step).await? {
            Some(object) => object,
            None => {
                self.wait_until_created(step, &self.create(step.resource(), body).await?)
                    .await?
            }
        };
        Ok(object.observed())
    }
}
