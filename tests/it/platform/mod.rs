//! What Landfall does in a cluster, against a real kube-apiserver where one cluster is enough.

mod charts;
mod grants;
mod handover;
mod objects;
pub mod real_cluster;
mod renewal;
mod shared_address;
mod versions;
mod watch;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::app::{Builder, TestApp};
use crate::support::peers::controllers::HELM_CHART;
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::scratch;
use crate::support::tenant::Deployment;

/// An operator's platform file, which an app reads whenever it starts.
pub struct PlatformFile(TempDir);

impl PlatformFile {
    pub fn with(text: &str) -> Self {
        let file = Self(scratch::dir());
        file.write(text);
        file
    }

    /// An app that has yet to be started with this file.
    pub fn app(&self) -> Builder {
        TestApp::builder().set("LANDFALL_PLATFORM_FILE", self.path().display())
    }

    pub async fn start_app(text: &str) -> (TestApp, Self) {
        let file = Self::with(text);
        (file.app().start().await, file)
    }

    fn path(&self) -> std::path::PathBuf {
        self.0.path().join("platform.toml")
    }

    pub fn write(&self, text: &str) {
        std::fs::write(self.path(), text).unwrap();
    }
}

pub async fn cilium_values(deployment: &Deployment, region: &str) -> Value {
    let chart = read(deployment, region, &HELM_CHART.path("kube-system/cilium")).await;
    serde_saphyr::from_str(chart["spec"]["valuesContent"].as_str().unwrap()).unwrap()
}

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
