//! Each kind of problem shows wherever people look, and clears again.

use std::sync::{Arc, Mutex};

use axum::Json;
use axum::routing::post;
use serde_json::{Value, json};

use super::{LIST_NODES, codes, watching};
use crate::api::serve;
use crate::cli::Shell;
use crate::hardware::{assert_says, column, nodes};
use crate::platform::real_cluster::RealCluster;
use crate::recovery::with_bucket;
use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::wait;
use crate::updates::site::{Site, items, text, workers};
use crate::web::Visitor;

/// Everyone who is told of a deployment's health.
struct Audience<'a> {
    app: &'a TestApp,
    deployment: Deployment,
    shell: Shell,
    visitor: Visitor,
    messages: Arc<Mutex<Vec<Value>>>,
}

impl<'a> Audience<'a> {
    async fn of(app: &'a TestApp, tenant: &Tenant, deployment: &Deployment) -> Self {
        deployment.until_health("healthy").await;
        let messages = Arc::<Mutex<Vec<Value>>>::default();
        let inbox = messages.clone();
        let receive = async move |Json(message): Json<Value>| {
            if message["type"] == "deployment.health_changed" {
                inbox.lock().unwrap().push(message["data"].clone());
            }
        };
        let url = serve(axum::Router::new().route("/", post(receive))).await;
        tenant
            .post("/v1/webhooks", json!({"url": url}))
            .await
            .expect(201);
        Self {
            app,
            deployment: deployment.clone(),
            shell: Shell::of(tenant),
            visitor: Visitor::sign_in(tenant).await,
            messages,
        }
    }

