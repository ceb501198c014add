//! What Helm would record in a [`KubeApiserver`] once k3s's job has installed a HelmChart.

use std::collections::HashSet;
use std::io::Write;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::kube_apiserver::KubeApiserver;

impl KubeApiserver {
    /// From now until the test ends, every HelmChart counts as deployed. No chart's objects are made.
    pub fn run_helm(&self) {
        let (http, url) = (self.admin.clone(), self.url());
        tokio::spawn(async move {
            let mut deployed = HashSet::new();
            loop {
                // A test may stop the server for a while.
                let _ = deploy_new_charts(&http, &url, &mut deployed).await;
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        });
    }
}

/// `deployed` has the uid and the generation of each chart that has been dealt with.
async fn deploy_new_charts(
    http: &reqwest::Client,
    url: &str,
    deployed: &mut HashSet<String>,
) -> reqwest::Result<()> {
    let charts = http.get(format!("{url}/apis/helm.cattle.io/v1/helmcharts"));
    let charts: Value = charts.send().await?.json().await?;
    for chart in charts["items"].as_array().into_iter().flatten() {
        let (metadata, spec) = (&chart["metadata"], &chart["spec"]);
        let revision = format!("{}/{}", metadata["uid"], metadata["generation"]);
        if deployed.contains(&revision) {
            continue;
        }
        let [name, namespace] = [&metadata["name"], &spec["targetNamespace"]];
        let [name, namespace] = [name, namespace].map(|it| it.as_str().unwrap());
        let path = format!("/api/v1/namespaces/{namespace}/secrets/sh.helm.release.v1.{name}.v1");
        http.patch(format!("{url}{path}?fieldManager=helm"))
            .header("Content-Type", "application/apply-patch+yaml")
            .body(release_secret(name, &spec["set"]).to_string())
            .send()
            .await?
            .error_for_status()?;
        deployed.insert(revision);
    }
    Ok(())
}

fn release_secret(name: &str, set: &Value) -> Value {
    let mut values = json!({});
    for (path, value) in set.as_object().unwrap() {
        let place = path
            .split('.')
            .fold(&mut values, |outer, key| &mut outer[key]);
        *place = value.clone();
    }
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    write!(gzip, "{}", json!({"config": values})).unwrap();
    let labels = json!({"owner": "helm", "name": name, "status": "deployed", "version": "1"});
    json!({
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": format!("sh.helm.release.v1.{name}.v1"), "labels": labels},
        "stringData": {"release": BASE64_STANDARD.encode(gzip.finish().unwrap())},
    })
}
