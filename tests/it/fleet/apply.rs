//! `POST /v1/apply`, and a deployment written back as a request.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{apply, merged};
use crate::api::{key, pointers, without_worker};
use crate::hardware::{assert_says, column, nodes, on_hosts, on_proxmox};
use crate::support::app::TestApp;
use crate::support::books;
use crate::updates::site::{Site, items};

#[tokio::test]
async fn a_preview_is_applied_twice_expires_and_is_applied_again() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let body = tenant.body("minimal", json!({"workerCount": 0, "expiresIn": "1h"}));

    let replies = join_all([(); 4].map(|()| apply(&tenant, "", &body))).await;
    let replies: Vec<_> = replies.into_iter().map(|it| it.expect(200)).collect();
    let created: Vec<_> = replies
        .iter()
        .filter(|it| it["action"] == "created")
        .collect();
    assert_eq!(
        (created.len(), tenant.list("/v1/deployments").await.len()),
        (1, 1)
    );
    let preview = tenant.deployment(&created[0]["deployment"]);
    let first = preview.ready().await;

    let again = apply(&tenant, "", &body).await.expect(200);
    let expiry = |shown: &Value| shown["spec"]["expiresAt"].as_str().unwrap().to_owned();
    assert_eq!(again["action"], "unchanged");
    assert!(expiry(&again["deployment"]) > expiry(&first));
    assert_eq!(preview.list("operations").await.len(), 1);

    apply(&tenant, "", &merged(&body, json!({"expiresIn": "1s"})))
        .await
        .expect(200);
    preview
        .until("the expiry", |it| it["status"] == "deleted")
        .await;
    books::assert_nothing_left(&app, &tenant).await;

    let anew = apply(&tenant, "", &body).await.expect(200);
    assert_eq!(anew["action"], "created");
    assert_ne!(anew["deployment"]["id"], first["id"]);
    let ready = tenant.deployment(&anew["deployment"]).ready().await;
    assert_eq!(ready["sovereignFQDN"], first["sovereignFQDN"]);
}

#[tokio::test]
async fn the_export_of_every_sample_is_unchanged_and_has_no_secret() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let viewer = key(&tenant, "viewer").await;
    let mut bodies = Vec::from(["minimal", "wizard", "large"].map(|it| tenant.body(it, json!({}))));
    bodies.extend([
        on_proxmox(&app, &tenant, json!({})),
        on_hosts(&app, json!({})).await,
    ]);
    for body in bodies {
        let deployment = tenant.create_from(body.clone()).await;
        let exported = viewer
            .get(&format!("{}/request", deployment.path))
            .await
            .expect(200);
        assert!(
            !exported.to_string().contains(&tenant.project),
            "{exported}"
        );
        for (client, query, body) in [
            (&*tenant, "", &exported),
            (&tenant, "", &body),
            (&viewer, "?dryRun=true", &exported),
        ] {
            let applied = apply(client, query, body).await.expect(200);
            assert_eq!(applied["action"], "unchanged", "{}", applied["differences"]);
        }
    }
}

#[tokio::test]
async fn an_apply_changes_what_differs_and_removes_only_with_leave() {
    let app = TestApp::start().await;
    let pools = json!({"db": {"count": 1, "size": "cpx32"}});
    let first = json!({"cloudRegion": "fsn1", "workerCount": 0, "nodePools": pools});
    let request = json!({"sovereignSubdomain": "shop", "region": null, "regions": [first], "labels": {"env": "test"}});
    let site = Site::start(&app, "minimal", request.clone()).await;
    let tenant = &site.tenant;
    let body = merged(
        &tenant.body("minimal", request),
        json!({"hetznerToken": null}),
    );

    let moved = merged(
        &body,
        json!({"regions": [merged(&first, json!({"cloudRegion": "nbg1"}))]}),
    );
    assert_eq!(
        pointers(apply(tenant, "", &moved).await),
        ["/regions/0/cloudRegion"]
    );

    let wanted = merged(
        &body,
        json!({"labels": null, "regions": [{"cloudRegion": "fsn1", "workerCount": 1}]}),
    );
    let writes = site.writes().await;
    let preview = apply(tenant, "?dryRun=true", &wanted).await.expect(200);
    assert_eq!(preview["removals"], json!(["the pool db of primary"]));
    assert_says(
        column(items(&preview["differences"]), "pointer"),
        &["/labels/env", "/regions/primary/nodePools/default/count"],
    );
    apply(tenant, "", &wanted)
        .await
        .expect_problem(409, "removal-not-allowed");
    apply(tenant, "?allowRemoval=true&ifVersion=7", &wanted)
        .await
        .expect_problem(409, "version-conflict");
    assert_eq!(site.writes().await, writes);

    let applied = apply(tenant, "?allowRemoval=true", &wanted)
        .await
        .expect(200);
    assert_eq!(applied["action"], "updated");
    let shown = site.update_ends("succeeded").await;
    assert_eq!(nodes(&shown)[1]["pool"], "default");
    assert_eq!(
        (nodes(&shown).len(), &shown["spec"]["labels"]),
        (2, &json!({}))
    );
    assert_eq!(shown["runningCost"], preview["plan"]["cost"]);
    books::assert_agree(&app, tenant, &site).await;
    assert_eq!(
        apply(tenant, "", &wanted).await.expect(200)["action"],
        "unchanged"
    );
}

#[tokio::test]
async fn a_plan_warns_of_a_domain_in_use_and_gives_sizes_and_true_names() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let body = tenant.body("minimal", json!({"sovereignSubdomain": null, "sovereignPoolDomain": null, "sovereignFQDN": "shop.acme.example"}));
    let deployment = tenant.create_from(body.clone()).await;
    let plan = tenant.post("/v1/plans", body).await.expect(200);
    assert_says(&plan["warnings"], &[&deployment.id, "apply the request"]);
    let server = items(&plan["resources"])
        .iter()
        .find(|it| it["kind"] == "server")
        .unwrap();
    assert_says(server, &["<id>", r#""size":"cpx"#]);
}
