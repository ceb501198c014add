//! Changes to a Proxmox region that runs.

use serde_json::{Value, json};

use super::{addresses, assert_says, column, lines, node, nodes, on_proxmox, proxmox_region};
use crate::platform::read;
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::proxmox::Proxmox;
use crate::support::tenant::{Deployment, Tenant};

const OTHER_KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D new@acme.example";

struct Lab {
    app: TestApp,
    tenant: Tenant,
    deployment: Deployment,
}

fn own(block: Value) -> Value {
    json!({"regions": {"primary": {"proxmox": block}}})
}

fn workers(count: u32) -> Value {
    json!({"regions": {"primary": {"workerCount": count}}})
}

impl Lab {
    /// One worker and a container, then `patch` on the region.
    async fn start(app: TestApp, patch: Value) -> Self {
        let tenant = app.tenant().await;
        let mut region = json!({"workerCount": 1, "proxmox": {"containers": [{"name": "bastion", "template": "debian-13"}]}});
        json_patch::merge(&mut region, &patch);
        let deployment = tenant.create_from(on_proxmox(&app, &tenant, region)).await;
        deployment.ready().await;
        Self {
            app,
            tenant,
            deployment,
        }
    }

    fn pve(&self) -> Proxmox<'_> {
        self.app.simulator.proxmox(&self.tenant.project)
    }

    /// Each guest's name and where it is, id included.
    async fn places(&self) -> Vec<String> {
        self.pve()
            .guests()
            .await
            .iter()
            .map(|it| format!("{} {}", it["name"], it["path"]))
            .collect()
    }

    async fn settle(&self) -> Value {
        let shown = self.deployment.update_ends("succeeded").await;
        books::assert_agree(&self.app, &self.tenant, &self.deployment).await;
        assert_eq!(self.drift().await, "");
        shown
    }

    /// Returns the plan's changes to guests, and its warnings.
    async fn change(&self, patch: Value) -> (Vec<String>, Value) {
        let mut plan = self
            .deployment
            .post("plan", patch.clone())
            .await
            .expect(200);
        self.deployment.patch(patch).await.expect(202);
        self.settle().await;
        let guests = plan["resources"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["kind"] == "vm" || it["kind"] == "container");
        let line = |it: &Value| {
            format!(
                "{} {}",
                it["action"].as_str().unwrap(),
                it["name"].as_str().unwrap()
            )
        };
        (guests.map(line).collect(), plan["warnings"].take())
    }

    async fn refusal(&self, patch: Value) -> String {
        lines(
            &self
                .deployment
                .patch(patch)
                .await
                .expect_problem(422, "invalid-request"),
        )
    }

    async fn drift(&self) -> String {
        let report = self
            .tenant
            .get(&format!("{}/drift", self.deployment.path))
            .await
            .expect(200);
        let line = |it: &Value| {
            format!(
                "{} {}\n",
                it["name"].as_str().unwrap(),
                it["problem"].as_str().unwrap()
            )
        };
        report["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect()
    }

    async fn members(&self) -> Value {
        let list = read(&self.deployment, "primary", "/api/v1/nodes").await;
        column(
            list["items"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| &it["metadata"]),
            "name",
        )
    }
}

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
async fn drift_is_repaired_and_nodes_are_replaced_under_fresh_names() {
    let app = TestApp::start().await;
    let block = json!({"controlPlane": addresses(&app, 3).await, "worker": addresses(&app, 1).await, "apiAddress": app.simulator.address().await});
    let lab = Lab::start(app, json!({"haEnabled": true, "proxmox": block})).await;
    let (pve, deployment) = (lab.pve(), &lab.deployment);
    let before = deployment.get().await;
    pve.destroy("bastion").await;
    pve.destroy("kub-dev-w01").await;
    pve.act(
        "kub-dev-m02",
        "config",
        json!({"memory": 2048, "net0": "virtio,bridge=vmbr0,tag=10"}),
    )
    .await;
    pve.act("kub-dev-m03", "status/stop", json!({})).await;
    let expected = "kub-dev-m02 should have memory 4096\nkub-dev-m03 is switched off\nkub-dev-w01 is missing\nbastion is missing\n";
    assert_eq!(lab.drift().await, expected);
    deployment.post("repair", Value::Null).await.expect(202);
    let shown = lab.settle().await;
    assert_eq!(
        node(&shown, "kub-dev-w02")["privateIP"],
        node(&before, "kub-dev-w01")["privateIP"]
    );

    let no_spare = deployment
        .post("nodes/kub-dev-w02/replace", Value::Null)
        .await;
    assert_says(
        no_spare.expect_problem(409, "invalid-state"),
        &["needs an address"],
    );
    deployment
        .post("nodes/kub-dev-m01/replace", Value::Null)
        .await
        .expect(202);
    let shown = lab.settle().await;
    let (old, new) = (node(&before, "kub-dev-m01"), node(&shown, "kub-dev-m04"));
    assert_eq!(
        (&new["privateIP"], &new["host"]),
        (&old["privateIP"], &old["host"])
    );
    assert_eq!(shown["dns"], before["dns"]);
    assert_eq!(
        lab.members().await,
        json!(["kub-dev-m02", "kub-dev-m03", "kub-dev-m04", "kub-dev-w02"])
    );

    pve.act("kub-dev-w02", "config", json!({"description": "mine now"}))
        .await;
    assert_says(lab.drift().await, &["kub-dev-w02 has lost the mark"]);
}

