//! Postgres and PowerDNS go away in the middle of an operation.

use serde_json::json;

use super::postgres_relay::PostgresRelay;
use super::two_regions;
use crate::support::app::{Replica, TestApp};
use crate::support::peers::postgres::Postgres;
use crate::support::peers::postgres::execute;
use crate::support::peers::powerdns::PowerDns;
use crate::support::process::Signal;
use crate::support::{books, wait};

#[tokio::test]
async fn a_create_goes_on_after_postgres_restarts() {
    let mut postgres = Postgres::start().await;
    let app = TestApp::builder()
        .set("DATABASE_URL", postgres.url())
        .set("LANDFALL_LEASE_SECONDS", 2)
        .start()
        .await;
    let tenant = app.tenant().await;
    let rule = json!({"project": tenant.project, "method": "POST", "path": "*/servers", "effect": {"type": "holdReply"}});
    let creation = app.simulator.fault(rule).await;
    let deployment = two_regions(&tenant).await;
    creation.wait_until_fired().await;

    postgres.stop().await;
    // The server now exists, and its id cannot be recorded.
    creation.release().await;
    let probe =
        async |path, status| (app.client(None).get(path).await.status == status).then_some(());
    wait::until("the replica to say that it is not ready", async || {
        probe("/readyz", 503).await
    })
    .await;
    assert!(probe("/healthz", 200).await.is_some());
    postgres.resume().await;

    wait::until("the replica to be ready", async || {
        probe("/readyz", 200).await
    })
    .await;
    deployment.ready().await;
    books::assert_agree(&app, &tenant, &deployment).await;
    books::assert_nothing_doubled(&app, &tenant).await;
}

#[tokio::test]
async fn powerdns_being_down_delays_a_create_and_keeps_the_name_but_not_the_servers_of_a_deletion()
{
    let mut powerdns = PowerDns::start().await;
    let app = TestApp::builder()
        .speed(40)
        .set_all(powerdns.settings())
        .start()
        .await;
    let tenant = app.tenant().await;
    powerdns.stop().await;
    let deployment = tenant
        .create(
            "minimal",
            json!({"sovereignSubdomain": "acme", "workerCount": 0}),
        )
        .await;
    let told = async |words| deployment.story().await.contains(words).then_some(());
    wait::until("a warning", async || told("PowerDNS does not answer").await).await;
    // The create has only so many tries, however long PowerDNS takes to start.
    app.process.pause().await;
    powerdns.resume().await;
    app.process.signal(Signal::SIGCONT);
    let shown = deployment.ready().await;
    assert_eq!(
        json!(powerdns.dig("acme.pool.example", "A").await),
        json!([shown["regions"][0]["loadBalancerIP"]])
    );

    powerdns.stop().await;
    tenant.delete(&deployment.path).await.expect(202);
    wait::until("the servers to go", async || {
        told("Going on in a minute").await
    })
    .await;
    books::assert_nothing_left(&app, &tenant).await;
    assert_eq!(deployment.get().await["status"], "deleting");
    assert!(!tenant.is_name_free(&json!("acme")).await);

    powerdns.resume().await;
    deployment.ends_as("deleted").await;
    assert!(powerdns.dig("acme.pool.example", "A").await.is_empty());
    assert!(tenant.is_name_free(&json!("acme")).await);
}

#[tokio::test]
async fn outages_of_postgres_do_not_count_as_crashes() {
    let app = TestApp::builder()
        .set("LANDFALL_LEASE_SECONDS", 1)
        .start()
        .await;
    let sql = async |statement| execute(&app.database_url, statement).await;
    // Unlike a stopped server, this fails every attempt at once, as a long outage does in the end.
    sql(
        "CREATE FUNCTION shut_down() RETURNS trigger LANGUAGE plpgsql AS $$
         BEGIN RAISE EXCEPTION 'shutting down' USING ERRCODE = '57P03'; END $$",
    )
    .await;
    let tenant = app.tenant().await;
    let rule = json!({"project": tenant.project, "path": "*/v1/actions*", "times": null, "effect": {"type": "holdRequest"}});
    let slow = app.simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    slow.wait_until_fired().await;

    for _ in 0..7 {
        sql("CREATE TRIGGER outage BEFORE UPDATE ON queue EXECUTE FUNCTION shut_down()").await;
        let failures = || {
            app.process
                .stderr()
                .matches("cannot hand the lease back")
                .count()
        };
        let earlier = failures();
        wait::until("the lease to be lost", async || {
            (failures() > earlier).then_some(())
        })
        .await;
        sql("DROP TRIGGER outage ON queue").await;
        let at_work =
            async || (sql("SELECT FROM queue WHERE lease_until > now()").await == 1).then_some(());
        wait::until("the next run", at_work).await;
    }
    slow.release().await;
    deployment.ready().await;
}

#[tokio::test]
async fn a_replica_gives_up_connections_that_have_gone_silent() {
    let postgres = Postgres::start().await;
    let relay = PostgresRelay::start(&postgres).await;
    let app = TestApp::builder()
        .set("DATABASE_URL", postgres.url())
        .set("LANDFALL_ROLE", "api");
    let app = app.set("LANDFALL_LEASE_SECONDS", 2).start().await;
    let mut worker = app.command();
    worker
        .args(["serve", "--role=worker"])
        .env("DATABASE_URL", &relay.url)
        .env("LANDFALL_QUERY_SECONDS", "2");
    let _worker = Replica::start(&worker).await;

    let tenant = app.tenant().await;
    let rule = json!({"project": tenant.project, "method": "POST", "path": "*/servers", "effect": {"type": "holdReply"}});
    let creation = app.simulator.fault(rule).await;
    let deployment = two_regions(&tenant).await;
    creation.wait_until_fired().await;
    relay.silence_open_connections();
    creation.release().await;

    deployment.ready().await;
    books::assert_agree(&app, &tenant, &deployment).await;
}
