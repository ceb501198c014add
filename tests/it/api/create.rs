//! What a create accepts and refuses, plans, and idempotency keys.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{each, pointers, tally, without_worker};
use crate::support::app::{Replica, TestApp};
use crate::support::books;
use crate::support::client::{Client, Reply};
use crate::support::peers::postgres;
use crate::support::tenant::sample;

/// Every row that a request could have written. `pg_dump` adds a random line of its own.
async fn stored(app: &TestApp) -> String {
    // The first use of a key is recorded, whatever it is for.
    postgres::execute(
        &app.database_url,
        "UPDATE api_keys SET last_used_at = '2999-01-01'",
    )
    .await;
    let dump = postgres::dump(&app.database_url).await;
    let tables = dump.split("\nCOPY ").skip(1);
    let tables = tables.filter(|table| !table.starts_with("public.budgets"));
    tables
        .map(|table| table.split("\n\\.").next().unwrap())
        .collect()
}

#[tokio::test]
async fn every_documented_case_gives_its_result_and_a_refusal_writes_nothing() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let file: Value = serde_json::from_str(include_str!("../../data/cases.json")).unwrap();
    let cases = file["cases"].as_array().unwrap().iter();
    let (refused, accepted): (Vec<_>, Vec<_>) = cases.partition(|case| case["status"] == 422);
    let send = async |case: &Value| {
        let mut body = sample("minimal");
        json_patch::merge(&mut body, &case["patch"]);
        let reply = tenant.post("/v1/deployments", body).await;
        assert_eq!(
            reply.status, case["status"],
            "{}: {}",
            case["name"], reply.text
        );
        reply
    };

    let before = stored(&app).await;
    for case in refused {
        assert_eq!(json!(pointers(send(case).await)), json!([case["pointer"]]));
    }
    assert_eq!(stored(&app).await, before);
    let project = sample("minimal")["hetznerToken"].take();
    let journal = app.simulator.journal(project.as_str().unwrap()).await;
    assert!(!journal.requests.is_empty() && journal.writes().is_empty());

    for case in accepted {
        let shown = send(case).await.json;
        for (pointer, value) in case["expect"].as_object().unwrap() {
            assert_eq!(shown.pointer(pointer), Some(value), "{}", case["name"]);
        }
        // Each case is for an empty service.
        postgres::execute(&app.database_url, "DELETE FROM reservations").await;
    }
}

#[tokio::test]
async fn all_faults_come_at_once_and_the_providers_have_their_say() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let create = async |patch| {
        tenant
            .post("/v1/deployments", tenant.body("wizard", patch))
            .await
    };

    let many = json!({
        "orgEmail": "nobody", "workerCont": 1, "objectStorageAccessKey": "invalid-key",
        "regions": [{"cloudRegion": "fsn1"}, {"cloudRegion": "ash", "workerSize": "cpx32"}],
    });
    assert_eq!(
        pointers(create(many).await),
        [
            "/objectStorageAccessKey",
            "/orgEmail",
            "/regions/1/workerSize",
            "/workerCont"
        ]
    );
    let read_only = create(json!({"hetznerToken": "readonly-token"})).await;
    assert_eq!(pointers(read_only), ["/hetznerToken"]);

    app.simulator.add_strangers_bucket("theirs").await;
    let theirs = create(json!({"objectStorageBucket": "theirs"})).await;
    assert_eq!(pointers(theirs), ["/objectStorageBucket"]);

    let down =
        json!({"project": "down", "times": null, "effect": {"type": "refuse", "status": 502}});
    app.simulator.fault(down).await;
    let reply = create(json!({"hetznerToken": "down"})).await;
    assert!(reply.headers.contains_key("retry-after"));
    reply.expect_problem(503, "provider-unavailable");
    let also_wrong = create(json!({"hetznerToken": "down", "orgName": null})).await;
    assert_eq!(pointers(also_wrong), ["/orgName"]);

    assert!(tenant.list("/v1/deployments").await.is_empty());
}

#[tokio::test]
async fn nodes_must_be_able_to_call_back() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    // Still the simulator, under an address that does not read as loopback.
    let far = app
        .simulator
        .hetzner_url()
        .replace("127.0.0.1", "[::ffff:127.0.0.1]");
    let replica = Replica::start(app.command().arg("serve").env("LANDFALL_HETZNER_URL", far)).await;
    let client = Client::new(&replica.url, tenant.token.as_deref());

    let reply = client
        .post("/v1/deployments", tenant.body("minimal", json!({})))
        .await;
    assert!(reply.text.contains("LANDFALL_PUBLIC_URL"), "{}", reply.text);
    assert_eq!(pointers(reply), ["/region"]);
    assert!(
        app.simulator
            .journal(&tenant.project)
            .await
            .requests
            .is_empty()
    );
}

#[tokio::test]
async fn a_plan_writes_nothing_and_tells_what_the_create_then_makes() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let body = tenant.body("wizard", json!({}));
    let before = stored(&app).await;
    let plan = tenant.post("/v1/plans", body.clone()).await.expect(200);
    assert_eq!(stored(&app).await, before);
    books::assert_nothing_written(&app, &tenant).await;

    let created = tenant.post("/v1/deployments", body.clone()).await;
    let deployment = tenant.deployment(&created.json);
    assert_eq!(created.headers["location"], deployment.path);
    assert_eq!(deployment.ready().await["cost"], plan["cost"]);
    let made = deployment.list("resources").await;
    let places = |resources: &[Value]| {
        let places = resources
            .iter()
            .map(|it| format!("{} {}", it["kind"], it["region"]));
        let mut places: Vec<_> = places.collect();
        places.sort();
        places
    };
    assert_eq!(places(plan["resources"].as_array().unwrap()), places(&made));
    assert!(each(&made, "state").iter().all(|state| *state == "created"));

    let again = tenant.post("/v1/plans", body).await.expect(200);
    assert!(
        again["warnings"].to_string().contains("is taken"),
        "{again}"
    );
}

#[tokio::test]
async fn an_idempotency_key_gives_one_deployment_per_tenant_for_a_day() {
    let app = without_worker().start().await;
    let (tenant, other) = (
        app.tenant_with_quota(json!({"deployments": 2})).await,
        app.tenant().await,
    );
    let send = async |client: &Client, text: String| {
        let request = client.request(Method::POST, "/v1/deployments");
        Reply::to(request.header("Idempotency-Key", "order 17").body(text)).await
    };
    let body = tenant.body("minimal", json!({}));

    let replies = join_all((0..20).map(|_| send(&tenant, body.to_string()))).await;
    assert_eq!(tally(&replies), [(201, 20)]);
    let id = &replies[0].json["id"];
    assert!(replies.iter().all(|reply| reply.json["id"] == *id));
    assert_eq!(tenant.list("/v1/deployments").await.len(), 1);
    assert_eq!(
        send(&tenant, format!("{body:#}")).await.expect(201)["id"],
        *id
    );

    let changed = tenant.body("minimal", json!({})).to_string();
    (send(&tenant, changed.clone()).await).expect_problem(409, "idempotency-conflict");
    let theirs = other.body("minimal", json!({})).to_string();
    assert_ne!(send(&other, theirs).await.expect(201)["id"], *id);

    let a_day_passes = "UPDATE idempotency_keys SET expires_at = expires_at - interval '24 hours'";
    postgres::execute(&app.database_url, a_day_passes).await;
    assert_ne!(send(&tenant, changed).await.expect(201)["id"], *id);
}
