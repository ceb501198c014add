//! Regions come and go, and the others stay as they are.

use serde_json::{Value, json};

use super::site::{Site, items, text};
use crate::support::app::TestApp;
use crate::support::peers::powerdns::PowerDns;

fn three_regions() -> Value {
    let regions = ["fsn1", "nbg1", "hel1"].map(|it| json!({"cloudRegion": it, "workerCount": 1}));
    json!({"region": null, "regions": regions, "bcpTopology": "active-active"})
}

async fn cilium_values(site: &Site<'_>, region: &str) -> Value {
    let path = "/apis/helm.cattle.io/v1/namespaces/kube-system/helmcharts/cilium";
    let chart = site.cluster(region).await.get(path).await;
    serde_saphyr::from_str(text(&chart["spec"]["valuesContent"])).unwrap()
}

async fn is_published(powerdns: &PowerDns, shown: &Value, address: &Value) -> bool {
    let zone = powerdns
        .get(&format!("zones/{}.", text(&shown["sovereignFQDN"])))
        .await;
    zone.unwrap()
        .to_string()
        .contains(&format!("'{}'", text(address)))
}

#[tokio::test]
async fn removing_the_middle_region_and_adding_a_fourth_leaves_the_others_alone() {
    let powerdns = PowerDns::start().await;
    let app = TestApp::builder()
        .set_all(powerdns.settings())
        .start()
        .await;
    let mut site = Site::start(&app, "minimal", three_regions()).await;
    site.powerdns = Some(&powerdns);
    let before = site.get().await;
    let [first, middle, last] = [0, 1, 2].map(|index| &before["regions"][index]);
    assert!(is_published(&powerdns, &before, &middle["loadBalancerIP"]).await);

    let deletion = site.hold("DELETE", "/hetzner/v1/*").await;
    let out_of_dns_first = async {
        deletion.wait_until_fired().await;
        assert!(!is_published(&powerdns, &before, &middle["loadBalancerIP"]).await);
        deletion.release().await;
    };
    site.change_while(json!({"removeRegions": ["nbg1-1"]}), out_of_dns_first)
        .await;

    site.configure(json!({"boot": false})).await;
    let in_dns_last = async {
        let booting = site.until_waiting_for("to call Landfall").await;
        assert!(!is_published(&powerdns, &before, &booting["regions"][2]["loadBalancerIP"]).await);
        site.configure(json!({"boot": true})).await;
    };
    let patch = json!({"addRegions": [{"cloudRegion": "ash", "workerCount": 1}]});
    let after = site.change_while(patch, in_dns_last).await;

    assert_eq!([&after["regions"][0], &after["regions"][1]], [first, last]);
    let added = &after["regions"][2];
    let identity = ["key", "podCidr", "serviceCidr", "meshId"].map(|field| &added[field]);
    assert_eq!(
        json!(identity),
        json!(["ash-1", "10.43.0.0/16", "10.97.0.0/16", 2])
    );
    assert!(is_published(&powerdns, &after, &added["loadBalancerIP"]).await);
    let peers = &cilium_values(&site, "hel1-2").await["clustermesh"]["config"]["clusters"];
    let peers: Vec<_> = items(peers).iter().map(|it| &it["name"]).collect();
    assert_eq!(peers, [&first["meshName"], &added["meshName"]]);
}

#[tokio::test]
async fn a_removed_region_takes_its_autoscaled_servers_along_and_its_key_can_be_used_again() {
    let powerdns = PowerDns::start().await;
    let app = TestApp::builder()
        .set_all(powerdns.settings())
        .start()
        .await;
    let mut site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    site.powerdns = Some(&powerdns);
    let add = json!({"addRegions": [{"cloudRegion": "hel1", "workerCount": 0}]});
    let first_life = site.change(add.clone()).await;
    assert_eq!(first_life["spec"]["bcpTopology"], "active-hotstandby");
    assert!(text(&first_life["warnings"][0]).contains("stands alone"));

    let hetzner = site.hetzner();
    let control_plane = site.server("hel1-1-cp1").await;
    let volume = json!({"name": "data", "size": 10, "server": control_plane["id"]});
    let volume = hetzner.post("/volumes", volume).await;
    for (name, neighbour) in [
        ("scaled-there", "hel1-1-cp1"),
        ("scaled-here", "primary-cp1"),
    ] {
        let neighbour = site.server(neighbour).await;
        let server = json!({
            "name": name, "server_type": "cpx22", "image": "ubuntu-24.04",
            "location": neighbour["location"]["name"], "labels": {"hcloud/node-group": "pool"},
            "networks": [neighbour["private_net"][0]["network"]],
        });
        hetzner.post("/servers", server).await;
    }
    site.patch(json!({"removeRegions": ["HEL1-1"]}))
        .await
        .expect(202);
    let shown = site.update_ends("succeeded").await;
    assert!(
        shown["warnings"]
            .to_string()
            .contains("The volume data holds data"),
        "{shown}"
    );
    let servers = hetzner.list("servers").await;
    let names: Vec<_> = servers
        .iter()
        .filter_map(|it| text(&it["name"]).rsplit('-').next())
        .collect();
    assert_eq!(names, ["cp1", "here"]);
    hetzner
        .get(&format!("/volumes/{}", volume["volume"]["id"]))
        .await;
    hetzner
        .delete(&format!("/servers/{}", servers[1]["id"]))
        .await;

    let second_life = site.change(add).await;
    let [before, after] = [&first_life, &second_life].map(|it| &it["regions"][1]);
    assert_eq!(before["key"], after["key"]);
    assert_ne!(before["apiURL"], after["apiURL"]);
}

#[tokio::test]
async fn a_region_is_kept_by_adding_it_back_until_it_is_being_taken_down() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", three_regions()).await;
    let before = site.get().await;

    // The region that is to take its place never boots, so it has to wait.
    site.configure(json!({"boot": false})).await;
    let swap = json!({"removeRegions": ["nbg1-1"], "addRegions": [{"cloudRegion": "ash", "workerCount": 0}]});
    site.patch(swap).await.expect(202);
    site.until_waiting_for("the new regions").await;
    site.post("cancel", Value::Null).await.expect(202);
    site.update_ends("cancelled").await;

    let back = json!({"removeRegions": ["ash-3"], "addRegions": [{"cloudRegion": "nbg1", "workerCount": 1}]});
    site.patch(back).await.expect(202);
    let after = site.update_ends("succeeded").await;
    for field in ["regions", "spec", "cost", "dns"] {
        assert_eq!(after[field], before[field]);
    }
    site.assert_whole(&after).await;
}
