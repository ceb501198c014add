//! What changes in place, what changes nothing, and what cannot change.

use serde_json::{Value, json};

use super::site::{Site, items, text, workers};
use crate::support::app::TestApp;
use crate::support::wait;

const KUSTOMIZATION: &str =
    "/apis/kustomize.toolkit.fluxcd.io/v1/namespaces/flux-system/kustomizations/landfall";
const GITEA: &str = "/apis/helm.toolkit.fluxcd.io/v2/namespaces/flux-system/helmreleases/gitea";

#[tokio::test]
async fn ssh_ranges_and_gitops_settings_change_in_place() {
    let app = TestApp::start().await;
    let body = json!({"workerCount": 0, "substitutions": {"KEPT": "1", "DROPPED": "2"}});
    let site = Site::start(&app, "minimal", body).await;
    let ssh_sources = async || {
        let firewall = site.hetzner().list("firewalls").await.remove(0);
        let rule = items(&firewall["rules"])
            .iter()
            .find(|it| it["port"] == "22");
        rule.map(|it| it["source_ips"].clone())
    };
    site.change(json!({"sshAllowedCidrs": [" 203.0.113.9 "]}))
        .await;
    assert_eq!(ssh_sources().await, Some(json!(["203.0.113.9/32"])));
    site.change(json!({"sshAllowedCidrs": []})).await;
    assert_eq!(ssh_sources().await, None);

    let shown = site
        .change(json!({"gitopsRepoURL": "https://git.example/platform.git"}))
        .await;
    let components = items(&shown["regions"][0]["components"]);
    assert!(components.len() == 6 && components.iter().all(|it| it["state"] == "installed"));

    let patch = json!({"gitopsPath": "next", "orgName": "A \"B\"", "substitutions": {"DROPPED": null, "ADDED": ""}});
    let shown = site.change(patch).await;
    assert_eq!(
        shown["spec"]["substitutions"],
        json!({"KEPT": "1", "ADDED": ""})
    );
    let spec = &site.cluster("primary").await.get(KUSTOMIZATION).await["spec"];
    let variables =
        ["KEPT", "DROPPED", "ADDED", "ORG_NAME"].map(|it| &spec["postBuild"]["substitute"][it]);
    assert_eq!(
        json!([spec["path"], variables]),
        json!(["next", ["1", null, "", "A \"B\""]])
    );

    // The cluster has taken the new path when the update is cancelled, before Landfall has noted that.
    let rule = json!({"project": site.tenant.project, "method": "PATCH", "path": "/kubernetes/*/kustomizations/*", "effect": {"type": "holdReply"}});
    let apply = app.simulator.fault(rule).await;
    site.patch(json!({"gitopsPath": "wrong"})).await.expect(202);
    apply.wait_until_fired().await;
    site.post("cancel", Value::Null).await.expect(202);
    apply.release().await;
    site.update_ends("cancelled").await;
    site.change(json!({"gitopsPath": "next"})).await;

    // A release that has stalled fails a change to what Flux reads, and no other.
    site.configure(json!({"stallRelease": {"name": "gitea", "message": "no such chart"}}))
        .await;
    let cluster = site.cluster("primary").await;
    wait::until("the release to stall", async || {
        let status = cluster.get(GITEA).await["status"].to_string();
        status.contains("Stalled").then_some(())
    })
    .await;
    site.patch(json!({"gitopsBranch": "broken"}))
        .await
        .expect(202);
    let failed = site.update_ends("failed").await;
    assert!(
        text(&failed["error"]["detail"]).contains("no such chart"),
        "{failed}"
    );
    site.change(workers(1)).await;
}

