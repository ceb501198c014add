//! What Landfall does in a cluster, against a real kube-apiserver where one cluster is enough.

mod grants;
mod handover;
mod objects;
pub mod real_cluster;
mod renewal;
mod watch;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::support::peers::kube_apiserver::kubectl;
use crate::support::tenant::Deployment;

/// The admin kubeconfig of one region.
pub async fn kubeconfig(deployment: &Deployment, region: &str) -> String {
    let path = format!("{}/kubeconfig?region={region}", deployment.path);
    let reply = deployment.client.get(&path).await;
    assert_eq!(reply.status, 200, "{}", reply.text);
    reply.text
}

/// An object in a region's cluster, as its tenant reads it.
pub async fn read(deployment: &Deployment, region: &str, path: &str) -> Value {
    let kubeconfig = kubeconfig(deployment, region).await;
    let object = kubectl(&kubeconfig, &["get", "--raw", path]).await;
    serde_json::from_str(&object.success()).unwrap()
}

pub fn secret_path(secret: &str) -> String {
    let (namespace, name) = secret.split_once('/').unwrap();
    format!("/api/v1/namespaces/{namespace}/secrets/{name}")
}

pub fn decoded(base64: &str) -> String {
    String::from_utf8(BASE64_STANDARD.decode(base64).unwrap()).unwrap()
}

pub fn secret_value(secret: &Value, key: &str) -> String {
    decoded(
        secret["data"][key]
            .as_str()
            .unwrap_or_else(|| panic!("the Secret has no {key}")),
    )
}
