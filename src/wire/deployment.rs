//! A deployment as its tenant sees it.

use std::net::Ipv4Addr;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::{FailureView, HealthView, OperationView, SpecView};
use crate::input::enum_schema;
use crate::model::{
    BootFailure, Component, ComponentSource, ComponentState, Cost, Deployment, DeploymentId,
    DnsState, Fqdn, Health, K3sVersion, Location, MeshName, Node, NodePhase, NodeRole, NodeStatus,
    PoolName, ProviderKind, Region, RegionKey, RegionPhase, RegionStatus, Size, Status, states,
};
use crate::providers;
use crate::providers::HelperMachine;

/// One k3s cluster per region under one domain name.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Deployment)]
pub struct DeploymentView {
    id: DeploymentId,
    status: Status,
    health: HealthView,
    #[serde(rename = "sovereignFQDN")]
    fqdn: Fqdn,
    /// The path of its live log.
    #[serde(rename = "streamURL")]
    #[schema(example = "/v1/deployments/0198f0c2-5b7e-7c31-9a40-6f2d81c4e7ab/logs")]
    stream_url: String,
    #[serde(rename = "consoleURL")]
    #[schema(example = "https://console.acme.pool.example")]
    console_url: String,
    /// Whether its platform has a console at that URL.
    has_console: bool,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
    deleted_at: Option<DateTime<Utc>>,
    /// Counts changes to the spec.
    #[schema(example = 1)]
    version: i32,
    warnings: Vec<String>,
    /// Why the latest operation failed.
    error: Option<FailureView>,
    /// The price of the spec, with each pool at its `count`.
    cost: CostView,
    /// The price of the servers, addresses and load balancers that exist.
    running_cost: CostView,
    /// With each pool at its `maxCount`.
    max_cost: CostView,
    /// The latest one.
    operation: OperationView,
    dns: Dns,
    regions: Vec<RegionView>,
    spec: SpecView,
}

#[derive(Serialize, ToSchema)]
struct Dns {
    state: DnsState,
    /// What Landfall publishes, or for a domain of your own, what to set. Empty until there is an
    /// address to point at.
    records: Vec<DnsRecord>,
    /// The standby regions' addresses, in the order of failover. Unless PowerDNS publishes the
    /// records, point them at one of these when the serving region is down.
    #[schema(value_type = Vec<String>, example = json!(["203.0.113.9"]))]
    standby: Vec<Ipv4Addr>,
}

#[derive(Serialize, ToSchema)]
struct DnsRecord {
    #[schema(example = "acme.pool.example")]
    name: String,
    #[serde(rename = "type")]
    #[schema(example = "A")]
    kind: &'static str,
    #[schema(value_type = Vec<String>, example = json!(["203.0.113.7"]))]
    values: Vec<Ipv4Addr>,
}

/// One k3s cluster.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Region)]
struct RegionView {
    key: RegionKey,
    provider: ProviderKind,
    cloud_region: Location,
    status: RegionStatus,
    health: HealthView,
    passage: Option<Passage>,
    /// An update has gone on without it. It gets its changes when it answers again.
    changes_owed: bool,
    /// What the running update waits for in this region.
    #[schema(example = "pod shop/db-0 to leave acme-81c4e7ab-primary-w2")]
    waiting_for: Option<String>,
    #[schema(example = "10.42.0.0/16")]
    pod_cidr: String,
    #[schema(example = "10.96.0.0/16")]
    service_cidr: String,
    mesh_name: MeshName,
    #[schema(example = 1)]
    mesh_id: u8,
    #[serde(rename = "loadBalancerIP")]
    #[schema(value_type = Option<String>, example = "203.0.113.7")]
    load_balancer_ip: Option<Ipv4Addr>,
    /// Where the API is closed, this is one control plane's own address.
    #[serde(rename = "apiURL")]
    #[schema(example = "https://203.0.113.7:6443")]
    api_url: Option<String>,
    kubeconfig_received: bool,
    nodes: Vec<NodeView>,
    /// On Proxmox, the helpers that are no nodes.
    containers: Vec<ContainerView>,
    components: Vec<ComponentView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Container)]
struct ContainerView {
    name: String,
    #[schema(example = "pve1")]
    host: Option<String>,
    #[schema(value_type = Option<String>, example = "192.0.2.40")]
    address: Option<Ipv4Addr>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Node)]
struct NodeView {
    name: String,
    role: NodeRole,
    pool: PoolName,
    /// The cluster autoscaler has added it, and may take it away.
    autoscaled: bool,
    size: Option<Size>,
    #[serde(rename = "publicIP")]
    #[schema(value_type = Option<String>, example = "203.0.113.8")]
    public_ip: Option<Ipv4Addr>,
    #[serde(rename = "privateIP")]
    #[schema(value_type = Option<String>, example = "10.0.1.2")]
    private_ip: Option<Ipv4Addr>,
    /// The Proxmox host that it was last seen on.
    #[schema(example = "pve1")]
    host: Option<String>,
    status: NodeStatus,
    /// What it was last seen to run.
    k3s_version: Option<K3sVersion>,
    passage: Option<Passage>,
    /// The boot step that it last reported.
    #[schema(example = "finished")]
    step: Option<String>,
    failure: Option<BootFailureView>,
}

/// What a deployment's servers, addresses and load balancers cost, as decimal strings net of VAT.
/// Traffic, volumes and object storage are billed by use and are not in it.
#[derive(Serialize, ToSchema)]
#[schema(as = Cost)]
pub struct CostView {
    #[schema(example = "EUR")]
    currency: String,
    #[schema(value_type = String, example = "0.1594")]
    hourly: Decimal,
    #[schema(value_type = String, example = "99.46")]
    monthly: Decimal,
}

