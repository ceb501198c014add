//! The add-ons `storage` and `loadBalancers`: Hetzner's CSI driver, and its cloud controller.

use serde_json::{Value, json};

use super::client::{DEPLOYMENT_LABEL, REGION_LABEL};
use super::plan::SERVICE_SUBNET;
use super::{HETZNER, Site};
use crate::boot::{Inputs, known};
use crate::model::{Manifest, PlatformChart, StepError, short_digest};
use crate::platform::{ProviderObjects, chart, secret, withdrawn_chart};

const NAMESPACE: &str = "kube-system";
/// The charts' usual name, `hcloud`, may be that of a Secret of the tenant's.
const TOKEN_SECRET: &str = "landfall-hcloud";
const STORAGE_DRIVER: &str = "hcloud-csi";
const CLOUD_CONTROLLER: &str = "hcloud-cloud-controller-manager";

pub fn add(inputs: &Inputs, objects: &mut ProviderObjects) -> Result<(), StepError> {
    let token = known(inputs.credentials.token(HETZNER), "the Hetzner token")?.expose();
    // Both read the token only when they start, and a new annotation restarts them.
    let annotations = json!({"landfall/token-digest": short_digest(token)});
    if inputs.addons().storage {
        objects.addons.push(storage_driver(inputs, &annotations));
    }
    if inputs.addons().load_balancers {
        objects.addons.push(cloud_controller(inputs, &annotations));
    }
    for (chart, name) in [
        (PlatformChart::Storage, STORAGE_DRIVER),
        (PlatformChart::LoadBalancers, CLOUD_CONTROLLER),
    ] {
        if inputs.must_uninstall(chart) {
            objects.withdrawn.push(withdrawn_chart(name));
        }
    }
    let token_secret = secret(NAMESPACE, TOKEN_SECRET, [("token", token)]);
    if !objects.addons.is_empty() {
        objects.secrets.push(token_secret);
    } else if !objects.withdrawn.is_empty() {
        objects.withdrawn.push(token_secret);
    }
    Ok(())
}

/// k3s's `local-path` stays a default class too. Of several, Kubernetes takes the newest.
fn storage_driver(inputs: &Inputs, annotations: &Value) -> Manifest {
    let values = json!({"controller": {
        "hcloudToken": {"existingSecret": {"name": TOKEN_SECRET, "key": "token"}},
        "hcloudVolumeDefaultLocation": inputs.region.location,
        "volumeExtraLabels": {
            DEPLOYMENT_LABEL: inputs.deployment.id,
            REGION_LABEL: inputs.region.key,
        },
        "podAnnotations": annotations,
    }});
    let storage = PlatformChart::Storage;
    chart(inputs, storage, STORAGE_DRIVER, &values)
}

fn cloud_controller(inputs: &Inputs, annotations: &Value) -> Manifest {
    let site: &Site = inputs.region.site.get();
    let token = json!({"secretKeyRef": {"name": TOKEN_SECRET, "key": "token"}});
    let values = json!({
        // Its other controllers would delete Nodes and set routes, which Landfall and Cilium see to.
        "args": {"controllers": "service-lb-controller"},
        "env": {
            "HCLOUD_TOKEN": {"valueFrom": token},
            "HCLOUD_NETWORK": {"value": site.network_name},
            "HCLOUD_NETWORK_ROUTES_ENABLED": {"value": "false"},
            // The check asks the metadata service about what Landfall has done itself.
            "HCLOUD_NETWORK_DISABLE_ATTACHED_CHECK": {"value": "true"},
            "HCLOUD_LOAD_BALANCERS_LOCATION": {"value": inputs.region.location},
            // The firewall shuts the NodePorts at the nodes' public addresses.
            "HCLOUD_LOAD_BALANCERS_USE_PRIVATE_IP": {"value": "true"},
            "HCLOUD_LOAD_BALANCERS_PRIVATE_SUBNET_IP_RANGE": {"value": SERVICE_SUBNET},
            // A node that took the private address for a Service's would not answer health checks.
            "HCLOUD_LOAD_BALANCERS_DISABLE_PRIVATE_INGRESS": {"value": "true"},
        },
        "podAnnotations": annotations,
    });
    let load_balancers = PlatformChart::LoadBalancers;
    chart(inputs, load_balancers, CLOUD_CONTROLLER, &values)
}
