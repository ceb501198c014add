//! A row of `deployments` with its operation, as the view `deployment_records` gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;

use chrono::{DateTime, Utc};
use ipnet::Ipv4Net;
use rust_decimal::Decimal;
use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::node::StoredPassage;
use super::spec::StoredRegionSpec;
use super::warnings::StoredWarnings;
use super::{Shape, StoredHealth, StoredNode, StoredSpec, stored_shape};
use crate::model::{
    AutoscalingGroup, ChartVersion, ClusterRanges, Component, ComponentSource, ComponentState,
    Cost, Deployment, DeploymentId, DnsState, ErrorCode, Failure, Health, K3sVersion, Lifecycle,
    Location, MeshName, Operation, OperationId, OperationKind, OperationOptions, OperationState,
    Phase, PlatformChart, PlatformVersions, PoolName, PriceList, ProviderKind, Rebuild, Region,
    RegionAddresses, RegionKey, RegionPhase, RegionStatus, Size, SnapshotName, Status, TenantId,
    Upgrade,
};
use crate::providers;

/// `record` and `nodes` are the view's columns.
pub fn read_deployment(record: &str, nodes: Option<&str>) -> serde_json::Result<Deployment> {
    let stored: StoredDeployment = serde_json::from_str(record)?;
    let mut deployment = Deployment {
        id: stored.id,
        tenant_id: stored.tenant_id,
        spec: stored.spec.read()?,
        version: stored.version,
        regions: stored.regions.read()?,
        lifecycle: Lifecycle::restore(stored.status, stored.operation.read()?, stored.ended_at),
        health: Health {
            checked_at: stored.checked_at,
            stale_at: stored.stale_at,
            ..stored.health.read()?
        },
        dns: stored.dns,
        cost: stored.cost.read()?,
        warnings: stored.warnings.read()?,
        created_at: stored.created_at,
        updated_at: stored.updated_at,
    };
    let nodes: Vec<(RegionKey, StoredNode)> = serde_json::from_str(nodes.unwrap_or("[]"))?;
    for (key, node) in nodes {
        let no_region =
            || serde_json::Error::custom(format!("a node is in the unknown region {key}"));
        let region = deployment.region_mut(&key).ok_or_else(no_region)?;
        region.nodes.push(node.read(region.provider)?);
    }
    Ok(deployment)
}

#[derive(Deserialize)]
struct StoredDeployment {
    id: DeploymentId,
    tenant_id: TenantId,
    status: Status,
    spec: StoredSpec,
    version: i32,
    regions: Vec<StoredRegion>,
    dns: DnsState,
    cost: StoredCost,
    warnings: StoredWarnings,
    operation: StoredOperation,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
    ended_at: Option<DateTime<Utc>>,
    health: StoredHealth,
    checked_at: Option<DateTime<Utc>>,
    stale_at: Option<DateTime<Utc>>,
}

stored_shape! {
    StoredCost for Cost {
        currency: String,
        hourly: Decimal,
        monthly: Decimal,
    }
}

stored_shape! {
    StoredPriceList for PriceList {}
    nested {
        servers: BTreeMap<Size, StoredCost>,
        address: StoredCost,
        load_balancer: StoredCost,
    }
}

stored_shape! {
    StoredOperation for Operation {
        id: OperationId,
        kind: OperationKind,
        state: OperationState,
        phase: Phase,
        steps_done: i32,
        steps_total: i32,
        created_at: DateTime<Utc>,
        phase_started_at: DateTime<Utc>,
        finished_at: Option<DateTime<Utc>>,
    }
    nested {
        options: StoredOptions,
        error: Option<StoredFailure>,
    }
}

stored_shape! {
    #[derive(Default)]
    #[serde(default)]
    StoredOptions for OperationOptions {
        purge_bucket: bool,
        purge_volumes: bool,
        abandon: bool,
        await_flux: bool,
        accept_data_loss: bool,
        awaited_regions: BTreeSet<RegionKey>,
    }
}

stored_shape! {
    StoredFailure for Failure {
        code: ErrorCode,
        detail: String,
        region: Option<RegionKey>,
        retryable: bool,
        rollback_detail: Option<String>,
    }
}

/// A region without its nodes, which have rows of their own.
#[derive(Serialize, Deserialize)]
pub struct StoredRegion {
    key: RegionKey,
    index: u8,
    provider: ProviderKind,
    location: Location,
    mesh_name: MeshName,
    mesh_id: u8,
    meshed: bool,
    /// Format 1 has none, and so those of its index.
    ranges: Option<StoredRanges>,
    site: Value,
    adopted_server: Option<String>,
    founder: Option<String>,
    #[serde(default)]
    autoscaling: Vec<StoredAutoscalingGroup>,
    #[serde(default)]
    has_had_autoscaler: bool,
    status: RegionStatus,
    addresses: StoredAddresses,
    #[serde(default)]
    is_api_closed: bool,
    open_for_boot: bool,
    kubeconfig_received: bool,
    applied_platform: Option<String>,
    platform_versions: Option<Vec<StoredChartVersion>>,
    components: Vec<StoredComponent>,
    #[serde(default)]
    load_balancer_services: Vec<String>,
    prices: Option<StoredPriceList>,
    change: StoredRegionChange,
}

#[derive(Serialize, Deserialize)]
struct StoredRegionChange {
    passage: Option<StoredPassage>,
    last_spec: Option<StoredRegionSpec>,
    #[serde(rename = "forgotten_at")]
    dns_expires_at: Option<DateTime<Utc>>,
    upgrade: Option<StoredUpgrade>,
    waiting_for: Option<String>,
    rebuild: Option<StoredRebuild>,
    silent_since: Option<DateTime<Utc>>,
    #[serde(default)]
    is_left_behind: bool,
}

