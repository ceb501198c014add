//! The request to move a machine to another host.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::providers::proxmox::Name;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"target": "pve2"}))]
pub struct Migration {
    /// A host of the same Proxmox cluster.
    #[schema(value_type = Name, required)]
    pub target: Option<Name>,
}
