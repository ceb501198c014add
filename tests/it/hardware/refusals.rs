//! Requests that cannot work are refused before anything is written.

use reqwest::Method;
use serde_json::{Value, json};

use super::{assert_says, faults, on_hosts, on_proxmox, proxmox_region, refused_alike};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::simulator::Simulator;

#[tokio::test]
async fn every_fault_of_a_region_is_listed_at_once() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let own = json!({
        "url": "http://pve.invalid:8006", "tokenId": "a@pve!b=hunter2", "tokenSecret": null, "brigde": "x",
        "fingerprint": "AB:CD", "memoryOvercommit": 0,
        "controlPlane": {"cores": 0, "vlan": 4095, "addresses": ["127.0.9.1/24"]},
        "worker": {"addresses": ["127.0.9.2", "10.42.0.5/16", "127.0.9.0/24", "127.0.9.3/24"], "gateway": "127.0.8.1"},
        "containers": [{"name": "kub-x"}],
    });
    let mut body = on_proxmox(
        &app,
        &tenant,
        json!({"haEnabled": true, "workerSize": "cpx32", "proxmox": own}),
    );
    body["sshPublicKey"] = Value::Null;
    let listed = faults(&tenant, body).await;
    assert!(
        !listed.contains("hunter2") && !listed.contains("hetznerToken"),
        "{listed}"
    );
    assert_says(
        listed,
        &[
            "/sshPublicKey is required",
            "/regions/0/workerSize is only for the provider `hetzner`",
            "/url must start with https://",
            "/tokenId must be only",
            "/tokenSecret is required",
            "did you mean `bridge`",
            "/fingerprint must be a SHA-256",
            "/memoryOvercommit must be from 0.1 to 10",
            "/controlPlane/cores must be from 1",
            "/controlPlane/vlan must be from 1 to 4094",
            "/controlPlane/addresses lists 1, but 3 VMs",
            "/worker/addresses/0 must be one IPv4 address with its prefix",
            "/worker/addresses/1 lies in 10.42.0.0/16",
            "/worker/addresses/2 is a whole network",
            "/worker/gateway is outside",
            "/apiAddress is required",
            "/containers/0/name must not start",
            "/containers/0/template is required",
        ],
    );

    let mut body = on_hosts(&app, json!({
        "sshPort": 0, "sshIdentityFile": "{{ lookup('pipe', 'id') }}", "applyFluxDayZero": true,
        "nodes": {
            "bad_name": {"role": "worker"}, "cp-b": {"role": "control-plane"}, "cp-a": {"sshUser": "-oProxyCommand=x"},
            "pi-a": {"role": "master"}, "gpu-a": {"labels": {"a b": "c", "ok": "not ok"}},
        },
    })).await;
    let nodes = &mut body["regions"][0]["hosts"]["nodes"];
    nodes["rescue"]["ip"] = nodes["cp-a"]["ip"].clone();
    assert_says(
        faults(&tenant, body).await,
        &[
            "/hosts/sshPort must be from 1",
            "/sshIdentityFile must not hold `{{`",
            "/applyFluxDayZero is only for a cluster that `kubeconfig` adopts",
            "/nodes/bad_name a node's name may hold only",
            "/nodes/cp-a/sshUser must be a login name",
            "/nodes/pi-a/role `master` is not supported",
            "/labels/a b a label's name",
            "/labels/ok a label's value",
            "is given to another node too",
            "/apiAddress is required",
        ],
    );

    let twice = json!({"regions": vec![proxmox_region(&app, &tenant, json!({})); 2]});
    assert_says(
        faults(&tenant, tenant.body("proxmox", twice)).await,
        &["/regions/1/proxmox/env is in use"],
    );
    let bare = json!({"regions": [{"provider": "hosts", "cloudRegion": "rack"}]});
    assert_eq!(
        faults(&tenant, tenant.body("hosts", bare)).await,
        "/regions/0/hosts is required\n"
    );
}

#[tokio::test]
async fn what_the_cluster_lacks_is_named_with_the_nearest_that_it_has() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let refusal = async |own: Value| {
        faults(&tenant, on_proxmox(&app, &tenant, json!({"proxmox": own}))).await
    };
    let slips = json!({"template": "ubuntu-2404", "storage": "local", "isoStorage": "local-lvm", "bridge": "vmbr01", "defaultNode": "pve-1"});
    assert_says(
        refusal(slips).await,
        &[
            "/template no online host has `ubuntu-2404` for this use; did you mean `ubuntu-24.04`?",
            "/storage no online host has `local`",
            "/isoStorage ",
            "/bridge ",
            "did you mean `pve1`?",
        ],
    );
    assert_says(
        refusal(json!({"worker": {"diskGiB": 3}})).await,
        &["/worker/diskGiB must be at least the template's 4 GiB"],
    );
    assert_says(
        refusal(json!({"containers": [{"name": "a", "template": "alpine"}]})).await,
        &["has no container template alpine"],
    );
    assert_says(
        refusal(json!({"tokenSecret": "invalid"})).await,
        &["/tokenSecret is refused", "Authentication failed"],
    );
    assert_says(
        refusal(json!({"url": format!("{}/nothing", app.simulator.url)})).await,
        &["/url is not the root"],
    );

    let effect = json!({"type": "refuse", "status": 502});
    app.simulator
        .fault(json!({"project": tenant.project, "effect": effect}))
        .await;
    let reply = tenant
        .post("/v1/deployments", on_proxmox(&app, &tenant, json!({})))
        .await;
    reply.expect_problem(503, "provider-unavailable");
    books::assert_nothing_written(&app, &tenant).await;
}

