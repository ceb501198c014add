//! A replica that keeps running while a later release migrates the database.

use serde_json::json;

use crate::support::app::{POOL, TestApp};
use crate::support::peers::postgres;
use crate::support::{books, ports};

const WIDEN_EVERY_TABLE: &str = "DO $$ DECLARE name text; BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() LOOP
        EXECUTE format('ALTER TABLE %I ADD later text', name);
        COMMIT;
    END LOOP;
END $$";

#[tokio::test]
async fn a_running_replica_goes_on_when_every_table_gains_a_column() {
    // With so few connections, the second round meets the statements that the first has prepared.
    let app = TestApp::builder().set("LANDFALL_DATABASE_CONNECTIONS", 2);
    let app = app.start().await;
    use_every_table(&app, "before").await;
    postgres::execute(&app.database_url, WIDEN_EVERY_TABLE).await;
    use_every_table(&app, "after").await;
    assert!(!app.process.log().contains("cached plan"));
}

async fn use_every_table(app: &TestApp, subdomain: &str) {
    let tenant = app.tenant().await;
    let nowhere = json!({"url": format!("http://127.0.0.1:{}", ports::free())});
    let webhook = tenant.post("/v1/webhooks", nowhere).await.expect(201);
    let holds = format!("/v1/pools/{POOL}/reservations");
    let hold = tenant.post(&holds, json!({"subdomain": subdomain})).await;
    hold.expect(201);
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let grants = format!("{}/access", deployment.path);
    let grant = tenant.post(&grants, json!({"role": "view"})).await;
    grant.expect(201);

    let webhook = webhook["id"].as_str().unwrap();
    for list in [
        "/v1/api-keys",
        "/v1/audit",
        "/v1/deployments",
        "/v1/webhooks",
        &format!("/v1/webhooks/{webhook}/deliveries"),
        &format!("{}/events", deployment.path),
        &grants,
        &holds,
    ] {
        assert!(!tenant.list(list).await.is_empty(), "{list}");
    }
    assert!(!app.admin().list("/v1/admin/tenants").await.is_empty());
    deployment.delete("").await;
    books::assert_nothing_left(app, &tenant).await;
}
