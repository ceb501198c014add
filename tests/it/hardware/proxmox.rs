//! What a Proxmox region is made of.

use reqwest::Method;
use serde_json::{Value, json};

use super::{addresses, assert_says, column, node, nodes, on_proxmox, proxmox_region};
use crate::support::app::TestApp;
use crate::support::{books, python, scratch};

#[tokio::test]
async fn the_sample_gets_its_vms_and_a_helper_and_its_name_once_dhcp_has_spoken() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let bastion =
        json!({"name": "bastion", "template": "debian-13", "memoryMiB": 1024, "vlan": 30});
    let body = on_proxmox(&app, &tenant, json!({"proxmox": {"containers": [bastion]}}));
    let deployment = tenant.create_from(body).await;
    let shown = deployment.ready().await;
    books::assert_agree(&app, &tenant, &deployment).await;

    let guests = app.simulator.proxmox(&tenant.project).guests().await;
    let names = [
        "bastion",
        "kub-dev-m01",
        "kub-dev-w01",
        "kub-dev-w02",
        "kub-dev-w03",
    ];
    assert_eq!(column(&guests, "name"), json!(names));
    assert_eq!(column(&guests, "status"), json!(vec!["running"; 5]));
    assert_eq!(column(&guests[1..], "node"), column(nodes(&shown), "host"));
    assert_says(
        &guests[0],
        &[
            "tag=30",
            "size=8G",
            r#""memory":1024"#,
            r#""unprivileged":1"#,
        ],
    );
    assert_says(
        &guests[1],
        &[
            "bridge=vmbr0,tag=10",
            "size=40G",
            r#""memory":"4096""#,
            r#""cores":2"#,
        ],
    );
    assert_says(
        &guests[2],
        &[
            "tag=20",
            "size=80G",
            r#""memory":"8192""#,
            r#""tags":"dev;landfall-"#,
        ],
    );
    assert_eq!(guests[2]["ide2"], "none,media=cdrom");

    let first = &node(&shown, "kub-dev-m01")["privateIP"];
    assert_eq!(shown["dns"]["state"], "committed");
    assert_eq!(shown["dns"]["records"][0]["values"], json!([first]));
    assert_eq!(
        shown["regions"][0]["apiURL"],
        format!("https://{}:6443", first.as_str().unwrap())
    );
    assert_says(&shown["warnings"], &["DHCP", "reservation"]);
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn beside_hetzner_it_stands_alone_with_three_control_planes_on_three_hosts() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let api = app.simulator.address().await;
    let own = json!({"controlPlane": addresses(&app, 3).await, "apiAddress": api, "env": null});
    let lab = proxmox_region(
        &app,
        &tenant,
        json!({"haEnabled": true, "workerCount": 1, "proxmox": own}),
    );
    let regions = json!([{"cloudRegion": "fsn1", "workerCount": 0}, lab]);
    let patch = json!({"regions": regions, "hetznerToken": tenant.project});
    let deployment = tenant.create("proxmox", patch).await;
    let shown = deployment.ready().await;

    let lab = &shown["regions"][1];
    assert_eq!(lab["apiURL"], format!("https://{api}:6443"));
    let control_planes = &lab["nodes"].as_array().unwrap()[..3];
    assert_eq!(
        column(control_planes, "host"),
        json!(["pve1", "pve2", "pve3"])
    );
    let short_id = &deployment.id[28..];
    assert_says(
        &control_planes[0]["name"],
        &["kub-site", &format!("-{short_id}-1-m01")],
    );
    let serving = json!([shown["regions"][0]["loadBalancerIP"]]);
    assert_eq!(shown["dns"]["records"][0]["values"], serving);
    assert_eq!(shown["dns"]["standby"], json!([api]));
    assert_says(&shown["warnings"], &["lab-1 stands alone"]);
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn pycdlib_and_cloud_init_read_the_seed_and_deletion_takes_it_along() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    let group = addresses(&app, 1).await;
    let body = on_proxmox(
        &app,
        &tenant,
        json!({"workerCount": 1, "proxmox": {"controlPlane": group}}),
    );
    let deployment = tenant.create_from(body.clone()).await;
    let shown = deployment
        .until("its VMs", |it| it["status"] == "bootstrapping")
        .await;

    let folder = scratch::dir();
    let read = async |name: &str| {
        let path = format!("/_sim/projects/{}/iso/{name}", tenant.project);
        let image = app
            .simulator
            .request(Method::GET, &path)
            .send()
            .await
            .unwrap();
        std::fs::write(folder.path().join(name), image.bytes().await.unwrap()).unwrap();
        python::run("read_seed.py", [folder.path().join(name)]).await
    };
    let fixed = read("kub-dev-m01").await;
    assert_eq!(fixed["label"], "CIDATA");
    assert_eq!(fixed["metaData"]["local-hostname"], "kub-dev-m01");
    assert_eq!(
        fixed["metaData"]["public-keys"],
        json!([body["sshPublicKey"]])
    );
    assert_says(&fixed["userData"], &["LANDFALL_TOKEN=", &deployment.id]);
    let subnet = &fixed["subnets"][0];
    assert_eq!(subnet["address"], node(&shown, "kub-dev-m01")["privateIP"]);
    assert_eq!(
        (&subnet["prefix"], &subnet["gateway"]),
        (&json!(8), &group["gateway"])
    );
    assert_eq!(subnet["dns_nameservers"], json!([group["gateway"]]));
    assert_eq!(read("kub-dev-w01").await["subnets"][0]["type"], "dhcp4");

    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn an_image_with_ifupdown_finds_landfall_from_a_fixed_address() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let template = json!({"templateUsesIfupdown": true});
    app.simulator.configure(&tenant.project, template).await;
    let group = addresses(&app, 1).await;
    let region = json!({"workerCount": 0, "proxmox": {"controlPlane": group}});
    let deployment = tenant.create_from(on_proxmox(&app, &tenant, region)).await;
    deployment.ready().await;
}

#[tokio::test]
async fn every_switch_and_a_shared_template_make_no_difference() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let switches = app
        .simulator
        .switches()
        .await
        .into_iter()
        .filter(|it| it.service == "proxmox");
    let mut settings: Value = switches.map(|it| (it.name, it.values[1].clone())).collect();
    assert!(settings.as_object().unwrap().len() > 5);
    settings["sharedTemplate"] = json!(true);
    app.simulator.configure(&tenant.project, settings).await;
    let containers = json!([{"name": "bastion", "template": "ubuntu-24.04"}]);
    let body = on_proxmox(
        &app,
        &tenant,
        json!({"proxmox": {"containers": containers}}),
    );
    let deployment = tenant.create_from(body).await;
    let shown = deployment.ready().await;
    assert_eq!(
        column(nodes(&shown), "host"),
        json!(["pve1", "pve2", "pve3", "pve1"])
    );
    books::assert_agree(&app, &tenant, &deployment).await;
    deployment.delete("").await;
    books::assert_nothing_doubled(&app, &tenant).await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn the_time_out_of_a_vm_that_never_calls_says_what_to_look_at() {
    let app = TestApp::builder()
        .set("LANDFALL_BOOTSTRAP_SECONDS", 1)
        .start()
        .await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    let deployment = tenant
        .create_from(on_proxmox(&app, &tenant, json!({})))
        .await;
    let shown = deployment.ends_as("failed").await;
    super::assert_says(
        &shown["operation"]["error"],
        &[
            "timed-out",
            "m01 has never called",
            "netplan or ifupdown",
            "public URL",
        ],
    );
}