    /// `shown` must have this state and only problems with this code, and everyone must learn of it.
    async fn assert_told(&self, shown: &Value, state: &str, code: &str) {
        let count = items(&shown["health"]["problems"]).len().max(1);
        assert_eq!(
            json!([shown["health"]["state"], codes(shown)]),
            json!([state, vec![code; count]]),
            "{}",
            shown["health"]
        );
        assert_eq!(shown["status"], "ready");
        let (id, detail) = (
            &self.deployment.id,
            text(&shown["health"]["problems"][0]["detail"]),
        );
        assert_says(self.deployment.story().await, &[detail]);
        assert_says(
            self.shell.text(&format!("status {id}")).await,
            &[state, code, detail],
        );
        assert_says(
            self.shell.text(&format!("list --health {state}")).await,
            &[id, state],
        );
        assert_eq!(self.shell.json("list --health healthy").await, json!([]));
        let fleet = self
            .app
            .admin()
            .list(&format!("/v1/admin/deployments?health={state}"))
            .await;
        assert_eq!(column(&fleet, "id"), json!([id]));
        let badge = format!(r#"data-state="{state}""#);
        assert_says(self.visitor.open("/").await.text, &[&badge]);
        assert_says(
            self.visitor.open(&format!("/deployments/{id}")).await.text,
            &[&badge, code],
        );
        self.until_announced(state, codes(shown)).await;
        self.until_measured(&format!(
            r#"landfall_health_problems{{code="{code}"}} {count}"#
        ))
        .await;
    }

    async fn assert_clears(&self) {
        assert_eq!(
            codes(&self.deployment.until_health("healthy").await),
            json!([])
        );
        let page = self
            .visitor
            .open(&format!("/deployments/{}", self.deployment.id))
            .await
            .text;
        assert!(!page.contains(r#"id="problems""#));
        self.until_announced("healthy", json!([])).await;
        self.messages.lock().unwrap().clear();
    }

    async fn until_announced(&self, state: &str, problems: Value) {
        let is_it = |data: &Value| data["health"]["state"] == state && codes(data) == problems;
        wait::until("the webhook", async || {
            self.messages
                .lock()
                .unwrap()
                .iter()
                .any(is_it)
                .then_some(())
        })
        .await;
        self.until_measured(&format!(
            r#"landfall_deployments{{status="ready",health="{state}"}} 1"#
        ))
        .await;
    }

    async fn until_measured(&self, line: &str) {
        let has_line = async || {
            self.app
                .client(None)
                .get("/metrics")
                .await
                .text
                .lines()
                .any(|it| it == line)
                .then_some(())
        };
        wait::until(line, has_line).await;
    }
}

#[tokio::test]
async fn a_dead_node_a_stalled_release_and_an_unfinished_update_show_within_two_checks() {
    let app = watching().set("LANDFALL_DRIFT_SECONDS", 0).start().await;
    let request = json!({"workerCount": 1, "gitopsRepoURL": "https://git.example/platform.git"});
    let site = Site::start(&app, "minimal", request).await;
    let audience = Audience::of(&app, &site.tenant, &site).await;

    site.switch("w1", "poweroff").await;
    let shown = site.after_checks(2).await;
    audience
        .assert_told(&shown, "degraded", "node-not-ready")
        .await;
    assert_eq!(
        column(nodes(&shown), "status"),
        json!(["ready", "not-ready"])
    );
    assert_eq!(nodes(&shown)[0]["k3sVersion"], shown["spec"]["k3sVersion"]);
    assert_eq!(shown["regions"][0]["health"]["state"], "degraded");
    site.switch("w1", "poweron").await;
    audience.assert_clears().await;

    site.configure(json!({"stallRelease": {"name": "gitea", "message": "no <disk>"}}))
        .await;
    let cluster = site.cluster("primary").await;
    let has_stalled = async || {
        json!(
            cluster
                .list("/apis/helm.toolkit.fluxcd.io/v2/helmreleases")
                .await
        )
        .to_string()
        .contains("no <disk>")
        .then_some(())
    };
    wait::until("the release to stall", has_stalled).await;
    let shown = site.after_checks(2).await;
    audience
        .assert_told(&shown, "degraded", "component-failed")
        .await;
    assert_says(&shown["health"], &["gitea", "no <disk>"]);
    assert!(
        !audience
            .visitor
            .open(&format!("/deployments/{}", site.id))
            .await
            .text
            .contains("<disk>")
    );
    site.configure(json!({"stallRelease": null})).await;
    audience.assert_clears().await;

    site.configure(json!({"serverLimit": 2})).await;
    site.patch(workers(2)).await.expect(202);
    site.update_ends("failed").await;
    audience
        .assert_told(&site.after_checks(2).await, "degraded", "update-unfinished")
        .await;
    site.patch(workers(1)).await.expect(202);
    site.update_ends("succeeded").await;
    audience.assert_clears().await;
}

#[tokio::test]
async fn one_missed_check_alarms_nobody_and_two_do() {
    let app = watching().start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let audience = Audience::of(&app, &site.tenant, &site).await;
    let miss = async |times: usize| {
        let effect = json!({"type": "refuse", "status": 500});
        let rule = json!({"project": site.tenant.project, "path": LIST_NODES, "times": times, "effect": effect});
        let fault = app.simulator.fault(rule).await;
        wait::until("the misses", async || {
            (fault.fired().await.len() == times).then_some(())
        })
        .await;
        site.after_checks(2).await
    };
    let (before, story) = (site.get().await, site.story().await);
    assert_eq!(miss(1).await["health"]["since"], before["health"]["since"]);
    assert_eq!(site.story().await, story);
    assert!(audience.messages.lock().unwrap().is_empty());

    miss(2).await;
    assert_says(
        site.story().await,
        &["The deployment is unreachable", "The deployment is healthy"],
    );
}

#[tokio::test]
async fn a_real_api_server_that_stops_is_unreachable_until_it_starts_again() {
    let mut cluster = RealCluster::start("", "minimal", json!({"workerCount": 0})).await;
    cluster.put_kubeconfig().await;
    cluster.become_ready().await;
    cluster.app.set("LANDFALL_HEALTH_SECONDS", 1);
    cluster.app.restart().await;
    let audience = Audience::of(&cluster.app, &cluster.tenant, &cluster.deployment).await;

    cluster.api.stop().await;
    let shown = cluster.deployment.until_health("unreachable").await;
    audience
        .assert_told(&shown, "unreachable", "api-unreachable")
        .await;
    assert_eq!(nodes(&shown)[0]["status"], "unknown");
    cluster.api.resume().await;
    audience.assert_clears().await;
    assert_eq!(nodes(&cluster.deployment.get().await)[0]["status"], "ready");
}

#[tokio::test]
async fn snapshots_that_stop_coming_are_missed() {
    let app = watching().speed(500).start().await;
    let tenant = app.tenant().await;
    let request = with_bucket(
        &tenant,
        json!({"workerCount": 0, "backups": {"schedule": "@hourly", "keepDays": 1}}),
    );
    let site = Site::of(&app, tenant, "minimal", request).await;
    let audience = Audience::of(&app, &site.tenant, &site).await;

    site.configure(json!({"snapshotsFail": true})).await;
    audience
        .assert_told(
            &site.until_health("degraded").await,
            "degraded",
            "snapshot-old",
        )
        .await;
    site.configure(json!({"snapshotsFail": false})).await;
    audience.assert_clears().await;
    let snapshots = site.list("regions/primary/snapshots").await;
    assert_says(&snapshots[0]["name"], &["etcd-snapshot-"]);
}

#[tokio::test]
async fn drift_and_a_revoked_token_are_kept_until_they_are_mended() {
    let app = watching().set("LANDFALL_DRIFT_SECONDS", 2).start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let firewall = site.hetzner().list("firewalls").await.remove(0);
    let path = format!("/firewalls/{}/actions/set_rules", firewall["id"]);
    site.hetzner().post(&path, json!({"rules": []})).await;
    let shown = site.until_health("degraded").await;
    assert_eq!(codes(&shown)[0], "drift");
    site.post("repair", Value::Null).await.expect(202);
    site.until_health("healthy").await;

    site.configure(json!({"revoked": [site.tenant.project]}))
        .await;
    assert_eq!(
        codes(&site.until_health("degraded").await),
        json!(["credentials-refused"])
    );
    site.configure(json!({"revoked": null})).await;
    site.until_health("healthy").await;
}
