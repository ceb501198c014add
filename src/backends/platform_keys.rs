//! Opens the keys that all of a deployment's regions share in their platform.

use serde_json::Value;

use super::Backends;
use crate::model::{DeploymentId, MeshCa, PlatformObjects, StepError, UpdateKey};
use crate::platform::PlatformSecrets;
use crate::secrets::HandoverKey;
use crate::store::{Slot, TenantTx};
use crate::{boot, platform, providers};

#[derive(Default)]
pub struct PlatformKeys {
    mesh_ca: Option<MeshCa>,
    handover_jwk: Option<Value>,
    dns_update: Option<UpdateKey>,
}

impl PlatformKeys {
    pub fn render(&self, inputs: &boot::Inputs) -> Result<PlatformObjects, StepError> {
        let keys = PlatformSecrets {
            mesh_ca: self.mesh_ca.as_ref(),
            handover_jwk: self.handover_jwk.as_ref(),
            dns_update: self.dns_update.as_ref(),
        };
        let provider = providers::of(inputs.region.provider);
        platform::render(inputs, &keys, provider.platform_objects(inputs)?)
    }
}

impl Backends {
    pub async fn platform_keys(
        &self,
        tx: &mut TenantTx,
        id: DeploymentId,
    ) -> Result<PlatformKeys, StepError> {
        let handover = tx.find_secret(id, &Slot::handover_key()).await?;
        Ok(PlatformKeys {
            mesh_ca: tx.find_secret(id, &Slot::mesh_ca()).await?,
            handover_jwk: handover.as_ref().map(HandoverKey::public_jwk),
            dns_update: tx.find_secret(id, &Slot::dns_update_key()).await?,
        })
    }
}
