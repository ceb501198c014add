//! Each route of the OpenAPI document must be reached by a command, as the service's metrics tell.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Shell, assert_has};
use crate::api::document;
use crate::hardware::{on_hosts, on_proxmox};
use crate::recovery::with_bucket;
use crate::support::app::TestApp;
use crate::updates::site::text;

/// Why an operation needs no command.
fn excuse(operation: &str) -> Option<&'static str> {
    match operation {
        "checkHealth" | "checkReadiness" | "getMetrics" => Some("probes and scrapers call it"),
        "getBootScript" | "reportBootProgress" | "putKubeconfig" => {
            Some("only a node has a token for it")
        }
        _ => None,
    }
}

#[tokio::test]
async fn every_route_has_a_command_or_a_stated_reason() {
    let app = TestApp::start().await;
    // Beside `/metrics`, this is the only call that no command makes.
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let request = with_bucket(
        &tenant,
        json!({"sovereignSubdomain": "shop", "workerCount": 1}),
    );
    shell.save("shop.json", tenant.body("minimal", request).to_string());
    let mut lab = on_proxmox(&app, &tenant, json!({"workerCount": 0}));
    lab["sovereignSubdomain"] = json!("lab");
    shell.save("lab.json", lab.to_string());
    shell.save("rack.json", on_hosts(&app, json!({})).await.to_string());

    tokio::join!(run_a_cluster(&shell), run_own_hardware(&shell));
    run_the_tenant(&shell, &app.simulator.url).await;
    run_the_service(&shell, &tenant.id).await;

    let metrics = app.client(None).get("/metrics").await.text;
    let document = serde_json::from_str(&document::generated().await).unwrap();
    let mut missing = BTreeSet::new();
    for (method, route, operation) in document::operations(&document) {
        let (method, id) = (method.to_uppercase(), text(&operation["operationId"]));
        let succeeded = format!(r#"requests_total{{method="{method}",route="{route}",status="2"#);
        if !metrics.contains(&succeeded) && excuse(id).is_none() {
            missing.insert(id);
        }
    }
    assert!(missing.is_empty(), "no command has called {missing:?}");
}

impl Shell {
    /// Each command must succeed, and print the words beside it.
    async fn script(&self, lines: &[(&str, &str)]) {
        for (line, words) in lines {
            assert_has(&self.text(line).await, &[words]);
        }
    }

    async fn id_from(&self, line: &str) -> String {
        let reply: Value = self.json(line).await;
        text(&reply["id"]).into()
    }
}

async fn run_a_cluster(shell: &Shell) {
    shell
        .script(&[
            ("sizes --region ash", "cpx31"),
            ("versions", "cilium"),
            ("credentials check -f shop.json", "\n"),
            ("plan -f shop.json", "Price:"),
            ("apply -f shop.json --wait", "ready"),
            ("export shop", "sovereignSubdomain: shop"),
            ("logs shop", "\n"),
            ("kubeconfig shop -o -", "clusters:"),
            ("drift shop", "PROBLEM"),
            ("repair shop --wait", "ready"),
            ("node replace shop w1 --dry-run", "- server"),
            ("region rebuild shop --empty --dry-run", "+ server"),
            (
                "kubeconfig shop --full-names -o -",
                "shop.pool.example-primary",
            ),
            ("node replace shop w1 --wait", "-w2"),
            ("scale shop --workers 0 --dry-run", "- server"),
            ("show inventory shop", "control_plane"),
            ("show operations shop", "succeeded"),
            ("show resources shop", "load-balancer"),
            ("access grant shop --ttl 2h", "token:"),
            ("access recovery shop", "agentToken"),
            ("access console shop", "https://"),
            ("access keys shop", "kty"),
            ("region snapshots shop", "TAKEN"),
        ])
        .await;
    let grant = shell.id_from("access grant shop --role admin").await;
    shell
        .script(&[
            (&format!("access revoke shop {grant}"), ""),
            ("access list shop", "revoked"),
            ("region rebuild shop --empty --accept-data-loss", "updating"),
            ("cancel shop --wait", "cancelled"),
            ("retry shop", "updating"),
            ("usage", "shop.pool.example"),
            ("usage --csv", "tenantId,"),
            ("delete shop --yes", "deleting"),
        ])
        .await;
}

async fn run_own_hardware(shell: &Shell) {
    shell
        .script(&[
            (
                "create -f rack.json --set gitopsRepoURL=https://git.example/a.git",
                "rack.acme.example",
            ),
            ("node enrol rack cp-a", "LANDFALL_TOKEN="),
            ("show flux-manifests rack", "GitRepository"),
            (
                "create -f lab.json --set regions.0.proxmox.defaultNode=pve1 --wait",
                "on pve1",
            ),
            ("node migrate lab m01 --to pve2 --wait", "on pve2"),
            ("upgrade lab --platform --wait", "ready"),
        ])
        .await;
}

async fn run_the_tenant(shell: &Shell, receiver: &str) {
    let key = shell
        .id_from("api-key create ci --role operator --label env=preview")
        .await;
    let webhook = shell.id_from(&format!("webhook add {receiver}")).await;
    shell
        .script(&[
            ("credentials save main", "hetznerToken"),
            ("credentials rotate main", "ROTATED"),
            ("credentials list", "main"),
            ("credentials delete main", ""),
            ("domain pools", "pool.example"),
            ("domain check next", "available: true"),
            ("domain hold next", "next.pool.example"),
            ("domain holds", "next.pool.example"),
            ("domain release next", ""),
            ("api-key list", "env=preview"),
            (&format!("api-key revoke {key} --grants"), ""),
            ("webhook list", receiver),
            (&format!("webhook deliveries {webhook}"), "ATTEMPTS"),
            (&format!("webhook delete {webhook}"), ""),
            ("tenant show", "used: deployments="),
            ("tenant audit", "api-key.revoke-grants"),
            (
                "tenant audit --action node --target shop --without-nodes",
                "Asked to replace",
            ),
        ])
        .await;
}

async fn run_the_service(shell: &Shell, tenant: &str) {
    let (other, rack) = (
        shell.id_from("admin tenant create Other --servers 5").await,
        shell.id_from("status rack").await,
    );
    shell
        .script(&[
            ("admin tenant list", "servers=5"),
            (
                &format!("admin tenant update {other} --deployments 2"),
                "deployments=2,reservations=-,servers=5",
            ),
            (
                &format!("admin tenant update {other} --servers none --name Renamed"),
                "deployments=2,reservations=-,servers=-",
            ),
            (&format!("admin tenant show {other}"), "Renamed"),
            (
                &format!("admin tenant update {other} --group cn=ops=admin"),
                "cn=ops=admin",
            ),
            (
                &format!("admin tenant key {other} spare --role admin"),
                "lfk_",
            ),
            (&format!("admin tenant delete {other} --yes"), ""),
            (
                &format!("admin list --tenant {tenant}"),
                "rack.acme.example",
            ),
            (&format!("admin usage --tenant {tenant}"), "Total"),
            (
                &format!("admin tenant update {tenant} --suspended true"),
                "suspended: true",
            ),
            (&format!("admin delete {tenant} {rack} --yes"), "deleting"),
        ])
        .await;
}
