//! Hands an upgrade to the system-upgrade-controller, and takes it back.

use serde_json::Value;

use super::Cluster;
use super::jobs::{JOB, condition, text};
use crate::domain::{Fault, Manifest, UpgradeObjects};

impl Cluster {
    /// Applies the Plans unless they are there, and the controller unless the tenant runs their own.
    /// Returns the nodes that it is at work on, or nothing until the cluster serves Plans.
    pub async fn pursue_upgrade(
        &self,
        objects: &UpgradeObjects,
    ) -> Result<Option<Vec<String>>, Fault> {
        let mut busy = Vec::new();
        for plan in &objects.plans {
            let found = self.read(plan).await?;
            if found["spec"]["version"] != plan.body["spec"]["version"] {
                self.install_controller(objects).await?;
                if self.apply_object(plan).await?.is_none() {
                    return Ok(None);
                }
            }
            busy.extend(applying(&found));
        }
        Ok(Some(busy))
    }

    async fn install_controller(&self, objects: &UpgradeObjects) -> Result<(), Fault> {
        let (wanted, found) = (
            &objects.controller.body,
            self.read(&objects.controller).await?,
        );
        let [manager, image, settings] = [
            "/metadata/labels/app.kubernetes.io~1managed-by",
            "/spec/template/spec/containers/0/image",
            "/spec/template/spec/containers/0/env",
        ]
        .map(|field| found.pointer(field) == wanted.pointer(field));
        if found.is_null() || (manager && !(image && settings)) {
            for object in objects.prerequisites.iter().chain([&objects.controller]) {
                self.apply_built_in(object).await?;
            }
        }
        Ok(())
    }

    /// Why the job that upgrades this node is failing, if it is.
    pub async fn upgrade_failure(
        &self,
        objects: &UpgradeObjects,
        node: &str,
    ) -> Result<Option<String>, Fault> {
        let namespace = text(&objects.controller.body["metadata"]["namespace"]);
        let plans = objects.plans.each_ref().map(Manifest::name).join(",");
        let selector = format!("upgrade.cattle.io/node={node},upgrade.cattle.io/plan in ({plans})");
        let pod = self.report_on_pod(namespace, &selector).await?;
        if pod.error.is_some() {
            return Ok(pod.error);
        }
        let job = self.select(JOB, namespace, &selector).await?.pop();
        let gave_up = job.and_then(|job| condition(&job, "Failed", "True"));
        Ok(gave_up.or(pod.exit).or(pod.unschedulable))
    }

    /// Deletes the Plans. A node whose job ends with them would stay cordoned, so it is freed first.
    pub async fn withdraw_upgrade(&self, objects: &UpgradeObjects) -> Result<(), Fault> {
        for plan in objects.plans.iter().rev() {
            for node in applying(&self.read(plan).await?) {
                self.cordon(&node, false).await?;
            }
            self.delete(plan).await?;
        }
        Ok(())
    }

    /// `null`, if there is none.
    async fn read(&self, object: &Manifest) -> Result<Value, Fault> {
        self.get_or_null(&object.path()).await
    }
}

fn applying(plan: &Value) -> Vec<String> {
    let nodes = plan["status"]["applying"].as_array().into_iter().flatten();
    nodes.filter_map(Value::as_str).map(Into::into).collect()
}
