//! Changes to a Proxmox region that runs.

mod drift;
mod guests;
mod regions;
mod tokens;

use serde_json::{Value, json};

use super::{column, lines, on_proxmox};
use crate::platform::read;
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::proxmox::Proxmox;
use crate::support::tenant::{Deployment, Tenant};

struct Lab {
    app: TestApp,
    tenant: Tenant,
    deployment: Deployment,
}

fn own(block: Value) -> Value {
    json!({"regions": {"primary": {"proxmox": block}}})
}

impl Lab {
    /// One worker and a container, then `patch` on the region.
    async fn start(app: TestApp, patch: Value) -> Self {
        let tenant = app.tenant().await;
        let mut region = json!({"workerCount": 1, "proxmox": {"containers": [{"name": "bastion", "template": "debian-13"}]}});
        json_patch::merge(&mut region, &patch);
        let deployment = tenant.create_from(on_proxmox(&app, &tenant, region)).await;
        deployment.ready().await;
        Self {
            app,
            tenant,
            deployment,
        }
    }

    fn pve(&self) -> Proxmox<'_> {
        self.app.simulator.proxmox(&self.tenant.project)
    }

    /// Each guest's name and where it is, id included.
    async fn places(&self) -> Vec<String> {
        self.pve()
            .guests()
            .await
            .iter()
            .map(|it| format!("{} {}", it["name"], it["path"]))
            .collect()
    }

    async fn settle(&self) -> Value {
        let shown = self.deployment.update_ends("succeeded").await;
        books::assert_agree(&self.app, &self.tenant, &self.deployment).await;
        assert_eq!(self.drift().await, "");
        shown
    }

    /// Returns the plan's changes to guests, and its warnings.
    async fn change(&self, patch: Value) -> (Vec<String>, Value) {
        let mut plan = self
            .deployment
            .post("plan", patch.clone())
            .await
            .expect(200);
        self.deployment.patch(patch).await.expect(202);
        self.settle().await;
        let guests = plan["resources"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["kind"] == "vm" || it["kind"] == "container");
        let line = |it: &Value| {
            format!(
                "{} {}",
                it["action"].as_str().unwrap(),
                it["name"].as_str().unwrap()
            )
        };
        (guests.map(line).collect(), plan["warnings"].take())
    }

    async fn refusal(&self, patch: Value) -> String {
        lines(
            &self
                .deployment
                .patch(patch)
                .await
                .expect_problem(422, "invalid-request"),
        )
    }

    async fn drift(&self) -> String {
        let report = self
            .tenant
            .get(&format!("{}/drift", self.deployment.path))
            .await
            .expect(200);
        let line = |it: &Value| {
            format!(
                "{} {}\n",
                it["name"].as_str().unwrap(),
                it["problem"].as_str().unwrap()
            )
        };
        report["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect()
    }

    async fn members(&self) -> Value {
        let list = read(&self.deployment, "primary", "/api/v1/nodes").await;
        column(
            list["items"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| &it["metadata"]),
            "name",
        )
    }
}
