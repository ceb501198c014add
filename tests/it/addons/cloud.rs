//! The volumes and load balancers that the add-ons make at Hetzner, and what becomes of them.

use serde_json::{Value, json};

use super::{add_service, address_of_service, all_addons, bind_claim};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::books;
use crate::updates::site::{Site, items, text, workers};
use crate::updates::world::targets;

async fn with_addons(app: &TestApp) -> Site<'_> {
    let request = json!({"workerCount": 1, "addons": all_addons(true)});
    Site::start(app, "minimal", request).await
}

/// Makes a volume on the region's last node, and returns its name as a warning has it.
async fn add_volume(site: &Site<'_>, region: usize, claim: &str) -> String {
    let region = site.get().await["regions"][region].take();
    let cluster = site.cluster(text(&region["key"])).await;
    let claim = bind_claim(&cluster, claim, items(&region["nodes"]).last().unwrap()).await;
    assert_eq!(claim["spec"]["storageClassName"], "hcloud-volumes");
    format!("volume pvc-{}", text(&claim["metadata"]["uid"]))
}

/// As the cloud controller leaves one that it has yet to attach.
async fn add_bare_balancer(site: &Site<'_>, name: &str, service_uid: &Value) -> Value {
    let body = json!({
        "name": name, "load_balancer_type": "lb11", "location": "fsn1",
        "labels": {"hcloud-ccm/service-uid": service_uid},
    });
    site.hetzner().post("/load_balancers", body).await["load_balancer"].take()
}

#[tokio::test]
async fn a_volume_outlives_its_node_and_a_deletion_names_or_purges_it_though_it_is_detached() {
    let app = TestApp::start().await;
    for purges in [false, true] {
        let site = with_addons(&app).await;
        let volume = add_volume(&site, 0, "data").await;
        let resize = json!({"regions": {"primary": {"workerSize": "cpx42"}}});
        let plan = site.post("plan", resize.clone()).await.expect(200);
        assert_eq!(plan["lostClaims"], json!([]));
        site.patch(resize).await.expect(202);
        site.update_ends("succeeded").await;
        assert_eq!(
            site.hetzner().list("volumes").await[0]["server"],
            Value::Null
        );

        let shown = site.delete(&format!("?purgeVolumes={purges}")).await;
        let left = Vec::from_iter(books::standing(&app, &site.tenant).await);
        assert_eq!(left, Vec::from_iter((!purges).then_some(&*volume)));
        assert_eq!(shown["warnings"].to_string().contains(&volume), !purges);
    }
}

#[tokio::test]
async fn a_services_load_balancer_takes_no_nodes_address_and_goes_with_the_deployment() {
    let app = TestApp::start().await;
    let site = with_addons(&app).await;
    let cluster = site.cluster("primary").await;
    let address = address_of_service(&cluster, &add_service(&cluster, "db").await).await;
    let balancer = site.hetzner().list("load_balancers").await.remove(1);
    assert_eq!(balancer["public_net"]["ipv4"]["ip"], address);
    assert_eq!(balancer["private_net"][0]["ip"], "10.0.2.1");
    assert_eq!(targets(&balancer).len(), 2);
    assert!(
        items(&balancer["targets"])
            .iter()
            .all(|it| it["use_private_ip"] == true)
    );

    site.patch(workers(2)).await.expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(site.drift().await, [] as [Value; 0]);
    site.delete("").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}

#[tokio::test]
async fn a_deletion_finds_a_load_balancer_that_is_in_no_network_yet_and_spares_other_clusters() {
    let app = TestApp::start().await;
    let site = with_addons(&app).await;
    let cluster = site.cluster("primary").await;
    let crash = json!({"name": "hcloud-cloud-controller-manager", "message": "stopped"});
    site.configure(json!({"crashRelease": crash})).await;
    let pod = "/api/v1/namespaces/kube-system/pods/hcloud-cloud-controller-manager";
    let has_stopped = async || cluster.get(pod).await.get("spec").map(drop);
    crate::support::wait::until("the controller's crash", has_stopped).await;
    let service = cluster.get(&add_service(&cluster, "db").await).await;
    let uid = &service["metadata"]["uid"];

    add_bare_balancer(&site, "half-made", uid).await;
    add_bare_balancer(&site, "strangers", &json!("another-uid")).await;
    let restored = add_bare_balancer(&site, "restored-elsewhere", uid).await;
    let subnet = json!({"type": "cloud", "ip_range": "10.0.1.0/24", "network_zone": "eu-central"});
    let network = json!({"name": "theirs", "ip_range": "10.0.0.0/16", "subnets": [subnet]});
    let network = site.hetzner().post("/networks", network).await;
    let attach = format!(
        "/load_balancers/{}/actions/attach_to_network",
        restored["id"]
    );
    let body = json!({"network": network["network"]["id"]});
    site.hetzner().post(&attach, body).await;

    site.delete("").await;
    let left = [
        "load-balancer restored-elsewhere",
        "load-balancer strangers",
        "network theirs",
    ];
    assert_eq!(
        Vec::from_iter(books::standing(&app, &site.tenant).await),
        left
    );
}

#[tokio::test]
async fn a_removed_regions_load_balancers_go_and_its_volumes_wait_for_the_deletion() {
    let app = TestApp::start().await;
    let region = |location| json!({"cloudRegion": location, "workerCount": 0});
    let regions = [region("fsn1"), region("nbg1")];
    let request = json!({"region": null, "regions": regions, "addons": all_addons(true)});
    let site = Site::start(&app, "minimal", request).await;
    let (kept, removed) = (
        add_volume(&site, 0, "a").await,
        add_volume(&site, 1, "b").await,
    );
    let cluster = site.cluster("nbg1-1").await;
    address_of_service(&cluster, &add_service(&cluster, "db").await).await;

    let removal = json!({"removeRegions": ["nbg1-1"]});
    site.patch(removal).await.expect(202);
    let warnings = site.update_ends("succeeded").await["warnings"].take();
    assert_says(&warnings, &[&removed]);
    assert!(!warnings.to_string().contains(&kept), "{warnings}");
    assert_eq!(site.hetzner().list("load_balancers").await.len(), 1);
    assert_eq!(site.hetzner().list("volumes").await.len(), 2);

    site.delete("?purgeVolumes=true").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}

#[tokio::test]
async fn a_repair_restores_the_subnet_of_the_services() {
    let app = TestApp::start().await;
    let site = with_addons(&app).await;
    let network = site.hetzner().list("networks").await.remove(0);
    let path = format!("/networks/{}/actions/delete_subnet", network["id"]);
    site.hetzner()
        .post(&path, json!({"ip_range": "10.0.2.0/24"}))
        .await;
    assert_eq!(
        site.drift().await[0]["problem"],
        "lacks the subnet 10.0.2.0/24"
    );
    site.post("repair", Value::Null).await.expect(202);
    site.assert_whole(&site.update_ends("succeeded").await)
        .await;
}