#[tokio::test]
async fn a_certificate_is_always_verified_and_a_refusal_shows_its_fingerprint() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let tls = app
        .simulator
        .control(Method::GET, "/proxmox", Value::Null)
        .await;
    let other = Simulator::start(1)
        .await
        .control(Method::GET, "/proxmox", Value::Null)
        .await;
    let body = |mut trust: Value| {
        trust["url"] = tls["url"].clone();
        on_proxmox(&app, &tenant, json!({"workerCount": 0, "proxmox": trust}))
    };
    let seen = tls["fingerprint"].as_str().unwrap();
    for (trust, field) in [
        (
            json!({"fingerprint": other["fingerprint"]}),
            "/proxmox/fingerprint ",
        ),
        (json!({"caPem": other["caPem"]}), "/proxmox/caPem "),
        (json!({}), "not publicly trusted"),
    ] {
        assert_says(faults(&tenant, body(trust)).await, &[field, seen]);
    }
    assert!(
        app.simulator
            .journal(&tenant.project)
            .await
            .requests
            .is_empty()
    );

    let pasted = tls["caPem"].as_str().unwrap().replace('\n', "\r\n");
    for trust in [
        json!({"caPem": pasted}),
        json!({"fingerprint": seen.replace(':', "").to_lowercase()}),
    ] {
        tenant.create_from(body(trust)).await.ready().await;
    }
}

#[tokio::test]
async fn the_egress_policy_covers_proxmox_and_every_address_of_a_cluster() {
    let app = TestApp::builder()
        .set("LANDFALL_EGRESS_ALLOW", "127.0.0.1/32")
        .start()
        .await;
    let tenant = app.tenant().await;
    let own = json!({"url": "http://127.0.0.2:1", "apiAddress": "127.0.0.3"});
    let listed = faults(&tenant, on_proxmox(&app, &tenant, json!({"proxmox": own}))).await;
    assert_says(
        listed,
        &[
            "/url 127.0.0.2 is a loopback",
            "/apiAddress ",
            "LANDFALL_EGRESS_ALLOW",
        ],
    );
    assert_says(
        faults(&tenant, on_hosts(&app, json!({})).await).await,
        &["/hosts/nodes ", "LANDFALL_EGRESS_ALLOW"],
    );

    // Under DHCP, a node's word is all that there is.
    let deployment = tenant
        .create_from(on_proxmox(&app, &tenant, json!({"workerCount": 0})))
        .await;
    assert_says(
        &deployment.ends_as("failed").await["error"],
        &["cluster-unreachable", "LANDFALL_EGRESS_ALLOW"],
    );
    assert!(
        app.simulator
            .journal(&tenant.project)
            .await
            .cluster_requests
            .is_empty()
    );
}

#[tokio::test]
async fn a_storage_or_bridge_that_cannot_do_what_is_asked_is_refused() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let body = |own: Value| on_proxmox(&app, &tenant, json!({"workerCount": 0, "proxmox": own}));
    let containers = json!([{"name": "a", "template": "debian-13"}]);
    for (own, parts) in [
        (
            json!({"storage": "ceph", "containers": containers}),
            ["/proxmox/storage ", "rootdir"],
        ),
        (
            json!({"bridge": "vnet0"}),
            ["/controlPlane/vlan ", "not VLAN aware"],
        ),
        (
            json!({"bridge": "internal"}),
            ["/controlPlane/vlan ", "has no port"],
        ),
    ] {
        assert_says(refused_alike(&tenant, body(own)).await, &parts);
    }
    books::assert_nothing_written(&app, &tenant).await;

    let deployment = tenant.create_from(body(json!({"storage": "ceph"}))).await;
    deployment.ready().await;
    for (region, cause) in [
        (json!({"proxmox": {"containers": containers}}), "rootdir"),
        (
            json!({"workerCount": 1, "proxmox": {"bridge": "vnet0"}}),
            "not VLAN aware",
        ),
    ] {
        let patch = json!({"regions": {"primary": region}});
        assert_says(deployment.patch(patch).await.expect(422), &[cause]);
    }
}

#[tokio::test]
async fn a_number_out_of_range_is_told_its_own_range() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    for number in [-1_i64, 1 << 40] {
        let size = json!({"vlan": number, "cores": number, "memoryMiB": number, "diskGiB": number});
        let mut container = json!({"name": "a", "template": "debian-13"});
        json_patch::merge(&mut container, &size);
        let own = json!({"worker": size, "containers": [container], "reserveMiB": number});
        let body = on_proxmox(&app, &tenant, json!({"proxmox": own}));
        assert_says(
            refused_alike(&tenant, body).await,
            &[
                "/worker/vlan must be a whole number from 1 to 4094",
                "/worker/cores must be a whole number from 1 to 1024",
                "/worker/memoryMiB must be a whole number from 1024 to",
                "/worker/diskGiB must be a whole number from 1 to 65536",
                "/containers/0/vlan must be a whole number from 1 to 4094",
                "/containers/0/memoryMiB must be a whole number from 16 to",
                "/reserveMiB must be a whole number from 0 to",
            ],
        );
    }
}
