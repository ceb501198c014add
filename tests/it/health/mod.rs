//! The health checks, with one every second, and what they lead to.

mod alerts;
mod auto_repair;
mod problems;
mod watching;

use serde_json::{Value, json};

use crate::hardware::column;
use crate::support::app::{Builder, TestApp};
use crate::support::tenant::Deployment;
use crate::updates::site::{Site, items};

/// Every check starts with this request.
const LIST_NODES: &str = "/kubernetes/api/v1/nodes";

pub fn watching() -> Builder {
    TestApp::builder().set("LANDFALL_HEALTH_SECONDS", 1)
}

fn codes(shown: &Value) -> Value {
    column(items(&shown["health"]["problems"]), "code")
}

impl Deployment {
    pub async fn until_health(&self, state: &str) -> Value {
        self.until(state, |it| it["health"]["state"] == state).await
    }
}

impl Site<'_> {
    /// The deployment as exactly `count` further checks have left it. The next is held back meanwhile.
    async fn after_checks(&self, count: usize) -> Value {
        let rule = json!({"project": self.tenant.project, "path": LIST_NODES, "skip": count, "effect": {"type": "holdRequest"}});
        let next = self.app.simulator.fault(rule).await;
        next.wait_until_fired().await;
        let shown = self.get().await;
        next.release().await;
        shown
    }
}
