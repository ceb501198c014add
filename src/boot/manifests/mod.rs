//! The objects that make a bare cluster a platform, in the order in which they can be applied.
//!
//! The same inputs give the same bytes, so a digest tells whether anything needs applying.

mod cilium;
mod crossplane;
mod flux;
mod helm;
mod secrets;
mod substitutions;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Inputs;
use crate::domain::{
    Credentials, Deployment, FLUX_NAMESPACE, Fault, JoinTokens, Kind, Manifest, MeshCa, Platform,
    Region, RegionSpec, RepositoryUrl, Stage, UpdateKey, to_yaml,
};

/// The keys that Landfall makes for a deployment.
#[derive(Default)]
pub struct PlatformSecrets<'a> {
    /// A meshed region needs it.
    pub mesh_ca: Option<&'a MeshCa>,
    pub handover_jwk: Option<&'a Value>,
    pub dns_update: Option<&'a UpdateKey>,
}

pub fn manifests(inputs: &Inputs, keys: &PlatformSecrets) -> Result<Vec<Stage>, Fault> {
    if inputs.region.is_adopted() {
        return adopted(inputs);
    }
    let secrets = secrets::all(inputs, keys)?;
    let mut objects = cilium::objects(inputs, keys.mesh_ca)?;
    objects.extend(namespaces(&secrets));
    objects.extend(secrets);
    let mut later = Vec::new();
    if let Some(repository) = &inputs.deployment.spec.gitops_repo_url {
        objects.push(flux::chart(inputs));
        later.push(Stage {
            after: "Flux to be installed",
            objects: flux::sync(inputs, repository)?,
        });
        later.extend(crossplane::stages(inputs));
    }
    let first = Stage {
        after: "k3s's Helm controller to start",
        objects,
    };
    Ok([first].into_iter().chain(later).collect())
}

/// A cluster that ran before gets Flux's two objects if they are asked for, and nothing else.
fn adopted(inputs: &Inputs) -> Result<Vec<Stage>, Fault> {
    let spec = &inputs.deployment.spec;
    let region = spec.region(&inputs.region.key);
    let applies = region.is_some_and(RegionSpec::applies_flux_day_zero);
    let Some(repository) = spec.gitops_repo_url.as_ref().filter(|_| applies) else {
        return Ok(Vec::new());
    };
    Ok(vec![Stage {
        after: "Flux to be installed",
        objects: flux::sync(inputs, repository)?,
    }])
}

/// The GitRepository and the Kustomization as YAML. No secret is within its reach.
pub fn flux_day_zero(
    deployment: &Deployment,
    region: &Region,
    platform: &Platform,
    repository: &RepositoryUrl,
) -> Result<String, Fault> {
    let inputs = Inputs {
        deployment,
        region,
        platform,
        credentials: &Credentials::default(),
        join: &JoinTokens {
            server: "".into(),
            agent: "".into(),
        },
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
