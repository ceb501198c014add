//! A deployment: one k3s cluster per region under one domain name.

use std::net::Ipv4Addr;

use chrono::{DateTime, Utc};

use super::{
    Cost, DeploymentId, DomainMode, Health, IllegalTransition, Kubeconfig, Ledger, LedgerEntry,
    Lifecycle, LifecycleEvent, Node, NodePhase, Operation, PlatformHost, Region, RegionKey,
    RegionPhase, RegionSpec, RegionStatus, ResourceKind, Spec, Status, TenantId, Topic, Topology,
    Warnings, states,
};

/// The names that can point at a deployment's regions, besides the domain itself.
pub const RECORD_LABELS: [&str; 5] = ["*", "console", "api", "gitea", "harbor"];

states!(
    /// Where a deployment's name stands. `external` is a domain of the tenant's own.
    DnsState {
        Reserved,
        Committed,
        Released,
        External,
    }
);

#[derive(Clone, Debug, PartialEq)]
pub struct Deployment {
    pub id: DeploymentId,
    pub tenant_id: TenantId,
    /// The desired state.
    pub spec: Spec,
    /// Counts changes to the spec.
    pub version: i32,
    /// What exists or is being made, in the order of `spec.regions`. It also has the regions that
    /// are going.
    pub regions: Vec<Region>,
    pub lifecycle: Lifecycle,
    pub health: Health,
    pub dns: DnsState,
    pub cost: Cost,
    pub warnings: Warnings,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

impl Deployment {
    /// One whose create has yet to begin.
    pub fn new(
        id: DeploymentId,
        tenant_id: TenantId,
        spec: Spec,
        regions: Vec<Region>,
        cost: Cost,
        now: DateTime<Utc>,
    ) -> Self {
        Self {
            id,
            tenant_id,
            lifecycle: Lifecycle::new(now),
            health: Health::default(),
            dns: match spec.sovereign_domain_mode {
                DomainMode::Pool => DnsState::Reserved,
                DomainMode::Byo => DnsState::External,
            },
            spec,
            version: 1,
            regions,
            cost,
            warnings: Warnings::default(),
            created_at: now,
            updated_at: now,
        }
    }

    pub fn status(&self) -> Status {
        self.lifecycle.status()
    }

    pub fn operation(&self) -> &Operation {
        self.lifecycle.operation()
    }

    /// When anything that is shown of it last changed.
    pub fn changed_at(&self) -> DateTime<Utc> {
        self.updated_at
            .max(self.health.checked_at.unwrap_or_default())
    }

    /// Takes the lifecycle through `event`, along with what follows from it for the rest.
    pub fn apply(
        &mut self,
        event: LifecycleEvent,
        now: DateTime<Utc>,
    ) -> Result<(), IllegalTransition> {
        let was_update = self.status() == Status::Updating;
        let has_failed = matches!(event, LifecycleEvent::Failed { .. });
        self.lifecycle.apply(event, now)?;

        let failure = self.operation().error.as_ref().filter(|_| has_failed);
        let failed_in = failure.and_then(|failure| failure.region.clone());
        // A failed update leaves the regions that were ready before it as they are.
        if let Some(region) = failed_in.and_then(|key| self.region_mut(&key))
            && (!was_update || region.is_arriving())
        {
            region.status = RegionStatus::Failed;
        }
        if self.status().is_going_or_gone() {
            self.health = Health::default();
            self.warnings.forget(|it| it.topic != Topic::Leftover);
        }
        if self.status().is_gone() {
            self.cost = Cost::nothing(&self.cost.currency);
            if self.dns != DnsState::External {
                self.dns = DnsState::Released;
            }
        }
        Ok(())
    }

    /// The spec of a region, also of one that is going.
    pub fn region_spec(&self, key: &RegionKey) -> Option<&RegionSpec> {
        let last = || self.region(key)?.last_spec();
        self.spec.region(key).or_else(last)
    }

    /// The deployment as it will be once the update has ended.
    pub fn after_update(&self) -> Self {
        let mut deployment = self.clone();
        deployment.regions.retain(Region::is_desired);
        for region in deployment
            .regions
            .iter_mut()
            .filter(|it| !it.is_left_behind)
        {
            region.phase = RegionPhase::Settled;
            region.upgrade = None;
            region.waiting_for = None;
            region.nodes.retain(Node::is_desired);
            for node in &mut region.nodes {
                node.phase = NodePhase::SETTLED;
            }
        }
        deployment
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.regions.iter().flat_map(|region| &region.nodes)
    }

