//! Finds the pod and service ranges that would hide something which a cluster must reach.
//!
//! A cluster routes its own two ranges inside itself, and in a mesh also its peers' pod ranges. So
//! none of those may hold another, nor any address that its nodes or pods have to call.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use url::{Host, Url};

use crate::model::{Deployment, Region, RegionKey, RegionSpec, Spec};
use crate::providers;

/// Each node takes a range of this size for its pods.
const NODE_PREFIX_LENGTH: u8 = 24;

#[derive(PartialEq)]
pub struct Conflict {
    /// The region whose range it is, and the field that moves the range.
    pub region: RegionKey,
    pub field: &'static str,
    pub range: Ipv4Net,
    /// What is wrong with the range, such as "overlaps 10.0.0.0/16, the nodes' private network".
    pub problem: String,
    /// The region that has what the range overlaps. A URL of the deployment's has none.
    pub other_region: Option<RegionKey>,
}

/// Something that must be reached, and what it is.
type Destination = (Ipv4Net, String);

pub fn conflicts(deployment: &Deployment) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for (region, _) in built_regions(deployment) {
        for (range, kind, field) in region.ranges.named() {
            let mut add = |problem, other: Option<&Region>| {
                conflicts.push(Conflict {
                    region: region.key.clone(),
                    field,
                    range,
                    problem,
                    other_region: other.map(|other| other.key.clone()),
                });
            };
            let overlap =
                |(other, what): Destination| overlaps(range, other).then(|| describe(other, &what));
            for (other, spec) in built_regions(deployment) {
                let destinations = destinations(region, kind == "pod", other, spec);
                destinations
                    .into_iter()
                    .filter_map(overlap)
                    .for_each(|it| add(it, Some(other)));
            }
            let urls = addresses_in_urls(&deployment.spec).into_iter();
            urls.filter_map(overlap).for_each(|it| add(it, None));
            if let Some(problem) = lack_of_room(region).filter(|_| kind == "pod") {
                add(problem, Some(region));
            }
        }
    }
    conflicts
}

/// A tenant's network may be far larger than the part that it uses, so this is no error.
pub fn warnings(deployment: &Deployment) -> Vec<String> {
    let mut warnings = Vec::new();
    for (region, spec) in built_regions(deployment) {
        let block = providers::of(spec.provider).settings_block();
        let networks = block.map(|block| block.networks(spec)).unwrap_or_default();
        for (range, kind, field) in region.ranges.named() {
            if let Some(network) = networks.iter().find(|it| overlaps(range, **it)) {
                warnings.push(format!(
                    "The {kind} range of {}, {range}, overlaps its nodes' network {network}, and hides \
                     any machine there. A new region can have another in {field}.",
                    region.key
                ));
            }
        }
    }
    warnings
}

fn built_regions(deployment: &Deployment) -> impl Iterator<Item = (&Region, &RegionSpec)> {
    let built = deployment.regions.iter().filter(|it| !it.is_adopted());
    built.filter_map(|region| Some((region, deployment.spec.region(&region.key)?)))
}

/// What one of `region`'s ranges must leave free of `other`, which may be the region itself.
fn destinations(
    region: &Region,
    is_pod_range: bool,
    other: &Region,
    spec: &RegionSpec,
) -> Vec<Destination> {
    let (is_own, key) = (other.key == region.key, &other.key);
    let is_peer = region.meshed && other.meshed;
    if !is_own && !is_peer {
        return Vec::new();
    }
    let provider = providers::of(other.provider);
    let mut all = Vec::new();
    let mut add = |addresses: Vec<Ipv4Addr>, what: &str| {
        all.extend(
            addresses
                .into_iter()
                .map(|it| (it.into(), format!("{what} of {key}"))),
        );
    };
    if let Some(block) = provider.settings_block() {
        add(block.chosen_addresses(spec), "a node");
        // A peer routes this region's pods, but not its services.
        if is_own || is_pod_range {
            add(block.neighbours(spec), "an address");
        }
    }
    if is_own || is_pod_range {
        all.extend(
            provider
                .own_ranges()
                .into_iter()
                .map(|(it, what)| (it, what.into())),
        );
    }
    // Of two pod ranges that overlap, the later region's has to move.
    if !is_pod_range || other.index < region.index {
        all.push((other.ranges.pods, format!("the pod range of {key}")));
    }
    if is_pod_range && !is_own {
        all.push((other.ranges.services, format!("the service range of {key}")));
    }
    all
}

fn addresses_in_urls(spec: &Spec) -> Vec<Destination> {
    let settings = &spec.node_settings;
    let mut urls = Vec::from_iter(
        spec.gitops_repo_url
            .as_deref()
            .map(|url| (url, "the Git host")),
    );
    urls.extend(
        settings
            .oidc
            .as_ref()
            .map(|it| (&*it.issuer_url, "the OIDC issuer")),
    );
    urls.extend(
        settings
            .registries
            .values()
            .map(|it| (&*it.endpoint, "a registry")),
    );
    let destination =
        |(url, what): (&str, &str)| match Host::parse(Url::parse(url).ok()?.host_str()?) {
            Ok(Host::Ipv4(address)) => Some((address.into(), what.into())),
            _ => None,
        };
    urls.into_iter().filter_map(destination).collect()
}

fn lack_of_room(region: &Region) -> Option<String> {
    let room = 1_usize << NODE_PREFIX_LENGTH.saturating_sub(region.ranges.pods.prefix_len());
    let nodes = region.peak_nodes();
    (nodes > room).then(|| format!("has room for {room} nodes, and the region needs {nodes}"))
}

fn overlaps(a: Ipv4Net, b: Ipv4Net) -> bool {
    a.contains(&b) || b.contains(&a)
}

fn describe(other: Ipv4Net, what: &str) -> String {
    match other.prefix_len() {
        32 => format!("holds {}, {what}", other.addr()),
        _ => format!("overlaps {other}, {what}"),
    }
}

impl Conflict {
    /// The error for the field itself, in a region that is yet to be made.
    pub fn detail(&self) -> String {
        format!("must be another range: {} {}", self.range, self.problem)
    }
}
