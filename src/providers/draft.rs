//! A region of a request that has been parsed but not yet validated against its provider.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::input::below;
use crate::model::{
    ClusterRanges, Credentials, Kubeconfig, NodePool, NodeRole, PoolName, ProviderData,
    RegionAccess, RegionSpec,
};

#[derive(Clone, Debug)]
pub struct RegionDraft {
    pub spec: RegionSpec,
    pub index: u8,
    pub pointers: Pointers,
    /// The provider's own fields in each pool but the standard ones, for its block to read.
    pub pool_fields: BTreeMap<PoolName, Value>,
    /// The credentials in the provider's block.
    pub access: Option<ProviderData>,
    /// The kubeconfig of a running cluster that is to be adopted.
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

impl RegionDraft {
    /// The pointer to the provider's block.
    pub fn block_pointer(&self) -> String {
        below(&self.pointers.base, self.spec.provider.name)
    }

    pub fn ranges(&self) -> ClusterRanges {
        self.spec.ranges(self.index)
    }

    pub fn add_credentials(&self, credentials: &mut Credentials) {
        let RegionSpec { key, provider, .. } = &self.spec;
        if let Some(data) = self.access.clone() {
            let provider = *provider;
            credentials
                .regions
                .insert(key.clone(), RegionAccess { provider, data });
        }
        if let Some(kubeconfig) = self.adopted.clone() {
            credentials.clusters.insert(key.clone(), kubeconfig);
        }
    }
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

    pub fn pool(&self, name: &str) -> String {
        below(&below(&self.base, "nodePools"), name)
    }

    pub fn size(&self, pool: &NodePool) -> String {
        match pool.role {
            _ if !pool.is_standard() => below(&self.pool(&pool.name), "size"),
            NodeRole::ControlPlane => self.control_plane_size.clone(),
            NodeRole::Worker => self.worker_size.clone(),
        }
    }

    pub fn count(&self, pool: &NodePool) -> String {
        match pool.role {
            _ if !pool.is_standard() => below(&self.pool(&pool.name), "count"),
            NodeRole::ControlPlane => below(&self.base, "haEnabled"),
            NodeRole::Worker => self.worker_count.clone(),
        }
    }
}
