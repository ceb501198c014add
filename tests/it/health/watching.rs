//! The checks themselves: who runs them, what they write, and what happens without them.

use serde_json::json;

use super::{LIST_NODES, watching};
use crate::support::app::TestApp;
use crate::support::client::Client;
use crate::support::peers::postgres::execute;
use crate::support::wait;
use crate::updates::site::{Site, workers};

#[tokio::test]
async fn health_is_unknown_before_the_first_check_and_once_the_last_is_stale() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let never = json!({"state": "unknown", "checkedAt": null, "since": null, "problems": []});
    assert_eq!(site.get().await["health"], never);

    let worker = app.worker_with(&[("LANDFALL_HEALTH_SECONDS", 1)]).await;
    let checked = site.until_health("healthy").await;
    // Quiet checks leave the rest of the record alone.
    let later = site.after_checks(2).await;
    assert_eq!(later["updatedAt"], checked["updatedAt"]);
    assert_eq!(later["version"], 1);

    drop(worker);
    let stale = site.until_health("unknown").await;
    assert!(stale["health"]["checkedAt"].is_string());
    assert_eq!(
        site.tenant
            .list("/v1/deployments?health=unknown")
            .await
            .len(),
        1
    );
    site.tenant
        .get("/v1/deployments?health=fine")
        .await
        .expect(400);

    let _worker = app.worker_with(&[("LANDFALL_HEALTH_SECONDS", 1)]).await;
    site.until_health("healthy").await;
    assert_eq!(site.delete("").await["health"]["state"], "unknown");
}

#[tokio::test]
async fn replicas_share_the_checks_and_a_cluster_that_hangs_holds_up_nothing_else() {
    let app = watching().start().await;
    let other = app.replica("worker").await;
    let start = || Site::start(&app, "minimal", json!({"workerCount": 0}));
    let (sound, hanging) = tokio::join!(start(), start());
    let rule = json!({"project": hanging.tenant.project, "path": LIST_NODES, "times": null, "effect": {"type": "holdRequest"}});
    app.simulator.fault(rule).await.wait_until_fired().await;

    sound.patch(workers(1)).await.expect(202);
    sound.update_ends("succeeded").await;
    assert_eq!(sound.after_checks(2).await["health"]["state"], "healthy");
    hanging.until_health("unreachable").await;
    assert_eq!(
        execute(
            &app.database_url,
            "SELECT FROM queue WHERE lease_until IS NOT NULL"
        )
        .await,
        0
    );
    for url in [&app.url, &other.url] {
        let has_checked = async || {
            Client::new(url, None)
                .get("/metrics")
                .await
                .text
                .contains("landfall_health_checks_total")
                .then_some(())
        };
        wait::until("a check by each replica", has_checked).await;
    }
}
