//! A region's node pools, from `nodePools` and the fields that stand for the two standard ones.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::RegionRequest;
use super::regions::check_sells_sizes;
use crate::input;
use crate::input::{ValidationErrors, below};
use crate::model::{
    CONTROL_PLANE_ROLE, HIGHLY_AVAILABLE_CONTROL_PLANES, MAX_WORKERS, NodePool, NodeRole, PoolName,
    ProviderKind, RegionSpec, Scheduling, Size, Taint, check_key_and_value,
};
use crate::providers::{POOLS_FIELD, Pointers, TaintField, check_taints};

const DEFAULT_WORKERS: u32 = 2;
const MAX_POOLS: usize = 16;
/// Labels and taints go into an autoscaled server's user data, which has little room.
const MAX_SCHEDULING_BYTES: usize = 2048;
const RESERVED_LABELS: [&str; 6] = [
    CONTROL_PLANE_ROLE,
    "node-role.kubernetes.io/etcd",
    "kubernetes.io/arch",
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "topology.kubernetes.io/region",
];

/// Workers of one kind. In a patch, `null` removes a label or `maxCount`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NodePoolRequest {
    /// On Hetzner. Default: the platform's size for workers.
    size: Option<Size>,
    /// Required for a new pool.
    #[schema(maximum = 96)]
    count: Option<u32>,
    /// On Hetzner. The cluster autoscaler adds nodes above `count`, up to this many in all.
    #[schema(maximum = 96)]
    max_count: Option<u32>,
    labels: Option<BTreeMap<String, Option<String>>>,
    /// In a patch, it replaces the list.
    taints: Option<Vec<TaintField>>,
    /// This and the rest are for Proxmox, and mean what they do in `proxmox.worker`.
    cores: Option<u32>,
    #[serde(rename = "memoryMiB")]
    memory_mib: Option<u32>,
    #[serde(rename = "diskGiB")]
    disk_gib: Option<u32>,
    vlan: Option<u16>,
    addresses: Option<Vec<String>>,
    #[schema(value_type = Option<String>)]
    gateway: Option<Ipv4Addr>,
}

/// Workers of one kind. On Proxmox it also has the fields of `proxmox.worker`.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = NodePool)]
pub struct NodePoolView {
    size: Option<Size>,
    count: u32,
    max_count: Option<u32>,
    labels: BTreeMap<String, String>,
    taints: Vec<TaintField>,
    #[serde(flatten)]
    #[schema(ignore)]
    provider_fields: serde_json::Map<String, Value>,
}

impl NodePoolView {
    /// The region's pools of workers. Existing hosts have none that a request could name.
    pub fn all_of(region: &RegionSpec) -> BTreeMap<PoolName, Self> {
        let settings = region
            .settings
            .as_ref()
            .map(|it| it.to_json())
            .unwrap_or_default();
        let view = |pool: &NodePool| Self {
            size: pool.size.clone(),
            count: pool.count,
            max_count: pool.max_count,
            labels: pool.scheduling.labels.clone(),
            taints: pool
                .scheduling
                .taints
                .iter()
                .cloned()
                .map(Into::into)
                .collect(),
            provider_fields: (settings[POOLS_FIELD][&*pool.name].as_object().cloned())
                .unwrap_or_default(),
        };
        (region.worker_pools())
            .filter(|_| region.provider.capabilities.makes_machines)
            .map(|pool| (pool.name.clone(), view(pool)))
            .collect()
    }
}

pub struct Pools {
    pub all: Vec<NodePool>,
    /// See [`RegionDraft::pool_fields`](crate::providers::RegionDraft::pool_fields).
    pub provider_fields: BTreeMap<PoolName, Value>,
}

