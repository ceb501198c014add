//! What Traefik's chart makes of Landfall's values: Traefik's arguments, its rights and its objects.
//!
//! The chart cannot be had where the tests run, so this stands in for `helm template`. It refuses a
//! value that it does not know, and `real_charts` compares it with the real one.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

pub const NAMESPACE: &str = "traefik";
pub const TRAEFIK_KINDS: [&str; 10] = [
    "IngressRoute",
    "IngressRouteTCP",
    "IngressRouteUDP",
    "Middleware",
    "MiddlewareTCP",
    "ServersTransport",
    "ServersTransportTCP",
    "TLSOption",
    "TLSStore",
    "TraefikService",
];
/// These have a status, which Traefik writes.
pub const GATEWAY_KINDS: [&str; 7] = [
    "BackendTLSPolicy",
    "GatewayClass",
    "Gateway",
    "GRPCRoute",
    "HTTPRoute",
    "TCPRoute",
    "TLSRoute",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[expect(dead_code, reason = "some values only say where and how the pods run")]
pub struct Chart {
    deployment: IgnoredAny,
    update_strategy: IgnoredAny,
    tolerations: IgnoredAny,
    priority_class_name: IgnoredAny,
    host_network: bool,
    service: Value,
    global: Global,
    ports: BTreeMap<String, Port>,
    providers: Providers,
    gateway: Gateway,
    tls_store: Option<Value>,
    /// Templates, which only Helm can render.
    pub extra_objects: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Global {
    check_new_version: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Port {
    port: u16,
    #[serde(default, rename = "hostIP")]
    host_ip: String,
    as_default: Option<bool>,
    proxy_protocol: Option<ProxyProtocol>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProxyProtocol {
    #[serde(rename = "trustedIPs")]
    trusted_ips: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Providers {
    kubernetes_ingress: IngressProvider,
    kubernetes_gateway: GatewayProvider,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct IngressProvider {
    ingress_endpoint: Address,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct GatewayProvider {
    enabled: bool,
    status_address: Address,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Address {
    ip: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gateway {
    name: String,
    listeners: BTreeMap<String, Listener>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Listener {
    port: u16,
    protocol: String,
    namespace_policy: Value,
    certificate_refs: Option<Value>,
}

/// A verb, an API group and a resource.
pub type Permission = [String; 3];

pub fn plural(kind: &str) -> String {
    match kind.to_lowercase() {
        name if name.ends_with("class") => name + "es",
        name => name.replace("policy", "policie") + "s",
    }
}

impl Chart {
    pub fn new(values: Value) -> Self {
        let chart: Self = serde_json::from_value(values).unwrap();
        // The tests run Traefik as a process on the node's network, and have no Service in front.
        assert!(chart.host_network && chart.service == json!({"enabled": false}));
        assert!(chart.providers.kubernetes_gateway.enabled);
        chart
    }

    pub fn arguments(&self) -> BTreeSet<String> {
        let Providers {
            kubernetes_ingress: ingress,
            kubernetes_gateway: gateway,
        } = &self.providers;
        let defaults = [
            "api.dashboard=true",
            "ping=true",
            "log.level=INFO",
            "metrics.prometheus=true",
            "metrics.prometheus.entrypoint=metrics",
            "entryPoints.websecure.http.tls=true",
            "providers.kubernetescrd",
            "providers.kubernetescrd.allowEmptyServices=true",
            "providers.kubernetesingress",
            "providers.kubernetesingress.allowEmptyServices=true",
            "providers.kubernetesgateway",
        ];
        let mut settings = Vec::from(defaults.map(String::from));
        settings.extend([
            format!("global.checkNewVersion={}", self.global.check_new_version),
            format!(
                "providers.kubernetesingress.ingressendpoint.ip={}",
                ingress.ingress_endpoint.ip
            ),
            format!(
                "providers.kubernetesgateway.statusaddress.ip={}",
                gateway.status_address.ip
            ),
        ]);
        for (name, port) in &self.ports {
            let mut set = |setting: String| settings.push(format!("entryPoints.{name}.{setting}"));
            set(format!("address={}:{}/tcp", port.host_ip, port.port));
            if let Some(is_default) = port.as_default {
                set(format!("asDefault={is_default}"));
            }
            if let Some(proxy) = &port.proxy_protocol {
                set(format!(
                    "proxyProtocol.trustedIPs={}",
                    proxy.trusted_ips.join(",")
                ));
            }
        }
        settings
            .iter()
            .map(|setting| format!("--{setting}"))
            .collect()
    }

    /// What the chart allows with the three providers that are on.
    pub fn permissions(&self) -> BTreeSet<Permission> {
        let mut all = BTreeSet::new();
        let mut allow = |verbs: &str, group: &str, resources: &str| {
            for resource in resources.split(' ') {
                all.extend(
                    verbs
                        .split(' ')
                        .map(|verb| [verb, group, resource].map(String::from)),
                );
            }
        };
        let read = "get list watch";
        allow(read, "", "configmaps nodes secrets services");
        allow("get", "", "pods");
        allow("list watch", "", "namespaces");
        allow("list watch", "discovery.k8s.io", "endpointslices");
        for group in ["extensions", "networking.k8s.io"] {
            allow(read, group, "ingressclasses ingresses");
            allow("update", group, "ingresses/status");
        }
        allow(read, "traefik.io", &TRAEFIK_KINDS.map(plural).join(" "));
        let gateway_api = "gateway.networking.k8s.io";
        allow(read, gateway_api, "referencegrants");
        for resource in GATEWAY_KINDS.map(plural) {
            allow(read, gateway_api, &resource);
            allow("update", gateway_api, &format!("{resource}/status"));
        }
        all
    }

    pub fn gateway(&self) -> Value {
        let listener = |(name, it): (&String, &Listener)| {
            let mut listener = json!({
                "name": name, "port": it.port, "protocol": it.protocol,
                "allowedRoutes": {"namespaces": it.namespace_policy},
            });
            if let Some(references) = &it.certificate_refs {
                listener["tls"] = json!({"certificateRefs": references});
            }
            listener
        };
        let listeners: Value = self.gateway.listeners.iter().map(listener).collect();
        json!({
            "apiVersion": "gateway.networking.k8s.io/v1", "kind": "Gateway",
            "metadata": {"name": self.gateway.name, "namespace": NAMESPACE},
            "spec": {"gatewayClassName": "traefik", "listeners": listeners},
        })
    }

    pub fn tls_store(&self) -> Option<Value> {
        Some(json!({
            "apiVersion": "traefik.io/v1alpha1", "kind": "TLSStore",
            "metadata": {"name": "default", "namespace": NAMESPACE},
            "spec": self.tls_store.as_ref()?["default"],
        }))
    }

    /// All of its objects that Traefik reads, but for the extra ones.
    pub fn objects(&self) -> Vec<Value> {
        let is_default = json!({"ingressclass.kubernetes.io/is-default-class": "true"});
        let ingress_class = json!({
            "apiVersion": "networking.k8s.io/v1", "kind": "IngressClass",
            "metadata": {"name": "traefik", "annotations": is_default},
            "spec": {"controller": "traefik.io/ingress-controller"},
        });
        let gateway_class = json!({
            "apiVersion": "gateway.networking.k8s.io/v1", "kind": "GatewayClass",
            "metadata": {"name": "traefik"},
            "spec": {"controllerName": "traefik.io/gateway-controller"},
        });
        let objects = [ingress_class, gateway_class, self.gateway()];
        objects.into_iter().chain(self.tls_store()).collect()
    }
}
