//! Changes under the awkward value of every one of the simulator's Hetzner switches at once.

use serde_json::{Map, json};

use super::site::{Site, short_names};
use crate::support::app::TestApp;

#[tokio::test]
async fn a_roll_and_a_move_survive_all_that_is_unknown_about_hetzner() {
    let app = TestApp::builder().speed(400).start().await;
    let mut switches = app.simulator.switches().await;
    switches.retain(|it| it.service == "hetzner");
    let awkward = (switches.into_iter()).map(|mut it| (it.name, it.values.pop().unwrap()));
    let awkward: Map<_, _> = awkward.collect();
    assert!(awkward.len() > 10);
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!(awkward))
        .await;
    let region = |location, workers| json!({"cloudRegion": location, "workerCount": workers});
    let body = json!({"region": null, "regions": [region("fsn1", 2), region("nbg1", 0)]});
    let site = Site::of(&app, tenant, "minimal", body).await;

    let patch = json!({
        "regions": {"primary": {"workerSize": "cpx42", "workerCount": 3}},
        "removeRegions": ["nbg1-1"],
        "addRegions": [region("hel1", 1)],
        "sshAllowedCidrs": ["203.0.113.0/24"],
    });
    site.patch(patch).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp1", "w3", "w4", "w5"]);
    site.assert_whole(&shown).await;
}
