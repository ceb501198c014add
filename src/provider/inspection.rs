//! What a look at the tenant's own machines says about a request, before anything is written.

use std::net::Ipv4Addr;

use crate::domain::proxmox::Survey;
use crate::egress::Egress;

#[derive(Default)]
pub struct Inspection {
    /// Each at its path in the provider's block of the request.
    pub objections: Vec<(String, String)>,
    pub warnings: Vec<String>,
    pub survey: Option<Survey>,
}

impl Inspection {
    pub(super) fn object(&mut self, field: impl Into<String>, why: impl Into<String>) {
        self.objections.push((field.into(), why.into()));
    }

    /// Landfall will have to dial the cluster's API at `address`.
    pub(super) fn check_api(&mut self, field: &str, address: Ipv4Addr, egress: &Egress) {
        if let Err(refused) = egress.check(address.into()) {
            self.object(
                field,
                format!("Landfall could not reach the cluster's API: {refused}"),
            );
        }
    }
}
