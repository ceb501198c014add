//! Regions come and go beside it.

use serde_json::{Value, json};

use super::{Lab, own};
use crate::hardware::{assert_says, column, node, proxmox_region};
use crate::support::app::TestApp;
use crate::support::books;

#[tokio::test]
async fn regions_come_and_go_and_a_cluster_that_was_left_holds_up_no_deletion() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (app, tenant, deployment) = (&lab.app, &lab.tenant, &lab.deployment);
    let annex = |block: Value| {
        proxmox_region(
            app,
            tenant,
            json!({"cloudRegion": "annex", "workerCount": 0, "proxmox": block}),
        )
    };
    assert_says(
        lab.refusal(json!({"addRegions": [annex(json!({}))]})).await,
        &["/addRegions/0/proxmox/env is in use"],
    );
    let cloud = json!({"cloudRegion": "fsn1", "workerCount": 0});
    assert_says(
        lab.refusal(json!({"addRegions": [cloud]})).await,
        &["needs a hetznerToken"],
    );

    let added = json!([
        cloud,
        annex(json!({"env": "annex", "tokenSecret": "annex"}))
    ]);
    deployment
        .patch(json!({"addRegions": added, "hetznerToken": tenant.project}))
        .await
        .expect(202);
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(
        column(shown["regions"].as_array().unwrap(), "key"),
        json!(["primary", "fsn1-1", "annex-2"])
    );
    assert_eq!(
        shown["dns"]["standby"][1],
        node(&shown, "kub-annex-m01")["privateIP"]
    );
    assert_eq!(app.simulator.journal("annex").await.remaining().len(), 1);

    assert_says(
        lab.refusal(own(json!({"tokenSecret": "annex"}))).await,
        &["sees none of this deployment's guests"],
    );

    let mut patch = own(json!({"ingressAddress": "127.0.0.80"}));
    patch["removeRegions"] = json!(["annex-2", "fsn1-1"]);
    assert_eq!(lab.change(patch).await.0, ["delete kub-annex-m01"]);
    assert_eq!(
        deployment.get().await["dns"]["records"][0]["values"],
        json!(["127.0.0.80"])
    );
    assert!(app.simulator.journal("annex").await.remaining().is_empty());
    app.simulator
        .configure("annex", json!({"revoked": ["annex"]}))
        .await;
    deployment.delete("").await;
    books::assert_nothing_left(app, tenant).await;
}

#[tokio::test]
async fn a_container_moves_to_another_region_which_takes_a_new_token_on_its_way_out() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (app, deployment) = (&lab.app, &lab.deployment);
    let bastion = json!([{"name": "bastion", "template": "debian-13"}]);
    let block = json!({"env": "annex", "tokenSecret": "annex", "containers": bastion});
    let annex = json!({"cloudRegion": "annex", "workerCount": 0, "proxmox": block});
    let mut patch = own(json!({"containers": [{"name": "dns", "template": "debian-13"}]}));
    patch["addRegions"] = json!([proxmox_region(app, &lab.tenant, annex)]);
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await;
    let left = Vec::from_iter(books::standing(app, &lab.tenant).await);
    assert_eq!(left, ["container dns", "vm kub-dev-m01"]);
    assert_eq!(app.simulator.journal("annex").await.remaining().len(), 2);

    app.simulator
        .configure("annex", json!({"revoked": ["annex"]}))
        .await;
    deployment
        .patch(json!({"removeRegions": ["annex-1"]}))
        .await
        .expect(202);
    assert_eq!(
        deployment.update_ends("failed").await["error"]["code"],
        "credentials-refused"
    );
    let token = json!({"regions": {"annex-1": {"proxmox": {"tokenSecret": "annex~2"}}}});
    deployment.patch(token).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert!(app.simulator.journal("annex").await.remaining().is_empty());
}