#[tokio::test]
async fn regions_come_and_go_and_a_cluster_that_was_left_is_never_asked_again() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (app, tenant, deployment) = (&lab.app, &lab.tenant, &lab.deployment);
    let annex = |block: Value| {
        proxmox_region(
            app,
            tenant,
            json!({"cloudRegion": "annex", "workerCount": 0, "proxmox": block}),
        )
    };
    assert_says(
        lab.refusal(json!({"addRegions": [annex(json!({}))]})).await,
        &["/addRegions/0/proxmox/env is in use"],
    );
    let cloud = json!({"cloudRegion": "fsn1", "workerCount": 0});
    assert_says(
        lab.refusal(json!({"addRegions": [cloud]})).await,
        &["needs a hetznerToken"],
    );

    let added = json!([
        cloud,
        annex(json!({"env": "annex", "tokenSecret": "annex"}))
    ]);
    deployment
        .patch(json!({"addRegions": added, "hetznerToken": tenant.project}))
        .await
        .expect(202);
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(
        column(shown["regions"].as_array().unwrap(), "key"),
        json!(["primary", "fsn1-1", "annex-2"])
    );
    assert_eq!(
        shown["dns"]["records"][0]["values"][2],
        node(&shown, "kub-annex-m01")["privateIP"]
    );
    assert_eq!(app.simulator.journal("annex").await.remaining().len(), 1);

    assert_says(
        lab.refusal(own(json!({"tokenSecret": "annex"}))).await,
        &["sees none of this deployment's guests"],
    );

    let mut patch = own(json!({"ingressAddress": "127.0.0.80"}));
    patch["removeRegions"] = json!(["annex-2", "fsn1-1"]);
    assert_eq!(lab.change(patch).await.0, ["delete kub-annex-m01"]);
    assert_eq!(
        deployment.get().await["dns"]["records"][0]["values"],
        json!(["127.0.0.80"])
    );
    assert!(app.simulator.journal("annex").await.remaining().is_empty());
    app.simulator
        .configure("annex", json!({"revoked": ["annex"]}))
        .await;
    deployment.delete("").await;
    books::assert_nothing_left(app, tenant).await;
}

#[tokio::test]
async fn a_new_token_must_see_the_guests_and_lets_a_failed_deletion_end() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (project, deployment) = (&lab.tenant.project, &lab.deployment);
    let [second, third] = [2, 3].map(|number| format!("{project}~{number}"));
    let token = |secret: &str| own(json!({"tokenId": "landfall@pve!next", "tokenSecret": secret}));
    let revoke = async |secrets: Value| {
        lab.app
            .simulator
            .configure(project, json!({"revoked": secrets}))
            .await
    };
    assert_says(
        lab.refusal(token("invalid")).await,
        &["/regions/primary/proxmox/tokenSecret is refused"],
    );
    assert_says(
        lab.refusal(token("elsewhere")).await,
        &["sees none of this deployment's guests"],
    );

    let elsewhere = own(json!({"url": format!("{}/elsewhere", lab.app.simulator.url)}));
    let preview = deployment.post("plan", elsewhere.clone()).await.expect(422);
    assert_says(
        lines(&preview),
        &["/tokenSecret is required with a new url"],
    );
    assert_says(
        lab.refusal(elsewhere).await,
        &["/tokenSecret is required with a new url"],
    );

    revoke(json!([project])).await;
    assert_says(lab.refusal(workers(1)).await, &["/tokenSecret is refused"]);
    deployment.patch(token(&second)).await.expect(202);
    deployment.ready().await;
    deployment.patch(workers(1)).await.expect(202);
    deployment.update_ends("succeeded").await;

    revoke(json!([project, second])).await;
    lab.tenant.delete(&deployment.path).await.expect(202);
    assert_eq!(
        deployment.ends_as("failed").await["error"]["code"],
        "credentials-refused"
    );
    let shown = deployment.patch(token(&third)).await.expect(202);
    assert!(!(shown.to_string() + &lab.app.process.log()).contains(&third));
    deployment
        .patch(json!({"deleteProtection": true}))
        .await
        .expect(202);
    deployment
        .post("retry", Value::Null)
        .await
        .expect_problem(409, "delete-protected");
    deployment
        .patch(json!({"deleteProtection": false}))
        .await
        .expect(202);
    deployment.retry().await;
    deployment.ends_as("deleted").await;
    books::assert_nothing_left(&lab.app, &lab.tenant).await;
}

#[tokio::test]
async fn a_container_moves_to_another_region_which_takes_a_new_token_on_its_way_out() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (app, deployment) = (&lab.app, &lab.deployment);
    let bastion = json!([{"name": "bastion", "template": "debian-13"}]);
    let block = json!({"env": "annex", "tokenSecret": "annex", "containers": bastion});
    let annex = json!({"cloudRegion": "annex", "workerCount": 0, "proxmox": block});
    let mut patch = own(json!({"containers": [{"name": "dns", "template": "debian-13"}]}));
    patch["addRegions"] = json!([proxmox_region(app, &lab.tenant, annex)]);
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await;
    let left = Vec::from_iter(books::standing(app, &lab.tenant).await);
    assert_eq!(left, ["container dns", "vm kub-dev-m01"]);
    assert_eq!(app.simulator.journal("annex").await.remaining().len(), 2);

    app.simulator
        .configure("annex", json!({"revoked": ["annex"]}))
        .await;
    deployment
        .patch(json!({"removeRegions": ["annex-1"]}))
        .await
        .expect(202);
    assert_eq!(
        deployment.update_ends("failed").await["error"]["code"],
        "credentials-refused"
    );
    let token = json!({"regions": {"annex-1": {"proxmox": {"tokenSecret": "annex~2"}}}});
    deployment.patch(token).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert!(app.simulator.journal("annex").await.remaining().is_empty());
}
