//! The choices that are made once for a region, and then recorded.

use super::{Offers, hetzner, hosts, proxmox, stem};
use crate::domain::input::Faults;
use crate::domain::request::{RegionDraft, SizeDefaults};
use crate::domain::{
    DeploymentId, MeshName, ProviderKind, Region, RegionAddresses, RegionChange, RegionSpec,
    RegionStatus, Site, Spec,
};

/// Checks each region against what its provider offers, and fills in default sizes.
pub fn choose(
    drafts: Vec<RegionDraft>,
    defaults: &SizeDefaults,
    offers: &Offers,
    faults: &mut Faults,
    warnings: &mut Vec<String>,
) -> Vec<RegionSpec> {
    let mut regions = Vec::new();
    for mut draft in drafts {
        match (draft.spec.provider, &offers.hetzner) {
            (ProviderKind::Hetzner, Some(catalog)) => {
                hetzner::choose(&mut draft, defaults, catalog, faults, warnings);
            }
            // The token's own fault has been noted.
            (ProviderKind::Hetzner, None) => {}
            (ProviderKind::Proxmox | ProviderKind::Hosts, _) => {}
        }
        regions.push(draft.spec);
    }
    regions
}

/// The regions of a new deployment, whose spec has passed [`choose`] with the same `offers`.
pub fn lay_out(
    id: DeploymentId,
    spec: &Spec,
    meshed: bool,
    offers: &Offers,
    warnings: &mut Vec<String>,
) -> Vec<Region> {
    let mut regions = Vec::new();
    for (index, wanted) in (0..).zip(&spec.regions) {
        let siblings = Siblings {
            id,
            spec,
            regions: &regions,
            meshed,
        };
        regions.push(lay_out_region(&siblings, wanted, index, offers, warnings));
    }
    regions
}

/// The deployment that a region is laid out for, with the regions that it has so far.
pub struct Siblings<'a> {
    pub id: DeploymentId,
    pub spec: &'a Spec,
    pub regions: &'a [Region],
    pub meshed: bool,
}

pub fn lay_out_region(
    siblings: &Siblings,
    wanted: &RegionSpec,
    index: u8,
    offers: &Offers,
    warnings: &mut Vec<String>,
) -> Region {
    let &Siblings {
        id,
        spec,
        regions,
        meshed,
    } = siblings;
    let (site, nodes) = match wanted.provider {
        ProviderKind::Hetzner => {
            let catalog = offers.hetzner.as_ref();
            let catalog = catalog.expect("a Hetzner region was checked against the catalog");
            hetzner::lay_out(&stem(id, &spec.fqdn), wanted, catalog)
        }
        ProviderKind::Proxmox => (Site::Proxmox(Default::default()), Vec::new()),
        ProviderKind::Hosts => (hosts::site(wanted), Vec::new()),
    };
    let mut region = Region {
        key: wanted.key.clone(),
        index,
        location: wanted.cloud_region.clone(),
        mesh_name: mesh_name(spec, wanted, regions, warnings),
        mesh_id: spec.cluster_mesh_id + index,
        meshed,
        site,
        founder: nodes.first().map(|node| node.name.clone()),
        nodes,
        status: RegionStatus::Provisioning,
        addresses: RegionAddresses::default(),
        open_for_boot: false,
        kubeconfig_received: false,
        applied_platform: None,
        components: Vec::new(),
        change: RegionChange::default(),
    };
    if region.is_own_hardware() {
        furnish(&mut region, spec, wanted, warnings);
    }
    region
}

/// Gives a new region on the tenant's own machines its nodes and addresses.
fn furnish(region: &mut Region, spec: &Spec, wanted: &RegionSpec, warnings: &mut Vec<String>) {
    if let Some(asked) = &wanted.proxmox {
        proxmox::lay_out(region, wanted, asked, warnings);
    }
    if let Some(asked) = &wanted.hosts {
        hosts::lay_out(region, asked, warnings);
    }
    let why = match region.is_adopted() {
        true => "its cluster is adopted as it is",
        false if spec.uses(ProviderKind::Hetzner) => "the cloud regions cannot route to it",
        false => return,
    };
    if std::mem::take(&mut region.meshed) {
        warnings.push(format!(
            "Region {} stands alone, outside the mesh: {why}.",
            region.key
        ));
    }
}

/// A name that no region in `before` has. One that the request spells out beats a derived one.
fn mesh_name(
    spec: &Spec,
    wanted: &RegionSpec,
    before: &[Region],
    warnings: &mut Vec<String>,
) -> MeshName {
    let given = wanted.cluster_mesh_name.as_ref();
    let first =
        (given.cloned()).unwrap_or_else(|| MeshName::derived(&spec.fqdn, &wanted.cloud_region));
    let is_free = |name: &MeshName| {
        let asks = |other: &RegionSpec| other.cluster_mesh_name.as_ref() == Some(name);
        before.iter().all(|other| other.mesh_name != *name)
            && (given == Some(name) || !spec.regions.iter().any(asks))
    };
    let mut name = first.clone();
    for number in 2.. {
        if is_free(&name) {
            break;
        }
        name = first.numbered(number);
    }
    if given.is_some_and(|given| *given != name) {
        let key = &wanted.key;
        warnings.push(format!(
            "Another region has the mesh name {first}, so {key} gets {name}."
        ));
    }
    name
}