#[tokio::test]
async fn an_empty_patch_makes_no_write_and_a_faulty_one_says_why() {
    let app = TestApp::start().await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"labels": {"team": "a", "tier": "1"}}),
    )
    .await;
    let (before, writes, story) = (site.get().await, site.writes().await, site.story().await);
    let unchanged = json!({"sovereignFQDN": text(&before["sovereignFQDN"]).to_uppercase(), "regions": {"primary": before["spec"]["regions"][0]}});
    for patch in [
        json!({}),
        json!({"ifVersion": 1, "k3sVersion": ""}),
        workers(2),
        unchanged,
    ] {
        let mut plan = site.post("plan", patch.clone()).await.expect(200);
        assert_eq!(plan["nodes"].take().as_array().unwrap().len(), 3);
        assert_eq!(
            plan,
            json!({
                "resources": [], "cost": before["cost"], "maxCost": before["cost"], "warnings": [],
                "lostClaims": [], "nodes": null, "refusals": [],
            })
        );
        assert_eq!(site.patch(patch).await.expect(202), before);
    }

    let primary = |changes: Value| json!({"regions": {"primary": changes}});
    let add = |region: Value| json!({"addRegions": [{"cloudRegion": "hel1"}, region]});
    for (patch, pointer, words) in [
        (
            json!({"sovereignSubdomain": "other"}),
            "/sovereignSubdomain",
            "create a new deployment",
        ),
        (json!({"clusterMeshId": 9}), "/clusterMeshId", "for life"),
        (json!({"region": "hel1"}), "/region", "cannot move"),
        (
            json!({"workerCount": 3}),
            "/workerCount",
            "regions.primary.workerCount",
        ),
        (json!({"k3sVersoin": "x"}), "/k3sVersoin", "`k3sVersion`"),
        (
            primary(json!({"cloudRegion": "hel1"})),
            "/regions/primary/cloudRegion",
            "cannot move",
        ),
        (
            primary(json!({"provider": "proxmox"})),
            "/regions/primary/provider",
            "cannot move",
        ),
        (
            primary(json!({"podCidr": "10.200.0.0/16"})),
            "/regions/primary/podCidr",
            "cannot",
        ),
        (
            primary(json!({"workerCount": 97})),
            "/regions/primary/workerCount",
            "at most 96",
        ),
        (
            primary(json!({"workerCount": -1})),
            "/regions/primary/workerCount",
            "whole number",
        ),
        (
            primary(json!({"workerSize": "cpx31", "workerCount": 0})),
            "/regions/primary/workerSize",
            "not sold",
        ),
        (
            json!({"regions": {"hel1-1": {}}}),
            "/regions/hel1-1",
            "the keys are primary",
        ),
        (
            json!({"removeRegions": ["primary"]}),
            "/removeRegions/0",
            "delete the deployment",
        ),
        (
            json!({"removeRegions": ["hel1-1"]}),
            "/removeRegions/0",
            "the keys are primary",
        ),
        (
            add(json!({"cloudRegion": "mars"})),
            "/addRegions/1/cloudRegion",
            "not a location",
        ),
        (add(json!({})), "/addRegions/1/cloudRegion", "is required"),
        (
            json!({"addRegions": vec![json!({"cloudRegion": "hel1"}); 16]}),
            "/addRegions",
            "more than 16",
        ),
        (
            json!({"addRegions": [{"cloudRegion": "hel1"}], "bcpTopology": "single-region"}),
            "/bcpTopology",
            "2 regions",
        ),
        (
            json!({"sshAllowedCidrs": ["x"]}),
            "/sshAllowedCidrs/0",
            "address",
        ),
        (
            json!({"substitutions": {"a b": "x"}}),
            "/substitutions/a b",
            "variable's name",
        ),
        (
            json!({"objectStorageAccessKey": "x", "objectStorageSecretKey": "y"}),
            "/objectStorageRegion",
            "is required",
        ),
    ] {
        for reply in [
            site.post("plan", patch.clone()).await,
            site.patch(patch).await,
        ] {
            let errors = &reply.expect_problem(422, "invalid-request")["errors"];
            assert_eq!(
                (items(errors).len(), text(&errors[0]["pointer"])),
                (1, pointer),
                "{errors}"
            );
            assert!(text(&errors[0]["detail"]).contains(words), "{errors}");
        }
    }
    site.patch(json!({"ifVersion": 2}))
        .await
        .expect_problem(409, "version-conflict");
    for route in ["cancel", "retry"] {
        site.post(route, Value::Null)
            .await
            .expect_problem(409, "invalid-state");
    }
    assert_eq!(
        (site.get().await, site.story().await),
        (before.clone(), story)
    );

    let labelled = site
        .patch(json!({"labels": {"team": "b", "tier": null}}))
        .await
        .expect(202);
    assert_eq!(labelled["spec"]["labels"], json!({"team": "b"}));
    assert_eq!(
        (&labelled["version"], &labelled["operation"]),
        (&json!(2), &before["operation"])
    );
    assert_eq!(site.writes().await, writes);
}

#[tokio::test]
async fn protection_and_expiry_change_at_any_time_and_protection_covers_regions() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    let regions = ["fsn1", "hel1"].map(|it| json!({"cloudRegion": it, "workerCount": 0}));
    let later = "2099-01-31T18:00:00Z";
    let body = json!({"region": null, "regions": regions, "expiresAt": later});
    let deployment = tenant.create("minimal", body).await;
    for faulty in [
        json!({"deleteProtection": true}),
        json!({"expiresAt": "2001-01-01T00:00:00Z"}),
    ] {
        let refusal = deployment
            .patch(faulty)
            .await
            .expect_problem(422, "invalid-request");
        assert_eq!(refusal["errors"][0]["pointer"], "/expiresAt");
    }
    let protect = json!({"deleteProtection": true, "expiresAt": null});
    let shown = deployment.patch(protect).await.expect(202);
    assert_eq!(
        json!([shown["operation"]["kind"], shown["spec"]["expiresAt"]]),
        json!(["create", null])
    );
    deployment
        .patch(json!({"labels": {}}))
        .await
        .expect_problem(409, "operation-in-progress");
    app.simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    deployment.ready().await;

    tenant
        .delete(&deployment.path)
        .await
        .expect_problem(409, "delete-protected");
    let removal = deployment.patch(json!({"removeRegions": ["hel1-1"]})).await;
    removal.expect_problem(409, "delete-protected");
    // On a slow machine the time can pass before the request arrives.
    wait::until("a patch", async || {
        let soon = chrono::Utc::now() + chrono::TimeDelta::seconds(3);
        let patch = json!({"deleteProtection": false, "expiresAt": soon});
        (deployment.patch(patch).await.status == 202).then_some(())
    })
    .await;
    deployment
        .until("its expiry", |it| it["status"] == "deleted")
        .await;
    deployment
        .patch(json!({"expiresAt": later}))
        .await
        .expect_problem(409, "invalid-state");
}

#[tokio::test]
async fn an_empty_list_of_parent_domains_brings_back_the_default() {
    let app = TestApp::start().await;
    let given = json!([{"name": "acme.example", "role": "primary"}]);
    let body = json!({"workerCount": 0, "parentDomains": given});
    let site = Site::start(&app, "minimal", body).await;
    let shown = site.patch(json!({"parentDomains": []})).await.expect(202);
    assert_eq!(
        shown["spec"]["parentDomains"],
        json!([{"name": shown["sovereignFQDN"], "role": "primary"}])
    );
}
