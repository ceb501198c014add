//! Landfall's own certificate, renewed by Kubernetes's real signer.

use chrono::DateTime;
use serde_json::{Value, json};
use time::{Duration, OffsetDateTime};

use super::grants::succeeds;
use super::kubeconfig;
use super::real_cluster::RealCluster;
use crate::support::peers::kube_apiserver::kubectl;

#[tokio::test]
async fn it_is_renewed_when_due_despite_an_outage_and_then_nothing_is_polled() {
    let mut cluster = RealCluster::start("", "minimal", json!({"workerCount": 0})).await;
    let deployment = cluster.deployment.clone();
    let due = OffsetDateTime::now_utc() + Duration::seconds(8);
    cluster
        .api
        .reissue_admin(due - Duration::hours(2)..due + Duration::HOUR);
    let warnings = deployment.get().await["warnings"].take();
    cluster.put_kubeconfig().await;
    cluster.become_ready().await;

    cluster.api.stop().await;
    let warned = |it: &Value| it["warnings"].to_string().contains("cannot renew");
    deployment.until("a warning", warned).await;
    cluster.api.resume().await;
    let _signer = cluster.api.run_controllers();
    let shown = deployment.until("the renewal", |it| !warned(it)).await;
    assert_eq!(
        (&shown["status"], &shown["warnings"]),
        (&json!("ready"), &warnings)
    );

    let mut events = deployment.list("events").await;
    events.retain(|it| it["message"].as_str().unwrap().starts_with("Renew"));
    let levels = Value::from_iter(events.iter().map(|it| it["level"].clone()));
    assert_eq!(levels, json!(["warn", "info"]));
    let first_try = DateTime::parse_from_rfc3339(events[0]["time"].as_str().unwrap()).unwrap();
    assert!(first_try.timestamp() >= due.unix_timestamp());
    // Two thirds of the new certificate's year.
    cluster
        .until_queued("lease_until IS NULL AND run_at - now() BETWEEN '243 days' AND '244 days'")
        .await;

    let renewed = kubeconfig(&deployment, "primary").await;
    let whoami = ["auth", "whoami", "-ojsonpath={.status.userInfo.username}"];
    assert_eq!(kubectl(&renewed, &whoami).await.success(), "landfall");
    let path = format!("{}/access", deployment.path);
    let grant = cluster.tenant.post(&path, json!({"role": "admin"})).await;
    succeeds(&grant.expect(201), "get secrets --all-namespaces").await;
}
