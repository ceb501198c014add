//! Starts and withdraws k3s upgrades through the system-upgrade-controller.

use serde_json::Value;

use super::Cluster;
use super::jobs::{condition, text};
use crate::model::{Kind, Manifest, StepError, UpgradeObjects};

impl Cluster {
    /// Applies the Plans unless they exist, and the controller unless the tenant runs their own.
    /// Returns the nodes that are being upgraded, or `None` until the cluster serves Plans.
    pub async fn ensure_upgrade_plans(
        &self,
        objects: &UpgradeObjects,
    ) -> Result<Option<Vec<String>>, StepError> {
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

    async fn install_controller(&self, objects: &UpgradeObjects) -> Result<(), StepError> {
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
    ) -> Result<Option<String>, StepError> {
        let namespace = text(&objects.controller.body["metadata"]["namespace"]);
        let plans = objects.plans.each_ref().map(Manifest::name).join(",");
        let selector = format!("upgrade.cattle.io/node={node},upgrade.cattle.io/plan in ({plans})");
        let pod = self.report_on_pod(namespace, &selector).await?;
        if pod.error.is_some() {
            return Ok(pod.error);
        }
        let job = self.select(Kind::JOB, namespace, &selector).await?.pop();
        let gave_up = job.and_then(|job| condition(&job, "Failed", "True"));
        Ok(gave_up.or(pod.exit).or(pod.unschedulable))
    }

    /// Deletes the Plans. That ends their jobs and would leave nodes cordoned, so those are
    /// uncordoned first.
    pub async fn withdraw_upgrade(&self, objects: &UpgradeObjects) -> Result<(), StepError> {
        for plan in objects.plans.iter().rev() {
            for node in applying(&self.read(plan).await?) {
                self.cordon(&node, false).await?;
            }
            self.delete(plan).await?;
        }
        Ok(())
    }

    /// Returns `null` if the object does not exist.
    async fn read(&self, object: &Manifest) -> Result<Value, StepError> {
        self.get_or_null(&object.path()).await
    }
}

fn applying(plan: &Value) -> Vec<String> {
    let nodes = plan["status"]["applying"].as_array().into_iter().flatten();
    nodes.filter_map(Value::as_str).map(Into::into).collect()
}
