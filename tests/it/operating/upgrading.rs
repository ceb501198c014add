//! A replica that keeps running while a later release migrates the database.

use serde_json::json;
use sqlx::{Connection, PgConnection};

use crate::support::app::{POOL, TestApp};
use crate::support::peers::postgres;
use crate::support::{books, ports, process, wait};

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

#[tokio::test]
async fn a_replica_that_is_older_than_its_database_changes_nothing_and_says_why() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    deployment.booted().await;
    let set_format = async |format: u32| {
        let sql = format!(
            "CREATE OR REPLACE FUNCTION stored_format() RETURNS integer LANGUAGE sql STABLE RETURN {format}"
        );
        postgres::execute(&app.database_url, &sql).await;
    };
    set_format(1000).await;

    tenant
        .get(&deployment.path)
        .await
        .expect_problem(503, "unavailable");
    tenant
        .delete(&deployment.path)
        .await
        .expect_problem(503, "unavailable");
    app.client(None).get("/readyz").await.expect(503);
    let refusal = "the database has format 1000, and this replica is older";
    let is_worker_refused = async || {
        let log = app.process.log();
        log.lines()
            .any(|line| line.contains("cannot claim work") && line.contains(refusal))
            .then_some(())
    };
    app.process
        .wait_until("the worker's refusal", is_worker_refused)
        .await;
    let restarted = process::run(app.command().arg("serve")).await;
    assert!(
        restarted.stderr.contains("it has format 1000"),
        "{}",
        restarted.stderr
    );

    set_format(2).await;
    assert_eq!(deployment.get().await["status"], "ready");
}

#[tokio::test]
async fn a_migration_that_cannot_have_its_lock_lets_other_queries_pass_and_tries_again() {
    let url = postgres::fresh_database().await;
    let mut database = PgConnection::connect(&url).await.unwrap();
    sqlx::migrate!().run_to(8, &mut database).await.unwrap();
    let mut blocker = database.begin().await.unwrap();
    sqlx::query("DELETE FROM deployments")
        .execute(&mut *blocker)
        .await
        .unwrap();

    let start = TestApp::builder().set("DATABASE_URL", &url).start();
    let pass_and_release = async {
        let waiting =
            "SELECT FROM pg_locks WHERE NOT granted AND relation = 'deployments'::regclass
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        wait::until("the migration to wait", async || {
            (postgres::execute(&url, waiting).await > 0).then_some(())
        })
        .await;
        // This queues behind the migration, so it returns only if that gives up.
        postgres::execute(&url, "SET lock_timeout = '60s'; DELETE FROM deployments").await;
        blocker.rollback().await.unwrap();
    };
    let (app, ()) = tokio::join!(start, pass_and_release);
    app.client(None).get("/readyz").await.expect(200);
    assert_eq!(postgres::execute(&url, "SELECT FROM nodes").await, 0);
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
