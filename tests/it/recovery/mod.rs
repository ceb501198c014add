//! Backups, and what happens when a region is lost.

mod backups;
mod failover;
mod rebuilding;

use serde_json::{Value, json};

use crate::hardware::nodes;
use crate::support::tenant::Tenant;
use crate::updates::site::Site;

pub const MEMO: &str = "/api/v1/namespaces/default/configmaps/memo";

/// Adds a bucket in the tenant's simulated project to a request or a patch.
pub fn with_bucket(tenant: &Tenant, mut request: Value) -> Value {
    request["objectStorageRegion"] = json!("fsn1");
    request["objectStorageAccessKey"] = json!(tenant.project);
    request["objectStorageSecretKey"] = json!("secret-key-of-the-tests");
    request
}

/// An object to tell one state of a cluster from another by.
pub fn memo(text: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"text": text}})
}

impl Site<'_> {
    /// Returns the deployment once the new servers stand. The test boots them itself.
    pub async fn rebuild_without_booting(&self, snapshot: &Value) -> Value {
        self.configure(json!({"boot": false})).await;
        self.post("regions/primary/rebuild", json!({"snapshot": snapshot}))
            .await
            .expect(202);
        let stands = |it: &Value| nodes(it).iter().all(|node| node["publicIP"].is_string());
        self.until("the new servers", stands).await
    }
}
