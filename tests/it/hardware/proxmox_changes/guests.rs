//! Guests are added, moved, resized and removed.

use serde_json::json;

use super::{Lab, own};
use crate::hardware::{assert_says, column, node, nodes};
use crate::support::app::TestApp;
use crate::support::books;
use crate::updates::site::workers;

const OTHER_KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D new@acme.example";

#[tokio::test]
async fn guests_moved_by_hand_stay_there_whatever_is_added_and_only_migrate_moves_one() {
    let lab = Lab::start(TestApp::start().await, json!({})).await;
    let (pve, deployment) = (lab.pve(), &lab.deployment);
    pve.act(
        "bastion",
        "migrate",
        json!({"target": "pve2", "restart": 1}),
    )
    .await;
    pve.act(
        "kub-dev-w01",
        "migrate",
        json!({"target": "pve3", "online": 1, "with-local-disks": 1}),
    )
    .await;
    deployment
        .until("the move to show", |it| {
            node(it, "kub-dev-w01")["host"] == "pve3"
        })
        .await;
    let before = lab.places().await;
    assert_eq!(lab.drift().await, "");

    let hosts = json!([{"name": "pve1"}, {"name": "pve2"}, {"name": "pve3"}, {"name": "pve4", "memoryMiB": 12288}]);
    lab.app
        .simulator
        .configure(&lab.tenant.project, json!({"hosts": hosts}))
        .await;
    let patch =
        json!({"workerCount": 2, "proxmox": {"defaultNode": "pve4", "worker": {"diskGiB": 100}}});
    let (planned, _) = lab.change(json!({"regions": {"primary": patch}})).await;
    assert_eq!(planned, ["update kub-dev-w01", "create kub-dev-w02"]);
    assert_eq!(lab.places().await[..3], before);
    assert_eq!(pve.guest("kub-dev-w02").await["node"], "pve4");
    assert_says(&pve.guest("kub-dev-w01").await["scsi0"], &["size=100G"]);

    let migrate = async |name: &str, target: &str| {
        deployment
            .post(&format!("nodes/{name}/migrate"), json!({"target": target}))
            .await
    };
    assert_says(
        migrate("kub-dev-w01", "pve4").await.expect(422),
        &["/target", "needs 8192 MiB", "= 2048 MiB free"],
    );
    assert_says(
        migrate("kub-dev-w01", "pve9").await.expect(422),
        &["not a host of this cluster"],
    );
    migrate("nobody", "pve1").await.expect(404);
    for (name, target) in [
        ("bastion", "pve4"),
        ("kub-dev-m01", "pve1"),
        ("kub-dev-w01", "pve1"),
    ] {
        assert_eq!(
            migrate(name, target).await.expect(202)["status"],
            "updating"
        );
        lab.settle().await;
        let guest = pve.guest(name).await;
        assert_eq!(
            (&guest["node"], &guest["status"]),
            (&json!(target), &json!("running"))
        );
    }
    assert_eq!(
        column(nodes(&deployment.get().await), "host"),
        json!(["pve1", "pve1", "pve4"])
    );

    assert_eq!(lab.change(workers(1)).await.0, ["delete kub-dev-w02"]);
    assert_eq!(lab.members().await, json!(["kub-dev-m01", "kub-dev-w01"]));
    books::assert_nothing_doubled(&lab.app, &lab.tenant).await;
}

