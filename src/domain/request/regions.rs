//! Works out a request's regions from `regions[]` and the short form.

use std::fmt::Display;

use serde::Deserialize;
use utoipa::ToSchema;

use super::hosts::HostsRequest;
use super::own_hardware::check_apart;
use super::proxmox::ProxmoxRequest;
use super::{CreateRequest, host_tools};
use crate::domain::input::Faults;
use crate::domain::{
    Kubeconfig, Location, MAX_REGIONS, MAX_WORKERS, MeshName, ProviderKind, RegionKey, RegionSpec,
    Size, proxmox,
};

const DEFAULT_WORKERS: u32 = 2;

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RegionRequest {
    /// Default: `hetzner`.
    pub(super) provider: Option<ProviderKind>,
    #[schema(value_type = Location, required)]
    cloud_region: Option<Location>,
    pub(super) control_plane_size: Option<Size>,
    pub(super) worker_size: Option<Size>,
    /// Default: 2.
    #[schema(maximum = 96)]
    pub(super) worker_count: Option<u32>,
    /// Three control planes, not one.
    pub(super) ha_enabled: Option<bool>,
    cluster_mesh_name: Option<MeshName>,
    /// Required with the provider `proxmox`.
    pub(super) proxmox: Option<ProxmoxRequest>,
    /// Required with the provider `hosts`.
    pub(super) hosts: Option<HostsRequest>,
}

/// A region whose location and sizes have yet to be checked against the provider's catalog.
#[derive(Clone, Debug)]
pub struct RegionDraft {
    pub spec: RegionSpec,
    pub index: u8,
    pub pointers: Pointers,
    pub proxmox: Option<proxmox::Access>,
    pub adopted: Option<Kubeconfig>,
}

/// Where in the request each of a region's values came from.
#[derive(Clone, Debug)]
pub struct Pointers {
    pub base: String,
    pub location: String,
    pub control_plane_size: String,
    pub worker_size: String,
    pub worker_count: String,
}

impl Pointers {
    pub fn under(base: &str) -> Self {
        Self {
            base: base.to_owned(),
            location: format!("{base}/cloudRegion"),
            control_plane_size: format!("{base}/controlPlaneSize"),
            worker_size: format!("{base}/workerSize"),
            worker_count: format!("{base}/workerCount"),
        }
    }
}

impl RegionRequest {
    pub fn draft(self, index: u8, pointers: Pointers, faults: &mut Faults) -> Option<RegionDraft> {
        let worker_count = self.worker_count.unwrap_or(DEFAULT_WORKERS);
        if worker_count > MAX_WORKERS {
            let detail = format!("must be at most {MAX_WORKERS}: a private network holds no more");
            faults.add(&pointers.worker_count, detail);
        }
        faults.within(&pointers.worker_count, worker_count, 0..=MAX_WORKERS);
        let cloud_region = faults.require(&pointers.location, self.cloud_region.clone())?;
        let spec = RegionSpec {
            key: RegionKey::new(&cloud_region, index),
            provider: self.provider.unwrap_or(ProviderKind::Hetzner),
            cloud_region,
            control_plane_size: self.control_plane_size.clone(),
            worker_size: self.worker_size.clone(),
            // The draft is still laid out node by node, to find the other faults.
            worker_count: worker_count.min(MAX_WORKERS),
            ha_enabled: self.ha_enabled.unwrap_or(false),
            cluster_mesh_name: self.cluster_mesh_name.clone(),
            proxmox: None,
            hosts: None,
        };
        let mut draft = RegionDraft {
            spec,
            index,
            pointers,
            proxmox: None,
            adopted: None,
        };
        self.fill_provider(&mut draft, faults);
        Some(draft)
    }
}

impl CreateRequest {
    /// The regions that are sound enough to look up in a catalog.
    pub fn region_drafts(
        &self,
        faults: &mut Faults,
        warnings: &mut Vec<String>,
    ) -> Vec<RegionDraft> {
        let mut listed = self.regions.clone().unwrap_or_default();
        if listed.len() > MAX_REGIONS {
            faults.add(
                "/regions",
                format!("must list at most {MAX_REGIONS} regions"),
            );
            return Vec::new();
        }
        let short_form = listed.is_empty();
        if short_form && faults.touches("/regions") {
            return Vec::new();
        } else if short_form {
            listed.push(RegionRequest::default());
        }
        let mut drafts = Vec::new();
        for (index, mut region) in (0..).zip(listed) {
            let base = format!("/regions/{index}");
            let mut pointers = Pointers::under(&base);
            if index == 0 {
                self.fill_first(&mut region, &mut pointers, short_form, warnings);
            }
            // Another provider's location means nothing in the default provider's catalog.
            if !faults.touches(&format!("{base}/provider")) {
                drafts.extend(region.draft(index, pointers, faults));
            }
        }
        for draft in &drafts {
            host_tools::check(draft, None, faults);
        }
        let in_cloud = drafts
            .iter()
            .any(|it| it.spec.provider == ProviderKind::Hetzner);
        let regions = drafts.iter().map(|it| (&*it.pointers.base, &it.spec));
        check_apart(regions, !in_cloud, faults);
        drafts
    }

    /// Gives the first region what it leaves open and the top of the request sets.
    fn fill_first(
        &self,
        first: &mut RegionRequest,
        at: &mut Pointers,
        short_form: bool,
        warnings: &mut Vec<String>,
    ) {
        let mut merge = Merge {
            short_form,
            warnings,
        };
        merge.field(
            "region",
            &self.region,
            &mut first.cloud_region,
            &mut at.location,
        );
        merge.field(
            "controlPlaneSize",
            &self.control_plane_size,
            &mut first.control_plane_size,
            &mut at.control_plane_size,
        );
        merge.field(
            "workerSize",
            &self.worker_size,
            &mut first.worker_size,
            &mut at.worker_size,
        );
        merge.field(
            "workerCount",
            &self.worker_count,
            &mut first.worker_count,
            &mut at.worker_count,
        );
        first.ha_enabled = first.ha_enabled.or(self.ha_enabled);
        if first.cluster_mesh_name.is_none() {
            first.cluster_mesh_name.clone_from(&self.cluster_mesh_name);
        }
    }
}

struct Merge<'a> {
    short_form: bool,
    warnings: &'a mut Vec<String>,
}

impl Merge<'_> {
    fn field<T: Clone + PartialEq + Display>(
        &mut self,
        name: &str,
        top: &Option<T>,
        own: &mut Option<T>,
        pointer: &mut String,
    ) {
        match (top, &*own) {
            (Some(top), Some(own)) if top != own => self.warnings.push(format!(
                "`{name}` is {top}, but regions[0] says {own}, which is used."
            )),
            (_, None) if top.is_some() || self.short_form => {
                own.clone_from(top);
                *pointer = format!("/{name}");
            }
            _ => {}
        }
    }
}
