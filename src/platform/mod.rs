//! The objects that make a bare cluster a platform, in the order in which they can be applied.
//!
//! The same inputs give the same bytes, so a digest tells whether anything needs applying.

mod accounts;
mod certificates;
mod cilium;
mod crds;
mod flux;
mod helm;
mod ingress;
mod secrets;
mod substitutions;
#[cfg(test)]
mod tests;
mod upgrade;

use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use serde_json::{Value, json};

use crate::boot::Inputs;
use crate::model::{
    Credentials, Deployment, FLUX_NAMESPACE, JoinTokens, Kind, Manifest, MeshCa, PlatformChart,
    PlatformObjects, Region, RepositoryUrl, Stage, StepError, UpdateKey, to_yaml,
};
use crate::platform_file::Platform;

pub use helm::{chart, withdrawn_chart};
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
    /// The HelmCharts of its add-ons.
    pub addons: Vec<Manifest>,
    /// These follow all common stages. An adopted cluster gets only these.
    pub stages: Vec<Stage>,
    pub withdrawn: Vec<Manifest>,
    /// The address from which its load balancer passes web traffic on, by the PROXY protocol.
    pub proxy_address: Option<Ipv4Addr>,
}

pub fn render(
    inputs: &Inputs,
    keys: &PlatformSecrets,
    provider: ProviderObjects,
) -> Result<PlatformObjects, StepError> {
    if inputs.region.is_adopted() {
        let has_objects = !provider.stages.is_empty();
        return Ok(PlatformObjects {
            stages: provider.stages,
            withdrawn: if has_objects {
                withdrawn(inputs)
            } else {
                Vec::new()
            },
        });
    }
    let mut addons = provider.addons;
    if inputs.addons().ingress {
        addons.extend(ingress::objects(inputs, provider.proxy_address)?);
    }
    if inputs.addons().certificates {
        addons.push(certificates::chart(inputs));
    }
    let addon_charts = addons.iter().filter(|object| object.is(Kind::HELM_CHART));
    let addon_charts: Vec<_> = addon_charts.map(|chart| chart.name().to_owned()).collect();

    let mut stages = Vec::from_iter(crds::stage(inputs));
    let crd_job = stages.first().and_then(|stage| stage.objects.last());
    stages.push(Stage {
        needs: Vec::from_iter(crd_job.map(|job| job.name().to_owned())),
        ..charts_stage(inputs, keys, provider.secrets, addons)?
    });
    if inputs.addons().certificates {
        stages.push(certificates::stage(inputs, keys.dns_update));
    }
    // A claim that came before the storage add-on would get the node's disk, and keep it.
    stages.extend(flux_sync_stage(inputs)?.map(|stage| Stage {
        needs: addon_charts,
        ..stage
    }));
    stages.extend(provider.stages);
    Ok(PlatformObjects {
        stages,
        withdrawn: [withdrawn(inputs), provider.withdrawn].concat(),
    })
}

/// Every chart, with the namespaces and the Secrets that they need.
fn charts_stage(
    inputs: &Inputs,
    keys: &PlatformSecrets,
    mut secrets: Vec<Manifest>,
    addons: Vec<Manifest>,
) -> Result<Stage, StepError> {
    secrets.extend(secrets::all(inputs, keys)?);
    let mut objects = cilium::objects(inputs, keys.mesh_ca)?;
    objects.extend(namespaces(&secrets, &addons));
    objects.extend(secrets);
    if inputs.deployment.spec.gitops_repo_url.is_some() {
        objects.push(flux::chart(inputs));
    }
    objects.extend(addons);
    Ok(Stage::new("k3s's Helm controller to start", objects))
}

fn withdrawn(inputs: &Inputs) -> Vec<Manifest> {
    let mut objects = certificates::withdrawn(inputs);
    if inputs.must_uninstall(PlatformChart::Ingress) {
        objects.extend(ingress::withdrawn());
    }
    let deployment = inputs.deployment;
    // Only a patch can have taken the credentials away.
    let may_have_had_auth = deployment.spec.gitops_repo_url.is_some() && deployment.version > 1;
    if may_have_had_auth && inputs.credentials.git.is_none() {
        objects.push(flux::auth_secret(None));
    }
    objects
}

/// The objects that point Flux at the deployment's repository, if it has one.
pub fn flux_sync_stage(inputs: &Inputs) -> Result<Option<Stage>, StepError> {
    let Some(repository) = &inputs.deployment.spec.gitops_repo_url else {
        return Ok(None);
    };
    let auth = inputs.credentials.git.as_ref();
    let mut objects = Vec::from_iter(auth.map(|auth| flux::auth_secret(Some(auth))));
    objects.extend(flux::sync(inputs, repository)?);
    Ok(Some(Stage::new("Flux to be installed", objects)))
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

fn namespaces(secrets: &[Manifest], addons: &[Manifest]) -> Vec<Manifest> {
    let homes = secrets.iter().map(|it| &it.body["metadata"]["namespace"]);
    let targets = addons.iter().map(|it| &it.body["spec"]["targetNamespace"]);
    let names: BTreeSet<_> = (homes.chain(targets).filter_map(Value::as_str))
        .chain([FLUX_NAMESPACE])
        .collect();
    let namespace = |name| Kind::NAMESPACE.object(None, name, json!({}));
    names.into_iter().map(namespace).collect()
}
