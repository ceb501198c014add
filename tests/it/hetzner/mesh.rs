//! In a mesh, a region's nodes reach each other at their public addresses, through the firewall.

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::updates::site::{Site, items, text};

const BETWEEN_NODES: [(u16, &str); 15] = [
    (2381, "etcd's metrics"),
    (4240, "Cilium's health checks"),
    (4244, "Hubble"),
    (4250, "Cilium's mutual authentication"),
    (5001, "k3s's registry mirror"),
    (6443, "the API"),
    (9100, "the node exporter"),
    (9962, "the Cilium agent's metrics"),
    (9963, "the Cilium operator's metrics"),
    (9964, "Envoy's metrics"),
    (9965, "Hubble's metrics"),
    (10250, "the kubelet"),
    (10257, "the controller manager's metrics"),
    (10259, "the scheduler's metrics"),
    (30443, "the Gateway"),
];

fn lets_in(firewalls: &[Value], source: &str, port: u16) -> bool {
    let mut rules = firewalls.iter().flat_map(|it| items(&it["rules"]));
    rules.any(|rule| {
        let has_source = |range: &Value| *range == "0.0.0.0/0" || *range == format!("{source}/32");
        rule["protocol"] == "tcp" && items(&rule["source_ips"]).iter().any(has_source) && {
            let ports = text(&rule["port"]);
            let (low, high) = ports.split_once('-').unwrap_or((ports, ports));
            (low.parse().unwrap()..=high.parse().unwrap()).contains(&port)
        }
    })
}

#[tokio::test]
async fn a_regions_nodes_reach_each_others_hubble_and_metrics_and_nobody_else_does() {
    let app = TestApp::start().await;
    let meshed = json!({"workerCount": 1, "clusterMeshId": 3});
    let site = Site::start(&app, "minimal", meshed).await;
    let (shown, firewalls) = (site.get().await, site.hetzner().list("firewalls").await);
    let [control_plane, worker] =
        [0, 1].map(|n| text(&shown["regions"][0]["nodes"][n]["publicIP"]));
    for (port, purpose) in BETWEEN_NODES {
        assert!(lets_in(&firewalls, control_plane, port), "{purpose}");
        assert!(lets_in(&firewalls, worker, port), "{purpose}");
        assert_eq!(lets_in(&firewalls, "203.0.113.9", port), port == 6443);
    }
    for port in [22, 2379, 2380] {
        assert_eq!(lets_in(&firewalls, control_plane, port), port != 22);
        assert!(!lets_in(&firewalls, worker, port));
    }
}
