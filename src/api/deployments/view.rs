//! A deployment as its tenant sees it.

use std::net::Ipv4Addr;

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::{
    BootFailure, Component, Cost, Deployment, DeploymentId, DnsState, Failure, Fqdn, Location,
    MeshName, Node, NodeRole, NodeStatus, Operation, OperationId, OperationKind, OperationState,
    Passage, Phase, ProviderKind, Region, RegionKey, RegionStatus, Size, Spec, Status,
};

/// One k3s cluster per region under one domain name.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Deployment)]
pub struct DeploymentView {
    id: DeploymentId,
    status: Status,
    #[serde(rename = "sovereignFQDN")]
    fqdn: Fqdn,
    /// The path of its live log.
    #[serde(rename = "streamURL")]
    #[schema(example = "/v1/deployments/0198f0c2-5b7e-7c31-9a40-6f2d81c4e7ab/logs")]
    stream_url: String,
    #[serde(rename = "consoleURL")]
    #[schema(example = "https://console.acme.pool.example")]
    console_url: String,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
    deleted_at: Option<DateTime<Utc>>,
    /// Counts changes to the spec.
    #[schema(example = 1)]
    version: i32,
    warnings: Vec<String>,
    /// Why the latest operation failed.
    error: Option<Failure>,
    cost: Cost,
    /// The latest one.
    operation: OperationView,
    dns: Dns,
    regions: Vec<RegionView>,
    spec: Spec,
}

/// One change to a deployment.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Operation)]
pub struct OperationView {
    id: OperationId,
    kind: OperationKind,
    state: OperationState,
    phase: Phase,
    #[schema(example = 9)]
    steps_done: i32,
    #[schema(example = 24)]
    steps_total: i32,
    error: Option<Failure>,
    created_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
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
    passage: Option<Passage>,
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
    #[serde(rename = "apiURL")]
    #[schema(example = "https://203.0.113.7:6443")]
    api_url: Option<String>,
    kubeconfig_received: bool,
    nodes: Vec<NodeView>,
    components: Vec<Component>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Node)]
struct NodeView {
    name: String,
    role: NodeRole,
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
    passage: Option<Passage>,
    /// The boot step that it last reported.
    #[schema(example = "finished")]
    step: Option<String>,
    failure: Option<BootFailure>,
}

impl From<Deployment> for DeploymentView {
    fn from(deployment: Deployment) -> Self {
        let Deployment { id, status, .. } = deployment;
        Self {
            id,
            status,
            dns: Dns {
                state: deployment.dns,
                records: records(&deployment),
                standby: deployment.standby_addresses(),
            },
            fqdn: deployment.spec.fqdn.clone(),
            stream_url: format!("/v1/deployments/{id}/logs"),
            console_url: deployment.spec.console_url(),
            created_at: deployment.created_at,
            updated_at: deployment.updated_at,
            deleted_at: deployment.ended_at.filter(|_| status == Status::Deleted),
            version: deployment.version,
            warnings: deployment.warnings,
            error: deployment.operation.error.clone(),
            cost: deployment.cost,
            operation: deployment.operation.into(),
            regions: deployment.regions.into_iter().map(Into::into).collect(),
            spec: deployment.spec,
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

impl From<Operation> for OperationView {
    fn from(operation: Operation) -> Self {
        Self {
            id: operation.id,
            kind: operation.kind,
            state: operation.state,
            phase: operation.phase,
            steps_done: operation.steps_done,
            steps_total: operation.steps_total,
            error: operation.error,
            created_at: operation.created_at,
            finished_at: operation.finished_at,
        }
    }
}

impl From<Region> for RegionView {
    fn from(region: Region) -> Self {
        Self {
            provider: region.provider(),
            pod_cidr: region.pod_cidr().to_string(),
            service_cidr: region.service_cidr().to_string(),
            api_url: region.api_url(),
            key: region.key,
            cloud_region: region.location,
            status: region.status,
            passage: region.change.passage,
            waiting_for: region.change.waiting_for,
            mesh_name: region.mesh_name,
            mesh_id: region.mesh_id,
            load_balancer_ip: region.addresses.load_balancer,
            kubeconfig_received: region.kubeconfig_received,
            nodes: region.nodes.into_iter().map(Into::into).collect(),
            components: region.components,
        }
    }
}

impl From<Node> for NodeView {
    fn from(node: Node) -> Self {
        Self {
            host: node.guest().and_then(|it| it.whereabouts().cloned()),
            name: node.name,
            role: node.role,
            size: node.size,
            public_ip: node.public_ip,
            private_ip: node.private_ip,
            status: node.status,
            passage: node.change.passage,
            step: node.boot.step,
            failure: node.boot.failure,
        }
    }
}
