//! How long a deployment shows each kind of warning.

use serde_json::{Value, json};

use super::site::Site;
use crate::support::app::TestApp;

const RECORDS: &str = "set them again";
const FAILOVER: &str = "does not fail over";
const REGION: &str = "stands alone";
const VOLUME: &str = "The volume data holds data";

fn told(shown: &Value) -> Vec<&'static str> {
    let warnings = shown["warnings"].to_string();
    let all = [RECORDS, FAILOVER, REGION, VOLUME].into_iter();
    all.filter(|words| warnings.contains(words)).collect()
}

#[tokio::test]
async fn a_warning_goes_with_its_cause_and_one_of_a_leftover_never() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let change = async |patch: Value| {
        site.patch(patch).await.expect(202);
        site.update_ends("succeeded").await
    };
    let added = change(json!({
        "addRegions": [{"cloudRegion": "hel1", "workerCount": 0}],
        "bcpTopology": "active-active",
    }));
    assert_eq!(told(&added.await), [RECORDS, FAILOVER, REGION]);

    let labelled = site.patch(json!({"labels": {"team": "web"}})).await;
    assert_eq!(told(&labelled.expect(202)), [FAILOVER, REGION]);

    let server = site.server("hel1-1-cp1").await;
    let volume = json!({"name": "data", "size": 10, "server": server["id"]});
    site.hetzner().post("/volumes", volume).await;
    let removed = change(json!({"removeRegions": ["hel1-1"]})).await;
    assert_eq!(told(&removed), [RECORDS, VOLUME]);

    assert_eq!(told(&site.deployment.delete("").await), [VOLUME]);
}
