//! cert-manager: its webhook, and the accounts of its ACME issuers. It issues no certificate.

use serde_json::json;

use super::{
    kinds::{Definition, Kind},
    status::{Result, Status},
    store::{Store, condition},
    workloads,
};
use crate::simulator::settings::Settings;

pub const CHART: &str = "cert-manager";
const ISSUERS: &str = "clusterissuers.cert-manager.io";

#[rustfmt::skip]
pub const DEFINITIONS: &[Definition] = &[
    ("cert-manager.io/v1", "clusterissuers", "ClusterIssuer", false),
    ("cert-manager.io/v1", "certificates", "Certificate", true),
];

/// None of its objects can be written while its webhook is down.
pub fn admit(store: &Store, kind: &Kind) -> Result<()> {
    let is_its_own = kind.api_version.starts_with("cert-manager.io/");
    if is_its_own && workloads::running_values(store, CHART).is_none() {
        let message = "Internal error occurred: failed calling webhook \"webhook.cert-manager.io\": \
                       no endpoints available for service \"cert-manager-webhook\"";
        return Err(Status::new(500, "InternalError", message));
    }
    Ok(())
}

pub fn reconcile(store: &mut Store, settings: &Settings) {
    if workloads::running_values(store, CHART).is_none() {
        return;
    }
    for issuer in store.snapshot(ISSUERS) {
        let mut ready = match &settings.acme_error {
            Some(error) => {
                let message = format!("Failed to register ACME account: {error}");
                condition("Ready", "False", "ErrRegisterACMEAccount", &message)
            }
            None => {
                let message = "The ACME account was registered with the ACME server";
                condition("Ready", "True", "ACMEAccountRegistered", message)
            }
        };
        ready["observedGeneration"] = issuer["metadata"]["generation"].clone();
        store.set_status(ISSUERS, &issuer, json!({"conditions": [ready]}));
    }
}
