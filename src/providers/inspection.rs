//! The result of checking a request against the tenant's own machines, before anything is written.

use std::net::Ipv4Addr;

use super::SharedHosts;
use crate::integrations::egress::Egress;

#[derive(Default)]
pub struct Inspection {
    /// The validation errors, each with its path from the provider's block of the request. One that
    /// starts with `../` leads to the region.
    pub errors: Vec<(String, String)>,
    pub warnings: Vec<String>,
    /// Set by a provider that places machines, once it has reached the hosts.
    pub hosts: Option<SharedHosts>,
}

impl Inspection {
    pub(super) fn reject(&mut self, field: impl Into<String>, why: impl Into<String>) {
        self.errors.push((field.into(), why.into()));
    }

    /// Checks that the egress policy lets Landfall dial the cluster's API at `address`.
    pub(super) fn check_api(&mut self, field: &str, address: Ipv4Addr, egress: &Egress) {
        if let Err(refused) = egress.check(address.into()) {
            self.reject(
                field,
                format!("Landfall could not reach the cluster's API: {refused}"),
            );
        }
    }
}
