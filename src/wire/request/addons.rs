//! The field `addons`.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::model::Addons;

/// In a create, one that is left out is off unless the platform turns it on. In a patch it stays
/// as it is.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AddonsRequest {
    /// On Hetzner, a claim gets a volume that outlives its node.
    storage: Option<bool>,
    /// Traefik serves Ingresses and HTTPRoutes on ports 80 and 443 of the domain.
    ingress: Option<bool>,
    /// cert-manager gets certificates from Let's Encrypt.
    certificates: Option<bool>,
    /// On Hetzner, a Service of type `LoadBalancer` gets an address.
    load_balancers: Option<bool>,
}

impl AddonsRequest {
    pub fn over(self, base: Addons) -> Addons {
        Addons {
            storage: self.storage.unwrap_or(base.storage),
            ingress: self.ingress.unwrap_or(base.ingress),
            certificates: self.certificates.unwrap_or(base.certificates),
            load_balancers: self.load_balancers.unwrap_or(base.load_balancers),
        }
    }
}
