//! The objects that make a bare cluster a platform, in the order in which they can be applied.
//!
//! The same inputs give the same bytes, so a digest tells whether anything needs applying.

mod cilium;

mod flux;
mod helm;
mod secrets;
mod substitutions;
#[cfg(test)]
mod tests;
mod upgrade;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::boot::Inputs;
use crate::model::{
    Credentials, Deployment, FLUX_NAMESPACE, JoinTokens, Kind, Manifest, MeshCa, Region,
    RepositoryUrl, Stage, StepError, UpdateKey, to_yaml,
};
use crate::platform_file::Platform;

pub use secrets::secret;
pub use upgrade::upgrade;

/// The keys that Landfall generates for a deployment.
#[derive(Default)]
pub struct PlatformSecrets<'a> {
    /// Only a region in a mesh needs the CA.
    pub mesh_ca: Option<&'a MeshCa>,
    pub handover_jwk: Option<&'a Value>,
    pub dns_update: Option<&'a UpdateKey>,
}

/// What the region's provider adds.
#[derive(Default)]
pub struct ProviderObjects {
    pub secrets: Vec<Manifest>,
    /// These follow all common stages. An adopted cluster gets only these.
    pub stages: Vec<Stage>,
}

pub fn stages(
    inputs: &Inputs,
    keys: &PlatformSecrets,
    provider: ProviderObjects,
) -> Result<Vec<Stage>, StepError> {
    if inputs.region.is_adopted() {
        return Ok(provider.stages);
    }
    let mut secrets = provider.secrets;
    secrets.extend(secrets::all(inputs, keys)?);
    let mut objects = cilium::objects(inputs, keys.mesh_ca)?;
    objects.extend(namespaces(&secrets));
    objects.extend(secrets);
    let flux_sync = flux_sync_stage(inputs)?;
    if flux_sync.is_some() {
        objects.push(flux::chart(inputs));
    }
    let first = Stage {
        after: "k3s's Helm controller to start",
        objects,
    };
    Ok([first]
        .into_iter()
        .chain(flux_sync)
        .chain(provider.stages)
        .collect())
}

/// The two objects that point Flux at the deployment's repository, if it has one.
pub fn flux_sync_stage(inputs: &Inputs) -> Result<Option<Stage>, StepError> {
    let Some(repository) = &inputs.deployment.spec.gitops_repo_url else {
        return Ok(None);
    };
    Ok(Some(Stage {
        after: "Flux to be installed",
        objects: flux::sync(inputs, repository)?,
    }))
}

/// Renders the GitRepository and the Kustomization as YAML. It is given no secret, so it can leak none.
pub fn flux_sync_yaml(
    deployment: &Deployment,
    region: &Region,
    platform: &Platform,
    repository: &RepositoryUrl,
) -> Result<String, StepError> {
    let inputs = Inputs {
        deployment,
        region,
        platform,
        credentials: &Credentials::default(),
        join: &JoinTokens::none(),
        storage_endpoint: None,
    };
    let objects = flux::sync(&inputs, repository)?;
    Ok(objects
        .iter()
        .map(|it| format!("---\n{}", to_yaml(&it.body)))
        .collect())
}

fn namespaces(secrets: &[Manifest]) -> Vec<Manifest> {
    let homes = secrets.iter().map(|it| &it.body["metadata"]["namespace"]);
    let names: BTreeSet<_> = (homes.filter_map(Value::as_str))
        .chain([FLUX_NAMESPACE])
        .collect();
    let namespace = |name| Kind::NAMESPACE.object(None, name, json!({}));
    names.into_iter().map(namespace).collect()
}
