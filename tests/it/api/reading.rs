//! Lists, cursors, filters and ETags.

use reqwest::Method;
use serde_json::{Value, json};

use super::{each, without_worker};
use crate::support::app::TestApp;
use crate::support::client::{Client, Reply};

/// The items of every page, at `limit` a page.
async fn paged(client: &Client, path: &str, limit: usize) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = client
            .get(&format!("{path}?limit={limit}&cursor={cursor}"))
            .await
            .expect(200);
        let got = page["items"].as_array().unwrap();
        items.extend_from_slice(got);
        let Some(next) = page["nextCursor"].as_str() else {
            assert!((1..=limit).contains(&got.len()));
            return items;
        };
        assert_eq!(got.len(), limit);
        cursor = next.into();
    }
}

#[tokio::test]
async fn deployments_are_listed_newest_first_and_can_be_filtered() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let mut ids = Vec::new();
    for (name, team, tier) in [
        ("a", "web", "1"),
        ("b", "web", "x=y"),
        ("c", "data & ai", "1"),
        ("d", "", "1"),
    ] {
        let patch = json!({"sovereignSubdomain": name, "labels": {"team": team, "tier": tier}});
        ids.insert(0, tenant.create("minimal", patch).await.id);
    }
    assert_eq!(each(&paged(&tenant, "/v1/deployments", 2).await, "id"), ids);

    // What is added between two pages shifts nothing.
    let first = tenant.get("/v1/deployments?limit=3").await.expect(200);
    let newest = tenant
        .create("minimal", json!({"sovereignSubdomain": "e"}))
        .await;
    let rest = format!(
        "/v1/deployments?cursor={}",
        first["nextCursor"].as_str().unwrap()
    );
    assert_eq!(
        tenant.get(&rest).await.expect(200)["items"][0]["id"],
        ids[3]
    );
    tenant.delete(&newest.path).await.expect(202);

    for (query, expected) in [
        ("label=team=web", "ba"),
        ("label=team%3Dweb&label=tier=x=y", "b"),
        ("label=team=data+%26+ai", "c"),
        ("label=team=", "d"),
        ("fqdn=C.Pool.Example.", "c"),
        ("status=deleting", "e"),
        ("status=ready", ""),
        ("status=&label=&fqdn=", "edcba"),
    ] {
        let found = tenant.list(&format!("/v1/deployments?{query}")).await;
        let names: String = each(&found, "sovereignFQDN")
            .iter()
            .map(|it| &it[..1])
            .collect();
        assert_eq!(names, expected, "{query}");
    }
    for (query, cause) in [
        ("limit=0", "from 1 to 200"),
        ("limit=201", "from 1 to 200"),
        ("limit=ten", "whole number"),
        ("limit=1&limit=2", "more than once"),
        ("cursor=nonsense", "nextCursor"),
        ("status=done", "`ready`"),
        ("label=team", "name=value"),
        ("label=a=%00", "NUL"),
        ("lable=a=b", "did you mean `label`"),
    ] {
        let reply = tenant.get(&format!("/v1/deployments?{query}")).await;
        assert!(reply.text.contains(cause), "{query}: {}", reply.text);
        reply.expect_problem(400, "invalid-parameter");
    }
}

#[tokio::test]
async fn a_deployments_history_pages_and_outlives_it() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let own = json!({"sovereignSubdomain": null, "sovereignFQDN": "k8s.acme.example"});
    let deployment = tenant.create("minimal", own).await;
    let shown = deployment.ready().await;
    let records = shown["dns"]["records"].as_array().unwrap();
    assert_eq!(shown["dns"]["state"], "external");
    assert_eq!(
        each(records, "name")[..2],
        ["k8s.acme.example", "*.k8s.acme.example"]
    );
    assert_eq!(
        records[0]["values"],
        json!([shown["regions"][0]["loadBalancerIP"]])
    );

    let gone = deployment.delete("").await;
    assert!(gone["deletedAt"].is_string() && gone["dns"]["records"] == json!([]));
    for (what, limit) in [("events", 7), ("resources", 3), ("operations", 1)] {
        let path = format!("{}/{what}", deployment.path);
        assert_eq!(
            paged(&tenant, &path, limit).await,
            deployment.list(what).await
        );
    }
    assert_eq!(
        each(&deployment.list("operations").await, "kind"),
        ["delete", "create"]
    );
    assert!(tenant.list("/v1/deployments").await.is_empty());
    assert_eq!(tenant.list("/v1/deployments?status=deleted").await, [gone]);
}

#[tokio::test]
async fn an_etag_holds_until_the_deployment_changes() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let created = tenant
        .post("/v1/deployments", tenant.body("wizard", json!({})))
        .await
        .expect(201);
    let path = tenant.deployment(&created).path;
    let first = tenant.get(&path).await;
    assert_eq!(first.json, created);
    let tag = first.headers["etag"].to_str().unwrap();
    let since = async |known: &str| {
        Reply::to(
            tenant
                .request(Method::GET, &path)
                .header("if-none-match", known),
        )
        .await
    };

    for known in [tag, &format!("\"other\", W/{tag}")] {
        let reply = since(known).await;
        assert_eq!((reply.status, &*reply.text), (304, ""));
        assert_eq!(reply.headers["etag"], tag);
    }
    tenant.delete(&path).await.expect(202);
    let changed = since(tag).await;
    assert_ne!(changed.headers["etag"], tag);
    assert_eq!(changed.expect(200)["status"], "deleting");
}

#[tokio::test]
async fn a_reply_that_was_sent_before_is_neither_stale_nor_for_others() {
    let app = TestApp::start().await;
    let (tenant, stranger) = (app.tenant().await, app.tenant().await);
    let deployment = tenant.create("minimal", json!({})).await;
    let ready = deployment.ready().await;
    let replica = app.replica("api").await;
    let there = |caller: &Client| Client::new(&replica.url, caller.token.as_deref());
    let poll = async |caller| there(caller).get(&deployment.path).await;

    for _ in 0..2 {
        assert_eq!(poll(&tenant).await.expect(200)["version"], ready["version"]);
        poll(&stranger).await.expect_problem(404, "not-found");
    }
    let gone = deployment.delete("").await;
    assert_eq!(poll(&tenant).await.expect(200), gone);
    assert_eq!(tenant.list("/v1/deployments?status=deleted").await, [gone]);
}

#[tokio::test]
async fn polls_at_once_each_get_their_own_answer() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let mut pairs = Vec::new();
    for _ in 0..3 {
        let tenant = app.tenant().await;
        pairs.push((tenant.create("minimal", json!({})).await, tenant));
    }
    let nobody = app.client(Some("lfk_unknown"));
    let poll = async |turn: usize| {
        let ((deployment, _), (_, caller)) = (&pairs[turn % 3], &pairs[turn / 3 % 3]);
        let (reply, refusal) =
            tokio::join!(caller.get(&deployment.path), nobody.get(&deployment.path));
        assert_eq!(refusal.status, 401);
        match turn % 3 == turn / 3 % 3 {
            true => assert_eq!(reply.expect(200)["id"], deployment.id),
            false => assert_eq!(reply.status, 404),
        }
    };
    futures_util::future::join_all((0..90).map(poll)).await;
}