stored_shape! {
    StoredRebuild for Rebuild {
        snapshot: Option<SnapshotName>,
        requested_at: DateTime<Utc>,
    }
}

stored_shape! {
    StoredRanges for ClusterRanges {
        pods: Ipv4Net,
        services: Ipv4Net,
    }
}

stored_shape! {
    StoredAutoscalingGroup for AutoscalingGroup {
        pool: PoolName,
        size: Size,
        most_nodes: usize,
    }
    nested {
        price: StoredCost,
    }
}

stored_shape! {
    StoredAddresses for RegionAddresses {
        load_balancer: Option<Ipv4Addr>,
        api: Option<Ipv4Addr>,
        private_api: Option<Ipv4Addr>,
        ingress: Option<Ipv4Addr>,
    }
}

stored_shape! {
    StoredComponent for Component {
        name: String,
        #[serde(default = "source_in_format_1")]
        source: ComponentSource,
        version: Option<String>,
        state: ComponentState,
        message: Option<String>,
        installed_digest: Option<String>,
    }
}

fn source_in_format_1() -> ComponentSource {
    ComponentSource::Git
}

stored_shape! {
    StoredChartVersion for ChartVersion {
        chart: PlatformChart,
        version: String,
        crds_url: Option<String>,
        has_new_crds: bool,
    }
}

stored_shape! {
    StoredUpgrade for Upgrade {
        oldest: K3sVersion,
        newest: K3sVersion,
        begun: bool,
        nodes_done: usize,
    }
}

impl Shape for StoredRegion {
    type Model = Region;

    fn of(region: &Region) -> Self {
        let (passage, dns_expires_at) = match region.phase {
            RegionPhase::Arriving => (Some(StoredPassage::Arriving), None),
            RegionPhase::Settled => (None, None),
            RegionPhase::Leaving { dns_expires_at, .. } => {
                (Some(StoredPassage::Leaving), dns_expires_at)
            }
            RegionPhase::Removing { .. } => (Some(StoredPassage::Removing), None),
        };
        Self {
            key: region.key.clone(),
            index: region.index,
            provider: region.provider,
            location: region.location.clone(),
            mesh_name: region.mesh_name.clone(),
            mesh_id: region.mesh_id,
            meshed: region.meshed,
            ranges: Some(Shape::of(&region.ranges)),
            site: region.site.to_json(),
            adopted_server: region.adopted_server.clone(),
            founder: region.founder.clone(),
            autoscaling: Shape::of(&region.autoscaling),
            has_had_autoscaler: region.has_had_autoscaler,
            status: region.status,
            addresses: Shape::of(&region.addresses),
            is_api_closed: region.is_api_closed,
            open_for_boot: region.open_for_boot,
            kubeconfig_received: region.kubeconfig_received,
            applied_platform: region.applied_platform.clone(),
            platform_versions: (region.platform_versions.as_ref()).map(|it| Shape::of(&it.charts)),
            components: Shape::of(&region.components),
            load_balancer_services: region.load_balancer_services.clone(),
            prices: Shape::of(&region.prices),
            change: StoredRegionChange {
                passage,
                last_spec: region.last_spec().map(Shape::of),
                dns_expires_at,
                upgrade: Shape::of(&region.upgrade),
                waiting_for: region.waiting_for.clone(),
                rebuild: Shape::of(&region.rebuild),
                silent_since: region.silent_since,
                is_left_behind: region.is_left_behind,
            },
        }
    }

    fn read(self) -> serde_json::Result<Region> {
        let change = self.change;
        let phase = match (change.passage, change.last_spec.read()?) {
            (None, _) => RegionPhase::Settled,
            (Some(StoredPassage::Arriving), _) => RegionPhase::Arriving,
            (Some(StoredPassage::Leaving), Some(last_spec)) => RegionPhase::Leaving {
                last_spec,
                dns_expires_at: change.dns_expires_at,
            },
            (Some(StoredPassage::Removing), Some(last_spec)) => RegionPhase::Removing { last_spec },
            _ => {
                return Err(serde_json::Error::custom(format!(
                    "the region {} has no valid phase",
                    self.key
                )));
            }
        };
        Ok(Region {
            key: self.key,
            index: self.index,
            provider: self.provider,
            location: self.location,
            mesh_name: self.mesh_name,
            mesh_id: self.mesh_id,
            meshed: self.meshed,
            ranges: (self.ranges.read()?).unwrap_or_else(|| ClusterRanges::default_for(self.index)),
            site: (providers::of(self.provider).formats().site)(self.site)?,
            adopted_server: self.adopted_server,
            nodes: Vec::new(),
            founder: self.founder,
            autoscaling: self.autoscaling.read()?,
            has_had_autoscaler: self.has_had_autoscaler,
            status: self.status,
            addresses: self.addresses.read()?,
            is_api_closed: self.is_api_closed,
            open_for_boot: self.open_for_boot,
            kubeconfig_received: self.kubeconfig_received,
            applied_platform: self.applied_platform,
            platform_versions: (self.platform_versions.read()?)
                .map(|charts| PlatformVersions { charts }),
            components: self.components.read()?,
            load_balancer_services: self.load_balancer_services,
            prices: self.prices.read()?,
            phase,
            upgrade: change.upgrade.read()?,
            waiting_for: change.waiting_for,
            rebuild: change.rebuild.read()?,
            silent_since: change.silent_since,
            is_left_behind: change.is_left_behind,
        })
    }
}
