//! An update that fails, stalls or meets another leaves the cluster serving and no server behind.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::site::{Site, short_names, text, workers};
use crate::api::without_worker;
use crate::support::app::TestApp;
use crate::support::process::Signal;
use crate::support::{books, wait};

fn size(name: &str) -> Value {
    json!({"regions": {"primary": {"workerSize": name}}})
}

#[tokio::test]
async fn a_failed_growth_is_retried_or_patched_back() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({})).await;
    let before = site.get().await;
    let serving = site.cluster("primary").await.serving().await;
    let fail = async |patch, code: &str| {
        site.patch(patch).await.expect(202);
        let failed = site.update_ends("failed").await;
        assert_eq!(
            (&failed["error"]["code"], &failed["error"]["retryable"]),
            (&json!(code), &json!(true))
        );
        assert_eq!(failed["regions"][0]["status"], "ready");
        assert!(
            site.cluster("primary")
                .await
                .serving()
                .await
                .is_superset(&serving)
        );
    };
    let patch_back = async |patch| {
        site.patch(patch).await.expect(202);
        let shown = site.update_ends("succeeded").await;
        assert_eq!(
            (&shown["regions"], &shown["cost"]),
            (&before["regions"], &before["cost"])
        );
        site.assert_whole(&shown).await;
    };

    site.configure(json!({"serverLimit": 4, "outOfStock": ["cpx42"]}))
        .await;
    fail(workers(5), "provider-quota").await;
    patch_back(workers(2)).await;
    fail(size("cpx42"), "out-of-stock").await;
    patch_back(size("cpx32")).await;
    site.configure(json!({"failStep": {"step": "install", "server": "-w", "log": "no space"}}))
        .await;
    fail(size("cpx52"), "boot-failed").await;
    patch_back(size("cpx32")).await;

    site.configure(json!({"failStep": null})).await;
    fail(workers(4), "provider-quota").await;
    assert_eq!(
        site.patch(json!({})).await.expect(202)["operation"]["state"],
        "failed"
    );
    site.configure(json!({"serverLimit": null})).await;
    assert_eq!(site.retry().await["status"], "updating");
    let shown = site.update_ends("succeeded").await;
    assert_eq!(short_names(&shown["regions"][0]).len(), 5);
    site.assert_whole(&shown).await;
    books::assert_nothing_doubled(&app, &site.tenant).await;
}

#[tokio::test]
async fn a_drain_that_is_refused_names_the_pod_and_frees_the_node_again() {
    let app = without_worker().start().await;
    let impatient = app.worker_with(&[("LANDFALL_DRAIN_SECONDS", 1)]).await;
    let site = Site::start(&app, "minimal", json!({})).await;
    site.configure(json!({"blockEvictions": true})).await;
    site.patch(workers(1)).await.expect(202);
    let failed = site.update_ends("failed").await;
    let node = &failed["regions"][0]["nodes"][2];
    assert_eq!(
        (&failed["error"]["code"], &node["passage"]),
        (&json!("timed-out"), &json!("leaving"))
    );
    let pod = format!("pod default/app-{}", text(&node["name"]));
    assert!(text(&failed["error"]["detail"]).contains(&pod), "{failed}");
    assert_eq!(site.cluster("primary").await.serving().await.len(), 3);

    // Sending the same patch again is a retry. Its drain may well take more than a second.
    impatient.process.stop(Signal::SIGTERM).await;
    let _patient = app.replica("worker").await;
    site.configure(json!({"blockEvictions": false})).await;
    site.change(workers(1)).await;
}

#[tokio::test]
async fn an_update_that_waits_for_no_cluster_has_a_deadline_too() {
    let app = without_worker().start().await;
    let quick = app.replica("worker").await;
    let regions = ["fsn1", "nbg1"].map(|it| json!({"cloudRegion": it, "workerCount": 0}));
    let site = Site::start(&app, "minimal", json!({"region": null, "regions": regions})).await;
    quick.process.stop(Signal::SIGTERM).await;

    // At this pace a region waits five minutes for resolvers to forget it.
    let settings = [("LANDFALL_PACE", 1), ("LANDFALL_BOOTSTRAP_SECONDS", 1)];
    let _impatient = app.worker_with(&settings).await;
    site.patch(json!({"removeRegions": ["nbg1-1"]}))
        .await
        .expect(202);
    let error = &site.update_ends("failed").await["error"];
    assert_eq!(error["code"], "timed-out");
    assert!(
        text(&error["detail"]).contains("resolvers to forget"),
        "{error}"
    );
}

#[tokio::test]
async fn a_stalled_update_is_cancelled_and_a_deletion_takes_what_it_made() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({})).await;
    let before = site.get().await;
    site.configure(json!({"blockEvictions": true})).await;
    site.patch(size("cpx42")).await.expect(202);
    site.until_waiting_for("disruption budget").await;
    site.post("cancel", Value::Null).await.expect(202);
    assert_eq!(site.update_ends("cancelled").await["error"], Value::Null);
    assert_eq!(site.cluster("primary").await.serving().await.len(), 4);

    site.configure(json!({"blockEvictions": false})).await;
    let after = site.change(size("cpx32")).await;
    assert_eq!(after["regions"], before["regions"]);

    let creation = site.hold("POST", "/hetzner/v1/servers").await;
    site.patch(workers(4)).await.expect(202);
    creation.wait_until_fired().await;
    site.client.delete(&site.path).await.expect(202);
    creation.release().await;
    site.ends_as("deleted").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}

#[tokio::test]
async fn a_server_whose_create_lands_after_the_patch_back_is_swept() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let creation = site.hold("POST", "/hetzner/v1/servers").await;
    site.patch(workers(1)).await.expect(202);
    creation.wait_until_fired().await;
    site.post("cancel", Value::Null).await.expect(202);
    site.update_ends("cancelled").await;
    site.patch(workers(0)).await.expect(202);
    site.update_ends("succeeded").await;

    creation.release().await;
    let is_swept = async || {
        let created = site.journal().await.created;
        created
            .iter()
            .any(|it| it.name.ends_with("-w1") && !it.exists)
            .then_some(())
    };
    wait::until("the late server to come and go", is_swept).await;
    site.server("cp1").await;
}

#[tokio::test]
async fn of_patches_sent_at_once_one_wins_and_the_others_are_told() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    site.configure(json!({"boot": false})).await;
    let replies = join_all([1, 2, 3, 4].map(|count| site.patch(workers(count)))).await;
    let (mut won, lost): (Vec<_>, Vec<_>) = replies.into_iter().partition(|it| it.status == 202);
    assert_eq!(won.len(), 1);
    for reply in lost {
        reply.expect_problem(409, "operation-in-progress");
    }
    site.configure(json!({"boot": true})).await;
    let shown = site.update_ends("succeeded").await;
    assert_eq!(
        (&shown["version"], &shown["spec"]),
        (&json!(2), &won.remove(0).json["spec"])
    );
    site.assert_whole(&shown).await;

    let label = |value| site.patch(json!({"ifVersion": 2, "labels": {"by": value}}));
    let mut replies = join_all(["a", "b"].map(label)).await;
    replies.sort_by_key(|it| it.status);
    replies.remove(1).expect_problem(409, "version-conflict");
    assert_eq!(
        replies.remove(0).expect(202)["spec"],
        site.get().await["spec"]
    );
}
