//! A token is tried, and its privileges are read, before anything is made.

use reqwest::Method;
use serde_json::{Value, json};

use super::{assert_says, column, lines, nodes, on_proxmox, refused_alike};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::tenant::Tenant;

const BRIDGE: &str = "/sdn/zones/localnetwork/vmbr0";

/// The privileges that the manual names, each as narrowly as it can be given.
fn least_privileges() -> Value {
    json!({
        "/": ["Sys.Audit"],
        "/vms": [
            "VM.Allocate", "VM.Audit", "VM.Clone", "VM.Migrate", "VM.PowerMgmt", "VM.Config.CDROM",
            "VM.Config.CPU", "VM.Config.Cloudinit", "VM.Config.Disk", "VM.Config.HWType",
            "VM.Config.Memory", "VM.Config.Network", "VM.Config.Options",
        ],
        "/storage/local-lvm": ["Datastore.Audit", "Datastore.AllocateSpace"],
        "/storage/local": ["Datastore.Audit", "Datastore.AllocateTemplate", "Datastore.Allocate"],
        BRIDGE: ["SDN.Use"],
    })
}

fn without(privilege: &str) -> Value {
    let mut acl = least_privileges();
    for names in acl.as_object_mut().unwrap().values_mut() {
        names.as_array_mut().unwrap().retain(|it| it != privilege);
    }
    acl
}

async fn grant(app: &TestApp, tenant: &Tenant, acl: Value) {
    let settings = json!({"privileges": acl});
    app.simulator.configure(&tenant.project, settings).await;
}

#[tokio::test]
async fn each_missing_privilege_is_named_and_the_manuals_list_is_enough() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let containers = json!([{"name": "bastion", "template": "debian-13"}]);
    let region = json!({"workerCount": 0, "proxmox": {"containers": containers}});
    let body = on_proxmox(&app, &tenant, region);
    let all = least_privileges();
    let names = all.as_object().unwrap().values();
    let names = names.flat_map(|names| names.as_array().unwrap());
    for name in names.map(|name| name.as_str().unwrap()) {
        if !["Sys.Audit", "Datastore.Audit", "VM.Migrate"].contains(&name) {
            grant(&app, &tenant, without(name)).await;
            let listed = refused_alike(&tenant, body.clone()).await;
            assert_says(listed, &["/tokenSecret ", &format!("lacks {name} on /")]);
        }
    }
    books::assert_nothing_written(&app, &tenant).await;

    grant(&app, &tenant, all).await;
    let deployment = tenant.create_from(body).await;
    deployment.ready().await;

    // Only a change that makes a guest needs to clone.
    grant(&app, &tenant, without("VM.Clone")).await;
    let primary = |region: Value| json!({"regions": {"primary": region}});
    let more = deployment.patch(primary(json!({"workerCount": 1}))).await;
    assert_says(lines(&more.expect(422)), &["lacks VM.Clone"]);
    let larger = primary(json!({"proxmox": {"controlPlane": {"cores": 3}}}));
    deployment.patch(larger).await.expect(202);
    deployment.update_ends("succeeded").await;
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn a_token_that_may_only_read_is_refused_at_once() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let region = json!({"proxmox": {"tokenSecret": "readonly-1"}});
    assert_says(
        refused_alike(&tenant, on_proxmox(&app, &tenant, region)).await,
        &["/tokenSecret ", "VM.Allocate", "VM.Clone", "SDN.Use"],
    );
}

#[tokio::test]
async fn the_template_and_the_datacenter_can_ask_for_more_privileges() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let template = |config: Value| json!({"templateConfig": config});
    for (settings, needed) in [
        (
            template(json!({"net0": "virtio,bridge=vmbr1"})),
            "SDN.Use on /sdn/zones/localnetwork/vmbr1",
        ),
        (
            template(json!({"hostpci0": "mapping=gpu"})),
            "Mapping.Use on /mapping/pci/gpu",
        ),
        (
            template(json!({"ide0": "cdrom,media=cdrom"})),
            "Sys.Console on /",
        ),
        (json!({"registeredTags": ["dev"]}), "Sys.Modify"),
        (json!({"freeTags": false}), "Sys.Modify"),
    ] {
        let tenant = app.tenant().await;
        app.simulator.configure(&tenant.project, settings).await;
        grant(&app, &tenant, least_privileges()).await;
        let body = on_proxmox(&app, &tenant, json!({}));
        assert_says(refused_alike(&tenant, body).await, &[needed]);
    }
}

#[tokio::test]
async fn without_the_right_to_migrate_clones_stay_beside_a_shared_template() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let settings = json!({"sharedTemplate": true, "privileges": without("VM.Migrate")});
    app.simulator.configure(&tenant.project, settings).await;
    let body = on_proxmox(&app, &tenant, json!({"workerCount": 1}));
    let shown = tenant.create_from(body).await.ready().await;
    assert_eq!(column(nodes(&shown), "host"), json!(["pve1", "pve1"]));
    assert_says(&shown["warnings"], &["VM.Migrate"]);
}

#[tokio::test]
async fn a_refusal_that_ends_without_closing_tls_is_still_a_refusal() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let settings = json!({"proxmoxClosesAbruptly": true});
    app.simulator.configure("invalid", settings).await;
    let simulator = &app.simulator;
    let tls = simulator
        .control(Method::GET, "/proxmox", Value::Null)
        .await;
    let block = json!({"url": tls["url"], "caPem": tls["caPem"], "tokenSecret": "invalid"});
    let body = on_proxmox(&app, &tenant, json!({"proxmox": block}));
    assert_says(
        refused_alike(&tenant, body).await,
        &["/tokenSecret is refused", "401: Authentication failed"],
    );
}

#[tokio::test]
async fn a_token_id_follows_proxmoxs_own_rule() {
    let app = TestApp::start().await;
    let body = |tenant: &Tenant, id: &str| {
        let region = json!({"workerCount": 0, "proxmox": {"tokenId": id}});
        on_proxmox(&app, tenant, region)
    };
    for id in [
        "jörg.o'brien#EXT#@corp.example@entra!ci",
        "a;b%41=c!d?@pve!ci",
    ] {
        let tenant = app.tenant().await;
        let deployment = tenant.create_from(body(&tenant, id)).await;
        deployment.ready().await;
        let pve = app.simulator.proxmox(&tenant.project);
        assert_eq!(pve.get("/nodes/pve1/tasks").await[0]["user"], id);
    }
    let tenant = app.tenant().await;
    let long = format!("{}@pve!ci", "a".repeat(61));
    for id in ["a b@pve!ci", "a:b@pve!ci", "a@pve!1st", "a@p!ci", &long] {
        let listed = refused_alike(&tenant, body(&tenant, id)).await;
        assert_says(listed, &["/tokenId "]);
    }
}
