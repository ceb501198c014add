//! Opens the keys that all of a deployment's regions share in their platform.

use serde_json::Value;

use crate::model::{MeshCa, PlatformObjects, StepError, UpdateKey};
use crate::platform::PlatformSecrets;
use crate::secrets::HandoverKey;
use crate::store::{ClusterSecrets, Slot};
use crate::{boot, platform, providers};

pub struct PlatformKeys {
    mesh_ca: Option<MeshCa>,
    handover_jwk: Option<Value>,
    dns_update: Option<UpdateKey>,
}

impl PlatformKeys {
    pub fn open(secrets: &ClusterSecrets) -> Result<Self, StepError> {
        let handover = secrets.find(&Slot::handover_key())?;
        Ok(Self {
            mesh_ca: secrets.find(&Slot::mesh_ca())?,
            handover_jwk: handover.as_ref().map(HandoverKey::public_jwk),
            dns_update: secrets.find(&Slot::dns_update_key())?,
        })
    }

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
