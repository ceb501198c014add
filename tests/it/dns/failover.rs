//! PowerDNS's own health checks, against listeners at the regions' addresses.

use std::time::Duration;

use tokio::net::TcpListener;

use super::{create, idle_tenant, published};
use crate::support::app::{POOL, TestApp};
use crate::support::peers::powerdns::PowerDns;
use crate::support::{ports, wait};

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
