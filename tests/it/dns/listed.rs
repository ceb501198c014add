//! The records that a deployment lists for someone else to set.

use serde_json::{Value, json};

use super::add_region;
use crate::hardware::{assert_says, column};
use crate::support::app::TestApp;
use crate::updates::site::{Site, items};

/// The first `serving` regions are in every record, and the others stand by.
#[track_caller]
fn assert_lists(shown: &Value, serving: usize) {
    let addresses = column(items(&shown["regions"]), "loadBalancerIP");
    let (serving, standby) = items(&addresses).split_at(serving);
    let records = items(&shown["dns"]["records"]);
    assert_eq!(column(records, "values"), json!(vec![serving; 3]));
    assert_eq!(shown["dns"]["standby"], json!(standby));
}

#[tokio::test]
async fn a_standby_is_listed_apart_and_each_change_to_the_records_is_told() {
    let app = TestApp::start().await;
    let own_domain = json!({"sovereignSubdomain": null, "sovereignFQDN": "k8s.acme.example"});
    for mut request in [own_domain, json!({})] {
        let regions = ["fsn1", "nbg1"].map(|it| json!({"cloudRegion": it, "workerCount": 0}));
        request["region"] = Value::Null;
        request["regions"] = json!(regions);
        let site = Site::start(&app, "minimal", request).await;
        let shown = site.get().await;
        assert_lists(&shown, 1);
        assert_says(&shown["warnings"], &["does not fail over", "standby"]);

        let change = async |patch: Value| {
            let plan = site.post("plan", patch.clone()).await.expect(200);
            site.patch(patch).await.expect(202);
            let is_told = plan["warnings"].to_string().contains("set them again");
            (site.update_ends("succeeded").await, is_told)
        };
        let (shown, is_told) = change(add_region("hel1")).await;
        assert_lists(&shown, 1);
        assert!(!is_told);
        let (shown, is_told) = change(json!({"bcpTopology": "active-active"})).await;
        assert_lists(&shown, 3);
        assert!(is_told);
        let (shown, is_told) = change(json!({"removeRegions": ["nbg1-1"]})).await;
        assert_lists(&shown, 2);
        assert!(is_told);
    }
}
