//! Crossplane's provider for Hetzner. Crossplane itself comes from Git.

use serde_json::json;

use crate::boot::Inputs;
use crate::domain::platform::Crossplane;
use crate::domain::{FLUX_NAMESPACE, Kind, ProviderKind, Stage};

const PROVIDER: Kind = Kind::new("pkg.crossplane.io/v1", "Provider", "providers");
const DEFAULT_CONFIG_API: &str = "hcloud.crossplane.io/v1beta1";

/// The provider for this region. A tenant's repository in place of the operator's may never
/// install Crossplane, and the deployment must not wait for it then.
pub fn wanted<'a>(inputs: &Inputs<'a>) -> Option<&'a Crossplane> {
    let operators = &inputs.platform.gitops.url;
    let installed = operators.is_none() || *operators == inputs.deployment.spec.gitops_repo_url;
    let applies = installed && inputs.region.provider() == ProviderKind::Hetzner;
    inputs.platform.crossplane.as_ref().filter(|_| applies)
}

pub fn stages(inputs: &Inputs) -> Vec<Stage> {
    let Some(crossplane) = wanted(inputs) else {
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
        Stage {
            after: "Flux to install Crossplane",
            objects: vec![PROVIDER.object(None, "provider-hcloud", provider)],
        },
        Stage {
            after: "Crossplane to install its provider",
            objects: vec![config_kind.object(None, "default", config)],
        },
    ]
}
