//! The choices that are made once for a region, and then recorded.

use super::{autoscaling, record_prices};
use crate::input::ValidationErrors;
use crate::model::{
    DeploymentId, MeshName, PlatformVersions, ProviderData, Region, RegionAddresses, RegionPhase,
    RegionSpec, RegionStatus, Spec, Topic, Warnings,
};
use crate::platform_file::SizeDefaults;
use crate::providers;
use crate::providers::{Layout, NoData, Offers, RegionDraft};

/// Checks each region against what its provider sells, and fills in default sizes.
pub fn choose_sizes(
    drafts: Vec<RegionDraft>,
    defaults: &SizeDefaults,
    offers: &Offers,
    errors: &mut ValidationErrors,
    warnings: &mut Vec<String>,
) -> Vec<RegionSpec> {
    let mut regions = Vec::new();
    for mut draft in drafts {
        providers::of(draft.spec.provider)
            .choose_sizes(&mut draft, defaults, offers, errors, warnings);
        regions.push(draft.spec);
    }
    regions
}

/// The regions of a new deployment, whose spec has passed [`choose_sizes`] with the same `offers`.
pub fn lay_out(
    id: DeploymentId,
    spec: &Spec,
    meshed: bool,
    offers: &Offers,
    warnings: &mut Warnings,
) -> Vec<Region> {
    let mut regions = Vec::new();
    for wanted in &spec.regions {
        let siblings = Siblings {
            id,
            spec,
            regions: &regions,
            meshed,
        };
        let mut own = Vec::new();
        let region = lay_out_region(&siblings, wanted, wanted.key.index(), offers, &mut own);
        warnings.add_all(&Topic::Region(region.key.clone()), own);
        regions.push(region);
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
    let mut region = Region {
        key: wanted.key.clone(),
        index,
        provider: wanted.provider,
        location: wanted.location.clone(),
        mesh_name: mesh_name(spec, wanted, regions, warnings),
        mesh_id: spec.cluster_mesh_id + index,
        meshed,
        ranges: wanted.ranges(index),
        site: ProviderData::new(NoData {}),
        adopted_server: None,
        nodes: Vec::new(),
        founder: None,
        autoscaling: Vec::new(),
        has_had_autoscaler: false,
        status: RegionStatus::Provisioning,
        addresses: RegionAddresses::default(),
        is_api_closed: false,
        open_for_boot: false,
        kubeconfig_received: false,
        applied_platform: None,
        platform_versions: Some(PlatformVersions::default()),
        components: Vec::new(),
        load_balancer_services: Vec::new(),
        phase: RegionPhase::Settled,
        upgrade: None,
        waiting_for: None,
        rebuild: None,
        silent_since: None,
        is_left_behind: false,
        prices: None,
    };
    let layout = Layout {
        id,
        spec,
        region_spec: wanted,
        offers,
    };
    autoscaling::record_groups(&mut region, wanted, offers);
    providers::of(wanted.provider).lay_out(&mut region, &layout, warnings);
    record_prices(&mut region, offers);
    if let Some(why) = mesh_obstacle(&region, spec).filter(|_| meshed) {
        region.meshed = false;
        warnings.push(format!(
            "Region {} stands alone, outside the mesh: {why}.",
            region.key
        ));
    }
    region
}

fn mesh_obstacle(region: &Region, spec: &Spec) -> Option<&'static str> {
    let has_cloud_region = spec.any_provider(|provider| !provider.uses_tenant_network);
    if region.is_adopted() {
        Some("its cluster is adopted as it is")
    } else if region.capabilities().uses_tenant_network && has_cloud_region {
        Some("the cloud regions cannot route to it")
    } else {
        None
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
    let first = (given.cloned()).unwrap_or_else(|| MeshName::derived(&spec.fqdn, &wanted.location));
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