    pub fn region(&self, key: &RegionKey) -> Option<&Region> {
        self.regions.iter().find(|region| region.key == *key)
    }

    pub fn region_mut(&mut self, key: &RegionKey) -> Option<&mut Region> {
        self.regions.iter_mut().find(|region| region.key == *key)
    }

    /// A region's contexts in the kubeconfigs that users get. The first is named after the region.
    /// Where the API is closed, each further control plane has one under its own name.
    pub fn contexts(&self, region: &Region, access: &Kubeconfig) -> Vec<(String, Kubeconfig)> {
        let mut contexts = Vec::new();
        for (node, server) in region.api_endpoints() {
            let name = match node.filter(|_| !contexts.is_empty()) {
                Some(node) => node.name.clone(),
                None => format!("{}-{}", self.spec.fqdn.first_label(), region.key),
            };
            contexts.push((name, access.at(server, region)));
        }
        contexts
    }

    /// Where in the bucket a region's etcd snapshots go.
    pub fn snapshot_folder(&self, region: &RegionKey) -> String {
        format!("{}/{region}", self.id)
    }

    /// During an update, this is the most nodes that exist at once.
    pub fn peak_node_count(&self) -> usize {
        self.regions.iter().map(Region::peak_nodes).sum()
    }

    /// The names of its DNS records. There are none until there is an address to point at.
    pub fn record_names(&self) -> Vec<String> {
        if self.record_values().is_empty() || self.status().is_gone() {
            return Vec::new();
        }
        self.public_names()
    }

    /// Its domain and the names below it, leaving out those of services that its platform lacks.
    pub fn public_names(&self) -> Vec<String> {
        let Spec {
            fqdn,
            platform_hosts,
            ..
        } = &self.spec;
        let is_served = |label: &&str| match label.parse::<PlatformHost>() {
            Ok(host) => platform_hosts.contains(&host),
            Err(_) => true,
        };
        let labels = RECORD_LABELS.into_iter().filter(is_served);
        let below = labels.map(|label| format!("{label}.{fqdn}"));
        std::iter::once(fqdn.to_string()).chain(below).collect()
    }

    /// The regions that its names can lead to, in the order of failover.
    pub fn published_regions(&self) -> Vec<&Region> {
        let mut regions: Vec<_> = self.regions.iter().filter(|it| it.is_settled()).collect();
        if regions.is_empty() {
            // Resolvers would remember a name without records for longer than the rebuild takes.
            regions.extend(self.regions.iter().filter(|it| it.rebuild.is_some()));
        }
        regions.sort_by_key(|region| self.spec.active_region.as_ref() != Some(&region.key));
        regions
    }

    /// The regions that its names lead to while all are healthy. A standby must get no traffic.
    pub fn serving_regions(&self) -> Vec<&Region> {
        let regions = self.published_regions().into_iter();
        match self.spec.bcp_topology {
            Topology::ActiveActive => regions.collect(),
            Topology::ActiveHotstandby | Topology::SingleRegion => regions.take(1).collect(),
        }
    }

    pub fn record_values(&self) -> Vec<Ipv4Addr> {
        distinct_addresses(self.serving_regions())
    }

    /// What the records can be pointed at when the serving region is down, in the order of failover.
    pub fn standby_addresses(&self) -> Vec<Ipv4Addr> {
        if self.record_names().is_empty() {
            return Vec::new();
        }
        let serving = self.record_values();
        let mut addresses = distinct_addresses(self.published_regions());
        addresses.retain(|address| !serving.contains(address));
        addresses
    }

    /// A reserved name is committed once the ledger shows its records.
    pub fn commit_name_if_published(&mut self, ledger: &Ledger) {
        let is_published =
            |entry: &LedgerEntry| entry.resource.kind() == ResourceKind::Dns && entry.is_usable();
        if self.dns == DnsState::Reserved && ledger.values().any(is_published) {
            self.dns = DnsState::Committed;
        }
    }
}

fn distinct_addresses<'a>(regions: impl IntoIterator<Item = &'a Region>) -> Vec<Ipv4Addr> {
    let mut addresses = Vec::new();
    for region in regions {
        addresses.extend(
            region
                .addresses
                .ingress
                .filter(|ip| !addresses.contains(ip)),
        );
    }
    addresses
}