impl RegionRequest {
    pub(super) fn pools(&self, pointers: &Pointers, errors: &mut ValidationErrors) -> Pools {
        let mut listed = self.listed_pools(pointers, errors);
        let is_only_named = !listed.is_empty() && self.worker_size.is_none();
        let default = listed.remove(&NodeRole::Worker.standard_pool());
        let mut pools = Pools {
            all: vec![
                self.control_plane_pool(),
                self.default_pool(default, is_only_named, pointers, errors),
            ],
            provider_fields: BTreeMap::new(),
        };
        for (name, request) in listed {
            let base = pointers.pool(&name);
            let count = errors.require(&below(&base, "count"), request.count);
            let mut pool =
                NodePool::standard(NodeRole::Worker, count.unwrap_or(0), request.size.clone());
            pool.name = name.clone();
            pools
                .provider_fields
                .insert(name, request.provider_fields());
            request.complete(&mut pool, self.provider(), &base, errors);
            pools.all.push(pool);
        }
        for pool in pools.all.iter_mut() {
            if pool.size.is_some() {
                errors.check(&pointers.size(pool), check_sells_sizes(self.provider()));
            }
            limit_count(pool, &pointers.count(pool), errors);
        }
        limit_total(&mut pools.all, &pointers.base, errors);
        pools
    }

    fn listed_pools(
        &self,
        pointers: &Pointers,
        errors: &mut ValidationErrors,
    ) -> BTreeMap<PoolName, NodePoolRequest> {
        let (sent, list) = (
            self.node_pools.clone().unwrap_or_default(),
            below(&pointers.base, "nodePools"),
        );
        errors.at_most(&list, sent.len(), MAX_POOLS);
        if !sent.is_empty() && !self.provider().capabilities.makes_machines {
            errors.add(
                &list,
                format!(
                    "is not for `{}`, where each node has its own labels and taints",
                    self.provider()
                ),
            );
            return BTreeMap::new();
        }
        let mut listed = BTreeMap::new();
        for (typed, fields) in sent.into_iter().take(MAX_POOLS) {
            let base = pointers.pool(&typed);
            let name = errors.check(&base, pool_name(&typed));
            if let Some((name, request)) = name.zip(input::read_at(fields, &base, errors))
                && listed.insert(name, request).is_some()
            {
                errors.add(&base, "is listed twice: names are compared in lower case");
            }
        }
        listed
    }

    fn control_plane_pool(&self) -> NodePool {
        let count = match self.ha_enabled {
            Some(true) => HIGHLY_AVAILABLE_CONTROL_PLANES,
            _ => 1,
        };
        let mut pool = NodePool::standard(
            NodeRole::ControlPlane,
            count,
            self.control_plane_size.clone(),
        );
        if self.dedicated_control_planes == Some(true) {
            pool.scheduling.taints.push(Taint::control_plane());
        }
        pool
    }

    /// `is_only_named` says that the request has pools, and gives no size for this one.
    fn default_pool(
        &self,
        listed: Option<NodePoolRequest>,
        is_only_named: bool,
        pointers: &Pointers,
        errors: &mut ValidationErrors,
    ) -> NodePool {
        let mut pool =
            NodePool::standard(NodeRole::Worker, DEFAULT_WORKERS, self.worker_size.clone());
        let Some(listed) = listed else {
            pool.count =
                self.worker_count
                    .unwrap_or(if is_only_named { 0 } else { DEFAULT_WORKERS });
            return pool;
        };
        let base = pointers.pool(&pool.name);
        if listed
            .count
            .zip(self.worker_count)
            .is_some_and(|(a, b)| a != b)
        {
            errors.add(
                &below(&base, "count"),
                "differs from workerCount, which means the same",
            );
        }
        if (listed.size.as_ref().zip(self.worker_size.as_ref())).is_some_and(|(a, b)| a != b) {
            errors.add(
                &below(&base, "size"),
                "differs from workerSize, which means the same",
            );
        }
        if let Some(field) = listed.first_provider_field() {
            errors.add(
                &below(&base, &field),
                "belongs into proxmox.worker for this pool",
            );
        }
        pool.count = listed
            .count
            .or(self.worker_count)
            .unwrap_or(DEFAULT_WORKERS);
        pool.size = listed.size.clone().or(pool.size);
        listed.complete(&mut pool, self.provider(), &base, errors);
        pool
    }
}

fn pool_name(typed: &str) -> Result<PoolName, String> {
    match typed
        .parse::<PoolName>()
        .map_err(|why| format!("a pool's name {why}"))?
    {
        name if name == NodeRole::ControlPlane.standard_pool() => {
            Err("is no pool of workers; use haEnabled and controlPlaneSize".into())
        }
        name => Ok(name),
    }
}

