//! Cilium: the pod network, the Gateway API, and the mesh between regions.

use std::net::Ipv4Addr;

use serde_json::{Value, json};

use super::{helm, secrets};
use crate::boot::{Inputs, known};
use crate::model::{CILIUM_CHART, Manifest, MeshCa, PlatformChart, Region, StepError};

const MESH_PORT: u16 = 32379;

pub fn objects(inputs: &Inputs, mesh_ca: Option<&MeshCa>) -> Result<Vec<Manifest>, StepError> {
    let mut objects = Vec::new();
    let mut values = json!({
        // The chart's own pool, 10.0.0.0/8, overlaps the nodes' network.
        "ipam": {"mode": "kubernetes"},
        "kubeProxyReplacement": true,
        // Every node runs k3s's local load balancer for the control planes at this address.
        "k8sServiceHost": "127.0.0.1",
        "k8sServicePort": 6444,
        "routingMode": "tunnel",
        "tunnelProtocol": "vxlan",
        "encryption": {"enabled": true, "type": "wireguard"},
        "gatewayAPI": {
            "enabled": true,
            "hostNetwork": {"enabled": true},
            "gatewayClass": {"create": "true"},
        },
        "operator": {
            "replicas": inputs.region.own_nodes().filter(|it| it.is_desired()).take(2).count(),
            // Helm's job does not tolerate the taint, so it could not repair agents that are down.
            "setNodeTaints": false,
            // The operator reads its settings only when it starts.
            "rollOutPods": true,
        },
    });
    if inputs.region.meshed {
        let ca = known(mesh_ca, "the mesh's certificate authority")?;
        let data = [("ca.crt", &*ca.certificate), ("ca.key", ca.key.expose())];
        objects.push(secrets::secret("kube-system", "cilium-ca", data));
        add_mesh(&mut values, inputs);
    }
    let mut chart = helm::chart(inputs, PlatformChart::Cilium, CILIUM_CHART, &values);
    // A bootstrap chart installs from the host network, since there is no pod network yet.
    chart.body["spec"]["bootstrap"] = json!(true);
    objects.push(chart);
    Ok(objects)
}

fn add_mesh(values: &mut Value, inputs: &Inputs) {
    let own = inputs.region;
    // A region that has no address yet becomes a peer when it gets one.
    let peers: Vec<_> = (inputs.deployment.regions.iter())
        .filter(|other| other.meshed && other.is_desired() && other.key != own.key)
        .map(|other| (&other.mesh_name, mesh_addresses(other)))
        .filter(|(_, addresses)| !addresses.is_empty())
        .map(|(name, addresses)| json!({"name": name, "ips": addresses, "port": MESH_PORT}))
        .collect();
    // A job renews the certificates, signing with the Secret `cilium-ca`. If Helm made any of
    // them, they would lapse after a year, and the chart would want to own that Secret.
    let certificates = json!({"auto": {"method": "cronJob"}});
    values["cluster"] = json!({"name": own.mesh_name, "id": own.mesh_id});
    values["hubble"] = json!({"tls": certificates});
    values["clustermesh"] = json!({
        "useAPIServer": true,
        "config": {"enabled": true, "clusters": peers},
        "apiserver": {
            // A highly available region gets a second replica.
            "replicas": if own.wanted_control_planes() > 1 { 2 } else { 1 },
            "service": {"type": "NodePort", "nodePort": MESH_PORT},
            "tls": certificates,
        },
    });
}

/// Returns the addresses at which other regions reach this one's NodePort. They try each in turn.
///
/// Cilium serves NodePorts on a node's own address, and not on one that kube-vip has added.
fn mesh_addresses(region: &Region) -> Vec<Ipv4Addr> {
    let control_planes = region.control_planes().filter(|node| node.is_desired());
    let own_addresses: Vec<_> = control_planes.filter_map(|node| node.private_ip).collect();
    match !region.capabilities().has_load_balancer && !own_addresses.is_empty() {
        true => own_addresses,
        false => region.addresses.ingress.into_iter().collect(),
    }
}