/// The step at which a node's boot failed, and the end of its log.
#[derive(Serialize, ToSchema)]
#[schema(as = BootFailure)]
struct BootFailureView {
    step: String,
    log: String,
}

/// A HelmRelease from Git, or one of the platform's own parts.
#[derive(Serialize, ToSchema)]
#[schema(as = Component)]
struct ComponentView {
    name: String,
    source: ComponentSource,
    /// That of its chart.
    #[schema(example = "1.20.4")]
    version: Option<String>,
    state: ComponentState,
    /// Its own words while it is not installed.
    message: Option<String>,
}

states!(
    /// Where a node or a region stands on its way into or out of a deployment. A `queued` node is
    /// made once there is room for it. A patch can still keep what is `leaving`, but no longer what
    /// is `removing`.
    Passage {
        Queued,
        Arriving,
        Leaving,
        Removing,
    }
);
enum_schema!(Passage);

impl Passage {
    pub fn of_node(node: &Node) -> Option<Self> {
        match node.phase {
            NodePhase::Queued => Some(Self::Queued),
            NodePhase::Arriving { .. } => Some(Self::Arriving),
            NodePhase::Settled { .. } => None,
            NodePhase::Leaving { .. } => Some(Self::Leaving),
            NodePhase::LeavingEtcd | NodePhase::Removing => Some(Self::Removing),
        }
    }

    pub fn of_region(region: &Region) -> Option<Self> {
        match region.phase {
            RegionPhase::Arriving => Some(Self::Arriving),
            RegionPhase::Settled => None,
            RegionPhase::Leaving { .. } => Some(Self::Leaving),
            RegionPhase::Removing { .. } => Some(Self::Removing),
        }
    }
}

impl From<Deployment> for DeploymentView {
    fn from(deployment: Deployment) -> Self {
        let (id, status) = (deployment.id, deployment.status());
        let (operation, now) = (deployment.operation().clone(), Utc::now());
        let region = |region| RegionView::new(region, &deployment.health, now);
        Self {
            id,
            status,
            health: HealthView::new(&deployment.health, now),
            running_cost: deployment.running_cost().into(),
            max_cost: deployment.max_cost().into(),
            dns: Dns {
                state: deployment.dns,
                records: records(&deployment),
                standby: deployment.standby_addresses(),
            },
            fqdn: deployment.spec.fqdn.clone(),
            stream_url: format!("/v1/deployments/{id}/logs"),
            console_url: deployment.spec.console_url(),
            has_console: deployment.spec.has_console(),
            created_at: deployment.created_at,
            updated_at: deployment.updated_at,
            deleted_at: deployment
                .lifecycle
                .ended_at()
                .filter(|_| status == Status::Deleted),
            version: deployment.version,
            warnings: deployment.warnings.texts(),
            error: operation.error.clone().map(Into::into),
            cost: deployment.cost.into(),
            operation: operation.into(),
            regions: deployment.regions.into_iter().map(region).collect(),
            spec: deployment.spec.into(),
        }
    }
}

fn records(deployment: &Deployment) -> Vec<DnsRecord> {
    let values = deployment.record_values();
    let record = |name| DnsRecord {
        name,
        kind: "A",
        values: values.clone(),
    };
    deployment.record_names().into_iter().map(record).collect()
}

impl RegionView {
    fn new(region: Region, health: &Health, now: DateTime<Utc>) -> Self {
        let helpers = providers::of(region.provider).helper_machines(&region);
        let container = |HelperMachine {
                             name,
                             host,
                             address,
                         }| ContainerView {
            name,
            host,
            address,
        };
        Self {
            containers: helpers.into_iter().map(container).collect(),
            health: HealthView::of_region(health, &region.key, now),
            changes_owed: region.is_left_behind,
            provider: region.provider,
            pod_cidr: region.ranges.pods.to_string(),
            service_cidr: region.ranges.services.to_string(),
            api_url: region.api_url(),
            passage: Passage::of_region(&region),
            key: region.key,
            cloud_region: region.location,
            status: region.status,

            waiting_for: region.waiting_for,
            mesh_name: region.mesh_name,
            mesh_id: region.mesh_id,
            load_balancer_ip: region.addresses.load_balancer,
            kubeconfig_received: region.kubeconfig_received,
            nodes: (region.nodes.into_iter())
                .map(|node| NodeView::new(node, region.provider))
                .collect(),
            components: region.components.into_iter().map(Into::into).collect(),
        }
    }
}

impl NodeView {
    fn new(node: Node, provider: ProviderKind) -> Self {
        Self {
            host: providers::of(provider).host_of(&node).map(str::to_owned),
            passage: Passage::of_node(&node),
            step: node.boot.step_name().map(str::to_owned),
            name: node.name,
            role: node.role,
            pool: node.pool,
            autoscaled: node.is_autoscaled,
            size: node.size,
            public_ip: node.public_ip,
            private_ip: node.private_ip,
            status: node.status,
            k3s_version: node.k3s_version,

            failure: node.boot.failure.map(Into::into),
        }
    }
}

impl From<Cost> for CostView {
    fn from(
        Cost {
            currency,
            hourly,
            monthly,
        }: Cost,
    ) -> Self {
        Self {
            currency,
            hourly,
            monthly,
        }
    }
}

impl From<BootFailure> for BootFailureView {
    fn from(BootFailure { step, log }: BootFailure) -> Self {
        Self { step, log }
    }
}

impl From<Component> for ComponentView {
    fn from(component: Component) -> Self {
        Self {
            name: component.name,
            source: component.source,
            version: component.version,
            state: component.state,
            message: component.message,
        }
    }
}
