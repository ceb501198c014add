//! The cluster autoscaler, for the pools that have a `maxCount`.
//!
//! Each of its node groups is the part of a pool above `count`. It counts and deletes only servers
//! with its own label, so it never touches Landfall's.

use askama::Template;
use serde_json::{Value, json};

use super::client::{DEPLOYMENT_LABEL, IMAGE, REGION_LABEL, ROLE_LABEL};
use super::plan::AUTOSCALER_SUBNET;
use super::{HETZNER, Site};
use crate::boot;
use crate::boot::{Inputs, known, unrenderable};
use crate::model::{
    AUTOSCALED_LABEL, CONTROL_PLANE_ROLE, NodePool, POOL_LABEL, PlatformChart, StepError,
    short_digest,
};
use crate::platform::{ProviderObjects, chart, secret, withdrawn_chart};
use crate::providers::TaintField;

const NAMESPACE: &str = "kube-system";
const CHART: &str = "cluster-autoscaler";
const SECRET: &str = "landfall-autoscaler";

#[derive(Template)]
#[template(path = "boot/hetzner/autoscaled.sh", escape = "none")]
struct AutoscaledScript {
    variables: String,
}

/// Returns the user data for the autoscaler's servers, which must boot without Landfall.
pub fn user_data(inputs: &Inputs, pool: Option<&NodePool>) -> Result<String, StepError> {
    let variables = boot::autoscaled_variables(inputs, pool)?;
    let script = AutoscaledScript { variables }
        .render()
        .map_err(unrenderable)?;
    boot::cloud_config(&(script + "\n"), Vec::new())
}

pub fn add(inputs: &Inputs, objects: &mut ProviderObjects) -> Result<(), StepError> {
    if inputs.must_uninstall(PlatformChart::Autoscaler) {
        objects.withdrawn.push(withdrawn_chart(CHART));
        objects
            .withdrawn
            .push(secret(NAMESPACE, SECRET, [("token", "")]));
    }
    let region = inputs.region;
    if region.autoscaling.is_empty() {
        return Ok(());
    }
    let spec = known(
        inputs.deployment.region_spec(&region.key),
        "the region's spec",
    )?;
    let mut groups = Vec::new();
    let mut config = json!({
        "imagesForArch": {"amd64": IMAGE, "arm64": IMAGE},
        "defaultSubnetIPRange": AUTOSCALER_SUBNET,
    });
    for group in &region.autoscaling {
        // A group's name begins those of its servers, and must be unique in the project.
        let name = format!(
            "{}-{}-{}",
            inputs.deployment.id.short(),
            region.key,
            group.pool
        );
        let pool = known(spec.pool(&group.pool), "the pool")?;
        config["nodeConfigs"][&name] = node_config(inputs, pool)?;
        groups.push(json!({
            "name": name, "minSize": 0, "maxSize": group.most_nodes,
            "instanceType": group.size, "region": region.location,
        }));
    }
    let token = known(inputs.credentials.token(HETZNER), "the Hetzner token")?.expose();
    let config = config.to_string();
    // It reads both only when it starts, and a new annotation restarts it.
    let values = values(inputs, &groups, &short_digest(&format!("{token}{config}")))?;
    objects.secrets.push(secret(
        NAMESPACE,
        SECRET,
        [("token", token), ("config.json", &config)],
    ));
    objects
        .addons
        .push(chart(inputs, PlatformChart::Autoscaler, CHART, &values));
    Ok(())
}

/// `labels` and `taints` only tell the autoscaler what a new node would have.
fn node_config(inputs: &Inputs, pool: &NodePool) -> Result<Value, StepError> {
    let mut labels = json!(pool.scheduling.labels);
    labels[POOL_LABEL] = json!(pool.name);
    labels[AUTOSCALED_LABEL] = json!("true");
    let taints = pool.scheduling.taints.iter().cloned().map(TaintField::from);
    Ok(json!({
        "cloudInit": user_data(inputs, Some(pool))?,
        "labels": labels,
        "taints": taints.collect::<Vec<_>>(),
        // These put a server behind the load balancer and the mesh's firewall.
        "serverLabels": {
            DEPLOYMENT_LABEL: inputs.deployment.id,
            REGION_LABEL: inputs.region.key,
            ROLE_LABEL: pool.role,
            POOL_LABEL: pool.name,
        },
    }))
}

fn values(inputs: &Inputs, groups: &[Value], digest: &str) -> Result<Value, StepError> {
    let (site, image): (&Site, _) = (inputs.region.site.get(), &inputs.platform.autoscaler);
    Ok(json!({
        "fullnameOverride": CHART,
        "cloudProvider": "hetzner",
        "image": {"repository": image.image_repository, "tag": image.image_tag},
        "autoscalingGroups": groups,
        // Above this level it logs Hetzner's requests, and with them the nodes' secrets.
        "extraArgs": {"v": 2},
        "extraEnv": {
            "HCLOUD_CLUSTER_CONFIG_FILE": "/etc/landfall/config.json",
            "HCLOUD_NETWORK": site.network_name,
            "HCLOUD_FIREWALL": site.firewall_name,
            "HCLOUD_SSH_KEY": known(site.ssh_key_name.as_deref(), "the SSH key's name")?,
        },
        "extraEnvSecrets": {"HCLOUD_TOKEN": {"name": SECRET, "key": "token"}},
        "extraVolumeSecrets": {"config": {"name": SECRET, "mountPath": "/etc/landfall"}},
        "podAnnotations": {"landfall/config-digest": digest},
        // On a control plane it has room when the workers have none, and is never scaled away.
        "nodeSelector": {CONTROL_PLANE_ROLE: "true"},
        "tolerations": [{"key": CONTROL_PLANE_ROLE, "operator": "Exists"}],
    }))
}
