//! Hands an upgrade to the system-upgrade-controller, and takes it back.

use hyper::Method;
use serde_json::Value;

use super::Cluster;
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
        let [manager, image] = [
            "/metadata/labels/app.kubernetes.io~1managed-by",
            "/spec/template/spec/containers/0/image",
        ]
        .map(|field| found.pointer(field) == wanted.pointer(field));
        if found.is_null() || (manager && !image) {
            for object in objects.prerequisites.iter().chain([&objects.controller]) {
                self.apply_built_in(object).await?;
            }
        }
        Ok(())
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
        let found = self.call(Method::GET, &object.path(), None).await?;
        Ok(found.unwrap_or_default())
    }
}

fn applying(plan: &Value) -> Vec<String> {
    let nodes = plan["status"]["applying"].as_array().into_iter().flatten();
    nodes.filter_map(Value::as_str).map(Into::into).collect()
}
