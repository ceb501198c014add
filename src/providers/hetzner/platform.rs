//! What a cluster on Hetzner gets beyond the common platform: the token and the names that its own
//! controllers need, and Crossplane's provider. Crossplane itself comes from Git.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::plan::BALANCER_ADDRESS;
use super::{HETZNER, Site, addons, autoscaler};
use crate::boot::{Inputs, known};
use crate::model::{FLUX_NAMESPACE, Kind, Manifest, Stage, StepError};
use crate::platform::{ProviderObjects, secret};
use crate::platform_file::Crossplane;

const PROVIDER: Kind = Kind::new("pkg.crossplane.io/v1", "Provider", "providers");
const DEFAULT_CONFIG_API: &str = "hcloud.crossplane.io/v1beta1";

pub fn objects(inputs: &Inputs) -> Result<ProviderObjects, StepError> {
    let has_flux = inputs.deployment.spec.gitops_repo_url.is_some();
    let mut objects = ProviderObjects {
        secrets: vec![credentials(inputs)?],
        stages: if has_flux {
            crossplane_stages(inputs)
        } else {
            Vec::new()
        },
        proxy_address: Some(BALANCER_ADDRESS),
        ..ProviderObjects::default()
    };
    addons::add(inputs, &mut objects)?;
    autoscaler::add(inputs, &mut objects)?;
    Ok(objects)
}

fn credentials(inputs: &Inputs) -> Result<Manifest, StepError> {
    let site: &Site = inputs.region.site.get();
    let token = inputs.credentials.token(HETZNER);
    let token = known(token, "the Hetzner token")?.expose();
    let ssh_key = known(site.ssh_key_name.as_deref(), "the SSH key's name")?;
    // The autoscaler wants base64 in its variable, so the Secret holds it encoded twice.
    let cloud_init = BASE64_STANDARD.encode(autoscaler::user_data(inputs, None)?);
    let as_json = json!({"token": token}).to_string();
    let mut data = vec![
        ("hcloud-token", token),
        ("hcloud-network-name", &site.network_name),
        ("hcloud-firewall-name", &site.firewall_name),
        ("hcloud-ssh-key-name", ssh_key),
        ("hcloud-cloud-init", &cloud_init),
    ];
    if wanted_crossplane(inputs).is_some_and(|provider| provider.json_credentials) {
        data.push(("credentials", &as_json));
    }
    Ok(secret(FLUX_NAMESPACE, "cloud-credentials", data))
}

/// Returns Crossplane's provider for this region. A tenant's own repository may never install
/// Crossplane, so with one the deployment must not wait for it.
fn wanted_crossplane<'a>(inputs: &Inputs<'a>) -> Option<&'a Crossplane> {
    let operators = &inputs.platform.gitops.url;
    let installed = operators.is_none() || *operators == inputs.deployment.spec.gitops_repo_url;

    inputs.platform.crossplane.as_ref().filter(|_| installed)
}

fn crossplane_stages(inputs: &Inputs) -> Vec<Stage> {
    let Some(crossplane) = wanted_crossplane(inputs) else {
        return Vec::new();
    };
    let api = crossplane.config_api_version.as_deref();
    let api = api.unwrap_or(DEFAULT_CONFIG_API);
    let config_kind = match crossplane.cluster_config {
        true => Kind::new(api, "ClusterProviderConfig", "clusterproviderconfigs"),
        false => Kind::new(api, "ProviderConfig", "providerconfigs"),
    };
    let key = match crossplane.json_credentials {
        true => "credentials",
        false => "hcloud-token",
    };
    let provider = json!({"spec": {"package": crossplane.package}});
    let config = json!({"spec": {"credentials": {
        "source": "Secret",
        "secretRef": {"namespace": FLUX_NAMESPACE, "name": "cloud-credentials", "key": key},
    }}});
    vec![
        Stage::new(
            "Flux to install Crossplane",
            vec![PROVIDER.object(None, "provider-hcloud", provider)],
        ),
        Stage::new(
            "Crossplane to install its provider",
            vec![config_kind.object(None, "default", config)],
        ),
    ]
}
