//! The add-on `certificates`: cert-manager, an ACME issuer, and the domain's own certificate.

use serde_json::{Value, json};

use super::helm;
use super::ingress::{DEFAULT_CERTIFICATE, TRAEFIK};
use super::secrets::{DNS_UPDATE_SECRET, tsig_algorithm};
use crate::boot::Inputs;
use crate::model::{Kind, Manifest, PlatformChart, Stage, UpdateKey};

/// The name of the chart and of its namespace.
pub const CERT_MANAGER: &str = "cert-manager";

/// cert-manager issues a certificate anew when its issuer's name changes, but not when its server does.
const ISSUER: &str = "letsencrypt";
const STAGING_ISSUER: &str = "letsencrypt-staging";

fn issuer_name(inputs: &Inputs) -> &'static str {
    match inputs.deployment.spec.wildcard_cert_use_staging {
        true => STAGING_ISSUER,
        false => ISSUER,
    }
}

pub fn chart(inputs: &Inputs) -> Manifest {
    let values = json!({
        "crds": {"enabled": true},
        // An Ingress then needs only the annotation `kubernetes.io/tls-acme`.
        "ingressShim": {
            "defaultIssuerName": issuer_name(inputs),
            "defaultIssuerKind": Kind::CLUSTER_ISSUER.name,
            "defaultIssuerGroup": "cert-manager.io",
        },
    });
    let chart = PlatformChart::Certificates;
    helm::chart(inputs, chart, CERT_MANAGER, &values)
}

/// cert-manager's webhook checks these objects, so they can be applied only once it runs.
pub fn stage(inputs: &Inputs, key: Option<&UpdateKey>) -> Stage {
    let mut objects = vec![issuer(inputs, key)];
    if inputs.addons().ingress {
        objects.push(default_certificate(domain_certificate(inputs, key)));
    }
    Stage {
        needs: vec![CERT_MANAGER.into()],
        ..Stage::new("cert-manager to be installed", objects)
    }
}

/// The Secrets of issued certificates stay, and so do cert-manager's CRDs.
pub fn withdrawn(inputs: &Inputs) -> Vec<Manifest> {
    let mut objects = Vec::new();
    let [loses_certificates, loses_ingress] =
        [PlatformChart::Certificates, PlatformChart::Ingress].map(|it| inputs.must_uninstall(it));
    let had_both = [PlatformChart::Certificates, PlatformChart::Ingress]
        .iter()
        .all(|chart| inputs.region.may_have(*chart));
    if had_both && (loses_certificates || loses_ingress) {
        objects.push(default_certificate(json!({})));
    }
    if loses_certificates {
        let issuer = |name| Kind::CLUSTER_ISSUER.object(None, name, json!({}));
        objects.extend([ISSUER, STAGING_ISSUER].map(issuer));
        objects.push(helm::withdrawn_chart(CERT_MANAGER));
    }
    objects
}

/// The account has no email address. Let's Encrypt sends no mail, yet refuses some addresses.
fn issuer(inputs: &Inputs, key: Option<&UpdateKey>) -> Manifest {
    let (name, acme) = (issuer_name(inputs), &inputs.platform.acme);
    let by_dns = key.map(|key| {
        json!({
            "selector": {"dnsZones": [inputs.deployment.spec.fqdn]},
            "dns01": {"rfc2136": {
                "nameserver": key.nameserver,
                "tsigKeyName": key.name,
                "tsigAlgorithm": tsig_algorithm(key),
                "tsigSecretSecretRef": {"name": DNS_UPDATE_SECRET, "key": "tsig-secret"},
            }},
        })
    });
    // With no class, its Ingress goes to the cluster's default controller, whichever that is.
    let by_http = json!({"http01": {"ingress": {"serviceType": "ClusterIP"}}});
    let spec = json!({"acme": {
        "server": if name == ISSUER { &acme.url } else { &acme.staging_url },
        "privateKeySecretRef": {"name": format!("{name}-account")},
        "solvers": by_dns.into_iter().chain([by_http]).collect::<Value>(),
    }});
    Kind::CLUSTER_ISSUER.object(None, name, json!({"spec": spec}))
}

/// Only DNS-01 can prove a wildcard.
fn domain_certificate(inputs: &Inputs, key: Option<&UpdateKey>) -> Value {
    let fqdn = &inputs.deployment.spec.fqdn;
    let mut names = vec![fqdn.to_string()];
    names.extend(key.map(|_| format!("*.{fqdn}")));
    json!({"spec": {
        "secretName": DEFAULT_CERTIFICATE,
        "dnsNames": names,
        "issuerRef": {"kind": Kind::CLUSTER_ISSUER.name, "name": issuer_name(inputs)},
    }})
}

fn default_certificate(body: Value) -> Manifest {
    Kind::CERTIFICATE.object(Some(TRAEFIK), DEFAULT_CERTIFICATE, body)
}