#[tokio::test]
async fn sizes_change_in_place_and_what_is_only_for_new_guests_replaces_none() {
    let lab = Lab::start(TestApp::start().await, json!({})).await;
    let before = lab.places().await;
    let writes = async || {
        lab.app
            .simulator
            .journal(&lab.tenant.project)
            .await
            .writes()
            .len()
    };
    let earlier = writes().await;
    let bastion = json!({"name": "bastion", "template": "ubuntu-24.04"});
    let mut patch = own(
        json!({"nameservers": ["127.0.0.53"], "bridge": "vmbr1", "worker": {"vlan": 21}, "containers": [bastion]}),
    );
    patch["sshPublicKey"] = json!(OTHER_KEY);
    let (planned, warnings) = lab.change(patch).await;
    assert_eq!((planned, writes().await), (Vec::new(), earlier));
    assert_says(
        warnings,
        &[
            "sshPublicKey will not reach",
            "bridge, nameservers, worker.vlan, containers.0.template will not reach",
        ],
    );

    let refused = own(json!({"env": "prod", "apiAddress": "127.0.0.9", "worker": {"diskGiB": 40}}));
    assert_says(
        lab.refusal(refused).await,
        &[
            "/regions/primary/proxmox/env cannot",
            "/apiAddress cannot",
            "/worker/diskGiB must be at least 80",
        ],
    );
    assert_says(
        lab.refusal(own(json!({"wrker": {}, "worker": {"cores": 0}})))
            .await,
        &["did you mean `worker`", "/worker/cores"],
    );
    assert_says(
        lab.refusal(own(json!({"bridge": "vmbr7"}))).await,
        &["/bridge no online host"],
    );
    assert_says(
        lab.refusal(own(json!({"worker": {"memoryMiB": 65536}})))
            .await,
        &["kub-dev-w01 needs 57344 MiB more"],
    );
    assert_says(
        lab.refusal(own(json!({"worker": {"cores": 64}}))).await,
        &["has 32 cores, not 64"],
    );
    assert_says(lab.refusal(workers(40)).await, &["do not fit"]);

    let containers = json!([{"name": "bastion", "template": "debian-13", "diskGiB": 9}, {"name": "dns", "template": "debian-13"}]);
    let (planned, warnings) = lab
        .change(own(
            json!({"worker": {"memoryMiB": 12288}, "containers": containers}),
        ))
        .await;
    assert_eq!(
        planned,
        ["update kub-dev-w01", "update bastion", "create dns"]
    );
    assert_says(warnings, &["next restarted"]);
    assert_eq!(lab.pve().guest("kub-dev-w01").await["memory"], "12288");
    assert_says(
        lab.pve().guest("bastion").await,
        &["size=9G", "bridge=vmbr0"],
    );
    assert_says(lab.pve().guest("dns").await, &["bridge=vmbr1"]);
    assert_eq!(
        lab.change(own(json!({"containers": [containers[0]]})))
            .await
            .0,
        ["delete dns"]
    );
    assert_eq!(lab.places().await, before);
}

#[tokio::test]
async fn a_vm_that_is_removed_before_it_has_booted_takes_its_seed_along() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (app, tenant, deployment) = (&lab.app, &lab.tenant, &lab.deployment);
    let before = books::standing(app, tenant).await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    deployment.patch(workers(1)).await.expect(202);
    deployment.until_waiting_for("kub-dev-w01").await;
    let meanwhile = books::standing(app, tenant).await;
    assert!(
        meanwhile.iter().any(|it| it.starts_with("iso ")),
        "{meanwhile:?}"
    );

    deployment.post("cancel", json!(null)).await.expect(202);
    deployment.update_ends("cancelled").await;
    deployment.patch(workers(0)).await.expect(202);
    lab.settle().await;
    assert_eq!(books::standing(app, tenant).await, before);
}

#[tokio::test]
async fn guests_under_ha_are_awaited_when_they_start_move_and_stop() {
    let lab = Lab::start(TestApp::start().await, json!({})).await;
    let (pve, deployment) = (lab.pve(), &lab.deployment);
    pve.act("kub-dev-w01", "status/stop", json!({})).await;
    for guest in pve.guests().await {
        let vmid = guest["path"].as_str().unwrap().rsplit('/').next();
        let added = pve.post("/cluster/ha/resources", json!({"sid": vmid}));
        assert_eq!(added.await, "OK");
    }
    deployment.post("repair", json!(null)).await.expect(202);
    lab.settle().await;
    let target = json!({"target": "pve1"});
    let moved = deployment.post("nodes/kub-dev-w01/migrate", target).await;
    moved.expect(202);
    lab.settle().await;
    assert_eq!(pve.guest("kub-dev-w01").await["node"], "pve1");

    deployment.delete("").await;
    books::assert_nothing_left(&lab.app, &lab.tenant).await;
    let journal = lab.app.simulator.journal(&lab.tenant.project).await;
    assert!(journal.writes().iter().all(|write| write.status == 200));
}
