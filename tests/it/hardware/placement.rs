//! Which host a guest goes to, and when there is none.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{assert_says, column, faults, nodes, on_proxmox};
use crate::support::app::TestApp;
use crate::support::client::Client;

fn hosts(gib: &[u32]) -> Value {
    let host = |(gib, number)| json!({"name": format!("pve{number}"), "memoryMiB": gib * 1024});
    json!({"hosts": gib.iter().zip(1..).map(host).collect::<Vec<_>>()})
}

#[tokio::test]
async fn six_workers_avoid_the_small_host_and_a_request_that_cannot_fit_gets_the_arithmetic() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, hosts(&[64, 8]))
        .await;
    let body = |workers: u32| on_proxmox(&app, &tenant, json!({"workerCount": workers}));
    let deployment = tenant.create_from(body(6)).await;
    deployment.ready().await;
    let guests = app.simulator.proxmox(&tenant.project).guests().await;
    assert_eq!(column(&guests, "node"), json!(vec!["pve1"; 7]));

    let arithmetic = [
        "/regions/0/proxmox the guests do not fit: they need 20480 MiB",
        "pve1 has 65536 MiB × 1 − 2048 reserved − 53248 for existing guests − 0 for guests about to be made − 8192 for this request = 2048 MiB free",
        "pve2 has 8192 MiB × 1 − 2048 reserved − 0 for existing guests",
    ];
    assert_says(faults(&tenant, body(2)).await, &arithmetic);
    tenant.post("/v1/plans", body(2)).await.expect(422);
    let generous = json!({"workerCount": 2, "proxmox": {"memoryOvercommit": 1.5}});
    tenant
        .post("/v1/plans", on_proxmox(&app, &tenant, generous))
        .await
        .expect(200);
    assert_eq!(tenant.list("/v1/deployments").await.len(), 1);
}

#[tokio::test]
async fn tenants_that_create_at_once_through_two_replicas_never_overcommit_a_host() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let (owner, guest, other) = (
        app.tenant().await,
        app.tenant().await,
        app.replica("api").await,
    );
    // Each deployment takes 12 GiB, so each host holds two.
    app.simulator
        .configure(&owner.project, hosts(&[26, 26]))
        .await;
    let clients = [
        Client::new(&app.url, owner.token.as_deref()),
        Client::new(&other.url, guest.token.as_deref()),
    ];
    let body = || {
        let region = json!({"workerCount": 0, "proxmox": {"controlPlane": {"memoryMiB": 12288}}});
        on_proxmox(&app, &owner, region)
    };
    let rush = async |count: usize| {
        let creates = (0..count).map(|n| clients[n % 2].post("/v1/deployments", body()));
        let replies = join_all(creates).await;
        assert!(
            replies
                .iter()
                .all(|it| it.status == 201 || it.text.contains("do not fit")),
            "{replies:?}"
        );
        replies
            .into_iter()
            .zip(0..)
            .filter(|(it, _)| it.status == 201)
            .map(|(it, n)| (it.json, n % 2))
            .collect::<Vec<_>>()
    };
    // No worker runs, so only Landfall's own records can tell one request of another.
    let accepted = rush(10).await;
    assert_eq!(accepted.len(), 4);

    let _worker = app.replica("worker").await;
    for (shown, by) in &accepted {
        assert!(rush(2).await.is_empty());
        [&owner, &guest][*by].deployment(shown).ready().await;
    }
    let guests = app.simulator.proxmox(&owner.project).guests().await;
    assert_eq!(guests.iter().filter(|it| it["node"] == "pve1").count(), 2);
    assert_eq!(guests.len(), 4);

    let (shown, by) = &accepted[0];
    [&owner, &guest][*by].deployment(shown).delete("").await;
    assert_eq!(rush(4).await.len(), 1);
    // Another cluster at the same URL, with hosts of the same names.
    app.simulator
        .configure(&guest.project, hosts(&[26, 26]))
        .await;
    guest.create_from(on_proxmox(&app, &guest, json!({}))).await;
}

#[tokio::test]
async fn stopped_strangers_count_and_unfit_hosts_get_nothing() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let hosts = json!([
        {"name": "asleep", "online": false}, {"name": "bare", "template": false}, {"name": "busy"},
        {"name": "narrow", "cores": 1}, {"name": "small", "memoryMiB": 16384},
    ]);
    app.simulator
        .configure(&tenant.project, json!({"hosts": hosts}))
        .await;
    let stranger = json!({"vmid": 100, "memory": 60_000});
    assert_eq!(
        app.simulator
            .proxmox(&tenant.project)
            .post("/nodes/busy/qemu", stranger)
            .await,
        "OK"
    );

    let reasons = [
        "asleep is offline",
        "bare cannot reach the template",
        "60000 for existing guests",
        "narrow has 1 cores, not 4",
    ];
    assert_says(
        faults(&tenant, on_proxmox(&app, &tenant, json!({}))).await,
        &reasons,
    );
    let ha = json!({"haEnabled": true, "workerCount": 0, "proxmox": {"apiAddress": "127.0.0.9", "defaultNode": "busy"}});
    let shown = tenant
        .create_from(on_proxmox(&app, &tenant, ha))
        .await
        .get()
        .await;
    assert_eq!(column(nodes(&shown), "host"), json!(vec!["small"; 3]));
    assert_says(&shown["warnings"], &["share a host"]);
}
