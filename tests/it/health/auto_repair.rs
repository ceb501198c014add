//! Auto-repair replaces what is dead, and nothing else.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::watching;
use crate::addons::bind_claim;
use crate::hardware::{assert_says, nodes};
use crate::support::wait;
use crate::updates::site::{Site, short_names};

async fn until_held_back(site: &Site<'_>, why: &str) {
    let says_why = |it: &Value| {
        it["health"]["problems"][0]["repairHeldBack"]
            .to_string()
            .contains(why)
    };
    site.until(why, says_why).await;
    assert_says(site.story().await, &["Auto-repair holds back", why]);
}

#[tokio::test]
async fn a_dead_worker_and_a_lost_control_plane_are_replaced_but_only_three_in_a_day() {
    let app = watching().speed(200).start().await;
    let request = json!({"haEnabled": true, "workerCount": 1, "autoRepair": true});
    let site = Site::start(&app, "minimal", request).await;
    let until_nodes_are = async |names: [&str; 4]| {
        let is_done = |it: &Value| {
            it["status"] == "ready"
                && BTreeSet::from_iter(short_names(&it["regions"][0])) == names.into()
        };
        site.until("the repair", is_done).await;
        site.assert_whole(&site.until_health("healthy").await).await;
    };

    site.switch("w1", "poweroff").await;
    until_nodes_are(["cp1", "cp2", "cp3", "w2"]).await;
    site.lose("servers", "cp1").await;
    until_nodes_are(["cp2", "cp3", "cp4", "w2"]).await;
    site.lose("servers", "-w2").await;
    until_nodes_are(["cp2", "cp3", "cp4", "w3"]).await;
    site.switch("w3", "poweroff").await;
    until_held_back(&site, "3 nodes within a day").await;

    let audit = site.tenant.list("/v1/audit").await;
    let repairs = audit
        .iter()
        .filter(|it| it["action"] == "node.auto-repair" && it["actor"] == "monitor");
    assert_eq!(repairs.count(), 3);
}

#[tokio::test]
async fn nothing_is_replaced_that_holds_data_or_in_a_wider_outage_or_while_landfall_is_cut_off() {
    let app = watching().speed(400).start().await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"workerCount": 2, "autoRepair": true}),
    )
    .await;
    let earlier = site.journal().await.requests.len();
    bind_claim(
        &site.cluster("primary").await,
        "db",
        nodes(&site.get().await)[1],
    )
    .await;

    site.switch("w1", "poweroff").await;
    until_held_back(&site, "default/db").await;
    site.switch("w2", "poweroff").await;
    until_held_back(&site, "over a third").await;

    let effect = json!({"type": "refuse", "status": 500});
    let rule = json!({"project": site.tenant.project, "path": "/kubernetes/*", "times": null, "effect": effect});
    let outage = app.simulator.fault(rule).await;
    site.switch("w1", "poweron").await;
    until_held_back(&site, "Landfall's side").await;
    // By now w2 has been down for over ten minutes, and is the only node that is.
    let earlier_checks = outage.fired().await.len();
    let goes_on = async || (outage.fired().await.len() > earlier_checks + 3).then_some(());
    wait::until("some more checks", goes_on).await;
    assert_eq!(site.server_turnover(earlier).await, "");
    assert_eq!(site.list("operations").await.len(), 1);
}
