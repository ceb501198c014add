//! The add-on `ingress`: Traefik on every node's own network, for Ingresses and HTTPRoutes.
//!
//! It is no NodePort Service. Cilium handles those before netfilter, so the rule that forwards
//! ports 80 and 443 on a tenant's own machines could not reach one.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde_json::{Value, json};

use super::helm;
use crate::boot::{Inputs, known};
use crate::model::{Kind, Manifest, PlatformChart, StepError};

/// The name of the chart, its namespace, the IngressClass and the Gateway.
pub const TRAEFIK: &str = "traefik";
/// The Secret that Traefik answers with when no other fits the name that a client asks for.
pub const DEFAULT_CERTIFICATE: &str = "default-certificate";

const HTTP_PORT: u16 = 30080;
const HTTPS_PORT: u16 = 30443;
/// The chart's own ports for these two, 8080 and 9100, are often taken on a node.
const HEALTH_PORT: u16 = 30081;
const METRICS_PORT: u16 = 30082;

/// Traefik ignores an HTTPS listener until its Secret exists, so Helm makes one. No client asks for
/// its name, and Traefik picks among all the certificates that it knows by name.
const PLACEHOLDER: &str = r#"{{- $made := genSelfSignedCert "placeholder.invalid" nil (list "placeholder.invalid") 3650 }}
apiVersion: v1
kind: Secret
type: kubernetes.io/tls
metadata:
  name: placeholder-certificate
  namespace: traefik
data:
  tls.crt: {{ $made.Cert | b64enc }}
  tls.key: {{ $made.Key | b64enc }}
"#;

/// `proxy` is the load balancer's address, if it says who the client is by the PROXY protocol.
pub fn objects(inputs: &Inputs, proxy: Option<Ipv4Addr>) -> Result<Vec<Manifest>, StepError> {
    let address = known(
        inputs.region.addresses.ingress,
        "the region's public address",
    )?;
    let mut values = json!({
        "deployment": {"kind": "DaemonSet", "dnsPolicy": "ClusterFirstWithHostNet"},
        "hostNetwork": true,
        "service": {"enabled": false},
        // Two pods on one node would want the same ports.
        "updateStrategy": {"rollingUpdate": {"maxUnavailable": 1, "maxSurge": 0}},
        // Traffic arrives at every node, whatever its taints.
        "tolerations": [{"operator": "Exists"}],
        "priorityClassName": "system-cluster-critical",
        "global": {"checkNewVersion": false},
        "ports": {
            "web": entry_point(HTTP_PORT, proxy),
            "websecure": entry_point(HTTPS_PORT, proxy),
            "traefik": {"port": HEALTH_PORT, "hostIP": "127.0.0.1"},
            "metrics": {"port": METRICS_PORT},
        },
        "providers": {
            "kubernetesIngress": {"ingressEndpoint": {"ip": address}},
            "kubernetesGateway": {"enabled": true, "statusAddress": {"ip": address}},
        },
        "gateway": {"name": TRAEFIK, "listeners": listeners()},
        "extraObjects": [PLACEHOLDER],
    });
    if inputs.addons().certificates {
        let store = json!({"defaultCertificate": {"secretName": DEFAULT_CERTIFICATE}});
        values["tlsStore"] = json!({"default": store});
    }
    let chart = helm::chart(inputs, PlatformChart::Ingress, TRAEFIK, &values);
    Ok(vec![port_reservation(), chart])
}

pub fn withdrawn() -> Vec<Manifest> {
    vec![helm::withdrawn_chart(TRAEFIK), port_reservation()]
}

fn entry_point(port: u16, proxy: Option<Ipv4Addr>) -> Value {
    // Unless some ports are the default, every Ingress is served on the metrics port too.
    let mut entry_point = json!({"port": port, "asDefault": true});
    if let Some(proxy) = proxy {
        entry_point["proxyProtocol"] = json!({"trustedIPs": [Ipv4Net::from(proxy)]});
    }
    entry_point
}

fn listeners() -> Value {
    let from_anywhere = json!({"from": "All"});
    json!({
        "web": {"port": HTTP_PORT, "protocol": "HTTP", "namespacePolicy": from_anywhere},
        "websecure": {
            "port": HTTPS_PORT,
            "protocol": "HTTPS",
            "namespacePolicy": from_anywhere,
            "certificateRefs": [{"group": "", "kind": "Secret", "name": "placeholder-certificate"}],
        },
    })
}

/// Traefik's ports lie in the NodePort range, and a Service that drew one would get its traffic.
/// This one holds the numbers, and its label makes Cilium ignore it.
fn port_reservation() -> Manifest {
    let ports = [HTTP_PORT, HTTPS_PORT, HEALTH_PORT, METRICS_PORT]
        .map(|port| json!({"name": format!("port-{port}"), "port": port, "nodePort": port}));
    let body = json!({
        "metadata": {"labels": {"service.kubernetes.io/service-proxy-name": "none"}},
        "spec": {"type": "NodePort", "ports": ports},
    });
    Kind::SERVICE.object(Some(TRAEFIK), "reserved-ports", body)
}