/// The draft is still laid out node by node, to find the other errors, so the count is cut too.
fn limit_count(pool: &mut NodePool, pointer: &str, errors: &mut ValidationErrors) {
    if pool.role == NodeRole::ControlPlane {
        return;
    } else if pool.count > MAX_WORKERS {
        errors.add(
            pointer,
            format!("must be at most {MAX_WORKERS}: a private network holds no more"),
        );
    }
    pool.count = errors
        .within(pointer, pool.count, 0..=MAX_WORKERS)
        .min(MAX_WORKERS);
}

fn limit_total(pools: &mut [NodePool], base: &str, errors: &mut ValidationErrors) {
    let workers = &mut pools[1..];
    let total: u64 = workers
        .iter()
        .map(|pool| u64::from(pool.most_nodes()))
        .sum();
    if total > MAX_WORKERS.into() {
        let why = format!(
            "come to {total} workers with their maxCounts, and a region holds {MAX_WORKERS}"
        );
        errors.add(&below(base, "nodePools"), why);
        workers
            .iter_mut()
            .for_each(|pool| (pool.count, pool.max_count) = (0, None));
    }
}

impl NodePoolRequest {
    fn provider_fields(&self) -> Value {
        json!({
            "cores": self.cores, "memoryMiB": self.memory_mib, "diskGiB": self.disk_gib,
            "vlan": self.vlan, "addresses": self.addresses, "gateway": self.gateway,
        })
    }

    fn first_provider_field(&self) -> Option<String> {
        let fields = self.provider_fields();
        let (name, _) = fields.as_object()?.iter().find(|(_, it)| !it.is_null())?;
        Some(name.clone())
    }

    /// Sets all but the pool's name, size and count.
    fn complete(
        self,
        pool: &mut NodePool,
        provider: ProviderKind,
        base: &str,
        errors: &mut ValidationErrors,
    ) {
        if let Some(field) = self
            .first_provider_field()
            .filter(|_| provider.capabilities.sells_sizes)
        {
            errors.add(
                &below(base, &field),
                format!("is not for `{provider}`, where a pool has a size"),
            );
        }
        let at = below(base, "maxCount");
        if self.max_count.is_some() && !provider.capabilities.has_autoscaler {
            errors.add(
                &at,
                format!("needs an autoscaler, and `{provider}` has none"),
            );
        } else if self.max_count.is_some_and(|most| most < pool.count) {
            errors.add(
                &at,
                format!("must be at least the pool's count, {}", pool.count),
            );
        }
        pool.max_count = self.max_count;

        let labels = self.labels.into_iter().flatten();
        pool.scheduling = Scheduling {
            labels: labels
                .filter_map(|(key, value)| Some((key, value?)))
                .collect(),
            taints: check_taints(
                &self.taints.unwrap_or_default(),
                &below(base, "taints"),
                errors,
            ),
        };
        check_labels(&pool.scheduling, base, errors);
    }
}

fn check_labels(
    Scheduling { labels, taints }: &Scheduling,
    base: &str,
    errors: &mut ValidationErrors,
) {
    let texts = labels
        .iter()
        .chain(taints.iter().map(|it| (&it.key, &it.value)));
    // Each takes some more room than its own text.
    if texts
        .map(|(key, value)| key.len() + value.len() + 20)
        .sum::<usize>()
        > MAX_SCHEDULING_BYTES
    {
        return errors.add(
            base,
            "has too many labels and taints: they must fit into 2 KiB",
        );
    }
    for (key, value) in labels {
        let at = below(&below(base, "labels"), key);
        if RESERVED_LABELS.contains(&&**key) || key.starts_with("landfall/") {
            errors.add(&at, "is a label that Landfall or Kubernetes sets");
        }
        errors.check(&at, check_key_and_value("label", key, value));
    }
}

/// With dedicated control planes, the platform's own pods need a worker that takes them.
pub fn check_room_for_pods(region: &RegionSpec, base: &str, errors: &mut ValidationErrors) {
    let takes_pods = |pool: &NodePool| pool.count > 0 && pool.scheduling.admits_any_pod();
    if region.has_dedicated_control_planes() && !region.worker_pools().any(takes_pods) {
        let why = "needs a worker without a taint, or the platform's pods have nowhere to run";
        errors.add(&below(base, "dedicatedControlPlanes"), why);
    }
}
