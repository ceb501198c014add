//! One tenant's trouble or appetite takes nothing from another.

use std::process::Command;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use sqlx::{Connection, PgConnection};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::lane::Lane;
use crate::api::without_worker;
use crate::hardware::on_proxmox;
use crate::support::app::{Replica, TestApp};
use crate::support::client::{Client, Reply};
use crate::support::peers::postgres::execute;
use crate::support::process::Signal;
use crate::support::wait;

#[tokio::test]
async fn a_suspect_that_hangs_does_not_keep_another_in_quarantine() {
    let mut lane = Lane::start(TestApp::builder()).await;
    let (stuck, other) = (lane.app.tenant().await, lane.app.tenant().await);
    lane.pause_when_idle().await;
    stuck.create("minimal", json!({})).await;
    let rule = json!({"project": stuck.project, "times": null, "effect": {"type": "holdRequest"}});
    let hang = lane.app.simulator.fault(rule).await;
    lane.resume();
    hang.wait_until_fired().await;
    lane.worker.process.stop(Signal::SIGKILL).await;

    let deployment = other.create("minimal", json!({"workerCount": 0})).await;
    lane.sql("UPDATE queue SET crashes = 2, lease_until = lease_until - interval '1 minute'")
        .await;
    lane.worker = lane.app.replica("worker").await;
    deployment.ready().await;
}

#[tokio::test]
async fn a_tenant_that_waits_for_its_own_lock_leaves_connections_for_others() {
    let app = without_worker().start().await;
    let (stuck, other) = (app.tenant().await, app.tenant().await);
    let deployment = stuck.create("minimal", json!({})).await;
    let mut holder = PgConnection::connect(&app.database_url).await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT FROM deployments FOR UPDATE")
        .execute(&mut holder)
        .await
        .unwrap();

    let meanwhile = async {
        let waiters = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        let are_waiting = async || (execute(&app.database_url, waiters).await >= 4).then_some(());
        wait::until("the requests to wait", are_waiting).await;
        for _ in 0..10 {
            other.get("/v1/deployments").await.expect(200);
        }
        holder.close().await.unwrap();
    };
    tokio::join!(
        join_all((0..20).map(|_| stuck.delete(&deployment.path))),
        meanwhile
    );
}

#[tokio::test]
async fn the_file_limit_is_raised_and_one_tenants_streams_get_a_quarter_of_it() {
    let app = without_worker().start().await;
    let mut limited = Command::new("prlimit");
    limited
        .arg("--nofile=48:240")
        .arg(&app.program)
        .arg("serve");
    limited.envs(
        app.command()
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let replica = Replica::start(&limited).await;
    let logs = async || {
        let tenant = app.tenant().await;
        let path = tenant.create("minimal", json!({})).await.path + "/logs";
        move |url: &str| Client::new(url, tenant.token.as_deref()).request(Method::GET, &path)
    };
    let (greedy, other) = (logs().await, logs().await);

    let mut streams = Vec::new();
    for _ in 0..60 {
        let open = async || greedy(&replica.url).send().await.ok();
        streams.push(
            wait::until("a stream", open)
                .await
                .error_for_status()
                .unwrap(),
        );
    }
    Reply::to(greedy(&replica.url))
        .await
        .expect_problem(429, "rate-limited");
    assert_eq!(other(&replica.url).send().await.unwrap().status(), 200);

    streams.pop();
    let reopen = async || {
        greedy(&replica.url)
            .send()
            .await
            .unwrap()
            .error_for_status()
            .ok()
    };
    wait::until("room for another stream", reopen).await;
}

#[tokio::test]
async fn a_client_that_does_not_read_its_reply_is_dropped() {
    let app = without_worker()
        .set("LANDFALL_READ_TIMEOUT_SECONDS", 1)
        .start()
        .await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({})).await;
    execute(
        &app.database_url,
        "UPDATE events SET message = repeat('x', 12000000)",
    )
    .await;

    let mut client = TcpStream::connect(app.url.trim_start_matches("http://"))
        .await
        .unwrap();
    let (path, key) = (&deployment.path, tenant.token.as_ref().unwrap());
    let request =
        format!("GET {path}/events HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {key}\r\n\r\n");
    client.write_all(request.as_bytes()).await.unwrap();
    wait::until("the connection to end", async || {
        client.write_all(b"\n").await.err()
    })
    .await;
}

#[tokio::test]
async fn idle_deployments_on_one_proxmox_cost_it_only_a_shared_listing() {
    let app = TestApp::builder().speed(200).start().await;
    let tenant = app.tenant().await;
    for env in ["one", "two", "three", "four"] {
        let body = on_proxmox(
            &app,
            &tenant,
            json!({"workerCount": 0, "proxmox": {"env": env}}),
        );
        tenant.create_from(body).await.ready().await;
    }
    let requests = async || app.simulator.journal(&tenant.project).await.requests;
    let earlier = requests().await.len();
    execute(&app.database_url, "CREATE TABLE earlier AS TABLE queue").await;

    let checked =
        "SELECT FROM queue q JOIN earlier e USING (deployment_id) WHERE q.epoch >= e.epoch + 3";
    let are_checked = async || (execute(&app.database_url, checked).await == 4).then_some(());
    wait::until("each to have been looked after", are_checked).await;
    let since = requests().await.split_off(earlier);
    assert!(!since.is_empty());
    assert!(
        since
            .iter()
            .all(|it| it.path.ends_with("/cluster/resources")),
        "{since:?}"
    );
}
