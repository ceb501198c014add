//! One control plane becomes three, or another. A simulated cluster that lost etcd's quorum for good
//! would never answer again, so an update that succeeds has kept it.

use serde_json::json;

use super::in_primary;
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::updates::site::{Site, short_names, text};

#[tokio::test]
async fn a_lone_control_plane_is_resized_replaced_and_then_joined_by_two() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 1})).await;

    let earlier = site.journal().await.requests.len();
    let shown = site
        .change(in_primary(json!({"controlPlaneSize": "cpx32"})))
        .await;
    assert_eq!(site.server_turnover(earlier).await, "+-");
    assert_eq!(short_names(&shown["regions"][0]), ["w1", "cp2"]);

    let name = text(&site.server("cp2").await["name"]).to_owned();
    site.post(&format!("nodes/{name}/replace"), json!({}))
        .await
        .expect(202);
    site.assert_whole(&site.update_ends("succeeded").await)
        .await;

    let shown = site.change(in_primary(json!({"haEnabled": true}))).await;
    assert_eq!(
        short_names(&shown["regions"][0]),
        ["w1", "cp3", "cp4", "cp5"]
    );
    let back = site.patch(in_primary(json!({"haEnabled": false}))).await;
    assert_says(back.expect(422), &["/regions/primary/haEnabled"]);
}

#[tokio::test]
async fn a_successor_that_never_starts_leaves_the_lone_control_plane_and_is_taken_back() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let failure = json!({"step": "install", "server": "cp2", "log": "no space left"});
    site.configure(json!({"failStep": failure})).await;
    let size = |size| in_primary(json!({"controlPlaneSize": size}));
    site.patch(size("cpx32")).await.expect(202);
    site.update_ends("failed").await;

    site.patch(size("cpx22")).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    site.assert_whole(&shown).await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp1"]);
}
