//! PowerDNS's own health checks, against listeners at the regions' addresses.

use std::time::Duration;

use serde_json::json;
use tokio::net::TcpListener;

use super::{create, idle_tenant, published};
use crate::hardware::assert_says;
use crate::support::app::{POOL, Replica, TestApp};
use crate::support::peers::powerdns::PowerDns;
use crate::support::process::Signal;
use crate::support::{ports, wait};
use crate::updates::site::Site;

/// PowerDNS checks every five seconds by the clock, however fast the machine is.
const FOLLOWS_WITHIN: Duration = Duration::from_secs(15);

#[tokio::test]
async fn answers_follow_the_healthy_regions_in_both_topologies() {
    let (dns, port) = (PowerDns::start().await, ports::free());
    let app = TestApp::builder()
        .set_all(dns.settings())
        .set("LANDFALL_DNS_PROBE_PORT", port);
    let app = app.start().await;
    let tenant = idle_tenant(&app).await;

    let follow = async |subdomain: &str, topology: &str, while_all_are_up: &[usize]| {
        let deployment = create(&tenant, subdomain, &["fsn1", "nbg1"], topology).await;
        let addresses = published(&deployment).await;
        let name = format!("console.{subdomain}.{POOL}");
        let listen = async |region: usize| {
            TcpListener::bind((&*addresses[region], port))
                .await
                .unwrap()
        };
        let answers = async |regions: &[usize]| {
            let mut expected: Vec<_> = regions.iter().map(|n| addresses[*n].clone()).collect();
            expected.sort();
            let is_so = async || (dns.dig(&name, "A").await == expected).then_some(());
            wait::within(FOLLOWS_WITHIN, &format!("{name} at {regions:?}"), is_so).await;
        };

        // With none healthy, the answer is the same as with all.
        answers(while_all_are_up).await;
        let _second = listen(1).await;
        answers(&[1]).await;
        let first = listen(0).await;
        answers(while_all_are_up).await;
        drop(first);
        answers(&[1]).await;
        let verdict = dns.delv(POOL, &name).await;
        assert!(
            verdict.contains("; fully validated") && verdict.contains(&addresses[1]),
            "{verdict}"
        );
    };
    tokio::join!(
        follow("standby", "active-hotstandby", &[0]),
        follow("both", "active-active", &[0, 1])
    );
}

#[tokio::test]
async fn a_load_balancer_that_accepts_connections_for_dead_nodes_gets_no_traffic() {
    let (dns, port) = (PowerDns::start().await, ports::free());
    let app = TestApp::builder().set_all(dns.settings());
    let app = app.set("LANDFALL_DNS_PROBE_PORT", port).start().await;

    let follow = async |topology: &str, while_all_are_up: usize| {
        let regions = ["fsn1", "nbg1"].map(|it| json!({"cloudRegion": it, "workerCount": 0}));
        let request = json!({"region": null, "regions": regions, "bcpTopology": topology});
        let site = Site::start(&app, "minimal", request).await;
        let addresses = published(&site).await;
        let mut balancers = Vec::new();
        for address in &addresses {
            balancers.push(TcpListener::bind((&**address, port)).await.unwrap());
        }
        let name = site.get().await["sovereignFQDN"].take();
        let answers = async |expected: &[String]| {
            let mut expected = expected.to_vec();
            expected.sort();
            let is_so = async || (dns.dig(name.as_str()?, "A").await == expected).then_some(());
            wait::until(&format!("{name} at {expected:?}"), is_so).await;
        };
        site.switch("primary-cp1", "poweroff").await;
        answers(&addresses[1..]).await;
        site.switch("primary-cp1", "poweron").await;
        answers(&addresses[..while_all_are_up]).await;
        assert!(site.drift().await.is_empty());
    };
    tokio::join!(follow("active-hotstandby", 1), follow("active-active", 2));
}

#[tokio::test]
async fn a_repair_adds_the_http_probe_to_records_that_were_published_without_it() {
    let dns = PowerDns::start().await;
    let app = TestApp::builder().set_all(dns.settings());
    let app = app.set("LANDFALL_ROLE", "api").start().await;
    let mut tcp_only = app.command();
    tcp_only.arg("serve").env("LANDFALL_ROLE", "worker");
    let worker = Replica::start(tcp_only.env("LANDFALL_DNS_HTTP_PROBE", "false")).await;
    let regions = ["fsn1", "nbg1"].map(|it| json!({"cloudRegion": it, "workerCount": 0}));
    let site = Site::start(&app, "minimal", json!({"region": null, "regions": regions})).await;

    let drift = site.drift().await;
    assert_eq!(drift.len(), 3);
    for item in drift {
        assert_says(&item["problem"], &["has no HTTP probe"]);
    }
    worker.process.stop(Signal::SIGTERM).await;
    let _worker = app.replica("worker").await;
    site.post("repair", json!(null)).await.expect(202);
    site.update_ends("succeeded").await;
    assert!(site.drift().await.is_empty());
}
